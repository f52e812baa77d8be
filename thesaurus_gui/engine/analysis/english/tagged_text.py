"""Tagged tokens, with ways to ask about many places at once."""

from collections.abc import Collection, Mapping
from functools import cache
from itertools import count
from operator import ne

import numpy as np

from ...language.tags import TAG_IDS
from ...store.corpus import MARKER_TYPES

NOUNS = "NN NNS NNP NNPS"
VERBS = "VB VBD VBG VBN VBP VBZ"
FINITE = "VBD VBZ VBP MD"


@cache
def _tag_mask(tags: str) -> np.ndarray:
    return np.isin(np.arange(256), [TAG_IDS[tag] for tag in tags.split()])


class TaggedText:
    """`at` is an array of places. Tags are changed in the array that was given."""

    def __init__(self, spellings: list[str], tokens: np.ndarray, tags: np.ndarray) -> None:
        self._tokens, self.tags = tokens, tags
        self._lower = list(map(str.lower, spellings))
        # Spellings that differ only in letter case are one word, with the number of the first.
        self._numbers: dict[str, int] = {}
        self._words = np.fromiter(map(self._numbers.setdefault, self._lower, count()), np.int32)
        self._has_capital = np.fromiter(map(ne, spellings, self._lower), bool)
        self.edges = np.flatnonzero(tokens < len(MARKER_TYPES))  # of sentences

    def _per_word(self, values: Mapping[str, int]) -> np.ndarray:
        by_word = np.zeros(len(self._words), np.int16)
        for word in self._numbers.keys() & values.keys():
            by_word[self._numbers[word]] = values[word]
        return by_word

    def look_up(self, at: np.ndarray, values: Mapping[str, int]) -> np.ndarray:
        """Each word's value, or 0."""
        return self._per_word(values).take(self.word_numbers(at))

    def places_of(self, words: Collection[str]) -> np.ndarray:
        wanted = self._per_word(dict.fromkeys(words, 1)).astype(bool).take(self._words)
        return np.flatnonzero(wanted.take(self._tokens))

    def places_tagged(self, tags: str) -> np.ndarray:
        """`tags` stand between spaces, here and in `has_tag`."""
        return np.flatnonzero(_tag_mask(tags).take(self.tags))

    def capitals(self) -> np.ndarray:
        return np.flatnonzero(self._has_capital.take(self._tokens))

    def word_numbers(self, at: np.ndarray) -> np.ndarray:
        return self._words.take(self._tokens.take(at, mode="clip"))

    def distinct_words(self, at: np.ndarray) -> list[str]:
        numbers = np.flatnonzero(np.bincount(self.word_numbers(at)))
        return [*map(self._lower.__getitem__, numbers.tolist())]

    def is_word(self, at: np.ndarray, words: str | Collection[str]) -> np.ndarray:
        """A string holds lower-case words between spaces."""
        listed = words.split() if isinstance(words, str) else words
        return self.look_up(at, dict.fromkeys(listed, 1)).astype(bool)

    def has_tag(self, at: np.ndarray, tags: str) -> np.ndarray:
        return _tag_mask(tags).take(self.tags.take(at, mode="clip"))

    def has_capital(self, at: np.ndarray) -> np.ndarray:
        return self._has_capital[self._tokens.take(at, mode="clip")]

    def is_edge(self, at: np.ndarray) -> np.ndarray:
        return self._tokens.take(at, mode="clip") < len(MARKER_TYPES)

    def word_before(self, at: np.ndarray) -> np.ndarray:
        """The place before, or the one before that if an adverb is in the way."""
        return at - 1 - self.has_tag(at - 1, "RB")

    def follows_have(self, at: np.ndarray) -> np.ndarray:
        return self.is_word(self.word_before(at), "have has had having 've 'd")

    def retag(self, at: np.ndarray, tag: str) -> None:
        self.tags[at] = TAG_IDS[tag]
