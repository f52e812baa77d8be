"""What each group of a word's lines means: its senses in the reference, and the words for it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial

import numpy as np

from ..base.progress import Progress
from ..reference.english import english_reference
from ..senses.word_lines import WordLines
from ..words.word import WordSense
from ..writing.ranking.evidence import CandidateEvidence
from ..writing.ranking.features import feature_groups
from ..writing.ranking.ranker import shipped_ranker
from ..writing.sources import WordSources
from .company import company_of
from .reading import GroupReading

# The weights of a group's features in its log odds for a sense, with the models and without.
READ_WEIGHTS = {"neighbours": 1.5, "fillers": 1, "words": 0.2, "share": 0.2}
COUNTED_WEIGHTS = {"neighbours": 2, "words": 0.5, "share": 0.6, "fit": 0.7, "clues": 1.2}
# Most of a line's vector is just the word. So what sets it apart from other lines counts again.
VECTOR_WEIGHT, DIFFERENCE_WEIGHT = 14, 12
USUAL_LINES = 300
RIVALRY = 3  # How quickly a group gives up a sense that another group is surer of.
FILLER_WEIGHT, LEAST_FILLER = 0.35, 0.002
# A word loses this if nothing ties it to the sense, if it is hardly used, or if it is only derived.
PENALTY = 1
CLEAR_LINK, CLEAR_FILLER, CLEAR_RANK = 0.1, 0.15, 2  # Each of these alone is tie enough.


@dataclass(frozen=True, eq=False)
class GroupMeaning:
    group: WordSense
    evidence: CandidateEvidence
    votes: np.ndarray  # For each of the reference's senses, about the share of lines that have it.
    probabilities: np.ndarray  # The same, without the senses that other groups explain.
    line_fits: np.ndarray  # For each line, how likely it is to have those senses.
    scores: np.ndarray  # For each candidate, its log odds less those of a strong choice.


class GroupReader:
    """For one word. It reads each group once, though what it means depends on the other groups."""

    def __init__(self, sources: WordSources, unit: int, progress: Progress) -> None:
        lines, self._progress = WordLines(sources.model, unit, sources.sentence_models), progress
        self._read, self._done = cache(partial(_evidence_and_chances, sources, lines)), 0.0

    def meanings(self, groups: Sequence[WordSense]) -> list[GroupMeaning]:
        for number, group in enumerate(groups):
            self._done = max(self._done, number / len(groups))
            self._progress("Finding words for each sense", self._done)
            self._read(group)
        all_votes = np.array([self._read(each)[1].mean(axis=0) for each in groups])
        meanings = []
        for group, votes in zip(groups, all_votes, strict=True):
            own = votes * (votes / all_votes.max(axis=0).clip(min=1e-9)) ** RIVALRY
            own /= own.sum()
            evidence, chances = self._read(group)
            evidence.set_sense_probabilities(own)
            fits = chances @ (own / own.max(initial=1e-9))
            meanings.append(GroupMeaning(group, evidence, votes, own, fits, _scores(evidence)))
        return meanings


def _evidence_and_chances(
    sources: WordSources, lines: WordLines, group: WordSense
) -> tuple[CandidateEvidence, np.ndarray]:
    """The chances have a row for each line, and a column for each of the reference's senses."""
    model, positions = sources.model, np.array(group.positions, np.int64)
    similarities, context = company_of(model, sources.space, lines.word, positions)
    target = replace(sources.target_of(model.lookup.word(lines.word)), similarities=similarities)
    reading = GroupReading(lines.models, lines, group) if lines.models else None
    evidence = CandidateEvidence(sources, target, context, reading)
    if not target.listing.senses:
        return evidence, np.zeros((group.count, 0))
    near = evidence.relatedness**2 @ (1 / (evidence.candidates.ranks + 3))
    shares = [each.share for each in target.listing.senses]
    features = evidence.sense_features | {
        "neighbours": np.log(near + 0.003),
        "share": np.log(shares),
        "words": np.log((evidence.relatedness**2).sum(axis=1) + 0.1),
    }
    weights = READ_WEIGHTS if reading else COUNTED_WEIGHTS
    odds = np.tile(np.sum([w * features[name] for name, w in weights.items()], 0), (group.count, 1))
    if reading:
        vectors, usual = reading.line_vectors, lines.vectors(lines.uses[:USUAL_LINES].tolist())
        senses = english_reference().vectors.of([each.key for each in target.listing.senses])
        odds += (VECTOR_WEIGHT * vectors + DIFFERENCE_WEIGHT * (vectors - usual.mean(0))) @ senses.T
    return evidence, np.exp(odds) / np.exp(odds).sum(axis=1, keepdims=True)


def _scores(evidence: CandidateEvidence) -> np.ndarray:
    candidates, probabilities = evidence.candidates, evidence.sense_probabilities
    ranker, fillers = shipped_ranker(evidence.profile), candidates.filler_shares
    scores = ranker.scores(feature_groups(evidence, probabilities))
    odds = np.log(scores / (1 - scores)) - np.log(ranker.cut_off / (1 - ranker.cut_off))
    odds += FILLER_WEIGHT * np.log1p(fillers / LEAST_FILLER)
    odds -= PENALTY * np.array(
        [each.startswith(evidence.target.lemma) for each in candidates.lemmas]
    )
    if len(probabilities):
        support = probabilities @ evidence.link_strengths / CLEAR_LINK + fillers / CLEAR_FILLER
        support += CLEAR_RANK / (candidates.ranks + 1)
        is_unused = evidence.counts + [each.uses for each in candidates.standings] == 0
        odds -= PENALTY * ((1 - support).clip(min=0) + is_unused)
    return odds
