"""The words that a word goes with, from the thesaurus's default table."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from weakref import WeakKeyDictionary

import numpy as np

from ...contexts.keys import unit_of
from ...contexts.table import Table
from ...model.model import Model
from ...similarity.weightings import Statistics

FEWEST_USES = 2
ABOVE_CHANCE = 2  # A collocate stands with the word this many times as often as by chance.
FAR_ABOVE_CHANCE = 40  # Beyond this, a collocate is no better, and often a term of one field.
VERBS, ADJECTIVES = ("object-of",), ("has-adjective",)  # of a noun


class Relations:
    """A table's relations. A kind is a relation's name without its preposition."""

    def __init__(self, statistics: Statistics) -> None:
        table, self.names = statistics.table, statistics.relations
        self.totals = np.bincount(table.column_relations, table.column_totals, len(self.names))
        self.kinds: dict[str, list[int]] = {}
        for number in np.flatnonzero(statistics.counter.has_word_contexts).tolist():
            kind, _, rest = self.names[number].partition(":")
            kind = self.names[number] if rest.isdecimal() else kind  # "left:1"
            self.kinds.setdefault(kind, []).append(number)

    def of_kinds(self, kinds: Collection[str]) -> np.ndarray:
        """For each relation, whether it is of one of the kinds."""
        is_chosen = np.zeros(len(self.names), bool)
        is_chosen[[number for kind in kinds for number in self.kinds.get(kind, ())]] = True
        return is_chosen


_RELATIONS = WeakKeyDictionary[Table, Relations]()


def relations_of(model: Model) -> Relations:
    statistics = model.statistics("combined")
    if statistics.table not in _RELATIONS:
        _RELATIONS[statistics.table] = Relations(statistics)
    return _RELATIONS[statistics.table]


@dataclass(frozen=True)
class Collocates:
    """The words that stand in some relations to one word. Each array has an item for each."""

    units: np.ndarray
    counts: np.ndarray
    expected: np.ndarray  # The count that chance would give.

    @property
    def strengths(self) -> np.ndarray:
        return np.log((self.counts / self.expected).clip(max=FAR_ABOVE_CHANCE))

    @property
    def scores(self) -> np.ndarray:
        """High for a word that is both common with this one and peculiar to it."""
        return np.sqrt(self.counts) * self.strengths

    def typical(
        self, above_chance: float = ABOVE_CHANCE, fewest: int = FEWEST_USES
    ) -> dict[int, float]:
        """The units that are surely more than chance, with their scores, best first."""
        is_sure = self.counts >= np.maximum(above_chance * self.expected, fewest)
        units, scores = self.units[is_sure], self.scores[is_sure]
        order = np.argsort(-scores, kind="stable")
        return dict(zip(units[order].tolist(), scores[order].tolist(), strict=True))


def _row(model: Model, unit: int) -> tuple[np.ndarray, np.ndarray]:
    """A word below the minimum count has none in the table, and is counted in the text."""
    statistics = model.statistics("combined")
    if unit < model.lexicon.headwords:
        return statistics.table.row(unit)
    keys, counts = statistics.counter.count_together(model.corpus, model.corpus.positions_of(unit))
    columns = statistics.table.columns_of(keys)
    return columns[columns >= 0], counts[columns >= 0]


class Company:
    """One word's row. Its arrays have an item for each cell."""

    def __init__(self, model: Model, unit: int) -> None:
        self.table = table = model.statistics("combined").table
        self.relations, self.uses = relations_of(model), int(model.lexicon.counts[unit])
        self.columns, self.counts = _row(model, unit)
        self.cell_relations = table.column_relations[self.columns]
        self.units = unit_of(table.keys[self.columns])
        self.is_listed = table.without_remainders(self.columns, np.ones(len(self.columns))) > 0
        # By relation, with what was pruned.
        self.totals = np.bincount(self.cell_relations, self.counts, len(self.relations.names))

    def cells(self, kinds: Collection[str]) -> np.ndarray:
        return np.flatnonzero(self.relations.of_kinds(kinds)[self.cell_relations] & self.is_listed)

    def expected(self, columns: np.ndarray) -> np.ndarray:
        relations = self.table.column_relations[columns]
        shares = self.table.column_totals[columns] / self.relations.totals[relations]
        return shares * self.totals[relations]

    def collocates(self, kinds: Collection[str]) -> Collocates:
        cells = self.cells(kinds)
        units, places = np.unique(self.units[cells], return_inverse=True)
        figures = self.counts[cells], self.expected(self.columns[cells])
        return Collocates(units, *(np.bincount(places, each, len(units)) for each in figures))

    @cached_property
    def _pruned(self) -> np.ndarray:
        """By relation, the count that is in no listed cell."""
        return np.bincount(self.cell_relations, self.counts * ~self.is_listed, len(self.totals))

    def counts_at_most(self, columns: np.ndarray) -> np.ndarray:
        """The word's count in each column, or the highest that pruning could have taken from it.

        A count is worth more the rarer its context is. So if one was kept for a context that is at
        least as common, a pruned count was lower than that.
        """
        sizes = self.table.column_totals[self.columns[self.is_listed]]
        order = np.argsort(sizes)
        lowest = np.minimum.accumulate(np.append(self.counts[self.is_listed][order], np.inf)[::-1])
        bounds = lowest[::-1][sizes[order].searchsorted(self.table.column_totals[columns])] - 1
        counts = np.minimum(bounds, self._pruned[self.table.column_relations[columns]])
        _, wanted, own = np.intersect1d(columns, self.columns, return_indices=True)
        counts[wanted] = self.counts[own]
        return counts
