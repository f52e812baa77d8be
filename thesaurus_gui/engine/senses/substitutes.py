"""The words that could stand in some of a word's uses, and so the neighbours of each sense."""

from collections.abc import Sequence

import numpy as np

from ..model.model import Model
from ..reference.english import english_reference
from ..similarity.ranking import Filter, rank
from ..similarity.space import Space, Vector
from ..store.lexicon import POS_CODES
from .uses import Uses

LOOSE_RELATIONS, LOOSE_WEIGHT = ("near", "left:2", "right:2"), 0.5
COUNT_PRIOR = 6  # A substitute with this many times the minimum count gets half its score.
PASSAGE_BONUS = 0.3  # For a substitute that occurs in the passages of the uses.
NAME_WEIGHT = 0.7  # The weight of a name as a substitute, when every use has a capital.
# With the sentence models, so many of a sense's best substitutes are weighed by their meaning.
WEIGHED, MEANING_SHARPNESS = 300, 6
NEAREST = 20  # This many of the word's nearest neighbours are divided among its senses.
SUBSTITUTES = 10  # A sense also lists up to this many of its own substitutes.
# After the first few of those, each must have at least this part of the best one's score.
FIRST_SUBSTITUTES, LEAST_SUBSTITUTE = 3, 0.2
# In a sense's list, frequent words get a slight boost, because their scores are more reliable.
FREQUENCY_POWER = 0.1


def nearest(model: Model, space: Space, word: int, k: int, allowed: Filter) -> dict[int, float]:
    """The neighbours of the whole word, with their scores. A rare word has none."""
    if word >= model.lexicon.headwords:
        return {}
    pos = POS_CODES[model.lexicon.pos[word]]
    words, scores = rank(model.lookup, space, space.vector(word), word, pos, k, allowed)
    return dict(zip(words.tolist(), scores.tolist(), strict=True))


def best_of(scores: np.ndarray, count: int) -> np.ndarray:
    scored = np.flatnonzero(scores)
    if len(scored) > count:
        scored = scored[scores[scored] >= np.partition(scores[scored], -count)[-count]]
    return scored[np.argsort(-scores[scored], kind="stable")[:count]]


class Substitutes:
    def __init__(self, model: Model, word: int, uses: Uses) -> None:
        self._model, self._word, self.uses = model, word, uses
        self._space = space = model.fitted_space()
        is_loose = np.isin(space.statistics.relations, LOOSE_RELATIONS)
        self._relation_weights = np.where(is_loose, LOOSE_WEIGHT, 1)
        counts = model.lexicon.counts[: model.lexicon.headwords]
        self._chance = counts[uses.passages.names] / counts.sum()
        reliability = counts / (counts + COUNT_PRIOR * model.manifest.min_count)
        whole = space.vector(word) if word < len(counts) else self._query(np.arange(uses.size))
        self._prior = np.sqrt(self._similarities(whole)) * reliability

    def scores(self, members: np.ndarray, meaning: np.ndarray | None = None) -> np.ndarray:
        """For each headword, how well it could stand in some of the uses.

        A good substitute shares the contexts of those uses, is similar to the word as a whole, and
        occurs in their passages. `meaning` is what the sentence models make of them.
        """
        uses, lexicon = self.uses, self._model.lexicon
        scores = self._similarities(self._query(members)) * self._prior
        nearby = uses.passages.present[members].sum(axis=0)
        pmi = np.log((nearby + 1) / (nearby.sum() * self._chance + 1)).clip(min=0)
        scores[uses.passages.names] *= 1 + PASSAGE_BONUS * pmi
        if not (self._word < lexicon.headwords and lexicon.is_name[self._word]):
            scores[lexicon.is_name] *= NAME_WEIGHT * uses.is_capitalised[members].mean() ** 2
        if meaning is not None and len(best := best_of(scores, WEIGHED)):
            pos, lemmas = POS_CODES[lexicon.pos[self._word]], [lexicon.lemmas[at] for at in best]
            likeness = english_reference().likeness(meaning[None], pos, lemmas)[0]
            scores[best] *= np.exp(MEANING_SHARPNESS * likeness)
        return scores

    def _query(self, members: np.ndarray) -> Vector:
        space, contexts = self._space, self.uses.contexts
        counts = contexts.present[members].sum(axis=0)
        query = space.vector_of(contexts.names[counts > 0], counts[counts > 0])
        relations = space.table.column_relations[query.columns]
        return query._replace(weights=query.weights * self._relation_weights[relations])

    def _similarities(self, query: Vector) -> np.ndarray:
        lexicon = self._model.lexicon
        pos = lexicon.pos[self._word]
        words, scores = self._space.compare(query, *lexicon.pos_starts[pos : pos + 2])
        similarities = np.zeros(lexicon.headwords)
        similarities[words] = scores * (words != self._word)
        return similarities


def word_lists(
    model: Model, scores: Sequence[np.ndarray], neighbors: Sequence[int]
) -> list[list[int]]:
    """The words to list under each sense, best first. Each goes to the sense that it suits most.

    Each sense comes with the `scores` of its substitutes. All the `neighbors` are listed.
    """
    # A small sense gives lower scores to all words. Dividing by the root of its best score makes up
    # for half of that.
    adjusted = np.array([each / np.sqrt(each.max() or 1) for each in scores])
    owners, lists = adjusted.argmax(axis=0), []
    for number, own in enumerate(adjusted):
        best = best_of(own * (owners == number), SUBSTITUTES)
        good = np.count_nonzero(own[best] >= LEAST_SUBSTITUTE * own[best].max(initial=0))
        words = np.union1d(best[: max(good, FIRST_SUBSTITUTES)], neighbors).astype(int)
        words = words[owners[words] == number]
        boosted = own[words] * model.lexicon.counts[words] ** FREQUENCY_POWER
        lists.append(words[np.argsort(-boosted, kind="stable")].tolist())
    return lists
