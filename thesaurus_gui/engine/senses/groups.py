"""Sorts a word's uses into senses.

The uses are first sorted into many small topics. Each topic gets its substitutes: the words that
could stand in its uses. Topics with similar substitutes are then joined into one sense.
"""

from typing import NamedTuple

import numpy as np

from ..model.model import Model
from ..similarity.pairwise import cosines
from ..similarity.space import Vector
from .topics import starting_weights, topics_of, unit_rows
from .uses import Uses

# Finding topics and their substitutes
CONTEXT_WEIGHT = 0.7  # The weight of a use's own contexts, where its passage has 1.
LOOSE_RELATIONS, LOOSE_WEIGHT = ("near", "left:2", "right:2"), 0.5
COUNT_PRIOR = 6  # A substitute with this many times the minimum count gets half its score.
PASSAGE_BONUS = 0.3  # For a substitute that occurs in the passages of the uses.
NAME_WEIGHT = 0.7  # The weight of a name as a substitute, when every use has a capital.
# Joining them
SUBSTITUTES_COMPARED = 100
PASSAGE_WEIGHT = 0.5  # The weight of passages in two groups' similarity, where substitutes have 1.
JOINING_SIMILARITY, GAP = 0.33, 0.65  # See `average_linkage`.
# What a sense needs, unless it is the main one
FEWEST_STRETCHES = 10
# Its similarity to each larger sense must be under a limit. That limit is 0 at BASE_STRETCHES, and
# rises with the logarithm of the number of stretches, up to HIGHEST_LIMIT.
BASE_STRETCHES, LIMIT_SLOPE, HIGHEST_LIMIT = 12, 0.2, 0.55
# If its substitutes are this coherent, the limit is at least COHERENT_LIMIT.
LEAST_COHERENCE, COHERENT_LIMIT = 0.1, 0.2
# A fixed phrase with this share of all uses is a sense, as "interest rate" is.
PHRASE_SENSE_SHARE = 0.3
MOST_SENSES = 6


class UseGroup(NamedTuple):
    """Some of a word's uses: a topic, or several joined."""

    members: np.ndarray  # Indexes of uses.
    substitutes: np.ndarray  # Per headword, how well it could stand in them.
    topic: np.ndarray  # Their passages, as one vector of length 1.

    def best(self, count: int) -> np.ndarray:
        scored = np.flatnonzero(self.substitutes)
        return scored[np.argsort(-self.substitutes[scored], kind="stable")[:count]]


def _group_similarities(groups: list[UseGroup]) -> np.ndarray:
    """A matrix of how similar the groups are, in their best substitutes and in their passages."""
    scores = np.array([group.substitutes for group in groups])
    scores = scores[:, scores.any(axis=0)]
    if scores.shape[1] > SUBSTITUTES_COMPARED:
        scores *= scores >= np.partition(scores, -SUBSTITUTES_COMPARED)[:, [-SUBSTITUTES_COMPARED]]
    scores, topics = unit_rows(scores), np.array([group.topic for group in groups])
    return scores @ scores.T + PASSAGE_WEIGHT * topics @ topics.T


def average_linkage(
    similarity: np.ndarray, weights: np.ndarray, least: float, gap: float = 0
) -> list[np.ndarray]:
    """Joins the two most similar clusters for as long as their similarity is at least `least`.

    It also stops at two clusters of three or more items whose similarity is under `gap` times the
    similarity within each. Returns the indexes in each cluster.
    """
    parts, pairs = np.eye(len(weights)), 1 - np.eye(len(weights))

    def within(part: np.ndarray) -> float:
        cells = np.outer(part, part) * pairs
        return float(np.average(similarity, weights=cells)) if np.count_nonzero(part) > 2 else 0

    while len(parts) > 1:
        shares = parts * weights / (parts @ weights)[:, None]
        average = np.triu(shares @ similarity @ shares.T, 1)
        first, second = np.unravel_index(average.argmax(), average.shape)
        if average[first, second] < max(least, gap * min(map(within, shares[[first, second]]))):
            break
        parts[first] += parts[second]
        parts = np.delete(parts, second, axis=0)
    return list(map(np.flatnonzero, parts))


