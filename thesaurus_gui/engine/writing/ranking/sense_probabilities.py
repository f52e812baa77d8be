"""How probable each of a word's senses is in a sentence, by a log-linear model.

The weights were fitted on WordNet's example sentences, each without its own words as clues.
"""

from math import log10

import numpy as np

from ...model.model import Model
from ..marked import SentenceContext
from ..sources import Target
from .fit import Fit

PRIOR_WEIGHT = 0.7  # It is below 1 because WordNet's counts are few, and come from other texts.
FIT_WEIGHT, CLUE_WEIGHT, NEIGHBOR_CLUE_WEIGHT = 1.3, 1.5, 2.2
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


def sense_probabilities(
    model: Model, target: Target, context: SentenceContext | None, weights: np.ndarray, fit: Fit
) -> np.ndarray:
    """`weights` says how well each candidate represents each sense."""
    logs = PRIOR_WEIGHT * np.log([sense.share for sense in target.listing.senses])
    if context and len(logs):
        tokens = model.manifest.tokens
        rarities = {w: min(log10(tokens / (n + 10) + 1), 5) / 4 for w, n in context.nearby.items()}
        fits, clues = _fit_scores(weights, fit), _clue_scores(target, rarities)
        logs += FIT_WEIGHT * fits + CLUE_WEIGHT * clues
        logs += NEIGHBOR_CLUE_WEIGHT * _clue_scores(target, _neighbors_of_context_words(model, fit))
    return np.exp(logs) / np.exp(logs).sum()
