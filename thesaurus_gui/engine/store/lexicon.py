"""The words of the corpus, with their counts and forms.

A unit is a lemma or a term, with its part of speech. It is frequent if it reaches the minimum
count, and a headword if it is also a content word.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..base.arrays import Strings
from ..base.errors import unknown_choice
from ..language.tags import PARTS_OF_SPEECH
from .block_arrays import StoredArray
from .stored import Stored, expect, expect_strings

# What a token has in place of a unit if it is a marker, or inside a term. The unit of a term stands
# at its last token.
SENTENCE, DOCUMENT, INSIDE_TERM = -1, -2, -3
FUNCTION = "-"  # The part of speech of a stop word, number or punctuation mark.
UNKNOWN_UNIT = "/x"  # The unit of a pasted word that the corpus lacks. No token has it.
POS_CODES = "".join(PARTS_OF_SPEECH) + FUNCTION
MOST_FREQUENT_UNITS = 2**24  # A context's key must have room for two of them.


def check_pos(letters: str | None) -> None:
    if letters and not set(letters) <= PARTS_OF_SPEECH.keys():
        raise unknown_choice("part of speech", letters, PARTS_OF_SPEECH)


def has_pos(codes: np.ndarray, letters: str | None) -> np.ndarray:
    """Whether each index into `POS_CODES` is that of one of the letters. No letters means any."""
    return np.isin(codes, [*map(POS_CODES.index, letters or POS_CODES)])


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

    @property
    def headwords(self) -> int:
        return len(self.unread("is_name"))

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
        names = self.names
        if isinstance(names.source, StoredArray):  # A large corpus has far more rare ones.
            names = Strings(names.source.leading(self.frequent + 1, ord("\n")))
        names = names if len(names) >= self.frequent else self.names  # Reading it all says why.
        return names.tolist(self.frequent, without=len("/n"))

    @cached_property
    def by_frequency(self) -> np.ndarray:
        """The headwords, most frequent first and then by spelling."""
        alphabetical = np.array(sorted(range(self.headwords), key=self.lemmas.__getitem__), int)
        return alphabetical[np.argsort(-self.counts[alphabetical], kind="stable")]

    def by_cost(self, headwords: np.ndarray, costs: np.ndarray) -> np.ndarray:
        """The order of their costs. Ties go to the more frequent word, and then by spelling."""
        order = np.argsort(costs)
        if (np.diff(costs[order]) > 0).all():  # Ranking all the words takes longer than a query.
            return order
        return np.lexsort((self.frequency_ranks[headwords], costs))

    @cached_property
    def frequency_ranks(self) -> np.ndarray:
        """Each headword's place in `by_frequency`."""
        return np.argsort(self.by_frequency)

    def check(self) -> None:
        size, forms = len(self.unread("counts")), self.unread("form_units").shape
        if not isinstance(self.frequent, int) or not 0 < self.headwords <= self.frequent <= size:
            raise ValueError("the word list has the wrong length")

        def is_in_order(codes: np.ndarray) -> bool:
            pos = codes[: self.headwords]
            return bool((pos[1:] >= pos[:-1]).all() and pos[-1] != POS_CODES.index(FUNCTION))

        expect_strings(self.names, size)
        expect_strings(self.spellings, self.headwords)
        expect_strings(self.forms, *forms)
        expect(self.unread("counts"), np.int64, (size,), (0, np.inf))
        expect(self.unread("pos"), np.uint8, (size,), (0, len(POS_CODES)), is_in_order)
        expect(self.unread("is_name"), np.bool_)
        expect(self.unread("form_units"), np.int32, forms, (0, size))
        expect(self.unread("form_counts"), np.int64, forms)
