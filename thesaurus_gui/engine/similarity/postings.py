"""The one kernel behind every measure: a sum of terms over the contexts that two words share.

A context's posting list has the words that have the context, with their weights.
"""

from typing import NamedTuple

import numpy as np

from ..base.kernels import kernel
from ..base.prefetch import prefetch

PRODUCT, MINIMUM, SUM, SKETCH, MIXTURE, KL = range(6)

_ROOT_HALF_BITS = np.float64(np.sqrt(0.5)).view(np.int64)
_LN2 = np.log(2.0)
_TERMS_AT_ONCE = 1024
# These are unsigned, because numba tests every signed index for being negative.
_UNROLLED, _CELLS_PER_LINE, _CELLS_AHEAD = map(np.uint64, (8, 16, 128))
_LISTS_AHEAD = 2


class Sparse(NamedTuple):
    """A sparse matrix: a run of indexes and values for each row, or for each posting list."""

    starts: np.ndarray
    indexes: np.ndarray
    values: np.ndarray

    def between(self, first: int, end: int) -> "Sparse":
        """Some of its rows, with nothing copied."""
        return self._replace(starts=self.starts[first : end + 1])


@kernel
def _log(value: float) -> float:
    """The natural logarithm to 11 digits, in a form that the compiler can vectorise."""
    bits = np.float64(value).view(np.int64)
    exponent = (bits - _ROOT_HALF_BITS) >> 52
    mantissa = np.int64(bits - (exponent << 52)).view(np.float64)
    z = (mantissa - 1) / (mantissa + 1)
    s = z * z
    series = 2 + s * (2 / 3 + s * (2 / 5 + s * (2 / 7 + s * (2 / 9 + s * (2 / 11 + s * (2 / 13))))))
    return np.int32(exponent) * _LN2 + z * series


@kernel
def log2(values: np.ndarray) -> np.ndarray:
    """For positive values. It is four times as quick as numpy's on most processors."""
    logs = np.empty(len(values))
    for at in range(len(values)):
        logs[at] = _log(values[at]) * (1 / _LN2)
    return logs


@kernel
def fill_terms(term: int, x: float, factor: float, ys: np.ndarray, terms: np.ndarray) -> None:
    """Fills `terms` with what one context adds to the sum of each word on its list.

    `x` is the query's weight, and `ys` are the words' weights. Only KL uses `factor`: 9 / P(a).
    """
    if term == PRODUCT:
        for at in range(len(ys)):
            terms[at] = x * ys[at]
    elif term == MINIMUM:
        for at in range(len(ys)):
            terms[at] = min(x, ys[at])
    elif term == SUM:
        for at in range(len(ys)):
            terms[at] = x + ys[at]
    elif term == SKETCH:
        for at in range(len(ys)):
            # The sum must stay above 0, since that marks a word with a shared context.
            terms[at] = max(x + ys[at] - (x - ys[at]) ** 2 / 50, 1e-300)
    elif term == MIXTURE:
        for at in range(len(ys)):
            both = x + ys[at]
            terms[at] = x * _log(both * (1 / x)) + ys[at] * _log(both / ys[at])
    else:
        for at in range(len(ys)):
            terms[at] = x * _log(1 + factor * ys[at])


@kernel
def paired_terms(term: int, xs: np.ndarray, factors: np.ndarray, ys: np.ndarray) -> np.ndarray:
    """The term of each shared context, for one pair of words."""
    terms = np.empty(len(xs))
    for at in range(len(xs)):
        fill_terms(term, xs[at], factors[at], ys[at : at + 1], terms[at : at + 1])
    return terms


@kernel
def add_shared(
    term: int,
    slots: np.ndarray,
    xs: np.ndarray,
    factors: np.ndarray,
    postings: Sparse,
    all_sums: np.ndarray,
    share: int,
) -> None:
    """Adds up the terms that the query shares with each word on the lists that `slots` name.

    The lists are divided among threads, each with a row of `all_sums`. This call fills row `share`.
    """
    (starts, rows, ys), sums, shares = postings, all_sums[share], len(all_sums)
    firsts, ends = np.zeros((2, len(slots) + _LISTS_AHEAD), np.uint64)
    used, terms = np.empty(len(slots) + 1, np.int64), np.empty(_TERMS_AT_ONCE)
    lists = 0
    for at in range(share, len(slots), shares):
        firsts[lists], ends[lists], used[lists] = starts[slots[at]], starts[slots[at] + 1], at
        lists += firsts[lists] < ends[lists]
    for at in range(lists):
        coming, coming_end = firsts[at + _LISTS_AHEAD], ends[at + _LISTS_AHEAD]
        for cell in range(coming, min(coming_end, coming + _CELLS_AHEAD), _CELLS_PER_LINE):
            prefetch(ys, cell)
            prefetch(rows, cell)
        x, first, end = xs[used[at]], firsts[at], ends[at]
        if term in (PRODUCT, MINIMUM):
            while first + _UNROLLED <= end:
                prefetch(ys, first + _CELLS_AHEAD)
                prefetch(rows, first + _CELLS_AHEAD)
                if term == PRODUCT:
                    for step in range(_UNROLLED):
                        sums[rows[first + step]] += x * ys[first + step]
                else:
                    for step in range(_UNROLLED):
                        sums[rows[first + step]] += min(x, ys[first + step])
                first += _UNROLLED
            for cell in range(first, end):
                sums[rows[cell]] += x * ys[cell] if term == PRODUCT else min(x, ys[cell])
        else:
            for start in range(first, end, np.uint64(_TERMS_AT_ONCE)):
                size = min(end - start, np.uint64(_TERMS_AT_ONCE))
                fill_terms(term, x, factors[used[at]], ys[start : start + size], terms)
                for cell in range(size):
                    sums[rows[start + cell]] += terms[cell]


def positive_cells(matrix: Sparse) -> Sparse:
    """Drops the cells whose weight is 0. It overwrites the matrix's arrays."""
    size = _compact(*matrix)
    return Sparse(matrix.starts, matrix.indexes[:size], matrix.values[:size])


@kernel
def _compact(starts: np.ndarray, indexes: np.ndarray, values: np.ndarray) -> int:
    first = kept = np.uint64(0)
    for run in range(1, len(starts)):
        end = np.uint64(starts[run])
        for cell in range(first, end):
            value = values[cell]
            indexes[kept], values[kept] = indexes[cell], value
            kept += np.uint64(value > 0)
        starts[run], first = kept, end
    return int(kept)
