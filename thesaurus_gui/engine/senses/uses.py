"""Some of a word's uses, each with its contexts and the words of its passage."""

from typing import Any, NamedTuple

import numpy as np

from ..concordance.line_ids import offsets_of
from ..concordance.surroundings import is_capitalised, units_around
from ..model.model import Model
from .axes import of_length_one

PASSAGE_TOKENS = 40  # on each side of a use
# Documents are cut into stretches of this many tokens. What occurs in only one stretch is the habit
# of a passage, and not general usage.
STRETCH_TOKENS = 4_000


def incidence(rows: np.ndarray, names: np.ndarray, height: int) -> tuple[np.ndarray, Any]:
    """The distinct names, and a sparse matrix with a 1 where a row has one of them."""
    from scipy.sparse import csr_array

    distinct, columns = np.unique(names, return_inverse=True)
    matrix = csr_array((np.ones(len(rows), np.float32), (rows, columns)), (height, len(distinct)))
    matrix.data[:] = 1
    return distinct, matrix


def contexts_of(model: Model, positions: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The key of each context that the uses have, after the index of its use."""
    each = np.arange(len(positions) + 1)
    keys, _, starts = model.counter("combined").count(model.corpus, positions, each)
    return np.repeat(each[:-1], np.diff(starts)), keys


class UseFeatures(NamedTuple):
    """Sparse matrices with a row for each use, and a column for each feature."""

    names: np.ndarray  # What each feature is: a column of the table, or a headword.
    present: Any  # 1 where the use has the feature.
    weighted: Any  # Like `present`, but weighted by PMI with the word. Rows have length 1.


class Uses:
    """What tells the words that could stand in a group of these uses, and its clues."""

    def __init__(self, model: Model, word: int, positions: np.ndarray) -> None:
        corpus = model.corpus
        self.positions, self.size = positions, len(positions)
        stretches = positions - offsets_of(corpus, positions) % STRETCH_TOKENS
        self.stretches = incidence(np.arange(self.size), stretches, self.size)[1]
        self.is_capitalised = is_capitalised(corpus, positions)
        around = units_around(corpus, positions, PASSAGE_TOKENS)
        self.contexts = self._contexts(model)
        self.passages = self._passages(model, word, around)

    def spread(self, present: Any, chosen: np.ndarray | slice) -> np.ndarray:
        """In how many stretches the chosen uses have each feature."""
        together = self.stretches[chosen].T.tocsr() @ present[chosen]
        return np.bincount(together.indices, minlength=present.shape[1])

    def topic(self, members: np.ndarray) -> np.ndarray:
        """The passages of some uses, as one vector of length 1."""
        topic = self.passages.weighted[members].sum(axis=0)
        return topic / (np.linalg.norm(topic) or 1)

    def _weighted(self, names: np.ndarray, present: Any, chance: np.ndarray) -> UseFeatures:
        counts = present.sum(axis=0)
        spread = self.spread(present, slice(None))
        pmi = np.log(counts / (counts.sum() * chance)).clip(min=0)
        weighted = of_length_one(present * (pmi * (spread > 2) * spread / (spread + 2))).tocsr()
        weighted.eliminate_zeros()
        return UseFeatures(names, present, weighted)

    def _contexts(self, model: Model) -> UseFeatures:
        table, (rows, keys) = model.statistics("combined").table, contexts_of(model, self.positions)
        columns = table.columns_of(keys)  # A rare word may have contexts that no headword has.
        columns, present = incidence(rows[columns >= 0], columns[columns >= 0], self.size)
        return self._weighted(columns, present, table.column_totals[columns] / table.total)

    def _passages(self, model: Model, word: int, around: np.ndarray) -> UseFeatures:
        counts = model.lexicon.counts[: model.lexicon.headwords]
        kept = (around >= 0) & (around < len(counts)) & (around != word)
        words, present = incidence(kept.nonzero()[0], around[kept], self.size)
        return self._weighted(words, present, counts[words] / counts.sum())
