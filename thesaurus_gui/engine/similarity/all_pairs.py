"""The neighbours of every headword."""

from collections.abc import Iterator
from itertools import pairwise

import numpy as np

from ..base.kernels import thread_map
from ..base.progress import Progress
from ..store.lexicon import POS_CODES
from ..words.lookup import Lookup
from .measures import Norms
from .ranking import Filter, leaves_out_names, rank
from .shortlist import Shortlists, can_shortlist
from .space import Space

Row = tuple[int, np.ndarray, np.ndarray]  # A headword, its neighbours, and their scores.
STAGE = "Finding neighbours"
FEWEST_WORDS_TO_SHORTLIST = 2_000  # Below this an exact search is as quick.
_EXACT_BATCH, _SHORTLIST_BATCH = 64, 512


def all_neighbors(
    lookup: Lookup, space: Space, k: int, exact: bool, progress: Progress
) -> Iterator[Row]:
    """The `k` neighbours of each headword, for the most frequent word first.

    Unless `exact`, a cosine is searched by shortlists, which may miss a neighbour. The scores of
    those that it finds are exact either way.
    """
    is_small = lookup.lexicon.headwords < FEWEST_WORDS_TO_SHORTLIST
    if exact or is_small or k <= 0 or not can_shortlist(space):
        return _exact(lookup, space, k, progress)
    return _shortlisted(lookup, space, k, progress)


def _exact(lookup: Lookup, space: Space, k: int, progress: Progress) -> Iterator[Row]:
    words = lookup.lexicon.by_frequency.tolist()
    _ = space.index

    def row(word: int) -> Row:
        pos = POS_CODES[lookup.lexicon.pos[word]]
        return word, *rank(lookup, space, space.vector(word), word, pos, k, Filter())

    batches = [words[at : at + _EXACT_BATCH] for at in range(0, len(words), _EXACT_BATCH)]
    for done, rows in enumerate(thread_map(lambda batch: [*map(row, batch)], batches)):
        progress(STAGE, done / len(batches))
        yield from rows


def _shortlisted(lookup: Lookup, space: Space, k: int, progress: Progress) -> Iterator[Row]:
    lexicon, norms = lookup.lexicon, space.index.norms
    ranges = [(first, end) for first, end in pairwise(lexicon.pos_starts.tolist()) if first < end]

    def search(batch: tuple[Shortlists, int, int, np.ndarray]) -> list[Row]:
        shortlists, first, end, words = batch
        without_names = np.array(
            [leaves_out_names(lexicon, space, word) for word in words.tolist()]
        )
        rows, sums = shortlists.search(words - first, lexicon.is_name[first:end], without_names)
        own, others = (
            Norms(norms.sum[at], norms.squares[at]) for at in (words[:, None], rows + first)
        )
        scores = space.rounded(space.similarity.finish(sums, own, others))
        cost = np.where(sums > 0, scores if space.similarity.is_distance else -scores, np.inf)
        order = np.lexsort((lexicon.frequency_ranks[rows + first], cost))[:, :k]
        rows, scores = (np.take_along_axis(each, order, axis=1) for each in (rows + first, scores))
        sizes = np.count_nonzero(sums, axis=1).tolist()
        return [
            (word, rows[at, : sizes[at]], scores[at, : sizes[at]])
            for at, word in enumerate(words.tolist())
        ]

    progress(STAGE, 0)
    prepared = list(thread_map(lambda words: Shortlists(space, *words, k), ranges))
    batches = [
        (shortlists, first, end, np.arange(at, min(at + _SHORTLIST_BATCH, end)))
        for shortlists, (first, end) in zip(prepared, ranges, strict=True)
        for at in range(first, end, _SHORTLIST_BATCH)
    ]
    found: list[Row] = []
    for rows in thread_map(search, batches):
        found += rows
        progress(STAGE, len(found) / lexicon.headwords)
    yield from map(found.__getitem__, lexicon.by_frequency.tolist())
