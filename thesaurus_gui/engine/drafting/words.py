"""Shares out the words and the reference's definitions among the senses of a draft."""

from collections.abc import Container, Iterator, Sequence

import numpy as np

from ..language.spelling import fold
from ..words.word import Word
from ..writing.ranking.meanings import meaning_of
from ..writing.sources import WordSources
from ..writing.speller import Speller
from ..writing.variants import SeenSpellings
from .drafted_sense import FEWEST_WORDS, MOST_OPPOSITES, MOST_WORDS
from .meaning import GroupMeaning

HOPELESS = -2.5  # A word with lower log odds is left out, even of a short list.
RIVAL_WEIGHT = 1.2  # A word loses this much of what it gains by being in another sense.
LIKELY_SENSE, SURE_SENSE, SURE_WITHOUT_MODELS = 0.4, 0.5, 0.85


def ranked_words(
    sources: WordSources, meanings: Sequence[GroupMeaning], rejected: Container[str]
) -> Iterator[list[Word]]:
    """For each group, the words that suit it, best first."""
    best: dict[str, float] = {}
    for meaning in meanings:
        for lemma, score in zip(meaning.evidence.candidates.lemmas, meaning.scores, strict=True):
            best[lemma] = max(score, best.get(lemma, score))
    for meaning in meanings:
        candidates, target = meaning.evidence.candidates, meaning.evidence.target
        rivals = np.array([best[lemma] for lemma in candidates.lemmas])
        scores = meaning.scores - RIVAL_WEIGHT * (rivals - meaning.scores)
        speller, seen = Speller(sources, target, ""), SeenSpellings(sources.model, target.word.word)
        words: list[Word] = []
        for at in np.argsort(-scores, kind="stable").tolist():
            floor = HOPELESS if len(words) < FEWEST_WORDS else 0
            if len(words) == MOST_WORDS or (words and scores[at] < floor):
                break
            word = speller.word(candidates.word(sources, at, target.word.pos))
            if word.key not in rejected and seen.add(word.word):
                words.append(word)
        yield words


def opposite_words(
    sources: WordSources, meaning: GroupMeaning, meanings: Sequence[GroupMeaning]
) -> list[Word]:
    """The reference's for the likely senses, and the corpus's that are nearest to these lines."""
    target, exclusions = meaning.evidence.target, meaning.evidence.exclusions
    likely = np.flatnonzero(meaning.probabilities >= LIKELY_SENSE)
    lemmas = [fold(word) for at in likely for word in target.listing.senses[at].opposites]
    listed, units = target.listing.opposites, sources.model.lookup.headwords_named(target.word.pos)
    lemmas += [
        lemma
        for lemma in exclusions.corpus_opposites
        if lemma not in listed and lemma in units
        if meaning is max(meanings, key=lambda m: m.evidence.candidates.of_headwords[units[lemma]])
    ]
    speller, pos = Speller(sources, target, ""), target.word.pos
    harmless = (each for each in lemmas if not exclusions.is_offensive(each))
    words = dict.fromkeys(speller.word(sources.word_named(each, pos)) for each in harmless)
    return [word for word in words if word.count][:MOST_OPPOSITES]


def gloss_of(meaning: GroupMeaning, meanings: Sequence[GroupMeaning]) -> str:
    """A definition goes only to the group that is surest of it. None is better than a wrong one."""
    least = SURE_SENSE if meaning.evidence.reading else SURE_WITHOUT_MODELS
    chances = (meaning.votes + meaning.probabilities) / 2
    if chances.max(initial=0) < least:
        return ""
    sense = int(chances.argmax())
    if meaning is not max(meanings, key=lambda each: each.votes[sense]):
        return ""
    return meaning_of(meaning.evidence, sense, []).definition or ""
