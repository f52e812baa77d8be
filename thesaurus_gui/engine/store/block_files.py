"""One array in compressed blocks with checksums. See docs/maintainers/stored-formats.md."""

import os
import struct
import sys
import threading
import weakref
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cached_property, partial
from io import FileIO
from itertools import pairwise
from pathlib import Path
from typing import Any, Self
from zlib import crc32

import numpy as np

from .open_files import OpenFiles, current_files

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

SUFFIX = ".blocks"
BLOCK_BITS, BYTE_BLOCK_BITS = 12, 15  # A block has 2**12 numbers, or 2**15 single bytes.
_MAGIC = b"TGBLOCKS"
# How a block holds its items. Raw bytes are for a cache that is quicker to read than to decode.
PLANES, STEPS, RAW = range(3)
# The magic, the type of number, the length, the block bits, the coding, the directory's checksum.
_FOOTER = struct.Struct("<8s3sQBBI")
_CHECKSUM = struct.Struct("<I")
_ENTRY = np.dtype([("end", "<i8"), ("first", "<u8"), ("checksum", "<u4")])
_LEVEL = 1  # Higher levels take a quarter longer, and save a twentieth.
_ITEMS_AT_ONCE = 2**17  # Few enough to stay in the processor's cache.
_MOST_WAITING = 8  # How many such batches may wait to be compressed.


def _unsigned(dtype: np.dtype) -> np.dtype:
    return np.dtype(f"u{dtype.itemsize}")


def _as_planes(blocks: np.ndarray) -> np.ndarray:
    """For each block, all its numbers' lowest bytes, then their second bytes, and so on.

    Bytes of equal significance compress better together. High bytes that are all 0 are left out.
    """
    width = max((int(blocks.max()).bit_length() + 7) // 8, 1)
    planes = np.empty((len(blocks), width, blocks.shape[1]), np.uint8)
    for byte in range(width):
        np.right_shift(blocks, 8 * byte, out=planes[:, byte], casting="unsafe")
    return planes


def _from_planes(planes: np.ndarray, blocks: np.ndarray) -> None:
    blocks[:] = planes[:, -1]
    for byte in reversed(range(planes.shape[1] - 1)):
        blocks <<= 8
        blocks |= planes[:, byte]


class BlockWriter:
    """Writes an array piece by piece, so that it never has to fit in memory.

    With `STEPS`, each number is stored as its difference from the one before, which suits runs of
    rising numbers. The pieces' sizes do not change the file. A thread of its own compresses them
    while the caller makes the next.
    """

    def __init__(self, stem: Path, dtype: Any, coding: int = PLANES) -> None:
        self.dtype, self._coding = np.dtype(dtype), coding
        self._bits = BYTE_BLOCK_BITS if self.dtype.itemsize == 1 and coding != RAW else BLOCK_BITS
        self._file = stem.with_suffix(SUFFIX).open("wb")
        self._compressor, self._thread = zstd.ZstdCompressor(_LEVEL), ThreadPoolExecutor(1)
        self._writing: deque[Future[None]] = deque()
        self._waiting, self.length = np.empty(_ITEMS_AT_ONCE, self.dtype), 0
        self._entries: list[tuple[int, int, int]] = []

    def append(self, piece: np.ndarray) -> None:
        while len(piece):
            used = self.length % _ITEMS_AT_ONCE
            items, piece = piece[: _ITEMS_AT_ONCE - used], piece[_ITEMS_AT_ONCE - used :]
            self._waiting[used : used + len(items)] = items
            self.length += len(items)
            if used + len(items) == _ITEMS_AT_ONCE:
                self._writing.append(self._thread.submit(self._write, self._waiting))
                self._waiting = np.empty_like(self._waiting)
                self._catch_up(_MOST_WAITING)

    def _catch_up(self, left: int) -> None:
        while len(self._writing) > left:
            self._writing.popleft().result()

    def _write(self, items: np.ndarray) -> None:
        blocks = items.view(_unsigned(self.dtype)).reshape(-1, 1 << self._bits)
        firsts = blocks[:, 0].tolist()
        end, frames = self._file.tell(), self._frames(blocks)
        for first, frame in zip(firsts, frames, strict=True):
            end += len(frame)
            self._entries.append((end, first, crc32(frame)))
        self._file.write(b"".join(frames))

    def _frames(self, blocks: np.ndarray) -> list[bytes]:
        if self._coding == RAW:
            return [block.tobytes() for block in blocks]
        if self._coding == STEPS:
            blocks = np.diff(blocks, prepend=blocks[:, :1])
        compress = partial(self._compressor.compress, mode=zstd.ZstdCompressor.FLUSH_FRAME)
        return [compress(planes.data) for planes in _as_planes(blocks)]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *details: object) -> None:
        with self._file, self._thread:
            if failure:
                return
            self._catch_up(0)
            if left := self.length % _ITEMS_AT_ONCE:
                self._write(np.pad(self._waiting[:left], (0, -left % (1 << self._bits)), "edge"))
            directory = np.array(self._entries, _ENTRY).tobytes()
            kind = self.dtype.str.encode()
            footer = _FOOTER.pack(
                _MAGIC, kind, self.length, self._bits, self._coding, crc32(directory)
            )
            self._file.write(directory + footer + _CHECKSUM.pack(crc32(footer)))


