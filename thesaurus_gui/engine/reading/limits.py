"""Limits on what an archive may unpack to, so that a small file cannot fill the memory or disk."""

import io
from typing import IO, Any

from .report import PastLimit

MAX_NESTING = 5
FREE_BYTES = 200_000_000
MAX_RATIO = 100  # Prose packs to a quarter, and annotated text to a twentieth.


class Allowance:
    """Counts the bytes that one file on disk unpacks to, and raises `PastLimit` at too many."""

    def __init__(self, name: str, file: IO[bytes], size: int) -> None:
        self._name = name
        self._file = file
        self._size = size
        self._reserved = 0
        self._streamed = 0

    def check_depth(self, depth: int) -> None:
        if depth > MAX_NESTING:
            raise PastLimit(
                f"'{self._name}' is past the nesting limit of {MAX_NESTING} archives and "
                "compressions inside one another. Unpack it first, or leave it out."
            )

    def reserve(self, count: int) -> None:
        """Counts a size that an archive declares, so it can be refused before it is unpacked."""
        self._reserved += count
        self._check(self._reserved, self._size)

    def meter(self, stream: io.BufferedIOBase) -> IO[bytes]:
        """Wraps a decompressed stream, which declares no size, to count it as it is read."""
        return io.BufferedReader(_Metered(stream, self))

    def spend(self, count: int) -> None:
        self._streamed += count
        # The limit follows the packed bytes read so far, not the whole file's size. Otherwise a
        # large file could unpack for minutes before it was refused.
        self._check(self._streamed, self._file.tell())

    def _check(self, unpacked: int, packed: int) -> None:
        if unpacked > FREE_BYTES + MAX_RATIO * packed:
            raise PastLimit(
                f"'{self._name}' unpacks past the size limit of {FREE_BYTES // 10**6} MB plus "
                f"{MAX_RATIO} times its packed size. Unpack it first, or leave it out."
            )


class _Metered(io.RawIOBase):
    def __init__(self, stream: io.BufferedIOBase, allowance: Allowance) -> None:
        self._stream = stream
        self._allowance = allowance

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        count = self._stream.readinto1(buffer)
        self._allowance.spend(count)
        return count
