"""How far each definition uses the words of a description. Only sets of its words are shipped."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from ...reference.description_table import description_table
from ...reference.english import english_reference
from ...reference.wordnet import wordnet
from ...reference.wordnet_table import Pointer

PADDING = 3  # A sense counts as having this many more words, so that one match is not everything.


class Clues:
    """A sense's clues are its defining words in either dictionary, and the names of its kind."""

    def __init__(self) -> None:
        table, lexicon = wordnet().table, english_reference().table
        defining = table.pointers[Pointer.CLUES]
        self._defined = defining.inverted(len(table.names))
        self._senses = description_table().senses
        self._lengths = np.full(self._senses.max() + 2, PADDING, np.float32)  # The last is for -1.
        self._lengths[: len(table.fields)] += np.diff(defining.starts)
        described = np.diff(lexicon.glosses.starts) + np.diff(lexicon.described_by.starts)
        self._lengths += np.bincount(lexicon.sense_of, described, len(self._lengths))

    def _senses_with(self, lemma: str) -> list[int]:
        table, lexicon, senses = wordnet().table, english_reference().table, set[int]()
        for pos in "nvar":
            if (word := table.find(lemma, pos)) is not None:
                own = [table.synset_of[sense] for sense in table.senses[word]]
                senses.update(self._defined[word], own, table.follow(Pointer.NARROWER, own))
            if (word := lexicon.find(lemma, pos)) is not None:
                entries = (*lexicon.glossed[word], *lexicon.describes[word])
                senses.update(lexicon.sense_of[entry] for entry in entries)
        return list(senses)

    def overlaps(self, words: Sequence[int]) -> np.ndarray:
        """For each row, about a cosine. A word that is a clue to few senses counts for more."""
        sums, squares = np.zeros_like(self._lengths), 1e-9
        for word in words:
            senses = self._senses_with(description_table().words[word].lower())
            weight = np.log(len(sums) / (len(senses) + PADDING))
            sums[senses] += weight
            squares += weight**2
        return (sums / np.sqrt(self._lengths * np.float32(squares)))[self._senses]


@cache
def clues() -> Clues:
    return Clues()
