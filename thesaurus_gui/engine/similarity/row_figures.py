"""What a measure needs to know of each headword's whole row. It is all that a measure stores."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..base.arrays import cut_runs
from ..base.kernels import kernel
from ..base.progress import Progress
from ..base.threads import thread_map
from ..store.stored import Stored, expect
from .column_sort import STAGE
from .postings import Sparse
from .weigher import CELLS_READ, Weigher


@dataclass(frozen=True, eq=False)
class RowFigures(Stored):
    totals: np.ndarray  # The sum of a row's counts.
    scales: np.ndarray  # The factor by which its weights are scaled.
    sums: np.ndarray  # The sum of its weights, and below that of their squares.
    squares: np.ndarray


def load_figures(headwords: int, folder: Path) -> RowFigures:
    figures = RowFigures.load(folder)
    for array in (figures.totals, figures.scales, figures.sums, figures.squares):
        expect(array, np.float64, (headwords,))
    return figures


class FigureWriter:
    """Computes the `RowFigures`. `add` takes rows that are at hand, and `write` reads the rest."""

    def __init__(self, weigher: Weigher) -> None:
        headwords = weigher.statistics.lexicon.headwords
        self._weigher = weigher
        self._figures, self._is_done = np.zeros((4, headwords)), np.zeros(headwords, bool)

    def add(self, first: int, counts: Sparse) -> None:
        """Takes the rows from `first` on. Threads may add different rows at once."""
        for cells in self._weigher.pieces(first, counts):
            weights, scales = self._weigher.weights_and_scales(cells)
            sums, squares = _rounded_sums(weights, scales, cells.sizes)
            self._figures[:, cells.words] = cells.word_totals, scales, sums, squares
            self._is_done[cells.words] = True

    def write(self, folder: Path, progress: Progress) -> None:
        statistics = self._weigher.statistics

        def add(rows: tuple[int, int]) -> None:
            self.add(rows[0], statistics.rows(*rows))

        batches = cut_runs(statistics.table.row_starts, CELLS_READ)
        left = [rows for rows in batches if not self._is_done[slice(*rows)].all()]
        for done, _ in enumerate(thread_map(add, left)):
            progress(STAGE, done / len(left))
        RowFigures(*self._figures).save(folder)


@kernel
def _rounded_sums(weights: np.ndarray, scales: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Each row's sum and sum of squares, of the weights as lists hold them: in single precision.

    Otherwise two words with equal rows would not be at a distance of exactly 0.
    """
    sums, first = np.zeros((2, len(sizes))), 0
    for row in range(len(sizes)):
        total = squares = 0.0
        for weight in weights[first : first + sizes[row]]:
            rounded = np.float64(np.float32(weight * scales[row]))
            total, squares = total + rounded, squares + rounded * rounded
        sums[0, row], sums[1, row] = total, squares
        first += sizes[row]
    return sums
