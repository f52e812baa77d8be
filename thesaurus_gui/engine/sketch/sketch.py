"""One word's strongest contexts, and how two words' contexts differ."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ..concordance.focus import Focus, row_of, uses_of
from ..contexts.keys import filler_of, unit_of
from ..contexts.kinds import (
    KINDS,
    ContextKind,
    are_content,
    are_grammatical,
    are_repeats,
    kind_numbers,
)
from ..contexts.types import Contexts
from ..model.model import Model
from ..model.named_contexts import document_counts
from ..similarity.explanation import as_count, by_relation
from ..similarity.measures import parse_measure
from ..similarity.ranking import checked_limit
from ..similarity.space import Space
from ..words.word import Word
from .phrases import Phrases

_LOGDICE = parse_measure("sketch")
PHRASE_CONTEXTS = 30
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
    phrase: str  # The commonest text from the word to this context, if they stand close.
    filler: int = field(compare=False)  # Identifies the context to `Thesaurus.lines`.


@dataclass(frozen=True)
class SketchRelation:
    """A word's strongest contexts in one relation. `count` is of all its contexts there."""

    relation: str
    count: float
    contexts: tuple[SketchContext, ...]
    phrase: str  # The commonest whole phrase in the relation, if any occurs twice.


@dataclass(frozen=True)
class ComparedContext:
    """A context, with its count and strength for each of two words."""

    context: str
    pos: str
    display: str
    counts: tuple[float, float]
    scores: tuple[float, float]  # logDice
    kind: ContextKind
    filler: int | None = field(compare=False)  # As in `SketchContext`.


@dataclass(frozen=True)
class DifferenceRelation:
    """The contexts of one relation that both words have, and those that only one has."""

    relation: str
    shared: tuple[ComparedContext, ...]
    only_first: tuple[ComparedContext, ...]
    only_second: tuple[ComparedContext, ...]


def _strengths(counts: np.ndarray, scores: np.ndarray) -> np.ndarray:
    return scores * np.where(counts > 1, 1, SINGLE_USE_DISCOUNT)


def _strongest(group: np.ndarray, strengths: np.ndarray, k: int) -> np.ndarray:
    return group[np.argsort(-strengths[group], kind="stable")][: checked_limit(k)]


def sketch(model: Model, focus: Focus, contexts: str | Contexts, k: int) -> list[SketchRelation]:
    model.lookup.headword(model.lookup.word(focus.unit))  # A rarer word has no row.
    space = model.space(_LOGDICE, contexts)
    table, counter = space.table, space.statistics.counter
    all_columns, all_counts = row_of(model, space, focus)
    totals = np.bincount(table.column_relations[all_columns], all_counts)
    columns, counts, scores = space.vector_of(all_columns, all_counts)
    keys, strengths = table.keys[columns], _strengths(counts, scores)
    groups = by_relation(table.column_relations[columns], counts)
    if not (listed := [_strongest(group, strengths, k) for group in groups]):
        return []
    shown, documents = np.concatenate(listed), np.zeros(len(keys), int)
    documents[shown] = document_counts(model.corpus, counter, focus.positions, keys[shown])
    # A relation's phrase is that of one of its commonest contexts, which come first in a group.
    is_content = model.lexicon.is_content.take(unit_of(keys), mode="clip")
    commonest = [(g[is_content[g]] if is_content[g].any() else g)[:PHRASE_CONTEXTS] for g in groups]
    wanted = keys[np.concatenate([shown, *commonest])]
    phrases = Phrases(model.corpus, counter, focus.positions, wanted)

    def context(cell: int) -> SketchContext:
        key = int(keys[cell])
        figures = as_count(counts[cell]), int(documents[cell]), float(scores[cell])
        phrase = phrases.text(key)
        return SketchContext(*model.describe(contexts, key)[1:], *figures, phrase, filler_of(key))

    def relation(cells: np.ndarray, candidates: np.ndarray) -> SketchRelation:
        number = table.column_relations[columns[cells[0]]]
        key = max(keys[candidates].tolist(), key=phrases.count)
        phrase = phrases.text(key) if phrases.count(key) > 1 else ""
        rows = tuple(map(context, cells))
        return SketchRelation(counter.relations[number], as_count(totals[number]), rows, phrase)

    return sorted(map(relation, listed, commonest), key=lambda each: -each.count)


def aligned_rows(
    space: Space, rows: Sequence[tuple[np.ndarray, np.ndarray]]
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """All the columns of some rows, and for each row its counts and its weights in them."""
    columns = np.unique(np.concatenate([own for own, _ in rows]))
    counts, weights = np.zeros((2, len(rows), len(columns)))
    for at, (own, amounts) in enumerate(rows):
        vector = space.vector_of(own, amounts)
        counts[at, np.searchsorted(columns, own)] = amounts
        weights[at, np.searchsorted(columns, vector.columns)] = vector.weights
    return columns, counts, weights


def difference(
    model: Model, first: str | Word, second: str | Word, contexts: str | Contexts, k: int
) -> list[DifferenceRelation]:
    for each in (first, second):
        model.lookup.headword(each)  # An unknown word need not wait for a table.
    space, limit = model.space(_LOGDICE, contexts), checked_limit(k)
    rows = [row_of(model, space, uses_of(model, each)) for each in (first, second)]
    aligned = aligned_rows(space, rows)
    columns, counts, scores = (each[..., aligned[2].any(axis=0)] for each in aligned)
    keys, counter = space.table.keys[columns], space.statistics.counter
    strengths = _strengths(counts, scores)
    is_content = are_content(counter, model.lookup.language, keys)
    kinds = kind_numbers(is_content, are_repeats(counter, keys, strengths.max(axis=0), is_content))
    # In grammar, a function word such as "very" tells two words apart. By its place alone, few do.
    comes_last = ~is_content & ~are_grammatical(counter, keys)

    def context(cell: int) -> ComparedContext:
        (a, b), (x, y) = counts[:, cell], scores[:, cell].tolist()
        key, figures = int(keys[cell]), ((as_count(a), as_count(b)), (x, y))
        label = model.describe(contexts, key)
        return ComparedContext(*label[1:], *figures, KINDS[kinds[cell]], filler_of(key))

    def relation(group: np.ndarray) -> DifferenceRelation:
        ranked = group[np.lexsort((-strengths[:, group].sum(axis=0), comes_last[group]))]
        in_first, in_second = counts[:, ranked] > 0
        parts = (ranked[part] for part in (in_first & in_second, ~in_second, ~in_first))
        name = model.describe(contexts, int(keys[group[0]])).relation
        return DifferenceRelation(name, *(tuple(map(context, part[:limit])) for part in parts))

    groups = by_relation(space.table.column_relations[columns], counts.sum(axis=0))
    return [*map(relation, groups)]
