"""Finds the passages that a text has more than once, such as a paragraph that was pasted twice."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple

import numpy as np

from .phrases import Phrase
from .tokens import TextTokens

FEWEST_WORDS = 20  # In a copy.
_TELLING_LENGTH = 5  # Words. A shorter sentence may well come back by chance.
_TELLING_WORTH = 8  # Each telling sentence after the first counts as so many words more.
_MOST_EDITED = 2  # So many sentences in a row may differ inside a copy.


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


def _repeats(sentences: list[bytes], uses: dict[bytes, list[int]]) -> Iterator[list[int]]:
    """The runs of sentences that each came the same distance before."""
    by_distance, distance = defaultdict[int, list[int]](list), 0
    for at, sentence in enumerate(sentences):
        if (first := uses[sentence][0]) < at:
            # A short sentence may well have come earlier still than the passage did.
            if not distance or sentences[at - distance] != sentence:
                distance = at - first
            by_distance[distance].append(at)
    return chain.from_iterable(map(_runs, by_distance.values()))


def _is_long_enough(lengths: np.ndarray) -> bool:
    telling = max(int((lengths >= _TELLING_LENGTH).sum()), 1)
    return int(lengths.sum()) + _TELLING_WORTH * (telling - 1) >= FEWEST_WORDS


def copies_in(tokens: TextTokens) -> Copies:
    """A passage's first telling sentence stands for it."""
    words, is_copy = tokens.words, np.zeros(len(tokens.types), bool)
    starts = np.flatnonzero(np.diff(tokens.sentences[words], prepend=-1))
    lengths = np.diff(starts, append=len(words))
    firsts, lasts = words[starts], words[starts + lengths - 1]
    forms = tokens.column("form", words)
    data, edges = forms.tobytes(), np.append(starts, len(words)) * forms.itemsize
    sentences, uses = [data[a:b] for a, b in pairwise(edges.tolist())], defaultdict(list)
    for at, sentence in enumerate(sentences):
        uses[sentence].append(at)
    found = {}
    for run in _repeats(sentences, uses):
        if _is_long_enough(lengths[[*{sentences[at]: at for at in run}.values()]]):
            is_copy[firsts[run[0]] : lasts[run[-1]] + 1] = True
            same = uses[sentences[run[np.minimum(lengths[run], _TELLING_LENGTH).argmax()]]]
            found[same[0]] = same
    for again in chain.from_iterable(same[1:] for same in found.values()):
        is_copy[firsts[again] : lasts[again] + 1] = True
    return Copies([Phrase(firsts[found[at]], lasts[found[at]]) for at in sorted(found)], is_copy)
