"""The table of counts: a row per headword, a column per context."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Protocol

import numpy as np

from ..base.kernels import thread_map
from ..base.progress import Progress
from ..store.arrays import ArrayWriter, Stored, cut_runs, expect, expect_starts, release, starts_of
from ..store.view import Stream
from .counter import ContextCounter
from .keys import context_key, relation_of
from .scanners import Tally
from .tally import ColumnNumbering

SMOOTHING = 0.75  # The power to which smoothed PMI raises a context's total.


@dataclass(frozen=True, eq=False)
class Table(Stored):
    """A sparse matrix, stored by rows. The formulas call a word u and a context a."""

    row_starts: np.ndarray
    columns: np.ndarray  # For each cell, its column.
    counts: np.ndarray  # For each cell, how often the word has the context: f(u,a).
    keys: np.ndarray  # For each column, the key of its context.
    column_totals: np.ndarray  # How often each context occurs: f(a).
    column_words: np.ndarray  # How many words have the context.
    column_entropies: np.ndarray  # How evenly each is spread over words: H(a), in bits.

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
        """Per row, the part of its total that pruning left it."""
        return np.ones(len(self.row_starts) - 1)

    def without_lumps(self, columns: np.ndarray, weights: np.ndarray) -> np.ndarray:
        """The weights of some cells, with 0 for those that only stand for pruned ones."""
        return weights

    @cached_property
    def column_relations(self) -> np.ndarray:
        return relation_of(self.keys).astype(np.int16)

    @cached_property
    def _by_key(self) -> np.ndarray:
        return np.argsort(self.keys)

    def columns_of(self, keys: np.ndarray) -> np.ndarray:
        """The column of each key, or -1 for a context that no headword has."""
        if not len(self.keys):
            return np.full(len(keys), -1)
        places = np.searchsorted(self.keys, keys, sorter=self._by_key).clip(max=len(self.keys) - 1)
        return np.where(self.keys[self._by_key[places]] == keys, self._by_key[places], -1)

    def row(self, word: int) -> tuple[np.ndarray, np.ndarray]:
        """A headword's columns and counts."""
        cells = slice(*self.row_starts[word : word + 2])
        return self.columns[cells], self.counts[cells]

    def check(self, words: int, counter: ContextCounter) -> None:
        expect(self.keys, np.int64, None, (0, context_key(len(counter.relations), 0)))
        expect(self.columns, np.uint32, None, (0, len(self.keys)))
        expect(self.counts, np.float32, self.columns.shape)
        expect_starts(self.row_starts, words, len(self.columns))
        for statistic in (self.column_totals, self.column_words, self.column_entropies):
            expect(statistic, np.float64, self.keys.shape)
        release(self.columns)


class Occurrences(Protocol):
    """Where each unit occurs: in the whole corpus, in a part of it, or in a table of counts."""

    def positions_of_range(self, first: int, end: int) -> np.ndarray:
        """The positions of the units from `first` up to `end`, one unit after another."""

    def position_counts(self, end: int) -> np.ndarray:
        """How many positions each of the units before `end` has."""


def write_table(
    counter: ContextCounter,
    stream: Stream,
    occurrences: Occurrences,
    progress: Progress,
    folder: Path,
) -> None:
    """Counts the contexts of a few headwords at a time, and writes the table into `folder`."""
    words = len(counter.in_focus)
    starts = starts_of(occurrences.position_counts(words))

    def count(rows: tuple[int, int]) -> Tally:
        first, end = rows
        sizes, found = np.diff(starts[first : end + 1]), occurrences.positions_of_range(first, end)
        if not (wanted := counter.in_focus[first:end]).all():
            sizes, found = sizes * wanted, found[np.repeat(wanted, sizes)]
        return counter.count(stream, found, starts_of(sizes))

    batches = list(cut_runs(starts, counter.batch_size))
    columns, row_sizes = ColumnNumbering(), []
    with (
        ArrayWriter(folder / "columns.npy", np.uint32) as column_file,
        ArrayWriter(folder / "counts.npy", np.float32) as count_file,
    ):
        for done, tally in enumerate(thread_map(count, batches)):
            progress("Counting contexts", done / len(batches))
            column_file.append(columns.add(tally.keys, tally.amounts))
            count_file.append(tally.amounts)
            row_sizes.append(np.diff(tally.starts))
    known = columns.known
    Table.write(
        folder,
        row_starts=starts_of(np.concatenate(row_sizes)),
        keys=known["key"],
        column_totals=known["total"],
        column_words=known["words"].astype(float),
        column_entropies=(np.log2(known["total"]) - known["f_log_f"] / known["total"]).clip(min=0),
    )
