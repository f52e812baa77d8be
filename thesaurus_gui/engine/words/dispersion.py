"""How each headword's uses are spread over the documents."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from ..base.kernels import kernel
from ..base.progress import Progress
from ..base.threads import thread_map
from ..store.stored import Stored, expect
from ..store.view import CorpusView

# A word rests on one or two documents if they have this share of its uses, though they have no
# more than that share of the text.
MOST_USES, LITTLE_TEXT = 0.8, 0.6
_DOCUMENTS, _MOST, _NEXT_MOST, _FIRST, _SECOND, _SQUARES = range(6)


@dataclass(frozen=True, eq=False)
class Dispersion(Stored):
    """Each array has a number for each headword."""

    documents: np.ndarray  # How many documents have it.
    most: np.ndarray  # Its uses in the document that has most of them.
    next_most: np.ndarray
    rests_on: np.ndarray  # 1 or 2 if it rests on so few documents, and otherwise 0.
    breadth: np.ndarray  # Its `effective_number` of documents.
    corpus_breadth: float  # That of all the tokens.

    @classmethod
    def without_text(cls, headwords: int) -> Self:
        none = np.zeros(headwords, np.int64)
        return cls(none, none, none, none, np.ones(headwords), 1.0)

    @classmethod
    def open(cls, headwords: int, folder: Path) -> Self:
        found = cls.load(folder)
        for array in (found.documents, found.most, found.next_most, found.rests_on):
            expect(array, np.int64, (headwords,))
        expect(found.breadth, np.float64, (headwords,))
        return found


def effective_number(totals: np.ndarray, squares: np.ndarray) -> np.ndarray:
    """Over how many equal parts a total is spread, from the sum of its parts' squares.

    Uses of 10, 10 and 10 make 3 documents, but 65, 1 and 1 make little more than 1.
    """
    return np.maximum(totals.astype(float) ** 2 / np.maximum(squares, 1), 1)


def write_dispersion(corpus: CorpusView, folder: Path, progress: Progress) -> None:
    size = corpus.lexicon.headwords
    figures, last_seen, uses = np.zeros((size, 6), np.int64), np.full(size, -1), np.zeros(size, int)
    pieces = thread_map(lambda each: (each, corpus.token_units.read(*each[:2])), corpus.pieces())
    for (start, _, stretches), units in pieces:
        progress("Counting documents", start / corpus.size)
        documents = corpus.documents_at(start + stretches[:, 0])
        _count(units, stretches, documents, last_seen, uses, figures)
    documents, most, next_most, first, second, squares = figures.T.copy()
    counts, tokens = corpus.lexicon.counts[:size], corpus.document_sizes()[:, 0] * corpus.selected

    def carry(uses: np.ndarray, text: np.ndarray) -> np.ndarray:
        return (uses >= MOST_USES * counts.clip(min=1)) & (text <= LITTLE_TEXT * tokens.sum())

    by_one = carry(most, tokens[first])
    by_two = carry(most + next_most, tokens[first] + tokens[second]) & (next_most > 0)
    rests_on = np.select([by_one, by_two], [1, 2]).astype(np.int64)
    of_all = float(effective_number(tokens.sum(), (tokens.astype(float) ** 2).sum()))
    breadth = effective_number(counts, squares)
    Dispersion(documents, most, next_most, rests_on, breadth, of_all).save(folder)


@kernel
def _count(
    units: np.ndarray,
    stretches: np.ndarray,
    documents: np.ndarray,
    last_seen: np.ndarray,
    uses: np.ndarray,
    figures: np.ndarray,
) -> None:
    """`uses` has each word's count so far in the document in which it was `last_seen`."""
    for at, document in enumerate(documents):
        for unit in units[stretches[at, 0] : stretches[at, 1]]:
            if not 0 <= unit < len(uses):
                continue
            if last_seen[unit] != document:
                last_seen[unit], uses[unit] = document, 0
                figures[unit, _DOCUMENTS] += 1
            uses[unit] += 1
            figures[unit, _SQUARES] += 2 * uses[unit] - 1
            # A count rises by ones, so it is the second largest just before it is the largest.
            if uses[unit] > figures[unit, _MOST]:
                if figures[unit, _FIRST] != document:
                    figures[unit, _SECOND] = figures[unit, _FIRST]
                figures[unit, _MOST], figures[unit, _FIRST] = uses[unit], document
            elif uses[unit] > figures[unit, _NEXT_MOST]:
                figures[unit, _NEXT_MOST], figures[unit, _SECOND] = uses[unit], document
