"""A concordance as a table, whose lines are put together only as they scroll into view."""

import unicodedata
from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import Any

from PySide6.QtCore import QObject, Qt

from .... import Concordance, Line, ThesaurusError
from ...base.evidence import document_cell
from ...base.tables import Index, Row, TableModel
from ...base.wording import tooltip
from ...shell.state.sense_cells import sense_cell
from ...shell.state.sorting import Sorting

ORDERS = ("left", "node", "right", "document")  # Each column's, when its title is clicked.
SENSE = len(ORDERS)  # The last column is shown only for a word with senses.
MOST_COPIED = 20_000
_SENSE_TIP = "✓ is your tag, and ? a guess with its confidence. Click for the most doubtful."
_KEPT = 500
_JUDGED = 5  # So many lines decide which way the text reads.
_TITLES = ("Left", "Node", "Right", "Document", "Sense")
_LEFTWARD_TITLES = ("Before", "Node", "After", "Document", "Sense")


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


def _cells(sorting: Sorting, line: Line) -> Row:
    return (
        line.left,
        line.node,
        line.right,
        document_cell(line.document),
        sense_cell(sorting, line.id),
    )


def _tip(line: Line) -> str:
    return tooltip(f"{line.left} {line.node} {line.right}", line.document)


class LineTable(TableModel):
    def __init__(self, sorting: Sorting, parent: QObject | None = None) -> None:
        super().__init__(_TITLES, partial(_cells, sorting), _tip, parent)
        self.reads_leftwards = False

    def show(self, lines: Concordance, column: int) -> None:
        """`column` is the one that they are in the order of."""
        self.beginResetModel()
        self.rows, self.sort_mark = _Recent(lines), (column, " ▴")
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
            side = (before, flag.AlignHCenter, after, flag.AlignLeft, flag.AlignLeft)[section]
            return side | flag.AlignAbsolute | flag.AlignVCenter
        if role == Qt.ItemDataRole.ToolTipRole:
            return _SENSE_TIP if section == SENSE else "Click to sort by this column"
        return super().headerData(section, orientation, role)
