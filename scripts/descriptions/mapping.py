"""Learns two linear maps, which bring a description nearer to the sense that it means.

The encoder finds texts alike that share words. Two dictionaries define one sense in different
words, so their pairs teach what else counts. The maps start as the identity, and move little.
"""

import numpy as np
from scipy.special import softmax

from thesaurus_gui.engine.neural.runtime import unit_rows

EPOCHS, BATCH, SHARPNESS, RATE = 2, 512, 20, 3e-4
NEAREST, RIVALS = 20, 2  # In a step, a description meets a few of the senses nearest to it.


class Map:
    """It learns by Adam. Inputs that are wider than the outputs start with no weight."""

    def __init__(self, inputs: int, outputs: int) -> None:
        self.weights = np.eye(inputs, outputs, dtype=np.float32)
        self._speed, self._energy = np.zeros((2, inputs, outputs), np.float32)

    def forward(self, inputs: np.ndarray) -> np.ndarray:
        raw = inputs @ self.weights
        self._inputs, self._lengths = inputs, np.linalg.norm(raw, axis=1, keepdims=True)
        self._outputs = raw / self._lengths
        return self._outputs

    def learn(self, slopes: np.ndarray) -> None:
        along = (slopes * self._outputs).sum(axis=1, keepdims=True) * self._outputs
        slope = self._inputs.T @ ((slopes - along) / self._lengths)
        self._speed += 0.1 * (slope - self._speed)
        self._energy += 0.01 * (slope**2 - self._energy)
        self.weights -= RATE * self._speed / (np.sqrt(self._energy) + 1e-8)


def _nearest(descriptions: np.ndarray, senses: np.ndarray) -> np.ndarray:
    parts = np.array_split(descriptions, len(descriptions) // 200 + 1)
    return np.vstack([np.argpartition(-p @ senses.T, NEAREST)[:, :NEAREST].copy() for p in parts])


def train(descriptions: np.ndarray, meant: np.ndarray, senses: np.ndarray) -> list[np.ndarray]:
    """The maps of descriptions and of senses. `meant` has each description's row of `senses`."""
    width, random = descriptions.shape[1], np.random.default_rng(0)
    of_description, of_sense = Map(width, width), Map(senses.shape[1], width)
    nearest = _nearest(descriptions, unit_rows(senses[:, :width]))
    for _ in range(EPOCHS):
        for batch in np.array_split(random.permutation(len(meant)), len(meant) // BATCH):
            rivals = nearest[batch, random.integers(NEAREST, size=(RIVALS, len(batch)))]
            rows = np.append(meant[batch], rivals)
            asked, found = (
                of_description.forward(descriptions[batch]),
                of_sense.forward(senses[rows]),
            )
            is_meant = np.eye(len(batch), len(rows), dtype=bool)
            is_repeat = (meant[batch, None] == rows) & ~is_meant
            errors = (
                softmax(np.where(is_repeat, -np.inf, SHARPNESS * asked @ found.T), 1) - is_meant
            )
            of_description.learn(errors @ found)
            of_sense.learn(errors.T @ asked)
    return [of_description.weights, of_sense.weights]
