"""A linear map onto unit vectors, which learns by Adam."""

import numpy as np


class UnitMap:
    def __init__(self, weights: np.ndarray) -> None:
        self.weights = weights
        self._speed, self._energy = np.zeros((2, *weights.shape), np.float32)

    def forward(self, inputs: np.ndarray) -> np.ndarray:
        raw = inputs @ self.weights
        self._inputs, self._lengths = inputs, np.linalg.norm(raw, axis=1, keepdims=True)
        self._outputs = raw / self._lengths
        return self._outputs

    def learn(self, slopes: np.ndarray, rate: float) -> None:
        """`slopes` are those of the loss at the last outputs."""
        along = (slopes * self._outputs).sum(axis=1, keepdims=True) * self._outputs
        slope = self._inputs.T @ ((slopes - along) / self._lengths)
        self._speed += 0.1 * (slope - self._speed)
        self._energy += 0.01 * (slope**2 - self._energy)
        self.weights -= rate * self._speed / (np.sqrt(self._energy) + 1e-8)
