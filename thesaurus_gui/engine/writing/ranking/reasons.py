"""Where a candidate comes from, and why it is offered, in a writer's words."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from ...contexts.keys import unit_of
from ...language.spelling import fold
from ...reference.choosing import CORPUS, MODEL
from ...reference.listings import ANY_SENSE, Kind
from .candidates import LINK_WEIGHTS, NEAR_RANK

if TYPE_CHECKING:
    from .evidence import CandidateEvidence
    from .ranker import Features

# A word's fit and its familiarity are named only if they add this much to the log odds.
LEAST_FIT, LEAST_FAMILIARITY = 0.25, 0.5
# "Often used with" needs this count, and this many times the count that chance would give.
OFTEN, ABOVE_CHANCE = 3, 4
LINK_PHRASES = {
    Kind.SYNONYM: "same meaning",
    Kind.SIMILAR: "close in meaning",
    Kind.BROADER: "more general",
    Kind.NARROWER: "more specific",
    Kind.RELATED: "close in meaning",
    Kind.DEFINED_BY: "close in meaning",
    Kind.DEFINES: "close in meaning",
    Kind.DERIVED: "close in meaning",
    Kind.SISTER: "a related idea",
    Kind.INDIRECT: "a related idea",
    Kind.GLOSS: "close in meaning",
    Kind.GLOSSED: "close in meaning",
    Kind.DESCRIBED_BY: "a related idea",
    Kind.DESCRIBES: "a related idea",
    Kind.ALIKE: "a related idea",
    Kind.LISTED: "close in meaning",
}


class Reasons:
    """A phrase for each group of features, ordered by how much the group adds to the score."""

    def __init__(self, evidence: CandidateEvidence, contributions: Features) -> None:
        self._evidence = evidence
        # What each group adds to a candidate, beyond what it adds to the average one.
        self._gains = {name: x - x.sum() / max(len(x), 1) for name, x in contributions.items()}

    def sources(self, candidate: int) -> tuple[str, ...]:
        evidence, candidates = self._evidence, self._evidence.candidates
        found = [CORPUS] * bool(candidates.ranks[candidate] < NEAR_RANK)
        if kinds := candidates.links.kinds[candidates.links.candidates == candidate].tolist():
            word, pos = candidates.lemmas[candidate], evidence.target.word.pos
            found.append(evidence.sources.reference.source_of(word, pos, kinds))
        return (*found, MODEL) if candidates.is_proposed[candidate] else tuple(found)

    def phrases(self, candidate: int, sense: int | None) -> tuple[str, ...]:
        gains = {group: each[candidate] for group, each in self._gains.items()}
        remark = self._remark(candidate, sense)
        found = {
            "links": self._link(candidate, sense, bool(remark)),
            "usage": "used in similar ways" * (CORPUS in self.sources(candidate)),
            "fit": self._fit(candidate, gains["fit"]),
            "word": "a familiar word" * bool(gains["word"] >= LEAST_FAMILIARITY),
        }
        ordered = map(found.get, sorted(found, key=lambda group: -gains[group]))
        return tuple(filter(None, [*ordered, remark]))

    def _remark(self, candidate: int, sense: int | None) -> str:
        """What a MyThes file says of the word in this sense, such as "ugs."."""
        if sense is None:
            return ""
        word = fold(self._evidence.candidates.spellings[candidate])
        remarks = self._evidence.target.listing.senses[sense].remarks
        return next((f"marked “{text}”" for of, text in remarks.items() if fold(of) == word), "")

    def _link(self, candidate: int, sense: int | None, has_remark: bool) -> str:
        links = self._evidence.candidates.links
        links = links.where(links.candidates == candidate)
        if not len(links.kinds):
            return ""
        in_sense = (links.senses == sense) | (links.senses == ANY_SENSE)
        best = np.argmax(LINK_WEIGHTS[links.kinds] + in_sense)
        # A MyThes remark that we cannot interpret may mean that the word is no synonym.
        is_unsure = not in_sense[best] or (has_remark and links.kinds[best] == Kind.RELATED)
        return LINK_PHRASES[Kind.INDIRECT if is_unsure else links.kinds[best]]

    def _fit(self, candidate: int, gain: float) -> str:
        evidence, fit = self._evidence, self._evidence.fit
        lexicon, partners = evidence.sources.model.lexicon, unit_of(fit.keys)
        counts = fit.observed[candidate]
        is_often = (counts >= OFTEN) & (counts >= ABOVE_CHANCE * fit.expected[candidate])
        is_often &= (partners < lexicon.headwords) & fit.is_grammatical
        if is_often.any() and gain >= LEAST_FIT:
            partner = partners[np.argmax(is_often * np.log1p(counts))]
            return f"often used with “{lexicon.spellings[partner]}”"
        fits = evidence.candidates.is_proposed[candidate] if evidence.reading else gain >= LEAST_FIT
        return "fits this sentence" if fits else ""
