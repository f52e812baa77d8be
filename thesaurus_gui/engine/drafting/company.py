"""What stands around the word in one group of its lines."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..concordance.surroundings import units_around
from ..contexts.keys import unit_of
from ..model.model import Model
from ..senses.uses import contexts_of
from ..similarity.space import Space, Vector
from ..store.lexicon import POS_CODES
from ..words.word import Word
from ..writing.marked import CLUE_WINDOW, SentenceContext
from ..writing.ranking.similarities import similarities_to

MOST_CONTEXTS, MOST_NEARBY = 8, 12
COLLOCATE_REACH = 3  # tokens on each side
# A few lines resemble other words by chance. So a neighbour of the whole word counts for more,
# and a word with this many uses counts for half.
WHOLE_SHARE, COUNT_PRIOR = 0.25, 30


class GroupCompany(NamedTuple):
    similarities: np.ndarray  # Those of the headwords, and then a 0.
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
    return GroupCompany(_similarities(model, space, word, vector), context)


def _similarities(model: Model, space: Space, word: int, vector: Vector) -> np.ndarray:
    lexicon, pos = model.lexicon, POS_CODES[model.lexicon.pos[word]]
    similarities, counts = similarities_to(space, vector, pos), lexicon.counts[: lexicon.headwords]
    if word < lexicon.headwords:
        whole = similarities_to(space, space.vector(word), pos)
        similarities = similarities ** (1 - WHOLE_SHARE) * whole**WHOLE_SHARE
        similarities[word] = 0
    return similarities * np.append(counts / (counts + COUNT_PRIOR), 0)


def replacement_scores(
    model: Model, space: Space, positions: np.ndarray, words: Sequence[Word]
) -> np.ndarray:
    """For each line, how far the words are seen in its contexts, from 0 to 1."""
    weights = np.zeros(len(space.table.keys) + 1)  # The last is for a context that has no column.
    for word in words:
        if (unit := model.lookup.headwords_named(word.pos).get(word.word)) is not None:
            vector = space.vector(unit)
            weights[vector.columns] += vector.weights / vector.weights.max(initial=1e-9)
    owners, keys = contexts_of(model, positions)
    sums = np.bincount(owners, weights[space.table.columns_of(keys)], len(positions))
    return (sums / (np.quantile(sums, 0.9) or 1)).clip(max=1)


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
