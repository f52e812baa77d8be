"""Irregular pasts, which the tagger takes for nouns (bit) or presents (wound) for lack of "-ed"."""

import numpy as np

from ...language.word_tables import irregular_forms, listed_lemmas
from .tagged_text import FINITE, NOUNS, VERBS, TaggedText

_SUBJECTS = "i he she we they who"
_OBJECTS = "a an the me him her us them it my his its our their your"
_OFTEN_PRESENT = "lay bore rent smelt"  # "They lay the table" is no past.
# "The cock crew" is far rarer than a ship's crew.
_SELDOM_PASTS = {"abode", "bespoke", "cleft", "clove", "crew", "stove", "overlay", "underlay"}
_SELDOM_PASTS |= {"offset", "preset", "rebound", "resent", "reset"}


def retag_pasts(text: TaggedText) -> None:
    pasts, participles = (irregular_forms(tag) - _SELDOM_PASTS for tag in ("VBD", "VBN"))
    at = text.places_of(pasts | participles)
    # The reverse error: in "to found a school", "found" is not the past of "find".
    infinitives = at[text.has_tag(text.word_before(at), "TO MD") & text.has_tag(at, "VBD")]
    verbs = [word for word in text.distinct_words(infinitives) if word in listed_lemmas(word, "v")]
    text.retag(infinitives[text.is_word(infinitives, verbs)], "VB")

    at = at[~text.has_tag(at, "VBD VBN") & ~text.has_capital(at)]
    is_perfect = text.follows_have(at) & text.is_word(at, participles)
    # "He has ground coffee" and "they had drunken rows" are left to the tagger.
    text.retag(at[is_perfect & ~text.has_tag(at + 1, "NN NNS")], "VBN")
    at = at[~is_perfect & text.is_word(at, pasts)]
    text.retag(at[_is_past(text, at)], "VBD")


def _is_past(text: TaggedText, at: np.ndarray) -> np.ndarray:
    before, after = text.word_before(at), at + 1
    verbs_before, verbs_after = _finite_verbs_around(text, at)
    follows_noun = text.has_tag(before, f"{NOUNS} PRP WDT")
    # Not in a question: "did he wound it?"
    has_subject = text.is_word(before, _SUBJECTS) & ~text.is_word(before - 1, "do does did n't")
    has_subject &= ~text.has_tag(before - 1, "MD")
    has_object = text.is_word(after, _OBJECTS) | text.has_tag(after, "RP")

    # "The path wound through the forest." needs a verb, but the heading "Gunshot wound" does not.
    last = text.edges[np.searchsorted(text.edges, at)] - 1
    lacks_verb = (verbs_before + verbs_after == 0) & text.has_tag(last, ". ''")
    lacks_verb &= ~text.has_tag(after, "NN VBN") & ~text.is_word(after, "of")
    is_first_verb = follows_noun & (verbs_before == 0) & (has_object | lacks_verb)
    # "He stopped and wound his watch", but not "he came to hunt and wound the deer".
    verbs = np.append(0, text.places_tagged(VERBS))
    follows_past = text.has_tag(verbs[np.searchsorted(verbs, at) - 1], "VBD") & (verbs_before > 0)
    is_second_verb = text.has_tag(before, "CC") & follows_past & has_object

    only_verbs = [word for word in text.distinct_words(at) if _is_only_a_past(word)]
    is_unmistakable = text.is_word(at, only_verbs) & (follows_noun | text.has_tag(before, "CC ,"))
    is_unmistakable &= ~(text.has_tag(at, "JJ") & text.has_tag(after, NOUNS))  # "a dim, lit room"

    is_singular = text.has_tag(before, "NN NNP") | text.is_word(before, "he she it")
    may_be_present = text.is_word(at, _OFTEN_PRESENT) & ~is_singular
    return (has_subject | is_first_verb | is_second_verb | is_unmistakable) & ~may_be_present


def _is_only_a_past(word: str) -> bool:
    return not any(word in listed_lemmas(word, pos) for pos in "nvar")


def _finite_verbs_around(text: TaggedText, at: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """How many stand before each place in its sentence, and how many after it."""
    finite = text.places_tagged(FINITE)
    sentence = np.searchsorted(text.edges, at)
    start, here, past_here, end = (
        np.searchsorted(finite, places)
        for places in (text.edges[sentence - 1], at, at + 1, text.edges[sentence])
    )
    return here - start, end - past_here
