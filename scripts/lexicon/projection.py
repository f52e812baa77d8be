"""Learns two linear maps into one small space: from a word in its place, and from a definition.

A use should land nearer to its own sense than to the word's other senses, or to any sense at all.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from scipy.special import softmax

from thesaurus_gui.engine.language.word_forms import shared_start
from thesaurus_gui.engine.neural.runtime import unit_rows

from .senses import Sense
from .unit_map import UnitMap

DIMENSIONS, EPOCHS, BATCH = 128, 6, 512
SHARPNESS, RATE, DROPOUT = 16, 0.002, 0.15
MOST_RIVALS = 8  # In one step, a use meets this many of its word's other senses.
USES_PER_EPOCH = 6  # of one sense, so that frequent senses do not decide everything
USE_WEIGHT, USE_PRIOR = 2, 2  # With this many uses, they get half of that weight in a vector.


class Tower(UnitMap):
    """It standardises its inputs, and drops some while it learns."""

    def __init__(self, inputs: np.ndarray, random: np.random.Generator) -> None:
        sample = inputs[:: max(len(inputs) // 20_000, 1)].astype(np.float32)
        self._means, self._random = sample.mean(axis=0), random
        self._spreads = sample.std(axis=0).clip(min=sample.std(axis=0).mean() / 2)  # Some are 0.
        shape = inputs.shape[1], DIMENSIONS
        super().__init__(random.standard_normal(shape, np.float32) / shape[0] ** 0.5)

    @property
    def matrix(self) -> np.ndarray:
        """For raw inputs. Its last row is added to the product."""
        weights = self.weights / self._spreads[:, None]
        return np.vstack([weights, -self._means @ weights])

    def project(self, inputs: np.ndarray) -> np.ndarray:
        matrix, parts = self.matrix, np.array_split(inputs, len(inputs) // 20_000 + 1)
        return unit_rows(
            np.vstack([each.astype(np.float32) @ matrix[:-1] for each in parts]) + matrix[-1]
        )

    def forward(self, inputs: np.ndarray) -> np.ndarray:
        is_kept = self._random.integers(256, size=inputs.shape, dtype=np.uint8) >= 256 * DROPOUT
        return super().forward((inputs.astype(np.float32) - self._means) / self._spreads * is_kept)


def rivals_of_uses(senses: Sequence[Sense]) -> list[np.ndarray]:
    """For each use, all senses that its dictionary gives to its word, in any part of speech."""
    by_word = defaultdict(list)
    for at, sense in enumerate(senses):
        for word in sense.words:
            by_word[sense.source, word.lower()].append(at)
    arrays = {key: np.array(numbers) for key, numbers in by_word.items()}

    def used(sense: Sense, form: str) -> str:
        words = map(str.lower, sense.words)
        return max(words, key=lambda word: (shared_start(word, form), -len(word)))

    return [arrays[s.source, used(s, use.word.lower())] for s in senses for use in s.uses]


def train(
    uses: np.ndarray, owners: np.ndarray, rivals: Sequence[np.ndarray], definitions: np.ndarray
) -> tuple[Tower, Tower]:
    """`owners` has each use's sense."""
    random = np.random.default_rng(0)
    of_use, of_definition = Tower(uses, random), Tower(definitions, random)
    chances = USES_PER_EPOCH / np.bincount(owners)[owners]
    for epoch in range(EPOCHS):
        chosen = random.permutation(np.flatnonzero(random.random(len(uses)) < chances))
        for step, batch in enumerate(batches := np.array_split(chosen, len(chosen) // BATCH + 1)):
            met = [random.permutation(rivals[at])[:MOST_RIVALS] for at in batch]
            senses = np.unique(np.concatenate([owners[batch], *met]))
            rows, right = np.arange(len(batch)), np.searchsorted(senses, owners[batch])
            is_rival = np.zeros((len(batch), len(senses)), bool)
            is_rival[rows, right] = True
            for row, each in enumerate(met):
                is_rival[row, np.searchsorted(senses, each)] = True
            left, other = of_use.forward(uses[batch]), of_definition.forward(definitions[senses])
            slopes = softmax(SHARPNESS * left @ other.T, axis=1)
            among_rivals = slopes * is_rival
            slopes += among_rivals / among_rivals.sum(axis=1, keepdims=True)
            slopes[rows, right] -= 2
            rate = RATE * (1 - (epoch + step / len(batches)) / EPOCHS)
            of_use.learn(slopes @ other, rate)
            of_definition.learn(slopes.T @ left, rate)
    return of_use, of_definition


def sense_vectors(definitions: np.ndarray, uses: np.ndarray, owners: np.ndarray) -> np.ndarray:
    """Moves each projected definition towards its sense's projected uses."""
    sums, counts = np.zeros_like(definitions), np.bincount(owners, minlength=len(definitions))
    np.add.at(sums, owners, uses)
    return unit_rows(definitions + USE_WEIGHT * sums / (counts[:, None] + USE_PRIOR).astype("f"))
