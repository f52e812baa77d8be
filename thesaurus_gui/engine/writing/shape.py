"""Narrows a list of words by letters, syllables or rhyme."""

from dataclasses import dataclass
from fnmatch import fnmatchcase


@dataclass(frozen=True)
class WordShape:
    like: str = ""
    syllables: int | None = None
    rhymes: str = ""
    language: str = "en"

    def __bool__(self) -> bool:
        return bool(self.like or self.syllables or self.rhymes)

    def admits(self, text: str) -> bool:
        return fnmatchcase(text.lower(), self.like.lower() or "*")
