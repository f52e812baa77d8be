"""From counts to weights: a weighting, and then a scale for each word."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

import numpy as np

from ..base.arrays import cut_runs, starts_of
from ..base.threads import thread_map
from .postings import Sparse, positive_cells
from .recommended import trust
from .weightings import Cells, Statistics

CELLS_READ = 2**19  # How many cells of the table a thread reads at a time.
_CELLS_WEIGHED = 2**15  # Few enough for a formula's arrays to stay in the processor's cache.


def _to_length(wanted: Any, lengths: np.ndarray) -> np.ndarray:
    return wanted / np.where(lengths > 0, lengths, 1)


# The factor by which each row is rescaled after weighting.
SCALINGS: dict[str, Callable[[Cells, np.ndarray], np.ndarray]] = {
    "none": lambda c, x: np.ones(len(c.sizes)),
    "unit": lambda c, x: _to_length(1, np.sqrt(c.row_sums(x * x))),
    "trust": lambda c, x: _to_length(trust(c), np.sqrt(c.row_sums(x * x))),
    "sum": lambda c, x: _to_length(1, c.row_sums(x)),
}


class Weigher(NamedTuple):
    """How one side of a measure weighs a table."""

    statistics: Statistics
    weighting: Callable[[Cells], np.ndarray]
    scaling: str

    def unscaled(self, cells: Cells) -> np.ndarray:
        return cells.table.without_remainders(cells.columns, self.weighting(cells))

    def weights_and_scales(self, cells: Cells) -> tuple[np.ndarray, np.ndarray]:
        """The unscaled weights of whole rows, and the factor by which to scale each row."""
        weights = self.unscaled(cells)
        return weights, SCALINGS[self.scaling](cells, weights)

    def scaled(self, cells: Cells) -> np.ndarray:
        weights, scales = self.weights_and_scales(cells)
        return weights * cells.spread(scales)

    def pieces(self, first: int, rows: Sparse) -> Iterator[Cells]:
        """The rows of counts of the headwords from `first` on, a few at a time."""
        starts, columns, counts = rows
        for low, high in cut_runs(starts, _CELLS_WEIGHED):
            span, sizes = slice(starts[low], starts[high]), np.diff(starts[low : high + 1])
            words = slice(first + low, first + high)
            yield Cells(self.statistics, columns[span], counts[span], sizes, words=words)

    def rows(self, first: int, end: int) -> Sparse:
        """The columns and weights of some headwords, without the cells that weigh nothing."""
        starts = starts_of(np.diff(self.statistics.table.row_starts[first : end + 1]))
        columns, weights = np.empty(starts[-1], np.uint32), np.empty(starts[-1], np.float32)

        def fill(batch: tuple[int, int]) -> None:
            counts = self.statistics.rows(first + batch[0], first + batch[1])
            span = slice(starts[batch[0]], starts[batch[1]])
            columns[span] = counts.indexes
            self._fill(weights[span], first + batch[0], counts)

        deque(thread_map(fill, cut_runs(starts, CELLS_READ)), 0)
        return positive_cells(Sparse(starts, columns, weights))

    def few_rows(self, first: int, end: int) -> Sparse:
        """The same, in this thread alone."""
        counts = self.statistics.rows(first, end)
        self._fill(weights := np.empty(len(counts.values), np.float32), first, counts)
        return positive_cells(counts._replace(values=weights))

    def _fill(self, weights: np.ndarray, first: int, counts: Sparse) -> None:
        np.concatenate([*map(self.scaled, self.pieces(first, counts))], out=weights)
