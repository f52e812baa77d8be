"""Records whose fields are kept in a folder, a file for each, and what is expected of them."""

import dataclasses
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, ClassVar, Self

import numpy as np

from ..base.arrays import Strings
from .block_arrays import BlockArray, StoredArray, open_array
from .block_files import PLANES, STEPS, SUFFIX, BlockWriter

OFFSET_TYPES = (np.int32, np.int64)


@dataclasses.dataclass(frozen=True, eq=False)
class Stored:
    """A dataclass kept in a folder. A field's type says how it is read.

    An `np.ndarray` or `Strings` is read whole, at its first use. A `BlockArray` is read in
    parts. Anything else is JSON, and is read at once.
    """

    rising: ClassVar[tuple[str, ...]] = ()  # The fields that are stored as differences.

    @classmethod
    def writer(cls, folder: Path, name: str, dtype: Any) -> BlockWriter:
        """For a field that is too large for memory."""
        folder.mkdir(exist_ok=True)
        return BlockWriter(folder / name, dtype, STEPS if name in cls.rising else PLANES)

    @classmethod
    def write(cls, folder: Path, **values: Any) -> None:
        """Writes the given fields."""
        for name, value in values.items():
            if isinstance(value, Strings):
                value = value.source
            elif not isinstance(value, np.ndarray | StoredArray):
                value = np.frombuffer(json.dumps(value).encode(), np.uint8)
            with cls.writer(folder, name, value.dtype) as file:
                for _, piece in value.pieces() if isinstance(value, StoredArray) else [(0, value)]:
                    file.append(piece)

    def save(self, folder: Path) -> None:
        self.write(folder, **{f.name: self.unread(f.name) for f in dataclasses.fields(self)})

    @classmethod
    def load(cls, folder: Path, suffix: str = SUFFIX, /, **given: Any) -> Self:
        """Opens the files of the fields that are not `given`, or raises one of `DAMAGE`."""
        record, files = object.__new__(cls), {}
        for field in dataclasses.fields(cls):
            stem = folder / field.name
            if field.name in given:
                vars(record)[field.name] = given[field.name]
            elif field.type is np.ndarray:
                files[field.name] = StoredArray(open_array(stem, suffix))
            elif field.type is Strings:
                data = StoredArray(open_array(stem, suffix))
                vars(record)[field.name] = Strings(expect(data, np.uint8))
            elif field.type is BlockArray:
                vars(record)[field.name] = BlockArray(open_array(stem, suffix))
            else:
                vars(record)[field.name] = read_json(stem)
        vars(record)["_files"] = files
        return record

    def unread(self, name: str) -> Any:
        """A field without loading it: its `StoredArray`, or its value if that has been read."""
        file = vars(self).get("_files", {}).get(name)
        return vars(self)[name] if file is None else file

    def __getattr__(self, name: str) -> Any:
        """Called for a field that has not been read yet. Its file is closed afterwards."""
        fields = vars(self)
        if (file := fields.get("_files", {}).get(name)) is not None:
            fields.setdefault(name, file.whole())
            fields["_files"].pop(name, None)
        if name not in fields:
            raise AttributeError(f"{type(self).__name__} has no '{name}'")
        return fields[name]


def read_json(stem: Path) -> Any:
    return json.loads(StoredArray(open_array(stem)).whole().tobytes())


def expect(
    array: Any,
    dtype: type | tuple[type, ...],
    shape: tuple[int, ...] | None = None,
    within: tuple[float, float] | None = None,
    holds: Callable[[np.ndarray], Any] | None = None,
) -> Any:
    """Raises ValueError unless the array has this type and shape, and values in this range.

    Kernels check no bounds, so every stored array passes through here before one reads it. If it
    has not been read yet, its values are tested when they are. `holds` tests the whole array.
    """
    if array.dtype not in (dtype if isinstance(dtype, tuple) else (dtype,)):
        raise ValueError("an array has the wrong type")
    if array.shape != (shape or (array.size,)):
        raise ValueError("an array has the wrong shape")
    if isinstance(array, StoredArray):
        array.within, array.holds = within, holds
    elif within and array.size and not within[0] <= array.min() <= array.max() < within[1]:
        raise ValueError("an array holds a value out of range")
    elif holds and not holds(array):
        raise ValueError("an array is out of order")
    return array


def expect_strings(strings: Strings, count: int) -> None:
    """Raises ValueError, now or at their first use, unless there are `count` strings."""
    expect(strings.source, np.uint8, holds=lambda data: np.count_nonzero(data == 10) == count + 1)


def expect_starts(starts: Any, runs: int, items: int) -> None:
    """Raises ValueError unless `starts` divides that many `items` into that many `runs`."""

    def divides(offsets: np.ndarray) -> bool | np.bool_:
        return offsets[0] == 0 and offsets[-1] == items and (offsets[1:] >= offsets[:-1]).all()

    expect(starts, OFFSET_TYPES, (runs + 1,), (0, items + 1), divides)
