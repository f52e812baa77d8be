"""The one kernel behind every measure: a sum of terms over the contexts that two words share.

A context's posting list has the words that have the context, with their weights.
"""

from typing import NamedTuple

import numpy as np

from ..base.arrays import cut_runs, places_in_runs, starts_of
from ..base.instructions import prefetch
from ..base.kernels import kernel, kernel_or

PRODUCT, MINIMUM, SUM, SKETCH, MIXTURE, KL = range(6)

_ROOT_HALF_BITS = np.float64(np.sqrt(0.5)).view(np.int64)
_LN2 = np.log(2.0)
_TERMS_AT_ONCE, _CELLS_AT_ONCE = 2**10, 2**16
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


def _logs(values: np.ndarray) -> np.ndarray:
    """As `_log` gives them, bit for bit."""
    bits = values.astype(float, copy=False).view(np.int64)
    exponents = (bits - _ROOT_HALF_BITS) >> 52
    mantissas = (bits - (exponents << 52)).view(np.float64)
    z = (mantissas - 1) / (mantissas + 1)
    squares, series = z * z, np.full(len(z), 2 / 13)
    for odd in (11, 9, 7, 5, 3, 1):
        series *= squares
        series += 2 / odd
    return exponents * _LN2 + z * series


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


@kernel_or(lambda values: _logs(values) * (1 / _LN2))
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


def _terms(term: int, xs: np.ndarray, factors: np.ndarray, ys: np.ndarray) -> np.ndarray:
    """As `fill_terms` gives them, bit for bit."""
    if term == PRODUCT:
        return xs * ys
    if term == MINIMUM:
        return np.minimum(xs, ys)
    if term == SUM:
        return xs + ys
    if term == SKETCH:
        return np.maximum(xs + ys - (xs - ys) ** 2 / 50, 1e-300)
    if term == MIXTURE:
        both = xs + ys
        return xs * _logs(both * (1 / xs)) + ys * _logs(both / ys)
    return xs * _logs(1 + factors * ys)


@kernel_or(_terms)
def paired_terms(term: int, xs: np.ndarray, factors: np.ndarray, ys: np.ndarray) -> np.ndarray:
    """The term of each shared context, for one pair of words."""
    terms = np.empty(len(xs))
    for at in range(len(xs)):
        fill_terms(term, xs[at], factors[at], ys[at : at + 1], terms[at : at + 1])
    return terms


def _add_shared_plainly(
    term: int,
    slots: np.ndarray,
    xs: np.ndarray,
    factors: np.ndarray,
    postings: Sparse,
    all_sums: np.ndarray,
    share: int,
) -> None:
    slots, xs, factors = (each[share :: len(all_sums)] for each in (slots, xs, factors))
    starts = postings.starts[slots]
    sizes = postings.starts[slots + 1] - starts
    for low, high in cut_runs(starts_of(sizes), _CELLS_AT_ONCE):
        own_sizes = sizes[low:high]
        cells, own_xs = places_in_runs(starts[low:high], own_sizes), xs[low:high].repeat(own_sizes)
        own_factors = factors[low:high].repeat(own_sizes) if term == KL else factors
        terms = _terms(term, own_xs, own_factors, postings.values.take(cells))
        np.add.at(all_sums[share], postings.indexes.take(cells), terms)


@kernel_or(_add_shared_plainly)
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


def _compact_plainly(starts: np.ndarray, indexes: np.ndarray, values: np.ndarray) -> int:
    kept = np.flatnonzero(values[: starts[-1]] > 0)
    starts[1:] = kept.searchsorted(starts[1:])
    indexes[: len(kept)], values[: len(kept)] = indexes.take(kept), values.take(kept)
    return len(kept)


@kernel_or(_compact_plainly)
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
