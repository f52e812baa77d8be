"""The reference's senses of a target as a writer sees them, and which one each candidate has."""

from dataclasses import dataclass

import numpy as np

from ...reference.listings import Reference
from .evidence import Evidence

LABEL_WORDS = 2
LIKENESS_WEIGHT = 0.2  # Beside a synonym's tie of 1.
# With no link, a word has a sense if it is this much as like its words as like the target.
LIKE_ENOUGH = 0.5


@dataclass(frozen=True)
class Meaning:
    """One sense of a word in the reference."""

    label: str  # Two of its words, such as "chilly, icy".
    pos: str
    definition: str | None  # None if this machine has no definitions.


def senses_of(evidence: Evidence) -> list[int | None]:
    """For each candidate, the sense in which it would replace the target."""
    if not len(evidence.sense_shares):
        return [None] * len(evidence.counts)
    likeness = evidence.like_senses / evidence.like_senses.max(axis=0).clip(min=1e-9)
    claims = evidence.ties + evidence.nearness.wording + LIKENESS_WEIGHT * likeness
    claims *= evidence.sense_shares[:, None] ** 0.3
    best, every = claims.argmax(axis=0), np.arange(len(evidence.counts))
    is_like = evidence.like_senses[best, every] > LIKE_ENOUGH * evidence.candidates.similarities
    has_sense = is_like | evidence.ties.any(axis=0)
    return [sense if has else None for sense, has in zip(best.tolist(), has_sense, strict=True)]


def meaning_of(reference: Reference, evidence: Evidence, sense: int, words: list[str]) -> Meaning:
    """`words` are those that are offered for the sense, best first."""
    target = evidence.target
    number = target.listing.senses[sense].number
    definition = reference.definition(target.lemma, target.word.pos, number)
    return Meaning(", ".join(words[:LABEL_WORDS]), target.word.pos, definition)
