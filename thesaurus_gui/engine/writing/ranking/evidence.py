"""What the corpus and the reference say of each candidate. The features are made from this."""

from dataclasses import dataclass

import numpy as np

from ...language.spelling import fold
from ...model.model import Model
from ...opposites.opposites import contrast_scores
from ...reference.listings import ANY_SENSE, Nearness, NoReference
from ..marked import SentenceContext
from ..sources import Target, WordSources
from .candidates import LINK_WEIGHTS, NEAR_RANK, Candidates, candidates_for
from .exclusions import Exclusions
from .fit import Fit, fit_of
from .sense_probabilities import sense_probabilities
from .similarities import GroupSimilarity

LARGE_CORPUS = 50_000_000  # tokens
SENSES_COMPARED = 5  # The candidates are compared with only this many of the likeliest senses.
REPRESENTATIVES = 6  # In the corpus, a sense is represented by this many candidates.
LINK_WEIGHT = 0.3  # In a candidate's relatedness to a sense, where definition overlap has 1.
COUNT_PRIOR = 100  # As a representative, a word with this many uses gets half the full weight.


@dataclass(frozen=True)
class CandidateEvidence:
    sources: WordSources
    target: Target
    profile: str  # Which of the ranker's sets of weights applies.
    exclusions: Exclusions
    candidates: Candidates
    fit: Fit
    sense_probabilities: np.ndarray  # Of the target's senses, in the sentence if there is one.
    # These have an item per candidate.
    counts: np.ndarray
    contrast_scores: np.ndarray
    opposite_similarities: np.ndarray  # To the target's opposites, in the corpus.
    # These have a row per sense of the target, and a column per candidate.
    link_strengths: np.ndarray  # Of the strongest link.
    nearness: Nearness
    relatedness: np.ndarray  # Link strength and definition overlap together.
    sense_similarities: np.ndarray  # To the sense's representatives, in the corpus.


def _link_strengths(senses: int, candidates: Candidates) -> np.ndarray:
    links = candidates.links.where(candidates.links.senses != ANY_SENSE)
    strongest = np.zeros((senses, len(candidates.units)))
    strengths = LINK_WEIGHTS[links.kinds] * np.sqrt(links.shares)
    np.maximum.at(strongest, (links.senses, links.candidates), strengths)
    return strongest


def _sense_weights(relatedness: np.ndarray, counts: np.ndarray, ranks: np.ndarray) -> np.ndarray:
    """A candidate represents a sense well if it is frequent, near, and related to few others."""
    weights = relatedness * counts / (counts + COUNT_PRIOR) * np.where(ranks < NEAR_RANK, 1.3, 0.3)
    return weights**2 / weights.sum(axis=0).clip(min=1e-9)


def _representatives(units: np.ndarray, weights: np.ndarray) -> dict[int, float]:
    best = np.argsort(-weights, kind="stable")[:REPRESENTATIVES]
    best = best[weights[best] > 0]
    return dict(zip(units[best].tolist(), weights[best].tolist(), strict=True))


def _weighted_opposites(model: Model, target: Target) -> dict[int, float]:
    headwords = model.lookup.headwords_named(target.word.pos)
    return {
        headwords[word]: sense.share
        for sense in reversed(target.listing.senses[:SENSES_COMPARED])  # The commonest sense wins.
        for word in map(fold, sense.opposites[:2])
        if word in headwords
    }


def evidence_for(
    sources: WordSources, target: Target, context: SentenceContext | None
) -> CandidateEvidence:
    model, pos, exclusions = sources.model, target.word.pos, Exclusions(sources, target)
    candidates = candidates_for(sources, target, exclusions)
    units = candidates.units
    counts = np.where(units >= 0, model.lexicon.counts[units], 0)
    keys = context.keys if context else np.zeros(0, np.int64)
    fit = fit_of(sources.space, target.unit, units, keys)

    reference = sources.reference if target.listing.senses else NoReference()
    link_strengths = _link_strengths(len(target.listing.senses), candidates)
    nearness = reference.nearness(target.lemma, pos, [*map(fold, candidates.spellings)])
    relatedness = nearness.wording + LINK_WEIGHT * link_strengths**2
    weights = _sense_weights(relatedness, counts, candidates.ranks)
    probabilities = sense_probabilities(model, target, context, weights, fit)

    similarity, to_senses = GroupSimilarity(sources.space, pos), np.zeros(weights.shape)
    for sense in np.argsort(-probabilities, kind="stable")[:SENSES_COMPARED].tolist():
        to_senses[sense] = similarity.to(_representatives(units, weights[sense]))[units]
    is_large = model.manifest.tokens >= LARGE_CORPUS and target.unit is not None
    return CandidateEvidence(
        sources=sources,
        target=target,
        profile=f"{reference.source}, {'large' if is_large else 'small'}",
        exclusions=exclusions,
        candidates=candidates,
        fit=fit,
        sense_probabilities=probabilities,
        counts=counts,
        contrast_scores=contrast_scores(model, target.unit, units),
        opposite_similarities=similarity.to(_weighted_opposites(model, target))[units],
        link_strengths=link_strengths,
        nearness=nearness,
        relatedness=relatedness,
        sense_similarities=to_senses,
    )
