"""What reading has to tell the user, or to ask."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, NamedTuple

from ..base.errors import Message, Remedy, ThesaurusError, first_few

_REASONS_LISTED = 5
READ_AS_TEXT = Remedy("If it is text", "format", "text")


class Skipped(NamedTuple):
    """A file, or a part of one, that could not be read."""

    path: str
    reason: str  # A `Message` where an option would help.


class Unread(NamedTuple):
    """A skipped file that gave no text at all, and that a later build may therefore try again."""

    member: str  # Its path within the file on disk, such as "/a.csv"; empty for that file itself.
    name: str  # As the report shows it.
    taken: tuple[str, ...]  # The `where` conditions under which earlier builds did read it.


def with_reasons(opening: str, skipped: Sequence[Skipped]) -> Message:
    """A message that lists the first few skipped files and why, below its opening sentence."""
    listed = [(path, Message(reason)) for path, reason in skipped[:_REASONS_LISTED]]
    lines = [opening, *(f"  {path}: {reason.problem}" for path, reason in listed)]
    if rest := len(skipped) - len(listed):
        lines.append(f"  and {rest:,} more")
    remedies = dict.fromkeys(remedy for _, reason in listed for remedy in reason.remedies)
    return Message("\n".join(lines), *remedies)


@dataclass
class Report:
    """What happened while files were read."""

    skipped: list[Skipped] = field(default_factory=list)
    encodings: Counter[str] = field(default_factory=Counter)
    formats: Counter[str] = field(default_factory=Counter)  # How many files were read as each.
    fields: set[str] = field(default_factory=set)  # The metadata keys, also of unwanted documents.
    # The values that conditions were tested on, by field, each with the first document that has it.
    values: dict[str, dict[str, str]] = field(default_factory=dict)
    unread: dict[Path, list[Unread]] = field(default_factory=dict)  # By the file on disk.
    # Each remark on how files were read, with the names of those files as an ordered set.
    notes: dict[str, dict[str, None]] = field(default_factory=dict)

    def update(self, other: "Report") -> None:
        self.skipped += other.skipped
        self.encodings += other.encodings
        self.formats += other.formats
        self.fields |= other.fields
        self.unread |= other.unread
        for name, values in other.values.items():
            known = self.values.setdefault(name, {})
            known.update({value: known.get(value, first) for value, first in values.items()})
        for remark, names in other.notes.items():
            self.notes.setdefault(remark, {}).update(names)

    def warnings(self) -> list[str]:
        """One line for each remark, however many files it concerns."""
        warnings: list[str] = []
        for remark, names in self.notes.items():
            message = Message(remark)
            problem = f"{first_few([*names], 1)}: {message.problem}."
            warnings.append(Message(problem, *message.remedies))
        return warnings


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
    """The file could be read if the user answered a question."""

    def __init__(self, question: Question) -> None:
        super().__init__(question.message)
        self.question = question


class PastLimit(ThesaurusError):
    """An archive unpacks past a limit. Unlike a file's other faults, this stops the build."""
