"""The bar that finds something in the text."""

from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from ...widgets.boxes import row
from ...widgets.controls import button, field, label, toggle
from ..models.finder import Finder


class FindBar(QWidget):
    stepped = Signal(int)  # 1 for the next place, and -1 for the one before.
    closed = Signal()

    def __init__(self, finder: Finder) -> None:
        super().__init__()
        self._finder = finder
        self.box = field("Find in the text", "Find in the text")
        self.whole = toggle("Whole words", self._find)
        self.place = label(name="muted", wraps=False)
        back = button("‹", partial(self.stepped.emit, -1), "Shift+Enter", "Previous place found")
        on = button("›", partial(self.stepped.emit, 1), "Enter", "Next place found")
        close = button("✕", self.leave, "Escape", "Stop finding")
        parts = self.box, self.place, back, on, self.whole, close
        self.setLayout(row(*parts, margins=(10, 0, 4, 4), gap=4))
        self.box.textEdited.connect(lambda: self._find())
        self.hide()

    def begin(self, selected: str) -> None:
        self.show()
        self.box.setText(selected or self.box.text())
        self.box.setFocus()
        self.box.selectAll()
        self._find()

    def leave(self) -> None:
        if self.isVisible():
            self.hide()
            self._finder.find("")
            self.closed.emit()

    def show_place(self, number: int, count: int) -> None:
        found = f"{number:,} of {count:,}" if number else f"{count:,} found"
        self.place.setText(found if count else "Not found" * bool(self._finder.wanted))

    def _find(self) -> None:
        self._finder.find(self.box.text(), self.whole.isChecked())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.stepped.emit(-1 if event.modifiers() & Qt.KeyboardModifier.ShiftModifier else 1)
        else:
            super().keyPressEvent(event)
