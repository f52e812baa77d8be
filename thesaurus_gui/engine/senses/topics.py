"""Groups the rows of a sparse matrix into topics, by non-negative matrix factorisation."""

from collections.abc import Iterable
from hashlib import blake2b
from typing import Any

import numpy as np

from ..base.locks import SCIKIT_LEARN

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
    if not rows.nnz:
        return np.zeros(rows.shape[0], int), np.zeros(rows.shape[0])
    count = np.clip(rows.shape[0] // ROWS_PER_TOPIC, 2, MOST_TOPICS)
    used = np.unique(rows.indices)
    rows = rows[:, used]
    mixtures, topics = np.ones((rows.shape[0], count), np.float32), start[used, :count].T ** 4
    # At a perfect fit, the library takes the root of a negative rounding error that it never uses.
    with SCIKIT_LEARN, np.errstate(invalid="ignore"):
        from sklearn.decomposition import non_negative_factorization

        # A weight that falls to 0 can never grow again, so all are raised a little after each step.
        for _ in range(ROUNDS):
            mixtures, topics, _ = non_negative_factorization(
                rows, mixtures, topics, init="custom", solver="mu", max_iter=1, tol=0
            )
            mixtures, topics = mixtures + _TINY, topics + _TINY
    strongest = (mixtures * np.linalg.norm(topics, axis=1)).argmax(axis=1)
    return strongest, (rows @ unit_rows(topics).T).max(axis=1)


def topics_of(matrix: Any, start: np.ndarray) -> np.ndarray:
    """A topic for each row. The rows that fit worst are grouped again, to find small topics.

    `start` has the `starting_weights` of the columns.
    """
    rows = unit_rows(matrix).tocsr().astype(np.float32)
    topics, fits = _factorised(rows, start)
    rest = np.argsort(fits, kind="stable")[: int(len(fits) * SECOND_PASS_SHARE)]
    topics[rest] = MOST_TOPICS + _factorised(rows[rest], start)[0]
    return topics
