"""One table under one measure: vectors, scores, and the terms that explain a score."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import NamedTuple

import numpy as np

from ..base.arrays import read_only
from ..base.threads import side_by_side
from .index import Index
from .measures import Measure, Norms
from .postings import KL, add_shared, paired_terms
from .ready_index import ReadyIndex
from .weigher import Weigher
from .weightings import Cells, Statistics

_FEWEST_TO_HALVE = 400  # A query with this many contexts is worth sharing between two threads.


class Vector(NamedTuple):
    """A word's contexts, without those whose weight is 0."""

    columns: np.ndarray
    counts: np.ndarray
    weights: np.ndarray


def _share_of_context(c: Cells) -> np.ndarray:
    return c.f / c.f_context


class Space:
    """One table under one measure.

    `load_index` is not called until the first search, because scoring one pair needs no index.
    """

    def __init__(
        self,
        statistics: Statistics,
        measure: Measure,
        load_index: Callable[["Space"], Index | ReadyIndex],
    ) -> None:
        self.statistics, self.table = statistics, statistics.table
        self.measure, self.similarity = measure, measure.similarity
        self.other_scaling = self.similarity.other_scaling or self.similarity.scaling
        self._load_index = load_index
        self._own = Weigher(statistics, measure.weighting.weigh, self.similarity.scaling)
        self.weigher = self._own  # That of the words with which a query is compared.
        if self.other_scaling == "context":
            self.weigher = Weigher(statistics, _share_of_context, "none")

    @cached_property
    def index(self) -> Index | ReadyIndex:
        return self._load_index(self)

    def weigh(self, cells: Cells, as_query: bool = False) -> np.ndarray:
        """The weights of the cells. Some measures weigh the query differently."""
        return (self._own if as_query else self.weigher).scaled(cells)

    def vector(self, word: int, as_query: bool = True) -> Vector:
        columns, counts = self.table.row(word)
        size, words = np.array([len(columns)]), slice(word, word + 1)
        return self._vector(Cells(self.statistics, columns, counts, size, words=words), as_query)

    def vector_of(
        self,
        columns: np.ndarray,
        counts: np.ndarray,
        as_query: bool = True,
        breadth: float | None = None,
    ) -> Vector:
        """That of any uses. `breadth` is their effective number of documents, if it is known."""
        cells = Cells(self.statistics, columns, counts, np.array([len(columns)]), breadth=breadth)
        return self._vector(cells, as_query)

    def _vector(self, cells: Cells, as_query: bool) -> Vector:
        weights = self.weigh(cells, as_query).astype(np.float32)
        used = (weights > 0).nonzero()[0]
        return Vector(
            cells.columns.take(used), cells.f.take(used), weights.take(used).astype(float)
        )

    def factors(self, columns: np.ndarray) -> np.ndarray:
        """For each column, the factor that KL's term needs. Other measures ignore it."""
        if self.similarity.term != KL:
            return np.zeros(len(columns))
        return 9 * self.table.total / self.table.column_totals[columns]

    def _norms(self, vector: Vector) -> Norms:
        x, unshared_kl = vector.weights, 0.0
        if self.similarity.term == KL:
            unshared_kl = (x * np.log(x * self.factors(vector.columns) / 0.9)).sum()
        return Norms(x.sum(), (x * x).sum(), unshared_kl)

    def _shared_sums(self, query: Vector, first: int, end: int) -> np.ndarray:
        term, factors = self.similarity.term, self.factors(query.columns)
        shares = 1 if len(query.columns) < _FEWEST_TO_HALVE else 2
        # A sum for every headword, so that no stored row can fall outside. Only the range is read.
        sums = np.empty((shares, self.statistics.lexicon.headwords))
        sums[:, first:end] = 0
        for some, slots, postings in self.index.postings(query.columns, first, end):
            xs, own_factors = query.weights[some], factors[some]
            add = partial(add_shared, term, slots, xs, own_factors, postings, sums)
            if shares == 1:
                add(0)
            else:
                side_by_side(add, 0, 1)
        return sums[0, first:end] if shares == 1 else np.add(*sums[:, first:end])

    def scores(self, query: Vector, first: int, end: int) -> tuple[np.ndarray, np.ndarray]:
        """The query's score with each headword in a range, and whether they share any context.

        The range must cover whole parts of speech, as the lists of the index do.
        """
        if not len(query.columns):
            return np.zeros(end - first, np.float32), np.zeros(end - first, bool)
        norms, sums = self.index.norms, self._shared_sums(query, first, end)
        others = Norms(norms.sum[first:end], norms.squares[first:end])
        return self.rounded(self.similarity.finish(sums, self._norms(query), others)), sums > 0

    def compare(self, query: Vector, first: int, end: int) -> tuple[np.ndarray, np.ndarray]:
        """Those of the headwords that share something with the query, and their scores."""
        scores, shares = self.scores(query, first, end)
        rows = np.flatnonzero(shares)
        return rows + first, scores[rows]

    def rounded(self, scores: np.ndarray) -> np.ndarray:
        """Rounds scores to the precision of the weights, so that noise does not break a tie."""
        if self.similarity.is_distance:
            scores = scores * (scores > 1e-7)
        return scores.astype(np.float32)

    def terms(self, query: Vector, other: Vector) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each shared context's place in the two vectors, and its term."""
        _, mine, theirs = np.intersect1d(query.columns, other.columns, True, True)
        ys = read_only(other.weights[theirs].astype(np.float32))
        factors = self.factors(query.columns[mine])
        return mine, theirs, paired_terms(self.similarity.term, query.weights[mine], factors, ys)

    def score(self, query: Vector, other: Vector, shared: float | None = None) -> float:
        if not len(query.weights) or not len(other.weights):
            return self._score_of_empty(query, other)
        if shared is None:
            shared = self.terms(query, other)[2].sum()
        value = self.similarity.finish(shared, self._norms(query), self._norms(other))
        return float(self.rounded(np.asarray(value)))

    def _score_of_empty(self, query: Vector, other: Vector) -> float:
        """A word without contexts is as far from the other as the measure allows."""
        if not self.similarity.is_distance:
            return 0.0
        unshared = self.similarity.finish(0.0, self._norms(query), self._norms(other))
        if self.similarity.term == KL and not len(query.weights):
            # This is the largest possible value, since P(a) is at least 1/N.
            unshared = np.log(10 * max(self.table.total, 1))
        return float(self.similarity.largest or unshared)

    def closeness(self, scores: np.ndarray) -> np.ndarray:
        """Scores on a scale from 0 to 1 on which high is near, even for a distance."""
        if not self.similarity.is_distance:
            return scores
        if self.similarity.largest:
            return (1 - scores / self.similarity.largest).clip(min=0)
        return np.exp(-scores) if self.similarity.term == KL else 1 / (1 + scores)
