"""How likely each of a word's senses is in one place of a sentence.

The weights were fitted on WordNet's example sentences, each without its own words as clues.
"""

from math import log10
from typing import NamedTuple

import numpy as np

from ...model.model import Model
from ..sources import Target
from .fit import Fit

FREQUENCY_POWER = 0.7  # WordNet's counts are few, and come from other texts.
FIT_WEIGHT, CLUE_WEIGHT, LIKE_CLUE_WEIGHT = 1.3, 1.5, 2.2
FIT_PRIOR = 0.15  # A sense with few words is drawn to the average by this much more voice.
LARGEST_LOG = 3  # No one word's fit counts for more.


class Place(NamedTuple):
    """Where the target stands in a sentence."""

    keys: np.ndarray  # Its contexts.
    nearby: dict[str, int]  # The content words around it, with their counts in the corpus.


def _fits(voices: np.ndarray, fit: Fit) -> np.ndarray:
    """How much better each sense's words suit the place than those of all the senses do."""
    heard = voices @ np.exp(fit.logs.clip(-LARGEST_LOG, LARGEST_LOG))
    average = heard.sum(axis=0) / (voices.sum() or 1)
    ratios = (heard / average.clip(min=1e-9) + FIT_PRIOR) / (voices.sum(axis=1) + FIT_PRIOR)[
        :, None
    ]
    return np.log(ratios) @ fit.says


def _clues(target: Target, weights: dict[str, float]) -> np.ndarray:
    found = (sense.clues.intersection(weights) - {target.lemma} for sense in target.listing.senses)
    return np.log1p([sum(weights[word] for word in sorted(words)) for words in found])


def _like_contexts(model: Model, fit: Fit) -> dict[str, float]:
    """The neighbours of the context words, with weights."""
    lemmas, weights = model.lexicon.lemmas, dict[str, float]()
    for word, stand_ins in fit.stand_ins.items():
        for other, weight in stand_ins.items():
            if other != word:
                weights[lemmas[other]] = weights.get(lemmas[other], 0) + min(8 * weight, 0.6)
    return weights


def sense_shares(
    model: Model, target: Target, place: Place | None, voices: np.ndarray, fit: Fit
) -> np.ndarray:
    """`voices` says how far each candidate speaks for each sense. The shares add up to 1."""
    logs = FREQUENCY_POWER * np.log([sense.share for sense in target.listing.senses])
    if place and len(logs):
        tokens = model.manifest.tokens
        rarities = {w: min(log10(tokens / (n + 10) + 1), 5) / 4 for w, n in place.nearby.items()}
        logs += FIT_WEIGHT * _fits(voices, fit) + CLUE_WEIGHT * _clues(target, rarities)
        logs += LIKE_CLUE_WEIGHT * _clues(target, _like_contexts(model, fit))
    return np.exp(logs) / np.exp(logs).sum()
