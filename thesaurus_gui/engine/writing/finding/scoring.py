"""How likely each word is to be the one that a description means.

People look for two kinds of word: an everyday one, which they describe loosely, and a rare one,
whose definition they almost know. No one weight on frequency serves both. So each kind has its own
ranking, and a word's chance is the mixture of the two.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

from ...neural.models import LoadedModels
from ...neural.place import Place
from ...neural.runtime import unit_rows
from ...reference.description_table import description_table
from ...reference.wordnet import wordnet
from ...reference.wordnet_table import Pointer
from .clues import clues
from .description import Description
from .guesses import guesses

# These are added to a definition's cosine with the description, or taken from it.
POS_BONUS, NEGATION_BONUS = 0.05, 0.08
OPPOSITE, FAMILY, PHRASE = 0.1, 0.05, 0.03
SENSE_CLUES = 0.3  # The weight of the clues in choosing which sense of a word to show.
POOLING, SHARE_WEIGHT = 20, 0.5  # In pooling the definitions of a word.
MOST_TURNED = 30  # The definitions whose opposites are tried, for a negative description.
FEWEST_USES = 10  # Below this, a word's count tells no more.
COMMON_USES, RARE_USES = 2e6, 100  # The scale on which a word of the description is weighed.


class Ranking(NamedTuple):
    """The weights of one ranking. The first three are in units of the cosine."""

    clues: float
    frequency: float  # For each unit of its logarithm.
    guess: float
    sharpness: float
    chance: float  # That the word is of this kind.


# For an everyday word, and for a rare one.
WITH_MODELS = Ranking(0, 0.015, 0.02, 15, 0.85), Ranking(0.5, 0.005, 0, 25, 0.15)
WITHOUT_MODELS = Ranking(0.3, 0.02, 0, 15, 0.85), Ranking(1.2, 0.005, 0, 30, 0.15)


class Scores(NamedTuple):
    chances: np.ndarray  # For each word of the table. They add up to 1.
    fits: np.ndarray  # For each row: about its cosine with the description.


class _FixedTerms(NamedTuple):
    weights: np.ndarray  # Per entry. The others are per word.
    frequencies: np.ndarray
    is_phrase: np.ndarray


@cache
def _fixed_terms() -> _FixedTerms:
    table = description_table()
    is_phrase = np.array([" " in word for word in table.words])
    return _FixedTerms(table.shares**SHARE_WEIGHT, np.log(table.counts + FEWEST_USES), is_phrase)


@cache
def _rows_of_synsets() -> dict[int, int]:
    senses = description_table().senses.tolist()
    return {senses[row]: row for row in reversed(range(len(senses)))}


def _vector(description: Description, models: LoadedModels | None) -> np.ndarray:
    """Without the encoder, it is the sum of its words' vectors. A rare word counts for more."""
    table = description_table()
    if models:
        [encoded] = models.encoder.encode([Place("", "", description.text)]).whole
        return table.of_description(encoded)
    words = description.content_words
    weights = np.log1p(COMMON_USES / (table.counts[words] + RARE_USES))
    return unit_rows(weights @ np.array([*map(table.of_word, words)]))


def _opposite_rows(sense: int) -> list[int]:
    """The rows of a synset's antonyms, or else of those of the adjectives that it is similar to."""
    table, rows = wordnet().table, _rows_of_synsets()
    if not (sense >= 0 and wordnet().is_synset(sense)):
        return []
    opposites = table.follow(Pointer.OPPOSITE, table.members[sense])
    for similar in () if opposites else table.pointers[Pointer.SIMILAR][sense]:
        opposites += table.follow(Pointer.OPPOSITE, table.members[similar])
    return [rows[table.synset_of[each]] for each in opposites if table.synset_of[each] in rows]


def _negated(fits: np.ndarray) -> np.ndarray:
    """A vector hardly changes with a "not", so "not talking much" is nearest to "talkative"."""
    table = description_table()
    turned = fits + np.float32(NEGATION_BONUS) * table.is_negative
    nearest = np.argpartition(-fits, MOST_TURNED)[:MOST_TURNED]
    for row in nearest[~table.is_negative[nearest]].tolist():
        opposites = _opposite_rows(int(table.senses[row]))
        turned[opposites] = np.maximum(turned[opposites], fits[row] + NEGATION_BONUS)
    return turned


def _penalties(description: Description) -> np.ndarray:
    penalties = np.float32(PHRASE) * _fixed_terms().is_phrase
    for family in description.families:
        penalties[family] += FAMILY
    penalties[[] if description.is_negative else description.opposites] += OPPOSITE
    penalties[description.own_words] = np.inf  # They come last.
    return penalties


def _pooled(fits: np.ndarray) -> np.ndarray:
    """For each word, about the fit of its nearest usual sense. Several near ones raise it."""
    table = description_table()
    terms = np.exp(POOLING * fits)[table.rows] * _fixed_terms().weights
    return np.log(np.add.reduceat(terms, table.starts[:-1])) / POOLING


def scores_for(description: Description, models: LoadedModels | None) -> Scores | None:
    """None if nothing can be made of the description."""
    if not (models or description.content_words):
        return None
    table = description_table()
    cosines = table.cosines(_vector(description, models))
    cosines[table.pos == description.pos.encode()] += POS_BONUS
    overlaps, penalties = clues().overlaps(description.content_words), _penalties(description)
    rankings: tuple[Ranking, ...] = WITH_MODELS if models else WITHOUT_MODELS
    # What a model guesses of a group of people is its prejudice, so only definitions count there.
    rankings = rankings[1:] if description.names_a_group else rankings
    guessed = guesses(models.masked, description.text) if models and rankings[0].guess else 0
    chances = np.zeros(len(table.words))
    for each in rankings:
        fits = cosines + each.clues * overlaps
        scores = _pooled(_negated(fits) if description.is_negative else fits) - penalties
        scores += each.frequency * _fixed_terms().frequencies + each.guess * guessed
        odds = np.exp(each.sharpness * (scores - scores.max()), dtype=float)
        chances += each.chance * odds / odds.sum()
    return Scores(chances / chances.sum(), cosines + SENSE_CLUES * overlaps)
