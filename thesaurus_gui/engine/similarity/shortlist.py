"""Nearly exact cosine neighbours for many words at once.

An exact search spends most of its time on long posting lists and on long queries. Here both keep
only their strongest cells, which are enough to pick a shortlist of candidates. Those are then
compared with the query in full, in `products`, so that their scores are exact.
"""

from typing import Any

import numpy as np

from ..base.instructions import prefetch
from ..base.kernels import kernel
from ..base.threads import side_by_side
from .postings import PRODUCT, Sparse
from .space import Space

MOST_WORDS = 2**16  # So that a word and its rough weight fit in four bytes.
SHORTEST_LIST, LIST_PER_NEIGHBOR = 160, 8
SHORTEST_QUERY, QUERY_PER_NEIGHBOR = 300, 15
QUERY_SHARE = 0.2  # A frequent word needs more of its contexts, and there are few such words.
FEWEST_CANDIDATES, CANDIDATES_PER_NEIGHBOR = 30, 2
# A frequent word has many contexts, so at unit length all its weights are small. When lists are
# cut, weights are boosted by this power of the row's size, to keep such words on them.
ROW_SIZE_POWER = 0.25
_SAMPLE = 24  # A query's threshold is the weight at this rank in a sample of its cells.
_SPLIT_STEP = 1_001  # Two threads split the columns at the median of every nth cell.
_LANES_PER_CANDIDATE = 13
_LISTS_AHEAD, _CELLS_PER_LINE = 4, np.uint64(16)
_WORD_BITS, _WEIGHT_BITS = np.uint32(MOST_WORDS - 1), ~np.uint32(MOST_WORDS - 1)


def can_shortlist(space: Space) -> bool:
    return space.similarity.term == PRODUCT and space.other_scaling in ("unit", "trust")


class Shortlists:
    """Searches up to `MOST_WORDS` rows of weights for the `k` that are nearest to each query."""

    def __init__(self, rows: Sparse, width: int, is_name: np.ndarray, k: int) -> None:
        self._query_size = max(SHORTEST_QUERY, QUERY_PER_NEIGHBOR * k)
        self._list_size = max(SHORTEST_LIST, LIST_PER_NEIGHBOR * k)
        self.size = min(max(FEWEST_CANDIDATES, CANDIDATES_PER_NEIGHBOR * k), len(is_name))
        boosts = (np.diff(rows.starts).clip(min=1) ** ROW_SIZE_POWER).astype(np.float32)
        # These divide the boosts out of the sums again. The second row also sets names to 0.
        self._factors = np.array([1 / boosts, ~is_name / boosts], np.float32)
        self._lists = _lists(rows, width, boosts, self._list_size)

    def pick(self, queries: Sparse, own_rows: np.ndarray, without_names: np.ndarray) -> np.ndarray:
        """A row of candidates for each query, in which -1 marks an unused place.

        `own_rows` has each query's own row, which is left out. It may lie outside those searched.
        """
        candidates = np.empty((len(own_rows), self.size), np.int32)
        sizes = (np.diff(queries.starts) * QUERY_SHARE).astype(np.int64).clip(self._query_size)
        _pick(
            queries, own_rows, without_names, *self._lists, self._factors, sizes,
            self._list_size, candidates,
        )  # fmt: skip
        return candidates


def _lists(
    rows: Sparse, width: int, boosts: np.ndarray, size: int
) -> tuple[np.ndarray, np.ndarray]:
    """Where each column's cells start, and the cells. A list ends with its `size` strongest."""
    starts, cells = np.zeros(width + 2, np.uint32), np.empty(len(rows.values), np.uint32)
    middle = int(np.median(np.append(rows.indexes[::_SPLIT_STEP], 0)))
    halves = (0, middle), (middle, width)
    side_by_side(lambda half: _count(rows.indexes, *half, starts), *halves)
    np.cumsum(starts, out=starts)
    side_by_side(lambda half: _fill(rows, *half, boosts, starts, cells), *halves)
    long = np.flatnonzero(np.diff(starts[:-1]) > size)
    for first, end in zip(starts[long].tolist(), starts[long + 1].tolist(), strict=True):
        cells[first:end].partition(-size)
    return starts, cells


@kernel
def _count(columns: np.ndarray, low: int, high: int, starts: np.ndarray) -> None:
    for column in columns:
        if low <= column < high:
            starts[column + np.uint64(2)] += 1


