"""A word's nearest neighbours, filtered and in order."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..base.errors import ThesaurusError
from ..base.kernels import kernel_or
from ..language.tags import PARTS_OF_SPEECH
from ..store.lexicon import POS_CODES, Lexicon, check_pos
from ..words.lookup import Lookup
from ..words.word import Word
from .space import Space, Vector


@dataclass(frozen=True)
class Neighbor(Word):
    """A word, and how similar it is to the one that was looked up."""

    score: float  # The formula's own value, which is a distance for some measures.
    closeness: float  # From 0 to 1, and high for near under every measure.
    rests_on: int = 0  # 1 or 2 if so few documents have nearly all of its uses.

    @property
    def caveat(self) -> str:
        """`rests_on` in words."""
        return ("", "mostly in one document", "mostly in two documents")[self.rests_on]


@dataclass(frozen=True)
class Filter:
    """Which words may be neighbours."""

    pos: str | None = None  # One or more letters, such as "nv". None is the word's own.
    # Whether names may be. With None, `recommended` leaves them out for a common word.
    names: bool | None = None
    min_count: int = 0
    among: Sequence[str | Word] | None = None

    def __post_init__(self) -> None:
        check_pos(self.pos)
        if isinstance(self.among, str | Word):
            object.__setattr__(self, "among", (self.among,))


ANY_POS = "".join(PARTS_OF_SPEECH)
_LONGEST_SELECTION = 500  # For a longer list, it is as quick to sort all words.


def checked_limit(k: int) -> int | None:
    """Turns `k` into the end of a slice: None for 0, which means all. A negative k is refused."""
    if k < 0:
        raise ThesaurusError(f"k is {k}; it must be 1 or more, or 0 for all.")
    return k or None


def keeps_names_apart(space: Space) -> bool:
    """`recommended` keeps names out of a common word's list; the other measures never do."""
    return space.measure.name == "recommended"


def leaves_out_names(lexicon: Lexicon, space: Space, word: int | None) -> bool:
    is_common = word is not None and word < lexicon.headwords and not lexicon.is_name[word]
    return keeps_names_apart(space) and is_common


def rank(
    lookup: Lookup, space: Space, query: Vector, word: int | None, pos: str, k: int, allowed: Filter
) -> tuple[np.ndarray, np.ndarray]:
    """The best `k` neighbours of a vector, and their scores.

    `word` is the unit whose vector it is, if any, and is left out. Ties go to the more frequent
    word, and then by spelling.
    """
    lexicon, limit = lookup.lexicon, checked_limit(k)
    codes = sorted({*map(POS_CODES.index, allowed.pos or pos)})
    first, end = lexicon.pos_starts[[codes[0], codes[-1] + 1]].tolist()
    scores, keep = space.scores(query, first, end)
    if len(codes) > 1:
        keep &= np.isin(lexicon.pos[first:end], codes)
    if word is not None and first <= word < end:
        keep[word - first] = False
    if allowed.names is False or (allowed.names is None and leaves_out_names(lexicon, space, word)):
        keep &= ~lexicon.is_name[first:end]
    if fewest := max(allowed.min_count, lookup.fewest_uses):
        keep &= lexicon.counts[first:end] >= fewest
    if allowed.among is not None:
        keep &= np.isin(np.arange(first, end), lookup.listed_units(allowed.among))
    cost = scores if space.similarity.is_distance else -scores
    is_short = limit and limit <= _LONGEST_SELECTION
    rows = _lowest(cost, keep, k) if is_short else np.flatnonzero(keep)
    rows = rows[lexicon.by_cost(rows + first, cost[rows])[:limit]]
    return rows + first, scores[rows]


def _lowest_plainly(costs: np.ndarray, keep: np.ndarray, k: int) -> np.ndarray:
    kept = costs[keep & (costs <= np.inf)]
    bound = np.partition(kept, k - 1)[k - 1] if len(kept) > k else np.inf
    return np.flatnonzero(keep & (costs <= bound))


@kernel_or(_lowest_plainly)
def _lowest(costs: np.ndarray, keep: np.ndarray, k: int) -> np.ndarray:
    """The kept rows with the `k` lowest costs, and any that tie with the last of them."""
    lowest, rows = np.empty(k, np.float32), np.empty(len(costs), np.int64)
    lowest[:] = bound = np.float32(np.inf)
    seen = found = 0
    for row in range(len(costs)):
        if costs[row] <= bound and keep[row]:
            at = k - 1
            while at and lowest[at - 1] > costs[row]:
                lowest[at], at = lowest[at - 1], at - 1
            lowest[at], rows[seen], seen = costs[row], row, seen + 1
            bound = lowest[-1]
    for row in rows[:seen]:
        rows[found], found = row, found + (costs[row] <= bound)
    return rows[:found]


def as_neighbors(
    lookup: Lookup, space: Space, words: np.ndarray, scores: np.ndarray
) -> list[Neighbor]:
    closeness = space.closeness(scores).tolist()
    rests_on = space.statistics.dispersion.rests_on[words].tolist()
    return list(map(Neighbor, *lookup.fields(words), scores.tolist(), closeness, rests_on))


def neighbors_of(
    lookup: Lookup, space: Space, word: int, k: int, allowed: Filter, query: Vector | None = None
) -> list[Neighbor]:
    """`query` stands in for the word's own vector."""
    pos = POS_CODES[lookup.lexicon.pos[word]]
    return as_neighbors(
        lookup, space, *rank(lookup, space, query or space.vector(word), word, pos, k, allowed)
    )
