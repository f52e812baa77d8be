"""The words that might replace a target: the reference's, and the corpus's nearest."""

from dataclasses import dataclass, replace

import numpy as np

from ...language.spelling import fold
from ...model.model import Model
from ...reference.listings import Listing, Reference, Standing
from ...similarity.ranking import leaves_out_names
from ...similarity.space import Space, Vector
from ...store.lexicon import POS_CODES
from ...words.word import Word
from ..sources import Target, word_named
from .exclusions import Guard

NEAREST = 80  # This many of the corpus's neighbours are candidates without any link.
RANKED = 400  # Places further down than this are all alike.
NEAR = 200  # The corpus counts as a source of this many.
MOST_LINKED = 160  # Of the reference's words.
ANY_SENSE_SHARE = 0.5  # What a link that belongs to no one sense counts as.
# How much a link says, for each `Kind` in order.
PROMISE = np.array([1, 0.7, 0.6, 0.35, 0.5, 0.6, 0.3, 0.4, 0.1, 0.2])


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
        unit, spelling = int(self.units[candidate]), self.spellings[candidate]
        word = model.lookup.word(unit) if unit >= 0 else word_named(model, spelling, pos)
        if word.is_name and spelling.islower():
            # The corpus knows "Will" best as a name, but the reference means the common word.
            return replace(word, display=spelling, is_name=False)
        return word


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


def _promise(listing: Listing, links: Links, units: np.ndarray, places: np.ndarray) -> np.ndarray:
    """A rough score of each linked word, to choose those that are weighed in full."""
    sense_shares = np.array([*(sense.share for sense in listing.senses), ANY_SENSE_SHARE])
    strengths = PROMISE[links.kinds] * np.sqrt(np.sqrt(sense_shares[links.senses]) * links.shares)
    # From 1 for a far word up to 4 for the nearest neighbour.
    nearness = 1 + 20 * (1 / np.sqrt(places + 25) - 1 / np.sqrt(RANKED + 25))
    return np.bincount(links.candidates, strengths, len(units)) * np.where(units < 0, 0.5, nearness)


def gather(
    model: Model, space: Space, reference: Reference, target: Target, guard: Guard
) -> Candidates:
    lexicon, listing, pos = model.lexicon, target.listing, target.word.pos
    scores, neighbors = _neighbors(model, space, target)
    if listing.senses and guard.is_offensive(target.lemma):
        neighbors = neighbors[:0]  # A slur's neighbours are the people that it insults.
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
    promise = _promise(listing, links, np.array(units), places)
    best = np.argsort(-promise, kind="stable")[:MOST_LINKED]
    lemmas = list(numbers)
    chosen = np.union1d(best[promise[best] > 0], every[: min(NEAREST, len(neighbors))])
    kept = np.array(
        [at for at in chosen.tolist() if guard.allows(lemmas[at], promise[at] > 0)], int
    )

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
