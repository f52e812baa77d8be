"""An index that stores weights, for the default measure of a large corpus.

Decoding and weighing the lists of a frequent word takes ten times as long as reading them from
here, though this takes four times the disk. Each part of speech is made at its first use.
"""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import starmap
from pathlib import Path

import numpy as np

from ..base.arrays import cut_runs, starts_of
from ..base.progress import Progress
from ..store.block_arrays import BlockArray, StoredArray, open_array
from ..store.block_files import RAW, STEPS, BlockWriter
from ..store.keeper import Keeper
from ..store.stored import expect
from .column_sort import ColumnSorter, row_type_of
from .kept_lists import Batch, KeptLists
from .measures import RECOMMENDED_SIMILARITY, Measure, Norms
from .postings import Sparse
from .transposed import parts_of
from .weigher import Weigher
from .weightings import Statistics

FEWEST_CELLS = 2**24  # In a smaller table, a word's lists are weighed in no time.
_CELLS_AT_ONCE = 2**16  # Few enough to stay in the processor's cache.

Part = tuple[int, int]  # The range of headwords that have one part of speech.


def is_worth_weighing_ahead(statistics: Statistics, measure: Measure) -> bool:
    is_large = len(statistics.table.columns) >= FEWEST_CELLS
    return is_large and measure.similarity is RECOMMENDED_SIMILARITY


def _cell_type(statistics: Statistics) -> np.dtype:
    return np.dtype([("row", row_type_of(statistics)), ("weight", np.float32)])


def write_ready_lists(
    weigher: Weigher, part: Part, memory: int, folder: Path, progress: Progress
) -> None:
    cell_type = _cell_type(weigher.statistics)
    sorter = ColumnSorter(weigher.statistics, weigher.few_rows, np.float32, memory)
    with (
        BlockWriter(folder / "starts", np.int64, STEPS) as start_file,
        BlockWriter(folder / "cells", np.uint8, RAW) as cell_file,
    ):
        start_file.append(np.zeros(1, np.int64))
        for ends, rows, weights in sorter.sorted(*part, folder, progress):
            start_file.append(ends + cell_file.length // cell_type.itemsize)
            cells = np.empty(len(rows), cell_type)
            cells["row"], cells["weight"] = rows, weights
            cell_file.append(cells.view(np.uint8))


class ReadyLists:
    """The lists of one part of speech."""

    def __init__(self, statistics: Statistics, keeper: Keeper, folder: Path) -> None:
        self._cell_type, self._headwords = _cell_type(statistics), statistics.lexicon.headwords
        self._cells = expect(StoredArray(open_array(folder / "cells")), np.uint8)
        self._starts = BlockArray(open_array(folder / "starts"))
        cells = len(self._cells) // self._cell_type.itemsize
        expect(self._starts, np.int64, (statistics.width + 1,), (0, cells + 1))
        new_lists = partial(
            KeptLists, statistics.width, cells, self._cell_type["row"], keeper.share
        )
        self._kept_lists = partial(keeper.get, object(), new_lists)

    def postings(self, columns: np.ndarray) -> Iterator[Batch]:
        return self._kept_lists().postings_of(columns, self._read)

    def _read(self, columns: np.ndarray) -> Iterator[tuple[slice, Sparse]]:
        starts, ends = self._starts.take(np.array([columns, columns + 1]))
        # A list has each word at most once, and no other, even if a forged file says otherwise.
        sizes, size = (ends - starts).clip(0, self._headwords), self._cell_type.itemsize
        for some in starmap(slice, cut_runs(starts_of(sizes), _CELLS_AT_ONCE)):
            runs = starts[some] * size, (starts[some] + sizes[some]) * size
            cells = self._cells.read_runs(*runs).view(self._cell_type)
            rows = np.minimum(cells["row"], self._headwords - 1)
            yield some, Sparse(starts_of(sizes[some]), rows, cells["weight"].copy())


class ReadyIndex:
    """It stands in for an `Index`."""

    def __init__(self, statistics: Statistics, lists_of: Callable[[Part], ReadyLists]) -> None:
        self._parts, self._lists_of = parts_of(statistics), lists_of
        unknown = np.broadcast_to(np.nan, statistics.lexicon.headwords)
        self.norms = Norms(unknown, unknown)  # Its similarity is the plain sum.

    def prepare(self) -> None:
        for part in self._parts:
            self._lists_of(part)

    def postings(self, columns: np.ndarray, first: int, end: int) -> Iterator[Batch]:
        for part in self._parts:
            if first <= part[0] < end:
                yield from self._lists_of(part).postings(columns)
