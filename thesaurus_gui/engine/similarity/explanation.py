"""Why two words are similar: each shared context's part of the score."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

import numpy as np

from ..contexts.keys import filler_of, relation_of
from ..contexts.kinds import (
    CONTENT,
    FUNCTION_WORD,
    KINDS,
    THIN,
    ContextKind,
    are_content,
    are_grammatical,
    are_repeats,
    kind_numbers,
)
from ..contexts.wording import ContextLabel
from ..language.language import Language
from .ranking import checked_limit
from .space import Space, Vector

WELL_ATTESTED = 2  # uses with each of the two words


@dataclass(frozen=True)
class SharedContext:
    """A context that two words have, with its count for each and its share of their score."""

    context: str
    pos: str  # Empty for a context that is not one content word.
    display: str
    counts: tuple[float, float]
    share: float
    kind: ContextKind
    filler: int = field(compare=False)  # Tells `Thesaurus.lines` which it is.


@dataclass(frozen=True)
class Folded:
    """Contexts or collocates that are not shown: how many there are, and their share."""

    count: int
    share: float
    kind: ContextKind | None = None  # None if they may be of several kinds.


@dataclass(frozen=True)
class SharedRelation:
    """The shared contexts of one relation. `contexts` are those with the largest shares.

    The `leading` ones are those to show: content words, each in only one relation. With the
    `folded` rest, they add up to its share.
    """

    relation: str
    share: float
    contexts: tuple[SharedContext, ...]
    total: int  # How many contexts are shared, listed or not.
    is_grammatical: bool
    leading: tuple[SharedContext, ...]
    folded: tuple[Folded, ...]


@dataclass(frozen=True)
class SharedUse:
    """One relation in which two words share a collocate, with its count for each."""

    relation: str
    counts: tuple[float, float]
    share: float


@dataclass(frozen=True)
class SharedCollocate:
    """A context word that two words share, once for all its relations, with their total share."""

    context: str
    pos: str
    display: str
    share: float
    uses: tuple[SharedUse, ...]  # The well attested first, and then by share.
    kind: ContextKind
    filler: int = field(compare=False)


@dataclass(frozen=True)
class Explanation:
    """Why two words are similar, in three views that each add up to a share of 1.

    One is `relations`. The second is the `leading` collocates, which are content words with the
    well attested first, and the `folded` rest. The third takes function words too: the
    well-attested `collocates` with the largest shares, `further` ones, and the `thin` rest. A
    collocate is well attested if each word has it at least twice in the same relation.
    """

    score: float
    relations: tuple[SharedRelation, ...]
    collocates: tuple[SharedCollocate, ...]
    further: Folded
    thin: Folded
    leading: tuple[SharedCollocate, ...]
    folded: tuple[Folded, ...]


def as_count(value: float) -> float:
    """A count as an int, unless it has a fraction, as one from a ready table may."""
    return int(value) if value == int(value) else float(value)


def by_relation(relations: np.ndarray, values: np.ndarray) -> list[np.ndarray]:
    """The indexes of some cells, in a group for each relation.

    The group with the largest sum of values comes first, and so does the largest value in a group.
    """
    order = np.lexsort((-values, relations))
    groups = np.split(order, np.flatnonzero(np.diff(relations[order])) + 1) if len(order) else []
    return sorted(groups, key=lambda group: -values[group].sum())


def _folded(kinds: np.ndarray, shares: np.ndarray) -> tuple[Folded, ...]:
    return tuple(
        Folded(int((kinds == kind).sum()), float(shares[kinds == kind].sum()), KINDS[kind])
        for kind in np.unique(kinds)
    )


def _leading_and_rest(
    ranked: np.ndarray, may_lead: np.ndarray, limit: int | None
) -> list[np.ndarray]:
    """Without a limit, nothing is folded: those that may not lead come last."""
    ranked = ranked[np.argsort(~may_lead[ranked], kind="stable")]
    return np.split(ranked, [min(may_lead[ranked].sum(), limit) if limit else len(ranked)])


class _SharedCells:
    """The contexts that two words share, as arrays."""

    def __init__(
        self,
        space: Space,
        describe: Callable[[int], ContextLabel],
        query: Vector,
        other: Vector,
        language: Language,
    ) -> None:
        mine, theirs, terms = space.terms(query, other)
        self._describe, self._counter = describe, space.statistics.counter
        self.score = space.score(query, other, terms.sum())
        self._keys, self._shares = space.table.keys[query.columns[mine]], terms / terms.sum()
        self._counts = np.array([query.counts[mine], other.counts[theirs]])
        self._is_content = are_content(self._counter, language, self._keys)
        # Function words have to do if the two words share nothing else.
        self._is_wanted = self._is_content | (not self._is_content.any())

    def _label(self, cell: int) -> ContextLabel:
        return self._describe(int(self._keys[cell]))

    def _filler(self, cell: int) -> int:
        return int(filler_of(self._keys[cell]))

    def _figures(self, cell: int) -> tuple[tuple[float, float], float]:
        first, second = self._counts[:, cell]
        return (as_count(first), as_count(second)), float(self._shares[cell])

    def relations(self, limit: int | None) -> tuple[SharedRelation, ...]:
        keys, shares = self._keys, self._shares
        is_repeat = are_repeats(self._counter, keys, shares, self._is_wanted)
        kinds, may_lead = kind_numbers(self._is_content, is_repeat), self._is_wanted & ~is_repeat
        is_grammatical = are_grammatical(self._counter, keys)

        @cache
        def context(cell: int) -> SharedContext:
            label, kind = self._label(cell), KINDS[kinds[cell]]
            return SharedContext(*label[1:], *self._figures(cell), kind, self._filler(cell))

        def relation(group: np.ndarray) -> SharedRelation:
            ranked = group[np.argsort(kinds[group], kind="stable")]
            leading, rest = _leading_and_rest(ranked, may_lead, limit)
            return SharedRelation(
                self._label(group[0]).relation,
                float(shares[group].sum()),
                tuple(map(context, group[:limit])),
                len(group),
                bool(is_grammatical[group[0]]),
                tuple(map(context, leading)),
                _folded(kinds[rest], shares[rest]),
            )

        return tuple(map(relation, by_relation(relation_of(keys), shares)))

    def explanation(self, limit: int | None) -> Explanation:
        keys, shares = self._keys, self._shares
        is_attested = self._counts.min(axis=0) >= WELL_ATTESTED
        # A word is one collocate in all relations. A pair of words or a document is one by itself.
        is_word = self._counter.has_word_contexts[relation_of(keys)]
        owners = np.unique(np.where(is_word, filler_of(keys), ~keys), return_inverse=True)[1]
        totals = np.bincount(owners, shares)
        is_strong, is_content, is_wanted = (
            np.bincount(owners, each) > 0
            for each in (is_attested, self._is_content, self._is_wanted)
        )
        kinds = np.where(is_content, np.where(is_strong, CONTENT, THIN), FUNCTION_WORD)

        @cache
        def collocate(owner: int) -> SharedCollocate:
            cells = np.flatnonzero(owners == owner)
            cells = cells[np.lexsort((-shares[cells], ~is_attested[cells]))].tolist()
            uses = tuple(SharedUse(self._label(c).relation, *self._figures(c)) for c in cells)
            label, total, kind = self._label(cells[0]), float(totals[owner]), KINDS[kinds[owner]]
            return SharedCollocate(*label[1:], total, uses, kind, self._filler(cells[0]))

        strong = np.flatnonzero(is_strong)[np.argsort(-totals[is_strong], kind="stable")]
        listed, further = np.split(strong, [limit or len(strong)])
        leading, rest = _leading_and_rest(np.lexsort((-totals, kinds)), is_wanted, limit)
        return Explanation(
            self.score,
            self.relations(limit),
            tuple(map(collocate, listed)),
            Folded(len(further), float(totals[further].sum())),
            Folded(int((~is_strong).sum()), float(totals[~is_strong].sum())),
            tuple(map(collocate, leading)),
            _folded(kinds[rest], totals[rest]),
        )


def explain(
    space: Space,
    describe: Callable[[int], ContextLabel],
    query: Vector,
    other: Vector,
    k: int,
    language: Language,
) -> Explanation:
    limit = checked_limit(k)
    return _SharedCells(space, describe, query, other, language).explanation(limit)
