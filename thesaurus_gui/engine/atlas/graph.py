"""The graph in which each word of an atlas is joined to its nearest neighbours among the others."""

from typing import Any

import numpy as np

from ..base.arrays import starts_of
from ..base.progress import Progress
from ..base.threads import thread_map
from ..similarity.postings import Sparse
from ..similarity.products import products
from ..similarity.shortlist import Shortlists
from ..similarity.space import Space

STAGE = "Finding the atlas's neighbours"
NEIGHBORS = 30
MOST_CELLS = 2**25  # In a very large corpus, the longest rows are cut to stay within this.
_BATCH = 128
# The pull of a link falls by a factor of e in so many ranks. It is weaker if only one of the words
# has the other as a neighbour, or a few very general words would draw the whole map together.
_RANKS_TO_FADE, _ONE_SIDED = 10, 0.2


def _longest_row(sizes: np.ndarray) -> int:
    """The largest limit on the size of a row that keeps all of them within `MOST_CELLS`."""
    rising = np.sort(sizes)
    limits = (MOST_CELLS - starts_of(rising)[:-1]) // np.arange(len(rising), 0, -1)
    return int(limits.max())


def _rows(space: Space, words: np.ndarray, progress: Progress) -> Sparse:
    longest = _longest_row(np.diff(space.table.row_starts)[words])

    def row(word: int) -> tuple[np.ndarray, np.ndarray]:
        columns, _, weights = space.vector(word)
        if len(columns) > longest:
            kept = np.sort(np.argpartition(-weights, longest)[:longest])
            columns, weights = columns[kept], weights[kept]
        return columns.astype(np.uint32), weights.astype(np.float32)

    rows: list[tuple[np.ndarray, np.ndarray]] = []
    for word in words.tolist():
        progress(STAGE, 0.3 * len(rows) / len(words))
        rows.append(row(word))
    columns, weights = zip(*rows, strict=True)
    return Sparse(starts_of([*map(len, columns)]), np.concatenate(columns), np.concatenate(weights))


def nearest_among(space: Space, words: np.ndarray, progress: Progress) -> np.ndarray:
    """A row for each word, with the indexes of its nearest. -1 marks an unused place."""
    rows, width = _rows(space, words, progress), space.statistics.width
    nearest, nobody = np.full((len(words), NEIGHBORS), -1, np.int32), np.zeros(len(words), bool)
    shortlists = Shortlists(rows, width, nobody, NEIGHBORS)

    def pick(first: int) -> np.ndarray:
        own = np.arange(first, min(first + _BATCH, len(words)))
        return shortlists.pick(rows.between(first, first + _BATCH), own, nobody[own])

    picked: list[np.ndarray] = []
    for batch in thread_map(pick, range(0, len(words), _BATCH)):
        progress(STAGE, 0.3 + 0.4 * len(picked) * _BATCH / len(words))
        picked.append(batch)
    candidates = np.concatenate(picked)
    scores = products(rows, rows, candidates, width).astype(np.float32)
    order = np.lexsort((candidates, -scores))[:, :NEIGHBORS]
    found = np.take_along_axis(np.where(scores > 0, candidates, -1), order, 1)
    nearest[:, : found.shape[1]] = found
    return nearest


def pulls(nearest: np.ndarray, themes: np.ndarray | None = None, kinship: float = 1) -> Any:
    """How strongly each two words draw together, as a symmetric sparse matrix.

    It goes by ranks, since scores are higher among frequent words. A link within one of the
    `themes` counts `kinship` times. Every word that has a neighbour pulls as much as any other.
    """
    from scipy.sparse import csr_matrix

    size, (words, ranks) = len(nearest), np.nonzero(nearest >= 0)
    others = nearest[words, ranks].astype(np.int64)
    is_mutual = np.isin(others * size + words, words * size + others)
    weights = np.exp(-ranks / _RANKS_TO_FADE) * np.where(is_mutual, 1, _ONE_SIDED)
    if themes is not None:
        weights *= np.where(themes[words] == themes[others], kinship, 1)
    one_way = csr_matrix(
        (weights / np.bincount(words, weights)[words], (words, others)), (size, size)
    )
    return one_way + one_way.T
