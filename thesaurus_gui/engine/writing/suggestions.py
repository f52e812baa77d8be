"""Replacements for one word of a sentence."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..model.model import Model
from ..model.pasted import Pasted
from ..opposites.opposites import doubts, opposites
from ..similarity.ranking import Filter, checked_limit, rank
from ..similarity.space import Space
from ..store.lexicon import POS_CODES
from ..words.word import Word
from .fit import fits
from .manuscript import check_pairing, uses_in
from .sentence import headword_at, place_of, unmarked
from .slot import Slot

CANDIDATES = 200
FIT_POWER = 0.4


@dataclass(frozen=True)
class Replacement:
    """A word that could stand in one place of a sentence."""

    word: Word
    text: str  # Inflected, and with the capitals of the word that it replaces.
    sentence: str
    score: float
    similarity: float
    fit: float  # How many times likelier than chance the word is in this place.
    manuscript_count: int | None


@dataclass(frozen=True)
class Suggestions:
    """The replacements for one word of a sentence, best first."""

    word: Word
    start: int  # In the sentence without its brackets.
    end: int
    replacements: tuple[Replacement, ...]


def _ranked(
    model: Model, space: Space, word: int, keys: np.ndarray
) -> Iterator[tuple[int, float, float, float]]:
    """Candidates for the word in these contexts, with score, similarity and fit. The best first."""
    pos = POS_CODES[model.lexicon.pos[word]]
    words, similarities = rank(
        model.lookup, space, space.vector(word), word, pos, CANDIDATES, Filter()
    )
    kept = ~np.isin(words, opposites(model, word))
    words, similarities = words[kept], similarities[kept]
    fit = fits(space, words, keys)
    scores = similarities * fit**FIT_POWER / (1 + doubts(model, word, words))
    order = np.argsort(-scores, kind="stable")
    return zip(*(each[order].tolist() for each in (words, scores, similarities, fit)), strict=True)


def suggest(
    model: Model, space: Space, sentence: str, at: int | None, k: int, manuscript: Model | None
) -> Suggestions:
    limit = checked_limit(k)
    check_pairing(manuscript, model)
    sentence, start, end = unmarked(sentence) if at is None else (sentence, at, at)
    pasted = Pasted(model, sentence)
    place = place_of(pasted, sentence, start, end)
    start, end = pasted.spans[place]
    if (word := headword_at(model.lookup, pasted, place)) is None:
        written = pasted.names[place][:-2] if place in pasted.particles else sentence[start:end]
        # This raises an error that explains why the word has no entry.
        word = model.lookup.headword(written)
    slot = Slot(model, sentence, pasted, place, word)
    keys = pasted.contexts_at([place], "combined")[0]
    found: dict[str, Replacement] = {}
    for unit, score, similarity, fit in _ranked(model, space, word, keys):
        text, other = slot.text_for(unit), model.lookup.word(unit)
        if text and text not in found and text != sentence[start:end]:
            uses, whole = uses_in(manuscript, other), slot.sentence_with(text)
            found[text] = Replacement(other, text, whole, score, similarity, fit, uses)
        if len(found) == limit:
            break
    return Suggestions(model.lookup.word(word), start, end, tuple(found.values()))
