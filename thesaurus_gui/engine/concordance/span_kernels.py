"""Kernels that look at the tokens in and around spans.

`types` has the type of every token, and `values` has the number of an attribute's value for every
type. The corpus starts and ends with a marker, which stops every walk.
"""

import numpy as np

from ..base.kernels import kernel
from ..store.corpus import DOCUMENT_TYPE, SENTENCE_TYPE
from .attributes import MARKERS


@kernel
def reach(types: np.ndarray, edges: np.ndarray, step: int, most: int) -> np.ndarray:
    """The farthest token that is at most `most` steps from each edge, and in its sentence."""
    found = edges.copy()
    for line in range(len(edges)):
        for _ in range(most):
            if not 0 < found[line] < len(types) - 1 or types[found[line] + step] < MARKERS:
                break
            found[line] += step
    return found


@kernel
def step_and_read(
    types: np.ndarray, values: np.ndarray, places: np.ndarray, step: int
) -> np.ndarray:
    """Moves each place on to the next token, and returns its value, or -1 at a document's end."""
    found = np.full(len(places), -1, np.int64)
    for line in range(len(places)):
        at = places[line] + step
        while 0 < at < len(types) - 1 and types[at] == SENTENCE_TYPE:
            at += step
        if 0 < at < len(types) - 1 and types[at] != DOCUMENT_TYPE:
            places[line], found[line] = at, values[types[at]]
    return found


@kernel
def span_hashes(
    types: np.ndarray, values: np.ndarray, starts: np.ndarray, lengths: np.ndarray
) -> np.ndarray:
    """A 64-bit number for each span, equal for spans whose tokens have the same values."""
    hashes = np.empty(len(starts), np.uint64)
    for line in range(len(starts)):
        code = np.uint64(1)
        for at in range(starts[line], starts[line] + lengths[line]):
            code = (code + np.uint64(values[types[at]])) * np.uint64(0x9E3779B97F4A7C15)
            code ^= code >> np.uint64(32)
        hashes[line] = code
    return hashes


@kernel
def lines_with_each(
    types: np.ndarray, values: np.ndarray, size: int, windows: np.ndarray
) -> np.ndarray:
    """For each value, how many lines have it beside their node.

    A column of `windows` has a line's first token, its node's first and last, and its last token.
    """
    counts, last_line = np.zeros(size, np.int64), np.full(size, -1)
    for line in range(windows.shape[1]):
        for at in range(windows[0, line], windows[3, line] + 1):
            value = values[types[at]]
            if not windows[1, line] <= at <= windows[2, line] and last_line[value] != line:
                last_line[value] = line
                counts[value] += 1
    return counts
