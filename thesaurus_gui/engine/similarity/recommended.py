"""The default measure: a cosine of discounted PMI, with a weight per context and per word.

The constants were chosen on one part of Wikipedia and checked on another; see docs/method.md.
"""

import numpy as np

from ..contexts.keys import unit_of
from ..store.lexicon import POS_CODES
from .weightings import Cells, Statistics, Weighting, positive

# The discount is taken off every count, because a context seen once proves little. It shrinks for a
# table of about TINY_TABLE counts or fewer, which has little else to go by.
DISCOUNT, TINY_TABLE = 0.75, 20_000
# Prepositions and complements tell what can stand in a word's place.
TELLING_RELATIONS = frozenset(
    {"prep-object-of", "has-prep-object", "verb-prep-object-of", "has-verb-prep-object"}
    | {"infinitive-of", "has-infinitive", "has-particle"}
)
TELLING_WEIGHT = 1.5
# Nouns around a word, and names most of all, say more of its topic than of its meaning.
NOUN_WEIGHT, NAME_WEIGHT, FUNCTION_WORD_WEIGHT = 0.75, 0.4, 1.2
# A very frequent word is somewhat similar to everything, and a rare one is similar to some words by
# chance. These lower the scores of both.
FREQUENT_WORD, FREQUENT_POWER, RARE_WORD = 3_000, -0.03, 5


def _context_weights(statistics: Statistics) -> np.ndarray:
    """For each column, a factor that says how much its context tells about meaning."""
    lexicon, table, counter = statistics.lexicon, statistics.table, statistics.counter
    by_word = np.where(lexicon.is_content, 1.0, FUNCTION_WORD_WEIGHT)
    by_word[lexicon.pos == POS_CODES.index("n")] = NOUN_WEIGHT
    by_word[: lexicon.headwords][lexicon.is_name] = NAME_WEIGHT
    is_telling = np.array(
        [name.partition(":")[0] in TELLING_RELATIONS for name in counter.relations]
    )
    weights = by_word.take(unit_of(table.keys), mode="clip")
    weights[~counter.has_word_contexts[table.column_relations]] = 1
    return np.where(is_telling[table.column_relations], TELLING_WEIGHT * weights, weights)


def _weigh(c: Cells) -> np.ndarray:
    discount = DISCOUNT * c.table.total / (c.table.total + TINY_TABLE)
    discounted = np.maximum(c.f - discount, c.f * (1 - discount))  # A given count may be below 1.
    pmi = np.log2(discounted * c.table.total / (c.f_word * c.f_context))
    return positive(pmi) * c.statistics.per_column(_context_weights).take(c.columns)


def trust(word_totals: np.ndarray) -> np.ndarray:
    """The length that each word's vector is scaled to. It is lower for extreme frequencies."""
    frequent = (1 + word_totals / FREQUENT_WORD) ** FREQUENT_POWER
    return frequent * word_totals / (word_totals + RARE_WORD)


RECOMMENDED_WEIGHTING = Weighting(
    "PMI of discounted counts, raised for telling relations and lowered for names.",
    f"w(a) · max(0, log₂((f − {DISCOUNT})·N / (f(u)·f(a))))",
    _weigh,
)
