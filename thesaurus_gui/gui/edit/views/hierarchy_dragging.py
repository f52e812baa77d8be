"""Editing the hierarchy by drag: within the tree, and from any list of words."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QMimeData, QPoint, QRect, Qt
from PySide6.QtGui import QDrag, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractItemView

from .... import Concept, EntryWord, Word, WorkItem
from ...base.wording import as_list_item
from ...shell.state.session import Session
from ...widgets.dragging import Dragged
from ..models.hierarchy_rows import Spot
from ..models.linker import Linker, Named
from ..models.workbook import Workbook
from .hierarchy_tree import HierarchyTree

_Drop = Qt.DropAction
# On a Mac, Option is the key that copies.
_COPYING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
_HOVER = 700  # ms after which a branch opens under a dragged word


def as_text(spots: Sequence[Spot]) -> str:
    return "\n".join(as_list_item(each.concept.display) for each in spots if each.concept)


class DraggedSpots(QMimeData):
    """Rows of the tree. Anywhere else, they are their words as text."""

    def __init__(self, spots: Sequence[Spot]) -> None:
        super().__init__()
        self.spots = spots
        self.setText(as_text(spots))


class DraggingTree(HierarchyTree):
    def __init__(self, session: Session, name: str, workbook: Workbook, linker: Linker) -> None:
        super().__init__(session, name)
        self._session, self._book, self._linker = session, workbook, linker
        self.take_drops()
        self.setAutoExpandDelay(_HOVER)

    def startDrag(self, actions: Qt.DropAction) -> None:
        if spots := self.spots:
            drag = QDrag(self)
            drag.setMimeData(DraggedSpots(spots))
            drag.exec(_Drop.MoveAction | _Drop.CopyAction, _Drop.MoveAction)

    def _dragged_words(self, data: QMimeData) -> list[Named]:
        """A sense of the entry is dragged as its name. A file is left for the window."""
        if not isinstance(data, Dragged):
            return [data.text()] if data.text().strip() and not data.hasUrls() else []
        entry, words = self._book.entry, list[Named]()
        for item in data.items:
            if isinstance(item, str) and entry:
                words.append(Concept(entry.word, entry.pos, entry.display, item))
            elif isinstance(item, WorkItem | Word | EntryWord):
                words.append(item.key if isinstance(item, WorkItem) else item)
        return words

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(bool(self._dragged_words(event.mimeData())))
        if event.isAccepted():
            self.setState(QAbstractItemView.State.DraggingState)

    def drop_mark(self, event: QDropEvent, at: QPoint) -> QRect:
        index, area = self.indexAt(at), self.viewport().rect()
        box = self.visualRect(index).intersected(area) if index.isValid() else area
        return box.adjusted(0, 0, -1, -1)

    def drop(self, event: QDropEvent, at: QPoint) -> None:
        data: Any = event.mimeData()
        target = self.source.item(self.indexAt(at))
        if not isinstance(data, DraggedSpots):
            words = self._dragged_words(data)
            if target and target.concept:
                self._linker.add(words, target)
            else:
                self._book.apply(lambda judgements: judgements.add_to_worklist([*words]))
        elif not target:
            self._linker.unlink(data.spots)
        elif all(target.concept != each.concept for each in data.spots):
            is_second = bool(event.modifiers() & _COPYING)
            self._linker.move(data.spots, target, keeps_old=is_second)
