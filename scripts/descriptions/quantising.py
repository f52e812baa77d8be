"""Product quantisation: a vector is cut into parts, and a byte names the centre nearest to each."""

import numpy as np
from sklearn.cluster import KMeans

PARTS, PART_WIDTH, CENTRES = 28, 12, 256
SAMPLE, ROUNDS = 60_000, 20


def principal_axes(vectors: np.ndarray) -> np.ndarray:
    """The widest axes, dealt out so that all parts get about the same variance."""
    axes = np.linalg.eigh(vectors.T @ vectors)[1][:, ::-1]
    hands = np.arange(PARTS * PART_WIDTH).reshape(PART_WIDTH, PARTS)
    hands[1::2] = hands[1::2, ::-1].copy()
    return axes[:, hands.T.ravel()]


def quantised(vectors: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each part, its centres and the vectors' bytes."""
    sample = np.random.default_rng(0).permutation(len(vectors))[:SAMPLE]
    centres, codes = [], []
    for part in np.split(vectors, PARTS, axis=1):
        means = KMeans(CENTRES, init="random", n_init=1, max_iter=ROUNDS, random_state=0)
        centres.append(means.fit(part[sample]).cluster_centers_)
        codes.append(means.predict(np.ascontiguousarray(part)))
    return np.array(centres, np.float16), np.array(codes, np.uint8)
