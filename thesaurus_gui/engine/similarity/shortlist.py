"""Nearly exact cosine neighbours for many words at once.

An exact search spends most of its time on a few very long posting lists. Here each list keeps only
its strongest cells, which are enough to pick a shortlist of candidates. The weak cells, which were
left out, are then added for those candidates alone, so that their scores are exact.
"""

from typing import NamedTuple

import numpy as np

from ..base.kernels import kernel
from ..base.prefetch import prefetch
from .index import Block, weighted_rows
from .postings import PRODUCT
from .space import Space

SHORTEST_LIST, LIST_PER_NEIGHBOR = 80, 4
FEWEST_CANDIDATES, CANDIDATES_PER_NEIGHBOR = 30, 2
# A frequent word has many contexts, so at unit length all its weights are small. When lists are
# cut, weights are boosted by this power of the row's size, to keep such words on them.
ROW_SIZE_POWER = 0.25
_LISTS_AHEAD = 4


class Sparse(NamedTuple):
    """A sparse matrix: a run of indexes and values for each row, or for each column."""

    starts: np.ndarray
    indexes: np.ndarray
    values: np.ndarray


def can_shortlist(space: Space) -> bool:
    return space.similarity.term == PRODUCT and space.other_scaling in ("unit", "trust")


class Shortlists:
    """Searches the headwords from `first` to `end` for neighbours among themselves."""

    def __init__(self, space: Space, first: int, end: int, k: int) -> None:
        starts = space.table.row_starts[first : end + 1]
        weights, *_ = weighted_rows(space.statistics, space.weigh, first, end)
        self._rows = Sparse(
            starts - starts[0], space.table.columns[starts[0] : starts[-1]], weights
        )
        boosts = (np.diff(space.table.row_starts) ** ROW_SIZE_POWER).astype(np.float32)
        blocks = [block for block in space.index.blocks if first <= block.first < end]
        weakest = _weakest_kept(blocks, boosts, max(SHORTEST_LIST, LIST_PER_NEIGHBOR * k))
        # Only the columns whose lists were cut have weak cells. They get numbers of their own,
        # called slots, so that a query's weights for them fit in the processor's cache.
        self._slots = (np.cumsum(weakest > 0) * (weakest > 0)).astype(np.uint32)
        self._strong, self._weak = _split(self._rows, boosts[first:end], weakest, self._slots)
        self._candidates = max(FEWEST_CANDIDATES, CANDIDATES_PER_NEIGHBOR * k)

    def search(
        self, rows: np.ndarray, is_name: np.ndarray, without_names: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Each row's candidates and their exact sums. A sum of 0 marks an unused place."""
        return _search(
            rows, self._rows, self._strong, self._weak, self._slots, is_name,
            without_names, self._candidates,
        )  # fmt: skip


def _weakest_kept(blocks: list[Block], boosts: np.ndarray, longest: int) -> np.ndarray:
    """For each column, the boosted weight that a cell needs to count as strong."""
    lengths = np.sum([np.diff(block.starts) for block in blocks], axis=0)
    long = np.flatnonzero(lengths > longest)
    parts = [
        (
            block.values * boosts[block.first :].take(block.rows, mode="clip"),
            block.starts[long].tolist(),
            block.starts[long + 1].tolist(),
        )
        for block in blocks
    ]
    weakest = np.zeros(len(lengths), np.float32)
    for at, column in enumerate(long.tolist()):
        listed = np.concatenate([values[firsts[at] : ends[at]] for values, firsts, ends in parts])
        listed.partition(-longest)
        weakest[column] = listed[-longest]
    return weakest


@kernel
def _split(
    rows: Sparse, boosts: np.ndarray, weakest: np.ndarray, slots: np.ndarray
) -> tuple[Sparse, Sparse]:
    """Splits the cells into the strong, stored by column, and the weak, stored by row.

    The weak cells name their columns by `slots`.
    """
    size = len(rows.values)
    weak = Sparse(
        np.zeros(len(boosts) + 1, np.int64),
        np.empty(size + 1, np.uint32),
        np.empty(size + 1, np.float32),
    )
    is_strong, starts = np.empty(size, np.bool_), np.zeros(len(weakest) + 2, np.int64)
    kept = np.uint64(0)
    for row in range(len(boosts)):
        for cell in range(np.uint64(rows.starts[row]), np.uint64(rows.starts[row + 1])):
            column, value = rows.indexes[cell], rows.values[cell]
            is_weak = value * boosts[row] < weakest[column]
            is_strong[cell] = (value > 0) & (not is_weak)
            starts[column + np.uint64(2)] += is_strong[cell]
            weak.indexes[kept], weak.values[kept] = slots[column], value
            kept += np.uint64((value > 0) & is_weak)
        weak.starts[row + 1] = kept
    for column in range(len(weakest)):
        starts[column + 2] += starts[column + 1]
    strong = Sparse(starts[:-1], np.empty(starts[-1], np.uint32), np.empty(starts[-1], np.float32))
    for row in range(len(boosts)):
        for cell in range(np.uint64(rows.starts[row]), np.uint64(rows.starts[row + 1])):
            if is_strong[cell]:
                cursor = rows.indexes[cell] + np.uint64(1)
                strong.indexes[starts[cursor]] = row
                strong.values[starts[cursor]] = rows.values[cell]
                starts[cursor] += 1
    return strong, weak


@kernel
def _search(
    queries: np.ndarray,
    rows: Sparse,
    strong: Sparse,
    weak: Sparse,
    slots: np.ndarray,
    is_name: np.ndarray,
    without_names: np.ndarray,
    size: int,
) -> tuple[np.ndarray, np.ndarray]:
    candidates, totals = np.zeros((len(queries), size), np.int64), np.zeros((len(queries), size))
    column_count = len(strong.starts) - 1
    sums, query = np.zeros(len(is_name)), np.zeros(slots.max() + 1, np.float32)
    firsts, ends = np.zeros((2, column_count + _LISTS_AHEAD), np.uint64)
    xs = np.empty(column_count)
    for number, word in enumerate(queries):
        columns = rows.indexes[rows.starts[word] : rows.starts[word + 1]]
        weights = rows.values[rows.starts[word] : rows.starts[word + 1]]
        lists = 0
        for at, column in enumerate(columns):
            query[slots[column]] = xs[lists] = weights[at]
            firsts[lists], ends[lists] = strong.starts[column], strong.starts[column + 1]
            lists += (weights[at] > 0) & (ends[lists] > firsts[lists])
        for at in range(lists):
            for cell in range(firsts[at + _LISTS_AHEAD], ends[at + _LISTS_AHEAD], np.uint64(16)):
                prefetch(strong.indexes, cell)
                prefetch(strong.values, cell)
            x = xs[at]
            for cell in range(firsts[at], ends[at]):
                sums[strong.indexes[cell]] += x * strong.values[cell]
        sums[word] = 0

        best, best_sums = candidates[number], totals[number]  # In falling order.
        least = 0.0
        for other in range(np.uint64(len(sums))):
            if sums[other] > least and not (without_names[number] and is_name[other]):
                place = size - 1
                while place and best_sums[place - 1] < sums[other]:
                    best[place], best_sums[place] = best[place - 1], best_sums[place - 1]
                    place -= 1
                best[place], best_sums[place] = other, sums[other]
                least = best_sums[size - 1]
        for place, other in enumerate(best):
            if best_sums[place]:
                rest = 0.0
                for cell in range(np.uint64(weak.starts[other]), np.uint64(weak.starts[other + 1])):
                    rest += np.float64(query[weak.indexes[cell]]) * weak.values[cell]
                best_sums[place] += rest
        sums[:] = 0
        for column in columns:
            query[slots[column]] = 0
    return candidates, totals
