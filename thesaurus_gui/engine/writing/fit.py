"""How well words suit one place in a sentence, also where the corpus never had them there."""

from dataclasses import dataclass

import numpy as np

from ..contexts.keys import context_key, relation_of, unit_of
from ..estimation.estimate import neighbor_weights
from ..similarity.space import Space

STAND_INS = 40  # This many of a context word's neighbours count as evidence for it.
OWN_SHARE = 0.4  # The context word's own share of the weight. Its neighbours have the rest.
PRIOR_USES = 0.05  # Added to the uses seen and expected, so that no context rules a word out.
PRIOR_SIZE = 20  # Added to a context's uses, so that a rare one does not outvote the rest.
# How much each relation counts in the mean. A grammatical relation counts as 1.
_SAY = {"left:1": 0.4, "right:1": 0.4, "left:2": 0.1, "right:2": 0.1, "near": 0.2}


@dataclass(frozen=True)
class Fit:
    """The matrices have a row per word and a column per context of the place."""

    keys: np.ndarray
    relations: list[str]
    logs: np.ndarray  # How much likelier than chance the word is in it, or in one like it.
    seen: np.ndarray  # How often the word was in that very context,
    expected: np.ndarray  # and how often chance would put it there.
    stand_ins: dict[int, dict[int, float]]  # Each context word's neighbours, with weights.

    @property
    def says(self) -> np.ndarray:
        return np.array([_SAY.get(relation, 1) for relation in self.relations])

    @property
    def overall(self) -> np.ndarray:
        """The logarithm of a geometric mean over the contexts."""
        return self.logs @ self.says / max(self.says.sum(), 1)


def _stand_ins(space: Space, word: int) -> dict[int, float]:
    """A context word and its nearest neighbours, with weights."""
    if word >= space.statistics.lexicon.headwords:
        return {word: 1}
    weights = neighbor_weights(space, word)
    nearest = np.flatnonzero(weights)
    if len(nearest) > STAND_INS:
        nearest = nearest[np.argpartition(-weights[nearest], STAND_INS)[:STAND_INS]]
    shares = (1 - OWN_SHARE) * weights[nearest] / (weights[nearest].sum() or 1)
    return {word: OWN_SHARE} | dict(zip(nearest.tolist(), shares.tolist(), strict=True))


def _counts(space: Space, words: np.ndarray, columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The words' counts in some sorted columns, and their totals. Word -1 has none."""
    is_wanted = np.zeros(len(space.table.keys), bool)
    is_wanted[columns] = True
    counts, totals = np.zeros((len(words), len(columns))), np.zeros(len(words))
    for row in np.flatnonzero(words >= 0).tolist():
        own_columns, own_counts = space.table.row(words[row])
        cells = np.flatnonzero(is_wanted.take(own_columns))
        counts[row, np.searchsorted(columns, own_columns[cells])] = own_counts[cells]
        totals[row] = own_counts.sum()
    return counts, totals


def fit_of(space: Space, words: np.ndarray, keys: np.ndarray) -> Fit:
    """It is the estimate for unseen pairs, from the context word's side.

    "Clever student" may be unseen, but "clever pupil" speaks for it.
    """
    table = space.table
    stand_ins = {word: _stand_ins(space, word) for word in {*unit_of(keys).tolist()}}
    widened = {}
    for key in keys.tolist():
        like = stand_ins[unit_of(key)]
        columns = table.columns_of(context_key(relation_of(key), np.array([*like])))
        if (columns >= 0).any():
            widened[key] = columns, np.array([*like.values()])
    wanted = np.unique(
        np.concatenate([np.zeros(0, int), *(c[c >= 0] for c, _ in widened.values())])
    )
    counts, totals = _counts(space, words, wanted)
    logs, seen, expected = np.zeros((3, len(words), len(widened)))
    for at, (columns, weights) in enumerate(widened.values()):
        if columns[0] >= 0:
            seen[:, at] = counts[:, np.searchsorted(wanted, columns[0])]
            expected[:, at] = totals * table.column_totals[columns[0]] / table.total
        columns, weights = columns[columns >= 0], weights[columns >= 0]
        sizes = table.column_totals[columns]
        weights = weights / (sizes + PRIOR_SIZE)
        weights /= weights.max()
        alike = counts[:, np.searchsorted(wanted, columns)] @ weights
        by_chance = totals * (sizes @ weights) / table.total
        logs[:, at] = np.log((alike + PRIOR_USES) / (by_chance + PRIOR_USES))
    relations = [space.statistics.relations[relation_of(key)] for key in widened]
    return Fit(np.array([*widened], np.int64), relations, logs, seen, expected, stand_ins)
