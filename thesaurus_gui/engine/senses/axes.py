"""Scales the rows of a matrix, and finds the directions in which they differ most."""

from typing import Any

import numpy as np

ROUNDS = 2


def of_length_one(matrix: Any) -> Any:
    """Scales each row of a sparse or dense matrix."""
    lengths = np.sqrt((matrix * matrix).sum(axis=1))
    return matrix * (1 / lengths.clip(min=1e-9))[:, None]


def main_axes(rows: Any, most: int) -> np.ndarray:
    """Columns that about span the first principal axes. The stronger directions are longer.

    They are found by subspace iteration, from a seeded start.
    """
    size, mean = rows.shape[0], rows.sum(axis=0) / rows.shape[0]

    def axes_of(basis: np.ndarray) -> np.ndarray:
        return rows.T @ basis - np.outer(mean, basis.sum(axis=0))

    axes = axes_of(np.random.default_rng(0).standard_normal((size, min(size, most)), np.float32))
    for _ in range(ROUNDS):
        axes = axes_of(np.linalg.qr(rows @ axes - mean @ axes)[0])
    return axes
