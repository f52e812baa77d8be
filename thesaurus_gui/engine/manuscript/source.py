"""What a manuscript needs of the file that it came from."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, Protocol

from .style import Stretch


class Edit(NamedTuple):
    """A range of the original text, and what takes its place."""

    start: int
    end: int
    new: str


class Source(Protocol):
    """It never changes, so threads may share it."""

    data: bytes  # The whole file.
    text: str

    def refusal(self, edit: Edit) -> str:
        """Why the file cannot take this edit. It is empty if it can."""

    def styles(self, start: int, end: int) -> Iterable[Stretch]:
        """The stretches within a range of the original text."""

    def new_styles(self, edit: Edit) -> Iterable[Stretch]:
        """The stretches of the edit's new text, counted from its start."""

    def edited(self, edits: Sequence[Edit], tracked_at: str | None) -> bytes:
        """A copy of the file with these sorted edits, which are tracked if they have a date."""
