"""The words of the corpus: which unit each token is, and where each word occurs.

A unit is a lemma or a term, with its part of speech. It is frequent if it reaches the minimum
count, and a headword if it is also a content word.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np

from ..language.tags import PARTS_OF_SPEECH
from .arrays import OFFSET_TYPES, Stored, Strings, expect, expect_starts, read_only

# What `units` holds for a token that has no unit: a marker, or a token inside a term. The unit of a
# term stands at its last token.
SENTENCE, DOCUMENT, INSIDE_TERM = -1, -2, -3
FUNCTION = "-"  # The part of speech of a stop word, number or punctuation mark.
UNKNOWN_UNIT = "/x"  # The unit of a pasted word that the corpus lacks. No token has it.
POS_CODES = "".join(PARTS_OF_SPEECH) + FUNCTION
MOST_FREQUENT_UNITS = 2**24  # A context's key must have room for two of them.


@dataclass(frozen=True, eq=False)
class Lexicon(Stored):
    """Units come in this order: headwords, frequent function words, and then all the rare ones.

    Headwords are sorted by part of speech, then by falling count, then by spelling.
    """

    names: Strings  # Per unit, "lemma/pos".
    counts: np.ndarray
    pos: np.ndarray  # Per unit, an index into POS_CODES.
    frequent: int  # How many units reach the minimum count. Only they are contexts.
    spellings: Strings  # Per headword, how it is usually written.
    is_name: np.ndarray
    forms: Strings  # The inflected forms. One that belongs to several units is listed for each.
    form_units: np.ndarray
    form_counts: np.ndarray
    units: np.ndarray  # Per token, its unit. Read this and the fields below through a `CorpusView`.
    position_starts: np.ndarray  # Per unit, where its `positions` start.
    positions: np.ndarray  # The positions of each content word, one word after another.
    document_starts: np.ndarray  # The position of every document marker.

    @classmethod
    def without_text(cls, **words: Any) -> Self:
        """For a thesaurus that has only counts. Takes the fields from `names` to `form_counts`."""
        return cls(
            **words,
            units=read_only(np.array([DOCUMENT], np.int32)),
            position_starts=np.zeros(len(words["names"]) + 1, np.int64),
            positions=np.zeros(0, np.int32),
            document_starts=np.zeros(1, np.int64),
        )

    @property
    def headwords(self) -> int:
        return len(self.is_name)

    @property
    def is_tagged(self) -> bool:
        """Whether its headwords have parts of speech."""
        return bool(self.pos[0] != POS_CODES.index("x"))

    @cached_property
    def is_content(self) -> np.ndarray:
        return self.pos != POS_CODES.index(FUNCTION)

    @cached_property
    def pos_starts(self) -> np.ndarray:
        """Where the headwords of each part of speech start."""
        return np.searchsorted(self.pos[: self.headwords], np.arange(len(POS_CODES)))

    @cached_property
    def lemmas(self) -> list[str]:
        """The lemma of each frequent unit."""
        return [name[:-2] for name in self.names.tolist(self.frequent)]

    @cached_property
    def by_frequency(self) -> np.ndarray:
        """The headwords, most frequent first and then by spelling."""
        alphabetical = np.array(sorted(range(self.headwords), key=self.lemmas.__getitem__), int)
        return alphabetical[np.argsort(-self.counts[alphabetical], kind="stable")]

    @cached_property
    def frequency_ranks(self) -> np.ndarray:
        """Each headword's place in `by_frequency`."""
        return np.argsort(self.by_frequency)

    def check(self, tokens: int) -> None:
        size, forms = len(self.names), (len(self.forms),)
        if not isinstance(self.frequent, int) or not self.is_name.size <= self.frequent <= size:
            raise ValueError("the word list has the wrong length")
        expect(self.counts, np.int64, (size,), (0, np.inf))
        expect(self.pos, np.uint8, (size,), (0, len(POS_CODES)))
        expect(self.is_name, np.bool_, (len(self.spellings),))
        expect(self.form_units, np.int32, forms, (0, size))
        expect(self.form_counts, np.int64, forms)
        expect(self.units, np.int32, (tokens,), (INSIDE_TERM, size))
        expect(self.positions, OFFSET_TYPES, None, (1, tokens - 1))
        expect_starts(self.position_starts, size, len(self.positions))
        expect(self.document_starts, np.int64, None, (0, tokens))
        ends = [0, tokens - 1]
        if not tokens or (self.units[ends] != DOCUMENT).any():
            raise ValueError("the corpus is cut short")
        starts = self.document_starts
        if not starts.size or starts[[0, -1]].tolist() != ends or (np.diff(starts) <= 0).any():
            raise ValueError("the documents are out of order")
        pos = self.pos[: self.headwords]
        if (pos[1:] < pos[:-1]).any() or not self.is_content[: self.headwords].all():
            raise ValueError("the word list is out of order")
