"""A sample of a word's uses, each with its contexts and the words of its passage."""

from typing import Any, NamedTuple

import numpy as np

from ..concordance.surroundings import is_capitalised, units_around
from ..similarity.weightings import Statistics
from ..store.lexicon import Lexicon
from ..store.view import CorpusView
from .topics import unit_rows

MOST_USES = 3_000
PASSAGE_TOKENS = 40  # on each side of a use
# Documents are cut into stretches of this many tokens. A sense must occur in several stretches, so
# that the habit of one passage is not taken for general usage.
STRETCH_TOKENS = 4_000
USES_PER_STRETCH = 6
_GOLDEN_RATIO = (1 + 5**0.5) / 2  # The fractions of its multiples are spread evenly.


def incidence(rows: np.ndarray, names: np.ndarray, height: int) -> tuple[np.ndarray, Any]:
    """The distinct names, and a sparse matrix with a 1 where a row has one of them."""
    from scipy.sparse import csr_array

    distinct, columns = np.unique(names, return_inverse=True)
    matrix = csr_array((np.ones(len(rows), np.float32), (rows, columns)), (height, len(distinct)))
    matrix.data[:] = 1
    return distinct, matrix


class UseFeatures(NamedTuple):
    """Sparse matrices with a row for each use, and a column for each feature."""

    names: np.ndarray  # What each feature is: a column of the table, or a headword.
    present: Any  # 1 where the use has the feature.
    weighted: Any  # Like `present`, but weighted by PMI with the word. Rows have length 1.


def _spread_sample(corpus: CorpusView, word: int) -> tuple[np.ndarray, np.ndarray]:
    """A sample of the word's positions that draws on as many stretches as it can.

    Returns the positions, and the stretch of each.
    """
    positions = corpus.positions_of(word)
    starts = corpus.document_starts[corpus.documents_at(positions)]
    stretches = starts + (positions - starts) // STRETCH_TOKENS
    earlier = np.arange(len(positions)) - np.searchsorted(stretches, stretches)
    # Each stretch's first use is taken before any second one. Ties are broken by the offset in the
    # document, so that new documents leave the sample alone.
    priorities = earlier + (positions - starts) * _GOLDEN_RATIO % 1
    chosen = np.argsort(priorities, kind="stable")[:MOST_USES]
    chosen = np.sort(chosen[earlier[chosen] < USES_PER_STRETCH])
    return positions[chosen], stretches[chosen]


class Uses:
    """A sample of a word's uses, with the features by which they are sorted into senses."""

    def __init__(self, corpus: CorpusView, statistics: Statistics, word: int) -> None:
        self.positions, stretches = _spread_sample(corpus, word)
        self.size = len(self.positions)
        self.stretches = incidence(np.arange(self.size), stretches, self.size)[1]
        self.is_capitalised = is_capitalised(corpus, self.positions)
        around = units_around(corpus, self.positions, PASSAGE_TOKENS)
        self.adjacent = around[:, [PASSAGE_TOKENS - 1, PASSAGE_TOKENS + 1]]
        self.contexts = self._contexts(corpus, statistics)
        self.passages = self._passages(corpus.lexicon, word, around)

    def spread(self, present: Any, chosen: np.ndarray | slice) -> np.ndarray:
        """In how many stretches the chosen uses have each feature."""
        together = self.stretches[chosen].T.tocsr() @ present[chosen]
        return np.bincount(together.indices, minlength=present.shape[1])

    def _weighted(self, names: np.ndarray, present: Any, chance: np.ndarray) -> UseFeatures:
        counts = present.sum(axis=0)
        spread = self.spread(present, slice(None))
        pmi = np.log(counts / (counts.sum() * chance)).clip(min=0)
        weighted = unit_rows(present * (pmi * (spread > 2) * spread / (spread + 2))).tocsr()
        weighted.eliminate_zeros()
        return UseFeatures(names, present, weighted)

    def _contexts(self, corpus: CorpusView, statistics: Statistics) -> UseFeatures:
        table, each = statistics.table, np.arange(self.size + 1)
        keys, _, starts = statistics.counter.count(corpus, self.positions, each)
        keys, present = incidence(np.repeat(each[:-1], np.diff(starts)), keys, self.size)
        columns = table.columns_of(keys)
        return self._weighted(columns, present, table.column_totals[columns] / table.total)

    def _passages(self, lexicon: Lexicon, word: int, around: np.ndarray) -> UseFeatures:
        kept = (around >= 0) & (around < lexicon.headwords) & (around != word)
        words, present = incidence(kept.nonzero()[0], around[kept], self.size)
        total = lexicon.counts[: lexicon.headwords].sum()
        return self._weighted(words, present, lexicon.counts[words] / total)
