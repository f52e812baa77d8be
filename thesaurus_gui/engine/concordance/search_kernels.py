"""The kernel that runs a query's automaton over the corpus."""

from typing import NamedTuple

import numpy as np

from ..analysis.automata import DEAD, INITIAL
from ..base.kernels import kernel
from ..base.prefetch import prefetch

_AHEAD = 16


class Matcher(NamedTuple):
    types: np.ndarray  # For each token, its type.
    symbols: np.ndarray  # For each type, its symbol.
    moves: np.ndarray  # By state and symbol, the next state.
    is_final: np.ndarray  # For each state, whether a match ends there.


@kernel
def shortest_matches(
    matcher: Matcher, positions: np.ndarray, runs: np.ndarray, nearest: int, farthest: int
) -> tuple[np.ndarray, np.ndarray]:
    """The starts and lengths of the matches that start near some tokens.

    Each run is a range of `positions` or, if that is empty, of the corpus itself. The starts from
    `farthest` to `nearest` tokens before each of those tokens are tried.
    """
    types, symbols, moves, is_final = matcher
    room = (runs[:, 1] - runs[:, 0]).sum() * (farthest - nearest + 1)
    starts, lengths, size = np.empty(room, positions.dtype), np.empty(room, np.uint16), 0
    for run in range(len(runs)):
        for item in range(runs[run, 0], runs[run, 1]):
            anchor = np.int64(positions[item]) if len(positions) else item
            if item + _AHEAD < len(positions):
                prefetch(types, positions[item + _AHEAD] - farthest)
                prefetch(types, positions[item + _AHEAD] + 2)
            for start in range(max(anchor - farthest, 0), anchor - nearest + 1):
                state = np.uint16(INITIAL)
                for at in range(start, len(types)):
                    state = moves[state, symbols[np.uint32(types[np.uint64(at)])]]
                    if state == DEAD:
                        break
                    if is_final[state]:
                        starts[size], lengths[size] = start, at - start + 1
                        size += 1
                        break
    return starts[:size].copy(), lengths[:size].copy()
