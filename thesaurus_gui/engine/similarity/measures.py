"""Similarities, and the measures that pair one with a weighting."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from ..base.errors import ThesaurusError, unknown_choice
from . import postings
from .recommended import RECOMMENDED_WEIGHTING
from .weightings import WEIGHTINGS, Weighting, shifted_ppmi


class Norms(NamedTuple):
    """What a measure needs to know of a whole vector: the sum of its weights, and of their squares.

    The fields are numbers for one word, or arrays for many.
    """

    sum: Any
    squares: Any
    # KL's value if nothing is shared: the sum of p ln(p / (0.1 P(a))). Only the query's is used.
    unshared_kl: Any = 0.0


@dataclass(frozen=True)
class Similarity:
    """A way to compare two vectors: a sum over the contexts that they share, then a formula."""

    description: str
    formula: str
    term: int  # What is summed: one of the constants in `postings`.
    # Makes the score from the sum and the two words' `Norms`.
    finish: Callable[[Any, Norms, Norms], Any]
    scaling: str = "none"  # One of `SCALINGS`.
    # "context" if the second word's weights are its shares of each context, whatever the weighting.
    other_scaling: str = ""
    is_distance: bool = False
    largest: float | None = None  # The largest possible distance, where there is one.


def _length_between(shared: Any, x: Norms, y: Norms) -> Any:
    return np.sqrt(np.maximum(x.squares + y.squares - 2 * shared, 0))


SIMILARITIES = {
    "minmax": Similarity(
        "The weight that two words share, out of all that either has.",
        "Σ min(x, y) / Σ max(x, y)",
        postings.MINIMUM,
        lambda s, x, y: s / (x.sum + y.sum - s),
    ),
    "cosine": Similarity(
        "The angle between two words' contexts, whatever their frequency.",
        "x·y / (|x| |y|)",
        postings.PRODUCT,
        lambda s, x, y: s / np.sqrt(x.squares * y.squares),
        "unit",
    ),
    "lin": Similarity(
        "The weight of the shared contexts, out of both words' whole weight.",
        "Σ shared (x + y) / (Σ x + Σ y)",
        postings.SUM,
        lambda s, x, y: s / (x.sum + y.sum),
    ),
    "sketch": Similarity(
        "Like Lin's, but a context counts less where the two weigh it differently.",
        "Σ shared max(0, x + y − (x − y)² / 50) / (Σ x + Σ y)",
        postings.SKETCH,
        lambda s, x, y: s / (x.sum + y.sum),
    ),
    "euclidean": Similarity(
        "Straight-line distance. It mostly finds words of the same frequency.",
        "|x − y|",
        postings.PRODUCT,
        _length_between,
        is_distance=True,
    ),
    "unit-euclidean": Similarity(
        "Straight-line distance at equal length. It ranks as the cosine does.",
        "|x/|x| − y/|y||",
        postings.PRODUCT,
        _length_between,
        "unit",
        is_distance=True,
        largest=np.sqrt(2),
    ),
    "avg-kl": Similarity(
        "How much is lost by describing both words by their average.",
        "D(p‖m) + D(q‖m), m = (p + q)/2",
        postings.MIXTURE,
        lambda s, x, y: np.maximum(np.log(2) * (x.sum + y.sum) - s, 0),
        "sum",
        is_distance=True,
        largest=2 * np.log(2),
    ),
    "l1": Similarity(
        "The total difference between two words' shares of each context.",
        "Σ |p − q|",
        postings.MINIMUM,
        lambda s, x, y: np.maximum(x.sum + y.sum - 2 * s, 0),
        "sum",
        is_distance=True,
        largest=2,
    ),
    "kl": Similarity(
        "How badly the other word predicts this word's contexts.",
        "Σ p ln(p / (0.9 q + 0.1 P(a)))",
        postings.KL,
        lambda s, x, y: np.maximum(x.unshared_kl - s, 0),
        "sum",
        is_distance=True,
    ),
    "confusion": Similarity(
        "How likely the other word is to stand in this word's place. It favours frequent words.",
        "Σ p · f(v, a) / f(a)",
        postings.PRODUCT,
        lambda s, x, y: s,
        "sum",
        other_scaling="context",
    ),
}

RECOMMENDED_SIMILARITY = Similarity(
    "The cosine, lowered for words with little or lopsided evidence. The best we measured.",
    "t(u) t(v) x·y / (|x| |y|)",
    postings.PRODUCT,
    lambda s, x, y: s,
    "trust",
)

# For each name, its title and its similarity:weighting.
NAMED_MEASURES = {
    "recommended": ("Recommended", ""),
    "avg-kl": ("Jensen-Shannon", "avg-kl:prob"),
    "minmax-gew": ("Min/Max entropy", "minmax:gew"),
    "minmax-mi": ("Min/Max MI", "minmax:ppmi"),
    "cosine-ln": ("Cosine log", "cosine:ln"),
    "cosine-ppmi": ("Cosine PMI", "cosine:ppmi"),
    "l1": ("L1 distance", "l1:prob"),
    "kl": ("KL divergence", "kl:prob"),
    "confusion": ("Confusion", "confusion:prob"),
    "tanimoto": ("Tanimoto", "minmax:binary"),
    "lin": ("Lin", "lin:ppmi"),
    "sketch": ("Sketch logDice", "sketch:logdice"),
}


@dataclass(frozen=True)
class Measure:
    """A similarity together with a weighting."""

    name: str
    title: str
    similarity: Similarity
    weighting: Weighting

    @property
    def description(self) -> str:
        return f"{self.similarity.description} Weights: {self.weighting.description}"

    @property
    def formula(self) -> str:
        return f"{self.similarity.formula}, on weights {self.weighting.formula}"


def parse_measure(name: str) -> Measure:
    """A named measure, or "similarity:weighting". "sppmi:K" sets that weighting's shift."""
    title, parts = NAMED_MEASURES.get(name, (name, name))
    if name == "recommended":
        return Measure(name, title, RECOMMENDED_SIMILARITY, RECOMMENDED_WEIGHTING)
    similarity, colon, weighting = parts.partition(":")
    if not colon:
        raise unknown_choice("measure", name, [*NAMED_MEASURES, "SIMILARITY:WEIGHTING"])
    if similarity not in SIMILARITIES:
        raise unknown_choice("similarity", similarity, SIMILARITIES)
    return Measure(name, title, SIMILARITIES[similarity], _parse_weighting(weighting))


def _parse_weighting(name: str) -> Weighting:
    kind, _, shift = name.partition(":")
    if kind == "sppmi" and shift:
        if not shift.replace(".", "", 1).isdecimal():
            raise ThesaurusError(f"The shift in '{name}' must be a number, as in sppmi:2.")
        return shifted_ppmi(float(shift))
    if name not in WEIGHTINGS:
        raise unknown_choice("weighting", name, WEIGHTINGS)
    return WEIGHTINGS[name]
