"""The words that might replace a target: the reference's, and the corpus's nearest."""

from dataclasses import dataclass

import numpy as np

from ..language.spelling import fold
from ..model.model import Model
from ..reference.listings import Kind, Reference, Standing
from ..similarity.ranking import leaves_out_names
from ..similarity.space import Space, Vector
from ..store.lexicon import POS_CODES
from ..words.word import Word
from .guard import Guard
from .target import Target, word_named

NEAREST = 80  # So many of the corpus's neighbours are candidates,
RANKED = 400  # and so many when the reference has some far link to them.
MOST_LINKED = 160  # Of the reference's words.
# How much a link of each kind says. It is only for choosing which words to weigh in full.
PROMISE = np.array([1, 0.7, 0.6, 0.35, 0.5, 0.6, 0.3, 0.4, 0.1, 0.2])
FAR_KINDS = (Kind.SISTER, Kind.INDIRECT)


@dataclass(frozen=True)
class Links:
    """The reference's links as columns."""

    candidates: np.ndarray
    kinds: np.ndarray
    senses: np.ndarray
    shares: np.ndarray

    def where(self, wanted: np.ndarray) -> "Links":
        return Links(*(column[wanted] for column in vars(self).values()))


@dataclass(frozen=True)
class Candidates:
    """Each list and array has an item per candidate."""

    spellings: list[str]
    units: np.ndarray  # -1 for one that is no headword.
    similarities: np.ndarray
    places: np.ndarray  # Among the target's neighbours, from 0 and up to RANKED.
    standings: list[Standing]
    links: Links

    def word(self, model: Model, candidate: int, pos: str) -> Word:
        if (unit := int(self.units[candidate])) >= 0:
            return model.lookup.word(unit)
        return word_named(model, self.spellings[candidate], pos)


def likeness(model: Model, space: Space, query: Vector, pos: str) -> np.ndarray:
    """Each headword's score against a vector, and a last 0 that unit -1 finds."""
    code, scores = POS_CODES.index(pos), np.zeros(model.lexicon.headwords + 1)
    first, end = model.lexicon.pos_starts[code : code + 2].tolist()
    scores[first:end] = space.scores(query, first, end)[0]
    return scores


def _neighbors(model: Model, space: Space, target: Target) -> tuple[np.ndarray, np.ndarray]:
    """The target's likeness to every headword, and its nearest neighbours in order."""
    if target.unit is None:
        return np.zeros(model.lexicon.headwords + 1), np.zeros(0, int)
    scores = likeness(model, space, space.vector(target.unit), target.word.pos)
    scores[target.unit] = 0
    allowed = scores[:-1] > 0
    if leaves_out_names(model.lexicon, space, target.unit):
        allowed &= ~model.lexicon.is_name
    units = np.flatnonzero(allowed)
    return scores, units[np.argsort(-scores[units], kind="stable")[:RANKED]]


def gather(
    model: Model, space: Space, reference: Reference, target: Target, guard: Guard
) -> Candidates:
    lexicon, listing, pos = model.lexicon, target.listing, target.word.pos
    scores, neighbors = _neighbors(model, space, target)
    numbers = {lexicon.lemmas[unit]: at for at, unit in enumerate(neighbors.tolist())}
    spellings = [lexicon.spellings[unit] for unit in neighbors.tolist()]
    units, linked = neighbors.tolist(), {}
    for spelling in dict.fromkeys(link.word for link in listing.links):
        linked[spelling] = numbers.setdefault(lemma := fold(spelling), len(numbers))
        if len(numbers) > len(units):
            spellings.append(spelling)
            units.append(model.lookup.headwords_named(pos).get(lemma, -1))
    rows = [(linked[word], *rest) for word, *rest in listing.links]
    columns = np.array(rows, float).reshape(-1, 4).T
    ends, kinds, senses = columns[:3].astype(int)
    links = Links(ends, kinds, senses, columns[3])

    every = np.arange(len(units))
    places = np.where(every < len(neighbors), every, RANKED)
    sense_shares = np.array([*(sense.share for sense in listing.senses), 0.5])
    promise = PROMISE[links.kinds] * np.sqrt(sense_shares[links.senses] ** 0.5 * links.shares)
    promise = np.bincount(links.candidates, promise, len(units)).astype(float)
    promise *= np.where(np.array(units) < 0, 0.5, 1 + 20 / np.sqrt(places + 25) - 20 / 425**0.5)
    best = np.argsort(-promise, kind="stable")[:MOST_LINKED]
    lemmas = list(numbers)
    chosen = np.union1d(best[promise[best] > 0], every[: min(NEAREST, len(neighbors))])
    kept = np.array([at for at in chosen.tolist() if guard.allows(lemmas[at])], int)

    renumbered = np.full(len(units), -1)
    renumbered[kept] = np.arange(len(kept))
    links = Links(renumbered[links.candidates], links.kinds, links.senses, links.shares)
    kept_units = np.array(units, int)[kept]
    return Candidates(
        [spellings[at] for at in kept.tolist()],
        kept_units,
        scores[kept_units],
        places[kept],
        [reference.standing(lemmas[at], pos) for at in kept.tolist()],
        links.where(links.candidates >= 0),
    )
