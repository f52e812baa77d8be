"""What a file says, as text, before its words are looked up."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..base.errors import ThesaurusError


class Listed(NamedTuple):
    text: str
    verdict: str  # Empty if no person has judged the word.
    pos: str = ""  # Empty if the file does not say.
    labels: tuple[str, ...] = ()
    by_hand: bool = False


@dataclass
class Part:
    """Some of one sense of an entry, such as a row of a sheet. Parts of one headword add up."""

    headword: str
    pos: str = ""
    sense: str = ""
    words: list[Listed] = field(default_factory=list)
    examples: list[tuple[str, str]] = field(default_factory=list)  # Each with its source.
    definition: str = ""
    sense_note: str = ""
    is_found: bool = False
    note: str = ""
    status: str = ""

    @property
    def has_text(self) -> bool:
        return bool(self.examples or self.definition or self.sense_note or self.note)


class Contents(NamedTuple):
    parts: list[Part]
    warnings: list[str]
    # Whether the file's capitals are meant. Otherwise a word is shown as the corpus shows it.
    keeps_case: bool


class Mistakes:
    """Gathers them, so that a user can correct several at one go."""

    _SHOWN = 5

    def __init__(self) -> None:
        self._found: list[str] = []

    def add(self, place: str, problem: str) -> None:
        self._found.append(f"{place}: {problem}.")

    def raise_any(self, name: str) -> None:
        if self._found:
            more = len(self._found) - self._SHOWN
            lines = self._found[: self._SHOWN] + ([f"And {more:,} more."] if more > 0 else [])
            raise ThesaurusError("\n".join([f"Nothing was imported from {name}.", *lines]))
