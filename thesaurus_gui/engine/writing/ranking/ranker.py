"""A linear model that scores candidates. scripts/train_ranker.py learns its weights."""

import json
from dataclasses import dataclass
from functools import cache

import numpy as np

from ...base.resources import resource
from .features import Features

WEIGHTS_FILE = resource("english/ranker.json")
MOST_STRONG = 10
LEADERS = 3  # The best word is always strong, and the next two need only half the cut-off.


@dataclass(frozen=True)
class Ranker:
    weights: dict[str, float]
    bias: float
    cut_off: float  # The score from which a word is strong.

    def parts(self, groups: dict[str, Features]) -> Features:
        """What each group of features adds to each candidate's log odds."""
        return {
            group: np.sum([self.weights.get(name, 0) * each for name, each in features.items()], 0)
            for group, features in groups.items()
        }

    def scores(self, groups: dict[str, Features]) -> np.ndarray:
        """From 0 to 1: about how likely a reader is to accept each candidate."""
        return 1 / (1 + np.exp(-self.bias - sum(self.parts(groups).values())))

    def is_strong(self, score: float, place: int) -> bool:
        """`place` counts from 0 in a list that has the best first."""
        needed = self.cut_off / 2 if place < LEADERS else self.cut_off
        return place == 0 or (place < MOST_STRONG and score >= needed)


@cache
def shipped_rankers() -> dict[str, Ranker]:
    """By `Evidence.profile`."""
    profiles = json.loads(WEIGHTS_FILE.read_bytes())
    return {name: Ranker(**fields) for name, fields in profiles.items()}
