"""How much two groups of a word's lines differ in sense, with the sentence models and without."""

from typing import NamedTuple

import numpy as np

from ..model.model import Model
from ..reference.english import english_reference
from ..words.word import Word
from .axes import of_length_one
from .splitting import Groups
from .substitutes import Substitutes, best_of
from .uses import Uses

NAME_DISCOUNT = 0.7  # For a group that alone has capitals, as in "Prague Spring".

# With the models
LONGEST_INFLECTION = 0.3  # Forms whose vectors lie further apart differ in sense too: "born".
# A line's chances of the senses that the reference lists follow its cosines, and their shares.
SHARPNESS, SHARE_POWER = 20, 0.25
UNLISTED = 0.05  # Groups that have the same listed senses may still differ in an unlisted one.
# A group of a few lines plus this share of all is too small to count in full.
SMALL_LINES, SMALL_SHARE, FEWEST_LINES = 2, 0.015, 3
# A word is divided only if two of its groups differ clearly. Its further senses must differ by a
# share of that, which grows with the widest difference. Nouns need more: they vary with the topic.
CLEAR, FURTHER, WIDEST_POWER = 0.015, 0.33, 0.6
CLEAR_IN_NOUNS, FURTHER_IN_NOUNS = 0.0225, 0.6

# Without the models
SUBSTITUTES_COMPARED = 100
PASSAGE_WEIGHT = 0.5  # The weight of passages in two groups' likeness, where substitutes have 1.
# A group can look different by chance. It counts half if it is in so few stretches of text, and
# half again if it has only this share of the lines.
FEW_STRETCHES, FEW_SHARE = 15, 0.04
LEAST_ALIKE, ENOUGH_IN_WORDS = 0.05, 1.9


class _Profile(NamedTuple):
    substitutes: np.ndarray
    scores: np.ndarray
    topic: np.ndarray
    stretches: int


def _of_smaller(sizes: np.ndarray, values: np.ndarray) -> np.ndarray:
    """For each two groups, the value of the smaller one."""
    return np.where(sizes[:, None] < sizes, values[:, None], values)


def _name_discounts(uses: Uses, groups: Groups) -> np.ndarray:
    shares = np.array([uses.is_capitalised[each].mean() for each in groups])
    usual = shares[np.argmax([*map(len, groups)])]  # In German, every noun has one.
    return 1 - NAME_DISCOUNT * (shares - usual).clip(min=0)


def without_inflection(model: Model, uses: Uses, vectors: np.ndarray) -> np.ndarray:
    """Moves the lines of each form, such as "brighter", towards those of the commonest form."""
    types, places = np.unique(model.corpus.types_at(uses.positions), return_inverse=True)
    spellings = [model.corpus.form_of(each).casefold() for each in types.tolist()]
    forms = np.unique(spellings, return_inverse=True)[1][places]
    counts = np.bincount(forms)[:, None]
    centres = np.eye(len(counts))[forms].T @ vectors / counts
    offsets = centres - centres[counts.argmax()]
    lengths = np.linalg.norm(offsets, axis=1, keepdims=True).clip(min=LONGEST_INFLECTION)
    offsets *= LONGEST_INFLECTION / lengths * counts / (counts + FEWEST_LINES)
    return of_length_one(vectors - offsets[forms])


class DifferenceInMeaning:
    """Two senses lie far apart, and come nearest to different ones of the reference's senses.

    Distance alone would part the horses of a race from those of a cart.
    """

    def __init__(self, word: Word, uses: Uses, vectors: np.ndarray) -> None:
        self._word, self._uses, self._vectors = word, uses, vectors
        reference = english_reference()
        shares = reference.shares(word.word, reference.listed_pos(word.word, word.pos))
        self._chances = None
        if len(shares) > 1:
            odds = np.exp(SHARPNESS * vectors @ reference.vectors.of([*shares]).T)
            odds *= np.array([*shares.values()]) ** SHARE_POWER
            self._chances = odds / odds.sum(axis=1, keepdims=True)

    def __call__(self, groups: Groups) -> np.ndarray:
        sizes = np.array([*map(len, groups)])
        centres = np.array([self._vectors[each].mean(axis=0) for each in groups])
        noise = (1 - (centres**2).sum(axis=1)) / (sizes - 1).clip(min=1)  # In a centre's place.
        distances = ((centres[:, None] - centres) ** 2).sum(axis=2) - noise - noise[:, None]
        unshared = 0
        if self._chances is not None:
            roots = np.sqrt([self._chances[each].mean(axis=0) for each in groups])
            unshared = 1 - roots @ roots.T
        weights = (sizes / (sizes + SMALL_LINES + SMALL_SHARE * sizes.sum())) ** 2
        weights *= _name_discounts(self._uses, groups) * np.where(sizes < FEWEST_LINES, 0.01, 1)
        return distances.clip(min=1e-4) * (unshared + UNLISTED) * _of_smaller(sizes, weights)

    def enough(self, widest: float) -> float:
        is_noun = self._word.pos == "n"
        clear, share = (CLEAR_IN_NOUNS, FURTHER_IN_NOUNS) if is_noun else (CLEAR, FURTHER)
        return share * clear * (widest / clear) ** WIDEST_POWER if widest >= clear else np.inf


class DifferenceInWords:
    """Two senses have different substitutes and passages. So the rivers of two lands are one."""

    def __init__(self, substitutes: Substitutes) -> None:
        self._substitutes, self._uses = substitutes, substitutes.uses
        self._profiles: dict[bytes, _Profile] = {}

    def _profile(self, group: np.ndarray) -> _Profile:
        if (key := group.tobytes()) not in self._profiles:
            scores = self._substitutes.scores(group)
            best = best_of(scores, SUBSTITUTES_COMPARED)
            stretches = len(np.unique(self._uses.stretches[group].indices))
            self._profiles[key] = _Profile(best, scores[best], self._uses.topic(group), stretches)
        return self._profiles[key]

    def __call__(self, groups: Groups) -> np.ndarray:
        words, scores, topics, stretches = zip(*map(self._profile, groups), strict=True)
        columns = np.unique(np.concatenate(words))
        rows = np.zeros((len(groups), len(columns)))
        for row, own, values in zip(rows, words, scores, strict=True):
            row[columns.searchsorted(own)] = values
        rows, passages = of_length_one(rows), np.array(topics)
        alike = rows @ rows.T + PASSAGE_WEIGHT * passages @ passages.T
        sizes, spread = np.array([*map(len, groups)]), np.array(stretches)
        weights = spread / (spread + FEW_STRETCHES) * sizes / (sizes + FEW_SHARE * sizes.sum())
        weights *= _name_discounts(self._uses, groups)
        return _of_smaller(sizes, weights) / (alike + LEAST_ALIKE)

    def enough(self, widest: float) -> float:
        return ENOUGH_IN_WORDS
