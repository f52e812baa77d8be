"""Guesses the sense of each line from a few that are tagged, and says how sure each guess is.

Each line's vector is first drawn towards those of the most similar lines, so that a tag speaks for
the whole crowd around it. Ridge regression then learns the senses.
"""

from typing import Any, NamedTuple

import numpy as np

from .axes import of_length_one

LINKS = 8  # Each line is linked to this many of the most similar.
SPREAD, ROUNDS = 0.85, 15  # In each round, a line takes this share of its vector from its links.
OWN_SHARE = 0.75  # A tagged line teaches with this share of its own vector.
RIDGE = 0.3
COPY_COSINE = 0.999  # From here on, a line is a copy of a tagged one, and follows it.
SHARPNESS = 7.5  # It turns scores into log odds.
# A line may have a sense that no tag has. The log odds that it does not rise with its cosine to
# the nearest tag, from one of these two. All four figures were fitted to labelled lines.
NEARNESS_WEIGHT, ODDS_OF_ONE_SENSE, ODDS_OF_SEVERAL = 3.5, -0.7, 1.4
GUESSED_WEIGHT = 0.3  # The weight of a tag that the program chose, where one of the user's has 1.
SUREST = 0.999  # Only a tag has a confidence of 1.
_LINES_AT_ONCE = 2_000


class Guesses(NamedTuple):
    """For each line, the index of its sense, and how likely that is to be right."""

    senses: np.ndarray
    confidences: np.ndarray


class Teaching(NamedTuple):
    """Tagged lines. Senses are numbered from 0, and each has a line."""

    vectors: np.ndarray
    senses: np.ndarray
    weights: np.ndarray


class Sorter:
    """For some lines. The first `core` of them are a fair sample, to which all are linked."""

    def __init__(self, vectors: np.ndarray, core: int) -> None:
        self._vectors, sample = vectors, vectors[:core]
        self._mean, self._scale = sample.mean(axis=0), np.sqrt(sample.var(axis=0).sum() + 1e-6)
        own = self._standard(sample)
        self._directions, self._crowds = of_length_one(own), own
        links = self._links(own)
        links = _averaging(links + links.T)
        for _ in range(ROUNDS):
            self._crowds = (1 - SPREAD) * own + SPREAD * (links @ self._crowds)
        self._smooth = np.vstack([*map(self._smoothed, _parts(vectors))])

    def _standard(self, vectors: np.ndarray) -> np.ndarray:
        return (vectors - self._mean) / self._scale

    def _links(self, standard: np.ndarray) -> Any:
        """A sparse matrix with the strength of each line's links to the sample."""
        from scipy.sparse import csr_array

        cosines = of_length_one(standard) @ self._directions.T
        count = min(LINKS + 1, len(self._directions))  # One is to the line itself.
        nearest = np.argpartition(-cosines, count - 1)[:, :count]
        strengths = np.take_along_axis(cosines, nearest, 1).clip(min=0.01) ** 2
        starts = np.arange(len(nearest) + 1) * count
        return csr_array((strengths.ravel(), nearest.ravel(), starts), cosines.shape)

    def _smoothed(self, vectors: np.ndarray) -> np.ndarray:
        own = self._standard(vectors)
        return (1 - SPREAD) * own + SPREAD * (_averaging(self._links(own)) @ self._crowds)

    def chances(self, teaching: Teaching) -> np.ndarray:
        """A row for each line, with the probability of each sense. It may have none of them."""
        from scipy.special import expit, softmax

        smooth = self._smoothed(teaching.vectors)
        targets = np.eye(teaching.senses.max() + 1, dtype=np.float32)[teaching.senses]
        taught = OWN_SHARE * self._standard(teaching.vectors) + (1 - OWN_SHARE) * smooth
        slopes, offsets = _regression(taught, targets, teaching.weights)
        odds = ODDS_OF_SEVERAL if teaching.senses.any() else ODDS_OF_ONE_SENSE
        directions, is_certain = of_length_one(smooth), teaching.weights >= 1
        found = []
        for vectors, lines in zip(_parts(self._vectors), _parts(self._smooth), strict=True):
            nearness = (of_length_one(lines) @ directions.T).max(axis=1, keepdims=True)
            chances = softmax(SHARPNESS * (lines @ slopes + offsets), axis=1)
            chances *= expit(NEARNESS_WEIGHT * nearness + odds)
            copied = (vectors @ teaching.vectors[is_certain].T > COPY_COSINE) @ targets[is_certain]
            counts = copied.sum(axis=1, keepdims=True)
            found.append(np.where(counts > 0, copied / counts.clip(min=1), chances))
        return np.vstack(found).clip(max=SUREST)


def _parts(rows: np.ndarray) -> list[np.ndarray]:
    return np.split(rows, range(_LINES_AT_ONCE, len(rows), _LINES_AT_ONCE))


def _regression(
    inputs: np.ndarray, targets: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """The slopes and offsets of a weighted ridge regression."""
    # People tag what they come across, so the number of a sense's tags says only a little.
    balanced = weights / np.sqrt(targets @ (weights @ targets))
    balanced *= weights.sum() / balanced.sum()
    centre, usual = (np.average(each, 0, balanced) for each in (inputs, targets))
    weighted = (inputs - centre).T * balanced
    gram = weighted @ (inputs - centre) + RIDGE * np.eye(len(centre))
    slopes = np.linalg.solve(gram, weighted @ (targets - usual))
    return slopes, usual - centre @ slopes


def _averaging(links: Any) -> Any:
    return (links * (1 / links.sum(axis=1))[:, None]).tocsr()
