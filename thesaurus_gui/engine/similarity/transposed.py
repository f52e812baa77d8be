"""A table's counts by column: for each context, the words that have it. All measures share them.

A column has a list for each part of speech, so that a query reads only those of its own. The lists
are numbered by part of speech, and then by column.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from operator import call
from pathlib import Path

import numpy as np

from ..base.progress import Progress, part_of
from ..base.threads import side_by_side
from ..store.block_arrays import BlockArray
from ..store.stored import Stored, expect
from .column_sort import ColumnSorter, row_type_of
from .postings import Sparse
from .weightings import Statistics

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


def progress_in(statistics: Statistics, part: tuple[int, int], progress: Progress) -> Progress:
    """A part of speech's share of the work on a table."""
    starts = statistics.table.row_starts
    return part_of(progress, *(starts[[*part]] / max(starts[-1], 1)).tolist())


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

    def shown(first: int, end: int) -> Sparse:
        reader(first, rows := statistics.rows(first, end))
        return rows

    table = statistics.table
    are_narrow = table.counts.dtype.kind in "iu" and np.max(table.column_totals, initial=0) < 2**32
    count_type = np.uint32 if are_narrow else np.float64
    sorter = ColumnSorter(statistics, shown, count_type, memory)
    with (
        Transposed.writer(folder, "starts", np.int64) as start_file,
        Transposed.writer(folder, "rows", row_type_of(statistics)) as row_file,
        Transposed.writer(folder, "counts", count_type) as count_file,
    ):
        start_file.append(np.zeros(1, np.int64))
        for part in parts_of(statistics):
            own_progress = progress_in(statistics, part, progress)
            for ends, rows, counts in sorter.sorted(*part, folder, own_progress):
                start_file.append(ends + row_file.length)
                side_by_side(
                    call, partial(row_file.append, rows), partial(count_file.append, counts)
                )
