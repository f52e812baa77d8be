"""Why two words are similar: each shared context's part of the score."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..contexts.wording import ContextLabel
from .ranking import checked_limit
from .space import Space


@dataclass(frozen=True)
class SharedContext:
    """A context that two words have, with its count for each and its share of their score."""

    context: str
    pos: str  # Empty for a context that is not one content word.
    display: str
    counts: tuple[float, float]
    share: float


@dataclass(frozen=True)
class SharedRelation:
    """The shared contexts of one relation, largest share first."""

    relation: str
    share: float
    contexts: tuple[SharedContext, ...]
    total: int  # How many contexts are shared, listed or not.


@dataclass(frozen=True)
class Explanation:
    """Why two words are similar. The shares of all relations add up to 1."""

    score: float
    relations: tuple[SharedRelation, ...]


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
    space: Space, describe: Callable[[int], ContextLabel], first: int, second: int, k: int
) -> Explanation:
    limit = checked_limit(k)
    query, other = space.vector(first), space.vector(second, as_query=False)
    mine, theirs, terms = space.terms(query, other)
    shares, columns = terms / terms.sum(), query.columns[mine]

    def relation(group: np.ndarray) -> SharedRelation:
        listed = group[:limit]
        described = [describe(key) for key in space.table.keys[columns[listed]].tolist()]
        counts = zip(
            query.counts[mine[listed]].tolist(), other.counts[theirs[listed]].tolist(), strict=True
        )
        rows = tuple(
            SharedContext(*context[1:], (as_count(a), as_count(b)), share)
            for context, (a, b), share in zip(
                described, counts, shares[listed].tolist(), strict=True
            )
        )
        return SharedRelation(described[0].relation, float(shares[group].sum()), rows, len(group))

    groups = by_relation(space.table.column_relations[columns], shares)
    return Explanation(space.score(query, other, terms.sum()), tuple(map(relation, groups)))
