"""Fits the weights of senses, of the ranker and of the reranker to rows of features.

The gold sets list more or fewer words for a passage, so each has a bias of its own. The one that
is kept is that of set 0.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit, logit, softmax

from thesaurus_gui.engine.writing.ranking.ranker import Features, Ranker, Reranker

PENALTY = 100  # On the squared weights of the standardised features.
HIDDEN, EPOCHS, BATCH, RATE, DECAY = 96, 8, 512, 0.004, 0.4


class Labelled(NamedTuple):
    """The candidates for one word, or its senses."""

    features: Features
    credits: np.ndarray  # From 0 to 1.
    gold_set: int = 0


class _Rows:
    """All features in one standardised matrix. One that never varies is 0 there."""

    def __init__(self, labelled: Sequence[Labelled]) -> None:
        self.names = list(labelled[0].features)
        values = np.hstack([np.array([*each.features.values()], np.float32) for each in labelled]).T
        self._means, spreads = values.mean(axis=0, dtype=float), values.std(axis=0, dtype=float)
        self._scales = (spreads > 1e-4) / spreads.clip(min=1e-4)
        self.values = ((values - self._means) * self._scales).astype(np.float32)
        self.credits = np.concatenate([each.credits for each in labelled]).astype(np.float32)
        sets = np.concatenate([np.full(len(each.credits), each.gold_set) for each in labelled])
        self.in_set = (sets[:, None] == np.unique(sets)).astype(np.float32)
        self.biases = logit(self.credits @ self.in_set / self.in_set.sum(axis=0))

    def for_raw_values(self, weights: np.ndarray, bias: np.ndarray) -> tuple[dict, list | float]:
        raw = (weights.T * self._scales).T.round(4) + 0  # Adding 0 turns -0 into 0.
        by_name = dict(zip(self.names, raw.tolist(), strict=True))
        return by_name, np.round(bias - self._means @ raw, 4).tolist()


def fit_sense_weights(labelled: Sequence[Labelled]) -> dict[str, float]:
    """Maximises the log of each word's expected credit."""
    names = list(labelled[0].features)
    words = [(np.array([*each.features.values()]).T, each.credits) for each in labelled]

    def loss_and_gradient(weights: np.ndarray) -> tuple[float, np.ndarray]:
        loss, gradient = weights @ weights / 20, weights / 10
        for values, credits in words:
            probabilities = softmax(values @ weights)
            loss -= np.log(expected := probabilities @ credits)
            gradient += (probabilities * (1 - credits / expected)) @ values
        return loss, gradient

    fitted = minimize(loss_and_gradient, np.zeros(len(names)), jac=True, method="L-BFGS-B").x
    return dict(zip(names, fitted.round(3).tolist(), strict=True))


def fit_ranker(labelled: Sequence[Labelled]) -> Ranker:
    """By Newton's method. The cut-off is left at 0."""
    rows = _Rows(labelled)
    values, count = np.hstack([rows.values, rows.in_set]), len(rows.names)
    weights = np.append(np.zeros(count), rows.biases)
    penalties = PENALTY * (np.arange(len(weights)) < count)
    for step in (0.1, 0.2, 0.4, 0.7, 1, 1, 1, 1):  # Full steps would overshoot at first.
        scores = expit(values @ weights.astype(np.float32))
        curvature = (values.T * (scores * (1 - scores))) @ values + np.diag(penalties)
        gradient = (scores - rows.credits) @ values + penalties * weights
        weights -= step * np.linalg.solve(curvature, gradient)
    by_name, bias = rows.for_raw_values(weights[:count], weights[count])
    return Ranker(bias, 0, by_name)


def fit_reranker(labelled: Sequence[Labelled]) -> Reranker:
    """By Adam with weight decay. The cut-off is left at 0."""
    rows, random = _Rows(labelled), np.random.default_rng(0)
    inner = random.normal(0, 0.5 / len(rows.names) ** 0.5, (len(rows.names), HIDDEN))
    hidden_biases, outer, biases = np.zeros(HIDDEN), random.normal(0, 0.1, HIDDEN), rows.biases
    parameters, decays = (inner, hidden_biases, outer, biases), (DECAY, 0, DECAY, 0)
    speeds, energies = ([np.zeros(each.shape) for each in parameters] for _ in range(2))
    order = np.concatenate([random.permutation(len(rows.values)) for _ in range(EPOCHS)])
    for start in range(0, len(order), BATCH):
        batch, rate = order[start : start + BATCH], RATE * (1 - start / len(order))
        values, in_set = rows.values[batch], rows.in_set[batch]
        hidden = (values @ inner + hidden_biases).clip(min=0)
        errors = expit(hidden @ outer + in_set @ biases) - rows.credits[batch]
        inside = errors[:, None] * outer * (hidden > 0)
        slopes = values.T @ inside, inside.sum(axis=0), errors @ hidden, errors @ in_set
        for each in zip(parameters, slopes, speeds, energies, decays, strict=True):
            parameter, slope, speed, energy, decay = each
            speed += 0.1 * (slope - speed)
            energy += 0.01 * (slope**2 - energy)
            parameter -= rate * (speed / (np.sqrt(energy) + 1e-6) + decay * parameter)
    by_name, raw_biases = rows.for_raw_values(inner, hidden_biases)
    return Reranker(round(float(biases[0]), 4), 0, by_name, raw_biases, outer.round(4).tolist())
