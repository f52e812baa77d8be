"""A line's whole sentence, and more of its document on request."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit, QWidget

from ... import Example
from ..base.commands import Command
from ..base.positions import utf16_span
from ..base.tasks import Channel, Host, Pace
from .boxes import row, stack
from .controls import ElidedLabel, button, named
from .delegates import example_styles

_WIDER = 2  # sentences on each side, each time


Runs = Callable[[Command[Example]], object]  # Runs a command on the selected line.


class PassageView(QWidget):
    written = Signal()

    def __init__(self, host: Host, commands: Sequence[Command[Example]], run: Runs) -> None:
        super().__init__()
        self._reading = Channel(host.runner, host.complain, Pace.URGENT)
        self._read: Callable[[int], Example] | None = None
        self._sentences = 0
        self.text, self.source = (
            named(QTextEdit(readOnly=True), "Passage"),
            ElidedLabel("", "muted"),
        )
        self.text.setObjectName("detail")
        self.text.setTabChangesFocus(True)
        self.text.setMinimumHeight(3 * self.fontMetrics().height() + 12)
        widen = button("Wider", self.widen, "Show more of the document (Enter)")
        offered = [
            button(each.button, partial(run, each), f"{each.title} ({each.keys})")
            for each in commands
            if each.button
        ]
        close = button("✕", self.put_away, name="Close the passage")
        tools = row(self.source, None, widen, *offered, close, margins=(8, 0, 4, 2), gap=2)
        self.setLayout(stack(self.text, tools, gap=0))
        self.hide()

    def follow(self, read: Callable[[int], Example], is_wider: bool) -> None:
        """`read` gives a row's sentence, with so many more on each side."""
        self._read, self._sentences = read, self._sentences + _WIDER if is_wider else 0
        self._reading.ask(partial(read, self._sentences), self._write)

    def widen(self) -> None:
        if self._read:
            self.follow(self._read, is_wider=True)

    def put_away(self) -> None:
        self._reading.drop()
        self._read, self._sentences = None, 0
        self.hide()

    def _write(self, example: Example) -> None:
        example = example.on_one_line()
        self.text.setCurrentCharFormat(QTextCharFormat())
        self.text.setPlainText(example.text)
        self.source.setText(example.document)
        cursor = self.text.textCursor()
        for span, style in reversed(example_styles(example)):
            start, end = utf16_span(example.text, span)
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(style)
        cursor.clearSelection()
        self.show()
        self.text.setTextCursor(cursor)
        self.written.emit()
