"""One English word in one sense. A sense is known by its number among all, `ReferenceSense.key`."""

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from .definitions import Gloss, gloss
from .english import english_reference
from .wordnet import wordnet
from .wordnet_table import Pointer

# In choosing a word's sense, these are added to its cosine with the other sense.
LINK_BONUS, GLOSS_BONUS, DEFINED_BONUS = 0.15, 0.1, 0.05
OWN_SHARE_WEIGHT, OTHER_SHARE_WEIGHT = 0.04, 0.05  # So is this much of the log of each share.
LINKED_COSINE = 0.7  # It stands in for that of two linked senses, since a rare one has no vector.
FAINT_COSINE = 0.6
FIRST_ENTRY_FACTOR = 3
SAME_MEANING = 0.82  # From this cosine, one sense's definition serves for another.
_LINKS = Pointer.SIMILAR, Pointer.BROADER, Pointer.NARROWER, Pointer.RELATED


@lru_cache(4_096)
def sense_shares(word: str, pos: str) -> Mapping[int, float]:
    """Where WordNet has no counts its order is arbitrary, and Wiktionary's first sense gains."""
    english = english_reference()
    table, pos = english.table, english.listed_pos(word, pos)
    shares = dict(english.shares(word, pos))
    if not english.standing(word, pos).uses:
        for entry in table.entries_of(word, pos):
            if table.ranks[entry] == 1 and table.sense_of[entry] in shares:
                shares[table.sense_of[entry]] *= FIRST_ENTRY_FACTOR
    return shares


def commonest_sense(word: str, pos: str) -> int | None:
    shares = sense_shares(word, pos)
    return max(shares, key=shares.__getitem__, default=None)


def entries_in(word: str, pos: str, sense: int) -> list[int]:
    """The lexicon's entries for the word in this sense. Our own come first."""
    table = english_reference().table
    return [each for each in table.entries_of(word, pos) if table.sense_of[each] == sense]


def wordnet_sense(word: str, pos: str, sense: int) -> int | None:
    """The row of WordNet's table for the word in this sense."""
    table = wordnet().table
    rows = () if (found := table.find(word, pos)) is None else table.senses[found]
    return next((row for row in rows if table.synset_of[row] == sense), None)


@lru_cache(256)
def _linked(sense: int) -> frozenset[int]:
    if not wordnet().is_synset(sense):
        return frozenset()
    return frozenset(each for link in _LINKS for each in wordnet().table.pointers[link][sense])


def nearest_sense(
    word: str, pos: str, senses: Mapping[int, float], other: str = "", is_linked: bool = True
) -> int | None:
    """The word's sense that is nearest to one of `senses`. Those are `other`'s, with shares.

    Unless the two words are linked, a faint likeness is no reason to prefer a rare sense.
    """
    shares = sense_shares(word, pos)
    if len(shares) < 2 or not senses:
        return commonest_sense(word, pos)
    if len(senses) == 1 and (given := next(iter(senses))) in shares:
        return given
    english, own = english_reference(), [*shares]
    table, pos = english.table, english.listed_pos(word, pos)
    scores = english.vectors.of([*senses]) @ english.vectors.of(own).T
    for row, sense in zip(scores, senses, strict=True):
        for at, each in enumerate(own):
            if each == sense:
                row[at] = 1
            elif each in _linked(sense):
                row[at] = (row[at] or LINKED_COSINE) + LINK_BONUS
    scores = scores if is_linked else scores.clip(min=FAINT_COSINE)
    scores = (scores + OTHER_SHARE_WEIGHT * np.log([*senses.values()])[:, None]).max(axis=0)
    entries, gloss_word = table.entries_of(word, pos), table.find(other, pos)
    glossed = {table.sense_of[each] for each in entries if gloss_word in table.glosses[each]}
    ours = {table.sense_of[each] for each in entries if each in table.definitions}
    scores += OWN_SHARE_WEIGHT * np.log([*shares.values()]) + [
        GLOSS_BONUS * (each in glossed)
        + DEFINED_BONUS * (each in ours or wordnet().is_synset(each))
        for each in own
    ]
    return own[scores.argmax()]


def _own_gloss(word: str, pos: str, sense: int) -> Gloss | None:
    row, definitions = wordnet_sense(word, pos, sense), english_reference().table.definitions
    if row is not None and (found := gloss(word, pos, wordnet().table.numbers[row])):
        return found
    ours = (definitions[each] for each in entries_in(word, pos, sense) if each in definitions)
    return next(map(Gloss, ours), None)


def sense_gloss(word: str, pos: str, sense: int) -> Gloss | None:
    """Wiktionary's definitions are not shipped, but many say what one of WordNet's does."""
    english = english_reference()
    pos = english.listed_pos(word, pos)
    senses = [sense, *sense_shares(word, pos)]
    cosines = english.vectors.of(senses[1:]) @ english.vectors.of(senses[:1])[0]
    near = [senses[at + 1] for at in np.argsort(-cosines) if cosines[at] >= SAME_MEANING]
    return next(filter(None, (_own_gloss(word, pos, each) for each in (sense, *near))), None)
