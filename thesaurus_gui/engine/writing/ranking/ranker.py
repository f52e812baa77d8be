"""The two models that score candidates. scripts/train_ranker.py learns their weights."""

import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from ...base.resources import resource

Features = dict[str, np.ndarray]  # By name, a value for each candidate.
WEIGHTS_FILE = resource("english/ranker.json")
MOST_STRONG = 10


def _check_names(features: Iterable[str], weights: Iterable[str]) -> None:
    if (given := set(features)) != (learnt := set(weights)):
        raise ValueError(
            f"Features without a weight: {sorted(given - learnt)}. "
            f"Weights without a feature: {sorted(learnt - given)}. Run scripts/train_ranker.py."
        )


def probabilities_of(log_odds: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-log_odds))


@dataclass(frozen=True)
class Scorer:
    """A score is from 0 to 1: about how likely a reader is to accept the candidate."""

    bias: float
    cut_off: float  # The score from which a word is strong.

    def strong_count(self, scores: list[float]) -> int:
        """How many of the best scores are strong. If none is, there is no good match."""
        return sum(each >= self.cut_off for each in scores[:MOST_STRONG])


@dataclass(frozen=True)
class Ranker(Scorer):
    """A logistic regression, which needs no sentence model."""

    weights: dict[str, float]

    def contributions(self, groups: dict[str, Features]) -> Features:
        """What each group of features adds to each candidate's log odds."""
        _check_names((name for features in groups.values() for name in features), self.weights)
        return {
            group: np.sum([self.weights[name] * each for name, each in features.items()], 0)
            for group, features in groups.items()
        }

    def scores(self, groups: dict[str, Features]) -> np.ndarray:
        return probabilities_of(self.bias + np.sum([*self.contributions(groups).values()], axis=0))


@dataclass(frozen=True)
class Reranker(Scorer):
    """A network with one hidden layer. It orders the best words, once the models have read them."""

    weights: dict[str, list[float]]  # From each feature to each hidden unit.
    hidden_biases: list[float]
    hidden_weights: list[float]

    def scores(self, features: Features) -> np.ndarray:
        _check_names(features, self.weights)
        values = np.array([features[name] for name in self.weights], float).T
        hidden = values @ [*self.weights.values()] + self.hidden_biases
        return probabilities_of(hidden.clip(min=0) @ self.hidden_weights + self.bias)


@cache
def _shipped() -> dict[str, Any]:
    return json.loads(WEIGHTS_FILE.read_bytes())


def shipped_sense_weights() -> dict[str, float]:
    return _shipped()["senses"]


def shipped_ranker(profile: str) -> Ranker:
    """For a `CandidateEvidence.profile`."""
    return Ranker(**_shipped()["rankers"][profile])


def shipped_reranker() -> Reranker:
    return Reranker(**_shipped()["reranker"])
