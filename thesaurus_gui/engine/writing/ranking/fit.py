"""How well words suit one place in a sentence, also where the corpus never had them there."""

from dataclasses import dataclass

import numpy as np

from ...contexts.keys import context_key, relation_of, unit_of
from ...estimation.estimate import neighbor_weights
from ...similarity.space import Space
from ...store.lexicon import POS_CODES

STAND_INS = 40  # This many of a context word's neighbours count as evidence for it.
OWN_SHARE = 0.4  # The context word's own share of the weight. Its neighbours have the rest.
PRIOR_USES = 0.05  # Added to the uses seen and expected, so that no context rules a word out.
PRIOR_SIZE = 20  # Added to a context's uses, so that a rare one does not outvote the rest.
# How much each relation counts in the mean. A grammatical relation counts as 1.
OBJECT = "has-object"
ALWAYS_OBJECT = 0.8  # The grammar finds an object in this share of a purely transitive verb's uses.
FEW_USES = 10
_SAY = {"left:1": 0.4, "right:1": 0.4, "left:2": 0.1, "right:2": 0.1, "near": 0.2}


@dataclass(frozen=True)
class Fit:
    """The matrices have a row per word and a column per context of the place."""

    keys: np.ndarray
    relations: list[str]
    logs: np.ndarray  # How much likelier than chance the word is in it, or in one like it.
    seen: np.ndarray  # How often the word was in that very context,
    expected: np.ndarray  # and how often chance would put it there.
    shortfalls: np.ndarray  # How much rarer that context is for it than for the replaced word.
    object_mismatches: np.ndarray  # One per word.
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


def _object_mismatches(space: Space, words: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """How far each verb differs from the last one, in the wrong way for this place.

    "Raise" has an object far more often than "rise", so it is odd in a place that has none.
    """
    table, relations, uses = space.table, space.statistics.relations, np.zeros(len(words))
    is_verb = words[-1] >= 0 and POS_CODES[space.statistics.lexicon.pos[words[-1]]] == "v"
    if not (is_verb and len(keys) and OBJECT in relations):
        return uses
    relation = relations.index(OBJECT)
    for row in np.flatnonzero(words >= 0).tolist():
        columns, counts = table.row(words[row])
        uses[row] = counts[table.column_relations.take(columns) == relation].sum()
    sizes = np.where(words >= 0, space.statistics.lexicon.counts[words], 0)
    # A verb with few uses is taken to be like the replaced one.
    shares = (uses + FEW_USES * uses[-1] / sizes[-1]) / (sizes + FEW_USES)
    suits = (shares if relation in relation_of(keys) else ALWAYS_OBJECT - shares).clip(min=0.05)
    return np.log(suits[-1] / suits).clip(0, 2)


def fit_of(space: Space, replaced: int | None, words: np.ndarray, keys: np.ndarray) -> Fit:
    """How the words suit the contexts in which `replaced` stands. Word -1 is no headword.

    Words that are similar to a context word count for it. The corpus may lack "clever student", but
    "clever pupil" is evidence that "clever" fits before "student".
    """
    table, words = space.table, np.append(words, -1 if replaced is None else replaced)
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
    like_replaced = totals[:, None] * seen[-1] / (totals[-1] or 1)
    shortfalls = np.log((like_replaced + 1) / (seen + 1)).clip(0, 3)
    objects = _object_mismatches(space, words, keys)
    return Fit(
        np.array([*widened], np.int64), relations,
        logs[:-1], seen[:-1], expected[:-1], shortfalls[:-1], objects[:-1], stand_ins,
    )  # fmt: skip
