"""Many strings as spans of one block of UTF-8, with vectorised string operations.

A Python loop takes a tenth of a microsecond for each string, and a list sixty bytes. So plain
ASCII is handled in bulk, and Python's own string methods see only the few other strings.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from itertools import chain
from string import ascii_lowercase, ascii_uppercase, digits
from typing import Any, Self

import numpy as np

from .arrays import Strings, read_only
from .kernels import kernel

# The kinds of character that a string may have, each a bit. SIGN is any other one in ASCII.
SMALL, CAPITAL, DIGIT, HYPHEN, SIGN, NOT_ASCII = (1 << bit for bit in range(6))
_KINDS = np.repeat(np.array([SIGN, NOT_ASCII], np.uint8), 128)
_KINDS[[*ascii_lowercase.encode()]], _KINDS[[*ascii_uppercase.encode()]] = SMALL, CAPITAL
_KINDS[[*digits.encode()]], _KINDS[ord("-")] = DIGIT, HYPHEN
_LINE_FEED = 10
_BATCH = 2**16  # How many strings are decoded at a time.


class Spans(Sequence[str]):
    """String i is text[starts[i]:ends[i]]. None holds a line feed, and the text is under 2 GB."""

    def __init__(self, text: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> None:
        # Kernels are compiled anew for each kind of array, so all are made the same kind.
        self.text = read_only(text)
        self.starts, self.ends = (np.require(each, np.int32, ["C", "W"]) for each in (starts, ends))

    @classmethod
    def of(cls, strings: Iterable[str]) -> "Spans":
        if isinstance(strings, Spans):
            return strings
        return cls.of_lines(np.frombuffer("\n".join((*strings, "")).encode(), np.uint8))

    @classmethod
    def of_lines(cls, text: np.ndarray) -> Self:
        """Takes UTF-8 with a line feed after each string."""
        ends = np.flatnonzero(text == _LINE_FEED)
        return cls(text, np.append(0, ends + 1)[:-1], ends)

    @classmethod
    def of_stored(cls, *lists: Strings) -> Self:
        """The strings of one list after another."""
        return cls.of_lines(np.concatenate([each.data[1:] for each in lists]))

    def lines(self) -> np.ndarray:
        """UTF-8 with a line feed after each string."""
        return _lines(self.text, self.starts, self.ends, self.text, self.ends, self.ends)

    def stored(self) -> Strings:
        return Strings(np.append(np.uint8(_LINE_FEED), self.lines()))

    def followed_by(self, other: "Spans") -> "Spans":
        """Each string, joined to the other's string of the same number."""
        if len(other) != len(self):
            raise ValueError("the strings do not pair up")
        return Spans.of_lines(
            _lines(self.text, self.starts, self.ends, other.text, other.starts, other.ends)
        )

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return self.take(index)
        return self.text[self.starts[index] : self.ends[index]].tobytes().decode(errors="replace")

    def __iter__(self) -> Iterator[str]:
        firsts = range(0, len(self), _BATCH)
        return chain.from_iterable(self[first : first + _BATCH].tolist() for first in firsts)

    def __add__(self, other: Iterable[str]) -> "Spans":
        more, shift = Spans.of(other), len(self.text)
        return Spans(
            np.append(self.text, more.text),
            np.append(self.starts, more.starts + shift),
            np.append(self.ends, more.ends + shift),
        )

    def tolist(self) -> list[str]:
        return self.lines().tobytes().decode(errors="replace").split("\n")[:-1]

    def take(self, chosen: np.ndarray | slice) -> "Spans":
        return Spans(self.text, self.starts[chosen], self.ends[chosen])

    def packed(self) -> "Spans":
        """A copy whose text holds only these strings, in order."""
        return Spans.of_lines(self.lines())

    def replaced(self, chosen: np.ndarray, strings: Iterable[str]) -> "Spans":
        """A copy with these strings in the places where `chosen` is true."""
        order = np.arange(len(self))
        order[chosen] = len(self) + np.arange(np.count_nonzero(chosen))
        return (self + strings).take(order) if chosen.any() else self

    def changed(self, chosen: np.ndarray, change: Callable[[str], str]) -> "Spans":
        return self.replaced(chosen, map(change, self.take(chosen)))

    @property
    def sizes(self) -> np.ndarray:
        """In bytes."""
        return self.ends - self.starts

    @cached_property
    def kinds(self) -> np.ndarray:
        """For each string, the bits of the kinds of character that it has."""
        return _kinds(self.text, self.starts, self.ends)

    def have(self, kinds: int) -> np.ndarray:
        """For each string, whether it has a character of one of those kinds."""
        return self.kinds & kinds != 0

    def passing(self, test: Callable[[str], object], candidates: np.ndarray) -> np.ndarray:
        """For each string, whether it is a candidate and passes the test."""
        passed = np.zeros(len(self), bool)
        passed[candidates] = np.fromiter(map(test, self.take(candidates)), bool)
        return passed

    @cached_property
    def lowered(self) -> "Spans":
        """As `str.lower` would give them."""
        text = np.frombuffer(self.text.tobytes().lower(), np.uint8)
        return Spans(text, self.starts, self.ends).changed(self.have(NOT_ASCII), str.lower)

    @cached_property
    def have_capitals(self) -> np.ndarray:
        """For each string, whether it differs from its lower case."""
        return self.have(CAPITAL) | self.passing(lambda s: s != s.lower(), self.have(NOT_ASCII))

    @property
    def are_alphabetic(self) -> np.ndarray:
        """As `str.isalpha` would say."""
        may_be = (self.kinds != 0) & ~self.have(DIGIT | HYPHEN | SIGN)
        is_ascii = ~self.have(NOT_ASCII)
        return (may_be & is_ascii) | self.passing(str.isalpha, may_be & ~is_ascii)

    def first(self, characters: int) -> "Spans":
        ends = _advanced(self.text, self.starts, self.ends, characters)
        return Spans(self.text, self.starts, ends)

    def last(self, characters: int) -> "Spans":
        return Spans(self.text, _advanced(self.text, self.ends, self.starts, characters), self.ends)


@kernel
def _lines(
    text: np.ndarray,
    starts: np.ndarray,
    ends: np.ndarray,
    other_text: np.ndarray,
    other_starts: np.ndarray,
    other_ends: np.ndarray,
) -> np.ndarray:
    size = len(starts)
    for span in range(len(starts)):
        size += ends[span] - starts[span] + other_ends[span] - other_starts[span]
    lines, written = np.empty(size, np.uint8), 0
    for span in range(len(starts)):
        for at in range(starts[span], ends[span]):
            lines[written], written = text[at], written + 1
        for at in range(other_starts[span], other_ends[span]):
            lines[written], written = other_text[at], written + 1
        lines[written], written = _LINE_FEED, written + 1
    return lines


@kernel
def _kinds(text: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    kinds = np.empty(len(starts), np.uint8)
    for span in range(len(starts)):
        found = 0
        for at in range(starts[span], ends[span]):
            found |= _KINDS[text[at]]
        kinds[span] = found
    return kinds


@kernel
def _advanced(
    text: np.ndarray, origins: np.ndarray, limits: np.ndarray, characters: int
) -> np.ndarray:
    """Each offset, moved by so many characters towards its limit but not past it."""
    offsets = np.empty(len(origins), np.int32)
    for span in range(len(origins)):
        at, limit = origins[span], limits[span]
        step = 1 if limit > at else -1
        for _ in range(characters):
            at += step * (at != limit)
            while at != limit and text[at] & 0xC0 == 0x80:  # A UTF-8 continuation byte.
                at += step
        offsets[span] = at
    return offsets
