"""The numbers that the ranker weighs for each candidate, in the groups that give its reasons."""

import numpy as np

from ...reference.listings import Kind
from ...words.word import THIN_EVIDENCE
from .candidates import ANY_SENSE_SHARE, PROMISE, RANKED
from .evidence import Evidence

Features = dict[str, np.ndarray]
COMMON = 1.5  # From 10 ** 1.5 uses in a million on, a word says too little to be a good choice.


def _relative(values: np.ndarray) -> np.ndarray:
    """As parts of the third best, so that a frequent word's values compare with a rare one's."""
    top = np.sort(values)[-3:][:1].sum()
    return (values / top).clip(max=1.3) if top > 0 else values


def _of_links(evidence: Evidence, sense_shares: np.ndarray) -> Features:
    candidates, links = evidence.candidates, evidence.candidates.links
    likely = np.append(sense_shares, ANY_SENSE_SHARE)[links.senses]
    by_kind = np.zeros((len(Kind), len(evidence.counts)))
    np.add.at(by_kind, (links.kinds, links.candidates), likely * np.sqrt(links.shares))
    strengths = np.sqrt(by_kind.clip(max=1))
    fields = np.array([each.field for each in candidates.standings])
    own_fields = np.array([each.field for each in evidence.target.listing.senses])
    wording = np.sqrt(sense_shares @ evidence.nearness.wording)
    belonging = evidence.kinship**2 + 1e-5
    likelihoods = sense_shares / sense_shares.max(initial=1e-9)
    return {
        "synonym": strengths[Kind.SYNONYM],
        "similar": strengths[Kind.SIMILAR],
        "broader": strengths[Kind.BROADER],
        "narrower": strengths[Kind.NARROWER],
        "sister": strengths[Kind.SISTER],
        "all links": np.log(PROMISE @ by_kind + 0.01),
        "kinds of link": np.sqrt((by_kind**0.25).clip(max=1).sum(axis=0)),
        "senses linked": np.log1p(np.sqrt(likelihoods) @ (evidence.ties > 0)),
        "paths": np.log(sense_shares @ evidence.nearness.paths + 1e-5),
        "wording": wording,
        "relative wording": _relative(wording),
        "likely sense": np.log(likelihoods @ (belonging / belonging.sum(axis=0)) + 0.05),
        "same field": sense_shares @ (own_fields[:, None] == fields),
    }


def _of_usage(evidence: Evidence, sense_shares: np.ndarray) -> Features:
    candidates = evidence.candidates
    is_adverb = np.full(len(evidence.counts), evidence.target.word.pos == "r")
    trust = evidence.target.word.count / (evidence.target.word.count + THIN_EVIDENCE)
    place = trust * np.log((RANKED + 2) / (candidates.places + 2))
    return {
        "similarity": np.sqrt(candidates.similarities),
        "relative similarity": _relative(candidates.similarities),
        "place": place,
        # Where the reference says little, as of most adverbs, the corpus counts for more.
        "place, with few links": place / np.log(len(evidence.target.listing.links) + 3),
        "adverb": is_adverb,
        "adverb's similarity": is_adverb * _relative(candidates.similarities) ** 2,
        "like the sense": _relative(sense_shares @ evidence.like_senses),
        "like an opposite": _relative(evidence.like_opposites),
        "contrasted": np.log1p(evidence.doubts),
    }


def _of_fit(evidence: Evidence) -> Features:
    """Each is 0 for a word that is no headword, and where there is no sentence."""
    fit, is_known = evidence.fit, evidence.counts > 0

    def centred(values: np.ndarray) -> np.ndarray:
        return (values - values[is_known].sum() / max(is_known.sum(), 1)) * is_known

    def mean(logs: np.ndarray) -> np.ndarray:
        return centred(logs.sum(axis=1) / max(logs.shape[1], 1))

    relations = np.array(fit.relations, str)
    exact = np.log((fit.seen + 0.5) / (fit.expected + 0.5))
    return {
        "fits the grammar": mean(fit.logs[:, fit.says == 1]),
        "fits the next word": mean(fit.logs[:, relations == "right:1"]),
        "fits the word before": mean(fit.logs[:, relations == "left:1"]),
        "odd before the next word": fit.shortfalls[:, relations == "right:1"].sum(axis=1),
        "odd after the word before": fit.shortfalls[:, relations == "left:1"].sum(axis=1),
        "odd with the object, or without": fit.object_mismatches,
        "best context": centred(exact.max(axis=1, initial=0)),
    }


def _of_word(evidence: Evidence) -> Features:
    candidates, lemma = evidence.candidates, evidence.target.lemma
    uses = np.array([each.uses for each in candidates.standings])
    rate = np.log10(1e6 * evidence.counts / evidence.tokens + 0.1)
    return {
        "frequency": rate,
        "very common": (rate - COMMON).clip(min=0),
        "counted": uses > 0,
        "uses counted": np.log1p(uses),
        "phrase": np.array([" " in each for each in candidates.spellings]),
        "repeats the word": np.array([lemma in each.split() for each in candidates.spellings]),
    }


def feature_groups(evidence: Evidence, sense_shares: np.ndarray) -> dict[str, Features]:
    """`sense_shares` says how likely each of the target's senses is."""
    return {
        "links": _of_links(evidence, sense_shares),
        "usage": _of_usage(evidence, sense_shares),
        "fit": _of_fit(evidence),
        "word": _of_word(evidence),
    }
