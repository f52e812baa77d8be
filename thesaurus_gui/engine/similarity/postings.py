"""The one kernel behind every measure: a sum of terms over the contexts that two words share.

A context's posting list has the words that have the context, with their weights.
"""

import numpy as np

from ..base.kernels import kernel
from ..base.prefetch import prefetch

PRODUCT, MINIMUM, SUM, SKETCH, MIXTURE, SURPRISE = range(6)
BLOCK_ROWS = 2**16  # With no more rows than this in a block, a row's number fits in two bytes.

_ROOT_HALF_BITS = np.float64(np.sqrt(0.5)).view(np.int64)
_LN2 = np.log(2.0)
_STRETCH = 1024
# These are unsigned, because numba tests every signed index for being negative.
_ONE, _TWO, _FOUR, _CELLS_PER_LINE, _CELLS_AHEAD = map(np.uint64, (1, 2, 4, 16, 128))
_LISTS_AHEAD = 4


@kernel
def _log(value: float) -> float:
    """The natural logarithm to 11 digits, in a form that can be run on many values at once."""
    bits = np.float64(value).view(np.int64)
    exponent = (bits - _ROOT_HALF_BITS) >> 52
    mantissa = np.int64(bits - (exponent << 52)).view(np.float64)
    z = (mantissa - 1) / (mantissa + 1)
    s = z * z
    series = 2 + s * (2 / 3 + s * (2 / 5 + s * (2 / 7 + s * (2 / 9 + s * (2 / 11 + s * (2 / 13))))))
    return np.int32(exponent) * _LN2 + z * series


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
            # The sum must stay above 0, which is how a word that shares something is told.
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
    columns: np.ndarray,
    xs: np.ndarray,
    factors: np.ndarray,
    starts: np.ndarray,
    rows: np.ndarray,
    ys: np.ndarray,
    sums: np.ndarray,
) -> None:
    """Adds to `sums` the terms that the query shares with each row of one block.

    `sums` must be at least BLOCK_ROWS long, so that no stored row number can fall outside it.
    """
    firsts, ends = np.zeros((2, len(columns) + _LISTS_AHEAD), np.uint64)
    used, terms = np.empty(len(columns) + 1, np.int64), np.empty(_STRETCH)
    lists = 0
    for at in range(len(columns)):
        firsts[lists], ends[lists], used[lists] = starts[columns[at]], starts[columns[at] + 1], at
        lists += firsts[lists] < ends[lists]
    for at in range(lists):
        coming, coming_end = firsts[at + _LISTS_AHEAD], ends[at + _LISTS_AHEAD]
        for cell in range(coming, min(coming_end, coming + _CELLS_AHEAD), _CELLS_PER_LINE):
            prefetch(ys, cell)
            prefetch(rows, cell)
        x, first, end = xs[used[at]], firsts[at], ends[at]
        if term in (PRODUCT, MINIMUM):
            while first + _FOUR <= end:
                prefetch(ys, first + _CELLS_AHEAD)
                prefetch(rows, first + _CELLS_AHEAD)
                # A row is on a list only once, so four sums can be read before any is written back,
                # which lets the processor overlap them.
                i, j, k, m = first, first + _ONE, first + _TWO, first + _TWO + _ONE
                if term == PRODUCT:
                    a, b, c, d = x * ys[i], x * ys[j], x * ys[k], x * ys[m]
                else:
                    a, b, c, d = min(x, ys[i]), min(x, ys[j]), min(x, ys[k]), min(x, ys[m])
                p, q, r, s = rows[i], rows[j], rows[k], rows[m]
                a, b, c, d = sums[p] + a, sums[q] + b, sums[r] + c, sums[s] + d
                sums[p], sums[q], sums[r], sums[s] = a, b, c, d
                first += _FOUR
            for cell in range(first, end):
                sums[rows[cell]] += x * ys[cell] if term == PRODUCT else min(x, ys[cell])
        else:
            for start in range(first, end, np.uint64(_STRETCH)):
                size = min(end - start, np.uint64(_STRETCH))
                fill_terms(term, x, factors[used[at]], ys[start : start + size], terms)
                for cell in range(size):
                    sums[rows[start + cell]] += terms[cell]


@kernel
def transpose(
    row_starts: np.ndarray, columns: np.ndarray, weights: np.ndarray, column_count: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Turns a block from rows into posting lists, and drops the cells whose weight is 0."""
    starts = np.zeros(column_count + 2, np.uint32)
    for cell in range(len(columns)):
        starts[columns[cell] + np.uint64(2)] += weights[cell] > 0
    for column in range(column_count):
        starts[column + 2] += starts[column + 1]
    rows, values = np.empty(starts[-1], np.uint16), np.empty(starts[-1], np.float32)
    for row in range(len(row_starts) - 1):
        for cell in range(np.uint64(row_starts[row]), np.uint64(row_starts[row + 1])):
            if weights[cell] > 0:
                cursor = columns[cell] + np.uint64(1)
                rows[starts[cursor]], values[starts[cursor]] = row, weights[cell]
                starts[cursor] += 1
    return starts[:-1], rows, values
