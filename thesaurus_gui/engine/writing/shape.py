"""Narrows a list of words by letters, syllables or rhyme."""

import fnmatch
import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from ..base.errors import ThesaurusError
from ..language.language import language_of
from ..language.sounds import english_sounds, words_in
from ..language.spelling import fold, unaccented
from ..language.varieties import first_spelling

LONGEST_FILTER = 100  # characters


def _plain(text: str) -> str:
    """In lower case, without accents. Korean's syllables are put together again, for "?"."""
    return unicodedata.normalize("NFC", unaccented(fold(text)))


@dataclass(frozen=True)
class WordShape:
    """It is false if it admits every word."""

    like: str = ""  # The whole word or phrase, where "*" is any letters and "?" is one.
    syllables: int | None = None
    rhymes: str = ""
    language: str = "en"

    def __post_init__(self) -> None:
        if max(len(self.like), len(self.rhymes)) > LONGEST_FILTER:
            raise ThesaurusError(
                f"A pattern, or a word to rhyme with, can have at most {LONGEST_FILTER} characters."
            )
        if self.syllables is not None and self.syllables < 1:
            raise ThesaurusError(f"A word has at least one syllable, not {self.syllables}.")
        if (self.syllables or self.rhymes.strip()) and not language_of(self.language).is_english:
            raise ThesaurusError(
                "Syllables and rhymes are known only for English, and this thesaurus has the "
                f"language '{self.language}'. A pattern of letters works in any language."
            )
        if self.rhymes.strip() and not self._rhymes:
            raise ThesaurusError(
                f"It is not known how '{self.rhymes}' sounds. "
                "Give an English word to rhyme with, such as 'night'."
            )

    def __bool__(self) -> bool:
        return bool(self.like.strip() or self.syllables or self.rhymes.strip())

    def admits(self, text: str) -> bool:
        """The text is a word or a phrase, in any form."""
        if not self:
            return True
        plain = _plain(text)
        return (
            bool(self._pattern.match(plain))
            and (not self._rhymes or self._is_rhyme(plain))
            and (not self.syllables or self.syllables in english_sounds().syllables(plain))
        )

    @cached_property
    def _pattern(self) -> re.Pattern[str]:
        return re.compile(fnmatch.translate(_plain(self.like).replace("[", "[[]") or "*"))

    @cached_property
    def _rhymed(self) -> str:
        """A phrase rhymes by its last word."""
        return ["", *words_in(_plain(self.rhymes))][-1]

    @cached_property
    def _rhymes(self) -> set[str]:
        return english_sounds().rhymes(self._rhymed) if self._rhymed else set()

    @cached_property
    def _endings(self) -> tuple[str, ...]:
        return english_sounds().endings(self._rhymes)

    def _is_rhyme(self, text: str) -> bool:
        if text[-1:].isalpha() and not text.endswith(self._endings):
            return False
        last = ["", *words_in(text)][-1]
        is_alike = not self._rhymes.isdisjoint(english_sounds().rhymes(last))
        return is_alike and first_spelling(last) != first_spelling(self._rhymed)


def description_and_pattern(typed: str) -> tuple[str, str]:
    """As in "gl* shine faintly". A mark that ends several words ends a question."""
    words = (typed.rstrip("? ") if " " in typed else typed).split()
    patterns = [word for word in words if "*" in word or "?" in word]
    if len(patterns) > 1 or patterns == ["*"]:
        return "", " ".join(words)  # A phrase, such as "give *".
    return " ".join(word for word in words if word not in patterns), "".join(patterns)
