"""The inverted index, which lists for each context the words that have it, with their weights.

It is cut into blocks of rows, so that each block can be made within the memory budget.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..base.kernels import CORES, thread_map
from ..base.progress import Progress
from ..contexts.table import Table
from ..store.arrays import cut_runs
from ..store.stored import Stored, expect
from .measures import Norms
from .postings import BLOCK_ROWS, transpose
from .weightings import Cells, Statistics

CELL_MEMORY = 20  # How many bytes a cell takes while its block is being made.
SMALLEST_BLOCK, LARGEST_BLOCK = 2**22, 2**31  # cells
_CELLS_AT_ONCE = 2**16


@dataclass(frozen=True, eq=False)
class Block(Stored):
    """The part of the index for some consecutive headwords of one part of speech."""

    first: int
    starts: np.ndarray  # For each column, where its cells start.
    rows: np.ndarray  # For each cell, its headword, counted from `first`.
    values: np.ndarray
    sums: np.ndarray  # For each row, the sum of its weights, and below that of their squares.
    squares: np.ndarray

    @property
    def end(self) -> int:
        return self.first + len(self.sums)


class Index(NamedTuple):
    blocks: list[Block]
    # Those of every headword. A word without contexts has 1, so that nothing is divided by 0.
    norms: Norms


def load_index(folder: Path, table: Table) -> Index:
    blocks = [Block.load(path) for path in sorted(folder.iterdir())]
    for block in blocks:
        expect(block.rows, np.uint16)
        expect(block.values, np.float32, block.rows.shape)
        expect(block.starts, np.uint32, (len(table.keys) + 1,), (0, len(block.rows) + 1))
        expect(block.sums, np.float64)
        expect(block.squares, np.float64, block.sums.shape)
    firsts, ends = [block.first for block in blocks], [block.end for block in blocks]
    are_adjacent = [*firsts, len(table.row_starts) - 1] == [0, *ends]
    if not are_adjacent or max(np.subtract(ends, firsts)) > BLOCK_ROWS:
        raise ValueError("the index does not fit the table")
    sums, squares = np.concatenate([(block.sums, block.squares) for block in blocks], axis=1)
    return Index(blocks, Norms(np.where(sums > 0, sums, 1), np.where(sums > 0, squares, 1)))


def _row_ranges(table: Table, pos_starts: np.ndarray, memory: int) -> Iterator[tuple[int, int]]:
    """The rows of each block. A block must fit in memory, and all cores should have work."""
    even = max(len(table.columns) * 6 // (10 * CORES), SMALLEST_BLOCK)
    cells = min(even, memory // (CELL_MEMORY * CORES), LARGEST_BLOCK)
    for pos_first, pos_end in pairwise(pos_starts.tolist()):
        for first, end in cut_runs(table.row_starts[pos_first : pos_end + 1], cells):
            for start in range(pos_first + first, pos_first + end, BLOCK_ROWS):
                yield start, min(start + BLOCK_ROWS, pos_first + end)


def weighted_rows(
    statistics: Statistics, weigh: Callable[[Cells], np.ndarray], first: int, end: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The weight of each cell of the rows, and each row's sum and sum of squares."""
    table = statistics.table
    starts = table.row_starts[first : end + 1]
    weights = np.empty(starts[-1] - starts[0], np.float32)
    sums, squares = np.zeros((2, end - first))
    for low, high in cut_runs(starts, _CELLS_AT_ONCE):
        span = slice(starts[low], starts[high])
        cells = Cells(
            statistics, table.columns[span], table.counts[span], np.diff(starts[low : high + 1])
        )
        stored = weights[span.start - starts[0] : span.stop - starts[0]]
        stored[:] = weigh(cells)
        # The sums are of the weights as they are stored, in single precision. Otherwise two words
        # with equal rows would not be at a distance of exactly 0.
        exact = stored.astype(float)
        sums[low:high], squares[low:high] = cells.row_sums(exact), cells.row_sums(exact * exact)
    return weights, sums, squares


def write_index(
    statistics: Statistics,
    weigh: Callable[[Cells], np.ndarray],
    memory: int,
    progress: Progress,
    folder: Path,
) -> None:
    table = statistics.table

    def write_block(rows: tuple[int, int]) -> None:
        first, end = rows
        weights, sums, squares = weighted_rows(statistics, weigh, first, end)
        starts = table.row_starts[first : end + 1]
        columns = table.columns[starts[0] : starts[-1]]
        by_column = transpose(starts - starts[0], columns, weights, len(table.keys))
        Block(first, *by_column, sums, squares).save(folder / f"{first:010}")

    ranges = list(_row_ranges(table, statistics.lexicon.pos_starts, memory))
    progress("Weighting contexts", 0)
    for done, _ in enumerate(thread_map(write_block, ranges), 1):
        progress("Weighting contexts", done / len(ranges))
