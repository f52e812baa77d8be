"""The neighbours under each measure, side by side."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from .... import NAMED_MEASURES, Neighbor, parse_measure
from ...base.wording import contexts_title, measure_tooltip
from ...edit.models.workbook import VERDICT_KEYS
from ...shell.workspace import Workspace
from ...widgets.controls import Card, ElidedLabel, action, menu_button, row, stack, submenu
from ...widgets.delegates import NeighborDelegate
from ...widgets.dragging import let_words_be_dragged
from ...widgets.item_views import TableView
from ..models.columns import MOST_COLUMNS, Column
from .contexts_menu import fill_contexts_menu
from .method_dialogs import MeasureDialog


class NeighborList(TableView):
    stepped = Signal(int)  # To the column on the left or right.

    def __init__(self, workspace: Workspace, column: Column) -> None:
        super().__init__(workspace, "Neighbours", column, (0,))
        self._workspace, self._columns, self.column = workspace, workspace.columns, column
        session = workspace.session
        self.horizontalHeader().hide()
        for hidden in range(1, column.columnCount()):
            self.hideColumn(hidden)
        self.setItemDelegate(NeighborDelegate(self, workspace))
        self.setMouseTracking(True)
        let_words_be_dragged(self)
        self.entered.connect(self._light)
        self.picked.connect(self._select)
        self.customContextMenuRequested.connect(lambda: self._select(self.current))
        self.chosen.connect(session.search)
        for signal in (
            session.lit_changed,
            workspace.workbook.verdicts_changed,
            workspace.opposites.changed,
        ):
            signal.connect(self._redraw)
        self._columns.selected.connect(self._follow_selection)
        column.filled.connect(self._follow_selection)
        for verdict, key in VERDICT_KEYS.items():
            action(self, f"Mark as {verdict}", partial(self._judge, verdict), key)
        action(self, "Clear the mark", partial(self._judge, ""), "Delete, Backspace")
        action(self, "Pin to the map, or unpin", self._pin, "P")

    def _redraw(self) -> None:
        self.viewport().update()

    def _light(self, index: QModelIndex) -> None:
        self._workspace.session.light(self.column.item(index).key)

    def _select(self, word: Neighbor | None) -> None:
        if word and not self.column.channel.is_busy:
            self._columns.select(word, self.column)

    def _follow_selection(self) -> None:
        self.empty_text = self.column.message
        index = self.column.index(self.column.row_of(self._columns.neighbor), 0)
        self.setAutoScroll(self.column is self._columns.active)
        self.selectionModel().setCurrentIndex(
            index,
            QItemSelectionModel.SelectionFlag.ClearAndSelect
            | QItemSelectionModel.SelectionFlag.Rows,
        )

    def _judge(self, verdict: str) -> None:
        """Moves on to the next word, so that a list is judged at one key a word."""
        if self.selectionModel().hasSelection() and not self.column.channel.is_busy:
            word, at = self.current, self.currentIndex().row()
            self._workspace.workbook.judge(word, verdict)
            if verdict and at + 1 < len(self.column.rows):
                self._select(self.column.rows[at + 1])

    def _pin(self) -> None:
        if self.current:
            self._workspace.session.toggle_pin(self.current)

    def keyboardSearch(self, text: str) -> None:
        """Does nothing: here a letter is a verdict, and must not jump to a row as Qt would."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left.value: -1, Qt.Key.Key_Right.value: 1}.get(event.key())
        if step is None or event.modifiers() & Qt.KeyboardModifier.AltModifier:
            super().keyPressEvent(event)
            return
        self.stepped.emit(step)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        tabs = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        if event.reason() in tabs and self.column is not self._columns.active:
            self._select(self.current)

    def leaveEvent(self, event: QEvent) -> None:
        self._workspace.session.light("")


