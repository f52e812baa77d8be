"""How near words are in WordNet as a whole, also where no one link joins them.

SciPy makes the matrices, once. Importing it takes longer than a look-up, which uses numpy alone.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np

from ..base.arrays import places_in_runs
from .wordnet_table import Pointer, WordNetTable

STEPS = 3  # Of the random walk.
SHARED_WORD = 0.5  # The weight of a step to another sense of a word. A link has weight 1.
NEIGHBORS_SHARE = 0.6  # The weight of the linked synsets' wording. A synset's own has weight 1.
_LINKS = (Pointer.BROADER, Pointer.NARROWER, Pointer.SIMILAR, Pointer.RELATED)


class _Matrix(NamedTuple):
    indptr: np.ndarray
    indices: np.ndarray
    data: np.ndarray


class _SparseRows(NamedTuple):
    """A few sparse rows, as their cells. Cells in one place add up."""

    rows: np.ndarray
    columns: np.ndarray
    values: np.ndarray

    @classmethod
    def one_hot(cls, columns: np.ndarray) -> "_SparseRows":
        return cls(np.arange(len(columns)), columns, np.ones(len(columns)))

    def plus(self, other: "_SparseRows", factor: float = 1) -> "_SparseRows":
        cells = zip(self, other._replace(values=factor * other.values), strict=True)
        return _SparseRows(*map(np.concatenate, cells))

    def times(self, matrix: _Matrix) -> "_SparseRows":
        starts = matrix.indptr[self.columns]
        sizes = matrix.indptr[self.columns + 1] - starts
        cells = places_in_runs(starts, sizes)
        values = self.values.repeat(sizes) * matrix.data[cells]
        return _SparseRows(self.rows.repeat(sizes), matrix.indices[cells], values)

    def merged(self) -> "_SparseRows":
        places, numbers = np.unique(self.rows << 32 | self.columns, return_inverse=True)
        return _SparseRows(places >> 32, places & 2**32 - 1, np.bincount(numbers, self.values))

    def of_unit_length(self) -> "_SparseRows":
        rows, columns, values = self.merged()
        return _SparseRows(rows, columns, values / np.sqrt(np.bincount(rows, values**2))[rows])

    def products(self, other: "_SparseRows", shape: tuple[int, int]) -> np.ndarray:
        """Of each row with each of the other's."""
        shared = np.zeros(max(self.columns.max(initial=0), other.columns.max(initial=0)) + 1, int)
        shared[self.columns] = 1
        shared[other.columns] |= 2
        is_shared = shared == 3
        places, width = np.cumsum(is_shared) - 1, np.count_nonzero(is_shared)
        dense = []
        for (rows, columns, values), height in zip((self, other), shape, strict=True):
            used = is_shared[columns]
            cells = rows[used] * width + places[columns[used]]
            dense.append(np.bincount(cells, values[used], height * width).reshape(height, width))
        return dense[0] @ dense[1].T


def _divided(matrix: Any, by_row: np.ndarray) -> Any:
    matrix.data = matrix.data / np.repeat(by_row, np.diff(matrix.indptr)).astype(np.float32)
    return matrix


class WordNetGraph:
    def __init__(self, table: WordNetTable) -> None:
        from scipy.sparse import csr_array

        synsets, words = len(table.fields), len(table.names)

        def matrix(pointer: Pointer, width: int) -> Any:
            rows = table.pointers[pointer]
            ones = np.ones(len(rows.items), np.float32)
            return csr_array((ones, rows.items, rows.starts), (synsets, width))

        # SciPy sorts indices in place, so it is given a copy.
        cells = np.array(table.synset_of), table.senses.starts
        root_senses = csr_array((np.asarray(table.shares, np.float32), *cells), (words, synsets))
        root_senses = root_senses.sqrt()
        members = root_senses.T.tocsr()
        links: Any = sum(matrix(pointer, synsets) for pointer in _LINKS)
        links = _divided(links, np.sqrt(np.diff(links.indptr)))
        steps = links + SHARED_WORD * (members @ root_senses)
        steps = _divided(steps, steps.sum(axis=1))
        # A synset's wording is its words and those of its definition. A rare word weighs more.
        wording = matrix(Pointer.CLUES, words) + members.sign()
        rarity = np.log(synsets / (np.bincount(wording.indices, minlength=words) + 1))
        wording.data *= rarity[wording.indices]
        wording = _divided(wording, np.sqrt(wording.power(2).sum(axis=1)))
        self._root_senses, self._links, self._steps, self._wording = (
            _Matrix(each.indptr, each.indices, each.data)
            for each in (root_senses, links, steps, wording)
        )

    def _wording_of(self, synsets: _SparseRows) -> _SparseRows:
        linked = synsets.plus(synsets.times(self._links), NEIGHBORS_SHARE)
        return linked.times(self._wording).of_unit_length()

    def nearness(self, synsets: Sequence[int], words: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The paths and the wording from each synset to each word. Word -1 has none."""
        shape, known = (len(synsets), len(words)), np.flatnonzero(words >= 0)
        start = _SparseRows.one_hot(np.array(synsets, int))
        root_senses = _SparseRows(known, words[known], np.ones(len(known))).times(self._root_senses)
        walks = walk = start.times(self._steps)
        for _ in range(STEPS - 1):
            walks = walks.plus(walk := walk.merged().times(self._steps))
        visits = walks.products(root_senses._replace(values=root_senses.values**2), shape)
        return visits, self._wording_of(start).products(self._wording_of(root_senses), shape)
