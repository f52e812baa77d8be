"""The neighbours under each measure, side by side."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QEvent, QItemSelectionModel, QModelIndex, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QWidget

from .... import NAMED_MEASURES, Neighbor, Word, parse_measure
from ...base.commands import Command, Commands
from ...base.wording import contexts_title, measure_tooltip
from ...shell.state.marks import Marks
from ...shell.state.session import Session
from ...widgets.boxes import row, stack
from ...widgets.controls import Card, ElidedLabel, action, digits, menu_button, submenu
from ...widgets.dragging import let_words_be_dragged
from ...widgets.item_views import TableView
from ..models.columns import MOST_COLUMNS, Column, Columns
from ..models.pins import Pins
from .method_bar import fill_contexts_menu
from .method_dialogs import MeasureDialog
from .neighbor_delegate import NeighborDelegate


class NeighborList(TableView):
    stepped = Signal(int)  # To the column on the left or right.

    def __init__(self, session: Session, marks: Marks, columns: Columns, column: Column) -> None:
        super().__init__(session, "Neighbours", column, (0,))
        self._selection, self._columns, self.column = session.selection, columns, column
        self.horizontalHeader().hide()
        for hidden in range(1, column.columnCount()):
            self.hideColumn(hidden)
        self.setItemDelegate(NeighborDelegate(self, session.selection, marks, columns))
        self.setMouseTracking(True)
        let_words_be_dragged(self)
        self.entered.connect(self._light)
        self.picked.connect(self._select)
        self.customContextMenuRequested.connect(lambda: self._select(self.current))
        self.chosen.connect(session.search)
        for signal in (columns.lit_changed, marks.verdicts_changed, marks.opposites_changed):
            signal.connect(self._redraw)
        self._selection.neighbor_changed.connect(self._follow_selection)
        column.filled.connect(self._follow_selection)

    def _redraw(self) -> None:
        self.viewport().update()

    def _light(self, index: QModelIndex) -> None:
        self._columns.light(self.column.item(index).key)

    def _select(self, word: Neighbor | None) -> None:
        if word and not self.column.channel.is_busy:
            self._columns.select(word, self.column)

    def _follow_selection(self) -> None:
        self.empty_text = self.column.message
        index = self.column.index(self.column.row_of(self._selection.neighbor), 0)
        self.setAutoScroll(self.column is self._columns.active)
        self.selectionModel().setCurrentIndex(
            index,
            QItemSelectionModel.SelectionFlag.ClearAndSelect
            | QItemSelectionModel.SelectionFlag.Rows,
        )

    def run(self, command: Command[Word]) -> None:
        if self.selectionModel().hasSelection() and not self.column.channel.is_busy:
            word, at = self.current, self.currentIndex().row()
            command.act(word)
            if command.steps_on and at + 1 < len(self.column.rows):
                self._select(self.column.rows[at + 1])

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
        self._columns.light("")


class ColumnView(Card):
    def __init__(self, session: Session, marks: Marks, columns: Columns, column: Column) -> None:
        super().__init__()
        self._session, self._columns, self.column = session, columns, column
        self.header = menu_button("", self._fill_menu)
        self.header.setObjectName("heading")
        self.header.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.header.setMinimumWidth(40)
        self._contexts = ElidedLabel("", "muted")
        self.list = NeighborList(session, marks, columns, column)
        top = row(self.header, self._contexts, None, margins=(1, 3, 2, 2), gap=0)
        self.setLayout(stack(top, self.list, gap=0))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def relabel(self) -> None:
        choice = self.column.choice
        title = parse_measure(choice.measure).title
        self._fit_title()
        self.header.setAccessibleName(f"Measure: {title}")
        self.header.setToolTip(measure_tooltip(choice.measure))
        self.list.setAccessibleName(f"Neighbours by {title}")
        self._contexts.setText(contexts_title(choice.contexts) if choice.contexts else "")

    def _fit_title(self) -> None:
        """In a narrow column the title loses its weight and its arrow, and so stays whole."""
        title = parse_measure(self.column.choice.measure).title
        is_narrow = self.width() < self.fontMetrics().horizontalAdvance(title) + digits(self, 6)
        self.header.setText(title if is_narrow else f"{title} ▾")
        if (style := "bare" if is_narrow else "heading") != self.header.objectName():
            self.header.setObjectName(style)
            self.header.style().polish(self.header)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_title()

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
            own,
            self,
            self._session,
            choice.contexts,
            columns.contexts,
            lambda c: self._change(contexts=c),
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
    identifier, title = "neighbors", "Neighbours"
    fits_any_layout = False

    def __init__(
        self, session: Session, commands: Commands, marks: Marks, columns: Columns, pins: Pins
    ) -> None:
        super().__init__()
        self._session, self._marks, self._columns = session, marks, columns
        self._commands = [
            *commands.on_neighbor,
            Command("Pin to the map, or unpin", pins.toggle, "P"),
        ]
        self.views: list[ColumnView] = []
        self._row = row(gap=4)
        self.setLayout(self._row)
        self._columns.rearranged.connect(self._rearrange)
        self._columns.listed.connect(self._mark_active)
        self._rearrange()

    @property
    def is_filled(self) -> bool:
        return all(column.rows and not column.channel.is_busy for column in self._columns.all)

    def _new_view(self, column: Column) -> ColumnView:
        view = ColumnView(self._session, self._marks, self._columns, column)
        for each in self._commands:
            action(view.list, each.title, partial(view.list.run, each), each.keys)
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
