"""What reading has to tell the user, or to ask."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..base.errors import ThesaurusError


class Skipped(NamedTuple):
    path: str
    reason: str


@dataclass
class Report:
    skipped: list[Skipped] = field(default_factory=list)
    encodings: Counter[str] = field(default_factory=Counter)
    formats: Counter[str] = field(default_factory=Counter)  # Files read.
    fields: set[str] = field(default_factory=set)  # Every metadata key, before any selection.

    def update(self, other: "Report") -> None:
        self.skipped += other.skipped
        self.encodings += other.encodings
        self.formats += other.formats
        self.fields |= other.fields


@dataclass(frozen=True)
class Question:
    """Something about a file that only the user can tell."""

    option: Literal["text_column", "columns"]  # The field of ReadOptions that takes the answer.
    file: str
    message: str
    choices: tuple[str, ...]  # The table's column names, or the roles that a column may have.
    example: tuple[str, ...] = ()  # The cells of one row.


class Unreadable(Exception):
    """A reason to skip a file, written for the user."""


class Unclear(Unreadable):
    def __init__(self, question: Question) -> None:
        super().__init__(question.message)
        self.question = question


class PastLimit(ThesaurusError):
    """Stops the build, where other faults of a file only skip it."""
