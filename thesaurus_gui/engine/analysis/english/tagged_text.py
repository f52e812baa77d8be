"""Tagged tokens, with vectorised tests of many positions at once."""

from collections.abc import Collection, Mapping
from functools import cache

import numpy as np

from ...base.kernels import kernel
from ...base.numbering import Numbering
from ...base.spans import Spans
from ...language.tags import TAG_IDS
from ...store.corpus import MARKER_TYPES

NOUNS = "NN NNS NNP NNPS"
VERBS = "VB VBD VBG VBN VBP VBZ"
FINITE = "VBD VBZ VBP MD"


@cache
def _tag_mask(tags: str) -> np.ndarray:
    return np.isin(np.arange(256), [TAG_IDS[tag] for tag in tags.split()])


@kernel
def places_of(is_wanted: np.ndarray, items: np.ndarray) -> np.ndarray:
    """The same as `np.flatnonzero(is_wanted[items])`, in a third of the time."""
    places, size = np.empty(len(items) + 1, np.int64), np.uint64(0)
    for at in range(len(items)):
        places[size] = at
        size += np.uint64(is_wanted[np.uint32(items[at])])
    return places[:size]


@kernel
def _word_numbers(words: np.ndarray, tokens: np.ndarray, at: np.ndarray) -> np.ndarray:
    numbers = np.empty(len(at), np.int64)
    for index, place in enumerate(at):
        numbers[index] = words[np.uint32(tokens[min(max(place, 0), len(tokens) - 1)])]
    return numbers


class TaggedText:
    """`at` is an array of places. Tags are changed in the array that was given."""

    def __init__(self, spellings: Spans, tokens: np.ndarray, tags: np.ndarray) -> None:
        self._tokens, self.tags = tokens, tags
        # Spellings that differ only in letter case are one word.
        self._words = Numbering(spellings.lowered)
        self._has_capital = spellings.have_capitals
        is_marker = np.arange(len(spellings)) < len(MARKER_TYPES)
        self.edges = places_of(is_marker, tokens)  # of sentences

    def _per_word(self, words: Collection[str], values: int | list[int] = 1) -> np.ndarray:
        by_word = np.zeros(len(self._words.distinct) + 1, np.int16)  # The last is for absent ones.
        by_word[self._words.find(words)] = values
        return by_word

    def look_up(self, at: np.ndarray, values: Mapping[str, int]) -> np.ndarray:
        """Each word's value, or 0."""
        return self._per_word(values, [*values.values()]).take(self.word_numbers(at))

    def places_of(self, words: Collection[str]) -> np.ndarray:
        return places_of(self._per_word(words).take(self._words.numbers) > 0, self._tokens)

    def places_tagged(self, tags: str) -> np.ndarray:
        """`tags` are separated by spaces, here and in `has_tag`."""
        return places_of(_tag_mask(tags), self.tags)

    def capitals(self) -> np.ndarray:
        return places_of(self._has_capital, self._tokens)

    def word_numbers(self, at: np.ndarray) -> np.ndarray:
        return _word_numbers(self._words.numbers, self._tokens, at)

    def distinct_words(self, at: np.ndarray) -> Spans:
        return self._words.distinct.take(np.flatnonzero(np.bincount(self.word_numbers(at))))

    def is_word(self, at: np.ndarray, words: str | Collection[str]) -> np.ndarray:
        """`words` are in lower case. A single string is split at its spaces."""
        if not len(at):  # In a single sentence, most rules find no place, and the look-up is slow.
            return np.zeros(0, bool)
        listed = words.split() if isinstance(words, str) else words
        return self._per_word(listed).take(self.word_numbers(at)) > 0

    def is_among(self, at: np.ndarray, words: Numbering) -> np.ndarray:
        """Like `is_word`, for a long list."""
        return (words.find(self._words.distinct) >= 0).take(self.word_numbers(at))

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
