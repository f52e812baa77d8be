"""Finds the passages that a text has more than once, such as a paragraph that was pasted twice."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from .phrases import Phrase
from .tokens import Tokens

FEWEST_WORDS = 20  # In a copy. Each sentence after its first counts as `_SENTENCE_WORTH` more.
_SENTENCE_WORTH = 8
_MOST_EDITED = 2  # So many sentences in a row may differ inside a copy.
_TELLING_LENGTH = 5  # A passage is known by its first sentence of so many words.


class Copies(NamedTuple):
    sentences: list[Phrase]
    is_copy: np.ndarray  # By token. The first use of a passage is no copy.


def _runs(sentences: list[int]) -> list[list[int]]:
    runs = [sentences[:1]]
    for sentence in sentences[1:]:
        if sentence - runs[-1][-1] > _MOST_EDITED + 1:
            runs.append([])
        runs[-1].append(sentence)
    return runs


def copies_in(tokens: Tokens) -> Copies:
    """Each passage is stood for by one of its sentences."""
    words, is_copy = tokens.words, np.zeros(len(tokens.types), bool)
    starts = np.flatnonzero(np.diff(tokens.sentences[words], prepend=-1))
    lengths = np.diff(starts, append=len(words))
    firsts, lasts = words[starts], words[starts + lengths - 1]
    forms = tokens.column("form", words).tobytes()
    uses, by_distance = defaultdict[bytes, list[int]](list), defaultdict[int, list[int]](list)
    same_as = []
    for at, (start, length) in enumerate(zip((4 * starts).tolist(), lengths.tolist(), strict=True)):
        same_as.append(same := uses[forms[start : start + 4 * length]])
        if same:
            by_distance[at - same[0]].append(at)
        same.append(at)
    found = {}
    for run in (run for sentences in by_distance.values() for run in _runs(sentences)):
        sizes = [lengths[sentence] for sentence in run]
        if sum(sizes) + _SENTENCE_WORTH * (len(run) - 1) >= FEWEST_WORDS:
            is_copy[firsts[run[0]] : lasts[run[-1]] + 1] = True
            same = same_as[max(run, key=lambda sentence: min(lengths[sentence], _TELLING_LENGTH))]
            found[same[0]] = same
    return Copies([Phrase(firsts[found[at]], lasts[found[at]]) for at in sorted(found)], is_copy)
