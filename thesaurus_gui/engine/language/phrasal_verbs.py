"""The list of English phrasal verbs."""

from enum import IntEnum
from functools import cache

from .inflection import inflect
from .word_lists import labelled_words
from .word_tables import listed_forms


class ObjectPlace(IntEnum):
    """Where the object stands. resources/english/phrasal-verbs.txt has an example of each."""

    SEPARABLE = 1
    INTRANSITIVE = 2
    INSEPARABLE = 3


@cache
def phrasal_verbs() -> dict[tuple[str, str], ObjectPlace]:
    """By verb and particle. The particle may be two words, as in "put" and "up with"."""
    return {
        pair: kind
        for kind in ObjectPlace
        for pair in labelled_words("phrasal-verbs", kind.name.lower())
    }


@cache
def verb_forms(verb: str) -> frozenset[str]:
    tags = ("VBD", "VBN", "VBG", "VBZ")
    forms = (form for tag in tags for form in listed_forms(verb, tag) or [inflect(verb, tag)])
    return frozenset({verb, *forms})


@cache
def phrasal_forms() -> dict[tuple[str, str], ObjectPlace]:
    """Like `phrasal_verbs`, with each verb in all its forms."""
    return {
        (form, particle): kind
        for (verb, particle), kind in phrasal_verbs().items()
        for form in verb_forms(verb)
    }


def kind_of(phrase: str) -> ObjectPlace | None:
    """The kind of a lower-case phrase such as "gave up". None if it is not a phrasal verb."""
    verb, _, particle = phrase.partition(" ")
    return phrasal_forms().get((verb, particle)) if particle else None
