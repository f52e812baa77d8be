"""The default measure: a cosine of discounted PMI, with a weight per context and per word.

Most constants have one value for a large corpus and one for a small, in which more must be
doubted. docs/reference/method.md says how they were chosen and checked.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..base.kernels import kernel_or
from ..contexts.keys import relation_of, unit_of
from ..store.lexicon import FUNCTION, POS_CODES
from .postings import log2
from .weightings import ROUNDING, Cells, Statistics, Weighting, smoothed


class BySize(NamedTuple):
    large: float
    small: float

    def at(self, smallness: float) -> float:
        return self.large + (self.small - self.large) * smallness


LARGE_CORPUS, SMALL_CORPUS = 15_000_000, 5_000_000  # tokens
# The discount is taken off every count, because a context seen once proves little. It shrinks for a
# table of about TINY_TABLE counts or fewer, where most counts are 1.
DISCOUNT, TINY_TABLE = BySize(0.75, 0.6), 20_000
# Two words that share a context of about this many uses may well do so by chance.
RARE_CONTEXT = BySize(0, 2)
# Prepositions and complements are the best evidence that one word can replace another.
COMPLEMENT_RELATIONS = frozenset(
    {"prep-object-of", "has-prep-object", "verb-prep-object-of", "has-verb-prep-object"}
    | {"infinitive-of", "has-infinitive", "has-particle"}
)
RELATION_WEIGHTS = {
    **dict.fromkeys(COMPLEMENT_RELATIONS, BySize(1.5, 1.25)),
    **dict.fromkeys(("and-or", "object-of", "has-subject"), BySize(1, 1.35)),
    **dict.fromkeys(("left:2", "right:2"), BySize(1, 0.85)),
    "modifier-of": BySize(1, 0.6),
}
# Nouns around a word, and names most of all, say more of its topic than of its meaning.
POS_WEIGHTS = {"n": BySize(0.75, 0.9), FUNCTION: BySize(1.2, 1.2)}
NAME_WEIGHT = BySize(0.4, 0.7)
# A very frequent word is somewhat similar to everything, and a rare one is similar to some words by
# chance. So is a word that one document repeats, as it has the contexts of that author.
FREQUENT_WORD, FREQUENT_POWER = 3_000, -0.03
RARE_WORD, FEW_DOCUMENTS = BySize(5, 20), BySize(0, 0.5)
_USUAL = BySize(1, 1)


def smallness(statistics: Statistics) -> float:
    """From 0 for a large corpus to 1 for a small one. Counts without text are taken as large."""
    if not statistics.tokens:
        return 0
    share = np.log(LARGE_CORPUS / statistics.tokens) / np.log(LARGE_CORPUS / SMALL_CORPUS)
    return min(max(float(share), 0), 1)


def _context_weights(statistics: Statistics, columns: np.ndarray) -> np.ndarray:
    """For each column, the weight of its context by relation, part of speech and count: w(a)."""
    lexicon, keys, s = (
        statistics.lexicon,
        statistics.table.keys.take(columns),
        smallness(statistics),
    )
    units, relations = unit_of(keys), relation_of(keys)
    by_pos = np.array([POS_WEIGHTS.get(code, _USUAL).at(s) for code in POS_CODES], float)
    weights = by_pos.take(lexicon.pos.take(units, mode="clip"))
    is_name = (units < lexicon.headwords) & lexicon.is_name.take(units, mode="clip")
    weights[is_name] = NAME_WEIGHT.at(s)
    weights[~statistics.counter.has_word_contexts[relations]] = 1
    totals = statistics.table.column_totals.take(columns)
    weights *= totals / (totals + RARE_CONTEXT.at(s))
    return weights * _relation_weights(tuple(statistics.relations), s)[relations]


@lru_cache(32)
def _relation_weights(relations: tuple[str, ...], smallness: float) -> np.ndarray:
    def weight(name: str) -> BySize:
        return RELATION_WEIGHTS.get(name) or RELATION_WEIGHTS.get(name.partition(":")[0], _USUAL)

    return np.array([weight(name).at(smallness) for name in relations], float)


def _context_probabilities(statistics: Statistics, columns: np.ndarray) -> np.ndarray:
    """P(a). In a small corpus it is smoothed, since PMI favours rare contexts too much."""
    table, s = statistics.table, smallness(statistics)
    plain = table.column_totals.take(columns) / table.total
    return plain * (smoothed(statistics, columns) / plain) ** s if s else plain


def _weigh(c: Cells) -> np.ndarray:
    statistics, total = c.statistics, c.table.total
    discount = DISCOUNT.at(smallness(statistics)) * total / (total + TINY_TABLE)
    chances = statistics.per_column(_context_probabilities, c.columns)
    pmi = log2(_over_chance(c.f, c.f_word, chances, discount))
    pmi *= pmi > ROUNDING
    pmi *= statistics.per_column(_context_weights, c.columns)
    return pmi


@kernel_or(lambda f, f_word, chances, d: np.maximum(f - d, f * (1 - d)) / (f_word * chances))
def _over_chance(
    f: np.ndarray, f_word: np.ndarray, chances: np.ndarray, discount: float
) -> np.ndarray:
    """Each discounted count, over the count that chance would give."""
    ratios = np.empty(len(f))
    for at in range(len(f)):
        discounted = max(f[at] - discount, f[at] * (1 - discount))  # A given count may be below 1.
        ratios[at] = discounted / (f_word[at] * chances[at])
    return ratios


def trust(c: Cells) -> np.ndarray:
    """The length that each row is scaled to: t(u). It is lower where the evidence misleads."""
    s, totals = smallness(c.statistics), c.word_totals
    frequent = (1 + totals / FREQUENT_WORD) ** FREQUENT_POWER
    by_count = frequent * totals / (totals + RARE_WORD.at(s))
    if not s:
        return by_count
    # A word that is spread as widely as the text itself loses nothing, even in a single file.
    of_all, few = c.statistics.dispersion.corpus_breadth, FEW_DOCUMENTS.at(s)
    return by_count * np.minimum((1 + few / of_all) / (1 + few / c.breadths), 1)


RECOMMENDED_WEIGHTING = Weighting(
    "PMI of discounted counts, raised for telling relations and lowered for names.",
    "w(a) · max(0, log₂((f − d) / (f(u)·P(a))))",
    _weigh,
)
