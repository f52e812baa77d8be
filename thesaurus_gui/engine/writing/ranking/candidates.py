"""The words that might replace a target: its links in the reference, and its neighbours."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

import numpy as np

from ...language.spelling import fold
from ...reference.listings import Listing, Standing
from ...similarity.ranking import leaves_out_names
from ...words.word import Word
from ..sources import Target, WordSources
from .exclusions import Exclusions
from .similarities import similarities_to

MOST_NEIGHBORS = 80  # This many of the nearest neighbours are candidates without any link.
MOST_LINKED = 180  # This many of the reference's words are candidates.
NEAR_RANK = 200  # A neighbour above this rank counts as found by the corpus.
LAST_RANK = 400  # Every word further down the list of neighbours gets this rank.
ANY_SENSE_PROBABILITY = 0.5  # Stands in for a sense's probability in a link that has no sense.
MOST_PROPOSED = 15  # This many of the masked model's words are candidates without any link.
# By `Kind`.
LINK_WEIGHTS = np.array(
    [1, 0.7, 0.6, 0.35, 0.5, 0.6, 0.3, 0.4, 0.1, 0.2, 0.8, 0.6, 0.4, 0.2, 0.24, 1.2]
)


class CandidateLinks(NamedTuple):
    """The reference's `WordLink`s as columns, with a candidate's number in place of each word."""

    candidates: np.ndarray
    kinds: np.ndarray
    senses: np.ndarray
    shares: np.ndarray

    def where(self, wanted: np.ndarray) -> "CandidateLinks":
        return CandidateLinks(*(column[wanted] for column in self))


@dataclass(frozen=True)
class Candidates:
    """Each list and array but the last has an item per candidate."""

    spellings: list[str]
    lemmas: list[str]  # As the reference and the sentence models are asked for them.
    units: np.ndarray  # -1 for one that is no headword.
    similarities: np.ndarray  # To the target.
    ranks: np.ndarray  # Among the target's neighbours, from 0 to LAST_RANK.
    standings: list[Standing]
    links: CandidateLinks
    filler_shares: np.ndarray  # Of the masked model's guesses for the place.
    is_proposed: np.ndarray  # By that model.
    of_headwords: np.ndarray  # Every headword's similarity to the target, and then a 0.

    def is_linked(self, candidate: int) -> bool:
        return candidate in self.links.candidates

    def word(self, sources: WordSources, candidate: int, pos: str) -> Word:
        unit, spelling = int(self.units[candidate]), self.spellings[candidate]
        word = sources.model.lookup.word(unit) if unit >= 0 else sources.word_named(spelling, pos)
        if word.is_name and spelling.islower():
            # The corpus knows "Will" best as a name, but the reference means the common word.
            return replace(word, display=spelling, is_name=False)
        return word


def _neighbors(sources: WordSources, target: Target) -> tuple[np.ndarray, np.ndarray]:
    """The target's similarity to every headword, and its nearest neighbours in order."""
    lexicon = sources.model.lexicon
    if (scores := target.similarities) is None:
        if target.unit is None:
            return np.zeros(lexicon.headwords + 1), np.zeros(0, int)
        scores = similarities_to(sources.space, sources.space.vector(target.unit), target.word.pos)
        scores[target.unit] = 0
    allowed = scores[:-1] > 0
    if leaves_out_names(lexicon, sources.space, target.unit):
        allowed &= ~lexicon.is_name
    units = np.flatnonzero(allowed)
    return scores, units[np.argsort(-scores[units], kind="stable")[:LAST_RANK]]


def _link_scores(
    listing: Listing, links: CandidateLinks, units: np.ndarray, ranks: np.ndarray
) -> np.ndarray:
    """A cheap score that decides which linked words get features. An unlinked word scores 0."""
    priors = np.array([*(sense.share for sense in listing.senses), ANY_SENSE_PROBABILITY])
    strengths = LINK_WEIGHTS[links.kinds] * np.sqrt(np.sqrt(priors[links.senses]) * links.shares)
    # From 1 for a far word up to 4 for the nearest neighbour.
    boosts = 1 + 20 * (1 / np.sqrt(ranks + 25) - 1 / np.sqrt(LAST_RANK + 25))
    return np.bincount(links.candidates, strengths, len(units)) * np.where(units < 0, 0.5, boosts)


def _is_known(sources: WordSources, lemma: str, pos: str) -> bool:
    """The masked model also guesses names, parts of words, and other parts of speech."""
    if pos == "x" or lemma in sources.model.lookup.language.stop_words:
        return False
    unit = sources.model.lookup.headwords_named(pos).get(lemma)
    is_common = unit is not None and not sources.model.lexicon.is_name[unit]
    return is_common or bool(sources.reference.standing(lemma, pos).senses)


def candidates_for(
    sources: WordSources, target: Target, exclusions: Exclusions, fillers: dict[str, float]
) -> Candidates:
    lexicon, listing, pos = sources.model.lexicon, target.listing, target.word.pos
    similarities, neighbors = _neighbors(sources, target)
    if listing.senses and exclusions.is_offensive(target.lemma):
        neighbors, fillers = neighbors[:0], {}  # These would be the people whom a slur insults.
    proposed = [*islice((w for w in fillers if _is_known(sources, w, pos)), MOST_PROPOSED)]

    # The neighbours are numbered first, in order, and then the other words.
    units = neighbors.tolist()
    numbers = {lexicon.lemmas[unit]: at for at, unit in enumerate(units)}
    spellings, linked = [lexicon.spellings[unit] for unit in units], {}
    for spelling in dict.fromkeys([*(link.word for link in listing.links), *proposed]):
        linked[spelling] = numbers.setdefault(lemma := fold(spelling), len(numbers))
        if len(numbers) > len(units):
            spellings.append(spelling)
            units.append(sources.model.lookup.headwords_named(pos).get(lemma, -1))
    rows = [(linked[word], *rest) for word, *rest in listing.links]
    columns = np.array(rows, float).reshape(-1, 4).T
    ends, kinds, senses = columns[:3].astype(int)
    links = CandidateLinks(ends, kinds, senses, columns[3])

    every, lemmas = np.arange(len(units)), list(numbers)
    ranks = np.where(every < len(neighbors), every, LAST_RANK)
    scores = _link_scores(listing, links, np.array(units), ranks)
    best = np.argsort(-scores, kind="stable")[:MOST_LINKED]
    chosen = np.union1d(best[scores[best] > 0], every[: min(MOST_NEIGHBORS, len(neighbors))])
    is_proposed = np.isin(every, [numbers[each] for each in proposed])
    chosen = np.union1d(chosen, every[is_proposed])
    kept = [at for at in chosen.tolist() if exclusions.allows(lemmas[at], scores[at] > 0)]

    renumbered = np.full(len(units), -1)
    renumbered[kept] = np.arange(len(kept))
    links = links._replace(candidates=renumbered[links.candidates])
    kept_units = np.array(units, int)[kept]
    kept_lemmas = [sources.lemma_of(lemmas[at], pos) for at in kept]
    return Candidates(
        [spellings[at] for at in kept],
        kept_lemmas,
        kept_units,
        similarities[kept_units],
        ranks[kept],
        [sources.reference.standing(lemma, pos) for lemma in kept_lemmas],
        links.where(links.candidates >= 0),
        np.array([fillers.get(lemma, 0) for lemma in kept_lemmas]),
        is_proposed[kept],
        similarities,
    )
