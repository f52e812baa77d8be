"""Numbers distinct strings and finds them again, several times faster than a dictionary would.

The hash table has linear probing. A slot holds a string's hash, and then its size and its number
in one integer. A free slot holds zeros.
"""

from collections.abc import Iterable

import numpy as np

from .instructions import prefetch
from .kernels import Integer, kernel
from .spans import Spans

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_MASKS = np.array([2 ** (8 * size) - 1 for size in range(9)], np.uint64)
_LOW_HALF = 2**32 - 1
_BLOCK = 128  # How many slots are prefetched before the first is read.


def _padded(text: np.ndarray) -> np.ndarray:
    return np.concatenate([text, np.zeros(9, np.uint8)])


def _eights_of(padded: np.ndarray) -> np.ndarray:
    """An array whose item i is the 8 bytes that start at offset i."""
    return np.ndarray(len(padded) - 7, "<u8", padded, strides=(1,))


class Numbering:
    """Gives equal strings the same number, counting in order of first use."""

    def __init__(self, strings: Iterable[str]) -> None:
        spans = Spans.of(strings)
        self._text, self._starts = _padded(spans.text), np.empty(len(spans), np.int32)
        eights, slots = _eights_of(self._text), np.zeros((4 * _BLOCK, 2), np.int64)
        found = _number(eights, spans.starts, spans.ends, slots, eights, self._starts, True)
        # The number of each string that was given, and the first string with each number.
        self.numbers, self.firsts, self._slots = found
        self.distinct = spans.take(self.firsts)

    def find(self, strings: Iterable[str]) -> np.ndarray:
        """The number of each, or -1."""
        spans = Spans.of(strings)
        eights, known = _eights_of(_padded(spans.text)), (_eights_of(self._text), self._starts)
        return _number(eights, spans.starts, spans.ends, self._slots, *known, False)[0]


def are_among(strings: Iterable[str], listed: Iterable[str]) -> np.ndarray:
    """For each string, whether it is listed."""
    return Numbering(listed).find(strings) >= 0


@kernel
def _eight(eights: np.ndarray, at: Integer, end: Integer) -> np.uint64:
    """Up to 8 bytes of a string as one number."""
    return eights[np.uint64(at)] & _MASKS[np.uint64(min(end - at, 8))]


@kernel
def _hash(eights: np.ndarray, start: Integer, end: Integer) -> np.int64:
    code = _eight(eights, start, end) * _MULTIPLIER
    at = start + 8
    while at < end:
        code = (code ^ code >> np.uint64(32) ^ _eight(eights, at, end)) * _MULTIPLIER
        at += 8
    return np.int64((code ^ code >> np.uint64(32)) * _MULTIPLIER)


@kernel
def _first_slot(code: Integer, slot_count: Integer) -> np.uint64:
    return np.uint64(code >> 32 & slot_count - 1)


@kernel
def _has_same_tail(
    eights: np.ndarray, start: Integer, end: Integer, others: np.ndarray, other_start: Integer
) -> bool:
    """Compares two strings of equal size and hash, from their ninth byte on.

    The hash is one-to-one in the first 8 bytes, so those are equal if all later bytes are.
    """
    shift, at = other_start - start, start + 8
    while at < end and _eight(eights, at, end) == _eight(others, at + shift, end + shift):
        at += 8
    return at >= end


@kernel
def _grown(slots: np.ndarray) -> np.ndarray:
    grown = np.zeros((2 * len(slots), 2), np.int64)
    for old in range(len(slots)):
        if slots[old, 1]:
            slot = np.int64(_first_slot(slots[old, 0], len(grown)))
            while grown[slot, 1]:
                slot = slot + 1 & len(grown) - 1
            grown[slot, 0], grown[slot, 1] = slots[old, 0], slots[old, 1]
    return grown


@kernel
def _number(
    eights: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    slots: np.ndarray,
    known_eights: np.ndarray,
    known_starts: np.ndarray,
    adds: bool,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Returns each string's number or -1, the strings that it has added, and the new slots."""
    numbers, added = np.empty(len(starts), np.int32), np.empty(len(starts), np.int32)
    codes = np.empty(_BLOCK, np.int64)
    size = 0
    for block in range(0, len(starts), _BLOCK):
        if 2 * size > len(slots):
            slots = _grown(slots)
        spans = range(np.uint64(block), np.uint64(min(block + _BLOCK, len(starts))))
        for place, span in enumerate(spans):
            codes[place] = _hash(eights, np.int64(starts[span]), np.int64(ends[span]))
            prefetch(slots, 2 * np.int64(_first_slot(codes[place], len(slots))))
        for place, span in enumerate(spans):
            start, end = np.int64(starts[span]), np.int64(ends[span])
            slot = _first_slot(codes[place], len(slots))
            while slots[slot, 1]:
                if slots[slot, 0] == codes[place] and slots[slot, 1] >> 32 == end - start:
                    if end - start <= 8:
                        break
                    known = known_starts[(slots[slot, 1] & _LOW_HALF) - 1]
                    if _has_same_tail(eights, start, end, known_eights, known):
                        break
                slot = np.uint64(np.int64(slot) + 1 & len(slots) - 1)
            if adds and not slots[slot, 1]:
                added[size], known_starts[size] = span, start
                size += 1
                slots[slot, 0], slots[slot, 1] = codes[place], end - start << 32 | size
            numbers[span] = (slots[slot, 1] & _LOW_HALF) - 1
    return numbers, added[:size], slots
