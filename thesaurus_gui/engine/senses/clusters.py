"""Finds senses where there is no text: neighbours that are similar to each other make one."""

from typing import NamedTuple

import numpy as np

from ..similarity.pairwise import cosines
from ..similarity.space import Space
from .groups import MOST_SENSES, average_linkage

CLUSTERED = 80  # This many of the word's neighbours are sorted into groups.
# Groups are joined while their words are this similar, relative to their similarity to the word.
JOINING_SIMILARITY = 0.33
FEWEST_WORDS = 5  # of any group but the first
MOST_WORDS = 20


class Cluster(NamedTuple):
    words: list[int]  # The nearest to the word first.
    columns: np.ndarray  # The word's contexts.
    clue_scores: np.ndarray  # How well each context tells this group from the others.


def clusters(space: Space, word: int, nearest: dict[int, float]) -> list[Cluster]:
    """Groups the word's `nearest` neighbours. The group with the nearest of them comes first."""
    words = np.array([*nearest])
    similarities = cosines(space, [word, *words.tolist()])
    to_word, between = similarities[0, 1:], similarities[1:, 1:]
    relative = between / np.sqrt(np.outer(to_word, to_word)).clip(min=1e-9)
    first, *others = sorted(average_linkage(relative, to_word, JOINING_SIMILARITY), key=min)
    groups = [first, *(each for each in others if len(each) >= FEWEST_WORDS)][:MOST_SENSES]
    columns, counts, weights = space.vector(word)
    # For each group, the share of its words that have each of the word's contexts.
    shares = np.array(
        [
            np.mean([np.isin(columns, space.vector(each).columns) for each in words[group]], axis=0)
            for group in groups
        ]
    )
    clue_scores = weights * np.log1p(counts) * shares**2 / shares.sum(axis=0).clip(min=1e-9)
    return [
        Cluster(words[group[:MOST_WORDS]].tolist(), columns, scores)
        for group, scores in zip(groups, clue_scores, strict=True)
    ]
