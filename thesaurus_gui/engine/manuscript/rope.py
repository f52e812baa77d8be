"""A long text in chunks, so that a key costs no copy of the whole."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate

_CHUNK = 16_000  # Characters.


class Rope:
    """It never changes, so threads may share it."""

    def __init__(self, text: str, before: Sequence[str] = (), after: Sequence[str] = ()) -> None:
        size = len(text) // (len(text) // _CHUNK or 1) + 1
        middle = [text[at : at + size] for at in range(0, len(text) or 1, size)]
        self._chunks = [*before, *middle, *after]
        *self._starts, self._length = accumulate(map(len, self._chunks), initial=0)

    def __len__(self) -> int:
        return self._length

    @cached_property
    def whole(self) -> str:
        return "".join(self._chunks)

    def part(self, start: int, end: int) -> str:
        return "".join(self._pieces(start, end))

    def replaced(self, start: int, end: int, new: str) -> "Rope":
        first, last = self._index(start), self._index(end)
        head = self._chunks[first][: start - self._starts[first]]
        tail = self._chunks[last][end - self._starts[last] :]
        return Rope(head + new + tail, self._chunks[:first], self._chunks[last + 1 :])

    def matches(self, start: int, end: int, other: str, at: int) -> bool:
        """Whether the other text has this part at that offset. It stops at the first difference."""
        for piece in self._pieces(start, end):
            if not other.startswith(piece, at):
                return False
            at += len(piece)
        return True

    def end_of_line(self, start: int, end: int) -> int:
        """The offset of the first line feed in the range, or else the range's end."""
        for piece in self._pieces(start, end):
            if "\n" in piece:
                return start + piece.index("\n")
            start += len(piece)
        return start

    def _index(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def _pieces(self, start: int, end: int) -> Iterator[str]:
        for index in range(self._index(start), self._index(end) + 1):
            at = self._starts[index]
            yield self._chunks[index][max(start - at, 0) : end - at]
