"""One word in two thesauri."""

from collections import defaultdict
from dataclasses import dataclass

from ..base.errors import UnknownWord
from ..concordance.evidence import default_contexts
from ..contexts.types import Contexts
from ..contexts.wording import ContextLabel
from ..model.model import Model
from ..similarity.explanation import as_count
from ..similarity.measures import Measure, parse_measure
from ..similarity.ranking import Filter, Neighbor, checked_limit, neighbors_of
from ..words.word import Word
from .sketch import ComparedContext, DifferenceRelation

# For each relation, this many shared contexts, and this many of each side's own.
CONTEXTS_LISTED = 10


@dataclass(frozen=True)
class Comparison:
    """One word in two thesauri. Each pair has the first thesaurus first."""

    words: tuple[Word, Word]
    neighbors: tuple[tuple[Neighbor, ...], tuple[Neighbor, ...]]
    shared: frozenset[str]  # The keys of the neighbours that both lists have.
    contexts: tuple[DifferenceRelation, ...]


def counterpart(model: Model, word: Word) -> int | None:
    """The headword of this thesaurus that matches a word of another. Either may lack tags."""
    for unit in model.lookup.frequent_units(word.word):
        if unit < model.lexicon.headwords and model.lexicon.counts[unit]:
            pos = model.lookup.word(unit).pos
            if pos == word.pos or "x" in (pos, word.pos):
                return unit
    return None


def _headword(model: Model, word: str | Word) -> int:
    unit = counterpart(model, word) if isinstance(word, Word) else None
    try:
        return model.lookup.headword(word) if unit is None else unit
    except UnknownWord as error:
        raise UnknownWord(f"{model.folder.name}: {error}", error.suggestions) from None


def _strengths(
    model: Model, word: int, contexts: str | Contexts
) -> dict[tuple[str, str], tuple[ContextLabel, float, float]]:
    """The word's contexts with their counts and logDice.

    They are listed by relation and filler, because keys differ from one thesaurus to another.
    """
    space = model.space(parse_measure("sketch"), contexts)
    columns, counts, scores = space.vector(word)
    # If two context words differ only in part of speech, the commoner comes later, and so is the
    # one that stays in the result.
    order = counts.argsort()
    described = (model.describe(contexts, key) for key in space.table.keys[columns[order]].tolist())
    cells = zip(described, counts[order].tolist(), scores[order].tolist(), strict=True)
    return {(c.relation, c.context): (c, as_count(count), score) for c, count, score in cells}


def _relation(name: str, compared: list[ComparedContext]) -> DifferenceRelation:
    # A context seen once can have a high logDice by chance.
    compared.sort(key=lambda c: (sum(c.counts) <= 1, -sum(c.scores), c.context))
    parts = (
        [c for c in compared if (bool(c.counts[0]), bool(c.counts[1])) == used]
        for used in ((True, True), (True, False), (False, True))
    )
    return DifferenceRelation(name, *(tuple(part[:CONTEXTS_LISTED]) for part in parts))


def _contexts(
    models: tuple[Model, Model], units: tuple[int, int], contexts: str | Contexts
) -> tuple[DifferenceRelation, ...]:
    is_default = contexts in ("combined", Contexts())
    if is_default and all(default_contexts(model) == "grammar" for model in models):
        contexts = "grammar"
    first, second = (_strengths(m, unit, contexts) for m, unit in zip(models, units, strict=True))
    relations = defaultdict(list)
    for name, (context, *_) in (second | first).items():
        (a, x), (b, y) = (each[name][1:] if name in each else (0, 0.0) for each in (first, second))
        relations[context.relation].append(ComparedContext(*context[1:], (a, b), (x, y)))
    by_use = sorted(relations, key=lambda r: (-sum(sum(c.counts) for c in relations[r]), r))
    return tuple(_relation(name, relations[name]) for name in by_use)


def compare(
    first: Model,
    second: Model,
    word: str | Word,
    measure: Measure,
    contexts: str | Contexts,
    k: int,
) -> Comparison:
    checked_limit(k)
    one = _headword(first, word)
    other = _headword(second, first.lookup.word(one))
    mine, theirs = (
        tuple(neighbors_of(model.lookup, model.space(measure, contexts), unit, k, Filter()))
        for model, unit in ((first, one), (second, other))
    )
    in_both = {each.word for each in mine} & {each.word for each in theirs}
    return Comparison(
        (first.lookup.word(one), second.lookup.word(other)),
        (mine, theirs),
        frozenset(each.key for each in (*mine, *theirs) if each.word in in_both),
        _contexts((first, second), (one, other), contexts),
    )
