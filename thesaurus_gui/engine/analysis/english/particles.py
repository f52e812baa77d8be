"""Tags the particle of each listed phrasal verb as RP, so that the grammar links the two.

By itself, the tagger usually finds that of "give up", seldom "come back", and never "look after".
"""

from functools import cache

import numpy as np

from ...language.phrasal_verbs import ObjectPlace, phrasal_forms
from .tagged_text import NOUNS, VERBS, TaggedText

LONGEST_OBJECT = 4  # tokens between a verb and its particle
_DETERMINERS = "DT PDT PRP$"
_OPENS_NOUN_PHRASE = f"{_DETERMINERS} {NOUNS} PRP JJ JJR JJS CD $ WDT WP ``"
_TIMES = "morning afternoon evening night day end meantime past"
_NEVER_PREPOSITIONS = "out away back apart aside forth together forward ahead"


class _Table:
    """The kind of each verb form with each particle. Row and column 0 are for other words."""

    def __init__(self) -> None:
        forms, particles = (dict.fromkeys(words) for words in zip(*phrasal_forms(), strict=True))
        self.rows = {form: row for row, form in enumerate(forms, 1)}
        self.columns = {particle: column for column, particle in enumerate(particles, 1)}
        self.kinds = np.zeros((len(forms) + 1, len(particles) + 1), np.uint8)
        for (form, particle), kind in phrasal_forms().items():
            self.kinds[self.rows[form], self.columns[particle]] = kind


_table = cache(_Table)


def mark_particles(text: TaggedText) -> None:
    table = _table()
    verbs = text.places_tagged(VERBS)
    rows = text.look_up(verbs, table.rows)
    verbs, rows = verbs[rows > 0], rows[rows > 0]
    for gap in range(LONGEST_OBJECT + 1):
        kinds = table.kinds[rows, text.look_up(verbs + gap + 1, table.columns)]
        found, kinds = verbs[kinds > 0], kinds[kinds > 0]
        fits = _fits_apart(text, found, kinds, gap) if gap else _fits_adjacent(text, found, kinds)
        particles = found[fits] + gap + 1
        text.retag(particles[~_is_part_of_other_phrase(text, particles)], "RP")
        if not gap:
            _unmark_prepositions(text, found + 1, kinds)

    pairs = {words: column for words, column in table.columns.items() if " " in words}
    opens_pair = text.is_word(verbs + 1, [words.split()[0] for words in pairs])
    verbs, rows = verbs[opens_pair], rows[opens_pair]
    for words, column in pairs.items():
        first, second = words.split()
        found = verbs[table.kinds[rows, column] > 0]
        found = found[text.is_word(found + 1, first) & text.is_word(found + 2, second)]
        if words == "out of":  # "ran out of milk", but not "ran out of the room"
            found = found[~text.has_tag(found + 3, _DETERMINERS)]
        text.retag(np.append(found + 1, found + 2), "RP")


def _unmark_prepositions(text: TaggedText, at: np.ndarray, kinds: np.ndarray) -> None:
    """Undoes the false particles in "fell off the horse" and "pay up to 50 pounds"."""
    is_path = (kinds == ObjectPlace.INTRANSITIVE) & text.is_word(
        at + 1, "the a an my his her its their"
    )
    is_path &= _takes_noun_phrase(text, at)
    text.retag(at[(is_path | _opens_amount(text, at)) & text.has_tag(at, "RP")], "IN")


def _opens_amount(text: TaggedText, at: np.ndarray) -> np.ndarray:
    return text.is_word(at, "up") & text.is_word(at + 1, "to") & text.has_tag(at + 2, "CD $")


def _takes_noun_phrase(text: TaggedText, at: np.ndarray) -> np.ndarray:
    """Whether the word may be a preposition, with a noun phrase after it."""
    follower = at + 1 + text.has_tag(at + 1, "RB")
    opens = text.has_tag(follower, _OPENS_NOUN_PHRASE) & ~text.is_word(follower, "i he she we they")
    return opens & ~text.is_word(at, _NEVER_PREPOSITIONS)


def _fits_adjacent(text: TaggedText, verbs: np.ndarray, kinds: np.ndarray) -> np.ndarray:
    # A passive has no object: "was put on the table", "was taken after the war".
    is_active = ~text.has_tag(verbs, "VBN") | text.follows_have(verbs)
    # "Put on a coat", but not "put on trial", "put on it" or "called in the evening".
    has_object = text.has_tag(verbs + 2, _DETERMINERS) | text.is_word(verbs + 1, "up down off")
    has_object &= (kinds == ObjectPlace.SEPARABLE) & ~text.has_tag(verbs + 2, "PRP")
    has_object &= ~(text.is_word(verbs + 1, "in on") & text.is_word(verbs + 3, _TIMES))
    has_object |= kinds == ObjectPlace.INSEPARABLE
    return (is_active & has_object) | ~_takes_noun_phrase(text, verbs + 1)


def _fits_apart(text: TaggedText, verbs: np.ndarray, kinds: np.ndarray, gap: int) -> np.ndarray:
    """As in "gave it up", "turned the old lamp off" and "came straight back"."""
    last = verbs + gap
    if gap == 1:
        is_object = text.has_tag(last, f"{NOUNS} PRP DT") | text.is_word(last, "her")
        fits = is_object & (kinds == ObjectPlace.SEPARABLE)
        fits |= text.is_word(last, "right straight") & (kinds != ObjectPlace.INSEPARABLE)
    else:
        fits = text.has_tag(last, NOUNS) & (kinds == ObjectPlace.SEPARABLE)
        fits &= text.has_tag(verbs + 1, f"{_DETERMINERS} {NOUNS} JJ")
        for inner in range(2, gap):
            fits &= text.has_tag(verbs + inner, f"{NOUNS} JJ CD POS")
    return fits & ~_takes_noun_phrase(text, last + 1)


def _is_part_of_other_phrase(text: TaggedText, at: np.ndarray) -> np.ndarray:
    """As in "out of town", "up to 50", "back and forth", or the noun of "turned his back"."""
    is_pair = text.is_word(at + 1, "and") & text.is_word(at + 2, "down forth out off")
    is_noun = text.has_tag(at, NOUNS) & text.has_tag(at - 1, f"{_DETERMINERS} JJ POS")
    is_noun |= text.has_tag(at - 1, "DT PRP$") & text.is_word(at - 1, "the a an my his its their")
    is_preposition = text.is_word(at, "along together") & text.is_word(at + 1, "with")
    is_preposition |= text.is_word(at + 1, "of")
    return _opens_amount(text, at) | is_pair | is_noun | is_preposition
