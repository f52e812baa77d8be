"""How well words suit one place in a sentence, also where the corpus never had them there."""

from collections.abc import Iterator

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


def _stand_ins(space: Space, word: int) -> tuple[np.ndarray, np.ndarray]:
    """A context word and its nearest neighbours, with weights."""
    if word >= space.statistics.lexicon.headwords:
        return np.array([word]), np.ones(1)
    weights = neighbor_weights(space, word)
    nearest = np.argsort(-weights, kind="stable")[:STAND_INS]
    shares = weights[nearest] / (weights[nearest].sum() or 1)
    return np.append(word, nearest), np.append(OWN_SHARE, (1 - OWN_SHARE) * shares)


def _widened(space: Space, keys: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """For each context, its column and those with a similar context word, and their weights."""
    stand_ins = {word: _stand_ins(space, word) for word in {*unit_of(keys).tolist()}}
    for key in keys.tolist():
        words, weights = stand_ins[unit_of(key)]
        columns = space.table.columns_of(context_key(relation_of(key), words))
        yield columns[columns >= 0], weights[columns >= 0]


def _counts(space: Space, words: np.ndarray, columns: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The words' counts in some sorted columns, and their totals."""
    is_wanted = np.zeros(len(space.table.keys), bool)
    is_wanted[columns] = True
    counts, totals = np.zeros((len(words), len(columns))), np.zeros(len(words))
    for row, word in enumerate(words.tolist()):
        own_columns, own_counts = space.table.row(word)
        cells = np.flatnonzero(is_wanted.take(own_columns))
        counts[row, np.searchsorted(columns, own_columns[cells])] = own_counts[cells]
        totals[row] = own_counts.sum()
    return counts, totals


def fits(space: Space, words: np.ndarray, keys: np.ndarray) -> np.ndarray:
    """How many times likelier than chance each word is in the contexts, as a geometric mean.

    Words that are similar to a context word count for it. The corpus may lack "clever student", but
    "clever pupil" is evidence that "clever" fits before "student".
    """
    table, relations = space.table, space.statistics.relations
    widened = list(_widened(space, keys))
    wanted = np.unique(np.concatenate([np.zeros(0, int), *(columns for columns, _ in widened)]))
    counts, totals = _counts(space, words, wanted)
    logs, said = np.zeros(len(words)), 0.0
    for key, (columns, weights) in zip(keys.tolist(), widened, strict=True):
        if not weights.any():
            continue
        sizes = table.column_totals[columns]
        weights = weights / (sizes + PRIOR_SIZE)
        weights /= weights.max()
        seen = counts[:, np.searchsorted(wanted, columns)] @ weights
        expected = totals * (sizes @ weights) / table.total
        say = _SAY.get(relations[relation_of(key)], 1)
        logs += say * np.log((seen + PRIOR_USES) / (expected + PRIOR_USES))
        said += say
    return np.exp(logs / max(said, 1))
