"""The words that stand beside a word in pairs, lists and contrasts, as opposites often do."""

from collections import Counter
from typing import NamedTuple

import numpy as np

from ..base.arrays import starts_of

CONTRAST_STEPS = 100  # per unit of contrast, so that it can be packed as a whole number


class Partners(NamedTuple):
    contrasts: dict[int, float]  # "from X to Y", "either X or Y" and the like, weighted
    pairings: Counter[int]  # "X and Y"
    listings: Counter[int]  # "X, Y"

    def share(self, other: int) -> float:
        """The contrast with one word, divided by the strongest contrast with any word."""
        return self.contrasts.get(other, 0) / max(self.contrasts.values(), default=1)


class PackedPartners:
    """The partners of every headword in turn, as General English stores them."""

    COLUMNS = ("others", "contrasts", "pairings", "listings")

    def __init__(self, arrays: dict[str, np.ndarray]) -> None:
        self._starts = starts_of(arrays["sizes"])
        self._columns = [arrays[name] for name in self.COLUMNS]

    def of(self, word: int) -> Partners:
        rows = slice(*self._starts[word : word + 2])
        others, *columns = (column[rows].tolist() for column in self._columns)
        contrasts, pairings, listings = (
            {other: value for other, value in zip(others, column, strict=True) if value}
            for column in columns
        )
        weighted = {other: steps / CONTRAST_STEPS for other, steps in contrasts.items()}
        return Partners(weighted, Counter(pairings), Counter(listings))
