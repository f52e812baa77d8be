"""Why two words are similar: each shared context's part of the score."""

from collections.abc import Callable
from dataclasses import dataclass, field

import numpy as np

from ..contexts.keys import filler_of, relation_of
from ..contexts.wording import ContextLabel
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
    filler: int = field(compare=False)  # Tells `Thesaurus.lines` which it is.


@dataclass(frozen=True)
class SharedRelation:
    """The shared contexts of one relation, largest share first."""

    relation: str
    share: float
    contexts: tuple[SharedContext, ...]
    total: int  # How many contexts are shared, listed or not.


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
    filler: int = field(compare=False)


@dataclass(frozen=True)
class Folded:
    """Collocates that are not listed: how many there are, and their share of the score."""

    count: int
    share: float


@dataclass(frozen=True)
class Explanation:
    """Why two words are similar, in two views that each add up to a share of 1.

    One is `relations`. The other is `collocates`, the well-attested ones with the largest shares,
    together with `further` well-attested ones and the `thin` rest. A collocate is well attested
    if each word has it at least twice in the same relation.
    """

    score: float
    relations: tuple[SharedRelation, ...]
    collocates: tuple[SharedCollocate, ...]
    further: Folded
    thin: Folded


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


def explain(
    space: Space, describe: Callable[[int], ContextLabel], query: Vector, other: Vector, k: int
) -> Explanation:
    limit = checked_limit(k)
    mine, theirs, terms = space.terms(query, other)
    shares, columns = terms / terms.sum(), query.columns[mine]
    keys, counts = space.table.keys[columns], np.array([query.counts[mine], other.counts[theirs]])
    is_attested = counts.min(axis=0) >= WELL_ATTESTED

    def figures(cell: int) -> tuple[tuple[float, float], float]:
        return (as_count(counts[0, cell]), as_count(counts[1, cell])), float(shares[cell])

    def label(cell: int) -> ContextLabel:
        return describe(int(keys[cell]))

    def relation(group: np.ndarray) -> SharedRelation:
        rows = tuple(
            SharedContext(*label(cell)[1:], *figures(cell), int(filler_of(keys[cell])))
            for cell in group[:limit]
        )
        return SharedRelation(
            label(group[0]).relation, float(shares[group].sum()), rows, len(group)
        )

    # A word is one collocate in all relations. A pair of words or a document is one by itself.
    is_word = space.statistics.counter.has_word_contexts[relation_of(keys)]
    owners = np.unique(np.where(is_word, filler_of(keys), ~keys), return_inverse=True)[1]
    totals, is_strong = np.bincount(owners, shares), np.bincount(owners, is_attested) > 0
    strong = np.flatnonzero(is_strong)[np.argsort(-totals[is_strong], kind="stable")]
    leading, further = np.split(strong, [limit or len(strong)])

    def collocate(owner: int) -> SharedCollocate:
        cells = np.flatnonzero(owners == owner)
        cells = cells[np.lexsort((-shares[cells], ~is_attested[cells]))]
        uses = tuple(SharedUse(label(cell).relation, *figures(cell)) for cell in cells.tolist())
        filler = int(filler_of(keys[cells[0]]))
        return SharedCollocate(*label(cells[0])[1:], float(totals[owner]), uses, filler)

    return Explanation(
        space.score(query, other, terms.sum()),
        tuple(map(relation, by_relation(space.table.column_relations[columns], shares))),
        tuple(map(collocate, leading)),
        Folded(len(further), float(totals[further].sum())),
        Folded(int((~is_strong).sum()), float(totals[~is_strong].sum())),
    )
