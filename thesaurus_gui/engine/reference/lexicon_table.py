"""What we add to WordNet, as arrays. scripts/lexicon makes the file."""

from enum import IntFlag
from pathlib import Path

import numpy as np

from ..base.arrays import Strings
from ..base.npy import read_npz
from .wordnet_table import NumberedWords, Rows


class Label(IntFlag):
    """The usage labels of a word in one sense."""

    INFORMAL = 1
    FORMAL = 2
    DATED = 4
    BRITISH = 8
    AMERICAN = 16
    DEROGATORY = 32
    OFFENSIVE = 64
    TECHNICAL = 128


class LexiconTable(NumberedWords):
    """An entry is a word in one sense, as Wiktionary or one of our own lists has it.

    Its sense is one of WordNet's synsets if any says the same. Other senses are numbered on
    from those.
    """

    def __init__(self, path: Path) -> None:
        arrays = read_npz(path)
        super().__init__(arrays["names"])
        sizes = arrays["entry_counts"]
        self.entries = Rows(sizes, np.arange(sizes.sum(), dtype=np.int32))
        self.word_of = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes).data
        self.sense_of, self.labels = arrays["senses"].data, arrays["labels"].data
        self.ranks = arrays["ranks"].data  # In Wiktionary, from 1. Our own entries have 0.
        self.members = Rows(np.ones(sizes.sum(), int), arrays["senses"]).inverted(0)
        # From an entry to words: those that say the same, and others that open its definition.
        self.glosses, self.described_by = (
            Rows(arrays[f"{name}_lengths"], arrays[name]) for name in ("glosses", "described_by")
        )
        self.glossed, self.describes = (
            rows.inverted(len(sizes)) for rows in (self.glosses, self.described_by)
        )
        defined = arrays["defined_entries"].tolist(), Strings(arrays["definitions"]).tolist()
        self.definitions = dict(zip(*defined, strict=True))  # Of our own entries.
        spelt = arrays["spelt_words"].tolist(), Strings(arrays["spellings"]).tolist()
        self._spellings = dict(zip(*spelt, strict=True))

    def entries_of(self, lemma: str, pos: str) -> list[int]:
        return [] if (word := self.find(lemma, pos)) is None else list(self.entries[word])

    def spelling(self, word: int) -> str:
        return self._spellings.get(word) or self.lemma(word)
