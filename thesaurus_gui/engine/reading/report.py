"""What reading has to tell the user, or to ask."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ..base.errors import Message, Remedy, ThesaurusError

_REASONS_LISTED = 5
READ_AS_TEXT = Remedy("If it is text", "format", "text")


class Skipped(NamedTuple):
    """A file, or a part of one, that could not be read."""

    path: str
    reason: str  # A `Message` where an option would help.


def with_reasons(opening: str, skipped: Sequence[Skipped]) -> Message:
    """The opening, a line for each of the first skipped files, and the options that would help."""
    listed = [(path, Message(reason)) for path, reason in skipped[:_REASONS_LISTED]]
    lines = [opening, *(f"  {path}: {reason.problem}" for path, reason in listed)]
    if rest := len(skipped) - len(listed):
        lines.append(f"  and {rest:,} more")
    remedies = dict.fromkeys(remedy for _, reason in listed for remedy in reason.remedies)
    return Message("\n".join(lines), *remedies)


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
