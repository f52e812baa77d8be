"""The senses, words and examples of an entry, to select, judge and rearrange."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QItemSelectionModel, QModelIndex, QPoint, QRect, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QAbstractItemView

from .... import UNSORTED, ChosenExample, Entry, Judgement, Word
from ...base.evidence import Evidence
from ...shell.state.marks import Marks
from ...shell.state.session import Session
from ...widgets.dragging import Dragged, start_drag
from ...widgets.drop_tree import DropTree
from ..models.entry_rows import (
    Destination,
    EntryModel,
    Member,
    Part,
    entry_groups,
    identity,
    one_step_on,
    sense_of,
    senses_moved,
)
from ..models.line_tagger import LineTagger
from ..models.workbook import Workbook

_Flag = QItemSelectionModel.SelectionFlag
_TITLES = ("Word", "Verdict", "Remark")


def _dragged_collocate(event: QDropEvent) -> Evidence | None:
    items: Any = getattr(event.mimeData(), "items", ())
    return next((each for each in items if isinstance(each, Evidence)), None)


class EntryTree(DropTree):
    def __init__(
        self, session: Session, marks: Marks, workbook: Workbook, tagger: LineTagger
    ) -> None:
        super().__init__(session, "Entry", _TITLES, (16, 11, 0), EntryModel(_TITLES))
        self._book, self._marks, self._tagger = workbook, marks, tagger
        self._entry: Entry | None = None
        self._wanted: tuple[str, list[object]] | None = None  # An entry's key, and what to select.
        self.setHeaderHidden(True)
        self.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        self.take_drops()
        self._book.place_wanted.connect(self._go_to)
        workbook.sorting.sense_chosen.connect(self._follow_sense)
        marks.opposites_changed.connect(lambda: self.show_entry(self._entry))

    # What is shown and selected

    def show_entry(self, entry: Entry | None) -> None:
        """Keeps the selection. If that is gone, the row that took its place is selected."""
        is_same = bool(entry and self._entry and entry.key == self._entry.key)
        kept = [*map(identity, self.parts)] if is_same else []
        current = self.current
        if is_same and current is not None and identity(current) in kept:
            kept.sort(key=lambda each: each == identity(current))
        row = self._row_of(self.currentIndex()) if is_same else -1
        closed = [g.item for g in self.source.rows if not self.isExpanded(self._index(g.item))]
        scrolled = self.verticalScrollBar().value() if is_same else 0
        self._entry = entry
        self.source.set_rows(
            entry_groups(entry, self._marks.opposites, self._book.sorting) if entry else []
        )
        for group in self.source.rows:
            parent = self.source.index(group.row, 0)
            self.setExpanded(parent, not (is_same and group.item in closed))
            self.setFirstColumnSpanned(group.row, QModelIndex(), True)
            for child in group.children:
                self.setFirstColumnSpanned(child.row, parent, isinstance(child.item, ChosenExample))
        self.doItemsLayout()
        self.verticalScrollBar().setValue(scrolled)
        if not self._take_wanted() and not self._select(kept) and row >= 0:
            self._select([*map(identity, self._all_parts()[: row + 1][-1:])])

    @property
    def parts(self) -> list[Part]:
        """What is selected, from the top down."""
        rows = sorted(self.selectionModel().selectedRows(), key=self._row_of)
        return [self.source.item(index) for index in rows]

    @property
    def members(self) -> list[Member]:
        return [each for each in self.parts if not isinstance(each, str)]

    @property
    def words(self) -> list[Judgement]:
        return [each for each in self.parts if isinstance(each, Judgement)]

    def _all_parts(self) -> list[Part]:
        return [node.item for group in self.source.rows for node in (group, *group.children)]

    def _row_of(self, index: QModelIndex) -> int:
        """The row's number if all groups were open, or -1."""
        if not index.isValid():
            return -1
        group = index.parent().row() if index.parent().isValid() else index.row()
        above = sum(1 + len(each.children) for each in self.source.rows[:group])
        return above + (index.row() + 1 if index.parent().isValid() else 0)

    def _index(self, wanted: object) -> QModelIndex:
        return self.source.find(lambda part: identity(part) == wanted)

    def _select(self, identities: Sequence[object]) -> bool:
        """The last becomes the current row. False if none of them is there."""
        indexes = [index for index in map(self._index, identities) if index.isValid()]
        if indexes:
            self.clearSelection()
            for index in indexes:
                self.selectionModel().select(index, _Flag.Select | _Flag.Rows)
            self.selectionModel().setCurrentIndex(indexes[-1], _Flag.NoUpdate)
        return bool(indexes)

    def _go_to(self, place: tuple[str, str, str]) -> None:
        key, sense, word = place
        self._wanted = key, [(sense, word) if word else sense]
        self._take_wanted()

    def _follow_sense(self, sense: str) -> None:
        if sense_of(self.current) != sense or not self.parts:
            self.selectionModel().clear()
            self._select([sense] if sense else [])

    def _take_wanted(self) -> bool:
        key, wanted = self._wanted or ("", [])
        if not (self._entry and self._entry.key == key and self._select(wanted)):
            return False
        self._wanted = None
        self.picked.emit(self.current)
        return True

    # Changes

    def judge(self, verdict: str) -> None:
        """A selected sense stands for all that is unjudged in it. The selection then moves on."""

        def is_meant(member: Member) -> bool:
            is_doubtful = verdict == "synonym" and member.place[1] in self._marks.opposites
            is_waiting = member in waiting and not is_doubtful
            return member in parts or (member.sense in parts and is_waiting)

        parts, waiting = self.parts, self._entry.unjudged if self._entry else []
        members = [each for each in self._all_parts() if not isinstance(each, str)]
        judgeable = [each for each in members if isinstance(each, Judgement) or each in waiting]
        if meant := [*filter(is_meant, judgeable)]:
            self._book.edit(lambda judgements, word: judgements.mark(word, meant, verdict))
            if self._select([*map(identity, judgeable[judgeable.index(meant[-1]) + 1 :][:1])]):
                self.picked.emit(self.current)

    def remove(self) -> None:
        if parts := self.parts:
            self._book.edit(lambda judgements, word: judgements.discard(word, parts))

    def put(self, items: Sequence[Member | Word], sense: str, before: Member | None = None) -> None:
        """Moves members of the entry, or adds words from elsewhere. They stay selected."""

        def follow(entry: Entry) -> None:
            moved = [
                (sense, e.key) if isinstance(e, Word) else replace(e, sense=sense).place
                for e in items
            ]
            self._wanted = entry.key, [*moved]

        if items:
            self._book.edit(lambda j, word: j.place(word, items, sense, before), follow)

    def send_to(self, number: int) -> None:
        """Moves the selection to the sense with this number, or with 0 to none."""
        senses = (UNSORTED, *(self._entry.senses if self._entry else ()))
        if number < len(senses):
            self.put(self.members, senses[number])

    def shift(self, step: int) -> None:
        self._book.when_current(partial(self._shift, step))

    def _shift(self, step: int) -> None:
        if not (entry := self._entry):
            return
        if senses := [each for each in entry.senses if each in self.parts]:
            edge = entry.senses.index(senses[0] if step < 0 else senses[-1])
            self._order(senses, edge - 1 if step < 0 else edge + 2)
        elif (members := self.words or self.members) and (to := one_step_on(entry, members, step)):
            self.put(members, *to)

    def _order(self, moving: Sequence[str], to: int) -> None:
        order = senses_moved(self._entry.senses if self._entry else (), moving, to)
        self._book.edit(lambda judgements, word: judgements.order_senses(word, order))

    # Dragging and dropping

    def startDrag(self, actions: Qt.DropAction) -> None:
        if parts := [each for each in self.parts if each != UNSORTED]:
            start_drag(self, parts)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        """Text from another program is taken too. A file is left for the window."""
        data = event.mimeData()
        event.setAccepted(bool(self._entry) and data.hasText() and not data.hasUrls())

    def drop_mark(self, event: QDropEvent, at: QPoint) -> QRect:
        if _dragged_collocate(event):
            return self._sense_box(at)
        return self._sense_drop(at)[1] if self._dragged_senses(event) else self._member_drop(at)[1]

    def drop(self, event: QDropEvent, at: QPoint) -> None:
        data = event.mimeData()
        (sense, before), _ = self._member_drop(at)
        if senses := self._dragged_senses(event):
            self._order(senses, self._sense_drop(at)[0])
        elif collocate := _dragged_collocate(event):
            self._tagger.tag_collocate(collocate, sense)
        elif isinstance(data, Dragged) and all(isinstance(e, Member | Word) for e in data.items):
            self.put(data.items, sense, before)
        else:
            text = data.text()
            self._book.edit(lambda judgements, word: judgements.add(word, text, sense=sense))

    def _dragged_senses(self, event: QDropEvent) -> list[str]:
        items: Any = getattr(event.mimeData(), "items", ())
        return [each for each in items if isinstance(each, str)]

    def _member_drop(self, at: QPoint) -> tuple[Destination, QRect]:
        """Where words dropped here go, and the line that shows it. Below all rows is no sense."""
        index = self.indexAt(at).siblingAtColumn(0)
        if not index.isValid():
            return (UNSORTED, None), self._line(self._bottom())
        box, part = self.visualRect(index), self.source.item(index)
        if not isinstance(part, str) and at.y() < box.center().y():
            return (part.sense, part), self._line(box.top())
        following = self.source.item(self.indexBelow(index))
        before = None if isinstance(following, str) else following
        return (sense_of(part), before), self._line(box.bottom())

    def _sense_drop(self, at: QPoint) -> tuple[int, QRect]:
        """A sense goes before the one whose heading it is dropped on, and else after."""
        index = self.indexAt(at)
        to = index.parent().row() + 1 if index.parent().isValid() else index.row()
        if not (index.isValid() and to < len(self.source.rows)):
            return len(self.source.rows), self._line(self._bottom())
        return to, self._line(self.visualRect(self.source.index(to, 0)).top())

    def _sense_box(self, at: QPoint) -> QRect:
        """The heading of the sense that a dropped collocate goes to, or the place of a new one."""
        (sense, _), _ = self._member_drop(at)
        if not sense:
            return self._line(self._bottom())
        return self.visualRect(self._index(sense)).adjusted(0, 0, -1, -1)

    def _bottom(self) -> int:
        last = self._all_parts()[-1:]
        return self.visualRect(self._index(identity(last[0]))).bottom() if last else 2

    def _line(self, y: int) -> QRect:
        return QRect(0, y - 1, self.viewport().width(), 1)
