"""What one group of a word's lines means: its sense in the reference, and the words for it."""

from collections.abc import Sequence
from copy import copy
from dataclasses import replace
from itertools import combinations

import numpy as np

from ..base.progress import Progress
from ..concordance.examples import Example
from ..concordance.line_ids import quotation
from ..concordance.surroundings import evenly_spread
from ..neural.place import Place
from ..neural.runtime import unit_rows
from ..reference.english import english_reference
from ..words.word import Word, WordSense
from ..writing.model_reading import ModelReading
from ..writing.ranking.evidence import CandidateEvidence
from ..writing.ranking.features import feature_groups
from ..writing.ranking.ranker import shipped_ranker
from ..writing.ranking.sense_probabilities import counted_features
from ..writing.sources import WordSources
from .company import collocate_scores, company_of
from .examples import COLLOCATE_WEIGHT, CONFIDENCE_WEIGHT, example_candidates, flaws
from .groups import joined, sure_lines
from .reading import PooledReading

EXAMPLES_READ, OTHERS_READ = 4, 6  # lines, by the sentence models
SAME_SENSE = 0.7
# Many lines give a steadier vector than one does, so it counts for more than in a sentence.
READ_WEIGHTS = {
    "vector": 16,
    "own part of the vector": 12,
    "uses": 0.9,
    "fillers": 1,
    "words": 0.3,
    "share": 0.2,
    "fit": 0.5,
    "clues": 0.7,
    "neighbours' clues": 0.5,
}
FILLER_WEIGHT, LEAST_FILLER = 0.35, 0.002
OBSCURE_PENALTY = 1


class GroupMeaning:
    """The sentence models read a few of the lines. `weigh` must be called before the rest."""

    def __init__(self, sources: WordSources, unit: int, group: WordSense) -> None:
        self._sources, self._unit, self.group = sources, unit, group
        positions, sure = np.array(group.positions, np.int64), sure_lines(group)
        merits = COLLOCATE_WEIGHT * collocate_scores(sources.model, unit, positions)
        merits += CONFIDENCE_WEIGHT * np.array(group.confidences)
        chosen = np.sort(sure)
        self._examples = example_candidates(
            sources, positions[chosen], merits[chosen], EXAMPLES_READ
        )
        self._gather(self._read(positions[sure[evenly_spread(len(sure), OTHERS_READ)]]))

    def _gather(self, reading: PooledReading | None) -> None:
        sources, positions = self._sources, np.array(self.group.positions, np.int64)
        vector, self._context = company_of(sources.model, sources.space, self._unit, positions)
        target = sources.target_of(sources.model.lookup.word(self._unit))
        self._target, self.reading = replace(target, vector=vector), reading
        self.evidence = CandidateEvidence(sources, self._target, self._context, reading)

    def _read(self, others: np.ndarray) -> PooledReading | None:
        if not (models := self._sources.sentence_models):
            return None
        corpus = self._sources.model.corpus
        places = [Place.of(each.text, *each.keyword) for each in self._examples]
        places += [
            Place(*quotation(corpus, corpus.term_start(at), at)[1:]) for at in others.tolist()
        ]
        return PooledReading([ModelReading(models, place) for place in places])

    def weigh(self, usual: np.ndarray | None) -> None:
        """`usual` is the vector of all the word's groups. Most of any vector is just the word."""
        evidence, target = self.evidence, self._target
        if self.reading and usual is not None:
            vectors = english_reference().vectors.of([each.key for each in target.listing.senses])
            evidence.sense_features |= counted_features(
                self._sources.model, target, self._context, evidence.sense_weights, evidence.fit
            )
            evidence.sense_features["own part of the vector"] = vectors @ (
                self.reading.vector - usual
            )
            evidence.weigh_senses(READ_WEIGHTS)
            self._own = 2 * self.reading.vector - usual
        self.probabilities = evidence.sense_probabilities
        self.scores = self._scores()

    def _scores(self) -> np.ndarray:
        """The log odds that each candidate suits the lines, less those of a strong choice."""
        evidence, candidates = self.evidence, self.evidence.candidates
        ranker = shipped_ranker(evidence.profile)
        scores = ranker.scores(feature_groups(evidence, self.probabilities))
        odds = np.log(scores / (1 - scores)) - np.log(ranker.cut_off / (1 - ranker.cut_off))
        is_obscure = (evidence.counts == 0) & [not each.uses for each in candidates.standings]
        guessed = np.log1p(candidates.filler_shares / LEAST_FILLER)
        return odds + FILLER_WEIGHT * guessed - OBSCURE_PENALTY * is_obscure

    def example(self, words: Sequence[Word]) -> Example:
        """The models check the sorter: the line must read as the others do, and take the words."""
        if not self.reading:
            return self._examples[0]
        lines, lemmas = self.reading.lines, [each.word for each in words]

        def merit(rank: int) -> float:
            fillers = lines[rank].fillers(self._target)
            taken = sum(fillers.get(each, 0) ** 0.5 for each in lemmas) / max(len(lemmas), 1) ** 0.5
            flawed = flaws(self._sources, self._examples[rank])
            return taken + 2 * float(lines[rank].vector @ self._own) - 0.03 * rank - 0.3 * flawed

        return self._examples[max(range(len(self._examples)), key=merit)]

    def joined_with(self, other: "GroupMeaning") -> "GroupMeaning":
        lines = [line for each in (self, other) if each.reading for line in each.reading.lines]
        both = copy(self)
        both.group = joined(self.group, other.group)
        both._gather(PooledReading(lines) if lines else None)
        return both


def meanings_of(
    sources: WordSources, unit: int, groups: Sequence[WordSense], progress: Progress
) -> list[GroupMeaning]:
    meanings = []
    for done, group in enumerate(groups):
        progress("Finding words for each sense", done / len(groups))
        meanings.append(GroupMeaning(sources, unit, group))
    return _weighed(meanings)


def _weighed(meanings: list[GroupMeaning]) -> list[GroupMeaning]:
    vectors = [each.reading.vector * each.group.count for each in meanings if each.reading]
    for each in meanings:
        each.weigh(unit_rows(np.sum(vectors, axis=0)) if vectors else None)
    return meanings


def joined_alike(meanings: list[GroupMeaning]) -> list[GroupMeaning]:
    """Lines may fall into two groups by their grammar or their topic, and yet have one sense."""
    pairs = [each for each in combinations(meanings, 2) if _likeness(*each) >= SAME_SENSE]
    if not pairs:
        return meanings
    first, second = max(pairs, key=lambda each: _likeness(*each))
    others = [each for each in meanings if each not in (first, second)]
    return joined_alike(_weighed([first.joined_with(second), *others]))


def _likeness(first: GroupMeaning, second: GroupMeaning) -> float:
    """How far their senses in the reference overlap. Only the models tell those well enough."""
    if not first.reading or len(first.probabilities) < 2:
        return 0
    return float(np.minimum(first.probabilities, second.probabilities).sum())
