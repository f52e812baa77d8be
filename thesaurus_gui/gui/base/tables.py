"""The two item models: a table over any sequence, and a tree of groups."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)

from ... import Example, ThesaurusError
from .wording import tooltip

Index = QModelIndex | QPersistentModelIndex
Row = Sequence[object]

ROOT = QModelIndex()
_TEXT_ROLES = (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.AccessibleTextRole)
_TOOLTIP, _ALIGNMENT = Qt.ItemDataRole.ToolTipRole, Qt.ItemDataRole.TextAlignmentRole


class Cell(NamedTuple):
    """A value as it is exported, and how it is shown."""

    value: object
    text: str
    is_number: bool = False
    bar: float = 0  # From 0 to 1. A negative bar grows to the left.
    tone: int = 0  # Which of the theme's series colours the bar has.
    is_muted: bool = False
    example: Example | None = None  # Drawn in place of the text, with its words marked.
    is_centred: bool = False  # Whether the example is drawn with its keyword in the middle.
    note: str = ""  # Drawn after the text, muted.
    opens_lines: bool = False  # Whether it is a count, whose lines a click opens.
    figure: str = ""  # Drawn at the right, muted. The text makes way for it.
    is_guess: bool = False  # If so, it is in italics, and its bar is a thin line.

    @property
    def is_at_right(self) -> bool:
        return self.is_number and self.bar <= 0 and not self.tone


def as_cell(value: object) -> Cell:
    if isinstance(value, Cell):
        return value
    if isinstance(value, float):
        return Cell(value, f"{value:.3f}" if not 0 < abs(value) < 0.001 else f"{value:.1e}", True)
    if isinstance(value, int):
        return Cell(value, f"{value:,}", True)
    return Cell("", "") if value is None else Cell(value, " ".join(str(value).split()))


def count_cell(count: int) -> Cell:
    return as_cell(count)._replace(opens_lines=True)


def muted(text: str) -> Cell:
    return Cell(text, text, is_muted=True)


def quoted(example: Example, is_centred: bool = False) -> Cell:
    line = example.on_one_line()
    return Cell(line.text, line.text, example=line, is_centred=is_centred)


def percentage(share: float) -> Cell:
    return Cell(share, f"{share:.1%}" if share >= 0.0005 else "<0.1%", True)


class TableModel(QAbstractTableModel):
    """A cell is made only when it is shown, so there may be very many rows."""

    unreadable = Signal(object)  # The error from a row that is read from disk as it is shown.

    def __init__(
        self,
        titles: Sequence[str],
        cells: Callable[[Any], Row],
        tip: Callable[[Any], str] | None = None,
        parent: QObject | None = None,
    ) -> None:
        super().__init__(parent)
        self.titles, self._cells, self._tip = titles, cells, tip
        self.rows: Sequence[Any] = ()
        self.sort_mark = 0, ""  # A column, and what is shown after its title.

    def set_rows(self, rows: Sequence[Any], titles: Sequence[str] = ()) -> None:
        self.beginResetModel()
        self.rows, self.titles = rows, titles or self.titles
        self.endResetModel()

    def item(self, index: Index) -> Any:
        return self._item_at(index.row()) if index.isValid() else None

    def items(self, first: int, most: int) -> list[Any]:
        """Those that can be read, of so many rows from the first on."""
        found = map(self._item_at, range(len(self.rows))[first : first + most])
        return [each for each in found if each is not None]

    def _item_at(self, row: int) -> Any:
        try:
            return self.rows[row]
        except ThesaurusError as error:
            self.unreadable.emit(error)
            return None

    def cell(self, index: Index) -> Cell:
        item = self._item_at(index.row())
        return as_cell(None if item is None else self._cells(item)[index.column()])

    def is_heading(self, index: Index) -> bool:
        return False

    def values(self, indexes: Sequence[Index] = ()) -> Iterator[Row]:
        """The chosen rows, or else the titles and all rows. It may be read on any thread."""
        rows = map(self.rows.__getitem__, [i.row() for i in indexes]) if indexes else self.rows
        titles, cells = [] if indexes else [self.titles], self._cells
        body = ([as_cell(cell).value for cell in cells(row)] for row in rows)
        return (row for part in (titles, body) for row in part)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.titles)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in _TEXT_ROLES and index.isValid():
            return self.cell(index).text
        if role == _TOOLTIP and (item := self.item(index)) is not None:
            return self._tip(item) if self._tip else tooltip(self.cell(index).text)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role == _ALIGNMENT and (first := self.items(0, 1)):
            return _alignment(self._cells(first[0]), section)
        title = _title(self.titles, section, orientation, role)
        return title + self.sort_mark[1] if title and section == self.sort_mark[0] else title


def _alignment(cells: Row, section: int) -> Qt.AlignmentFlag:
    """A title stands on the same side as its cells."""
    is_at_right = section < len(cells) and as_cell(cells[section]).is_at_right
    side = Qt.AlignmentFlag.AlignRight if is_at_right else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter


def _title(titles: Sequence[str], section: int, orientation: Qt.Orientation, role: int) -> Any:
    is_title = role in _TEXT_ROLES and orientation == Qt.Orientation.Horizontal
    return titles[section] if is_title and 0 <= section < len(titles) else None


@dataclass(eq=False)
class Node:
    cells: Row
    item: Any = None  # What the row stands for.
    children: Sequence["Node"] = ()
    tip: str = ""
    row: int = field(default=0, init=False)


class TreeModel(QAbstractItemModel):
    """Groups, and the rows in each."""

    def __init__(self, titles: Sequence[str], parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.titles = titles
        self.rows: list[Node] = []

    def set_rows(self, groups: Sequence[Node], titles: Sequence[str] = ()) -> None:
        self.beginResetModel()
        self.rows, self.titles = [], titles or self.titles
        self._adopt(groups)
        self.endResetModel()

    def append(self, groups: Sequence[Node]) -> None:
        if groups:
            self.beginInsertRows(ROOT, len(self.rows), len(self.rows) + len(groups) - 1)
            self._adopt(groups)
            self.endInsertRows()

    def _adopt(self, groups: Sequence[Node]) -> None:
        for group in groups:
            group.row = len(self.rows)
            self.rows.append(group)
            for row, child in enumerate(group.children):
                child.row = row

    # An index's id is 0 for a group, and else one more than the row of its group.
    def node(self, index: Index) -> Node:
        group = index.internalId()
        return (self.rows[group - 1].children if group else self.rows)[index.row()]

    def item(self, index: Index) -> Any:
        return self.node(index).item if index.isValid() else None

    def find(self, is_wanted: Callable[[Any], bool]) -> QModelIndex:
        for group in self.rows:
            for number, node in ((0, group), *((group.row + 1, c) for c in group.children)):
                if node.item is not None and is_wanted(node.item):
                    return self.createIndex(node.row, 0, number)
        return ROOT

    def cell(self, index: Index) -> Cell:
        cells, column = self.node(index).cells, index.column()
        return as_cell(cells[column] if column < len(cells) else None)

    def is_heading(self, index: Index) -> bool:
        return not index.internalId()

    def values(self, indexes: Sequence[Index] = ()) -> Iterator[Row]:
        """The chosen rows, or else a flat table in which each row names its group."""

        def plain(node: Node) -> list[object]:
            return [as_cell(cell).value for cell in node.cells]

        if indexes:
            return iter([plain(self.node(index)) for index in indexes])
        rows = (
            [plain(group)[0], *plain(child), *[""] * (len(self.titles) - len(child.cells))]
            for group in self.rows
            for child in group.children
            if child.item is not None and not as_cell(child.cells[0]).is_muted  # Not "and 9 more…".
        )
        return iter([["Group", *self.titles], *rows])

    def index(self, row: int, column: int, parent: Index = ROOT) -> QModelIndex:
        if 0 <= row < self.rowCount(parent) and 0 <= column < len(self.titles):
            return self.createIndex(row, column, parent.row() + 1)
        return ROOT

    def parent(self, index: Index = ROOT) -> QModelIndex:  # type: ignore[override]
        group = index.internalId()
        return self.createIndex(group - 1, 0, 0) if group else ROOT

    def rowCount(self, parent: Index = ROOT) -> int:
        if not parent.isValid():
            return len(self.rows)
        is_leaf = parent.internalId() or parent.column()
        return 0 if is_leaf else len(self.rows[parent.row()].children)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(self.titles)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role in _TEXT_ROLES and index.isValid():
            return self.cell(index).text
        if role == _TOOLTIP and index.isValid():
            return tooltip(self.node(index).tip or self.cell(index).text)
        return None

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if role == _ALIGNMENT and self.rows and self.rows[0].children:
            return _alignment(self.rows[0].children[0].cells, section)
        return _title(self.titles, section, orientation, role)


def noted(text: str, note: str) -> Cell:
    return as_cell(text)._replace(note=note)
