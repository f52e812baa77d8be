"""A few words, each compared with all the others."""

from collections.abc import Sequence

import numpy as np

from ..base.arrays import read_only
from .measures import Norms
from .postings import KL, PRODUCT, paired_terms
from .space import Space, Vector
from .weightings import Cells

# `cosines` uses about this many contexts of a word. A frequent one has up to 100,000.
MOST_CONTEXTS = 6_000
_STEP = 16  # The count at which to cut a row is estimated from one cell in this many.


def _shared_places(space: Space, columns: np.ndarray) -> np.ndarray:
    """Renumbers the columns of some cells, so that a dense matrix of them is small.

    Columns that occur more than once are numbered from 1. The others, which no two words share, all
    get 0.
    """
    cells, last_cell = np.arange(len(columns)), np.empty(len(space.table.keys), np.intp)
    last_cell[columns] = cells
    ids, is_shared = last_cell[columns], np.zeros(len(columns), bool)
    is_shared[ids[ids != cells]] = True
    return (np.cumsum(is_shared) * is_shared)[ids]


def _dense(sizes: Sequence[int], places: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """A row for each word, and a column for each shared place."""
    matrix = np.zeros((len(sizes), places.max(initial=0) + 1), np.float32)
    matrix[np.repeat(np.arange(len(sizes)), sizes), places] = weights
    return matrix[:, 1:]


def _commonest(columns: np.ndarray, counts: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A row cut to about its `MOST_CONTEXTS` most frequent contexts."""
    if len(counts) <= MOST_CONTEXTS:
        return columns, counts
    kept = np.flatnonzero(counts > np.sort(counts[::_STEP])[-MOST_CONTEXTS // _STEP])
    # If nearly all counts are equal, there is no sensible place to cut.
    is_even = len(kept) < MOST_CONTEXTS // _STEP
    return (columns, counts) if is_even else (columns[kept], counts[kept])


def cosines(space: Space, words: Sequence[int]) -> np.ndarray:
    """The cosine between every two of the words, each cut to its most frequent contexts."""
    rows = list(map(space.table.row, words))
    columns, counts = zip(*(_commonest(*row) for row in rows), strict=True)
    sizes = list(map(len, columns))
    totals = np.array([whole.sum() for _, whole in rows], float)
    cells = Cells(
        space.statistics, np.concatenate(columns), np.concatenate(counts), np.array(sizes), totals
    )
    weights = space.table.without_remainders(cells.columns, space.measure.weighting.weigh(cells))
    places, lengths = _shared_places(space, cells.columns), np.sqrt(cells.row_sums(weights**2))
    dense = _dense(sizes, places, weights)
    divisors = np.where(lengths > 0, lengths, 1)
    products = dense @ dense.T / np.outer(divisors, divisors)
    np.fill_diagonal(products, lengths > 0)
    return products


def _shared_sums(space: Space, queries: list[Vector], others: list[Vector]) -> np.ndarray:
    """The measure's sum over shared contexts, for each query with each other word.

    A word's sum with itself is wrong here, since its unshared contexts were left out.
    """
    term, vectors = space.similarity.term, queries if others is queries else queries + others
    columns, _, weights = map(np.concatenate, zip(*vectors, strict=True))
    places = _shared_places(space, columns)
    dense = _dense([len(each.columns) for each in vectors], places, weights)
    xs, ys = dense[: len(queries)], dense[-len(others) :]
    if term == PRODUCT:
        return xs.astype(float) @ ys.T
    factors = np.zeros(dense.shape[1] + 1)
    factors[places] = space.factors(columns)
    by_column, sums = np.ascontiguousarray(ys.T), []
    for x in xs:
        used = np.flatnonzero(x)
        block = by_column[used].ravel()
        cells = np.flatnonzero(block > 0)
        met, rows = used[cells // len(ys)], cells % len(ys)
        terms = paired_terms(term, x[met].astype(float), factors[met + 1], read_only(block[cells]))
        sums.append(np.bincount(rows, terms, len(ys)))
    return np.array(sums, float)


def scores(space: Space, words: Sequence[int]) -> np.ndarray:
    """A matrix of the measure's value from each of the words to each."""
    queries = others = list(map(space.vector, words))
    if space.similarity.other_scaling:
        others = [space.vector(word, as_query=False) for word in words]
    sums = _shared_sums(space, queries, others)
    norms = Norms(*np.array([(y.weights.sum(), y.weights @ y.weights) for y in others]).T)
    is_empty = np.array([not len(each.columns) for each in others])
    for row, x in enumerate(queries):
        unshared_kl = space.score(x, x, 0) if space.similarity.term == KL else 0
        # An empty vector divides by 0 here. The loop below gives it the right score.
        with np.errstate(divide="ignore", invalid="ignore"):
            own = Norms(x.weights.sum(), x.weights @ x.weights, unshared_kl)
            sums[row] = space.similarity.finish(sums[row], own, norms)
        for column in {row, *np.flatnonzero(is_empty | (not len(x.columns))).tolist()}:
            sums[row, column] = space.score(x, others[column])
    return sums


def distances(space: Space, words: Sequence[int]) -> np.ndarray:
    """The measure as a symmetric distance, which is 0 between words with the same contexts."""
    both_ways = scores(space, words)
    average, own = (both_ways + both_ways.T) / 2, both_ways.diagonal()
    if space.similarity.is_distance:
        apart = average - np.add.outer(own, own) / 2
    else:
        apart = 1 - average / np.sqrt(np.outer(own, own)).clip(min=1e-300)
    np.fill_diagonal(apart, 0)
    return np.where(apart > 1e-6, apart, 0)
