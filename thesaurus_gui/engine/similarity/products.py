"""The exact products of many chosen pairs of rows."""

from functools import partial

import numpy as np

from ..base.instructions import prefetch
from ..base.kernels import kernel
from ..base.threads import thread_map
from .postings import Sparse

_PAIRS_AT_ONCE = 2**15
_ONE, _TWO, _THREE, _FOUR, _CELLS_PER_LINE, _CELLS_AHEAD = map(np.uint64, (1, 2, 3, 4, 16, 64))


def products(queries: Sparse, rows: Sparse, candidates: np.ndarray, width: int) -> np.ndarray:
    """The product of each query with each row that is its candidate, or 0 for a candidate of -1.

    The longer row of a pair is made dense, once for all its pairs, and only the shorter is scanned.
    """
    pairs = np.flatnonzero(candidates >= 0)
    mine, theirs = pairs // candidates.shape[1], candidates.take(pairs).astype(np.int64)
    is_longer = np.diff(queries.starts)[mine] >= np.diff(rows.starts)[theirs]
    swapped = np.flatnonzero(~is_longer)
    swapped = swapped[np.argsort(theirs[swapped], kind="stable")]
    sums = np.zeros(candidates.size)

    def fill(sides: tuple[Sparse, Sparse, np.ndarray, np.ndarray], chosen: np.ndarray) -> None:
        longer, shorter, longs, shorts = sides
        dense = np.zeros(width, np.float32)
        sums[pairs[chosen]] = _multiply(longer, shorter, longs[chosen], shorts[chosen], dense)

    for chosen, sides in (
        (np.flatnonzero(is_longer), (queries, rows, mine, theirs)),
        (swapped, (rows, queries, theirs, mine)),
    ):
        batches = np.array_split(chosen, len(chosen) // _PAIRS_AT_ONCE + 1)
        list(thread_map(partial(fill, sides), batches))
    return sums.reshape(candidates.shape)


@kernel
def _multiply(
    longer: Sparse, shorter: Sparse, longs: np.ndarray, shorts: np.ndarray, dense: np.ndarray
) -> np.ndarray:
    """`dense` is all zeros at first. Pairs that have the same longer row should be adjacent."""
    sums, (starts, columns, ys) = np.empty(len(longs)), shorter
    first = last = np.uint64(0)
    for pair in range(len(longs)):
        if not pair or longs[pair] != longs[pair - 1]:
            for cell in range(first, last):
                dense[longer.indexes[cell]] = 0
            first = np.uint64(longer.starts[longs[pair]])
            last = np.uint64(longer.starts[longs[pair] + 1])
            for cell in range(first, last):
                dense[longer.indexes[cell]] = longer.values[cell]
        coming = np.uint64(starts[shorts[min(pair + 1, len(longs) - 1)]])
        for cell in range(coming, coming + _CELLS_AHEAD, _CELLS_PER_LINE):
            prefetch(columns, cell)
            prefetch(ys, cell)
        at, end = np.uint64(starts[shorts[pair]]), np.uint64(starts[shorts[pair] + 1])
        a = b = c = d = 0.0
        while at + _FOUR <= end:
            a += np.float64(dense[columns[at]]) * ys[at]
            b += np.float64(dense[columns[at + _ONE]]) * ys[at + _ONE]
            c += np.float64(dense[columns[at + _TWO]]) * ys[at + _TWO]
            d += np.float64(dense[columns[at + _THREE]]) * ys[at + _THREE]
            at += _FOUR
        for cell in range(at, end):
            a += np.float64(dense[columns[cell]]) * ys[cell]
        sums[pair] = a + b + c + d
    return sums
