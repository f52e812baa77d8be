"""Learns two linear maps, which bring a description nearer to the sense that it means.

The encoder finds texts alike that share words. Two dictionaries define one sense in different
words, so their pairs teach what else counts. The maps start as the identity, and move little.
"""

import numpy as np
from scipy.special import softmax

from scripts.lexicon.unit_map import UnitMap
from thesaurus_gui.engine.neural.runtime import unit_rows

EPOCHS, BATCH, SHARPNESS, RATE = 2, 512, 20, 3e-4
NEAREST, RIVALS = 20, 2  # In a step, a description meets a few of the senses nearest to it.


def _nearest(descriptions: np.ndarray, senses: np.ndarray) -> np.ndarray:
    parts = np.array_split(descriptions, len(descriptions) // 200 + 1)
    return np.vstack([np.argpartition(-p @ senses.T, NEAREST)[:, :NEAREST].copy() for p in parts])


def train(descriptions: np.ndarray, meant: np.ndarray, senses: np.ndarray) -> list[np.ndarray]:
    """The maps of descriptions and of senses. `meant` has each description's row of `senses`."""
    width, random = descriptions.shape[1], np.random.default_rng(0)
    of_description = UnitMap(np.eye(width, dtype=np.float32))
    # A sense's further columns start with no weight.
    of_sense = UnitMap(np.eye(senses.shape[1], width, dtype=np.float32))
    nearest = _nearest(descriptions, unit_rows(senses[:, :width]))
    for _ in range(EPOCHS):
        for batch in np.array_split(random.permutation(len(meant)), len(meant) // BATCH):
            rivals = nearest[batch, random.integers(NEAREST, size=(RIVALS, len(batch)))]
            rows = np.append(meant[batch], rivals)
            asked = of_description.forward(descriptions[batch])
            found = of_sense.forward(senses[rows])
            is_meant = np.eye(len(batch), len(rows), dtype=bool)
            is_repeat = (meant[batch, None] == rows) & ~is_meant
            errors = (
                softmax(np.where(is_repeat, -np.inf, SHARPNESS * asked @ found.T), 1) - is_meant
            )
            of_description.learn(errors @ found, RATE)
            of_sense.learn(errors.T @ asked, RATE)
    return [of_description.weights, of_sense.weights]
