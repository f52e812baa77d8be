"""Where a candidate comes from, and why it is offered, in a writer's words."""

import numpy as np

from ..contexts.keys import unit_of
from ..reference.choosing import CORPUS
from ..reference.listings import ANY_SENSE, Kind
from ..store.lexicon import Lexicon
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
        found = {
            "links": self._link(candidate, sense),
            "usage": "used in similar ways" * (CORPUS in self.sources(candidate)),
            "fit": self._fit(candidate) if parts["fit"] >= TELLING else "",
            "word": "a familiar word" * bool(parts["word"] >= 2 * TELLING),
        }
        return tuple(filter(None, map(found.get, sorted(found, key=lambda group: -parts[group]))))

    def _link(self, candidate: int, sense: int | None) -> str:
        links = self._evidence.candidates.links
        links = links.where(links.candidates == candidate)
        if not len(links.kinds):
            return ""
        in_sense = (links.senses == sense) | (links.senses == ANY_SENSE)
        best = np.argmax(PROMISE[links.kinds] + in_sense)
        return LINK_PHRASES[links.kinds[best] if in_sense[best] else Kind.INDIRECT]

    def _fit(self, candidate: int) -> str:
        fit, lexicon = self._evidence.fit, self._lexicon
        seen, partners = fit.seen[candidate], unit_of(fit.keys)
        is_often = (seen >= OFTEN) & (seen >= ABOVE_CHANCE * fit.expected[candidate])
        is_often &= (partners < lexicon.headwords) & (fit.says == 1)
        if not is_often.any():
            return "fits this sentence"
        partner = partners[np.argmax(is_often * np.log1p(seen))]
        return f"often used with “{lexicon.spellings[partner]}”"
