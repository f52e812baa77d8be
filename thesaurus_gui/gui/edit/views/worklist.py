"""The headwords to compile: their progress, and a search through all their entries."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtCore import QItemSelectionModel
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QAbstractItemView, QProgressBar

from .... import PARTS_OF_SPEECH, Entry, Judgement, Judgements, WorkItem
from ...base.tables import Cell, Row, TableModel
from ...base.wording import counted, tooltip
from ...shell.pane import Pane
from ...shell.state.session import Session
from ...widgets.boxes import holding, row, stack
from ...widgets.controls import action, button, digits, field, literal, named
from ...widgets.dragging import DragSource
from ...widgets.form import choice
from ...widgets.item_views import TableView
from ..models.workbook import Workbook
from ..models.worklist import STATUS_TITLES, Worklist
from .entry_dialogs import HeadwordsDialog

_TITLES = ("Headword", "Part of speech", "Status", "Senses", "Accepted", "To judge")
_SHOWN_COLUMNS = 3  # The others are in the tooltip, and in a copy of the table.
_SHORT_POS = {"n": "n.", "v": "v.", "a": "adj.", "r": "adv."}
_MARKS = {"todo": "to do", "draft": "draft", "done": "✓ done"}
_Flag = QItemSelectionModel.SelectionFlag


def _row(item: WorkItem) -> Row:
    pos = Cell(PARTS_OF_SPEECH[item.pos], _SHORT_POS.get(item.pos, ""), is_muted=True)
    status = Cell(item.status, _MARKS[item.status], is_muted=item.status == "todo")
    return item.display, pos, status, item.senses, item.accepted, item.to_judge


def _describe(item: WorkItem) -> str:
    counts = f"{counted(item.senses, 'sense')}, {item.accepted} accepted, {item.to_judge} to judge"
    return tooltip(f"{item.display}: {counts}")


class WorklistPane(Pane):
    identifier, title, keys = "headwords", "Headwords", "Ctrl+Shift+H"
    fits_any_layout = True

    def __init__(self, session: Session, workbook: Workbook, worklist: Worklist) -> None:
        super().__init__(session)
        self._list, self._book = worklist, workbook
        self._member: Entry | Judgement | None = None  # Only entries with this word are listed.
        self._picked: list[str] = []  # The keys that were asked for here, and are not yet shown.
        self.search = field("Search all entries", "Search all entries")
        self.search.setClearButtonEnabled(True)
        statuses = [("All", ""), *((title, name) for name, title in STATUS_TITLES.items())]
        self.status = choice("Show only", statuses)
        self.order = choice("Order", [("As added", False), ("A to Z", True)])
        self.member_filter = button(
            "", partial(self.list_entries_with, None), "Show all headwords again"
        )
        self.member_filter.hide()
        self.model = TableModel(_TITLES, _row, _describe, self)
        self.table = TableView(session, self.title, self.model, (0, 5, 8))
        self.progress = named(QProgressBar(textVisible=False), "Headwords done")
        self._lay_out()
        self.table.picked.connect(self._go)
        self.table.chosen.connect(self._go)
        DragSource(self.table.viewport(), self._item_at)
        action(self.table, "Add headwords…", self.add, "Insert")
        for status, title in STATUS_TITLES.items():
            action(self.table, f"Mark as {title.lower()}", partial(self._set_status, status))
        action(self.table, "Remove, with the entry", self._remove, "Delete")
        self.search.returnPressed.connect(self._go_to_first)
        self._book.changed.connect(self._follow_word)
        self.session.thesaurus_changed.connect(partial(self.list_entries_with, None))
        self.watch(self._list.changed, self.search.textChanged)
        self.watch(self.status.currentIndexChanged, self.order.currentIndexChanged)

    def _lay_out(self) -> None:
        self.setMinimumWidth(digits(self, 24))  # Room for its tab and that of the hierarchy.
        self.table.horizontalHeader().hide()
        self.table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        for column in range(_SHOWN_COLUMNS, len(_TITLES)):
            self.table.hideColumn(column)
        tools = stack(
            self.progress,
            self.search,
            row(self.status, self.order, gap=4),
            self.member_filter,
            gap=4,
        )
        self.set_body(
            holding(stack(row(tools, margins=(8, 0, 8, 0)), self.table, gap=4)), self.table
        )
        self.bar.addWidget(
            button("Add…", self.add, "Add headwords (Ctrl+Shift+A)", "Add headwords")
        )

    def _item_at(self, event: QMouseEvent) -> WorkItem | None:
        return self.model.item(self.table.indexAt(event.position().toPoint()))

    def add(self) -> None:
        HeadwordsDialog(self, self.session, self._book, self._list).open()

    def list_entries_with(self, word: Entry | Judgement | None) -> None:
        self._member = word
        self.member_filter.setText(literal(f"With “{word.display[:20]}”  ✕") if word else "")
        self.member_filter.setVisible(word is not None)
        self.invalidate()

    def refresh(self) -> None:
        total, done = len(self._list.items), self._list.done
        self.heading.setText(f"{done:,} of {total:,} done" if total else self.title)
        self.progress.setRange(0, max(total, 1))
        self.progress.setValue(done)
        thesaurus, text, word = self.session.thesaurus, self.search.text().strip(), self._member
        if self._list.problem:
            self.say(self._list.problem)
        elif text or word:
            self.ask(lambda: _matching(thesaurus.judgements, text, word), self._show)
        else:
            self.reveal()
            self._show(self._list.items)

    def _show(self, keys: Iterable[str]) -> None:
        every, status = self._list.items, self.status.currentData()
        items = [every[key] for key in keys if key in every and status in ("", every[key].status)]
        if self.order.currentData():
            items.sort(key=lambda item: (item.word, item.pos))
        self.table.empty_text = (
            "No entry matches."
            if every
            else "Add a list of headwords, or judge a word's neighbours."
        )
        scrolled, selected = self.table.verticalScrollBar().value(), self._selected()
        self.model.set_rows(items)
        self.table.doItemsLayout()
        self.table.verticalScrollBar().setValue(scrolled)
        if len(selected) > 1:
            self._select({item.key for item in selected}.__contains__)
        else:
            self._follow_word()

    def _selected(self) -> list[WorkItem]:
        return [
            self.model.item(index)
            for index in self.table.selectionModel().selectedIndexes()
            if not index.column()
        ]

    def _select(self, is_wanted: Callable[[str], bool]) -> None:
        self.table.clearSelection()
        for at, item in enumerate(self.model.rows):
            if is_wanted(item.key):
                index = self.model.index(at, 0)
                self.table.selectionModel().setCurrentIndex(index, _Flag.Select | _Flag.Rows)

    def _follow_word(self) -> None:
        if not (entry := self._book.entry):
            return
        # While the user runs down the list, the entries that were passed must not pull them back.
        if entry.key not in self._picked[:-1]:
            self._picked.clear()
            if entry.key not in (item.key for item in self._selected()):
                self._select(entry.key.__eq__)

    def _go(self, item: WorkItem) -> None:
        if len(self._selected()) <= 1:
            self._picked.append(item.key)
            self.session.show_entry(item.key)

    def _go_to_first(self) -> None:
        self.table.setFocus()
        if self.model.rows:
            self._select(self.model.rows[0].key.__eq__)
            self._go(self.model.rows[0])

    def _set_status(self, status: str) -> None:
        keys = [item.key for item in self._selected()]
        self._book.apply(lambda judgements: judgements.set_statuses(keys, status))

    def _remove(self) -> None:
        self._list.remove(self._selected())


def _matching(judgements: Judgements, text: str, word: Entry | Judgement | None) -> list[str]:
    """The keys of the entries that have the text, and in which the word stands."""
    if not word:
        return [entry.key for entry in judgements.search(text)]
    found = {entry.key for entry in judgements.search(text)} if text else None
    return [e.key for e in judgements.entries_with(word) if found is None or e.key in found]