class Grouper:
    def __init__(self, model: Model, word: int, uses: Uses) -> None:
        self._lexicon, self._word, self._uses = model.lexicon, word, uses
        self._space = space = model.default_space()
        is_loose = np.isin(space.statistics.relations, LOOSE_RELATIONS)
        self._relation_weights = np.where(is_loose, LOOSE_WEIGHT, 1)
        counts = self._lexicon.counts[: self._lexicon.headwords]
        self._chance = counts[uses.passages.names] / counts.sum()
        reliability = counts / (counts + COUNT_PRIOR * model.manifest.min_count)
        self._prior = np.sqrt(self._similarities(space.vector(word))) * reliability

    def groups(self) -> list[UseGroup]:
        """The word's senses, the largest first. Uses that belong to no clear sense are left out."""
        from scipy.sparse import hstack

        uses = self._uses
        features = hstack([uses.passages.weighted, CONTEXT_WEIGHT * uses.contexts.weighted])
        if uses.stretches.shape[1] < 2 * FEWEST_STRETCHES or not features.nnz:
            return [self._group(np.arange(uses.size))]
        names = [self._lexicon.lemmas[each] for each in uses.passages.names.tolist()]
        topics = topics_of(features, starting_weights(names + [""] * len(uses.contexts.names)))
        found = [self._group(np.flatnonzero(topics == topic)) for topic in np.unique(topics)]
        main, *others = self._merged(found)
        senses = [main]
        for group in others:
            if self._is_sense(group, senses):
                senses.append(group)
        return senses[:MOST_SENSES]

    def _similarities(self, query: Vector) -> np.ndarray:
        lexicon, pos = self._lexicon, self._lexicon.pos[self._word]
        words, scores = self._space.compare(query, *lexicon.pos_starts[pos : pos + 2])
        similarities = np.zeros(lexicon.headwords)
        similarities[words] = scores * (words != self._word)
        return similarities

    def _group(self, members: np.ndarray) -> UseGroup:
        """Makes a group of some uses.

        A good substitute shares the contexts of those uses, is similar to the word as a whole, and
        occurs in their passages.
        """
        space, uses = self._space, self._uses
        counts = uses.contexts.present[members].sum(axis=0)
        query = space.vector_of(uses.contexts.names[counts > 0], counts[counts > 0])
        relations = space.table.column_relations[query.columns]
        weights = query.weights * self._relation_weights[relations]
        scores = self._similarities(query._replace(weights=weights)) * self._prior
        nearby = uses.passages.present[members].sum(axis=0)
        pmi = np.log((nearby + 1) / (nearby.sum() * self._chance + 1)).clip(min=0)
        scores[uses.passages.names] *= 1 + PASSAGE_BONUS * pmi
        if not self._lexicon.is_name[self._word]:
            scores[self._lexicon.is_name] *= NAME_WEIGHT * uses.is_capitalised[members].mean() ** 2
        topic = uses.passages.weighted[members].sum(axis=0)
        return UseGroup(members, scores, topic / (np.linalg.norm(topic) or 1))

    def _merged(self, groups: list[UseGroup]) -> list[UseGroup]:
        """Joins the groups that are similar. The largest comes first."""
        weights = np.sqrt([len(group.members) for group in groups])
        parts = average_linkage(_group_similarities(groups), weights, JOINING_SIMILARITY, GAP)
        merged = [
            self._group(np.concatenate([groups[at].members for at in part]))
            if len(part) > 1
            else groups[part[0]]
            for part in parts
        ]
        return sorted(merged, key=lambda group: -len(group.members))

    def _is_sense(self, group: UseGroup, senses: list[UseGroup]) -> bool:
        """Whether a group differs enough from the senses so far to be another.

        A small group can look different by chance, so the fewer stretches of text it has, the more
        it must differ.
        """
        members = group.members
        stretches = len(np.unique(self._uses.stretches[members].indices))
        if stretches < FEWEST_STRETCHES or self._is_name(members) or self._is_mere_phrase(members):
            return False
        similarity = _group_similarities([group, *senses])[0, 1:].max()
        if similarity < min(LIMIT_SLOPE * np.log(stretches / BASE_STRETCHES), HIGHEST_LIMIT):
            return True
        return similarity < COHERENT_LIMIT and self._coherence(group) > LEAST_COHERENCE

    def _is_name(self, members: np.ndarray) -> bool:
        """Whether the uses have a capital far more often than usual, as in "Prague Spring"."""
        is_capitalised = self._uses.is_capitalised
        return bool(is_capitalised[members].mean() - is_capitalised.mean() >= 0.5)

    def _is_mere_phrase(self, members: np.ndarray) -> bool:
        """Whether the uses are few, and one word stands beside most, as in "happy ending"."""
        beside = self._uses.adjacent[members]
        counts = np.bincount(beside[(beside >= 0) & (beside < self._lexicon.headwords)])
        is_few = len(members) < PHRASE_SENSE_SHARE * self._uses.size
        return is_few and bool(counts.max(initial=0) > len(members) / 2)

    def _coherence(self, group: UseGroup) -> float:
        """How similar the group's five best substitutes are to each other."""
        best = group.best(5).tolist()
        if len(best) < 2:
            return 0
        return float(np.median(cosines(self._space, best)[np.triu_indices(len(best), 1)]))
