"""Runs of items in flat arrays, and lists of strings in one block of bytes."""

import mmap
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Any, Self

import numpy as np

LARGEST_NARROW_OFFSET = 2**31 - 1
_SEARCHES_WITHOUT_INDEX = 200


def offset_type(largest: int) -> type:
    """The narrowest integer type that can hold offsets up to `largest`."""
    return np.int32 if largest <= LARGEST_NARROW_OFFSET else np.int64


def starts_of(lengths: np.ndarray | list[int]) -> np.ndarray:
    """Takes the lengths of runs that lie end to end, and returns where each one starts.

    A last item says where the last run ends, so run i is always starts[i]:starts[i + 1].
    """
    starts = np.zeros(len(lengths) + 1, np.int64)
    np.cumsum(lengths, out=starts[1:])
    return starts


def places_in_runs(starts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """The place of each item of some runs, one run after another."""
    firsts = starts_of(sizes)
    places = np.repeat(starts - firsts[:-1], sizes)
    places += np.arange(len(places))
    return places


def cut_runs(starts: np.ndarray, size: int) -> Iterator[tuple[int, int]]:
    """Groups consecutive runs into batches of at most `size` items, as ranges of run numbers.

    A run that is longer than `size` makes a batch by itself.
    """
    first = 0
    while first < len(starts) - 1:
        end = max(first + 1, int(np.searchsorted(starts, int(starts[first]) + size, "right")) - 1)
        yield first, end
        first = end


class Strings:
    """Many strings in one block of bytes, searched and decoded only as needed."""

    def __init__(self, source: Any) -> None:
        """Takes an array of bytes. A stored one is not read until it is needed."""
        self.source, self._searches = source, 0

    @classmethod
    def of(cls, strings: Iterable[str]) -> Self:
        return cls(np.frombuffer("\n".join(("", *strings, "")).encode(), np.uint8))

    @cached_property
    def _bytes(self) -> bytes:
        return np.asarray(self.source).tobytes()

    @property
    def data(self) -> np.ndarray:
        """The bytes. A line feed stands before and after every string."""
        return np.frombuffer(self._bytes, np.uint8)

    def __reduce__(self) -> tuple[type, tuple[np.ndarray]]:
        return type(self), (self.data,)

    @cached_property
    def _breaks(self) -> np.ndarray:
        return np.flatnonzero(self.data == ord("\n"))

    @cached_property
    def _by_hash(self) -> tuple[np.ndarray, np.ndarray]:
        """The strings' hashes in order, and the number of the string that has each."""
        hashes = np.fromiter(map(hash, self.tolist()), np.int64)
        numbers = np.argsort(hashes, kind="stable")
        return hashes[numbers], numbers

    def __len__(self) -> int:
        return max(len(self._breaks) - 1, 0)

    def __getitem__(self, index: int) -> str:
        start, end = self._breaks[index : index + 2]
        return self._bytes[start + 1 : end].decode(errors="replace")

    def tolist(self, count: int | None = None, without: int = 0) -> list[str]:
        """All the strings, or the first `count`, each `without` so many bytes at its end."""
        data = self.data if count is None else self.data[: self._breaks[count] + 1]
        if without:
            ends = self._breaks[1:][:count]
            data = np.delete(data, (ends[:, None] - 1 - np.arange(without)).ravel())
        return str(data.data, "utf-8", "replace").split("\n")[1:-1]

    def lines(self) -> tuple[bytes, np.ndarray]:
        """All strings as lines of UTF-8, and the offsets of the line feeds around them."""
        return self._bytes, self._breaks

    def find(self, string: str) -> int:
        """The number of the first string that equals this one, or -1."""
        offset = (
            -1 if "\n" in string else self._bytes.find(f"\n{string}\n".encode(errors="replace"))
        )
        return -1 if offset < 0 else int(np.searchsorted(self._breaks, offset))

    def find_all(self, string: str) -> list[int]:
        """The numbers of the strings that equal this one.

        A few searches just scan the bytes. Many, as for all the words of all entries, get an index.
        """
        self._searches += 1
        if self._searches > _SEARCHES_WITHOUT_INDEX:
            hashes, numbers = self._by_hash
            at = hash(string)
            alike = numbers[hashes.searchsorted(at) : hashes.searchsorted(at, "right")]
            return [number for number in alike.tolist() if self[number] == string]
        line, found = f"\n{string}\n".encode(errors="replace"), [-1]
        while (offset := self._bytes.find(line, found[-1] + 1)) >= 0:
            found.append(offset)
        return [] if "\n" in string else np.searchsorted(self._breaks, found[1:]).tolist()


def release(*arrays: np.ndarray) -> None:
    """Drops the resident pages of memory-mapped arrays. The arrays can still be read."""
    for array in arrays:
        owner: Any = array
        while isinstance(owner, np.ndarray):
            owner = owner.base
        if isinstance(owner, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
            owner.madvise(mmap.MADV_DONTNEED)


def read_only(array: np.ndarray) -> np.ndarray:
    """A read-only view. numba compiles twice if a kernel gets writable and read-only arrays."""
    view = array.view()
    view.flags.writeable = False
    return view
