"""A table's counts by column: for each context, the words that have it. All measures share them.

A column has a list for each part of speech, so that a query reads only those of its own. The lists
are numbered by part of speech, and then by column.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from operator import call
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock
from typing import IO

import numpy as np

from ..base.arrays import cut_runs, starts_of
from ..base.kernels import CORES, kernel, side_by_side, thread_map
from ..base.progress import Progress
from ..store.block_arrays import BlockArray
from ..store.stored import Stored, expect
from .postings import Sparse
from .weightings import Statistics

STAGE = "Weighting contexts"
CELL_MEMORY = 64  # How many bytes a cell may take while it is being sorted.
LARGEST_BATCH = 2**20  # cells
BUCKET_CELLS = 2**19  # Few enough to be sorted within the processor's cache.
_BUCKET_COLUMNS = 2**16  # So a column's place in its bucket fits in two bytes.
_POOL_BYTES = 2**27

Reader = Callable[[int, Sparse], None]  # Takes a first headword, and the rows from there on.


@dataclass(frozen=True, eq=False)
class Transposed(Stored):
    rising = ("starts", "rows")

    starts: BlockArray  # For each list, where its cells start.
    rows: BlockArray  # For each cell, its headword.
    counts: BlockArray


def parts_of(statistics: Statistics) -> list[tuple[int, int]]:
    """The range of headwords of each part of speech that has any."""
    return [*pairwise(sorted({*statistics.lexicon.pos_starts.tolist()}))]


def load_transposed(statistics: Statistics, folder: Path) -> Transposed:
    transposed, table = Transposed.load(folder), statistics.table
    lists, cells = len(parts_of(statistics)) * statistics.width, len(table.columns)
    expect(transposed.starts, np.int64, (lists + 1,), (0, cells + 1))
    expect(transposed.rows, (np.uint16, np.uint32), (cells,), (0, statistics.lexicon.headwords))
    expect(transposed.counts, (np.uint32, np.float64), (cells,))
    # Lists are kept once they are weighed, so their blocks need less room than those of others.
    for array in (transposed.starts, transposed.rows, transposed.counts):
        array.pool_bytes = _POOL_BYTES
    return transposed


def write_transposed(
    statistics: Statistics, memory: int, reader: Reader, folder: Path, progress: Progress
) -> None:
    """Works within about `memory` bytes, which has no effect on what is written.

    `reader` is shown every row on the way, so that it needs no pass of its own over the table.
    """
    table, parts = statistics.table, parts_of(statistics)
    are_narrow = table.counts.dtype.kind in "iu" and np.max(table.column_totals, initial=0) < 2**32
    row_type = np.uint16 if statistics.lexicon.headwords <= 2**16 else np.uint32
    count_type = np.uint32 if are_narrow else np.float64
    cell_type = np.dtype([("column", np.uint16), ("row", row_type), ("count", count_type)])
    sorter, done = _Sorter(statistics, cell_type, memory), 0
    with (
        Transposed.writer(folder, "starts", np.int64) as start_file,
        Transposed.writer(folder, "rows", row_type) as row_file,
        Transposed.writer(folder, "counts", count_type) as count_file,
    ):
        start_file.append(np.zeros(1, np.int64))

        def advance(cells: int) -> None:
            nonlocal done
            done += cells
            progress(STAGE, done / max(2 * len(table.columns), 1))  # A cell is handled twice.

        advance(0)
        for first, end in parts:
            with TemporaryFile(dir=folder) as file:
                pieces = []
                for offsets in sorter.deal(first, end, reader, file):
                    pieces.append(offsets)
                    advance(int(offsets[-1] - offsets[0]))
                for ends, rows, counts in sorter.collect(np.array(pieces), file):
                    start_file.append(ends + row_file.length)
                    side_by_side(
                        call, partial(row_file.append, rows), partial(count_file.append, counts)
                    )
                    advance(len(rows))


class _Sorter:
    """Sorts cells by column through a file, in two passes however many they are.

    The first splits batches of rows into buckets of adjacent columns. The second sorts each bucket.
    """

    def __init__(self, statistics: Statistics, cell_type: np.dtype, memory: int) -> None:
        self._statistics, self._cell_type = statistics, cell_type
        self._batch = min(max(memory // (CELL_MEMORY * (CORES + 1)), 1), LARGEST_BATCH)
        # Every column counts as at least `fewest` cells, which bounds the columns in a bucket.
        fewest = -(-BUCKET_CELLS // _BUCKET_COLUMNS)
        sizes = np.fmin(statistics.table.column_words, BUCKET_CELLS).clip(fewest).astype(np.int32)
        self._edges = np.array([0, *(end for _, end in cut_runs(starts_of(sizes), BUCKET_CELLS))])
        widths = np.diff(self._edges)
        self._buckets = np.repeat(np.arange(len(widths), dtype=np.uint32), widths)

    def deal(self, first: int, end: int, reader: Reader, file: IO[bytes]) -> Iterator[np.ndarray]:
        """Writes the rows to the file. For each batch, yields where its buckets start there."""
        statistics, written = self._statistics, 0

        def dealt(batch: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
            rows = statistics.rows(first + batch[0], first + batch[1])
            reader(first + batch[0], rows)
            cells = np.empty(len(rows.values), self._cell_type)
            return cells, _deal(first + batch[0], *rows, self._buckets, self._edges, cells)

        batches = cut_runs(statistics.table.row_starts[first : end + 1], self._batch)
        for cells, offsets in thread_map(dealt, batches):
            file.write(cells.view(np.uint8).data)
            yield offsets + written
            written += len(cells)

    def collect(self, pieces: np.ndarray, file: IO[bytes]) -> Iterator[tuple[np.ndarray, ...]]:
        """For each bucket, yields where its lists end, and their rows and counts."""
        lock, size = Lock(), self._cell_type.itemsize

        def collected(bucket: int) -> tuple[np.ndarray, ...]:
            offsets = pieces[:, bucket] * size
            places = starts_of(pieces[:, bucket + 1] * size - offsets)
            data = np.empty(places[-1], np.uint8)
            for offset, (start, end) in zip(offsets.tolist(), pairwise(places), strict=True):
                with lock:
                    file.seek(offset)
                    if file.readinto(data[start:end].data) != end - start:  # type: ignore[attr-defined]
                        raise OSError("a temporary file was cut short")
            cells = data.view(self._cell_type)
            ends = np.zeros(self._edges[bucket + 1] - self._edges[bucket] + 1, np.int64)
            rows, counts = (np.empty(len(cells), cells.dtype[name]) for name in ("row", "count"))
            _sort(cells, ends, rows, counts)
            return ends[:-1], rows, counts

        return thread_map(collected, range(len(self._edges) - 1))


@kernel
def _deal(
    first: int,
    row_starts: np.ndarray,
    columns: np.ndarray,
    counts: np.ndarray,
    buckets: np.ndarray,
    edges: np.ndarray,
    cells: np.ndarray,
) -> np.ndarray:
    """Fills `cells` bucket by bucket, and returns where each bucket starts."""
    starts = np.zeros(len(edges) + 1, np.int64)
    for column in columns:
        starts[buckets[column] + np.uint64(2)] += 1
    for bucket in range(len(edges)):
        starts[bucket + 1] += starts[bucket]
    cursors = starts[1:]
    for row in range(len(row_starts) - 1):
        for at in range(np.uint64(row_starts[row]), np.uint64(row_starts[row + 1])):
            own = buckets[columns[at]]
            cell = cells[np.uint64(cursors[own])]
            cell.column, cell.row, cell.count = columns[at] - edges[own], first + row, counts[at]
            cursors[own] += 1
    return starts[:-1]


@kernel
def _sort(cells: np.ndarray, cursors: np.ndarray, rows: np.ndarray, counts: np.ndarray) -> None:
    """Fills `rows` and `counts` by column. Each cursor, 0 at first, is left at its column's end."""
    for cell in cells:
        cursors[cell.column + np.uint64(1)] += 1
    for column in range(len(cursors) - 1):
        cursors[column + 1] += cursors[column]
    for cell in cells:
        at = np.uint64(cursors[cell.column])
        rows[at], counts[at] = cell.row, cell.count
        cursors[cell.column] += 1
