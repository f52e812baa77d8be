"""Why two words are similar: each shared context's part of the score."""

import numpy as np

from ..contexts.types import Contexts
from ..model.model import Model
from ..results import Explanation, SharedContext, SharedRelation
from .ranking import checked_limit
from .space import Space


def as_count(value: float) -> float:
    """Whole, unless it came from a table with fractions."""
    return int(value) if value == int(value) else float(value)


def by_relation(relations: np.ndarray, values: np.ndarray) -> list[np.ndarray]:
    """Indexes grouped by relation: the largest sum first, and within each the largest value."""
    order = np.lexsort((-values, relations))
    groups = np.split(order, np.flatnonzero(np.diff(relations[order])) + 1) if len(order) else []
    return sorted(groups, key=lambda group: -values[group].sum())


def explain(
    model: Model, space: Space, contexts: str | Contexts, first: int, second: int, k: int
) -> Explanation:
    limit = checked_limit(k)
    query, other = space.vector(first), space.vector(second, as_query=False)
    mine, theirs, terms = space.terms(query, other)
    shares, columns = terms / terms.sum(), query.columns[mine]

    def relation(group: np.ndarray) -> SharedRelation:
        listed = group[:limit]
        described = [
            model.describe(contexts, key) for key in space.table.keys[columns[listed]].tolist()
        ]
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
