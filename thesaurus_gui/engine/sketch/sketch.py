"""One word's strongest contexts, and how two words' contexts differ."""

from dataclasses import dataclass

import numpy as np

from ..contexts.types import Contexts
from ..model.model import Model
from ..model.named_contexts import document_counts
from ..similarity.explanation import as_count, by_relation
from ..similarity.measures import parse_measure
from ..similarity.ranking import checked_limit
from ..similarity.space import Vector

_LOGDICE = parse_measure("sketch")
SINGLE_USE_DISCOUNT = 0.5  # A context seen once can have a high logDice by chance.


@dataclass(frozen=True)
class SketchContext:
    """One context of a word, with its count and strength."""

    context: str
    pos: str
    display: str
    count: float
    documents: int
    score: float  # logDice


@dataclass(frozen=True)
class SketchRelation:
    """A word's strongest contexts in one relation. `count` is of all its contexts there."""

    relation: str
    count: float
    contexts: tuple[SketchContext, ...]


@dataclass(frozen=True)
class ComparedContext:
    """A context, with its count and strength for each of two words."""

    context: str
    pos: str
    display: str
    counts: tuple[float, float]
    scores: tuple[float, float]  # logDice


@dataclass(frozen=True)
class DifferenceRelation:
    """The contexts of one relation that both words have, and those that only one has."""

    relation: str
    shared: tuple[ComparedContext, ...]
    only_first: tuple[ComparedContext, ...]
    only_second: tuple[ComparedContext, ...]


def sketch_contexts(model: Model) -> str:
    """The default contexts of a sketch: grammar if the corpus has it, or else the combined."""
    return "grammar" if model.corpus.relations and not model.manifest.is_table else "combined"


def _strengths(counts: np.ndarray, scores: np.ndarray) -> np.ndarray:
    return scores * np.where(counts > 1, 1, SINGLE_USE_DISCOUNT)


def _strongest(group: np.ndarray, strengths: np.ndarray, k: int) -> np.ndarray:
    return group[np.argsort(-strengths[group], kind="stable")][: checked_limit(k)]


def sketch(model: Model, word: int, contexts: str | Contexts, k: int) -> list[SketchRelation]:
    space = model.space(_LOGDICE, contexts)
    columns, counts, scores = space.vector(word)
    keys, strengths = space.table.keys[columns], _strengths(counts, scores)
    groups = by_relation(space.table.column_relations[columns], counts)
    listed = [_strongest(group, strengths, k) for group in groups]
    documents = np.zeros(len(keys), int)
    if listed:
        cells = np.concatenate(listed)
        documents[cells] = document_counts(
            model.corpus, space.statistics.counter, word, keys[cells]
        )

    def context(cell: int) -> SketchContext:
        described = model.describe(contexts, int(keys[cell]))
        return SketchContext(
            *described[1:], as_count(counts[cell]), int(documents[cell]), float(scores[cell])
        )

    return [
        SketchRelation(
            model.describe(contexts, int(keys[group[0]])).relation,
            as_count(counts[group].sum()),
            tuple(map(context, cells)),
        )
        for group, cells in zip(groups, listed, strict=True)
    ]


def _aligned(vectors: list[Vector]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """All the vectors' columns, and a row of counts and of weights for each vector."""
    columns = np.union1d(*(vector.columns for vector in vectors))
    counts, weights = np.zeros((2, len(vectors), len(columns)))
    for row, vector in enumerate(vectors):
        places = np.searchsorted(columns, vector.columns)
        counts[row, places], weights[row, places] = vector.counts, vector.weights
    return columns, counts, weights


def difference(
    model: Model, first: int, second: int, contexts: str | Contexts, k: int
) -> list[DifferenceRelation]:
    space = model.space(_LOGDICE, contexts)
    columns, counts, scores = _aligned([space.vector(first), space.vector(second)])
    keys, strengths = space.table.keys[columns], _strengths(counts, scores).sum(axis=0)

    def context(cell: int) -> ComparedContext:
        (a, b), (x, y) = counts[:, cell], scores[:, cell].tolist()
        return ComparedContext(
            *model.describe(contexts, int(keys[cell]))[1:], (as_count(a), as_count(b)), (x, y)
        )

    def relation(group: np.ndarray) -> DifferenceRelation:
        in_first, in_second = counts[:, group] > 0
        parts = (group[part] for part in (in_first & in_second, ~in_second, ~in_first))
        name = model.describe(contexts, int(keys[group[0]])).relation
        return DifferenceRelation(
            name, *(tuple(map(context, _strongest(p, strengths, k))) for p in parts)
        )

    return list(
        map(relation, by_relation(space.table.column_relations[columns], counts.sum(axis=0)))
    )
