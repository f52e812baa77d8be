"""All that is known of a target's candidates, before any of it is weighed."""

from dataclasses import dataclass

import numpy as np

from ...language.spelling import fold
from ...model.model import Model
from ...opposites.opposites import doubts
from ...reference.listings import ANY_SENSE, Nearness, NoReference, Reference
from ...similarity.space import Space
from ..sources import Target
from .candidates import NEAR, PROMISE, Candidates, gather
from .exclusions import Guard
from .fit import Fit, fit_of
from .group_similarity import GroupLikeness
from .sense_probabilities import Place, sense_shares

LARGE_CORPUS = 50_000_000  # tokens
SENSES_COMPARED = 5  # Only the likeliest senses are compared with the candidates in the corpus,
SPEAKERS = 6  # each through this many of its words.
TIE_WEIGHT = 0.3  # Of a link, beside that of shared wording.
HALF_TRUSTED = 100  # A word with this many uses speaks with half a voice.


@dataclass(frozen=True)
class Evidence:
    """An array has an item per candidate. A matrix has a row of them per sense of the target."""

    target: Target
    profile: str  # Which of the ranker's sets of weights suits it.
    source: str  # The reference's name.
    tokens: int  # The corpus's size.
    guard: Guard
    candidates: Candidates
    counts: np.ndarray
    fit: Fit
    doubts: np.ndarray
    like_opposites: np.ndarray
    ties: np.ndarray  # How firmly one link ties the candidate to the sense.
    nearness: Nearness
    kinship: np.ndarray  # Ties and wording together.
    like_senses: np.ndarray  # How like the sense's words it is in the corpus.
    sense_shares: np.ndarray  # How likely each sense is, in this place if there is one.


def _ties(senses: int, candidates: Candidates) -> np.ndarray:
    links = candidates.links.where(candidates.links.senses != ANY_SENSE)
    ties = np.zeros((senses, len(candidates.units)))
    strengths = PROMISE[links.kinds] * np.sqrt(links.shares)
    np.maximum.at(ties, (links.senses, links.candidates), strengths)
    return ties


def _voices(kinship: np.ndarray, counts: np.ndarray, places: np.ndarray) -> np.ndarray:
    """A word speaks for a sense if the corpus knows it well, and it suits few other senses."""
    voices = kinship * counts / (counts + HALF_TRUSTED) * np.where(places < NEAR, 1.3, 0.3)
    return voices**2 / voices.sum(axis=0).clip(min=1e-9)


def _speakers(units: np.ndarray, voices: np.ndarray) -> dict[int, float]:
    best = np.argsort(-voices, kind="stable")[:SPEAKERS]
    best = best[voices[best] > 0]
    return dict(zip(units[best].tolist(), voices[best].tolist(), strict=True))


def _opposite_units(model: Model, target: Target) -> dict[int, float]:
    headwords = model.lookup.headwords_named(target.word.pos)
    return {
        headwords[word]: sense.share
        for sense in reversed(target.listing.senses[:SENSES_COMPARED])
        for word in map(fold, sense.opposites[:2])
        if word in headwords
    }


def evidence_for(
    model: Model, space: Space, reference: Reference, target: Target, place: Place | None
) -> Evidence:
    guard, pos = Guard(model, reference, target), target.word.pos
    candidates = gather(model, space, reference, target, guard)
    units = candidates.units
    counts = np.where(units >= 0, model.lexicon.counts[units], 0)
    fit = fit_of(space, target.unit, units, place.keys if place else np.zeros(0, np.int64))

    listed = reference if target.listing.senses else NoReference()
    ties = _ties(len(target.listing.senses), candidates)
    nearness = listed.nearness(target.lemma, pos, [*map(fold, candidates.spellings)])
    kinship = nearness.wording + TIE_WEIGHT * ties**2
    voices = _voices(kinship, counts, candidates.places)
    shares = sense_shares(model, target, place, voices, fit)

    likeness, like_senses = GroupLikeness(model, space, pos), np.zeros(ties.shape)
    for sense in np.argsort(-shares, kind="stable")[:SENSES_COMPARED].tolist():
        like_senses[sense] = likeness.to(_speakers(units, voices[sense]))[units]
    is_large = model.manifest.tokens >= LARGE_CORPUS and target.unit is not None
    return Evidence(
        target=target,
        profile=f"{listed.source}, {'large' if is_large else 'small'}",
        source=reference.source,
        tokens=model.manifest.tokens,
        guard=guard,
        candidates=candidates,
        counts=counts,
        fit=fit,
        doubts=np.zeros(len(units)) if target.unit is None else doubts(model, target.unit, units),
        like_opposites=likeness.to(_opposite_units(model, target))[units],
        ties=ties,
        nearness=nearness,
        kinship=kinship,
        like_senses=like_senses,
        sense_shares=shares,
    )
