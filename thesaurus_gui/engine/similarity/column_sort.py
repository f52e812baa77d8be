"""Sorts a table's cells by column, within a budget of memory."""

from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryFile
from threading import Lock
from typing import IO, Any

import numpy as np

from ..base.arrays import cut_runs, starts_of
from ..base.kernels import kernel_or
from ..base.progress import Progress
from ..base.threads import CORES, thread_map
from .postings import Sparse
from .weightings import Statistics

STAGE = "Weighting contexts"
CELL_MEMORY = 64  # How many bytes a cell may take while it is being sorted.
LARGEST_BATCH = 2**20  # cells
BUCKET_CELLS = 2**19  # Few enough to be sorted within the processor's cache.
_BUCKET_COLUMNS = 2**16  # So a column's place in its bucket fits in two bytes.

Rows = Callable[[int, int], Sparse]  # Gives the cells of a range of headwords.


def row_type_of(statistics: Statistics) -> type:
    return np.uint16 if statistics.lexicon.headwords <= 2**16 else np.uint32


class ColumnSorter:
    """Sorts cells by column through a file, in two passes however many they are.

    The first splits batches of rows into buckets of adjacent columns. The second sorts each bucket.
    """

    def __init__(self, statistics: Statistics, rows: Rows, value_type: Any, memory: int) -> None:
        self._statistics, self._rows = statistics, rows
        fields = ("column", np.uint16), ("row", row_type_of(statistics)), ("value", value_type)
        self._cell_type = np.dtype([*fields])
        self._batch = min(max(memory // (CELL_MEMORY * (CORES + 1)), 1), LARGEST_BATCH)
        # Every column counts as at least `fewest` cells, which bounds the columns in a bucket.
        fewest = -(-BUCKET_CELLS // _BUCKET_COLUMNS)
        sizes = np.fmin(statistics.table.column_words, BUCKET_CELLS).clip(fewest).astype(np.int32)
        self._edges = np.array([0, *(end for _, end in cut_runs(starts_of(sizes), BUCKET_CELLS))])
        widths = np.diff(self._edges)
        self._buckets = np.repeat(np.arange(len(widths), dtype=np.uint32), widths)

    def sorted(
        self, first: int, end: int, scratch: Path, progress: Progress
    ) -> Iterator[tuple[np.ndarray, ...]]:
        """The cells of some headwords, by bucket: where its lists end, their rows and values."""
        starts = self._statistics.table.row_starts
        cells = max(int(starts[end] - starts[first]), 1)
        progress(STAGE, 0)
        with TemporaryFile(dir=scratch) as file:
            pieces = []
            for offsets in self._deal(first, end, file):
                pieces.append(offsets)
                progress(STAGE, int(offsets[-1]) / cells / 2)
            for done, bucket in enumerate(self._collect(np.array(pieces), file), 1):
                yield bucket
                progress(STAGE, (1 + done / (len(self._edges) - 1)) / 2)

    def _deal(self, first: int, end: int, file: IO[bytes]) -> Iterator[np.ndarray]:
        """Writes the rows to the file. For each batch, yields where its buckets start there."""
        statistics, written = self._statistics, 0

        def dealt(batch: tuple[int, int]) -> tuple[np.ndarray, np.ndarray]:
            rows = self._rows(first + batch[0], first + batch[1])
            cells = np.empty(len(rows.values), self._cell_type)
            return cells, _deal(first + batch[0], *rows, self._buckets, self._edges, cells)

        batches = cut_runs(statistics.table.row_starts[first : end + 1], self._batch)
        for cells, offsets in thread_map(dealt, batches):
            file.write(cells.view(np.uint8).data)
            yield offsets + written
            written += len(cells)

    def _collect(self, pieces: np.ndarray, file: IO[bytes]) -> Iterator[tuple[np.ndarray, ...]]:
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
            rows, values = (np.empty(len(cells), cells.dtype[name]) for name in ("row", "value"))
            _sort(cells, ends, rows, values)
            return ends[:-1], rows, values

        return thread_map(collected, range(len(self._edges) - 1))


def _deal_plainly(
    first: int,
    row_starts: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
    buckets: np.ndarray,
    edges: np.ndarray,
    cells: np.ndarray,
) -> np.ndarray:
    own = buckets.take(columns)
    order = np.argsort(own.astype(np.min_scalar_type(len(edges))), kind="stable")
    rows = np.arange(first, first + len(row_starts) - 1, dtype=cells.dtype["row"])
    cells["column"] = (columns - edges.astype(columns.dtype).take(own)).take(order)
    cells["row"], cells["value"] = rows.repeat(np.diff(row_starts)).take(order), values.take(order)
    return starts_of(np.bincount(own, minlength=len(edges) - 1))


@kernel_or(_deal_plainly)
def _deal(
    first: int,
    row_starts: np.ndarray,
    columns: np.ndarray,
    values: np.ndarray,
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
            cell.column, cell.row, cell.value = columns[at] - edges[own], first + row, values[at]
            cursors[own] += 1
    return starts[:-1]


def _sort_plainly(
    cells: np.ndarray, cursors: np.ndarray, rows: np.ndarray, values: np.ndarray
) -> None:
    columns = np.ascontiguousarray(cells["column"])
    ordered = cells.take(np.argsort(columns, kind="stable"))
    rows[:], values[:] = ordered["row"], ordered["value"]
    np.cumsum(np.bincount(columns, minlength=len(cursors)), out=cursors)


@kernel_or(_sort_plainly)
def _sort(cells: np.ndarray, cursors: np.ndarray, rows: np.ndarray, values: np.ndarray) -> None:
    """Fills `rows` and `values` by column. Each cursor, 0 at first, is left at its column's end."""
    for cell in cells:
        cursors[cell.column + np.uint64(1)] += 1
    for column in range(len(cursors) - 1):
        cursors[column + 1] += cursors[column]
    for cell in cells:
        at = np.uint64(cursors[cell.column])
        rows[at], values[at] = cell.row, cell.value
        cursors[cell.column] += 1
