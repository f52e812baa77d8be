"""The default measure: a cosine of discounted PMI, with a weight per context and per word.

docs/reference/method.md says how the constants were chosen and checked.
"""

from functools import lru_cache

import numpy as np

from ..base.kernels import kernel
from ..contexts.keys import relation_of, unit_of
from ..store.lexicon import FUNCTION, POS_CODES
from .postings import log2
from .weightings import ROUNDING, Cells, Statistics, Weighting

# The discount is taken off every count, because a context seen once proves little. It shrinks for a
# table of about TINY_TABLE counts or fewer, where most counts are 1.
DISCOUNT, TINY_TABLE = 0.75, 20_000
# Prepositions and complements are the best evidence that one word can replace another.
COMPLEMENT_RELATIONS = frozenset(
    {"prep-object-of", "has-prep-object", "verb-prep-object-of", "has-verb-prep-object"}
    | {"infinitive-of", "has-infinitive", "has-particle"}
)
COMPLEMENT_WEIGHT = 1.5
# Nouns around a word, and names most of all, say more of its topic than of its meaning.
NOUN_WEIGHT, NAME_WEIGHT, FUNCTION_WORD_WEIGHT = 0.75, 0.4, 1.2
_POS_WEIGHTS = np.array(
    [{"n": NOUN_WEIGHT, FUNCTION: FUNCTION_WORD_WEIGHT}.get(code, 1) for code in POS_CODES]
)
# A very frequent word is somewhat similar to everything, and a rare one is similar to some words by
# chance. These lower the scores of both.
FREQUENT_WORD, FREQUENT_POWER, RARE_WORD = 3_000, -0.03, 5


def _context_weights(statistics: Statistics, columns: np.ndarray) -> np.ndarray:
    """For each column, the weight of its context by relation and part of speech: w(a)."""
    lexicon, keys = statistics.lexicon, statistics.table.keys.take(columns)
    units, relations = unit_of(keys), relation_of(keys)
    pos = lexicon.pos.take(units, mode="clip")
    weights = _POS_WEIGHTS.take(pos)
    weights[(units < lexicon.headwords) & lexicon.is_name.take(units, mode="clip")] = NAME_WEIGHT
    weights[~statistics.counter.has_word_contexts[relations]] = 1
    return weights * _relation_weights(tuple(statistics.relations))[relations]


@lru_cache(32)
def _relation_weights(relations: tuple[str, ...]) -> np.ndarray:
    is_complement = [name.partition(":")[0] in COMPLEMENT_RELATIONS for name in relations]
    return np.where(is_complement, COMPLEMENT_WEIGHT, 1)


def _weigh(c: Cells) -> np.ndarray:
    discount = DISCOUNT * c.table.total / (c.table.total + TINY_TABLE)
    pmi = log2(_over_chance(c.f, c.f_word, c.f_context, c.table.total, discount))
    pmi *= pmi > ROUNDING
    pmi *= c.statistics.per_column(_context_weights, c.columns)
    return pmi


@kernel
def _over_chance(
    f: np.ndarray, f_word: np.ndarray, f_context: np.ndarray, total: float, discount: float
) -> np.ndarray:
    """Each discounted count, over the count that chance would give."""
    ratios = np.empty(len(f))
    for at in range(len(f)):
        discounted = max(f[at] - discount, f[at] * (1 - discount))  # A given count may be below 1.
        ratios[at] = discounted * total / (f_word[at] * f_context[at])
    return ratios


def trust(word_totals: np.ndarray) -> np.ndarray:
    """The length that each word's vector is scaled to: t(u). It is lower at extreme frequencies."""
    frequent = (1 + word_totals / FREQUENT_WORD) ** FREQUENT_POWER
    return frequent * word_totals / (word_totals + RARE_WORD)


RECOMMENDED_WEIGHTING = Weighting(
    "PMI of discounted counts, raised for telling relations and lowered for names.",
    f"w(a) · max(0, log₂((f − {DISCOUNT})·N / (f(u)·f(a))))",
    _weigh,
)
