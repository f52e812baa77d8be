"""A logistic regression that scores candidates. scripts/train_ranker.py learns its weights."""

import json
from dataclasses import dataclass
from functools import cache

import numpy as np

from ...base.resources import resource
from .features import Features

WEIGHTS_FILE = resource("english/ranker.json")
MOST_STRONG = 10
TOP_RANKS = 3  # The best word is always strong, and the others of these need only half the cut-off.


@dataclass(frozen=True)
class Ranker:
    weights: dict[str, float]
    bias: float
    cut_off: float  # The score from which a word is strong.

    def contributions(self, groups: dict[str, Features]) -> Features:
        """What each group of features adds to each candidate's log odds."""
        names = {name for features in groups.values() for name in features}
        if names != self.weights.keys():
            raise ValueError(
                f"Features without a weight: {sorted(names - self.weights.keys())}. "
                f"Weights without a feature: {sorted(self.weights.keys() - names)}. "
                "Run scripts/train_ranker.py."
            )
        return {
            group: np.sum([self.weights[name] * each for name, each in features.items()], 0)
            for group, features in groups.items()
        }

    def scores(self, groups: dict[str, Features]) -> np.ndarray:
        """From 0 to 1: about how likely a reader is to accept each candidate."""
        return 1 / (1 + np.exp(-self.bias - sum(self.contributions(groups).values())))

    def is_strong(self, score: float, rank: int) -> bool:
        """The best candidate has rank 0."""
        needed = self.cut_off / 2 if rank < TOP_RANKS else self.cut_off
        return rank == 0 or (rank < MOST_STRONG and score >= needed)


@cache
def shipped_rankers() -> dict[str, Ranker]:
    """By `CandidateEvidence.profile`."""
    profiles = json.loads(WEIGHTS_FILE.read_bytes())
    return {name: Ranker(**fields) for name, fields in profiles.items()}
