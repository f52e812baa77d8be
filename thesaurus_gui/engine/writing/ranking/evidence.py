"""What the corpus and the reference say of each candidate. The features are made from this."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ...opposites.opposites import contrast_scores
from ...reference.listings import ANY_SENSE, Reference
from .candidates import LINK_WEIGHTS, NEAR_RANK, candidates_for
from .exclusions import Exclusions
from .fit import fit_of
from .ranker import shipped_sense_weights
from .sense_probabilities import counted_features, read_features, sense_probabilities
from .similarities import GroupSimilarity

if TYPE_CHECKING:
    from ..marked import SentenceContext
    from ..model_reading import UseReading
    from ..sources import Target, WordSources
    from .candidates import Candidates

LARGE_CORPUS = 50_000_000  # tokens
SENSES_COMPARED = 5  # The candidates are compared with only this many of the likeliest senses.
REPRESENTATIVES = 6  # In the corpus, a sense is represented by this many candidates.
LINK_WEIGHT = 0.3  # In a candidate's relatedness to a sense, where definition overlap has 1.
COUNT_PRIOR = 100  # As a representative, a word with this many uses gets half the full weight.


def _link_strengths(senses: int, candidates: Candidates) -> np.ndarray:
    """For each sense and candidate, the strength of the strongest link."""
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


class CandidateEvidence:
    def __init__(
        self,
        sources: WordSources,
        target: Target,
        context: SentenceContext | None = None,
        reading: UseReading | None = None,
    ) -> None:
        model, pos = sources.model, target.word.pos
        self.sources, self.target, self.reading = sources, target, reading
        self.exclusions = Exclusions(sources, target)
        fillers = reading.fillers(target) if reading else {}
        self.candidates = candidates = candidates_for(sources, target, self.exclusions, fillers)
        units, keys = candidates.units, context.keys if context else np.zeros(0, np.int64)
        self.fit = fit_of(sources.space, target.unit, units, keys)
        reference = sources.reference if target.listing.senses else Reference()
        is_large = model.manifest.tokens >= LARGE_CORPUS and target.unit is not None
        # Which of the ranker's sets of weights applies.
        self.profile = f"{reference.source}, {'large' if is_large else 'small'}"

        # These have an item per candidate.
        self._similarity = GroupSimilarity(sources.space, pos)
        self.counts = np.where(units >= 0, model.lexicon.counts[units], 0)
        self.contrast_scores = contrast_scores(model, target.unit, units)

        # These have a row per sense of the target, and a column per candidate.
        self.link_strengths = _link_strengths(len(target.listing.senses), candidates)
        self.nearness = reference.nearness(target.lemma, pos, candidates.lemmas)
        self.relatedness = self.nearness.wording + LINK_WEIGHT * self.link_strengths**2
        self._weights = _sense_weights(self.relatedness, self.counts, candidates.ranks)

        # These have an item per sense.
        self.sense_features = (
            read_features(reading, target, self.relatedness, candidates)
            if reading
            else counted_features(model, target, context, self._weights, self.fit)
        )
        self.weigh_senses(shipped_sense_weights())

    def weigh_senses(self, weights: dict[str, float]) -> None:
        self.set_sense_probabilities(sense_probabilities(self.sense_features, weights))

    def set_sense_probabilities(self, probabilities: np.ndarray) -> None:
        """It also finds each candidate's similarity to the likely senses."""
        self.sense_probabilities = probabilities
        self.sense_similarities, units = np.zeros(self._weights.shape), self.candidates.units
        for sense in np.argsort(-self.sense_probabilities, kind="stable")[:SENSES_COMPARED]:
            representatives = _representatives(units, self._weights[sense])
            self.sense_similarities[sense] = self._similarity.to(representatives)[units]
