"""Names of people that are spelt like common words: Mr. Bright, Neil Young, Miss Banks."""

from functools import cache

import numpy as np

from ...base.numbering import Numbering
from ...language.language import english
from ...language.tags import TAGS
from ...language.word_tables import dictionary, listed_lemmas
from .tagged_text import FINITE, NOUNS, TaggedText

SURNAME = len(TAGS)  # In place of a tag: a name beyond doubt.
_ABBREVIATED = "mr mrs ms messrs mme mlle dr prof rev capt col gen lt sgt sen gov"
_TITLES = {
    *_ABBREVIATED.split(),
    *(f"{title}." for title in _ABBREVIATED.split()),
    *("miss", "mister", "madame", "sir", "dame", "lady", "lord", "aunt", "uncle", "doctor"),
    *("professor", "captain", "colonel", "sergeant", "inspector", "judge", "senator", "governor"),
}
_LONGEST_NAME = 3  # words after a title


@cache
def _common_words() -> Numbering:
    return Numbering(dictionary().keys() - english().stop_words - _TITLES)


def mark_surnames(text: TaggedText, document_starts: np.ndarray) -> None:
    capitals = text.capitals()
    common = capitals[text.is_among(capitals, _common_words())]
    titled = np.intersect1d(_after_titles(text, capitals), common, assume_unique=True)
    sure = np.append(titled, _adjectives_ending_names(text, common))

    # Once a document has "Mr. Bright", its "Bright spoke" is the same man.
    def in_document(at: np.ndarray) -> np.ndarray:
        return np.searchsorted(document_starts, at, "right") << 32 | text.word_numbers(at)

    again = common[text.is_word(common, text.distinct_words(sure))]
    again = again[np.isin(in_document(again), in_document(sure))]
    text.tags[np.append(sure, again[_stands_alone(text, again)])] = SURNAME


def _after_titles(text: TaggedText, capitals: np.ndarray) -> np.ndarray:
    """The words with a capital that follow a title, up to the first that is no given name."""
    at, found = capitals[text.is_word(capitals, _TITLES)], []
    for _ in range(_LONGEST_NAME):
        at = at[text.has_capital(at + 1)] + 1
        found.append(at)
        at = at[text.has_tag(at, "NNP") & text.has_tag(at + 1, "NNP JJ")]
    return np.unique(np.concatenate(found))


def _adjectives_ending_names(text: TaggedText, at: np.ndarray) -> np.ndarray:
    """Adjectives that end a name, and so are surnames: "John Bright said"."""
    at = at[text.has_tag(at - 1, "NNP") & text.has_capital(at - 1)]
    is_name = text.has_tag(at, "NNP") & ~text.has_capital(at + 1)
    is_name &= text.has_tag(at + 1, f"{FINITE} POS , . IN WP") | text.is_edge(at + 1)
    at = at[is_name | text.has_tag(at + 1, "VBD VBZ POS")]
    return at[text.is_word(at, [w for w in text.distinct_words(at) if listed_lemmas(w, "a")])]


def _stands_alone(text: TaggedText, at: np.ndarray) -> np.ndarray:
    """Whether the word is a name by itself, unlike in "Bright sunlight" or "Long Island"."""
    opens_sentence = text.is_edge(at - 1) | text.has_tag(at - 1, "`` :")
    is_subject = text.has_tag(at + 1, f"{FINITE} POS") | (
        text.has_tag(at + 1, "CC ,") & text.has_tag(at + 2, "NNP WP")
    )
    is_inside = ~opens_sentence & ~text.has_tag(at + 1, f"{NOUNS} JJ") & ~text.has_capital(at - 1)
    return is_subject | is_inside
