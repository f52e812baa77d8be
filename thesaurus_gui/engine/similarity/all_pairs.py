"""The neighbours of every headword."""

from collections.abc import Iterator

import numpy as np

from ..base.arrays import cut_runs
from ..base.progress import Progress
from ..base.threads import thread_map
from ..store.lexicon import POS_CODES, Lexicon
from ..words.lookup import Lookup
from .measures import Norms
from .products import products
from .ranking import Filter, keeps_names_apart, rank
from .shortlist import MOST_WORDS, Shortlists, can_shortlist
from .space import Space
from .transposed import parts_of

Row = tuple[int, np.ndarray, np.ndarray]  # A headword, its neighbours, and their scores.
Range = tuple[int, int]
STAGE = "Finding neighbours"
FEWEST_WORDS_TO_SHORTLIST = 2_000  # Below this an exact search is as quick.
TILE_CELLS = 2**25  # How many cells of the table are searched at a time, at 12 bytes each.
_MOST_PAIRS = 2**22  # How many candidates are scored at a time, at about 80 bytes each.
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
    """Searches one tile of rows at a time, for all the words of its part of speech."""
    lexicon = lookup.lexicon
    tiles = [(part, tile) for part in parts_of(space.statistics) for tile in _tiles(space, *part)]
    k = min(k, max(end - first for (first, end), _ in tiles))
    best = _Best(lexicon, space, k)
    searches, done = sum(end - first for (first, end), _ in tiles), 0
    progress(STAGE, 0)
    for part, tile in tiles:
        for words in _search_tile(lexicon, space, part, tile, best):
            done += words
            progress(STAGE, done / searches)
    sizes = best.is_found.sum(axis=1).tolist()
    for word in lexicon.by_frequency.tolist():
        yield word, best.words[word, : sizes[word]], best.scores[word, : sizes[word]]


def _tiles(space: Space, first: int, end: int) -> Iterator[Range]:
    for low, high in cut_runs(space.table.row_starts[first : end + 1], TILE_CELLS):
        yield from _ranges(first + low, first + high, MOST_WORDS)


def _ranges(first: int, end: int, size: int) -> list[Range]:
    return [(at, min(at + size, end)) for at in range(first, end, size)]


class _Best:
    """For each headword, the `k` nearest words that have been found so far, in order."""

    def __init__(self, lexicon: Lexicon, space: Space, k: int) -> None:
        self.k, self._ranks, self._norms = k, lexicon.frequency_ranks, space.index.norms
        self._space, shape = space, (lexicon.headwords, k)
        self.words, self.scores = np.zeros(shape, np.int32), np.zeros(shape, np.float32)
        self.is_found = np.zeros(shape, bool)

    def offer(self, first: int, others: np.ndarray, sums: np.ndarray) -> None:
        """Takes a row of candidates, and their sums, for each word from `first` on."""
        space, norms, span = self._space, self._norms, slice(first, first + len(others))
        own, theirs = (Norms(norms.sum[at], norms.squares[at]) for at in ((span, None), others))
        new = others, space.rounded(space.similarity.finish(sums, own, theirs)), sums > 0
        kept = self.words[span], self.scores[span], self.is_found[span]
        words, scores, is_found = both = [*map(np.hstack, zip(kept, new, strict=True))]
        cost = np.where(is_found, scores if space.similarity.is_distance else -scores, np.inf)
        order = np.lexsort((self._ranks[words], cost))[:, : self.k]
        for target, values in zip(kept, both, strict=True):
            target[:] = np.take_along_axis(values, order, axis=1)


def _search_tile(
    lexicon: Lexicon, space: Space, part: Range, tile: Range, best: _Best
) -> Iterator[int]:
    """Searches the tile for each word of one part of speech. Yields how many more are done."""
    rows, start, width = space.weigher.rows(*tile), tile[0], space.statistics.width
    shortlists = Shortlists(rows, width, lexicon.is_name[slice(*tile)], best.k)

    def search(first: int, end: int) -> Iterator[int]:
        if start <= first < tile[1]:
            queries = rows.between(first - start, end - start)
        else:
            queries = space.weigher.rows(first, end)
        others = np.empty((end - first, shortlists.size), np.int32)

        def pick(batch: Range) -> int:
            low, high = batch
            words = np.arange(first + low, first + high)
            no_names = ~lexicon.is_name[words] & keeps_names_apart(space)
            others[low:high] = shortlists.pick(queries.between(low, high), words - start, no_names)
            return high - low

        def offer(batch: Range) -> None:
            some = slice(*batch)
            best.offer(first + batch[0], others[some].clip(min=0) + start, sums[some])

        batches = _ranges(0, end - first, _SHORTLIST_BATCH)
        yield from thread_map(pick, batches)
        sums = products(queries, rows, others, width)
        [*thread_map(offer, batches)]

    for each in _tiles(space, *part):
        for words in _ranges(*each, max(_MOST_PAIRS // shortlists.size, 1)):
            yield from search(*words)
