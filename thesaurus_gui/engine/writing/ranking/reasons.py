"""Where a candidate comes from, and why it is offered, in a writer's words."""

import numpy as np

from ...contexts.keys import unit_of
from ...language.spelling import fold
from ...reference.choosing import CORPUS
from ...reference.listings import ANY_SENSE, Kind
from ...store.lexicon import Lexicon
from .candidates import NEAR, PROMISE
from .evidence import Evidence
from .features import Features

TELLING = 0.25  # The least that the other reasons must add to a score's log odds.
OFTEN, ABOVE_CHANCE = 3, 4  # For "often used with": how many times, and how many times chance.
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
}


class Reasons:
    """The largest parts of a candidate's score, set against those of the average candidate."""

    def __init__(self, lexicon: Lexicon, evidence: Evidence, parts: Features) -> None:
        self._lexicon, self._evidence = lexicon, evidence
        self._parts = {name: part - part.sum() / max(len(part), 1) for name, part in parts.items()}

    def sources(self, candidate: int) -> tuple[str, ...]:
        candidates = self._evidence.candidates
        is_near = bool(candidates.places[candidate] < NEAR)
        is_linked = candidate in candidates.links.candidates
        return (CORPUS,) * is_near + (self._evidence.source,) * is_linked

    def phrases(self, candidate: int, sense: int | None) -> tuple[str, ...]:
        parts = {group: part[candidate] for group, part in self._parts.items()}
        remark = self._remark(candidate, sense)
        found = {
            "links": self._link(candidate, sense, bool(remark)),
            "usage": "used in similar ways" * (CORPUS in self.sources(candidate)),
            "fit": self._fit(candidate) if parts["fit"] >= TELLING else "",
            "word": "a familiar word" * bool(parts["word"] >= 2 * TELLING),
        }
        weighed = map(found.get, sorted(found, key=lambda group: -parts[group]))
        return tuple(filter(None, [*weighed, remark]))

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
        best = np.argmax(PROMISE[links.kinds] + in_sense)
        # A remark that we do not know may say anything of the word's meaning.
        is_unsure = not in_sense[best] or (has_remark and links.kinds[best] == Kind.RELATED)
        return LINK_PHRASES[Kind.INDIRECT if is_unsure else links.kinds[best]]

    def _fit(self, candidate: int) -> str:
        fit, lexicon = self._evidence.fit, self._lexicon
        seen, partners = fit.seen[candidate], unit_of(fit.keys)
        is_often = (seen >= OFTEN) & (seen >= ABOVE_CHANCE * fit.expected[candidate])
        is_often &= (partners < lexicon.headwords) & (fit.says == 1)
        if not is_often.any():
            return "fits this sentence"
        partner = partners[np.argmax(is_often * np.log1p(seen))]
        return f"often used with “{lexicon.spellings[partner]}”"
