"""One word in two thesauri."""

from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from ..base.errors import UnknownWord
from ..concordance.focus import default_contexts
from ..contexts.keys import filler_of
from ..contexts.kinds import ContextKind, are_content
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


class _Name(NamedTuple):
    """What makes a context the same on both sides. Keys differ from one thesaurus to another."""

    relation: str
    context: str
    pos: str  # Empty unless both sides have tags.
    filler: int | None  # None unless both sides are parts of one thesaurus.


def _strengths(
    model: Model, other: Model, word: int, contexts: str | Contexts
) -> dict[_Name, tuple[ContextLabel, ContextKind, float, float]]:
    """The word's contexts with their kinds, counts and logDice."""
    space = model.space(parse_measure("sketch"), contexts)
    columns, counts, scores = space.vector(word)
    keys = space.table.keys[columns]
    is_content = are_content(space.statistics.counter, model.lookup.language, keys)
    have_tags = model.lexicon.is_tagged and other.lexicon.is_tagged
    share_units = model.generation == other.generation
    found = {}
    # If two contexts have one name, the commoner comes later, and so is the one that stays.
    for cell in counts.argsort().tolist():
        label = model.describe(contexts, key := int(keys[cell]))
        filler = filler_of(key) if share_units else None
        name = _Name(label.relation, label.context, label.pos * have_tags, filler)
        kind: ContextKind = "content" if is_content[cell] else "function"
        found[name] = label, kind, as_count(counts[cell]), float(scores[cell])
    return found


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
    first = _strengths(models[0], models[1], units[0], contexts)
    second = _strengths(models[1], models[0], units[1], contexts)
    relations = defaultdict(list)
    for name, (context, kind, *_) in (second | first).items():
        (a, x), (b, y) = (each[name][2:] if name in each else (0, 0.0) for each in (first, second))
        relations[context.relation].append(
            ComparedContext(*context[1:], (a, b), (x, y), kind, name.filler)
        )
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
