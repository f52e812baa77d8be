"""What each group of a word's lines means: its senses in the reference, and the words for it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..base.progress import Progress
from ..reference.english import english_reference
from ..senses.word_lines import WordLines
from ..words.word import WordSense
from ..writing.ranking.evidence import CandidateEvidence
from ..writing.ranking.features import feature_groups
from ..writing.ranking.ranker import shipped_ranker
from ..writing.ranking.sense_probabilities import counted_features
from ..writing.sources import WordSources
from .company import company_of
from .reading import GroupReading

# In a line's log odds for a sense. These features are those of its whole group.
GROUP_WEIGHTS = {
    "uses": 0.9,
    "fillers": 1,
    "words": 0.3,
    "share": 0.2,
    "fit": 0.5,
    "clues": 0.7,
    "neighbours' clues": 0.5,
}
# Most of a line's vector is just the word. So what sets it apart from other lines counts again.
VECTOR_WEIGHT, DIFFERENCE_WEIGHT = 16, 10
USUAL_LINES = 300
RIVALRY = 3  # How quickly a group gives up a sense that another group is surer of.
FILLER_WEIGHT, LEAST_FILLER = 0.35, 0.002
OBSCURE_PENALTY, UNLINKED_PENALTY = 1, 1
FAINT_LINK = 0.1


@dataclass(frozen=True, eq=False)
class GroupMeaning:
    group: WordSense
    evidence: CandidateEvidence
    votes: np.ndarray  # For each of the reference's senses, about the share of lines that have it.
    probabilities: np.ndarray  # The same, without the senses that other groups explain.
    line_fits: np.ndarray  # For each line, how likely it is to have those senses.
    scores: np.ndarray  # For each candidate, its log odds less those of a strong choice.


def meanings_of(
    sources: WordSources, unit: int, groups: Sequence[WordSense], progress: Progress
) -> Iterator[GroupMeaning]:
    lines, found = WordLines(sources.model, unit, sources.sentence_models), []
    for done, group in enumerate(groups):
        progress("Finding words for each sense", done / len(groups))
        found.append(_evidence_and_chances(sources, lines, group))
    all_votes = np.array([chances.mean(axis=0) for _, chances in found])
    for group, (evidence, chances), votes in zip(groups, found, all_votes, strict=True):
        own = votes * (votes / all_votes.max(axis=0).clip(min=1e-9)) ** RIVALRY
        own /= own.sum()
        evidence.set_sense_probabilities(own)
        fits = chances @ (own / own.max(initial=1e-9))
        yield GroupMeaning(group, evidence, votes, own, fits, _scores(evidence))


def _evidence_and_chances(
    sources: WordSources, lines: WordLines, group: WordSense
) -> tuple[CandidateEvidence, np.ndarray]:
    """The chances have a row for each line, and a column for each of the reference's senses."""
    model, positions = sources.model, np.array(group.positions, np.int64)
    vector, context = company_of(model, sources.space, lines.word, positions)
    target = replace(sources.target_of(model.lookup.word(lines.word)), vector=vector)
    reading = GroupReading(lines.models, lines, group) if lines.models else None
    evidence = CandidateEvidence(sources, target, context, reading)
    if not (reading and target.listing.senses):
        return evidence, np.tile(evidence.sense_probabilities, (group.count, 1))
    counted = counted_features(model, target, context, evidence.sense_weights, evidence.fit)
    features = evidence.sense_features | counted
    senses = english_reference().vectors.of([each.key for each in target.listing.senses])
    usual = lines.vectors(lines.uses[:USUAL_LINES].tolist()).mean(axis=0)
    vectors = (VECTOR_WEIGHT + DIFFERENCE_WEIGHT) * reading.line_vectors - DIFFERENCE_WEIGHT * usual
    odds = np.exp(vectors @ senses.T + sum(w * features[name] for name, w in GROUP_WEIGHTS.items()))
    return evidence, odds / odds.sum(axis=1, keepdims=True)


def _scores(evidence: CandidateEvidence) -> np.ndarray:
    candidates, probabilities = evidence.candidates, evidence.sense_probabilities
    ranker = shipped_ranker(evidence.profile)
    scores = ranker.scores(feature_groups(evidence, probabilities))
    odds = np.log(scores / (1 - scores)) - np.log(ranker.cut_off / (1 - ranker.cut_off))
    odds += FILLER_WEIGHT * np.log1p(candidates.filler_shares / LEAST_FILLER)
    is_unused = np.array([not each.uses for each in candidates.standings], bool)
    odds -= OBSCURE_PENALTY * (is_unused & (evidence.counts == 0))
    if len(probabilities):
        links = probabilities @ evidence.link_strengths
        odds -= UNLINKED_PENALTY * (1 - links / FAINT_LINK).clip(min=0)
    return odds
