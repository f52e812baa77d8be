"""How near words are in WordNet as a whole, also where no one link joins them."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from .wordnet_table import Pointer, WordNetTable

STEPS = 3  # Of the random walk.
SHARED_WORD = 0.5  # The weight of a step to another sense of a word. A link has weight 1.
NEIGHBORS_SHARE = 0.6  # The weight of the linked synsets' wording. A synset's own has weight 1.
_LINKS = (Pointer.BROADER, Pointer.NARROWER, Pointer.SIMILAR, Pointer.RELATED)


def _divided(matrix: Any, by_row: np.ndarray) -> Any:
    matrix.data = matrix.data / np.repeat(by_row, np.diff(matrix.indptr)).astype(np.float32)
    return matrix


def _unit_rows(matrix: Any) -> Any:
    squares = csr_array((matrix.data**2, matrix.indices, matrix.indptr), matrix.shape)
    return _divided(matrix, np.sqrt(squares.sum(axis=1)))


class WordNetGraph:
    def __init__(self, table: WordNetTable) -> None:
        synsets, words = len(table.fields), len(table.names)

        def matrix(pointer: Pointer, width: int) -> Any:
            rows = table.pointers[pointer]
            ones = np.ones(len(rows.items), np.float32)
            return csr_array((ones, rows.items, rows.starts.astype(np.int32)), (synsets, width))

        # SciPy sorts indices in place, so it is given a copy.
        cells = np.array(table.synset_of), table.senses.starts.astype(np.int32)
        shares = np.asarray(table.shares, np.float32)
        self._senses = csr_array((shares, *cells), (words, synsets))
        self._root_senses = self._senses.sqrt()
        members = self._root_senses.T.tocsr()
        links: Any = sum(matrix(pointer, synsets) for pointer in _LINKS)
        self._links = _divided(links, np.sqrt(np.diff(links.indptr)))
        steps = self._links + SHARED_WORD * (members @ self._root_senses)
        self._steps = _divided(steps, steps.sum(axis=1))
        # A synset's wording is its words and those of its definition. A rare word weighs more.
        wording = matrix(Pointer.CLUES, words) + members.sign()
        rarity = np.log(synsets / (np.bincount(wording.indices, minlength=words) + 1))
        wording.data *= rarity[wording.indices]
        self._wording = _unit_rows(wording)

    def _wording_of(self, synsets: Any) -> Any:
        return _unit_rows((synsets + NEIGHBORS_SHARE * (synsets @ self._links)) @ self._wording)

    def nearness(self, synsets: Sequence[int], words: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The paths and the wording from each synset to each word. Word -1 has none."""
        count, is_known, known = len(synsets), words >= 0, words.clip(min=0)
        cells = np.array(synsets, np.int32), np.arange(count + 1, dtype=np.int32)
        start = csr_array((np.ones(count, np.float32), *cells), (count, self._steps.shape[0]))
        walks = [start]
        for _ in range(STEPS):
            walks.append(walks[-1] @ self._steps)
        visits = self._senses[known] @ sum(walks[2:], walks[1]).T
        overlaps = self._wording_of(self._root_senses[known]) @ self._wording_of(start).T
        return visits.toarray().T * is_known, overlaps.toarray().T * is_known
