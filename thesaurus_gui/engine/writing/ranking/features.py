"""The ranker's features. They come in groups, and each group gives one of a word's reasons."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ...reference.listings import Kind
from ...words.word import THIN_EVIDENCE
from .candidates import ANY_SENSE_PROBABILITY, LAST_RANK, LINK_WEIGHTS

if TYPE_CHECKING:
    from .evidence import CandidateEvidence
    from .ranker import Features

VERY_COMMON = 1.5  # Above 10 ** 1.5 uses in a million, a word is too vague to be a good choice.
FEWEST_TOKENS = 1_000_000  # A smaller corpus counts as this large, or all its words were common.


def _relative(values: np.ndarray) -> np.ndarray:
    """Divides by the third best value, so that frequent and rare targets get the same scale."""
    top = np.sort(values)[-3:][:1].sum()
    return (values / top).clip(max=1.3) if top > 0 else values


def _link_features(evidence: CandidateEvidence, probabilities: np.ndarray) -> Features:
    candidates, links = evidence.candidates, evidence.candidates.links
    link_probabilities = np.append(probabilities, ANY_SENSE_PROBABILITY)[links.senses]
    by_kind = np.zeros((len(Kind), len(evidence.counts)))
    np.add.at(by_kind, (links.kinds, links.candidates), link_probabilities * np.sqrt(links.shares))
    strengths = np.sqrt(by_kind.clip(max=1))
    fields = np.array([each.field for each in candidates.standings])
    target_fields = np.array([each.field for each in evidence.target.listing.senses])
    likeness = probabilities @ evidence.nearness.likeness
    overlap = np.sqrt(probabilities @ evidence.nearness.wording)
    scaled = probabilities / probabilities.max(initial=1e-9)  # The likeliest sense has 1.
    return {
        "synonym": strengths[Kind.SYNONYM],
        "similar": strengths[Kind.SIMILAR],
        "broader": strengths[Kind.BROADER],
        "narrower": strengths[Kind.NARROWER],
        "sister": strengths[Kind.SISTER],
        "gloss": strengths[Kind.GLOSS],
        "glossed": strengths[Kind.GLOSSED],
        "described by": strengths[Kind.DESCRIBED_BY],
        "alike": strengths[Kind.ALIKE],
        "listed": by_kind[Kind.LISTED],
        "likeness": likeness,
        "relative likeness": _relative(likeness) ** 4,
        "all links": np.log(LINK_WEIGHTS @ by_kind + 0.01),
        "kinds of link": np.sqrt((by_kind**0.25).clip(max=1).sum(axis=0)),
        "senses linked": np.log1p(np.sqrt(scaled) @ (evidence.link_strengths > 0)),
        "random walk": np.log(probabilities @ evidence.nearness.paths + 1e-5),
        "definition overlap": overlap,
        "relative definition overlap": _relative(overlap),
        "same semantic field": probabilities @ (target_fields[:, None] == fields),
    }


def _usage_features(evidence: CandidateEvidence, probabilities: np.ndarray) -> Features:
    candidates, target = evidence.candidates, evidence.target
    reliability = target.word.count / (target.word.count + THIN_EVIDENCE)
    inverse_rank = reliability * np.log((LAST_RANK + 2) / (candidates.ranks + 2))
    return {
        "similarity": np.sqrt(candidates.similarities),
        "relative similarity": _relative(candidates.similarities),
        "inverse rank": inverse_rank,
        # Where the reference has few links, as for most adverbs, the corpus counts for more.
        "inverse rank, with few links": inverse_rank / np.log(len(target.listing.links) + 3),
        "adverb": np.full(len(evidence.counts), target.word.pos == "r"),
        "similarity to the sense": _relative(probabilities @ evidence.sense_similarities),
        "contrast": np.log1p(evidence.contrast_scores),
    }


def _fit_features(evidence: CandidateEvidence) -> Features:
    """Each is 0 for a word that is no headword, and where there is no sentence."""
    fit, is_known = evidence.fit, evidence.counts > 0

    def centred(values: np.ndarray) -> np.ndarray:
        return (values - values[is_known].sum() / max(is_known.sum(), 1)) * is_known

    def mean_pmi(is_chosen: np.ndarray) -> np.ndarray:
        return centred(fit.pmi[:, is_chosen].sum(axis=1) / max(is_chosen.sum(), 1))

    is_next, is_previous = fit.relations == "right:1", fit.relations == "left:1"
    unsmoothed_pmi = np.log((fit.observed + 0.5) / (fit.expected + 0.5))
    return {
        "PMI in grammatical relations": mean_pmi(fit.is_grammatical),
        "PMI with the next word": mean_pmi(is_next),
        "shortfall with the next word": fit.shortfalls[:, is_next].sum(axis=1),
        "shortfall with the previous word": fit.shortfalls[:, is_previous].sum(axis=1),
        "transitivity mismatch": fit.transitivity_mismatches,
        "highest PMI": centred(unsmoothed_pmi.max(axis=1, initial=0)),
    }


def _word_features(evidence: CandidateEvidence) -> Features:
    candidates, lemma = evidence.candidates, evidence.target.lemma
    uses = np.array([each.uses for each in candidates.standings])
    tokens = max(evidence.sources.model.manifest.tokens, FEWEST_TOKENS)
    rate = np.log10(1e6 * evidence.counts / tokens + 0.1)
    return {
        "frequency": rate,
        "very common": (rate - VERY_COMMON).clip(min=0),
        "has a count in the reference": uses > 0,
        "count in the reference": np.log1p(uses),
        "senses": np.log1p([each.senses for each in candidates.standings]),
        "phrase": np.array([" " in each for each in candidates.spellings]),
        "contains the target": np.array([lemma in each.split() for each in candidates.spellings]),
    }


def feature_groups(evidence: CandidateEvidence, probabilities: np.ndarray) -> dict[str, Features]:
    """`probabilities` are those of the target's senses."""
    return {
        "links": _link_features(evidence, probabilities),
        "usage": _usage_features(evidence, probabilities),
        "fit": _fit_features(evidence),
        "word": _word_features(evidence),
    }
