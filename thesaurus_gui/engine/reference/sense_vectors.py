"""A vector for each English sense. scripts/lexicon makes the file.

Senses that say much the same have near vectors, and a word in its place can be put among them.
"""

import hashlib
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from ..base.npy import read_npz
from ..language.tags import PARTS_OF_SPEECH
from ..neural.runtime import unit_rows

_ROWS_AT_ONCE = 2**10  # Few enough to stay in the processor's cache as floats.


class SenseVectors:
    def __init__(self, path: Path) -> None:
        arrays = read_npz(path)
        self._projection = arrays["projection"].astype(np.float32)
        self._senses = arrays["senses"]  # Of each row. The rows of one part of speech are together.
        ends = [0, *arrays["pos_counts"].cumsum().tolist()]
        self._ranges = dict(zip(PARTS_OF_SPEECH, map(slice, ends, ends[1:]), strict=True))
        # The last row is all zeros. It stands for the senses of rare words, which have no vector.
        self._vectors = vectors = np.pad(arrays["vectors"], ((0, 1), (0, 0)))  # A byte a number.
        self._lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors, dtype=np.float32)).clip(1)
        self._uses = np.append(arrays["uses"], 0)
        self._rows = np.full(arrays["sense_count"] + 1, -1, np.int32)  # So has sense -1.
        self._rows[self._senses] = np.arange(len(self._senses))

    @cached_property
    def digest(self) -> str:
        """It changes whenever `of_use` does."""
        return hashlib.sha256(self._projection.tobytes()).hexdigest()

    def has(self, sense: int) -> bool:
        """Whether any sense has this number, though it may have no vector."""
        return 0 <= sense < len(self._rows) - 1

    def of(self, senses: Sequence[int]) -> np.ndarray:
        rows = self._rows[np.asarray(senses, int)]
        return self._vectors[rows] / self._lengths[rows, None]

    def uses_behind(self, senses: Sequence[int]) -> np.ndarray:
        """How many sentences went into each vector, beside the sense's definition."""
        return self._uses[self._rows[np.asarray(senses, int)]]

    def of_use(self, encoded: np.ndarray) -> np.ndarray:
        """`encoded` is what the sentence models make of a word in its place."""
        return unit_rows(encoded @ self._projection[:-1] + self._projection[-1])

    def nearest(self, senses: Sequence[int], pos: str, most: int) -> list[dict[int, float]]:
        """For each sense, the nearest in a part of speech that are not among them, with cosines."""
        rows = self._ranges[pos]
        others, own, vectors = self._senses[rows], self.of(senses), self._vectors[rows]
        batches = np.split(vectors, range(_ROWS_AT_ONCE, len(vectors), _ROWS_AT_ONCE))
        cosines = np.hstack([own @ each.astype(np.float32).T for each in batches])
        cosines *= ~np.isin(others, senses) / self._lengths[rows]
        best = np.sort(np.argpartition(-cosines, most)[:, :most])
        near = zip(
            others[best].tolist(), np.take_along_axis(cosines, best, 1).tolist(), strict=True
        )
        return [dict(zip(*each, strict=True)) for each in near]
