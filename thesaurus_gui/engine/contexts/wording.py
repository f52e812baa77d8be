"""Contexts and relations in plain words."""

from typing import NamedTuple

from ..language.language import Language, language_of


class ContextLabel(NamedTuple):
    """One context in words: its relation, and its filler as a lemma and as usually written."""

    relation: str
    context: str
    pos: str  # Empty unless the context is one content word.
    display: str


_PLAIN = {
    "subject-of": "subject of",
    "has-subject": "has as subject",
    "object-of": "object of",
    "has-object": "has as object",
    "adjective-of": "describes",
    "has-adjective": "described as",
    "modifier-of": "modifies",
    "has-modifier": "modified by",
    "prep-object-of": "after a noun and {}",
    "has-prep-object": "before {} and a noun",
    "verb-prep-object-of": "after a verb and {}",
    "has-verb-prep-object": "followed by {} and a noun",
    "and-or": "and / or",
    "adverb-of": "qualifies",
    "has-adverb": "qualified by",
    "predicate-of": "said of",
    "has-predicate": "said to be",
    "particle-of": "particle of",
    "has-particle": "with the particle",
    "near": "nearby words",
    "near-left": "nearby words before",
    "near-right": "nearby words after",
    "two-before": "the two words before",
    "two-around": "the words on both sides",
    "two-after": "the two words after",
    "same-sentence": "in the same sentence",
    "topic": "in the same passage",
    "same-document": "in the same document",
    "in-document": "in the document",
    **{
        f"{pos}-{side}": f"nearest {pos} {where}"
        for pos in ("noun", "verb", "adjective")
        for side, where in (("left", "before"), ("right", "after"))
    },
}
_SIDES = {"left": "before", "right": "after"}


def _infinitive_relations(language: Language) -> dict[str, str]:
    """As in a dictionary, a marker that may be missing stands in brackets."""
    markers = "/".join(language.infinitive_markers)
    if not markers:
        before, after = "before an infinitive", "infinitive after a verb"
    elif language.has_bare_infinitives:
        before, after = f"before ({markers} +) infinitive", f"after a verb (+ {markers})"
    else:
        before, after = f"before “{markers}” and a verb", f"after a verb and “{markers}”"
    return {"has-infinitive": before, "infinitive-of": after}


def plain_relation(relation: str, language: str = "en") -> str:
    """A relation in plain words: "object-of" as "object of". `language` is the corpus's code."""
    base, _, detail = relation.partition(":")
    if base in _SIDES:
        steps = {"": "words", "1": "the word just"}.get(detail, f"{detail} words")
        return f"{steps} {_SIDES[base]}"
    if base in _PLAIN:
        return _PLAIN[base].format(f"“{detail}”" if detail else "a preposition")
    infinitives = _infinitive_relations(language_of(language))
    return infinitives.get(base) or relation.replace("-", " ").replace(":", " ")
