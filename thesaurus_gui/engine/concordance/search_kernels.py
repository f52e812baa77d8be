"""The kernel that runs a query's automaton over the corpus."""

from typing import NamedTuple

import numpy as np

from ..analysis.automata import DEAD, INITIAL
from ..base.kernels import kernel
from ..base.prefetch import prefetch
from ..store.block_arrays import Pages
from ..store.corpus import SENTENCE_REACH

_AHEAD = 16


class Matcher(NamedTuple):
    symbols: np.ndarray  # For each type, its symbol.
    moves: np.ndarray  # By state and symbol, the next state.
    is_final: np.ndarray  # For each state, whether a match ends there.


@kernel
def shortest_matches(
    matcher: Matcher, types: Pages, anchors: np.ndarray, nearest: int, farthest: int
) -> tuple[np.ndarray, np.ndarray]:
    """The starts and lengths of the matches that start near some tokens, whose positions rise.

    The starts from `farthest` to `nearest` tokens before each of those are tried, each only once.
    """
    (symbols, moves, is_final), (items, shifts, bits, tokens) = matcher, types
    room = len(anchors) * (farthest - nearest + 1)
    starts, lengths, size = np.empty(room, np.int64), np.empty(room, np.uint16), 0
    untried = 0
    for number, anchor in enumerate(anchors):
        coming = anchors[min(number + _AHEAD, len(anchors) - 1)]
        prefetch(items, shifts[coming >> bits] + coming)
        for start in range(max(anchor - farthest, untried), anchor - nearest + 1):
            state, untried = np.uint16(INITIAL), start + 1
            for at in range(start, min(start + SENTENCE_REACH, tokens)):
                token = items[np.uint64(shifts[np.uint64(at >> bits)] + at)]
                state = moves[state, symbols[np.uint32(token)]]
                if state == DEAD:
                    break
                if is_final[state]:
                    starts[size], lengths[size] = start, at - start + 1
                    size += 1
                    break
    return starts[:size].copy(), lengths[:size].copy()
