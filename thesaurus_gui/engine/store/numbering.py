"""Numbers the distinct strings in a text, several times faster than a dictionary would."""

import numpy as np

from ..base.kernels import Integer, kernel

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)


def number_strings(
    text: np.ndarray, starts: np.ndarray, ends: np.ndarray
) -> tuple[np.ndarray, list[str]]:
    """Gives equal spans of the text the same number, counting in order of first use.

    Returns each span's number, and the distinct spellings.
    """
    padded = np.concatenate([text, np.zeros(8, np.uint8)])
    # A view in which item i is the 8 bytes that start at offset i, read as one number.
    eights = np.ndarray(len(text), "<u8", padded, strides=(1,))
    numbers, spellings = _number_strings(padded, eights, starts, ends)
    return numbers, spellings.tobytes().decode(errors="replace").split("\n")[:-1]


@kernel
def _eight(eights: np.ndarray, at: Integer, end: Integer) -> np.uint64:
    """Up to 8 bytes of a token as one number."""
    return eights[np.uint64(at)] << np.uint64(64 - 8 * min(end - at, 8))


@kernel
def _number_strings(
    text: np.ndarray, eights: np.ndarray, starts: np.ndarray, ends: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Uses a hash table with linear probing, and hashes a span eight bytes at a time."""
    bits = 4
    while 1 << bits < len(starts) * 5 // 4:
        bits += 1
    slots = np.zeros(1 << bits, np.int32)  # A spelling's number plus 1, or 0 if free.
    numbers = np.empty(len(starts), np.int32)
    # For each spelling: its hash, the offset of its first use, and its length.
    known = np.empty((len(starts) + 1, 3), np.int64)
    spellings = np.empty(len(text) + len(starts), np.uint8)
    distinct, written = 0, np.int64(0)
    for token in range(len(starts)):
        start, end = np.int64(starts[token]), np.int64(ends[token])
        code = _eight(eights, start, end) * _MULTIPLIER
        for at in range(start + 8, end, 8):
            code = (code ^ code >> np.uint64(32) ^ _eight(eights, at, end)) * _MULTIPLIER
        slot = (code ^ code >> np.uint64(32)) * _MULTIPLIER >> np.uint64(64 - bits)
        while slots[slot]:
            number = np.uint64(slots[slot])
            # The first 8 bytes need no comparing. The hash is one-to-one in them, so if it and all
            # later bytes are equal, they are equal too.
            is_same = known[number, 0] == np.int64(code) and known[number, 2] == end - start
            for at in range(8, end - start if is_same else 0):
                is_same &= text[known[number, 1] + at] == text[start + at]
            if is_same:
                break
            slot = (slot + np.uint64(1)) & np.uint64(len(slots) - 1)
        if not slots[slot]:
            slots[slot] = distinct = distinct + 1
            known[distinct, 0], known[distinct, 1], known[distinct, 2] = code, start, end - start
            for at in range(start, end):
                spellings[written + at - start] = text[at]
            spellings[written + end - start] = 10
            written += end - start + 1
        numbers[token] = slots[slot] - 1
    return numbers, spellings[:written]
