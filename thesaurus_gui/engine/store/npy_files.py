"""Arrays in numpy's plain files, without checksums: those of format 1, and a build's shards."""

import io
import math
from pathlib import Path
from tokenize import TokenError

import numpy as np

from ..base.npy import read_header
from .block_files import BLOCK_BITS, ArrayFile, adjacent_runs

NPY_SUFFIX = ".npy"
_LONGEST_HEADER = 2**10


class PlainFile(ArrayFile):
    """Its items lie one after another, and are handed out as blocks all the same."""

    bits = BLOCK_BITS

    def _items(self, start: int, end: int) -> np.ndarray:
        raise NotImplementedError

    def decode(self, numbers: np.ndarray, blocks: np.ndarray) -> None:
        for first, end in adjacent_runs(numbers):
            start, filled = int(numbers[first]) << self.bits, blocks[first:end].reshape(-1)
            items = self._items(start, min(start + len(filled), self.length))
            filled[: len(items)], filled[len(items) :] = items, items[-1]


class NpyFile(PlainFile):
    """A row of several numbers, such as a link, is read as one number of their joint width."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        header = io.BytesIO(self._read(0, min(self._size, _LONGEST_HEADER)))
        try:
            (self.length, *row), is_by_column, dtype = read_header(header)
        except (SyntaxError, TokenError):
            raise ValueError("its header is damaged") from None
        if dtype.kind not in "biuf" or is_by_column:
            raise ValueError("it holds no array of numbers")
        self.dtype = np.dtype(f"i{dtype.itemsize * math.prod(row)}") if row else dtype
        self._start = header.tell()
        if self._start + self.length * self.dtype.itemsize != self._size:
            raise ValueError("it is cut short")

    def _items(self, start: int, end: int) -> np.ndarray:
        offsets = (self._start + at * self.dtype.itemsize for at in (start, end))
        return np.frombuffer(self._read(*offsets), self.dtype)
