"""Likely opposites: similar words that the corpus contrasts, as in "from X to Y"."""

from collections import Counter
from collections.abc import Mapping
from math import log1p

import numpy as np

from ..concordance.surroundings import sample_positions
from ..model.model import Model
from ..model.partners import Partners
from ..similarity.ranking import Filter, rank
from ..store.lexicon import DOCUMENT, POS_CODES, SENTENCE
from ..store.view import CorpusView
from ..words.lookup import Lookup

CANDIDATES = 60  # This many of the nearest neighbours are tested.
MOST_USES = 10_000
# In "exports rose, while imports fell", opposites stand on either side of a conjunction. That
# counts only as far as it happens more than CLAUSES_CHANCE times as often as chance would have it.
CLAUSES_WEIGHT, CLAUSES_CHANCE = 0.4, 5
_WINDOW = 10  # tokens on each side

# Points for each kind of evidence, and how many make an opposite.
CONTRAST_POINTS, MUTUAL_POINTS, PAIRING_POINTS, AFFIX_POINTS = 2.5, 2.0, 0.5, 3.0
LISTING_POINTS, NOUN_POINTS, RANK_POINTS = -1.0, -1.2, -0.4
ENOUGH_POINTS = 4.4
SYNONYM_CONTRAST = 0.6  # This much contrast is ignored, as synonyms also meet in "X or Y".


def _fillers(lookup: Lookup, around: np.ndarray, pattern: str) -> Counter[int]:
    """Counts the units in one slot of a pattern while the word is in the other.

    `around` has a row for each offset from the word, and a column for each of its uses.
    """
    tokens, found = pattern.split(), Counter[int]()
    for own, other in ("XY", "YX"):
        start, matches = _WINDOW - tokens.index(own), np.ones(around.shape[1], bool)
        for offset, token in enumerate(tokens, start):
            if token not in ("X", "Y"):
                units = lookup.frequent_units(token)
                matches &= np.any([around[offset] == unit for unit in units], axis=0)
        found.update(around[start + tokens.index(other), matches].tolist())
    return found


def _across_clauses(corpus: CorpusView, lookup: Lookup, around: np.ndarray) -> dict[int, float]:
    """How often, above chance, each word stands on the far side of "while", "whereas" or "but"."""
    conjunctions = [
        u for word in lookup.language.contrasts.conjunctions for u in lookup.frequent_units(word)
    ]
    found = []
    for side in (around[_WINDOW + 1 :], around[_WINDOW - 1 :: -1]):
        is_conjunction = np.isin(side, conjunctions, kind="sort")
        joined = is_conjunction.any(axis=0)
        beyond = np.logical_or.accumulate(is_conjunction[:, joined])
        ended = np.logical_or.accumulate(np.isin(side[:, joined], (SENTENCE, DOCUMENT)))
        found.append(side[:, joined][beyond & ~ended])
    units, counts = np.unique(np.concatenate(found), return_counts=True)
    chance = counts.sum() * lookup.lexicon.counts[units] / corpus.size
    excess = counts - 1 - CLAUSES_CHANCE * chance
    return dict(zip(units[excess > 0].tolist(), excess[excess > 0].tolist(), strict=True))


def partners_of(model: Model, word: int) -> Partners:
    """General English stores its partners. Other models count them in a sample of uses."""
    if stored := model.stored_partners(word):
        return stored
    corpus, lookup, lexicon = model.corpus, model.lookup, model.lexicon
    markers = lookup.language.contrasts
    positions = sample_positions(corpus, word, MOST_USES)
    places = positions[:, None] + np.arange(-_WINDOW, _WINDOW + 1)
    around = corpus.units_at(places).T.copy()
    first, end = lexicon.pos_starts[lexicon.pos[word] :][:2].tolist()
    contrasts: dict[int, float] = {}
    found: list[tuple[Mapping[int, float], float]] = [
        (_across_clauses(corpus, lookup, around), CLAUSES_WEIGHT),
        *(
            (_fillers(lookup, around, pattern), weight)
            for pattern, weight in markers.patterns.items()
        ),
    ]
    for counts, weight in found:
        for other, count in counts.items():
            if first <= other < end and other != word:
                # The root makes several patterns count for more than one that is repeated.
                contrasts[other] = contrasts.get(other, 0) + weight * count**0.5
    paired = _fillers(lookup, around, markers.pairing)
    pairings = Counter({other: count for other, count in paired.items() if first <= other < end})
    return Partners(contrasts, pairings, _fillers(lookup, around, markers.listing))


def _is_contrasted(model: Model, word: int, own: Partners, other: int, nearer: int) -> bool:
    """`nearer` is how many of the word's neighbours are nearer than the other."""
    lemmas = model.lexicon.lemmas
    if other not in own.contrasts and not own.pairings[other]:
        return False
    has_affixes = model.lookup.language.contrasts.have_opposed_prefixes(lemmas[word], lemmas[other])
    points = (
        CONTRAST_POINTS * log1p(own.contrasts.get(other, 0))
        + PAIRING_POINTS * log1p(own.pairings[other])
        + LISTING_POINTS * log1p(own.listings[other])
        + AFFIX_POINTS * has_affixes
        + NOUN_POINTS * (POS_CODES[model.lexicon.pos[word]] == "n")
        + RANK_POINTS * log1p(nearer)
    )
    # The remaining points are for each word being the other's main contrast. The other word's uses
    # are read only if that could change the answer.
    needed = (ENOUGH_POINTS - points) / MUTUAL_POINTS
    return needed <= 0 or (
        own.share(other) >= needed and partners_of(model, other).share(word) >= needed
    )


def contrast_scores(model: Model, word: int | None, others: np.ndarray) -> np.ndarray:
    """For each of the others, how strongly the corpus suggests that it is the word's opposite.

    This is for ranking. It includes evidence that is too weak to call a word an opposite.
    """
    if word is None:
        return np.zeros(len(others))
    own, is_noun = partners_of(model, word), POS_CODES[model.lexicon.pos[word]] == "n"
    most_pairings = max(own.pairings.values(), default=1)

    def score(other: int) -> float:
        # The usual partner of a verb or an adjective is often its opposite: "buy and sell".
        as_partner = 0 if is_noun else own.share(other) + own.pairings[other] / most_pairings
        return max(own.contrasts.get(other, 0) - SYNONYM_CONTRAST, 0) + as_partner

    return np.array([*map(score, others.tolist())], float)


def opposites(model: Model, word: int) -> list[int]:
    """The likely opposites among the word's neighbours, the most similar first."""
    lexicon, markers = model.lexicon, model.lookup.language.contrasts
    if lexicon.is_name[word] or not markers.patterns:
        return []
    space, pos = model.fitted_space(), POS_CODES[lexicon.pos[word]]
    similar, _ = rank(model.lookup, space, space.vector(word), word, pos, CANDIDATES, Filter())
    own = partners_of(model, word)
    return [
        other
        for nearer, other in enumerate(similar.tolist())
        if markers.is_negation(lexicon.lemmas[word], lexicon.lemmas[other], pos)
        or _is_contrasted(model, word, own, other, nearer)
    ]
