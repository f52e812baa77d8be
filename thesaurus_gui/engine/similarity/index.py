"""The inverted index, which lists for each context the words that have it, with their weights.

Weights are not stored. A list is weighed from its counts when a query first needs it, which takes
only two numbers for each word, and it is then kept in memory.
"""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np

from ..base.arrays import cut_runs, starts_of
from ..base.kernels import kernel_or
from ..base.threads import thread_map
from ..store.keeper import Keeper
from .kept_lists import Batch, KeptLists
from .measures import Norms
from .postings import Sparse, positive_cells
from .row_figures import load_figures
from .transposed import Transposed, parts_of
from .weigher import Weigher
from .weightings import Cells

BATCH_CELLS = 2**16  # How many cells are read at a time.


class Index:
    """One table's posting lists under one weighting. `folder` has the `RowFigures`."""

    def __init__(
        self, weigher: Weigher, transposed: Transposed, keeper: Keeper, folder: Path
    ) -> None:
        statistics, rows = weigher.statistics, transposed.rows
        self._weigher, self._transposed = weigher, transposed
        self._figures = figures = load_figures(statistics.lexicon.headwords, folder)
        self._parts, self._width = parts_of(statistics), statistics.width
        new_lists = partial(
            KeptLists, len(transposed.starts) - 1, len(rows), rows.dtype, keeper.share
        )
        self._kept_lists = partial(keeper.get, object(), new_lists)
        # A word without contexts has norms of 1, so that nothing is divided by 0.
        is_empty = ~(figures.sums > 0)
        self.norms = Norms(*(np.where(is_empty, 1, x) for x in (figures.sums, figures.squares)))

    def prepare(self) -> None:
        """All its files are made when it is opened."""

    def postings(self, columns: np.ndarray, first: int, end: int) -> Iterator[Batch]:
        """The lists of some columns, for the parts of speech that lie from `first` to `end`."""
        kept = self._kept_lists()
        for part, (start, _) in enumerate(self._parts):
            if first <= start < end:
                yield from kept.postings_of(columns + np.int64(part * self._width), self._weighed)

    def _weighed(self, lists: np.ndarray) -> Iterator[tuple[slice, Sparse]]:
        columns = lists % self._width
        transposed, figures, statistics = self._transposed, self._figures, self._weigher.statistics
        starts, ends = transposed.starts.take(np.array([lists, lists + 1]))
        # A list has each word at most once, even if a damaged file claims more.
        sizes = (ends - starts).clip(0, len(figures.totals))

        def weighed(batch: tuple[int, int]) -> tuple[slice, Sparse]:
            some = slice(*batch)
            runs = starts[some], starts[some] + sizes[some]
            rows, counts = transposed.rows.runs(*runs), transposed.counts.runs(*runs)
            own_columns, totals = _per_cell(columns[some], sizes[some], rows, figures.totals)
            alone = np.ones(len(rows), bool)  # A row for each cell.
            weights = self._weigher.unscaled(Cells(statistics, own_columns, counts, alone, totals))
            scaled = _scaled(weights, rows, figures.scales)
            return some, positive_cells(Sparse(starts_of(sizes[some]), rows, scaled))

        return thread_map(weighed, [*cut_runs(starts_of(sizes), BATCH_CELLS)])


@kernel_or(lambda columns, sizes, rows, totals: (columns.repeat(sizes), totals.take(rows)))
def _per_cell(
    columns: np.ndarray, sizes: np.ndarray, rows: np.ndarray, row_totals: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """For each cell of some lists, its column and its row's total."""
    own_columns, totals, first = np.empty(len(rows), np.intp), np.empty(len(rows)), 0
    for run in range(len(sizes)):
        own_columns[first : first + sizes[run]] = columns[run]
        first += sizes[run]
    for cell in range(len(rows)):
        totals[cell] = row_totals[rows[cell]]
    return own_columns, totals


@kernel_or(lambda weights, rows, scales: (weights * scales.take(rows)).astype(np.float32))
def _scaled(weights: np.ndarray, rows: np.ndarray, scales: np.ndarray) -> np.ndarray:
    scaled = np.empty(len(rows), np.float32)
    for cell in range(len(rows)):
        scaled[cell] = weights[cell] * scales[rows[cell]]
    return scaled
