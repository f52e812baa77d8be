"""Reads numpy's files, from any thread.

numpy parses a header with `ast`. Some releases of Python raise SystemError if two threads do that
at once, so all of it is done here, under one lock.
"""

import io
import threading
from pathlib import Path
from typing import IO, Any
from zipfile import ZipFile

import numpy as np
from numpy.lib import format as npy

_PARSING = threading.Lock()


def read_header(file: IO[bytes]) -> tuple[tuple[int, ...], bool, np.dtype]:
    """The array's shape, whether it is stored by column, and its type."""
    npy.read_magic(file)
    with _PARSING:
        return npy.read_array_header_1_0(file)


def read_npz(path: Path) -> dict[str, Any]:
    """All the arrays, by name. Each is decompressed before the lock is taken."""
    arrays = {}
    with ZipFile(path) as archive:
        for name in archive.namelist():
            data = io.BytesIO(archive.read(name))
            with _PARSING:
                arrays[name.removesuffix(".npy")] = np.load(data)
    return arrays
