"""Tables from counts that were made elsewhere and pruned, as those of General English are.

The counts pruned from a row are summed into one remainder cell per relation, whose context is the
unit `LEFT_OUT`. Such a cell has weight 0, but keeps the row's total. So every other cell has the
weight that it had in the unpruned table.
"""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ..base.arrays import starts_of
from ..store.block_arrays import BlockArray
from ..store.stored import expect
from .counter import ContextCounter
from .keys import context_key, unit_of
from .scanners import Linked
from .table import Table

LEFT_OUT = "(left out)/-"
STEPS = 1_000  # Entropies and smoothed totals are multiplied by this, and packed as integers.
# The context types whose relations are all among those of "combined", with their sizes.
SERVED_TYPES = {
    "grammar": (0,),
    "classic": (0,),
    "bigram": (0,),
    "positional": (1, 2),
    "window": (2,),
}


@dataclass(frozen=True, eq=False)
class PrunedTable(Table):
    is_listed: np.ndarray  # Per column: False for a remainder.
    unpruned: np.ndarray  # The whole table's total, smoothed total and number of words.

    @cached_property
    def total(self) -> float:
        return float(self.unpruned[0])

    @cached_property
    def smoothed_total(self) -> float:
        return float(self.unpruned[1])

    @cached_property
    def words(self) -> int:
        return int(self.unpruned[2])

    @cached_property
    def listed_shares(self) -> np.ndarray:
        counts = self.counts.whole()
        listed = counts * self.is_listed.take(self.columns.whole())
        sums = [
            np.diff(np.append(0, np.cumsum(each, dtype=float))[self.row_starts])
            for each in (listed, counts)
        ]
        return sums[0] / sums[1].clip(min=1)

    def without_remainders(self, columns: np.ndarray, weights: np.ndarray) -> np.ndarray:
        return weights * self.is_listed.take(columns)

    def check(self, words: int, counter: ContextCounter) -> None:
        super().check(words, counter)
        expect(self.unread("is_listed"), np.bool_, self.unread("keys").shape)
        expect(self.unpruned, np.float64, (3,), (0, np.inf))


@dataclass(frozen=True, eq=False)
class PrunedCounts:
    """The pruned table of "combined", from which each context type's table is selected."""

    table: Table
    relations: list[str]  # Those of the table's keys.
    grammar: list[str]  # The grammatical ones, in the order of the corpus.
    relation_totals: np.ndarray  # Per relation, the total and smoothed total before pruning.
    words: int  # How many rows there were.
    left_out: int  # The unit of the remainder cells.

    def write(self, counter: ContextCounter, folder: Path) -> None:
        """Writes the `PrunedTable` of a counter that has only `SERVED_TYPES`."""
        columns, keys, totals = self._sources(counter)
        table = self.table
        if not (counter.in_focus.all() and np.array_equal(keys, table.keys)):
            table = self._merged(columns, keys, counter.in_focus)
        table.save(folder)
        is_listed = unit_of(table.keys) != self.left_out
        PrunedTable.write(folder, is_listed=is_listed, unpruned=np.append(totals, self.words))

    def _sources(self, counter: ContextCounter) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The columns that the counter uses, the key that it gives each, and its two totals."""
        own, words = self.table.column_relations, unit_of(self.table.keys)
        columns, keys, totals = [], [], np.zeros(2)
        for scanner in counter.scanners:
            names = self.grammar if isinstance(scanner, Linked) else scanner.names
            numbers = dict(zip(names, scanner.relations.ravel().tolist(), strict=True))
            relations = np.array([numbers.get(name, -1) for name in self.relations])
            used = np.flatnonzero(relations[own] >= 0)
            kept = np.where(scanner.kept[words[used]], words[used], self.left_out)
            columns.append(used)
            keys.append(context_key(relations[own[used]], kept))
            totals += self.relation_totals[relations >= 0].sum(axis=0)
        order = np.argsort(np.concatenate(columns), kind="stable")
        return np.concatenate(columns)[order], np.concatenate(keys)[order], totals

    def _merged(self, columns: np.ndarray, keys: np.ndarray, in_focus: np.ndarray) -> Table:
        """Columns that get one key are added up, as "classic" does with prepositions.

        Of such a column only the total is exact. Its words and its entropy are estimated.
        """
        from scipy.sparse import csr_array

        old = self.table
        keys, targets = np.unique(keys, return_inverse=True)
        ones, width = np.ones(len(columns), np.int64), len(old.keys)
        merge: Any = csr_array((ones, (columns, targets)), (width, len(keys)))
        rows = old.counts.whole(), old.columns.whole(), old.row_starts
        cells = (csr_array(rows, (len(in_focus), width)) @ merge).sorted_indices()
        sizes = np.diff(cells.indptr)
        wanted, totals = np.repeat(in_focus, sizes), old.column_totals @ merge
        return Table(
            row_starts=starts_of(sizes * in_focus),
            columns=BlockArray.of(cells.indices[wanted].astype(np.uint32)),
            counts=BlockArray.of(cells.data[wanted]),
            keys=keys,
            column_totals=totals,
            column_words=(old.column_words @ merge).clip(max=self.words),
            column_entropies=(old.column_entropies * old.column_totals) @ merge / totals,
        )


def _running_sums(steps: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """The cumulative sums within each run. Overflow is harmless, as it cancels out."""
    sums = np.cumsum(steps, dtype=np.uint32)
    firsts = starts_of(sizes)[:-1][sizes > 0]
    sums -= np.repeat(sums[firsts] - steps[firsts], sizes[sizes > 0])
    return sums


def unpacked_table(
    contexts: dict[str, np.ndarray], cells: dict[str, np.ndarray], counts: dict[str, np.ndarray]
) -> Table:
    """The reverse of `packed_parts` in scripts/general_english."""
    relations = np.repeat(np.arange(len(contexts["sizes"])), contexts["sizes"])
    return Table(
        row_starts=starts_of(cells["sizes"]),
        columns=BlockArray.of(_running_sums(cells["steps"], cells["sizes"])),
        counts=BlockArray.of(counts["counts"].astype(np.int64)),
        keys=context_key(relations, _running_sums(contexts["steps"], contexts["sizes"])),
        column_totals=contexts["totals"].astype(float),
        column_words=contexts["words"].astype(float),
        column_entropies=contexts["entropies"] / STEPS,
    )
