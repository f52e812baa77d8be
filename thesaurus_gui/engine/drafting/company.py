"""What stands around the word in one group of its lines."""

from typing import NamedTuple

import numpy as np

from ..concordance.surroundings import units_around
from ..contexts.keys import unit_of
from ..model.model import Model
from ..similarity.space import Space, Vector
from ..writing.marked import CLUE_WINDOW, SentenceContext

MOST_CONTEXTS, MOST_NEARBY = 8, 12
COLLOCATE_REACH = 3  # tokens on each side


class GroupCompany(NamedTuple):
    vector: Vector
    context: SentenceContext  # As if one sentence had all that is most typical of the lines.


def company_of(model: Model, space: Space, word: int, positions: np.ndarray) -> GroupCompany:
    lexicon = model.lexicon
    keys, counts = model.counter("combined").count_together(model.corpus, positions)
    columns = space.table.columns_of(keys)
    vector = space.vector_of(columns[columns >= 0], counts[columns >= 0])
    keys = space.table.keys[vector.columns]
    strengths = vector.weights * np.log(vector.counts) * lexicon.is_content[unit_of(keys)]
    nearby = _best(_typicality(model, word, positions, CLUE_WINDOW)[1][:-1], MOST_NEARBY)
    context = SentenceContext(
        keys[_best(strengths, MOST_CONTEXTS)],
        {lexicon.lemmas[unit]: int(lexicon.counts[unit]) for unit in nearby.tolist()},
    )
    return GroupCompany(vector, context)


def collocate_scores(model: Model, word: int, positions: np.ndarray) -> np.ndarray:
    """For each line, how typical its best collocate is, from 0 to 1."""
    around, typicality = _typicality(model, word, positions, COLLOCATE_REACH)
    return typicality[around].max(axis=1) / (typicality.max() or 1)


def _best(scores: np.ndarray, most: int) -> np.ndarray:
    best = np.argsort(-scores, kind="stable")[:most]
    return best[scores[best] > 0]


def _typicality(
    model: Model, word: int, positions: np.ndarray, reach: int
) -> tuple[np.ndarray, np.ndarray]:
    """The headwords near each line's word, and how typical each is. The last stands for none."""
    lexicon, around = model.lexicon, units_around(model.corpus, positions, reach)
    none = lexicon.headwords
    around = np.where((around >= 0) & (around < none) & (around != word), around, none)
    counts = np.bincount(around.ravel(), minlength=none + 1)[:none].clip(min=1)
    expected = around.size * lexicon.counts[:none].clip(min=1) / model.manifest.tokens
    typicality = np.log(counts) * np.log(counts / expected).clip(min=0) * ~lexicon.is_name
    return around, np.append(typicality, 0)
