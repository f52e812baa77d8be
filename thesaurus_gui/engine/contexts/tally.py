"""Hash tables that add up a word's contexts, and number the distinct ones."""

import numpy as np

from ..base.arrays import starts_of
from ..base.instructions import prefetch
from ..base.kernels import kernel
from .scanners import EACH_ONCE, Tally

_AHEAD = 12
_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def add_up(parts: list[Tally]) -> Tally:
    """Joins tallies of the same words, and adds up the counts of each word's equal keys."""
    offsets = starts_of([len(part.keys) for part in parts])
    amounts = EACH_ONCE
    if any(len(part.amounts) for part in parts):
        amounts = np.concatenate(
            [p.amounts if len(p.amounts) else np.ones(len(p.keys)) for p in parts]
        )
    starts = np.array([part.starts for part in parts]) + offsets[:-1, None]
    return Tally(*_add_up(np.concatenate([part.keys for part in parts]), amounts, starts))


@kernel
def _slot(key: int, bits: int) -> np.uint64:
    """Where to start looking for a key in a hash table of 2**bits slots."""
    mixed = np.uint64(key) * _MULTIPLIER
    return (mixed ^ mixed >> np.uint64(32)) * _MULTIPLIER >> np.uint64(64 - bits)


@kernel
def _add_up(
    keys: np.ndarray, amounts: np.ndarray, starts: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """`starts` has a row for each tally. Each word in turn gets a hash table of its own size."""
    new_keys, sums = np.empty(len(keys), np.int64), np.empty(len(keys), np.float64)
    new_starts = np.zeros(starts.shape[1], np.int64)
    slots = np.empty(8 * len(keys) + 16, np.int32)
    size = 0
    for word in range(starts.shape[1] - 1):
        found, bits = 0, 4
        for part in range(len(starts)):
            found += starts[part, word + 1] - starts[part, word]
        while 1 << bits < min(4 * found, max(2 * found, 2**13)):
            bits += 1
        for slot in range(1 << bits):
            slots[slot] = -1
        mask = np.uint64((1 << bits) - 1)
        for part in range(len(starts)):
            for at in range(np.uint64(starts[part, word]), np.uint64(starts[part, word + 1])):
                key, amount = keys[at], amounts[at] if len(amounts) else 1.0
                place = _slot(key, bits)
                while slots[place] >= 0 and new_keys[np.uint64(slots[place])] != key:
                    place = (place + np.uint64(1)) & mask
                if slots[place] >= 0:
                    sums[np.uint64(slots[place])] += amount
                else:
                    slots[place], new_keys[size], sums[size] = size, key, amount
                    size += 1
        new_starts[word + 1] = size
    return new_keys[:size], sums[:size], new_starts


class KeyNumbering:
    """Numbers the distinct keys, in order of first use."""

    def __init__(self) -> None:
        self._bits, self._size = 0, 0
        self._known = np.zeros(0, np.int64)

    def add(self, keys: np.ndarray) -> np.ndarray:
        """The number of each key. The hash table first grows, if these keys could fill it."""
        if self._size + len(keys) >= len(self._known):
            known = self.keys
            self._bits = (4 * (self._size + len(keys)) + 16).bit_length()
            self._slots = np.full(1 << self._bits, -1, np.int32)
            self._known = np.empty(1 << self._bits - 1, np.int64)
            _number(known, self._slots, self._bits, self._known, 0)
        numbers, self._size = _number(keys, self._slots, self._bits, self._known, self._size)
        return numbers

    @property
    def keys(self) -> np.ndarray:
        return self._known[: self._size]


@kernel
def _number(
    keys: np.ndarray, slots: np.ndarray, bits: int, known: np.ndarray, size: int
) -> tuple[np.ndarray, int]:
    numbers = np.empty(len(keys), np.uint32)
    mask = np.uint64((1 << bits) - 1)
    for at in range(len(keys)):
        if at + 2 * _AHEAD < len(keys):
            prefetch(slots, _slot(keys[at + 2 * _AHEAD], bits))
            prefetch(known, slots[_slot(keys[at + _AHEAD], bits)])
        place = _slot(keys[at], bits)
        while slots[place] >= 0 and known[np.uint64(slots[place])] != keys[at]:
            place = (place + np.uint64(1)) & mask
        if slots[place] < 0:
            slots[place], known[size] = size, keys[at]
            size += 1
        numbers[at] = slots[place]
    return numbers, size
