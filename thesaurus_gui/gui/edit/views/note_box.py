"""A box for one of an entry's notes, which hands each key to the keeper of unsaved typing."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QPlainTextEdit

from .... import Entry
from ...widgets.form import typed_text
from ..models.notes import NoteKind, Notes
from .italics import offer_italics


class NoteBox(QPlainTextEdit):
    def __init__(self, notes: Notes, kind: NoteKind, hint: str = "") -> None:
        name = kind.title.capitalize()
        super().__init__(placeholderText=hint or name, tabChangesFocus=True, readOnly=True)
        self.setAccessibleName(name)
        self._notes, self._kind, self._shown = notes, kind, ""
        self._entry: Entry | None = None
        offer_italics(self)
        self.textChanged.connect(self._follow_typing)

    def show_entry(self, entry: Entry | None) -> None:
        self._entry = entry
        self.setReadOnly(entry is None)
        self._shown = self._notes.text(entry, self._kind) if entry else ""
        if typed_text(self) != self._shown:
            at = self.textCursor().position()
            with QSignalBlocker(self):
                self.setPlainText(self._shown)
            cursor = self.textCursor()
            cursor.setPosition(min(at, self.document().characterCount() - 1))
            self.setTextCursor(cursor)

    def _follow_typing(self) -> None:
        seen, self._shown = self._shown, typed_text(self)
        if self._entry and seen != self._shown:
            self._notes.type(self._entry, seen, self._shown, self._kind)
