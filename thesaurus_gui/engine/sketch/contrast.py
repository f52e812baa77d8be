"""The collocates of a few near-synonyms side by side, to show what tells them apart."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from ..base.errors import ThesaurusError
from ..contexts.keys import filler_of
from ..contexts.types import Contexts
from ..model.model import Model
from ..similarity.explanation import as_count, by_relation
from ..similarity.measures import parse_measure
from ..similarity.ranking import checked_limit
from ..words.word import Word
from .sketch import aligned_rows

MOST_WORDS = 5
# A collocate is typical of a word that has it this many times as often, for its number of uses, as
# any of the others, and too often for chance: 3.84 is the log-likelihood ratio for p = 0.05.
TIMES_AS_OFTEN, SIGNIFICANT = 2, 3.84
FEWEST_TYPICAL, FEWEST_LISTED = 3, 2  # uses


@dataclass(frozen=True)
class ContrastedContext:
    """A collocate, with its count for each word. `typical_of` is the key of one word, or empty."""

    context: str
    pos: str
    display: str
    counts: tuple[float, ...]
    typical_of: str
    filler: int = field(compare=False)  # Identifies the context to `Thesaurus.lines`.


@dataclass(frozen=True)
class ContrastedRelation:
    """`counts` are of all that each word has in the relation.

    The `contexts` are those typical of each word in turn, and then the strongest of the rest.
    """

    relation: str
    counts: tuple[float, ...]
    contexts: tuple[ContrastedContext, ...]


@dataclass(frozen=True)
class CollocateTable:
    """Every tuple of counts in it has the order of the `words`."""

    words: tuple[Word, ...]
    relations: tuple[ContrastedRelation, ...]


def typical_words(counts: np.ndarray, uses: np.ndarray) -> np.ndarray:
    """For each column of counts, the row of the word that it is typical of, or -1."""
    from scipy.special import xlogy

    rates = counts / uses[:, None]
    leaders, totals = rates.argmax(axis=0), counts.sum(axis=0)
    own, expected = counts[leaders, np.arange(len(leaders))], totals * uses[leaders] / uses.sum()
    rest = totals - own
    likelihood = 2 * (xlogy(own, own / expected) + xlogy(rest, rest / (totals - expected)))
    second, first = np.sort(rates, axis=0)[-2:]
    is_clear = (first >= TIMES_AS_OFTEN * second) & (likelihood >= SIGNIFICANT)
    return np.where(is_clear & (own >= FEWEST_TYPICAL), leaders, -1)


def contrast(
    model: Model, given: Sequence[str | Word], contexts: str | Contexts, k: int
) -> CollocateTable:
    units = _headwords(model, given)
    words, limit = tuple(map(model.lookup.word, units)), checked_limit(k)
    space = model.space(parse_measure("sketch"), contexts)
    columns, counts, scores = aligned_rows(space, [*map(space.table.row, units)])
    typical = typical_words(counts, np.array([word.count for word in words], float))
    keys, totals = space.table.keys[columns], counts.sum(axis=0)
    own_scores = scores[typical, np.arange(len(columns))]
    strengths = np.where(typical >= 0, own_scores, (scores * np.minimum(counts / 2, 1)).sum(axis=0))

    def context(cell: int) -> ContrastedContext:
        key, owner = int(keys[cell]), words[typical[cell]].key if typical[cell] >= 0 else ""
        figures = tuple(map(as_count, counts[:, cell]))
        return ContrastedContext(*model.describe(contexts, key)[1:], figures, owner, filler_of(key))

    def relation(group: np.ndarray) -> ContrastedRelation:
        ranked = group[np.argsort(-strengths[group], kind="stable")]
        ranked = ranked[totals[ranked] >= FEWEST_LISTED]
        cells = (
            c for row in (*range(len(words)), -1) for c in ranked[typical[ranked] == row][:limit]
        )
        name = model.describe(contexts, int(keys[group[0]])).relation
        figures = tuple(map(as_count, counts[:, group].sum(axis=1)))
        return ContrastedRelation(name, figures, tuple(map(context, cells)))

    relations = map(relation, by_relation(space.table.column_relations[columns], totals))
    return CollocateTable(words, tuple(each for each in relations if each.contexts))


def _headwords(model: Model, given: Sequence[str | Word]) -> list[int]:
    """A typed word takes the part of speech of the first, if it can."""
    lookup, units = model.lookup, list[int]()
    for word in given if len(given) <= MOST_WORDS else ():
        readings = lookup.readings(word) if isinstance(word, str) and units else []
        alike = (each for each in readings if lookup.word(each).pos == lookup.word(units[0]).pos)
        units.append(next(alike, lookup.headword(word)))
    if len({*units}) < 2:
        raise ThesaurusError(f"Give 2 to {MOST_WORDS} different words to set side by side.")
    return [*dict.fromkeys(units)]
