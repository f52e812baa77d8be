"""A short vector for each frequent word, from its contexts in the whole corpus.

Through these, a line with "harbour" is like one with "port", though they share no word.
"""

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ..base.progress import Progress
from ..contexts.table import Table
from ..model.model import Model
from ..store.stored import Stored, expect
from .axes import main_axes, of_length_one

WORDS, CONTEXTS, WIDTH = 15_000, 10_000, 100
WORDS_AT_ONCE = 2_500  # The axes are those of the first so many.
SMOOTHING = 0.75  # The power of a context's count in PMI.


@dataclass(frozen=True, eq=False)
class WordVectors(Stored):
    rows: np.ndarray  # For each headword. Row 0 is all zeros, and serves the less frequent.
    vectors: np.ndarray  # One after another.

    def of(self, units: np.ndarray) -> np.ndarray:
        rows = self.rows.take(units, mode="clip") * (units < len(self.rows))
        return self.vectors.reshape(-1, WIDTH)[rows].astype(np.float32)


def word_vectors(model: Model) -> WordVectors:
    whole = model.whole

    def load(folder: Path) -> WordVectors:
        stored, size = WordVectors.load(folder), min(whole.lexicon.headwords, WORDS) + 1
        expect(stored.unread("rows"), np.int32, (whole.lexicon.headwords,), (0, size))
        expect(stored.unread("vectors"), np.float16, (size * WIDTH,))
        return stored

    return whole.cached(("word vectors", WORDS, CONTEXTS), partial(_write, whole), load)


def _weights(table: Table, words: np.ndarray, contexts: np.ndarray) -> Any:
    """The words' positive PMI with some contexts, as sparse rows of length 1."""
    from scipy.sparse import csr_array

    chances = table.column_totals[contexts] ** SMOOTHING
    chances, places = chances / chances.sum(), np.full(len(table.keys), -1, np.int32)
    places[contexts] = np.arange(len(contexts))
    cells, values = [], []
    for columns, counts in map(table.row, words.tolist()):
        kept = places[columns]
        kept, counts = kept[kept >= 0], counts[kept >= 0]
        ratios = counts / (counts.sum() * chances[kept])
        cells.append(kept[ratios > 1])
        values.append(np.log(ratios[ratios > 1], dtype=np.float32))
    arrays = np.concatenate(values), np.concatenate(cells), np.cumsum([0, *map(len, cells)])
    return of_length_one(csr_array(arrays, (len(words), len(contexts)))).tocsr()


def _write(model: Model, folder: Path, progress: Progress) -> None:
    table, words = model.statistics("combined").table, model.lexicon.by_frequency[:WORDS]
    contexts = np.argsort(-table.column_totals, kind="stable")[:CONTEXTS]
    vectors = np.zeros((len(words), WIDTH), np.float32)
    for done in range(0, len(words), WORDS_AT_ONCE):
        progress("Comparing words", done / len(words))
        weights = _weights(table, words[done : done + WORDS_AT_ONCE], contexts)
        if not done:
            axes = np.linalg.qr(main_axes(weights, WIDTH))[0]
        vectors[done : done + WORDS_AT_ONCE, : axes.shape[1]] = of_length_one(weights @ axes)
    vectors = of_length_one(vectors - vectors.mean(axis=0))
    rows = np.zeros(model.lexicon.headwords, np.int32)
    rows[words] = np.arange(len(words)) + 1
    WordVectors(rows, np.append(np.zeros(WIDTH), vectors).astype(np.float16)).save(folder)
