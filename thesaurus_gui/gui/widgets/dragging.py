"""Dragging words from one view to another, within the window."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QMimeData, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QColor, QDrag, QMouseEvent, QPainter, QPixmap
from PySide6.QtWidgets import QAbstractItemView, QApplication, QWidget

from ... import Word
from .theme import theme

_WIDEST = 240  # pixels of the label under the pointer


class Dragged(QMimeData):
    """Carries the objects themselves. Another program gets their text."""

    def __init__(self, items: Sequence[Any]) -> None:
        super().__init__()
        self.items = items
        self.setText(", ".join(_text(each) for each in items))


def _text(item: Any) -> str:
    return getattr(item, "display", None) or getattr(item, "text", None) or str(item)


def start_drag(source: QWidget, items: Sequence[Any]) -> None:
    dragged, metrics = Dragged(items), source.fontMetrics()
    text = metrics.elidedText(dragged.text(), Qt.TextElideMode.ElideRight, _WIDEST)
    box = QRect(0, 0, metrics.horizontalAdvance(text) + 12, metrics.height() + 6)
    label = QPixmap(box.size() * source.devicePixelRatio())
    label.setDevicePixelRatio(source.devicePixelRatio())
    label.fill(QColor(theme().selection))
    with QPainter(label) as painter:
        painter.setFont(source.font())
        painter.setPen(QColor(theme().text))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)
    drag = QDrag(source)
    drag.setMimeData(dragged)
    drag.setPixmap(label)
    drag.setHotSpot(QPoint(-12, 0))
    drag.exec(Qt.DropAction.CopyAction)


class DragSource(QObject):
    """Starts a drag when the pointer moves off with an item. `item_at` says what was pressed."""

    def __init__(self, view: QWidget, item_at: Callable[[QMouseEvent], object]):
        super().__init__(view)
        self._item_at = item_at
        self._pressed: tuple[QPoint, object] | None = None
        view.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QMouseEvent) or not isinstance(watched, QWidget):
            return False
        at, is_held = event.position().toPoint(), event.buttons() == Qt.MouseButton.LeftButton
        if event.type() == QEvent.Type.MouseButtonPress and is_held:
            item = self._item_at(event)
            self._pressed = (at, item) if item else None
        elif event.type() == QEvent.Type.MouseMove and is_held and self._pressed:
            start, item = self._pressed
            if (at - start).manhattanLength() >= QApplication.startDragDistance():
                self._pressed = None
                start_drag(watched, [item])
            return True
        else:
            self._pressed = None
        return False


def let_words_be_dragged(view: QAbstractItemView) -> None:
    """For a view whose rows stand for a `Word`, or for something that has one as its `word`."""

    def word_at(event: QMouseEvent) -> Word | None:
        model: Any = view.model()
        item = model.item(view.indexAt(event.position().toPoint()))
        found = (item, getattr(item, "word", None))
        return next((each for each in found if isinstance(each, Word)), None)

    DragSource(view.viewport(), word_at)
