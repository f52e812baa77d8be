"""Sorts the rows of a sparse matrix into topics, by non-negative matrix factorisation.

The factorisation is written out here because importing scikit-learn takes about 1.5 s of processor
time, which would more than double the wait for a word's first senses.
"""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Any

import numpy as np

ROUNDS = 30
MOST_TOPICS = 12  # in each of two passes
ROWS_PER_TOPIC = 20
SECOND_PASS_SHARE = 0.4
_TINY = 1e-9


def unit_rows(matrix: Any) -> Any:
    """Scales each row of a sparse or dense matrix to length 1."""
    lengths = np.sqrt((matrix * matrix).sum(axis=1))
    return matrix * (1 / lengths.clip(min=_TINY))[:, None]


def starting_weights(names: Iterable[str]) -> np.ndarray:
    """For each name, an arbitrary weight in each topic that is the same in every corpus."""
    digests = b"".join(blake2b(name.encode(), digest_size=MOST_TOPICS).digest() for name in names)
    return (np.frombuffer(digests, np.uint8).reshape(-1, MOST_TOPICS) + np.float32(1)) / 256


def _factorised(rows: Any, start: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each row's strongest topic, and the row's cosine with the topic that is nearest to it."""
    count = np.clip(rows.shape[0] // ROWS_PER_TOPIC, 2, MOST_TOPICS)
    used = np.unique(rows.indices)
    rows = rows[:, used]
    columns = rows.T
    mixtures, topics = np.ones((rows.shape[0], count), np.float32), start[used, :count] ** 4
    for _ in range(ROUNDS):
        # Adding _TINY keeps out denormal numbers, which are very slow.
        mixtures = mixtures * (rows @ topics) / (mixtures @ (topics.T @ topics) + _TINY) + _TINY
        topics = topics * (columns @ mixtures) / (topics @ (mixtures.T @ mixtures) + _TINY) + _TINY
    strongest = (mixtures * np.linalg.norm(topics, axis=0)).argmax(axis=1)
    return strongest, (rows @ unit_rows(topics.T).T).max(axis=1)


def topics_of(matrix: Any, start: np.ndarray) -> np.ndarray:
    """A topic for each row. The rows that fit worst are sorted again, to find small topics.

    `start` has the `starting_weights` of the columns.
    """
    rows = unit_rows(matrix).tocsr().astype(np.float32)
    topics, fits = _factorised(rows, start)
    rest = np.argsort(fits, kind="stable")[: int(len(fits) * SECOND_PASS_SHARE)]
    topics[rest] = MOST_TOPICS + _factorised(rows[rest], start)[0]
    return topics
