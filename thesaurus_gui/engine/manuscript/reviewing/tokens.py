"""A manuscript as arrays of tokens."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from typing import NamedTuple

import numpy as np

from .blanking import Span


class Role(IntEnum):
    """What a token is to a phrase, which is made of those from COMMA on."""

    SENTENCE_END = 0
    MARK = 1
    NUMBER = 2
    NAME = 3
    COMMA = 4
    LINK = 5  # It stands only inside a phrase: "and", "she", "n't".
    PARTICLE = 6  # It may end one: the "up" of "gave up".
    FUNCTION_WORD = 7  # It may begin one.
    CONTENT = 8


class Type(NamedTuple):
    """What tokens of the same spelling and analysis share. Texts are given by their numbers."""

    form: int  # In lower case.
    lemma: int  # That of its word, which may be a term: "give up".
    key: int  # What phrases are matched by: its own lemma, or one for all personal pronouns.
    pos: int
    role: int
    is_use: bool  # Whether a content word is counted here. A term is counted once.
    is_word: bool
    is_plain: bool  # Such words make no phrase by themselves: "last night".
    name_vote: int  # Above 0 if it suggests that its lemma is a name, and below if a word.


@dataclass(frozen=True)
class TextTokens:
    """A marker stands before, after and between the sentences."""

    text: str
    types: np.ndarray
    starts: np.ndarray
    ends: np.ndarray
    table: dict[str, np.ndarray]  # For each field of `Type`, its value by type.
    texts: Sequence[str]  # The forms, lemmas and keys, by number.

    def column(self, field: str, at: np.ndarray | slice = slice(None)) -> np.ndarray:
        return self.table[field].take(self.types[at])

    @cached_property
    def type_counts(self) -> np.ndarray:
        return np.bincount(self.types, minlength=len(self.table["role"]))

    @cached_property
    def roles(self) -> np.ndarray:
        """A word that is mostly a name here is one throughout, though the tagger missed some."""
        roles, lemmas = self.table["role"], self.table["lemma"]
        is_name = np.bincount(lemmas, self.type_counts * self.table["name_vote"])[lemmas] > 0
        roles = np.where((roles == Role.CONTENT) & is_name, Role.NAME, roles)
        return roles.astype(np.uint8).take(self.types)

    def readings(self, form: int, field: str) -> np.ndarray:
        """The lemmas or keys that a form has in this text."""
        return self.table[field][(self.table["form"] == form) & (self.type_counts > 0)]

    @cached_property
    def size(self) -> int:
        return int(np.count_nonzero(self.roles))

    @cached_property
    def words(self) -> np.ndarray:
        """The tokens that are neither markers nor punctuation."""
        roles = self.column("role")
        return np.flatnonzero((roles > Role.MARK) & (roles != Role.COMMA))

    @cached_property
    def sentences(self) -> np.ndarray:
        """The number of each token's sentence."""
        return np.cumsum(self.roles == Role.SENTENCE_END, dtype=np.int32)

    def spans(self, first: np.ndarray, last: np.ndarray) -> tuple[Span, ...]:
        return tuple(zip(self.starts[first].tolist(), self.ends[last].tolist(), strict=True))
