"""What a manuscript needs of the file that it came from."""

from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from .style import Stretch

TYPED = -1  # The origin of a character that was not moved.


class NewLine(NamedTuple):
    """A line of a change's new text, without its line feed."""

    start: int  # In the text as it reads now.
    end: int
    is_first: bool
    is_last: bool
    origins: Sequence[int]  # The offset that each character was moved from, or `TYPED`.


class SourceEdit(NamedTuple):
    """A range of the original text, and what takes its place."""

    start: int
    end: int
    new: str
    lines: Sequence[NewLine] = ()


class Anchor(NamedTuple):
    """Something in the original that is kept but not shown, such as a note's mark."""

    offset: int
    kind: str
    is_closed: bool = False  # Whether even letters that go on with a word come after it.


class ManuscriptSource(Protocol):
    """It never changes, so threads may share it."""

    data: bytes  # The whole file.
    text: str
    has_formats: bool  # If not, an edit needs no `lines`.

    def check_characters(self, text: str) -> None:
        """Raises `ThesaurusError` if the file cannot hold one of them."""

    def refusal(self, start: int, end: int) -> str:
        """Why this range of the original text cannot be edited. It is empty if it can."""

    def styles(self, start: int, end: int) -> Iterable[Stretch]:
        """The stretches within a range of the original text."""

    def new_styles(self, start: int, end: int, line: NewLine) -> Iterable[Stretch]:
        """Those of a line of the text that replaces this range, and of the line feed before it."""

    def anchors(self, start: int, end: int) -> Sequence[Anchor]:
        """Those within a range of the original text, or at its ends."""

    def place_of(self, anchor: Anchor, edit: SourceEdit) -> int:
        """How far from the start of the new text a copy has an anchor that the edit touches."""

    def edited(self, edits: Sequence[SourceEdit], tracked_at: datetime | None) -> bytes:
        """A copy of the file with these sorted edits, which are tracked if they have a date."""
