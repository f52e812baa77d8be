"""The reference's senses of a target as a writer sees them, and which one each candidate has."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from .evidence import CandidateEvidence

LABEL_WORDS = 2
SIMILARITY_WEIGHT = 0.2  # In choosing a candidate's sense, where a synonym's link has 1.
# A word with no link has a sense only if its similarity to that sense is more than this share of
# its similarity to the target.
LEAST_SIMILARITY = 0.5
FAINT_LINK = 0.1  # A weaker link is no sign that a word has the sense.


@dataclass(frozen=True)
class Meaning:
    """One sense of a word in the reference."""

    label: str  # Two of its words, such as "chilly, icy".
    pos: str
    definition: str | None  # None for a sense from Wiktionary, or if this machine lacks WordNet's.


def senses_of(evidence: CandidateEvidence) -> list[int | None]:
    """For each candidate, the sense in which it would replace the target."""
    if not len(evidence.sense_probabilities):
        return [None] * len(evidence.counts)
    similarities = evidence.sense_similarities
    relative = similarities / similarities.max(axis=0).clip(min=1e-9)
    scores = evidence.link_strengths + evidence.nearness.wording + SIMILARITY_WEIGHT * relative
    # The sense that the models read counts in full, for a word that the reference links to it.
    probabilities = evidence.sense_probabilities
    is_linked = evidence.link_strengths[probabilities.argmax()] >= FAINT_LINK
    scores *= probabilities[:, None] ** np.where(is_linked & bool(evidence.reading), 1, 0.3)
    best, every = scores.argmax(axis=0), np.arange(len(evidence.counts))
    is_similar = similarities[best, every] > LEAST_SIMILARITY * evidence.candidates.similarities
    has_sense = is_similar | evidence.link_strengths.any(axis=0)
    return [sense if has else None for sense, has in zip(best.tolist(), has_sense, strict=True)]


def label_of(words: list[str]) -> str:
    return ", ".join(words[:LABEL_WORDS])


def meaning_of(evidence: CandidateEvidence, sense: int, words: list[str]) -> Meaning:
    """`words` are those that are offered for the sense, best first."""
    target, pos = evidence.target, evidence.target.word.pos
    listed, reference = target.listing.senses[sense], evidence.sources.reference
    definition = reference.definition(target.lemma, pos, listed.number) if listed.number else None
    return Meaning(label_of(words), pos, definition or listed.gloss or None)
