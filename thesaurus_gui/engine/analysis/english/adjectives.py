"""Adjectives that the tagger mistakes for nouns, being rare in training: "a queer smile"."""

import numpy as np

from ...language.language import Language
from .tagged_text import FINITE, NOUNS, TaggedText

_BEFORE_NOUNS = "DT PRP$ POS WP$ CD IN TO JJ JJR JJS NN NNP"


def retag_adjectives(text: TaggedText, language: Language) -> None:
    at = text.places_of(language.adjectives)
    at = at[text.has_tag(at, "NN")]
    may_be_noun = text.look_up(at, language.adjectives) > 0
    modifies = text.has_tag(at + 1, f"{NOUNS} JJ VBG CD")
    precedes_another = text.has_tag(at + 2, "JJ VBN VBG") | np.isin(at + 2, at)
    modifies |= text.has_tag(at + 1, ", CC") & precedes_another
    # "a pint of stout", "Fat is cheap"
    is_head = text.has_tag(at - 1, _BEFORE_NOUNS) | text.has_tag(at + 1, FINITE)
    text.retag(at[modifies | ~(may_be_noun & is_head)], "JJ")
