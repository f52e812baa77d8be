"""A list of other words as an item model: each group's title, and then its words."""

from collections.abc import Iterator, Sequence
from typing import Any

from PySide6.QtCore import QModelIndex, Qt

from ...base.tables import Index, Row, TableModel
from ...base.wording import tooltip
from .word_list import OtherWord, WordGroup, WordList


def _cells(row: OtherWord | WordGroup) -> Row:
    return (row.title if isinstance(row, WordGroup) else row.labelled,)


def _tip(row: OtherWord | WordGroup) -> str:
    return tooltip(row.title if isinstance(row, WordGroup) else row.definition)


class WordRows(TableModel):
    def __init__(self) -> None:
        super().__init__(("Word",), _cells, _tip)

    @property
    def words(self) -> list[OtherWord]:
        return [row for row in self.rows if isinstance(row, OtherWord)]

    def show(self, found: WordList, shows_all: bool) -> None:
        """Unless `shows_all`, only the strong words are listed, and the opposites beside them."""
        rows: list[OtherWord | WordGroup] = []
        for group in found.groups:
            if shows_all or any(word.strong for word in group.words):
                rows += [group] * bool(group.title)
                rows += [w for w in group.words if shows_all or w.strong or w.is_opposite]
        self.set_rows(rows)

    def index_of(self, word: OtherWord | None) -> QModelIndex:
        return self.index(self.rows.index(word), 0) if word in self.rows else QModelIndex()

    def is_heading(self, index: Index) -> bool:
        return index.isValid() and isinstance(self.rows[index.row()], WordGroup)

    def flags(self, index: Index) -> Any:
        """Arrow keys skip a row that is not enabled."""
        return Qt.ItemFlag.NoItemFlags if self.is_heading(index) else super().flags(index)

    def values(self, indexes: Sequence[Index] = ()) -> Iterator[Row]:
        if indexes:
            return iter([[self.rows[index.row()].text] for index in indexes])
        table: list[Row] = [["Sense", "Word", "Labels", "Why"]]
        title = ""
        for row in self.rows:
            if isinstance(row, WordGroup):
                title = row.title
            else:
                table.append([row.definition or title, row.text, row.marks, row.why])
        return iter(table)