class ColumnView(Card):
    def __init__(self, workspace: Workspace, column: Column) -> None:
        super().__init__()
        self._workspace, self._columns, self.column = workspace, workspace.columns, column
        self.header = menu_button("", self._fill_menu)
        self.header.setObjectName("heading")
        self.header.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.header.setMinimumWidth(40)
        self._contexts = ElidedLabel("", "muted")
        self.list = NeighborList(workspace, column)
        top = row(self.header, self._contexts, None, margins=(1, 3, 2, 2), gap=0)
        self.setLayout(stack(top, self.list, gap=0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def relabel(self) -> None:
        choice = self.column.choice
        title = parse_measure(choice.measure).title
        self.header.setText(f"{title} ▾")
        self.header.setAccessibleName(f"Measure: {title}")
        self.header.setToolTip(measure_tooltip(choice.measure))
        self.list.setAccessibleName(f"Neighbours by {title}")
        self._contexts.setText(contexts_title(choice.contexts) if choice.contexts else "")

    def _change(self, **changes: object) -> None:
        self._columns.change(self.column, replace(self.column.choice, **changes))  # type: ignore[arg-type]

    def _fill_menu(self, menu: QMenu) -> None:
        columns, column, choice = self._columns, self.column, self.column.choice
        fill_measure_menu(menu, self, choice.measure, lambda name: self._change(measure=name))
        menu.addSeparator()
        own = submenu(menu, "Contexts for this column")
        follow = partial(self._change, contexts=None)
        action(own, "As in “Similar by”", follow, checked=choice.contexts is None)
        own.addSeparator()
        fill_contexts_menu(
            own, self, self._workspace, choice.contexts, lambda c: self._change(contexts=c)
        )
        menu.addSeparator()
        at, last = columns.all.index(column), len(columns.all) - 1
        adding = submenu(menu, "Add a column")
        adding.setEnabled(last + 1 < MOST_COLUMNS)
        fill_measure_menu(adding, self, "", columns.add)
        action(menu, "Move left", partial(columns.move, column, -1), enabled=at > 0)
        action(menu, "Move right", partial(columns.move, column, 1), enabled=at < last)
        action(menu, "Remove this column", partial(columns.remove, column), enabled=last > 0)


def fill_measure_menu(
    menu: QMenu, parent: QWidget, current: str, choose: Callable[[str], object]
) -> None:
    for name, (title, _) in NAMED_MEASURES.items():
        tip = measure_tooltip(name)
        action(menu, title, partial(choose, name), checked=name == current, tip=tip)
    action(
        menu, "Any similarity and weighting…", lambda: MeasureDialog(parent, current, choose).open()
    )


class NeighborsPane(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._columns = workspace, workspace.columns
        self.views: list[ColumnView] = []
        self._row = row(gap=4)
        self.setLayout(self._row)
        self._columns.rearranged.connect(self._rearrange)
        self._columns.listed.connect(self._mark_active)
        self._rearrange()

    def _new_view(self, column: Column) -> ColumnView:
        view = ColumnView(self._workspace, column)
        view.list.stepped.connect(partial(self._step_from, view.list))
        return view

    def _step_from(self, origin: NeighborList, step: int) -> None:
        """Moves the selection to the same row of the next column."""
        lists = [view.list for view in self.views]
        target = lists[(lists.index(origin) + step) % len(lists)]
        target.setFocus()
        if rows := target.column.rows:
            at = min(max(origin.currentIndex().row(), 0), len(rows) - 1)
            self._columns.select(rows[at], target.column)

    def _rearrange(self) -> None:
        kept = {view.column: view for view in self.views}
        for view in self.views:
            self._row.removeWidget(view)
            if view.column not in self._columns.all:
                view.hide()
                view.deleteLater()
        self.views = [kept.get(c) or self._new_view(c) for c in self._columns.all]
        for view in self.views:
            self._row.addWidget(view, 1)
            view.relabel()
        stops = [stop for view in self.views for stop in (view.header, view.list)]
        for earlier, later in pairwise(stops):
            self.setTabOrder(earlier, later)
        self._mark_active()

    def _mark_active(self) -> None:
        for view in self.views:
            if view.column is self._columns.active and self.focusProxy() is not view.list:
                self.setFocusProxy(view.list)
