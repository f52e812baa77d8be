"""A writer's text with its changes, which can be saved into a copy of its file."""

from dataclasses import dataclass
from pathlib import Path

from ..base.errors import ThesaurusError
from ..base.paths import PathLike, as_path
from ..base.whole_files import whole_file
from .alignment import Span
from .files import PLAIN_SUFFIXES, write_plain_text
from .origin import Origin, open_source, pasted_source
from .plain import with_line_feeds
from .revision import Revision
from .style import Stretch, Style, flattened, markdown_styles

__all__ = ["Change", "Manuscript", "Style"]

_LONGEST_LINE = 5_000  # How far Markdown's marks are sought on each side of a range.


@dataclass(frozen=True)
class Change:
    """`start` and `end` are the offsets of `new` in the text as it reads now."""

    start: int
    end: int
    old: str
    new: str


class Manuscript:
    """A text that is being revised. `Manuscript(text)` has no file; `open` reads one."""

    def __init__(self, text: str = "") -> None:
        self._revision, self._origin = Revision(pasted_source(text)), Origin()

    @classmethod
    def open(cls, path: PathLike) -> "Manuscript":
        """Raises `ThesaurusError` if the file cannot be read, or has too much text."""
        source, origin = open_source(as_path(path))
        return cls._of(Revision(source), origin)

    @classmethod
    def _of(cls, revision: Revision, origin: Origin) -> "Manuscript":
        manuscript = cls()
        manuscript._revision, manuscript._origin = revision, origin
        return manuscript

    @property
    def text(self) -> str:
        """As it reads now. Paragraphs are parted by line feeds."""
        return self._revision.text.whole

    @property
    def original(self) -> str:
        return self._revision.source.text

    @property
    def path(self) -> Path | None:
        return Path(self._origin.path) if self._origin.path else None

    @property
    def format(self) -> str:
        """What it is saved as: "docx", "markdown" or "text"."""
        return self._origin.format

    @property
    def suffix(self) -> str:
        """What the name of a copy should end with."""
        return self._origin.suffix

    @property
    def remark(self) -> str:
        """What to tell the user on opening. It is often empty."""
        return self._origin.remark

    @property
    def is_edited(self) -> bool:
        return self._origin.is_edited or bool(self._revision.alignment)

    @property
    def changes(self) -> list[Change]:
        """In the order of the text. No two touch."""
        return self._changes(self._revision.alignment.spans())

    def changes_at(self, start: int, end: int) -> list[Change]:
        """Those that overlap or touch a range. It is quick however many there are elsewhere."""
        alignment = self._revision.alignment
        return self._changes(alignment.spans(*alignment.touching(start, end)))

    def _changes(self, spans: list[Span]) -> list[Change]:
        text, original = self.text, self.original
        return [
            Change(start, end, original[old_start:old_end], text[start:end])
            for old_start, old_end, start, end in spans
        ]

    def replace(self, start: int, end: int, new: str) -> None:
        """Raises `ThesaurusError`, and changes nothing, if the file could not take the edit."""
        length = len(self._revision.text)
        if not 0 <= start <= end <= length:
            raise ThesaurusError(f"The range {start} to {end} is not within 0 to {length}.")
        self._revision.replace(start, end, with_line_feeds(new))

    def take_back(self, change: Change) -> None:
        """Restores the old text of one of the present `changes`."""
        if change not in self.changes_at(change.start, change.end):
            raise ThesaurusError("The text has been edited since that change was listed.")
        self.replace(change.start, change.end, change.old)

    def styles(self, start: int, end: int) -> list[Stretch]:
        """The `(start, end, Style)` of all that is not plain, in order and cut to the range."""
        text = self._revision.text
        start, end = max(start, 0), min(end, len(text))
        if start >= end:
            return []
        found = list(self._revision.styles(start, end))
        if self.format == "markdown":
            before = text.part(max(start - _LONGEST_LINE, 0), start).rpartition("\n")[2]
            first, last = start - len(before), text.end_of_line(end, end + _LONGEST_LINE)
            found += markdown_styles(text.part(first, last), first)
        return flattened(found, start, end)

    def anchors(self, start: int, end: int) -> list[tuple[int, str]]:
        """The offset and kind of what is kept but not shown, in a range or at its ends, in order.

        The kinds are "footnote", "endnote", "comment", "picture", "formula" and "object".
        """
        return self._revision.anchors(start, end) if start <= end else []

    def copy(self) -> "Manuscript":
        """A cheap snapshot, which another thread may use while this one is edited."""
        return self._of(self._revision.copy(), self._origin)

    def to_bytes(self, track_changes: bool = True) -> bytes:
        """What `save` writes under a name that ends with `suffix`."""
        revision = self._revision
        if not (edits := revision.edits()):
            return revision.source.data
        return revision.source.edited(edits, revision.edited_at if track_changes else None)

    def save(self, path: PathLike, track_changes: bool = True) -> None:
        """Writes a copy of the file with the changes. The original is never written over.

        Only DOCX can track changes. A DOCX file is saved as plain text under a name such as a.txt.
        """
        target, sources = as_path(path), [self.path] if self.path else []
        if self.format == "docx" and target.suffix.lower() in PLAIN_SUFFIXES:
            write_plain_text(target, self.text, sources)
            return
        self._origin.check_name(target)
        with whole_file(target, sources=sources) as file:
            file.write(self.to_bytes(track_changes))
