"""What can follow an English verb or adjective: its patterns and its prepositions."""

import re
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from .phrasal_verbs import ObjectPlace, kind_of
from .varieties import AMERICAN, respelt
from .word_lists import labels_by_word
from .word_tables import table

# The ones that a word may govern. Others, such as "during", go with any word.
PREPOSITIONS = (
    *("about", "against", "as", "at", "for", "from", "in", "into", "of", "on", "over", "to"),
    "with",
)


class Frame(Enum):
    """The values are those of the table that scripts/english_grammar.py writes."""

    ALONE = "i"  # It crashed. It crashed into a wall.
    OBJECT = "t"  # We rented a flat.
    USUALLY_OBJECT = "u"  # As "hear" has, but not "walk".
    USUALLY_PASSIVE = "p"  # So its prepositions are those of "is composed of".
    TWO_OBJECTS = "d"  # They charged me fifty euros.
    OBJECT_INFINITIVE = "o"  # She told him to go.
    OBJECT_VERB = "b"  # She let him go.
    INFINITIVE = "f"  # He tried to go.
    GERUND = "g"  # It keeps freezing.
    CLAUSE = "c"  # I think that he left.
    ADJECTIVE = "a"  # She seems happy.


class Valency(NamedTuple):
    patterns: frozenset[Frame]  # Empty for a verb of which nothing is known.
    prepositions: dict[str, int]  # The percentage of the word's uses that each follows.
    own_prepositions: list[str]  # Those that introduce its object, as in "depend on".
    after_object: list[str]  # Those that it has after its object, as in "accuse him of".

    @property
    def usual_preposition(self) -> str:
        """The commonest of its own, or ""."""
        return max(self.own_prepositions, key=lambda p: self.prepositions.get(p, 0), default="")


_PATHS = (" by", " over", " through", " across", " along", " around", " round")
_PHRASAL_PATTERNS = {
    ObjectPlace.SEPARABLE: {Frame.OBJECT, Frame.ALONE},
    ObjectPlace.INTRANSITIVE: {Frame.ALONE},
    ObjectPlace.INSEPARABLE: {Frame.OBJECT},
}


def _listed(section: str, lemma: str) -> list[str]:
    return labels_by_word("complements", section).get(lemma, [])


def final_preposition(phrase: str) -> str:
    """The "on" of "count on" or "keen on". A particle, as in "put on", is no preposition."""
    _, space, last = phrase.rpartition(" ")
    is_preposition = last in (*PREPOSITIONS, "upon", "after", "without")
    has_particle = kind_of(phrase) in (ObjectPlace.SEPARABLE, ObjectPlace.INTRANSITIVE)
    return last if space and is_preposition and not has_particle else ""


@lru_cache(maxsize=10_000)
def valency(lemma: str, pos: str) -> Valency:
    lemma = respelt(lemma, AMERICAN, pos)
    codes, _, shares = table("valency").row(f"{lemma}/{pos}").partition("\t")
    patterns = set(map(Frame, codes))
    if pos == "v":
        if final_preposition(lemma):
            patterns = patterns - {Frame.ALONE} | {Frame.OBJECT}
        elif kind := kind_of(lemma):
            possible = _PHRASAL_PATTERNS[kind]
            patterns = patterns - {Frame.OBJECT, Frame.ALONE} | (patterns & possible or possible)
            if lemma.endswith(_PATHS):  # Its particle is a preposition too: "go by the house".
                patterns.add(Frame.OBJECT)
        patterns |= {Frame[name.upper().replace("-", "_")] for name in _listed("patterns", lemma)}
    prepositions = {each: int(share) for each, share in re.findall(r"([a-z]+)(\d+)", shares)}
    own = _listed("verbs" if pos == "v" else "adjectives", lemma)
    after_object = _listed("after-object", lemma) if pos == "v" else []
    return Valency(frozenset(patterns), prepositions, own, after_object)
