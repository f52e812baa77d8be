"""How each headword's uses are spread over the documents."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from ..base.kernels import kernel
from ..base.progress import Progress
from ..store.stored import Stored, expect
from ..store.view import CorpusView


@dataclass(frozen=True, eq=False)
class Dispersion(Stored):
    """Each array has a number for each headword. Without text, all are 0."""

    documents: np.ndarray  # How many documents have it.
    most: np.ndarray  # Its uses in the document that has most of them.
    next_most: np.ndarray

    @classmethod
    def without_text(cls, headwords: int) -> Self:
        return cls(*np.zeros((3, headwords), np.int64))

    @classmethod
    def open(cls, headwords: int, folder: Path) -> Self:
        found = cls.load(folder)
        for array in (found.documents, found.most, found.next_most):
            expect(array, np.int64, (headwords,))
        return found


def write_dispersion(corpus: CorpusView, folder: Path, progress: Progress) -> None:
    size = corpus.lexicon.headwords
    figures, last_seen, uses = np.zeros((3, size), np.int64), np.full(size, -1), np.zeros(size, int)
    for start, end, stretches in corpus.pieces():
        progress("Counting documents", start / corpus.size)
        documents = corpus.documents_at(start + stretches[:, 0])
        units = corpus.token_units.read(start, end)
        _count(units, stretches, documents, last_seen, uses, figures)
    Dispersion(*figures).save(folder)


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
                figures[0, unit] += 1
            uses[unit] += 1
            # A count rises by ones, so it is the second largest just before it is the largest.
            if uses[unit] > figures[1, unit]:
                figures[1, unit] = uses[unit]
            elif uses[unit] > figures[2, unit]:
                figures[2, unit] = uses[unit]
