"""A tree that is edited by drag and by key, and marks where a drop would land."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QColor, QDragLeaveEvent, QDragMoveEvent, QDropEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView

from .item_views import TreeView
from .theme import theme


class DropTree(TreeView):
    _drop_mark: QRect | None = None

    def take_drops(self) -> None:
        self.setDragDropMode(QAbstractItemView.DragDropMode.DragDrop)
        self.setDropIndicatorShown(False)

    def drop_mark(self, event: QDropEvent, at: QPoint) -> QRect:
        """What to outline while something is held here."""
        raise NotImplementedError

    def drop(self, event: QDropEvent, at: QPoint) -> None:
        raise NotImplementedError

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        super().dragMoveEvent(event)  # It scrolls near an edge, and may open a branch.
        self._drop_mark = self.drop_mark(event, event.position().toPoint())
        self.viewport().update()
        event.acceptProposedAction()

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        super().dragLeaveEvent(event)
        self._drop_mark = None

    def dropEvent(self, event: QDropEvent) -> None:
        self.dragLeaveEvent(QDragLeaveEvent())
        self.drop(event, event.position().toPoint())
        event.acceptProposedAction()
        self.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self._drop_mark:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(theme().accent))
                painter.drawRect(self._drop_mark)

    def keyboardSearch(self, text: str) -> None:
        """Does nothing: here a letter is a command, and must not jump to a row as Qt would."""
