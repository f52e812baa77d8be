"""A word's place in a plane."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..words.lookup import Lookup
from ..words.word import Word


@dataclass(frozen=True)
class Point:
    """A word's place on a map."""

    word: Word
    x: float
    y: float

    def cosine_to(self, other: "Point") -> float:
        """The cosine between two points, seen from the origin. It is 0 if either lies there."""
        lengths = math.hypot(self.x, self.y) * math.hypot(other.x, other.y)
        return max(-1.0, min(1.0, (self.x * other.x + self.y * other.y) / (lengths or 1)))

    def angle_to(self, other: "Point") -> float:
        """The angle between two points, seen from the origin, in degrees."""
        return math.degrees(math.acos(self.cosine_to(other)))


def as_points(lookup: Lookup, words: Sequence[int], places: np.ndarray) -> list[Point]:
    return [
        Point(lookup.word(word), x, y) for word, (x, y) in zip(words, places.tolist(), strict=True)
    ]
