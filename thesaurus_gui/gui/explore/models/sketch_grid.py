"""A sketch as a grid: each relation is a card, and the cards stand side by side in bands."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import zip_longest
from typing import Any

from PySide6.QtCore import QModelIndex, QObject, Qt

from .... import SketchContext, SketchRelation
from ...base.evidence import LARGEST_LOGDICE, Evidence, in_context
from ...base.tables import ROOT, Cell, Index, Row, TableModel, as_cell
from ...base.wording import counted, tooltip
from .evidence_rows import OPENS_LINES, More

CONTEXTS_AT_FIRST = 6


class LineKind(Enum):
    RELATION = auto()
    PHRASE = auto()
    CONTEXT = auto()
    MORE = auto()


@dataclass(frozen=True)
class CardLine:
    """One line of a card."""

    kind: LineKind
    text: str
    item: Evidence | More | None = None
    count: float | None = None
    strength: float = 0  # From 0 to 1.
    tip: str = ""

    @property
    def figure(self) -> str:
        return as_cell(self.count).text


def _card(relation: SketchRelation, uses: Evidence, length: int) -> list[CardLine]:
    def context(row: SketchContext) -> CardLine:
        spread = f" in {counted(row.documents, 'document')}" if row.documents else ""
        figures = f"{counted(row.count, 'use')}{spread}; strength (logDice) {row.score:.1f}"
        tip = tooltip(f"“{row.phrase}”" if row.phrase else row.display, figures, OPENS_LINES)
        evidence = in_context(uses, relation.relation, row)
        return CardLine(
            LineKind.CONTEXT, row.display, evidence, row.count, row.score / LARGEST_LOGDICE, tip
        )

    name, title = relation.relation, uses.worded(relation.relation)
    tip = tooltip(f"{title} ({name})", OPENS_LINES)
    lines = [
        CardLine(LineKind.RELATION, title, replace(uses, relation=name), relation.count, tip=tip)
    ]
    if phrase := relation.phrase:
        lines.append(
            CardLine(LineKind.PHRASE, f"“{phrase}”", tip=tooltip("The commonest phrase:", phrase))
        )
    lines += map(context, relation.contexts[:length])
    if len(relation.contexts) > length:
        lines.append(CardLine(LineKind.MORE, "more…", More(name)))
    return lines


def _cells(lines: Sequence[CardLine | None]) -> Row:
    return [line and Cell(line.text, f"{line.text} {line.figure}".strip()) for line in lines]


class SketchGrid(TableModel):
    """A row has a slot, or None, for each card of its band."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__([""], _cells, parent=parent)
        self._relations: Sequence[SketchRelation] = ()
        self._uses = Evidence(())
        self._lengths: Mapping[str, int] = {}
        self._cards: list[list[CardLine]] = []

    def show(
        self, relations: Sequence[SketchRelation], uses: Evidence, lengths: Mapping[str, int]
    ) -> None:
        """`lengths` says how many contexts to list, for the relations that were opened further."""
        self._relations, self._uses, self._lengths = relations, uses, dict(lengths)
        self._cards = [
            _card(r, uses, lengths.get(r.relation, CONTEXTS_AT_FIRST)) for r in relations
        ]
        self.arrange(len(self.titles))

    def arrange(self, columns: int) -> None:
        rows: list[tuple[CardLine | None, ...]] = []
        for first in range(0, len(self._cards), columns):
            band = self._cards[first : first + columns]
            rows += [*zip_longest(*band, *[[]] * (columns - len(band))), (None,) * columns]
        self.set_rows(rows[:-1], [""] * columns)

    def line(self, index: Index) -> CardLine | None:
        return self.rows[index.row()][index.column()] if index.isValid() else None

    def item(self, index: Index) -> Any:
        return line.item if (line := self.line(index)) else None

    def find(self, item: object) -> QModelIndex:
        for row, lines in enumerate(self.rows):
            for column, line in enumerate(lines):
                if line and item is not None and line.item == item:
                    return self.index(row, column)
        return ROOT

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.ToolTipRole:
            return line.tip if (line := self.line(index)) else None
        return super().data(index, role)

    def values(self, indexes: Sequence[Index] = ()) -> Iterator[Row]:
        """The chosen slots, or else a flat table of the contexts that are shown."""
        if indexes:
            return iter([[s.text, s.count or ""] for s in map(self.line, indexes) if s])
        rows = (
            [self._uses.worded(each.relation), c.display, c.count, c.documents, c.score, c.phrase]
            for each in self._relations
            for c in each.contexts[: self._lengths.get(each.relation, CONTEXTS_AT_FIRST)]
        )
        return iter([["Relation", "Context", "Uses", "Documents", "logDice", "Phrase"], *rows])
