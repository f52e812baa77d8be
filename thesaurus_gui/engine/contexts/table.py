"""The table of counts: a row per headword, a column per context."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..store.block_arrays import BlockArray
from ..store.stored import Stored, expect, expect_starts
from .counter import ContextCounter
from .keys import context_key, relation_of

SMOOTHING = 0.75  # The power to which smoothed PMI raises a context's total.


@dataclass(frozen=True, eq=False)
class Table(Stored):
    """A sparse matrix, stored by rows. The formulas call a word u and a context a."""

    row_starts: np.ndarray
    columns: BlockArray  # For each cell, its column. Those of a row rise.
    counts: BlockArray  # For each cell, how often the word has the context: f(u,a).
    keys: np.ndarray  # For each column, the key of its context. They rise.
    column_totals: np.ndarray  # How often each context occurs: f(a).
    column_words: np.ndarray  # How many words have the context.
    column_entropies: np.ndarray  # How evenly each is spread over words: H(a), in bits.

    rising = ("row_starts", "columns", "keys")

    @cached_property
    def total(self) -> float:
        return float(self.column_totals.sum())

    @cached_property
    def smoothed_total(self) -> float:
        return float((self.column_totals**SMOOTHING).sum())

    @cached_property
    def words(self) -> int:
        """How many headwords have any context."""
        return int(np.count_nonzero(np.diff(self.row_starts)))

    @cached_property
    def listed_shares(self) -> np.ndarray:
        """Per row, the fraction of its total that is in unpruned cells."""
        return np.ones(len(self.row_starts) - 1)

    def without_remainders(self, columns: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """The weights of some cells, with 0 for the remainder cells of a pruned table."""
        return weights

    @cached_property
    def column_relations(self) -> np.ndarray:
        return relation_of(self.keys).astype(np.int16)

    def columns_of(self, keys: np.ndarray) -> np.ndarray:
        """The column of each key, or -1 for a context that no headword has."""
        if not len(self.keys):
            return np.full(len(keys), -1)
        places = self.keys.searchsorted(keys).clip(max=len(self.keys) - 1)
        return np.where(self.keys[places] == keys, places, -1)

    def row(self, word: int) -> tuple[np.ndarray, np.ndarray]:
        """A headword's columns and counts."""
        cells = slice(*self.row_starts[word : word + 2].tolist())
        return self.columns[cells], self.counts[cells]

    def check(self, words: int, counter: ContextCounter) -> None:
        keys = expect(
            self.unread("keys"), np.int64, None, (0, context_key(len(counter.relations), 0))
        )
        expect(self.columns, np.uint32, None, (0, len(keys)))
        expect(self.counts, (np.int64, np.float64), self.columns.shape, (0, np.inf))
        expect_starts(self.unread("row_starts"), words, len(self.columns))
        for statistic in ("column_totals", "column_words", "column_entropies"):
            expect(self.unread(statistic), np.float64, keys.shape)
