"""Keeps a `Manuscript` and the document that the writer types in the same."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QTextDocument

from .... import Change, Manuscript, ThesaurusError
from ...base.positions import with_line_feeds
from .passages import Positions, cursor_over, text_between


class Mirror(QObject):
    """Every edit is made in the document, so Qt's undo covers them all."""

    edited = Signal(int, int, int)  # A position, and how much was removed and added there.
    refused = Signal(str)
    left_behind = Signal(str)  # Such as "footnote", when the words that it stood in have gone.

    def __init__(self) -> None:
        super().__init__()
        self.document, self.manuscript, self.positions = (
            QTextDocument(self),
            Manuscript(),
            Positions(),
        )
        self._is_loading = False
        self._pasted_over: list[Manuscript] = []
        self._refusal = ""
        self._intact = 0, 0  # How much of the document's start and end a refused edit has spared.
        self.document.contentsChange.connect(self._mirror_edit)
        self.document.contentsChanged.connect(self._take_back_refused)

    def load(self, manuscript: Manuscript) -> None:
        self.manuscript, self.positions = manuscript, Positions(manuscript.text)
        self._is_loading, self._pasted_over = True, []
        self.document.setPlainText(manuscript.text)
        self._is_loading = False

    @property
    def has_original(self) -> bool:
        """A text that is being typed from nothing has none, and so no changes to show."""
        return bool(self.manuscript.original or self.manuscript.path)

    @property
    def changes(self) -> list[Change]:
        return self.manuscript.changes if self.has_original else []

    def changes_between(self, first: int, last: int) -> list[Change]:
        offsets = map(self.positions.offset_at, (first, last))
        return self.manuscript.changes_at(*offsets) if self.has_original else []

    def anchors_between(self, first: int, last: int) -> list[tuple[int, str]]:
        """The position and kind of what the file has there, but the text does not show."""
        found = self.manuscript.anchors(*map(self.positions.offset_at, (first, last)))
        return [(self.positions.of(offset), kind) for offset, kind in found]

    def take_as_original(self) -> None:
        """So that the replacements in a typed text are listed too."""
        if not self.has_original:
            self.manuscript = Manuscript(self.manuscript.text)

    def span_of(self, change: Change) -> tuple[int, int]:
        return self.positions.of(change.start), self.positions.of(change.end)

    def take_back(self, change: Change) -> None:
        """The manuscript goes first, as the document cannot tell all line breaks apart."""
        first, last = self.span_of(change)
        try:
            self.manuscript.take_back(change)
        except ThesaurusError as error:
            self.refused.emit(str(error))
            return
        self.positions.follow_edit(change.start, change.end, change.old)
        step, self._is_loading = cursor_over(self.document, first, last), True
        step.beginEditBlock()
        step.insertText(change.old)
        step.endEditBlock()
        self._is_loading = False
        self.edited.emit(first, last - first, step.position() - first)

    @property
    def _length(self) -> int:
        return self.document.characterCount() - 1

    def _offsets(self, head: int, tail: int) -> tuple[int, int]:
        """The part of the manuscript between a start and an end that the document shares."""
        positions = self.positions
        end = positions.of(len(self.manuscript.text)) - tail
        return positions.offset_at(head), positions.offset_at(end)

    def _mirror_edit(self, head: int, _removed: int, added: int) -> None:
        """Qt's counts may take in the mark after the last paragraph, so we go by what is left."""
        tail = max(self._length - head - added, 0)
        if self._refusal:
            self._intact = min(self._intact[0], head), min(self._intact[1], tail)
        if self._refusal or self._is_loading:
            return
        start, end = self._offsets(head, tail)
        # A file's own line separator, U+2028, must come back as it was when an edit is undone.
        new = cursor_over(self.document, head, self._length - tail).selectedText()
        new = new.replace("\u2029", "\n")
        if new == self.manuscript.text[start:end].replace("\u2029", "\n"):
            return  # Only its look has changed.
        has_words = not new and " " in self.manuscript.text[start:end]
        anchors = self.manuscript.anchors(start + 1, end) if has_words else []
        try:
            self._revise(start, end, new)
        except ThesaurusError as error:
            self._refusal, self._intact = str(error), (head, tail)
            return
        removed = self.positions.of(end) - head
        self.positions.follow_edit(start, end, new)
        self.edited.emit(head, removed, self._length - tail - head)
        for _, kind in anchors[:1]:
            self.left_behind.emit(kind)

    def _revise(self, start: int, end: int, new: str) -> None:
        """A text that is pasted over all of another is an original. Undo brings the other back."""
        old = self.manuscript
        if old.path or end - start < len(old.text):
            old.replace(start, end, new)
            return
        revised = next((each for each in self._pasted_over[::-1] if each.text == new), None)
        if not revised:
            revised = Manuscript(new) if len(new) > 1 else Manuscript()
            revised.replace(0, len(revised.text), new)
        self._pasted_over += [old] * (old.is_edited and self.has_original)
        self.manuscript = revised

    def _take_back_refused(self) -> None:
        if not self._refusal or self._is_loading:
            return
        self._is_loading = True
        self.document.undo()
        self.document.clearUndoRedoStacks(QTextDocument.Stacks.RedoStack)
        # Qt's step may have held the keys before the refused one too, and those must stand.
        head, tail = self._intact
        start, end = self._offsets(head, tail)
        wanted = self.manuscript.text[start:end]
        if text_between(self.document, head, self._length - tail) != with_line_feeds(wanted):
            cursor_over(self.document, head, self._length - tail).insertText(wanted)
        refusal, self._refusal, self._is_loading = self._refusal, "", False
        self.refused.emit(refusal)
