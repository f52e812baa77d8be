"""How well words suit the contexts of one place in a sentence, by smoothed PMI.

A context is smoothed with the neighbours of its word. The corpus may lack "clever student", but
"clever pupil" is evidence that "clever" fits before "student".
"""

from dataclasses import dataclass

import numpy as np

from ...contexts.keys import context_key, relation_of, unit_of
from ...estimation.estimate import neighbor_weights
from ...similarity.space import Space
from ...store.lexicon import POS_CODES

SMOOTHING_NEIGHBORS = 40
OWN_SHARE = 0.4  # The context word's own share of the weight. Its neighbours have the rest.
PMI_PRIOR = 0.05  # Added to the observed and expected counts, so that no context rules a word out.
CONTEXT_PRIOR = 20  # Added to a context's total, so that a rare one does not outweigh the rest.
# Any other relation is grammatical, and has a weight of 1.
WINDOW_WEIGHTS = {"left:1": 0.4, "right:1": 0.4, "left:2": 0.1, "right:2": 0.1, "near": 0.2}
OBJECT = "has-object"
TRANSITIVE_SHARE = 0.8  # The grammar finds an object in this share of a transitive verb's uses.
TRANSITIVITY_PRIOR = 10  # A verb is given this many uses that behave as the target's do.


@dataclass(frozen=True)
class Fit:
    keys: np.ndarray  # The contexts.
    relations: np.ndarray  # The name of each context's relation.
    smoothing: dict[int, dict[int, float]]  # By context word: it and its neighbours, with weights.
    transitivity_mismatches: np.ndarray  # One per word.
    # These have a row per word and a column per context. Only `pmi` is smoothed.
    pmi: np.ndarray
    observed: np.ndarray
    expected: np.ndarray  # The count that chance would give.
    shortfalls: np.ndarray  # The log of how much rarer the context is with it than with the target.

    @property
    def weights(self) -> np.ndarray:
        return np.array([WINDOW_WEIGHTS.get(relation, 1) for relation in self.relations])

    @property
    def is_grammatical(self) -> np.ndarray:
        return self.weights == 1

    @property
    def mean_pmi(self) -> np.ndarray:
        return self.pmi @ self.weights / max(self.weights.sum(), 1)


def _with_neighbors(space: Space, word: int) -> dict[int, float]:
    if word >= space.statistics.lexicon.headwords:
        return {word: 1}
    weights = neighbor_weights(space, word)
    near = np.flatnonzero(weights)
    if len(near) > SMOOTHING_NEIGHBORS:
        near = near[np.argpartition(-weights[near], SMOOTHING_NEIGHBORS)[:SMOOTHING_NEIGHBORS]]
    shares = (1 - OWN_SHARE) * weights[near] / (weights[near].sum() or 1)
    return {word: OWN_SHARE} | dict(zip(near.tolist(), shares.tolist(), strict=True))


def _counts(space: Space, words: np.ndarray, columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The words' counts in some sorted columns, and their totals over all columns."""
    is_wanted = np.zeros(len(space.table.keys), bool)
    is_wanted[columns] = True
    counts, totals = np.zeros((len(words), len(columns))), np.zeros(len(words))
    for row in np.flatnonzero(words >= 0).tolist():
        own_columns, own_counts = space.table.row(words[row])
        cells = np.flatnonzero(is_wanted.take(own_columns))
        counts[row, np.searchsorted(columns, own_columns[cells])] = own_counts[cells]
        totals[row] = own_counts.sum()
    return counts, totals


def _transitivity_mismatches(space: Space, words: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """How much worse than the target, which is the last word, each verb suits the sentence.

    "Raise" has an object far more often than "rise", so it is odd in a sentence that has none.
    """
    table, relations, objects = space.table, space.statistics.relations, np.zeros(len(words))
    is_verb = words[-1] >= 0 and POS_CODES[space.statistics.lexicon.pos[words[-1]]] == "v"
    if not (is_verb and len(keys) and OBJECT in relations):
        return objects
    relation = relations.index(OBJECT)
    for row in np.flatnonzero(words >= 0).tolist():
        columns, counts = table.row(words[row])
        objects[row] = counts[table.column_relations.take(columns) == relation].sum()
    uses = np.where(words >= 0, space.statistics.lexicon.counts[words], 0)
    shares = (objects + TRANSITIVITY_PRIOR * objects[-1] / uses[-1]) / (uses + TRANSITIVITY_PRIOR)
    suits = (shares if relation in relation_of(keys) else TRANSITIVE_SHARE - shares).clip(min=0.05)
    return np.log(suits[-1] / suits).clip(0, 2)


def fit_of(space: Space, target: int | None, words: np.ndarray, keys: np.ndarray) -> Fit:
    """How the words suit the target's contexts, the `keys`. A word that is no headword is -1."""
    table, words = space.table, np.append(words, -1 if target is None else target)
    smoothing = {word: _with_neighbors(space, word) for word in {*unit_of(keys).tolist()}}
    smoothed = {}  # By context: its own column and those of its neighbours, and their weights.
    for key in keys.tolist():
        similar = smoothing[unit_of(key)]
        columns = table.columns_of(context_key(relation_of(key), np.array([*similar])))
        if (columns >= 0).any():
            smoothed[key] = columns, np.array([*similar.values()])
    wanted = np.unique(
        np.concatenate([np.zeros(0, int), *(c[c >= 0] for c, _ in smoothed.values())])
    )
    # A search has no sentence, and so needs no word's row.
    counts, totals = _counts(space, words if smoothed else np.full(len(words), -1), wanted)
    pmi, observed, expected = np.zeros((3, len(words), len(smoothed)))
    for at, (columns, weights) in enumerate(smoothed.values()):
        if columns[0] >= 0:
            observed[:, at] = counts[:, np.searchsorted(wanted, columns[0])]
            expected[:, at] = totals * table.column_totals[columns[0]] / table.total
        columns, weights = columns[columns >= 0], weights[columns >= 0]
        sizes = table.column_totals[columns]
        weights = weights / (sizes + CONTEXT_PRIOR)
        weights /= weights.max()
        pooled = counts[:, np.searchsorted(wanted, columns)] @ weights
        by_chance = totals * (sizes @ weights) / table.total
        pmi[:, at] = np.log((pooled + PMI_PRIOR) / (by_chance + PMI_PRIOR))
    at_target_rate = totals[:, None] * observed[-1] / (totals[-1] or 1)
    shortfalls = np.log((at_target_rate + 1) / (observed + 1)).clip(0, 3)
    relations = np.array([space.statistics.relations[relation_of(key)] for key in smoothed], str)
    by_word = _transitivity_mismatches(space, words, keys), pmi, observed, expected, shortfalls
    return Fit(np.array([*smoothed], np.int64), relations, smoothing, *(x[:-1] for x in by_word))
