"""The verbs or adjectives that usually go with the noun that the marked word belongs to.

A learner who wrote "made an experiment" needs "conduct", which is no synonym of "make".
"""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

import numpy as np

from ..contexts.keys import relation_of, unit_of
from ..reference.english import english_reference
from ..reference.english_senses import sense_shares
from ..reference.wordnet import wordnet
from ..words.word import Word
from .card.collocates import SUPPORT_VERBS, is_presentable, is_support_verb
from .card.company import ADJECTIVES, VERBS, Company, relations_of
from .known_opposites import listed_opposites, synonym_weights
from .marked import MarkedWord
from .ranking.evidence import CandidateEvidence
from .ranking.ranker import probabilities_of
from .sources import WordSources
from .word_classes import Around

MOST_WEIGHED = 40
ABOVE_CHANCE = 1.2  # Low, since "make" and "take" have so many other objects.
FEWEST_USES = 3
# A partner's log odds, from how near its meaning is and the log of how typical it is.
MEANING_WEIGHT, TYPICAL_WEIGHT, BIAS = 8, 2, -2
LEAST_SCORE, STRONG_SCORE = 0.2, 0.5
FAINTEST_MEANING = 0.25
# A word that has this share of the best partner's strength suits the noun, and means what it says.
# Then a partner must be nearer in meaning to be listed, and nearer still to be called better.
SUITS, NEAR_MEANING, SAME_MEANING = 0.1, 0.4, 0.6
_VAGUE_VERBS = ("do", "get", "give", "have", "make", "put", "take")
NEAREST_MEANING = 0.5  # Without vectors of senses, the nearest neighbour's meaning is this near.


class _Place(NamedTuple):
    to_noun: tuple[str, ...]  # The kinds of relation from the marked word.
    from_noun: tuple[str, ...]
    up_to_noun: str  # The classes of the English words that follow, as far as the noun.


_PLACES = {
    "v": _Place(("has-object",), VERBS, "D*[#J]*N+"),
    "a": _Place(("adjective-of", "predicate-of"), ADJECTIVES, "J*N+"),
}


class NounPartner(NamedTuple):
    word: Word
    score: float  # From 0 to 1.
    similarity: float
    fit: float  # How many times likelier than chance it is with the noun.
    is_better: bool  # It keeps the meaning, and is more typical than the marked word.


def noun_of(sources: WordSources, marked: MarkedWord, keys: np.ndarray) -> int | None:
    """The headword that a verb has as its object, or that an adjective describes."""
    if (place := _PLACES.get(marked.target.word.pos)) is None:
        return None
    units = unit_of(keys[relations_of(sources.model).of_kinds(place.to_noun)[relation_of(keys)]])
    nouns, lookup = units.tolist(), sources.model.lookup
    if not nouns and sources.is_english:  # A wrong word misleads the tagger, and so the grammar.
        around = Around(marked.pasted, marked.first, marked.last)
        if found := around.precedes(place.up_to_noun):
            nouns = [int(marked.pasted.stream.units[around.after.tokens[found.end() - 1]])]
    words = {unit: lookup.word(unit) for unit in nouns if 0 <= unit < lookup.lexicon.headwords}
    return next((unit for unit, w in words.items() if w.pos == "n" and not w.is_name), None)


def _nearness(evidence: CandidateEvidence, lemmas: list[str], similar: np.ndarray) -> np.ndarray:
    """How near each word's meaning is to that of the marked one."""
    sources, target = evidence.sources, evidence.target
    keys = (each.key for each in target.listing.senses)
    senses = dict(zip(keys, evidence.sense_probabilities, strict=True))
    if sources.is_english and sources.reference.source != "wordnet":
        lemma = sources.english.listed_lemma(target.word.word, target.word.pos)
        senses = dict(sense_shares(lemma, target.word.pos))
    if sources.is_english and senses:
        english = english_reference()
        likeness = english.likeness(english.vectors.of([*senses]), target.word.pos, lemmas)
        return np.average(likeness, axis=0, weights=[*senses.values()])
    return NEAREST_MEANING * similar / (evidence.candidates.of_headwords.max() or 1)


def _weighed(evidence: CandidateEvidence, noun: int) -> list[tuple[str, NounPartner]]:
    """The noun's collocates with their lemmas, best first. The marked word may be among them."""
    sources, target = evidence.sources, evidence.target
    model, pos = sources.model, target.word.pos
    collocates = Company(model, noun).collocates(_PLACES[pos].from_noun)
    typical = collocates.typical(ABOVE_CHANCE, FEWEST_USES)
    usable = (u for u in typical if is_support_verb(sources, u) or is_presentable(sources, u))
    if not (units := [*islice(usable, MOST_WEIGHED)]):
        return []
    words = [sources.word_named(model.lookup.word(unit).display, pos) for unit in units]
    known = sources.english if sources.is_english else sources
    lemmas = [known.listed_lemma(each.word, pos) for each in words]
    similar = evidence.candidates.of_headwords.take(units, mode="clip")
    strengths = np.array([typical[unit] for unit in units])
    strengths, nearness = strengths / strengths[0], _nearness(evidence, lemmas, similar)
    scores = probabilities_of(TYPICAL_WEIGHT * np.log(strengths) + MEANING_WEIGHT * nearness + BIAS)
    fits = (collocates.counts / collocates.expected)[collocates.units.searchsorted(units)]
    own = strengths[[each.word == target.word.word for each in words]].max(initial=0)
    is_better = (scores >= STRONG_SCORE) & (strengths > own)
    scores *= nearness >= FAINTEST_MEANING
    if own >= SUITS and target.lemma not in _VAGUE_VERBS:
        scores *= nearness >= NEAR_MEANING
        is_better &= nearness >= SAME_MEANING
    found = map(NounPartner, words, *(each.tolist() for each in (scores, similar, fits, is_better)))
    return sorted(zip(lemmas, found, strict=True), key=lambda each: -each[1].score)


def partners_of(evidence: CandidateEvidence, noun: int) -> Iterator[NounPartner]:
    """Best first. None is opposed to the marked word, or to a better partner."""
    sources, pos, exclusions = evidence.sources, evidence.target.word.pos, evidence.exclusions
    opposed: set[str] | None = None
    synonyms = synonym_weights(evidence.target.listing)
    for lemma, partner in _weighed(evidence, noun):
        word = partner.word.word
        if partner.score < LEAST_SCORE:
            return
        is_support = sources.is_english and lemma in SUPPORT_VERBS  # These replace no other verb.
        if lemma in (opposed or ()) or not (is_support or exclusions.allows(word, True)):
            continue
        if sources.is_english:  # "Low" is no opposite of "expensive", but it is one of "high".
            antonyms = wordnet().antonyms(lemma, pos)
            if word not in synonyms and not antonyms.isdisjoint(synonyms):
                continue
            if opposed is None:
                opposed = listed_opposites(wordnet().listing(lemma, pos))
            opposed |= antonyms
        yield partner
