"""A concordance as a table, whose lines are put together only as they scroll into view."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Any

from PySide6.QtCore import QObject, Qt

from .... import Concordance, Line, ThesaurusError
from ...base.evidence import document_cell
from ...base.tables import Index, Row, TableModel
from ...base.wording import tooltip

ORDERS = ("left", "node", "right", "document")  # Each column's, when its title is clicked.
MOST_COPIED = 20_000
_KEPT = 500
_JUDGED = 5  # So many lines decide which way the text reads.
_TITLES = ("Left", "Node", "Right", "Document")
_LEFTWARD_TITLES = ("Before", "Node", "After", "Document")


class _Recent(Sequence[Line]):
    """Every cell of a row asks for the same line."""

    def __init__(self, lines: Concordance) -> None:
        self._size, self._line = len(lines), lru_cache(_KEPT)(lines.__getitem__)

    def __len__(self) -> int:
        return self._size

    def __getitem__(self, row: Any) -> Any:
        return self._line(row)


def _reads_leftwards(lines: list[Line]) -> bool:
    kinds = [unicodedata.bidirectional(c) for line in lines for c in line.left + line.right]
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")


def _cells(line: Line) -> Row:
    return line.left, line.node, line.right, document_cell(line.document)


def _tip(line: Line) -> str:
    return tooltip(f"{line.left} {line.node} {line.right}", line.document)


class LineTable(TableModel):
    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(_TITLES, _cells, _tip, parent)
        self.reads_leftwards = False

    def show(self, lines: Concordance, order: str) -> None:
        self.beginResetModel()
        self.rows, self.sort_mark = _Recent(lines), (ORDERS.index(order), " ▴")
        self.reads_leftwards = _reads_leftwards(self.items(0, _JUDGED))
        self.titles = _LEFTWARD_TITLES if self.reads_leftwards else _TITLES
        self.endResetModel()

    def values(self, indexes: Sequence[Index] = ()) -> Iterator[Row]:
        rows, size = super().values(indexes), len(indexes) or len(self.rows)

        def checked() -> Iterator[Row]:
            if size > MOST_COPIED:
                raise ThesaurusError(f"At most {MOST_COPIED:,} lines are copied. Export them.")
            yield from rows

        return checked()

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Qt.ItemDataRole.DisplayRole
    ) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        if role == Qt.ItemDataRole.TextAlignmentRole:
            flag = Qt.AlignmentFlag
            before, after = (flag.AlignRight, flag.AlignLeft)[:: -1 if self.reads_leftwards else 1]
            side = (before, flag.AlignHCenter, after, flag.AlignLeft)[section]
            return side | flag.AlignAbsolute | flag.AlignVCenter
        if role == Qt.ItemDataRole.ToolTipRole:
            return "Click to sort by this column"
        return super().headerData(section, orientation, role)
