"""The kernel that runs a query's automaton over the corpus."""

from typing import NamedTuple

import numpy as np

from ..analysis.automata import DEAD, INITIAL
from ..base.instructions import prefetch
from ..base.kernels import kernel
from ..store.block_arrays import Pages
from ..store.corpus import SENTENCE_REACH

# The symbols for a sentence's edges. The markers have the first, and no type has the second.
SENTENCE_END, SENTENCE_START = 0, 1
_AHEAD = 16


class Matcher(NamedTuple):
    symbols: np.ndarray  # For each type, its symbol.
    moves: np.ndarray  # By state and symbol, the next state.
    is_final: np.ndarray  # For each state, whether a match ends there.
    opening: int  # The state before a sentence's first token.
    is_greedy: bool  # Whether to take the longest match from each start, and not the shortest.


@kernel
def matches_near(
    matcher: Matcher, types: Pages, anchors: np.ndarray, nearest: int, farthest: int
) -> tuple[np.ndarray, np.ndarray]:
    """The starts and lengths of the matches that start near some tokens, whose positions rise.

    The starts from `farthest` to `nearest` tokens before each of those are tried, each only once.
    """
    (symbols, moves, is_final, opening, is_greedy), (items, shifts, bits, tokens) = matcher, types
    room = len(anchors) * (farthest - nearest + 1)
    starts, lengths, size = np.empty(room, np.int64), np.empty(room, np.uint16), 0
    untried = 1  # The corpus begins with a marker.
    for number, anchor in enumerate(anchors):
        coming = anchors[min(number + _AHEAD, len(anchors) - 1)]
        prefetch(items, shifts[coming >> bits] + coming)
        for start in range(max(anchor - farthest, untried), anchor - nearest + 1):
            state, untried, length = np.uint16(INITIAL), start + 1, 0
            if opening != INITIAL:
                before = items[np.uint64(shifts[np.uint64(start - 1 >> bits)] + start - 1)]
                if symbols[np.uint32(before)] == SENTENCE_END:
                    state = np.uint16(opening)
            for at in range(start, min(start + SENTENCE_REACH, tokens)):
                token = items[np.uint64(shifts[np.uint64(at >> bits)] + at)]
                symbol = symbols[np.uint32(token)]
                state = moves[state, symbol]
                if state == DEAD:
                    break
                if is_final[state]:
                    length = at - start + (symbol != SENTENCE_END)
                    if not is_greedy:
                        break
            if length:
                starts[size], lengths[size] = start, length
                size += 1
    return starts[:size].copy(), lengths[:size].copy()
