"""How probable each of a word's senses is in a sentence, by a log-linear model."""

from __future__ import annotations

from math import log10
from typing import TYPE_CHECKING

import numpy as np

from ...reference.english import english_reference

if TYPE_CHECKING:
    from ...model.model import Model
    from ..marked import SentenceContext
    from ..model_reading import UseReading
    from ..sources import Target
    from .candidates import Candidates
    from .fit import Fit

FIT_PRIOR = 0.15  # Draws the fit of a sense with few representatives towards the average.
LARGEST_PMI = 3  # A limit, so that no single word decides the sense.


def _fit_scores(sense_weights: np.ndarray, fit: Fit) -> np.ndarray:
    """How much better each sense's representatives suit the sentence than those of all senses."""
    sums = sense_weights @ np.exp(fit.pmi.clip(-LARGEST_PMI, LARGEST_PMI))
    average = (sums.sum(axis=0) / (sense_weights.sum() or 1)).clip(min=1e-9)
    ratios = (sums / average + FIT_PRIOR) / (sense_weights.sum(axis=1)[:, None] + FIT_PRIOR)
    return np.log(ratios) @ fit.weights


def _clue_scores(target: Target, weights: dict[str, float]) -> np.ndarray:
    """For each sense, the log of the total weight of the words that are its clues."""
    found = (sense.clues.intersection(weights) - {target.lemma} for sense in target.listing.senses)
    return np.log1p([sum(weights[word] for word in sorted(words)) for words in found])


def _neighbors_of_context_words(model: Model, fit: Fit) -> dict[str, float]:
    lemmas, weights = model.lexicon.lemmas, dict[str, float]()
    for word, neighbors in fit.smoothing.items():
        for other, weight in neighbors.items():
            if other != word:
                weights[lemmas[other]] = weights.get(lemmas[other], 0) + min(8 * weight, 0.6)
    return weights


def counted_features(
    model: Model, target: Target, context: SentenceContext | None, weights: np.ndarray, fit: Fit
) -> dict[str, np.ndarray]:
    """Without the sentence models. `weights` say how well each candidate represents each sense."""
    features = {"share": np.log([sense.share for sense in target.listing.senses])}
    if context and target.listing.senses:
        tokens, neighbors = model.manifest.tokens, _neighbors_of_context_words(model, fit)
        rarities = {w: min(log10(tokens / (n + 10) + 1), 5) / 4 for w, n in context.nearby.items()}
        features["fit"] = _fit_scores(weights, fit)
        features["clues"] = _clue_scores(target, rarities)
        features["neighbours' clues"] = _clue_scores(target, neighbors)
    return features


def read_features(
    reading: UseReading, target: Target, relatedness: np.ndarray, candidates: Candidates
) -> dict[str, np.ndarray]:
    """How near each sense's vector is, and how far its words are those that the model guesses.

    Beside these, a sense's frequency and the counted features tell nothing more.
    """
    vectors, keys = english_reference().vectors, [sense.key for sense in target.listing.senses]
    uses, words = vectors.uses_behind(keys), relatedness**2
    return {
        "vector": vectors.of(keys) @ reading.vector,
        "uses": uses / (uses + 2),
        "fillers": np.log(words @ np.sqrt(candidates.filler_shares) + 0.003),
        "words": np.log(words.sum(axis=1) + 0.1),
    }


def sense_probabilities(features: dict[str, np.ndarray], weights: dict[str, float]) -> np.ndarray:
    odds = np.exp(np.sum([weights[name] * each for name, each in features.items()], axis=0))
    return odds / odds.sum()
