"""The reranker's own features, most of which the sentence models give."""

from collections.abc import Sequence

import numpy as np

from ...neural.place import Place
from ..model_reading import ModelReading
from .evidence import CandidateEvidence
from .ranker import Features

FLOOR = -12  # This far below the best, a log probability tells nothing more.
# WordNet's numbers for its semantic fields.
NATURAL_KINDS = 5, 8, 13, 20, 23, 27, 28  # animal, body, food, plant, quantity, substance, time
ARTIFACTS_AND_PEOPLE = 6, 18


def _gap_features(reading: ModelReading, places: Sequence[Place]) -> Features:
    """A word is scored by its first token."""
    tokens = [reading.tokens(place.word) for place in places]
    firsts = np.array([each[0] for each in tokens])
    is_whole = np.array([len(each) == 1 for each in tokens])
    is_same = firsts == reading.tokens(reading.place.word)[0]
    first_words = (reading.tokens(place.word.split()[0]) for place in places)
    features = {
        "one token": is_whole,
        "first word is one token": np.array([len(each) == 1 for each in first_words]),
        "same first token": is_same,
    }
    masked = reading.masked
    gaps = {"gap": masked.in_gap, "repeat": masked.in_repeat, "place": masked.in_place}
    for name, by_token in gaps.items():
        scores = by_token[firsts]
        relative = (scores - scores[~is_same].max(initial=2 * FLOOR)).clip(FLOOR, 0)
        features[f"in the {name}"] = scores.clip(min=2 * FLOOR) * is_whole
        features[f"in the {name}, relative"] = relative * is_whole
        features[f"in the {name}, by its start"] = relative * ~is_whole
    return features


def _change_features(reading: ModelReading, places: Sequence[Place]) -> Features:
    features = {}
    for name, cosines in zip(("whole", "word", "rest"), reading.cosines(places), strict=True):
        change = np.log(1.001 - cosines)
        features[f"change of the {name}"] = change
        features[f"relative change of the {name}"] = change - np.median(change)
    return features


def _sense_features(
    reading: ModelReading, evidence: CandidateEvidence, chosen: list[int]
) -> Features:
    candidates, target = evidence.candidates, evidence.target
    lemmas = [candidates.lemmas[at] for at in chosen]
    likeness = reading.likeness(target.word.pos, lemmas)
    probabilities, links = evidence.sense_probabilities, evidence.link_strengths[:, chosen]
    stem = target.lemma[: max(len(target.lemma) - 2, 4)]
    return {
        "filler's share": np.log(candidates.filler_shares[chosen] + 1e-4),
        "likeness to the use": likeness,
        "relative likeness to the use": likeness - likeness.max(),
        "linked": np.isin(chosen, candidates.links.candidates),
        "strongest link": links.max(axis=0, initial=0),
        "strongest likely link": (probabilities[:, None] * links).max(axis=0, initial=0),
        "links in the likeliest senses": (probabilities / probabilities.max(initial=1e-9)) ** 2
        @ links,
        "same stem": np.array([each.startswith(stem) for each in lemmas]),
    }


def _target_features(evidence: CandidateEvidence) -> dict[str, float]:
    """These tell the network which of the other features to trust."""
    probabilities, senses = evidence.sense_probabilities, evidence.target.listing.senses
    fields = [each.field for each in senses]
    return {f"part of speech {pos}": evidence.target.word.pos == pos for pos in "nva"} | {
        "target's senses": np.log1p(len(senses)),
        "probability of the likeliest sense": probabilities.max(initial=0),
        "natural kind": probabilities[np.isin(fields, NATURAL_KINDS)].sum(),
        "artifact or person": probabilities[np.isin(fields, ARTIFACTS_AND_PEOPLE)].sum(),
        "senses have vectors": any(each.key >= 0 for each in senses),
        "large corpus": evidence.profile.endswith("large"),
    }


def model_features(
    reading: ModelReading, evidence: CandidateEvidence, chosen: list[int], places: Sequence[Place]
) -> Features:
    """`places` have the `chosen` candidates written in."""
    return (
        {name: np.full(len(chosen), value) for name, value in _target_features(evidence).items()}
        | _gap_features(reading, places)
        | _change_features(reading, places)
        | _sense_features(reading, evidence, chosen)
    )
