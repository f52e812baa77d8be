"""The probability of a pair that the corpus may never have shown, from similar words."""

from dataclasses import dataclass

import numpy as np

from ..contexts.types import Contexts
from ..model.model import Model
from ..model.named_contexts import contexts_with, matching_keys
from ..similarity.explanation import as_count
from ..similarity.measures import Measure, parse_measure
from ..similarity.ranking import checked_limit
from ..similarity.space import Space
from ..words.word import Word

CLOSENESS_POWER = 4
# This measure is chosen because its index holds the probabilities P(a|v).
PROBABILITIES = parse_measure("l1")


@dataclass(frozen=True)
class Support(Word):
    """A similar word, and what it adds to an estimate."""

    weight: float  # Its similarity weight, W(u,v).
    probability: float  # The probability of the context for this similar word: P(a|v).
    share: float  # Its part of the estimate.


@dataclass(frozen=True)
class Estimate:
    """The probability of a context for a word, and the similar words that it rests on."""

    probability: float
    count: float  # How often the pair was seen.
    support: tuple[Support, ...]


def neighbor_weights(space: Space, word: int) -> np.ndarray:
    """The similarity weight of each headword v for the word u: W(u,v).

    Only those of the word's part of speech count. The weights add up to 1, unless all are 0.
    """
    lexicon = space.statistics.lexicon
    pos = lexicon.pos[word]
    words, scores = space.compare(space.vector(word), *lexicon.pos_starts[pos : pos + 2])
    weights = np.zeros(lexicon.headwords)
    closeness = space.closeness(scores).astype(float)
    if space.similarity.other_scaling == "context":
        # The confusion measure grows with a neighbour's frequency. Raised to a power as it is, it
        # would give all the weight to the commonest words.
        closeness = np.sqrt(closeness / np.sqrt(lexicon.counts[words]))
    weights[words] = closeness**CLOSENESS_POWER
    weights[word] = 0
    return weights / (weights.sum() or 1)


def context_probabilities(probabilities: Space, columns: np.ndarray) -> np.ndarray:
    """For every headword v, the probability P(a|v) that its context is one of the columns.

    The space must be under the measure `PROBABILITIES`.
    """
    result = np.zeros(probabilities.statistics.lexicon.headwords)
    for _, slots, (starts, words, values) in probabilities.index.postings(columns, 0, len(result)):
        for slot in slots.tolist():
            cells = slice(starts[slot], starts[slot + 1])
            result[words[cells]] += values[cells]
    return result * probabilities.table.listed_shares


def estimate(
    model: Model,
    word: int,
    relation: str,
    context: str,
    measure: Measure,
    contexts: str | Contexts,
    k: int,
) -> Estimate:
    contexts = contexts_with(model, relation, contexts)
    space = model.space(measure, contexts)
    keys = matching_keys(model, contexts, space.table.keys, relation, context)
    if not len(keys) and not model.lookup.frequent_units(context):
        # This raises an error that explains why, if the word is unknown.
        model.lookup.headword(context)
    columns = space.table.columns_of(keys)
    weights = neighbor_weights(space, word)
    probabilities = context_probabilities(model.space(PROBABILITIES, contexts), columns)
    parts = weights * probabilities
    supporting = np.flatnonzero(parts)
    supporting = supporting[np.argsort(-parts[supporting], kind="stable")][: checked_limit(k)]
    support = tuple(
        Support(
            **vars(model.lookup.word(other)),
            weight=float(weights[other]),
            probability=float(probabilities[other]),
            share=float(parts[other] / parts.sum()),
        )
        for other in supporting.tolist()
    )
    own_columns, own_counts = space.table.row(word)
    return Estimate(
        float(parts.sum()), as_count(own_counts[np.isin(own_columns, columns)].sum()), support
    )
