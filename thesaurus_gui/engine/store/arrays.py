"""Arrays and lists of strings in .npy files, which are mapped into memory instead of read."""

import dataclasses
import json
import mmap
from collections.abc import Iterable, Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, Self

import numpy as np
from numpy.lib import format as npy

LARGEST_NARROW_OFFSET = 2**31 - 1
OFFSET_TYPES = (np.int32, np.int64)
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


def cut_runs(starts: np.ndarray, size: int) -> Iterator[tuple[int, int]]:
    """Groups consecutive runs into batches of at most `size` items, as ranges of run numbers.

    A run that is longer than `size` makes a batch by itself.
    """
    first = 0
    while first < len(starts) - 1:
        end = max(first + 1, int(np.searchsorted(starts, int(starts[first]) + size, "right")) - 1)
        yield first, end
        first = end


def mapped(path: Path) -> np.ndarray:
    return np.asarray(np.load(path, mmap_mode="r", allow_pickle=False))


class Strings:
    """Many strings in one block of bytes, searched and decoded only as needed."""

    def __init__(self, data: np.ndarray) -> None:
        self.data = data  # A line feed stands before and after every string.
        self._searches = 0

    @classmethod
    def of(cls, strings: Iterable[str]) -> Self:
        return cls(np.frombuffer("\n".join(("", *strings, "")).encode(), np.uint8))

    @cached_property
    def _bytes(self) -> bytes:
        return self.data.tobytes()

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

    def tolist(self, count: int | None = None) -> list[str]:
        """All the strings, or the first `count`."""
        end = len(self.data) if count is None else self._breaks[count] + 1
        return self._bytes[:end].decode(errors="replace").split("\n")[1:-1]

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


class ArrayWriter:
    """Writes an array piece by piece, so that it never has to fit in memory."""

    def __init__(self, path: Path, dtype: type, width: int | None = None) -> None:
        self._file = path.open("wb")
        self._dtype: np.dtype = np.dtype(dtype)
        self._row_shape = () if width is None else (width,)
        self.length = 0
        self._write_header()

    def _write_header(self) -> None:
        # The header is written again at the end, with the final length. That is safe because numpy
        # pads it to the same size for any length.
        shape = (self.length, *self._row_shape)
        header = {"descr": self._dtype.str, "fortran_order": False, "shape": shape}
        npy.write_array_header_1_0(self._file, header)

    def append(self, piece: np.ndarray) -> None:
        self._file.write(np.ascontiguousarray(piece, self._dtype).data)
        self.length += len(piece)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        with self._file:
            self._file.seek(0)
            self._write_header()


@dataclasses.dataclass(frozen=True, eq=False)
class Stored:
    """A dataclass kept in a folder: a .npy file per array or `Strings`, the rest in JSON."""

    @classmethod
    def write(cls, folder: Path, **values: Any) -> None:
        """Writes the given fields. A field too large for memory is written by an `ArrayWriter`."""
        folder.mkdir(exist_ok=True)
        for name, value in values.items():
            if isinstance(value, np.ndarray | Strings):
                array = value.data if isinstance(value, Strings) else value
                with ArrayWriter(
                    folder / f"{name}.npy", array.dtype.type, *array.shape[1:]
                ) as file:
                    file.append(array)
            else:
                (folder / f"{name}.json").write_text(json.dumps(value), encoding="utf-8")

    def save(self, folder: Path) -> None:
        self.write(folder, **{f.name: getattr(self, f.name) for f in dataclasses.fields(self)})

    @classmethod
    def load(cls, folder: Path) -> Self:
        def read(name: str, kind: object) -> Any:
            if kind not in (np.ndarray, Strings):
                return json.loads((folder / f"{name}.json").read_bytes())
            array = mapped(folder / f"{name}.npy")
            return Strings(expect(array, np.uint8)) if kind is Strings else array

        return cls(**{f.name: read(f.name, f.type) for f in dataclasses.fields(cls)})


def expect(
    array: np.ndarray,
    dtype: type | tuple[type, ...],
    shape: tuple[int, ...] | None = None,
    within: tuple[float, float] | None = None,
) -> np.ndarray:
    """Raises ValueError unless the array has this type and shape, and values in this range.

    Kernels check no bounds, so every stored array passes through here before one reads it.
    """
    if array.dtype not in (dtype if isinstance(dtype, tuple) else (dtype,)):
        raise ValueError("an array has the wrong type")
    if array.shape != (shape or (array.size,)) or not array.flags.c_contiguous:
        raise ValueError("an array has the wrong shape")
    if within and array.size and not within[0] <= array.min() <= array.max() < within[1]:
        raise ValueError("an array holds a value out of range")
    return array


def expect_starts(starts: np.ndarray, runs: int, items: int) -> None:
    """Raises ValueError unless `starts` divides so many items into so many runs."""
    expect(starts, OFFSET_TYPES, (runs + 1,))
    pieces = (starts[at : at + 2**20 + 1] for at in range(0, runs, 2**20))
    if starts[0] != 0 or starts[-1] != items or any((p[1:] < p[:-1]).any() for p in pieces):
        raise ValueError("an array of offsets is out of order")


def release(*arrays: np.ndarray) -> None:
    """Frees the memory that reading has filled in mapped arrays. They can still be read."""
    for array in arrays:
        owner: Any = array
        while isinstance(owner, np.ndarray):
            owner = owner.base
        if isinstance(owner, mmap.mmap) and hasattr(mmap, "MADV_DONTNEED"):
            owner.madvise(mmap.MADV_DONTNEED)


def read_only(array: np.ndarray) -> np.ndarray:
    """Like a mapped array, so that numba uses the same compiled kernel for both."""
    view = array.view()
    view.flags.writeable = False
    return view
