"""Kernels that list the contexts of the tokens at some positions.

`first_keys` has the lowest key of each of the kernel's relations, to which it adds a unit to make a
context's key. It is negative for a relation that is switched off. `kept` says which units may be
context words.
"""

import numpy as np

from ..base.instructions import prefetch
from ..base.kernels import Integer, kernel
from ..store.lexicon import DOCUMENT, INSIDE_TERM, SENTENCE

# The keys of the contexts, how far each one stands from its token, and where each token's run of
# contexts starts.
Found = tuple[np.ndarray, np.ndarray, np.ndarray]
_AHEAD = 12


@kernel
def _room(contexts: int, tokens: int) -> Found:
    """Empty arrays for a result."""
    return (
        np.empty(contexts, np.int64),
        np.empty(contexts, np.int32),
        np.zeros(tokens + 1, np.int64),
    )


@kernel
def _coming(places: np.ndarray, token: int) -> int:
    """The place that will be needed a few tokens from now.

    A word's uses lie far apart in memory, so each one is prefetched.
    """
    return places[min(token + _AHEAD, len(places) - 1)]


@kernel
def _term_start(units: np.ndarray, position: Integer) -> Integer:
    while units[position - 1] == INSIDE_TERM:
        position -= 1
    return position


@kernel
def nearby(
    units: np.ndarray,
    positions: np.ndarray,
    first_keys: np.ndarray,
    kept: np.ndarray,
    counted: np.ndarray,
    farthest: int,
) -> Found:
    """The units at each step to the left and right.

    `first_keys` has a row for each side and a column for each step. A unit that is not `counted` is
    passed over without using up a step. So is a sentence's end, up to `farthest` tokens away.
    """
    reach = first_keys.shape[1]
    keys, distances, starts = _room(2 * reach * len(positions), len(positions))
    size = 0
    for token in range(len(positions)):
        position, coming = np.int64(positions[token]), _coming(positions, token)
        prefetch(units, coming - 4)
        prefetch(units, coming + 4)
        for side in range(2):
            at, step = position, 0
            while step < reach:
                at += 2 * side - 1
                unit = units[np.uint64(at)]
                if unit < 0:
                    is_far = abs(at - position) > farthest
                    if unit == DOCUMENT or (is_far and (unit == SENTENCE or farthest > 0)):
                        break
                    continue
                # The key is always written, and `size` moves past it only if it is wanted. That is
                # faster than a branch, which the processor could not predict.
                first_key = first_keys[side, np.uint64(step)]
                keys[np.uint64(size)] = first_key + unit
                distances[np.uint64(size)] = at - position
                takes_step = counted[np.uint64(unit)]
                size += takes_step & kept[np.uint64(unit)] & (first_key >= 0)
                step += takes_step
        starts[token + 1] = size
    return keys[:size], distances[:size], starts


@kernel
def linked(
    units: np.ndarray,
    positions: np.ndarray,
    first_keys: np.ndarray,
    kept: np.ndarray,
    link_starts: np.ndarray,
    links: np.ndarray,
) -> Found:
    """The units that a token has a grammatical link to.

    A term has the links of all its tokens, except for the links among those tokens.
    """
    first_links, total = np.empty(len(positions), np.int64), 0
    for token in range(len(positions)):
        prefetch(units, _coming(positions, token))
        prefetch(link_starts, _coming(positions, token))
        first_links[token] = link_starts[_term_start(units, positions[token])]
        total += link_starts[positions[token] + 1] - first_links[token]
    keys, distances, starts = _room(total, len(positions))
    size = 0
    for token in range(len(positions)):
        position = positions[token]
        prefetch(units, _coming(positions, token))
        prefetch(link_starts, _coming(positions, token))
        prefetch(links, 2 * _coming(first_links, token))
        for source in range(_term_start(units, position), position + 1):
            for link in range(link_starts[source], link_starts[source + 1]):
                at, kind = source + links[link, 0], links[link, 1]
                if not (0 <= at < len(units) and 0 <= kind < len(first_keys)):
                    continue
                while units[at] == INSIDE_TERM:
                    at += 1
                if at != position and units[at] >= 0 and kept[units[at]] and first_keys[kind] >= 0:
                    keys[size] = first_keys[kind] + units[at]
                    distances[size] = at - position
                    size += 1
        starts[token + 1] = size
    return keys[:size], distances[:size], starts


@kernel
def _beside(units: np.ndarray, at: Integer, direction: int) -> int:
    """The position of the next unit in a direction. It stops at the marker that ends a sentence."""
    if units[at] >= 0:
        at += direction
        while units[at] == INSIDE_TERM:
            at += direction
    return at


@kernel
def pairs(
    units: np.ndarray,
    positions: np.ndarray,
    first_keys: np.ndarray,
    kept: np.ndarray,
    second_unit_step: int,
) -> Found:
    """The two units before, around and after."""
    keys, distances, starts = _room(3 * len(positions), len(positions))
    size = 0
    for token in range(len(positions)):
        position = np.int64(positions[token])
        left, right = _beside(units, position, -1), _beside(units, position, 1)
        around = (_beside(units, left, -1), left, right, _beside(units, right, 1))
        for kind in range(3):
            first, second = units[around[kind]], units[around[kind + 1]]
            if min(first, second, first_keys[kind]) >= 0 and kept[first] and kept[second]:
                keys[size] = first_keys[kind] + second * second_unit_step + first
                distances[size] = (left if kind == 0 else right) - position
                size += 1
        starts[token + 1] = size
    return keys[:size], distances[:size], starts


@kernel
def first_of_each(
    units: np.ndarray,
    positions: np.ndarray,
    first_keys: np.ndarray,
    kept: np.ndarray,
    pos: np.ndarray,
) -> Found:
    """The first word of each of some parts of speech, on each side.

    `first_keys` has a row for each side. Its columns are the first letters of `POS_CODES`.
    """
    keys, distances, starts = _room(first_keys.size * len(positions), len(positions))
    size = 0
    for token in range(len(positions)):
        position = np.int64(positions[token])
        for side in range(2):
            wanted = (1 << first_keys.shape[1]) - 1
            at = _beside(units, position, 2 * side - 1)
            while wanted and units[at] >= 0:
                kind = pos[units[at]]
                if wanted >> kind & 1:
                    wanted ^= 1 << kind
                    if kept[units[at]] and first_keys[side, kind] >= 0:
                        keys[size] = first_keys[side, kind] + units[at]
                        distances[size] = at - position
                        size += 1
                at = _beside(units, at, 2 * side - 1)
        starts[token + 1] = size
    return keys[:size], distances[:size], starts
