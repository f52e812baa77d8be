"""Hash tables that add up a word's contexts, and number the distinct ones as columns."""

import numpy as np

from ..base.kernels import kernel
from ..base.prefetch import prefetch
from ..store.arrays import starts_of
from .scanners import EACH_ONCE, Tally

# All that is known of a column is stored together, so that one read from memory fetches it.
# `f_log_f` is the sum from which its entropy is worked out.
COLUMN = np.dtype([("key", "i8"), ("total", "f8"), ("f_log_f", "f8"), ("words", "i8")])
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


class ColumnNumbering:
    """Gives each distinct key a column, and keeps that column's totals.

    Columns are numbered in order of first use, so the size of the batches cannot change them.
    """

    def __init__(self) -> None:
        self._bits, self._size = 0, 0
        self._columns = np.zeros(0, COLUMN)

    def add(self, keys: np.ndarray, counts: np.ndarray) -> np.ndarray:
        """The column of each key. The hash table first grows, if these keys could fill it."""
        if self._size + len(keys) >= len(self._columns):
            known = self.known
            self._bits = (4 * (self._size + len(keys)) + 16).bit_length()
            self._slots = np.full(1 << self._bits, -1, np.int32)
            self._columns = np.zeros(1 << self._bits - 1, COLUMN)
            _number(
                known["key"].copy(), np.ones(len(known)), self._slots, self._bits, self._columns, 0
            )
            self._columns[: len(known)] = known
        numbers, self._size = _number(
            keys, counts, self._slots, self._bits, self._columns, self._size
        )
        return numbers

    @property
    def known(self) -> np.ndarray:
        return self._columns[: self._size]


@kernel
def _number(
    keys: np.ndarray,
    counts: np.ndarray,
    slots: np.ndarray,
    bits: int,
    columns: np.ndarray,
    size: int,
) -> tuple[np.ndarray, int]:
    numbers = np.empty(len(keys), np.uint32)
    mask = np.uint64((1 << bits) - 1)
    for at in range(len(keys)):
        if at + 2 * _AHEAD < len(keys):
            prefetch(slots, _slot(keys[at + 2 * _AHEAD], bits))
            prefetch(columns, slots[_slot(keys[at + _AHEAD], bits)])
        place = _slot(keys[at], bits)
        while slots[place] >= 0 and columns[np.uint64(slots[place])].key != keys[at]:
            place = (place + np.uint64(1)) & mask
        if slots[place] < 0:
            slots[place] = size
            columns[size].key = keys[at]
            size += 1
        column = columns[np.uint64(slots[place])]
        column.total += counts[at]
        column.words += 1
        if counts[at] != 1:
            column.f_log_f += counts[at] * np.log2(counts[at])
        numbers[at] = slots[place]
    return numbers, size
