"""The table, list and tree that the panes use. All copy and export."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QModelIndex, QPoint, Qt, Signal, SignalInstance
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractItemView,
    QHeaderView,
    QListView,
    QMenu,
    QTableView,
    QTreeView,
    QWidget,
)

from ... import EXPORT_FORMATS, TABLE_FORMATS, spreadsheet_safe, write_table
from ..base.tables import TableModel, TreeModel
from ..base.tasks import Host
from .controls import action, digits
from .delegates import CellDelegate, row_height
from .files import ask_to_save
from .theme import theme


def ask_to_save_table(parent: QWidget, name: str, write: Callable[[Path], object]) -> None:
    kinds = {EXPORT_FORMATS[n].description: EXPORT_FORMATS[n].suffix for n in TABLE_FORMATS}
    ask_to_save(parent, "Export the table", name, kinds, write)


def _size_columns(header: QHeaderView, widths: Sequence[int]) -> None:
    """A width is a number of digits. A column of width 0 takes the space that is left."""
    header.setStretchLastSection(False)
    header.setHighlightSections(False)
    header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
    header.setTextElideMode(Qt.TextElideMode.ElideRight)
    for column, width in enumerate(widths[: header.count()]):
        if width:
            header.resizeSection(column, digits(header, width))
        else:
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)


# Only one base of a class can be Qt's, so `_Rows` is an item view for the type checker alone.
if TYPE_CHECKING:
    _ItemView = QAbstractItemView
else:
    _ItemView = object


class _Rows(_ItemView):
    """What the table, the list and the tree share."""

    picked = Signal(object)  # The row's item, on a click or an arrow key.
    chosen = Signal(object)  # On a double click or Enter.
    count_clicked = Signal()  # After `picked`, if the cell is a count that leads to its lines.
    empty_text = ""
    source: TableModel | TreeModel

    def _equip(self, host: Host, name: str) -> None:
        self._host = host
        self.setModel(self.source)
        self.source.modelReset.connect(self.scrollToTop)
        self.setAccessibleName(name)
        self.setItemDelegate(CellDelegate(self))
        self.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabKeyNavigation(False)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.customContextMenuRequested.connect(self._pop_up)
        self.clicked.connect(self._click)
        self.doubleClicked.connect(lambda: self._announce(self.chosen))
        self.ask_to_export: Callable[[], object] = partial(
            ask_to_save_table, self, name, self._export
        )
        self._table_actions = [
            action(self, "Copy", self._copy_selection, QKeySequence.StandardKey.Copy),
            action(self, "Copy the table", partial(self._copy, ()), "Ctrl+Shift+C"),
            action(self, "Export the table…", lambda: self.ask_to_export()),
        ]

    @property
    def current(self) -> Any:
        return self.source.item(self.currentIndex())

    @property
    def own_actions(self) -> list[QAction]:
        """All but those that every table has."""
        return [each for each in self.actions() if each not in self._table_actions]

    def _pop_up(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        menu.addActions(self.own_actions)
        menu.addSeparator()
        menu.addActions(self._table_actions)
        menu.popup(self.viewport().mapToGlobal(at))
        menu.setFocus()

    def _copy_selection(self) -> None:
        self._copy(self.selectionModel().selectedRows() or self.selectionModel().selectedIndexes())

    def _copy(self, indexes: Sequence[QModelIndex]) -> None:
        def as_text() -> str:
            cells = (
                [spreadsheet_safe(c) if isinstance(c, str) else str(c) for c in row] for row in rows
            )
            return "\n".join("\t".join(re.sub(r"\s+", " ", c) for c in row) for row in cells)

        rows, host = self.source.values(indexes), self._host
        host.runner.in_order(as_text, QGuiApplication.clipboard().setText, host.complain)

    def _export(self, path: Path) -> None:
        def write() -> str:
            write_table(path, list(map(str, next(rows))), rows)
            return f"Saved {path}."

        rows, host = self.source.values(), self._host
        host.runner.in_order(write, host.notify, host.complain)

    def _announce(self, signal: SignalInstance) -> None:
        if self.current is not None:
            signal.emit(self.current)

    def _click(self, index: QModelIndex) -> None:
        is_count = self.source.cell(index).opens_lines
        self._announce(self.picked)
        if is_count:
            self.count_clicked.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Only the user's own moves count as picking a row, not a refill or a change of focus."""
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._announce(self.chosen)
            return
        before = self.selectionModel().selection()
        super().keyPressEvent(event)
        if self.selectionModel().selection() != before:
            self._announce(self.picked)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.empty_text and not self.source.rows:
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme().muted)
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                area = self.viewport().rect().adjusted(8, 0, -8, 0)
                painter.drawText(area, flags, self.empty_text)


class TableView(_Rows, QTableView):
    source: TableModel

    def __init__(self, host: Host, name: str, source: TableModel, widths: Sequence[int]) -> None:
        QTableView.__init__(self, showGrid=False, wordWrap=False)
        self.source = source
        self._equip(host, name)
        self.verticalHeader().hide()
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(row_height(self))
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.size_columns(widths)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.verticalHeader().setDefaultSectionSize(row_height(self))

    def size_columns(self, widths: Sequence[int]) -> None:
        _size_columns(self.horizontalHeader(), widths)


class ListView(_Rows, QListView):
    source: TableModel

    def __init__(self, host: Host, name: str, source: TableModel) -> None:
        QListView.__init__(self)
        self.source = source
        source.setParent(self)
        self._equip(host, name)


class TreeView(_Rows, QTreeView):
    source: TreeModel

    def __init__(
        self,
        host: Host,
        name: str,
        titles: Sequence[str],
        widths: Sequence[int],
        source: TreeModel | None = None,
    ) -> None:
        QTreeView.__init__(self, uniformRowHeights=True, indentation=14, expandsOnDoubleClick=False)
        self.source = source or TreeModel(titles)
        self.source.setParent(self)
        self._equip(host, name)
        self.size_columns(widths)

    def size_columns(self, widths: Sequence[int]) -> None:
        _size_columns(self.header(), widths)

    def open_groups(self, rows: Sequence[int]) -> None:
        for row in rows:
            self.expand(self.source.index(row, 0))

    def _click(self, index: QModelIndex) -> None:
        if self.source.item(index) is None:
            group = index.siblingAtColumn(0)
            self.setExpanded(group, not self.isExpanded(group))
        super()._click(index)
