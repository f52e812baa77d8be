"""Kernels that look at the tokens in and around spans.

`types` has the type of every token, and `values` has the number of an attribute's value for every
type.
"""

import numpy as np

from ..base.kernels import kernel
from ..store.block_arrays import BlockArray, Pages


def span_hashes(
    types: BlockArray, values: np.ndarray, starts: np.ndarray, lengths: np.ndarray
) -> np.ndarray:
    """A 64-bit number for each span, equal for spans whose tokens have the same values."""
    hashes, starts = np.empty(len(starts), np.uint64), starts.astype(np.int64)
    ends = (starts + lengths).clip(max=len(types))
    for chosen, pages in types.pages(starts, ends):
        hashes[chosen] = _hashes(pages, values, starts[chosen], ends[chosen])
    return hashes


def lines_with_each(
    types: BlockArray, values: np.ndarray, size: int, windows: np.ndarray
) -> np.ndarray:
    """For each of `size` values, how many lines have it beside their node.

    A column of `windows` has a line's first token, its node's first and last, and its last token.
    """
    counts = np.zeros(size, np.int64)
    for chosen, pages in types.pages(windows[0], windows[3] + 1):
        _count_lines(pages, values, np.ascontiguousarray(windows[:, chosen]), counts)
    return counts


@kernel
def _hashes(types: Pages, values: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    (items, shifts, bits, _), hashes = types, np.empty(len(starts), np.uint64)
    for line in range(len(starts)):
        code = np.uint64(1)
        for at in range(starts[line], ends[line]):
            value = values[items[shifts[at >> bits] + at]]
            code = (code + np.uint64(value)) * np.uint64(0x9E3779B97F4A7C15)
            code ^= code >> np.uint64(32)
        hashes[line] = code
    return hashes


@kernel
def _count_lines(types: Pages, values: np.ndarray, windows: np.ndarray, counts: np.ndarray) -> None:
    (items, shifts, bits, _), last_line = types, np.full(len(counts), -1)
    for line in range(windows.shape[1]):
        for at in range(windows[0, line], windows[3, line] + 1):
            value = values[items[shifts[at >> bits] + at]]
            if not windows[1, line] <= at <= windows[2, line] and last_line[value] != line:
                last_line[value] = line
                counts[value] += 1
