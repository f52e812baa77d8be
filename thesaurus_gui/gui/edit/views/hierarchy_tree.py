"""The tree of broader and narrower words. It keeps its selection and its open branches."""

from collections.abc import Sequence

from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt
from PySide6.QtWidgets import QAbstractItemView

from .... import Concept, ConceptGraph
from ...base.tables import Index
from ...base.tasks import Host
from ...widgets.controls import digits
from ...widgets.drop_tree import DropTree
from ..models.hierarchy_rows import HierarchyModel, Spot

_Flag = QItemSelectionModel.SelectionFlag
_Hint = QAbstractItemView.ScrollHint
_MOST_OPEN_LINKS = 60  # A tree of this size is open until the user closes a branch.
_MOST_REOPENED = 500  # Words with several broader ones can double the branches at each level.
_LEAST_ROOM = 13  # digits for the deepest word


class HierarchyTree(DropTree):
    source: HierarchyModel

    def __init__(self, host: Host, name: str) -> None:
        super().__init__(host, name, (), (0,), HierarchyModel())
        self._is_open: dict[tuple[str, str], bool] = {}  # By the keys of a word and its broader.
        self.setHeaderHidden(True)
        self.setIndentation(12)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        self.expanded.connect(lambda index: self._remember(self.source.item(index), True))
        self.collapsed.connect(lambda index: self._remember(self.source.item(index), False))

    @property
    def spots(self) -> list[Spot]:
        """The selected words, in the order in which they were selected."""
        selected = map(self.source.item, self.selectionModel().selectedIndexes())
        return [each for each in selected if each.concept]

    def forget(self) -> None:
        self._is_open.clear()
        self.source.set_graph(ConceptGraph([]), None)

    def show_graph(self, graph: ConceptGraph, visitor: Concept | None) -> None:
        if graph is self.source.graph and visitor == self.source.visitor:
            return
        current = self.current
        spots = sorted(self.spots, key=lambda each: each is current)
        paths, scrolled = [each.path for each in spots], self.verticalScrollBar().value()
        self.source.set_graph(graph, visitor)
        self.header().setMinimumSectionSize(0)
        self._open(self.source.tops, everything=False)
        self.setAutoScroll(False)
        self.select(paths, reveals=False)
        self.setAutoScroll(True)
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        if paths and self.current and self.current.path != paths[-1]:
            self.select(paths)  # It has moved, as after an undo, and must not be lost from sight.

    def select(self, paths: Sequence[Sequence[Concept]], reveals: bool = True) -> None:
        """The last becomes the current row."""
        if not (spots := [*filter(None, map(self.source.spot_for, paths))]):
            return
        selection, opened = QItemSelection(), set()
        self.scheduleDelayedItemsLayout()
        for spot in spots:
            selection.select(self.source.index_of(spot), self.source.index_of(spot))
            above = spot.above if reveals else None
            while above and above not in opened:
                self.expand(self.source.index_of(above))
                opened.add(above)
                above = above.above
        self.selectionModel().select(selection, _Flag.ClearAndSelect)
        self.selectionModel().setCurrentIndex(self.source.index_of(spots[-1]), _Flag.NoUpdate)
        if reveals:
            self.scrollTo(self.currentIndex())

    def open_all_below(self) -> None:
        self._open(self.spots or self.source.tops, everything=True)

    def _open(self, spots: Sequence[Spot], everything: bool) -> None:
        waiting, seen, reopened = [*spots], set[Concept | None](), 0
        is_small = len(self.source.graph.links) <= _MOST_OPEN_LINKS
        self.scheduleDelayedItemsLayout()  # Or each branch that opens would lay out the rows.
        while waiting:
            spot = waiting.pop()
            index = self.source.index_of(spot)
            is_wanted = everything or self._was_open(spot, is_small)
            if is_wanted and self.source.rowCount(index):
                reopened += spot.concept in seen
                if spot.concept not in seen or reopened <= _MOST_REOPENED:
                    seen.add(spot.concept)
                    self.expand(index)
                    waiting += reversed(self.source.below(spot))

    def _was_open(self, spot: Spot, usual: bool) -> bool:
        """A branch in a new place is as it last was in any other."""
        own, above = _keys(spot)
        return self._is_open.get((own, above), self._is_open.get((own, "*"), usual))

    def _remember(self, spot: Spot, is_open: bool) -> None:
        own, above = _keys(spot)
        self._is_open[own, above] = self._is_open[own, "*"] = is_open
        width = self._width_for(spot) + self.indentation()
        if is_open and width > self.header().minimumSectionSize():
            self.header().setMinimumSectionSize(width)

    def scrollTo(self, index: Index, hint: _Hint = _Hint.EnsureVisible) -> None:
        """A deep word may be out of sight to the side. Qt would scroll to the column's start."""
        super().scrollTo(index, hint)
        if spot := self.source.item(index):
            self.horizontalScrollBar().setValue(self._width_for(spot) - self.viewport().width())

    def _width_for(self, spot: Spot) -> int:
        return (spot.depth + 1) * self.indentation() + digits(self, _LEAST_ROOM)


def _keys(spot: Spot) -> tuple[str, str]:
    return spot.concept.key if spot.concept else "", spot.broader.key if spot.broader else ""
