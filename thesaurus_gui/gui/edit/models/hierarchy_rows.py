"""The rows of the hierarchy, made as they come into sight. A word may have several places."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QModelIndex, Qt

from .... import PARTS_OF_SPEECH, Concept, ConceptGraph, ConceptLink
from ...base.tables import ROOT, Cell, Index, Row, TreeModel
from ...base.wording import tooltip

_Role = Qt.ItemDataRole
_COLUMNS = ("Word", "Part of speech", "Sense", "Broader word", "Its sense")


@dataclass(eq=False)
class Spot:
    """One place of a concept in the tree. The heading of those with no link has no concept."""

    concept: Concept | None
    above: "Spot | None"
    row: int
    number: int
    depth: int
    below: "list[Spot] | None" = None

    @property
    def broader(self) -> Concept | None:
        return self.above.concept if self.above else None

    @property
    def link(self) -> ConceptLink | None:
        return ConceptLink(self.concept, self.broader) if self.concept and self.broader else None

    @property
    def path(self) -> list[Concept]:
        """From the top down."""
        concepts, spot = [], self
        while spot.above and spot.concept:
            concepts.append(spot.concept)
            spot = spot.above
        return [*filter(None, [spot.concept]), *reversed(concepts)]


class HierarchyModel(TreeModel):
    def __init__(self) -> None:
        super().__init__(_COLUMNS[:1])
        self.set_graph(ConceptGraph([]), None)

    def set_graph(self, graph: ConceptGraph, visitor: Concept | None) -> None:
        """`visitor` is a word that has no entry yet. It is listed with those that have no link."""
        self.beginResetModel()
        self.graph, self.visitor, self._spots = graph, visitor, list[Spot]()
        self.unlinked = [*filter(None, [visitor]), *graph.unlinked]
        self._places: dict[tuple[Spot | None, Concept | None], Spot] = {}
        self.tops = self._made([*graph.tops, *[None] * bool(self.unlinked)], None)
        keys = {each.key: each.word for each in (*graph.broader, *self.unlinked)}
        self._homographs = Counter(keys.values())
        self.endResetModel()

    def _made(self, concepts: Sequence[Concept | None], above: Spot | None) -> list[Spot]:
        first, depth = len(self._spots), above.depth + 1 if above else 0
        self._spots += (Spot(c, above, row, first + row, depth) for row, c in enumerate(concepts))
        self._places |= {(above, each.concept): each for each in self._spots[first:]}
        return self._spots[first:]

    def _narrower(self, spot: Spot) -> Sequence[Concept]:
        if not spot.concept:
            return self.unlinked
        return () if self._closes_circle(spot) else self.graph.narrower.get(spot.concept, ())

    def _is_in_circle(self, spot: Spot) -> bool:
        return bool(spot.link and self.graph.is_in_circle(spot.link))

    def _closes_circle(self, spot: Spot) -> bool:
        return self._is_in_circle(spot) and spot.concept in spot.path[:-1]

    def below(self, spot: Spot | None) -> list[Spot]:
        if spot is None:
            return self.tops
        if spot.below is None:
            spot.below = self._made(self._narrower(spot), spot)
        return spot.below

    def spot_for(self, path: Sequence[Concept]) -> Spot | None:
        """The place at the end of the path, or else the likeliest that its last concept now has."""
        graph, concept = self.graph, path[-1]
        if concept not in graph.broader and not self._at([None, concept]):
            # Its sense has been renamed or removed.
            concept = graph.concepts.of(graph.concepts.entry_of(concept))
        ways: list[Sequence[Concept | None]] = [path, [None, concept]]
        if len(path) > 1 and (concept, path[-2]) in graph.links:
            ways.append([*graph.way_down_to(path[-2]), concept])
        found = filter(None, map(self._at, ways))
        return next(found, None) or self._at(graph.way_down_to(concept))

    def _at(self, path: Sequence[Concept | None]) -> Spot | None:
        spot = None
        for concept in path:
            self.below(spot)
            if not (spot := self._places.get((spot, concept))):
                break
        return spot

    def index_of(self, spot: Spot | None) -> QModelIndex:
        return self.createIndex(spot.row, 0, spot.number) if spot else ROOT

    def item(self, index: Index) -> Any:
        return self._spots[index.internalId()] if index.isValid() else None

    def is_heading(self, index: Index) -> bool:
        return not self.item(index).above

    def cell(self, index: Index) -> Cell:
        spot = self.item(index)
        if not (concept := spot.concept):
            return Cell("", "Not linked", is_muted=True, note=f"{len(self.unlinked):,}")
        pos = PARTS_OF_SPEECH[concept.pos] if self._homographs[concept.word] > 1 else ""
        sense = f"{concept.qualifier} {'?' * bool(self._guessed(spot))}".strip()
        circle = "circle" * self._is_in_circle(spot)
        note = ", ".join(filter(None, (circle, sense, pos)))
        return Cell(concept.label, concept.display, note=note)

    def _guessed(self, spot: Spot) -> tuple[Concept, ...]:
        return self.graph.links[spot.link].guessed if spot.link else ()

    def _remarks(self, spot: Spot) -> Iterator[str]:
        if not (concept := spot.concept):
            yield "Headwords with no broader or narrower word. Drop a word here to unlink it."
            return
        yield self.graph.concepts.entry_of(concept).details(concept.sense).definition
        if others := [e.label for e in self.graph.broader.get(concept, ()) if e != spot.broader]:
            yield f"Also under: {', '.join(others)}."
        for each in self._guessed(spot):
            yield f"The sense “{each.sense}” of “{each.display}” is a guess. Press S to choose."
        if self._is_in_circle(spot):
            yield "This link is part of a circle. Press Delete to break it here."

    def values(self, indexes: Sequence[Index] = ()) -> Iterator[Row]:
        """A row for each link, and then for each top word and each that is not linked."""
        graph = self.graph
        pairs = [(each, up) for each, above in graph.broader.items() for up in above]
        bare = [(each, None) for each in (*graph.tops, *graph.unlinked)]
        rows = (
            (c.display, c.pos, c.sense, up.display if up else "", up.sense if up else "")
            for c, up in (*pairs, *bare)
        )
        return iter([_COLUMNS, *rows])

    def index(self, row: int, column: int, parent: Index = ROOT) -> QModelIndex:
        spots = self.below(self.item(parent))
        return self.index_of(spots[row]) if 0 <= row < len(spots) and not column else ROOT

    def parent(self, index: Index = ROOT) -> QModelIndex:  # type: ignore[override]
        return self.index_of(self.item(index).above) if index.isValid() else ROOT

    def rowCount(self, parent: Index = ROOT) -> int:
        return len(self._narrower(self.item(parent)) if parent.isValid() else self.tops)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags, spot = super().flags(index), self.item(index)
        return flags | Qt.ItemFlag.ItemIsDragEnabled if spot and spot.concept else flags

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not (spot := self.item(index)):
            return None
        if role in (_Role.DisplayRole, _Role.AccessibleTextRole):
            cell = self.cell(index)
            return ", ".join(filter(None, (cell.text, cell.note)))
        if role == _Role.AccessibleDescriptionRole:
            return " ".join(self._remarks(spot)).strip()
        if role == _Role.ToolTipRole:
            return tooltip(spot.concept.label if spot.concept else "", *self._remarks(spot))
        return None