@kernel
def _fill(
    rows: Sparse, low: int, high: int, boosts: np.ndarray, starts: np.ndarray, cells: np.ndarray
) -> None:
    """Fills a range of lists. A cell is a weight with its row in place of the last two bytes.

    So cells sort by weight, and one that is read as a float is its weight to within a hundredth.
    """
    columns, cursors = rows.indexes, starts[1:]
    for row in range(len(boosts)):
        for at in range(np.uint64(rows.starts[row]), np.uint64(rows.starts[row + 1])):
            if low <= columns[at] < high:
                if at + _CELLS_PER_LINE < len(columns):
                    prefetch(cells, cursors[columns[at + _CELLS_PER_LINE]])
                weight = np.float32(rows.values[at] * boosts[row]).view(np.uint32)
                cells[cursors[columns[at]]] = weight & _WEIGHT_BITS | row
                cursors[columns[at]] += 1


@kernel
def _offer(heap: np.ndarray, value: float, item: int) -> None:
    """Keeps the items with the largest values. An entry has the value in its upper four bytes.

    The first entry is the least. The last is only there to give each parent two children.
    """
    entry = np.int64(np.float32(value).view(np.int32)) << 32 | item
    if entry > heap[0]:
        at, child = np.uint64(0), np.uint64(1)
        while child < len(heap) - 1:
            child += np.uint64(heap[child + np.uint64(1)] < heap[child])
            if heap[child] >= entry:
                break
            heap[at], at, child = heap[child], child, child + child + np.uint64(1)
        heap[at] = entry


@kernel
def _empty_heap(size: int) -> np.ndarray:
    heap = np.zeros(size + 1, np.int64)
    heap[size] = np.iinfo(np.int64).max
    return heap


@kernel
def _least(heap: np.ndarray) -> Any:
    return np.int32(heap[0] >> 32).view(np.float32)


@kernel
def _pick(
    queries: Sparse,
    own_rows: np.ndarray,
    without_names: np.ndarray,
    starts: np.ndarray,
    cells: np.ndarray,
    factors: np.ndarray,
    query_sizes: np.ndarray,
    list_size: int,
    candidates: np.ndarray,
) -> None:
    """Fills in the rows with the largest sums over strong cells, and -1 for an unused place."""
    sums, weights = np.zeros(factors.shape[1], np.float32), cells.view(np.float32)
    for query in range(len(own_rows)):
        span = slice(queries.starts[query], queries.starts[query + 1])
        columns, xs = queries.indexes[span], queries.values[span]
        weakest = np.float32(0)
        if len(xs) > query_sizes[query]:
            sample = _empty_heap(_SAMPLE)
            for at in range(0, len(xs), max(query_sizes[query] // _SAMPLE, 1)):
                _offer(sample, xs[at], 0)
            weakest = _least(sample)
        used, lists = np.zeros(len(xs) + 1, np.uint32), 0
        for at in range(len(xs)):
            used[lists] = at
            lists += xs[at] >= weakest
        firsts, ends = np.zeros((2, lists + _LISTS_AHEAD), np.uint64)
        for at in range(lists):
            column = columns[used[at]]
            ends[at] = end = starts[column + 1]
            firsts[at] = max(np.int64(starts[column]), np.int64(end) - list_size)
        for at in range(lists):
            for cell in range(firsts[at + _LISTS_AHEAD], ends[at + _LISTS_AHEAD], _CELLS_PER_LINE):
                prefetch(cells, cell)
            x = xs[used[at]]
            for cell in range(firsts[at], ends[at]):
                sums[cells[cell] & _WORD_BITS] += x * weights[cell]
        if 0 <= own_rows[query] < len(sums):
            sums[own_rows[query]] = 0
        _largest(sums, factors[np.int64(without_names[query])], candidates[query])
        sums[:] = 0


@kernel
def _largest(sums: np.ndarray, factors: np.ndarray, found: np.ndarray) -> None:
    """Fills `found` with the places of the largest products that are above 0, or else with -1.

    Place i belongs to lane i % lanes. The lanes' maxima are found with vector instructions, and
    only the lanes with the highest maxima are then searched.
    """
    lanes = _LANES_PER_CANDIDATE * len(found)
    peaks = np.zeros(lanes, np.float32)
    for first in range(0, len(sums), lanes):
        some, theirs = sums[first : first + lanes], factors[first : first + lanes]
        for lane in range(len(some)):
            product = some[lane] * theirs[lane]
            peaks[lane] = product if product > peaks[lane] else peaks[lane]
    highest, best = _empty_heap(len(found)), _empty_heap(len(found))
    for lane in range(lanes):
        if peaks[lane] > _least(highest):
            _offer(highest, peaks[lane], lane)
    least = max(_least(highest), np.float32(1e-38))
    for entry in highest[:-1]:
        if entry:
            for at in range(np.uint32(entry), len(sums), lanes):
                if sums[at] * factors[at] >= least:
                    _offer(best, sums[at] * factors[at], at)
    for at in range(len(found)):
        found[at] = np.uint32(best[at]) if best[at] else -1
