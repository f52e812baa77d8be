"""The names of grammatical relations, shared by tag patterns and dependency trees."""

from typing import NamedTuple


class Link(NamedTuple):
    """A relation between two tokens of a sentence, named from the dependent's side."""

    dependent: int
    head: int
    relation: str  # A key of INVERSES, followed by ":" and the preposition where there is one.


# Each relation's name from the dependent's side, and its name from the head's side.
INVERSES = {
    "subject-of": "has-subject",
    "object-of": "has-object",
    "adjective-of": "has-adjective",
    "modifier-of": "has-modifier",
    "prep-object-of": "has-prep-object",
    "verb-prep-object-of": "has-verb-prep-object",
    "and-or": "and-or",
    "adverb-of": "has-adverb",
    "infinitive-of": "has-infinitive",
    "predicate-of": "has-predicate",
    "particle-of": "has-particle",
}
# The relations that the `classic` contexts use.
CLASSIC = ("subject-of", "object-of", "adjective-of", "modifier-of", "prep-object-of")
