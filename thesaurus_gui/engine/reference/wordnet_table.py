"""WordNet's links as arrays. scripts/wordnet_table.py makes the file."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from enum import IntEnum, IntFlag
from pathlib import Path

import numpy as np

from ..base.arrays import Strings, starts_of
from ..base.npy import read_npz


class Pointer(IntEnum):
    """The lists that the table holds. Each has a row per synset, sense or word."""

    # From a synset to synsets.
    BROADER = 0
    NARROWER = 1
    SIMILAR = 2
    RELATED = 3
    # From a synset to words.
    DEFINED_BY = 4
    CLUES = 5
    # From a sense to senses.
    OPPOSITE = 6
    DERIVED = 7


class Mark(IntFlag):
    """The flags of a sense."""

    OFFENSIVE = 1
    NAME = 2
    SATELLITE = 4  # An adjective in the cluster of a head adjective: "icy", of "cold".
    INFORMAL = 8
    DATED = 16
    COARSE = 32  # It shares its synset with a slur or an obscenity.


class Rows:
    """Lists of numbers, one after another. Memory views are quicker to walk than arrays."""

    def __init__(self, lengths: np.ndarray, items: np.ndarray) -> None:
        self.starts, self.items = starts_of(lengths).astype(np.int32), items
        self._starts, self._items = self.starts.data, items.data

    def __getitem__(self, row: int) -> Sequence[int]:
        return self._items[self._starts[row] : self._starts[row + 1]]

    def inverted(self, size: int) -> "Rows":
        """For each of `size` items, the rows that hold it."""
        owners = np.repeat(np.arange(len(self.starts) - 1, dtype=np.int32), np.diff(self.starts))
        order = np.argsort(self.items, kind="stable")
        return Rows(np.bincount(self.items, minlength=size), owners[order])


class NumberedWords:
    """A word is a lemma in one part of speech. Its number is its place among the names."""

    def __init__(self, names: np.ndarray) -> None:
        self.names = Strings(names).tolist()  # "lemma/pos", sorted.

    def find(self, lemma: str, pos: str) -> int | None:
        name = f"{lemma}/{pos}"
        at = bisect_left(self.names, name)
        return at if self.names[at : at + 1] == [name] else None

    def lemma(self, word: int) -> str:
        return self.names[word][:-2]


class WordNetTable(NumberedWords):
    """A sense is a word in one synset."""

    def __init__(self, path: Path) -> None:
        arrays = read_npz(path)
        super().__init__(arrays["names"])
        spelt = Strings(arrays["spellings"]).tolist()
        self._spellings = dict(zip(arrays["spelt_senses"].tolist(), spelt, strict=True))
        sizes, synsets = arrays["sense_counts"], arrays["synsets"]
        self.senses = Rows(sizes, np.arange(len(synsets), dtype=np.int32))
        words = np.repeat(np.arange(len(sizes), dtype=np.int32), sizes)
        self.word_of, self.synset_of = words.data, synsets.data
        self.numbers, self.marks = arrays["numbers"].data, arrays["marks"].data
        self.fields = arrays["fields"].data  # Per synset.
        self.members = Rows(np.ones(len(synsets), int), synsets).inverted(len(self.fields))
        self.uses = np.bincount(words, arrays["uses"]).astype(int).data  # Per word.
        # Most senses were never counted, and are known only to be in order of frequency.
        weights = arrays["uses"] + 1 / arrays["numbers"]
        self.shares = (weights / np.bincount(words, weights)[words]).data
        self.pointers = [
            Rows(arrays[f"{each.name}_lengths"], arrays[each.name]) for each in Pointer
        ]
        self.defines = self.pointers[Pointer.DEFINED_BY].inverted(len(sizes))

    def pos(self, sense: int) -> str:
        return self.names[self.word_of[sense]][-1]

    def spelling(self, sense: int) -> str:
        return self._spellings.get(sense) or self.names[self.word_of[sense]][:-2]

    def follow(self, pointer: Pointer, starts: Iterable[int]) -> list[int]:
        rows = self.pointers[pointer]
        return [end for start in starts for end in rows[start]]
