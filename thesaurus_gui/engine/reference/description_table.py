"""A vector for each definition of an English word. scripts/descriptions makes the file."""

from functools import cache
from pathlib import Path

import numpy as np

from ..base.arrays import Strings, starts_of
from ..base.npy import read_npz
from ..base.resources import resource
from ..neural.runtime import unit_rows

STEPS = 6  # Counts and shares are stored as logarithms, with this many steps to the unit.


class DescriptionTable:
    """A row is one definition, whose text is not kept. An entry is a word in one row.

    WordNet's rows come first. A vector is cut into parts, and has a byte for each, which names
    the centre that is nearest to it.
    """

    def __init__(self, path: Path) -> None:
        arrays = read_npz(path)
        self.words = Strings(
            arrays["words"]
        ).tolist()  # As they are written, in any part of speech.
        self.numbers = {word: at for at, word in enumerate(self.words)}
        self.counts = np.exp(arrays["counts"].astype(np.float32) / STEPS) - 1  # In General English.
        self.starts = starts_of(arrays["entry_counts"])
        # Per entry: its row, and how much of its word's use is in that sense.
        self.rows, self.shares = arrays["rows"], np.exp(arrays["shares"].astype(np.float32) / STEPS)
        # Per row. A sense is a number among all English senses, or -1.
        self.senses, self.pos = arrays["sense_steps"].cumsum(), arrays["pos"].view("S1")
        self.is_negative = np.unpackbits(arrays["is_negative"], count=len(self.pos)).view(bool)
        self._projection = arrays["projection"].astype(np.float32)
        self._centres, self._codes = arrays["centres"].astype(np.float32), arrays["codes"]
        self._lengths = np.sqrt(self._summed((self._centres**2).sum(axis=2)))

    def entries(self, word: int) -> slice:
        return slice(*self.starts[word : word + 2])

    def of_description(self, encoded: np.ndarray) -> np.ndarray:
        """`encoded` is what the encoder makes of the text."""
        return unit_rows(encoded @ self._projection[:-1] + self._projection[-1])

    def of_word(self, word: int) -> np.ndarray:
        """The mean of its definitions' vectors, by their shares."""
        entries = self.entries(word)
        parts = self._centres[np.arange(len(self._codes)), self._codes[:, self.rows[entries]].T]
        return unit_rows(self.shares[entries] @ unit_rows(parts.reshape(len(parts), -1)))

    def cosines(self, vector: np.ndarray) -> np.ndarray:
        """Between a vector of length 1 and each row."""
        products = np.einsum("pcw,pw->pc", self._centres, vector.reshape(len(self._codes), -1))
        return self._summed(products.astype(np.float32)) / self._lengths

    def _summed(self, values: np.ndarray) -> np.ndarray:
        """For each row, the sum of its centres' values."""
        sums = np.zeros(self._codes.shape[1], np.float32)
        for of_centres, codes in zip(values, self._codes, strict=True):
            sums += of_centres.take(codes)
        return sums


@cache
def description_table() -> DescriptionTable:
    return DescriptionTable(resource("english/descriptions.npz"))
