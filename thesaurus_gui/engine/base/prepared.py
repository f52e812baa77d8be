"""Keeps what the program works out from its own files, so that no later start has to.

That is machine code and the tables of a language. It is kept in the user's cache folder, unless
it came with the program. A file that is missing or fails its checksum is made again.
"""

import io
import os
import pickle
import struct
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from hashlib import sha256
from itertools import accumulate, pairwise
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

import numpy as np

from .paths import put_in_place
from .resources import SHIPPED_CACHE, cache_folder, resource

Value = TypeVar("Value")

_NUMBER = struct.Struct("<Q")
_ALIGNMENT = 64  # bytes. Each array starts a line of the processor's cache.
_COPIES_KEPT = 3  # For so many installed programs, each with its own copy of a table.


def _files_below(folder: str) -> Iterator[tuple[str, int, int]]:
    with os.scandir(folder) as entries:
        for entry in entries:
            if entry.is_file():
                yield entry.name, entry.stat().st_size, entry.stat().st_mtime_ns
            elif entry.is_dir() and entry.name != "__pycache__":
                yield from _files_below(entry.path)


@cache
def program_stamp() -> str:
    """It changes with any file of the engine or of its resources."""
    if (stamp := SHIPPED_CACHE / "stamp").exists():  # A bundle's files lose their dates.
        return stamp.read_text("ascii")
    folders = Path(__file__).parents[1], resource("")
    files = sorted(file for folder in folders for file in _files_below(str(folder)))
    return sha256(repr((files, sys.version, np.__version__)).encode()).hexdigest()[:16]


def prepared_files(pattern: str) -> list[Path]:
    return [path for folder in (SHIPPED_CACHE, cache_folder()) for path in folder.glob(pattern)]


def _aligned(size: int) -> int:
    return size + -size % _ALIGNMENT


def _read(path: Path) -> Any:
    """It is read and not mapped, so it cannot change once it has been checked."""
    with path.open("rb", buffering=0) as file:
        size = os.fstat(file.fileno()).st_size
        room = np.empty(size + _ALIGNMENT, np.uint8)
        data = room[-room.ctypes.data % _ALIGNMENT :][:size].data
        file.readinto(data)
    body, checksum = data[: -_NUMBER.size], data[-_NUMBER.size :]
    if not body or checksum != _NUMBER.pack(crc32(body, crc32(path.name.encode()))):
        raise ValueError("it fails its checksum")
    [count] = _NUMBER.unpack(body[-_NUMBER.size :])
    sizes = struct.unpack(f"<{count}Q", body[-_NUMBER.size * (count + 1) : -_NUMBER.size])
    edges = pairwise(accumulate(map(_aligned, sizes), initial=0))
    pickled, *arrays = (body[at : at + size] for (at, _), size in zip(edges, sizes, strict=True))
    return pickle.loads(pickled, buffers=arrays)


def read_prepared(name: str) -> Any:
    """What `write_prepared` kept, or None."""
    for folder in (SHIPPED_CACHE, cache_folder()):
        with suppress(OSError, ValueError):
            return _read(folder / name)
    return None


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        return (memoryview, (value.obj,)) if isinstance(value, memoryview) else NotImplemented


def write_prepared(name: str, value: object) -> None:
    """The program works without the file, so a full disk is no error."""
    path, arrays = cache_folder() / name, list[pickle.PickleBuffer]()
    _Pickler(pickled := io.BytesIO(), 5, buffer_callback=arrays.append).dump(value)
    parts = [pickled.getbuffer(), *(each.raw() for each in arrays)]
    ending = struct.pack(f"<{len(parts) + 1}Q", *map(len, parts), len(parts))
    draft = path.with_name(f".{path.name}.{os.getpid()}.{threading.get_ident()}")
    try:
        path.parent.mkdir(exist_ok=True)
        with draft.open("wb") as file:
            checksum = crc32(path.name.encode())
            for part in parts:
                for piece in (part, bytes(-len(part) % _ALIGNMENT)):
                    file.write(piece)
                    checksum = crc32(piece, checksum)
            file.write(ending + _NUMBER.pack(crc32(ending, checksum)))
        put_in_place(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()


def mark(name: str) -> None:
    """Notes that this copy of the program has done something that it need not do again."""
    prepared(name, lambda: True)


def is_marked(name: str) -> bool:
    return bool(read_prepared(_file_for(name)))


def _file_for(name: str) -> str:
    return f"prepared/{name}-{program_stamp()}"


def prepared(name: str, make: Callable[[], Value]) -> Value:
    """What `make` gives, which must follow from the program's own files alone."""
    if (value := read_prepared(file := _file_for(name))) is None:
        write_prepared(file, value := make())
        with suppress(OSError):  # Another process is deleting them too.
            copies = cache_folder().glob(f"prepared/{name}-{'?' * len(program_stamp())}")
            for path in sorted(copies, key=os.path.getmtime)[:-_COPIES_KEPT]:
                path.unlink()
    return value