class ArrayFile:
    """An open file with one array. Its methods raise one of `DAMAGE` if it is not sound.

    It is read and never mapped, since a mapped file that shrinks would kill the process. It stays
    open, so that a thesaurus goes on answering while another program rebuilds it.
    """

    dtype: np.dtype
    length: int
    bits: int  # A block has 2**bits items.
    owner: OpenFiles | None = None

    def __init__(self, path: Path) -> None:
        self.path, self._lock = path, threading.Lock()
        self._file = path.open("rb", buffering=0)
        weakref.finalize(self, self._file.close)
        self._size = os.fstat(self._file.fileno()).st_size
        self.owner = current_files.get()
        if self.owner:
            self.owner.add(self)

    def close(self) -> None:
        with self._lock:
            self._file.close()

    def _opened(self) -> FileIO:
        if self.owner:
            self.owner.check()  # Or else a closed file would be taken for a damaged one.
        return self._file

    def _read(self, start: int, end: int) -> bytes:
        if not 0 <= start <= end <= self._size:
            raise ValueError("it is cut short")
        with self._lock:
            (file := self._opened()).seek(start)
            data = file.read(end - start)
        if len(data) != end - start:
            raise ValueError("it is cut short")
        return data

    def decode(self, numbers: np.ndarray, blocks: np.ndarray) -> None:
        """Fills a row of `blocks` for each block number. The last item pads the last block."""
        raise NotImplementedError


def adjacent_runs(numbers: np.ndarray) -> Iterator[tuple[int, int]]:
    """The index ranges of the runs of consecutive numbers in an increasing array."""
    cuts = np.flatnonzero(numbers[1:] != numbers[:-1] + 1) + 1
    return pairwise([0, *cuts.tolist(), len(numbers)])


class BlockFile(ArrayFile):
    """Opening reads only the footer. A block is checked whenever it is read."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        footer_start = self._size - _FOOTER.size - _CHECKSUM.size
        ending = self._read(footer_start, self._size)
        footer, checksum = ending[: _FOOTER.size], ending[_FOOTER.size :]
        magic, kind, self.length, self.bits, self._coding, self._checksum = _FOOTER.unpack(footer)
        if magic != _MAGIC or checksum != _CHECKSUM.pack(crc32(footer)):
            raise ValueError("it is cut short, or its end is damaged")
        self.dtype = np.dtype(kind.decode())
        if self.dtype.kind not in "biuf" or self.bits > BYTE_BLOCK_BITS:
            raise ValueError("it holds no array of numbers")
        directory_size = -(-self.length >> self.bits) * _ENTRY.itemsize
        self._directory_span = footer_start - directory_size, footer_start
        if directory_size > footer_start:
            raise ValueError("it is cut short")

    @cached_property
    def _directory(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Where the blocks start, and each one's first number and checksum."""
        data = self._read(*self._directory_span)
        entries = np.frombuffer(data, _ENTRY)
        starts = np.append(0, entries["end"])
        if crc32(data) != self._checksum or starts[-1] != self._directory_span[0]:
            raise ValueError("its list of blocks fails its checksum")
        return starts, entries["first"].astype(_unsigned(self.dtype)), entries["checksum"]

    def _unpacked(self, numbers: np.ndarray) -> Iterator[bytes]:
        starts, _, checksums = self._directory
        lows, highs = starts[numbers].tolist(), starts[numbers + 1].tolist()
        wanted, largest = checksums[numbers].tolist(), self.dtype.itemsize << self.bits
        for first, end in adjacent_runs(numbers):
            data = memoryview(self._read(low := lows[first], highs[end - 1]))
            for at in range(first, end):
                frame = data[lows[at] - low : highs[at] - low]
                if crc32(frame) != wanted[at]:
                    raise ValueError(f"block {numbers[at]} fails its checksum")
                try:
                    yield zstd.ZstdDecompressor().decompress(frame, largest)
                except zstd.ZstdError as error:
                    raise ValueError(error) from None

    def _copy(self, numbers: np.ndarray, blocks: np.ndarray) -> None:
        """Raw blocks are read straight into their places. What is cut short fails its checksum."""
        starts, _, checksums = self._directory
        target, size, lows = blocks.data.cast("B"), blocks[0].nbytes, starts[numbers].tolist()
        with self._lock:
            file = self._opened()
            for first, end in adjacent_runs(numbers):
                file.seek(lows[first])
                file.readinto(target[first * size : end * size])
        if len(unsound := numbers[checksums[numbers] != [*map(crc32, blocks)]]):
            raise ValueError(f"block {unsound[0]} fails its checksum")

    def decode(self, numbers: np.ndarray, blocks: np.ndarray) -> None:
        if self._coding == RAW:
            self._copy(numbers, blocks)
            return
        size, blocks = 1 << self.bits, blocks.view(_unsigned(self.dtype))
        batch = _ITEMS_AT_ONCE >> self.bits
        for at in range(0, len(numbers), batch):
            some, rows = numbers[at : at + batch], blocks[at : at + batch]
            unpacked = [*self._unpacked(some)]
            widest = max(map(len, unpacked))
            planes = np.frombuffer(b"".join(each.ljust(widest, b"\0") for each in unpacked), "u1")
            _from_planes(planes.reshape(len(some), -1, size), rows)
            if self._coding == STEPS:
                rows[:, 0] = self._directory[1][some]
                np.cumsum(rows, axis=1, dtype=rows.dtype, out=rows)
