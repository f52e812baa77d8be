"""Kernels that run a query's automaton over the corpus. Each returns starts and lengths."""

from typing import NamedTuple

import numpy as np

from ..analysis.automata import DEAD, INITIAL
from ..base.kernels import Integer, kernel
from ..base.prefetch import prefetch
from ..store.lexicon import SENTENCE

_AHEAD = 16


class Matcher(NamedTuple):
    types: np.ndarray  # For each token, its type.
    units: np.ndarray  # For each token, its unit. In a dropped duplicate that is SENTENCE.
    symbols: np.ndarray  # For each type, its symbol.
    moves: np.ndarray  # By state and symbol, the next state.
    is_final: np.ndarray  # For each state, whether a match ends there.


@kernel
def _shortest(
    types: np.ndarray, symbols: np.ndarray, moves: np.ndarray, is_final: np.ndarray, start: Integer
) -> int:
    """The length of the shortest match from a token, or 0 if there is none."""
    state = np.uint16(INITIAL)
    for at in range(start, len(types)):
        state = moves[state, symbols[np.uint32(types[np.uint64(at)])]]
        if state == DEAD:
            break
        if is_final[state]:
            return at - start + 1
    return 0


@kernel
def match_range(matcher: Matcher, first: int, end: int) -> tuple[np.ndarray, np.ndarray]:
    """Tries every start from `first` up to `end`."""
    types, units, symbols, moves, is_final = matcher
    starts, lengths, size = np.empty(end - first, np.int64), np.empty(end - first, np.uint16), 0
    for start in range(first, end):
        length = _shortest(types, symbols, moves, is_final, start)
        if length and units[start] != SENTENCE:
            starts[size], lengths[size] = start, length
            size += 1
    return starts[:size], lengths[:size]


@kernel
def match_near(
    matcher: Matcher, positions: np.ndarray, runs: np.ndarray, nearest: int, farthest: int
) -> tuple[np.ndarray, np.ndarray]:
    """Tries the starts from `farthest` to `nearest` tokens before some runs of `positions`."""
    types, units, symbols, moves, is_final = matcher
    room = (runs[:, 1] - runs[:, 0]).sum() * (farthest - nearest + 1)
    starts, lengths, size = np.empty(room, np.int64), np.empty(room, np.uint16), 0
    for first, end in runs:
        for at in range(first, end):
            prefetch(types, positions[min(at + _AHEAD, end - 1)])
            for start in range(max(positions[at] - farthest, 0), positions[at] - nearest + 1):
                length = _shortest(types, symbols, moves, is_final, start)
                if length and units[start] != SENTENCE:
                    starts[size], lengths[size] = start, length
                    size += 1
    return starts[:size], lengths[:size]
