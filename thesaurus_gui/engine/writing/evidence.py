"""All that is known of a target's candidates, before any of it is weighed."""

from dataclasses import dataclass
from math import log10
from typing import NamedTuple

import numpy as np

from ..language.spelling import fold
from ..model.model import Model
from ..opposites.opposites import doubts
from ..reference.listings import ANY_SENSE, Nearness, Reference
from ..similarity.space import Space
from .candidates import PROMISE, Candidates, gather
from .fit import Fit, fit_of
from .guard import Guard
from .kinship import Kinship
from .target import Target

LARGE_CORPUS = 50_000_000  # tokens
SENSES_COMPARED = 6
SPEAKERS = 6  # So many of a sense's words stand for it.
# In choosing a sense: the power of its frequency, and the weights of its words' fit and its clues.
FREQUENCY_POWER, FIT_WEIGHT, CLUE_WEIGHT = 0.8, 1.5, 1.5
FIT_PRIOR = 0.5  # A sense with few words is drawn to the mean fit by so many more.


class Place(NamedTuple):
    """Where the target stands in a sentence."""

    keys: np.ndarray  # Its contexts.
    nearby: dict[str, int]  # The content words around it, with their counts in the corpus.


@dataclass(frozen=True)
class Evidence:
    """A matrix has a row per sense of the target, and a column per candidate."""

    target: Target
    profile: str  # Which of the ranker's sets of weights suits it.
    source: str
    tokens: int
    candidates: Candidates
    counts: np.ndarray
    fit: Fit
    doubts: np.ndarray
    like_opposites: np.ndarray
    ties: np.ndarray  # How firmly the reference ties the candidate to the sense.
    nearness: Nearness
    like_senses: np.ndarray  # How like the sense's words it is in the corpus.
    sense_shares: np.ndarray  # How likely each sense is, in this place if there is one.
    guard: Guard


def _ties(senses: int, candidates: Candidates) -> np.ndarray:
    links = candidates.links.where(candidates.links.senses != ANY_SENSE)
    ties = np.zeros((senses, len(candidates.units)))
    strengths = PROMISE[links.kinds] * np.sqrt(links.shares)
    np.maximum.at(ties, (links.senses, links.candidates), strengths)
    return ties


def _clue_scores(model: Model, target: Target, place: Place, fit: Fit) -> np.ndarray:
    """A rare word says more than a common one, and a word like it says a little."""
    tokens, lemmas = model.manifest.tokens, model.lexicon.lemmas
    weights = {
        word: min(log10(tokens / (count + 10) + 1), 5) / 4 for word, count in place.nearby.items()
    }
    for word, stand_ins in fit.stand_ins.items():
        if word < model.lexicon.headwords:
            for other, weight in stand_ins.items():
                weights[lemmas[other]] = weights.get(lemmas[other], 0) + min(8 * weight, 0.6)
    weights.pop(target.lemma, None)
    senses = target.listing.senses
    return np.array([sum(weights[w] for w in each.clues.intersection(weights)) for each in senses])


def _sense_fits(voices: np.ndarray, fit: Fit) -> np.ndarray:
    mean = (voices @ fit.overall).sum() / (voices.sum() or 1)
    return voices @ (fit.overall - mean) / (voices.sum(axis=1) + FIT_PRIOR)


def _speakers(units: np.ndarray, voices: np.ndarray) -> dict[int, float]:
    best = np.argsort(-voices, kind="stable")[:SPEAKERS]
    best = best[voices[best] > 0]
    return dict(zip(units[best].tolist(), voices[best].tolist(), strict=True))


def evidence_for(
    model: Model, space: Space, reference: Reference, target: Target, place: Place | None
) -> Evidence:
    guard, senses = Guard(model, reference, target), target.listing.senses
    candidates = gather(model, space, reference, target, guard)
    units, headwords = candidates.units, model.lookup.headwords_named(target.word.pos)
    counts = np.where(units >= 0, model.lexicon.counts[units], 0)
    fit = fit_of(space, units, place.keys if place else np.zeros(0, np.int64))

    ties = _ties(len(senses), candidates)
    voices = ties**2 * counts / (counts + 100) * (0.3 + (candidates.places < 200))
    logs = FREQUENCY_POWER * np.log([sense.share for sense in senses])
    if place and senses:
        logs += FIT_WEIGHT * _sense_fits(voices, fit)
        logs += CLUE_WEIGHT * np.log1p(_clue_scores(model, target, place, fit))
    shares = np.exp(logs) / np.exp(logs).sum()

    kinship, like_senses = Kinship(model, space, target.word.pos), np.zeros(ties.shape)
    for sense in np.argsort(-shares, kind="stable")[:SENSES_COMPARED].tolist():
        like_senses[sense] = kinship.to(_speakers(units, voices[sense]))[units]
    opposites = {
        headwords[word]: sense.share
        for sense in senses[SENSES_COMPARED::-1]
        for word in map(fold, sense.opposites[:2])
        if word in headwords
    }
    size = "large" if model.manifest.tokens >= LARGE_CORPUS else "small"
    return Evidence(
        target,
        f"{reference.source if target.listing.links else 'none'}, {size}",
        reference.source,
        model.manifest.tokens,
        candidates,
        counts,
        fit,
        np.zeros(len(units)) if target.unit is None else doubts(model, target.unit, units),
        kinship.to(opposites)[units],
        ties,
        reference.nearness(target.lemma, target.word.pos, [*map(fold, candidates.spellings)]),
        like_senses,
        shares,
        guard,
    )
