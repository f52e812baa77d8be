"""The tree and the table that every pane uses. Both copy and export."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt, Signal, SignalInstance
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QMenu, QTableView, QTreeView, QWidget

from ... import EXPORT_FORMATS, TABLE_FORMATS, spreadsheet_safe, write_table
from ..base.tables import TableModel, TreeModel
from ..base.tasks import Task
from ..shell.state.session import Notice
from ..shell.workspace import Workspace
from .controls import action
from .delegates import CellDelegate, row_height
from .files import ask_to_save
from .theme import theme


def _copy(view: "TableView | TreeView", workspace: Workspace, everything: bool) -> None:
    selection = view.selectionModel()
    chosen = [] if everything else selection.selectedRows() or selection.selectedIndexes()
    rows = view.source.values(chosen)

    def as_text(_: object) -> str:
        cells = (
            [spreadsheet_safe(c) if isinstance(c, str) else str(c) for c in row] for row in rows
        )
        return "\n".join("\t".join(re.sub(r"\s+", " ", c) for c in row) for row in cells)

    workspace.runner.in_order(
        Task(as_text, QGuiApplication.clipboard().setText, workspace.session.complain)
    )


def _export(view: "TableView | TreeView", workspace: Workspace) -> None:
    def write(path: Path) -> None:
        rows = view.source.values()
        workspace.runner.in_order(
            Task(
                lambda _: write_table(path, list(map(str, next(rows))), rows),
                lambda _: workspace.session.notified.emit(Notice(f"Saved {path}.")),
                workspace.session.complain,
            )
        )

    ask_to_save_table(view, view.accessibleName(), write)


def ask_to_save_table(parent: QWidget, name: str, write: Callable[[Path], object]) -> None:
    kinds = {EXPORT_FORMATS[n].description: EXPORT_FORMATS[n].suffix for n in TABLE_FORMATS}
    ask_to_save(parent, "Export the table", name, kinds, write)


def _open_count(view: "TableView | TreeView", workspace: Workspace, index: QModelIndex) -> None:
    if view.source.cell(index).opens_lines:
        workspace.session.lines_wanted.emit(False)


def _equip(view: "TableView | TreeView", workspace: Workspace, name: str) -> None:
    view.setModel(view.source)
    view.source.modelReset.connect(view.scrollToTop)
    view.setAccessibleName(name)
    view.setItemDelegate(CellDelegate(view))
    view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    view.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    view.setTabKeyNavigation(False)
    view.clicked.connect(lambda at: _open_count(view, workspace, at))
    view.doubleClicked.connect(lambda: _announce(view, view.chosen))
    action(view, "Copy", lambda: _copy(view, workspace, False), QKeySequence.StandardKey.Copy)
    action(view, "Copy the table", lambda: _copy(view, workspace, True), "Ctrl+Shift+C")
    action(view, "Export the table…", lambda: _export(view, workspace))

    def pop_up(at: QPoint) -> None:
        menu = QMenu(view)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(view.actions()[3:])
        menu.addSeparator()
        menu.addActions(view.actions()[:3])
        menu.popup(view.viewport().mapToGlobal(at))
        menu.setFocus()

    view.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
    view.customContextMenuRequested.connect(pop_up)


def _size_columns(header: QHeaderView, widths: Sequence[int]) -> None:
    """A width is a number of digits. A column of width 0 takes the space that is left."""
    header.setStretchLastSection(False)
    header.setHighlightSections(False)
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    header.setTextElideMode(Qt.TextElideMode.ElideRight)
    for column, width in enumerate(widths[: header.count()]):
        if width:
            header.resizeSection(column, width * header.fontMetrics().horizontalAdvance("0"))
        else:
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)


def _draw_emptiness(view: "TableView | TreeView") -> None:
    if view.empty_text and not view.source.rows:
        with QPainter(view.viewport()) as painter:
            painter.setPen(theme().muted)
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
            painter.drawText(view.viewport().rect().adjusted(8, 0, -8, 0), flags, view.empty_text)


def _announce(view: "TableView | TreeView", signal: SignalInstance) -> None:
    if view.current is not None:
        signal.emit(view.current)


def _is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class TableView(QTableView):
    picked = Signal(object)  # The row's item, on a click or an arrow key.
    chosen = Signal(object)  # On a double click or Enter.
    empty_text = ""

    def __init__(
        self, workspace: Workspace, name: str, source: TableModel, widths: Sequence[int]
    ) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.source = source
        _equip(self, workspace, name)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(row_height(self))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.size_columns(widths)
        self.clicked.connect(lambda: _announce(self, self.picked))

    @property
    def current(self) -> Any:
        return self.source.item(self.currentIndex())

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.verticalHeader().setDefaultSectionSize(row_height(self))

    def size_columns(self, widths: Sequence[int]) -> None:
        _size_columns(self.horizontalHeader(), widths)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        _press(self, event, super().keyPressEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _draw_emptiness(self)


class TreeView(QTreeView):
    picked = Signal(object)
    chosen = Signal(object)
    empty_text = ""

    def __init__(
        self,
        workspace: Workspace,
        name: str,
        titles: Sequence[str],
        widths: Sequence[int],
        source: TreeModel | None = None,
    ) -> None:
        super().__init__(uniformRowHeights=True, indentation=14, expandsOnDoubleClick=False)
        self.source = source or TreeModel(titles)
        self.source.setParent(self)
        _equip(self, workspace, name)
        _size_columns(self.header(), widths)
        self.clicked.connect(self._pick)

    @property
    def current(self) -> Any:
        return self.source.item(self.currentIndex())

    def size_columns(self, widths: Sequence[int]) -> None:
        _size_columns(self.header(), widths)

    def open_groups(self, rows: Sequence[int]) -> None:
        for row in rows:
            self.expand(self.source.index(row, 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        _press(self, event, super().keyPressEvent)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        _draw_emptiness(self)

    def _pick(self, index: QModelIndex) -> None:
        if self.source.item(index) is None:
            group = index.siblingAtColumn(0)
            self.setExpanded(group, not self.isExpanded(group))
        _announce(self, self.picked)


def _press(
    view: TableView | TreeView, event: QKeyEvent, usual: Callable[[QKeyEvent], None]
) -> None:
    """Only the user's own moves count as picking a row, not a refill or a change of focus."""
    if _is_enter(event):
        _announce(view, view.chosen)
        return
    before = view.selectionModel().selection()
    usual(event)
    if view.selectionModel().selection() != before:
        _announce(view, view.picked)
