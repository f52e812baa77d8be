"""What any reference says about a word."""

import dataclasses
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

import numpy as np

ANY_SENSE = -1


class Kind(IntEnum):
    """How a reference leads from one word to another."""

    SYNONYM = 0
    SIMILAR = 1  # cold: icy
    BROADER = 2  # stroll: walk
    NARROWER = 3
    RELATED = 4  # cold: cool
    DEFINED_BY = 5  # The word's definition uses the other word.
    DEFINES = 6
    DERIVED = 7  # decision: choice, by way of decide and choose
    SISTER = 8  # Both are kinds of one thing.
    INDIRECT = 9  # A synonym's synonym.
    GLOSS = 10  # Wiktionary defines the word as just the other word.
    GLOSSED = 11
    DESCRIBED_BY = 12  # The word's definition in Wiktionary uses the other word.
    DESCRIBES = 13
    ALIKE = 14  # Their senses have near vectors.
    LISTED = 15  # One of our own lists has them together.


class WordLink(NamedTuple):
    word: str  # As it is written: "TV".
    kind: Kind
    sense: int  # Its place in the listing's senses, or ANY_SENSE.
    share: float  # How much of the other word's use is in the sense that was reached.


@dataclass(frozen=True)
class ReferenceSense:
    number: int  # The reference's own, from 1. A sense that is added to it has 0.
    share: float  # How much of the word's use is in this sense.
    clues: frozenset[str] = frozenset()  # Words that point to it when they stand nearby.
    opposites: tuple[str, ...] = ()
    field: int = 0  # The broad class of its meaning, such as food or motion.
    remarks: Mapping[str, str] = dataclasses.field(default_factory=dict)  # By word, as written.
    key: int = -1  # Its number among all English senses.
    gloss: str = ""  # Our own definition.

    @property
    def is_defined(self) -> bool:
        """Not so for a sense that only Wiktionary has, since its definitions are not shipped."""
        return bool(self.number or self.gloss)


@dataclass(frozen=True)
class Listing:
    """One word in one part of speech."""

    senses: tuple[ReferenceSense, ...] = ()
    links: tuple[WordLink, ...] = ()
    # The opposites of its near synonyms, and the near synonyms of its opposites, with weights.
    near_opposites: dict[str, float] = field(default_factory=dict)
    offensive: frozenset[str] = frozenset()  # The words that it names only to mark them so.

    @property
    def opposites(self) -> list[str]:
        return list(dict.fromkeys(word for sense in self.senses for word in sense.opposites))


class Standing(NamedTuple):
    """A reference's summary of a word: how frequent and how ambiguous it is, and its marks."""

    uses: int = 0  # In the sense-tagged corpus behind the reference.
    senses: int = 0
    field: int = -1  # The semantic field of its first sense.
    # An entry of a MyThes file may say these of its word, though other entries do not.
    opposites: frozenset[str] = frozenset()
    is_offensive: bool = False
    is_ours: bool = False  # One of our own lists has it.


class Nearness(NamedTuple):
    """Matrices with a row per sense of a word, and a column per other word."""

    paths: np.ndarray  # The chance that a short random walk along the links meets the other word.
    wording: np.ndarray  # From 0 to 1: how far the two are described in the same words.
    likeness: np.ndarray  # From 0 to about 1: how near the vectors of their senses are.


class Reference:
    """By itself it knows no word, and so stands for having no reference.

    Words are asked for in lower case. The part of speech "x" stands for any.
    """

    source = "none"  # What suggestions call it.

    @property
    def warnings(self) -> list[str]:
        """What was left out of its file, in words for the user."""
        return []

    def parts_of_speech(self, word: str) -> list[str]:
        """The parts of speech that the word has a listing in, the commonest first."""
        return []

    def listing(self, word: str, pos: str) -> Listing:
        """The listing is empty for a word that the reference lacks."""
        return Listing()

    def standing(self, word: str, pos: str) -> Standing:
        return Standing()

    def nearness(self, word: str, pos: str, others: list[str]) -> Nearness:
        return Nearness(*np.zeros((3, 0, len(others))))

    def definition(self, word: str, pos: str, number: int) -> str | None:
        return None

    def remarks(self, word: str, pos: str, head: str = "", number: int = 0) -> tuple[str, ...]:
        """What a file says of the word's usage, as in this meaning of the entry `head`."""
        return ()

    def source_of(self, word: str, pos: str, kinds: Collection[int]) -> str:
        """Who is to be named for links of these kinds to a word."""
        return self.source

    def words(self) -> list[str]:
        """All words that have a listing."""
        return []
