"""Scores a measure against a gold file."""

from dataclasses import dataclass

import numpy as np

from ..base.progress import Progress
from ..base.threads import thread_map
from ..similarity.ranking import Filter, neighbors_of
from ..similarity.space import Space
from ..words.lookup import Lookup
from .gold import Ratings, RelatedLists


@dataclass(frozen=True)
class Evaluation:
    """The figures of one test, for one measure and context type."""

    test: str
    measure: str
    contexts: str
    figures: dict[str, float | None]  # None where too few words are known to tell.


def spearman(first: list[float], second: list[float]) -> float | None:
    from scipy.stats import spearmanr

    if len(set(first)) < 2 or len(set(second)) < 2:
        return None
    return float(spearmanr(first, second).statistic)


def rating_figures(
    lookup: Lookup, space: Space, gold: Ratings, progress: Progress
) -> dict[str, float | None]:
    """Spearman's rho over the pairs whose words are both known, and their share of all pairs."""
    ours, theirs = [], []
    for done, (first, second, rating) in enumerate(gold.pairs):
        progress(f"Scoring {gold.name}", done / len(gold.pairs))
        if (ones := lookup.readings(first)) and (others := lookup.readings(second)):
            score = space.score(space.vector(ones[0]), space.vector(others[0], as_query=False))
            ours.append(-score if space.similarity.is_distance else score)
            theirs.append(rating)
    return {"rho": spearman(ours, theirs), "coverage": len(ours) / len(gold.pairs)}


def list_figures(
    lookup: Lookup, space: Space, gold: RelatedLists, progress: Progress
) -> dict[str, float | None]:
    """The share of listed words among the first 1 and 10 neighbours. An unknown query scores 0."""
    _ = space.index

    def hits(query: tuple[str, frozenset[str]]) -> tuple[float, float, float]:
        if not (readings := lookup.readings(query[0])):
            return 0, 0, 0
        listed = [
            each.word in query[1] for each in neighbors_of(lookup, space, readings[0], 10, Filter())
        ]
        return sum(listed[:1]), sum(listed) / 10, 1

    rows: list[tuple[float, float, float]] = []
    for row in thread_map(hits, gold.queries):
        progress(f"Scoring {gold.name}", len(rows) / len(gold.queries))
        rows.append(row)
    return dict(zip(("p_at_1", "p_at_10", "coverage"), np.mean(rows, axis=0).tolist(), strict=True))
