"""The lines behind a count: a word's, those in one context, or those of a pair of words."""

from typing import Protocol

import numpy as np

from ..base.errors import ThesaurusError
from ..contexts.catalog import matches_relation
from ..contexts.keys import filler_of, relation_of
from ..contexts.types import Contexts
from ..model.model import Model
from ..model.named_contexts import contexts_with, matching_keys
from ..store.lexicon import INSIDE_TERM
from ..store.view import CorpusView
from ..words.lookup import as_text
from ..words.word import Word, WordSense
from .focus import Focus, is_partner, uses_of
from .lines import Concordance
from .search import TokenRuns


class ContextRow(Protocol):
    """A row of a sketch, an explanation or a sense."""

    @property
    def context(self) -> str: ...
    @property
    def pos(self) -> str: ...


def spans_of_uses(corpus: CorpusView, positions: np.ndarray) -> TokenRuns:
    """The tokens of the words at the positions. A term has several."""
    starts = positions.astype(np.int64)
    while (is_inside := corpus.units_at(starts - 1) == INSIDE_TERM).any():
        starts -= is_inside
    return TokenRuns(starts, (positions - starts + 1).astype(np.uint16))


def lines_at(model: Model, positions: np.ndarray) -> Concordance:
    return Concordance(model, spans_of_uses(model.corpus, positions))


def _keys_of_row(
    model: Model, contexts: str | Contexts, keys: np.ndarray, row: ContextRow
) -> np.ndarray:
    if (filler := getattr(row, "filler", None)) is not None:
        return keys[filler_of(keys) == filler]
    keys = matching_keys(model, contexts, keys, None, row.context)
    labels = (model.describe(contexts, key) for key in keys.tolist())
    return keys[np.array([label.pos == row.pos for label in labels], bool)]


def lines_of(
    model: Model,
    focus: Focus,
    relation: str | None,
    context: str | Word | ContextRow | None,
    contexts: str | Contexts,
) -> Concordance:
    """A line for each time that a use has the context, which is how a table counts."""
    model.require_text()
    if not relation and not context:
        return lines_at(model, focus.positions)
    contexts = contexts_with(model, relation, contexts)
    corpus, counter = model.corpus, model.counter(contexts)
    keys, _ = counter.count_together(corpus, focus.positions)
    if relation:
        is_exact = relation in counter.relations
        fits = [
            r == relation if is_exact else matches_relation(r, relation) for r in counter.relations
        ]
        keys = keys[np.array(fits, bool)[relation_of(keys)]]
    if isinstance(context, str | Word):
        keys = matching_keys(model, contexts, keys, None, as_text(context))
    elif context:
        keys = _keys_of_row(model, contexts, keys, context)
    if focus.partners and not context:
        keys = keys[~is_partner(counter, focus, keys)]
    positions, others, _ = counter.uses(corpus, focus.positions, keys)
    return Concordance(model, spans_of_uses(corpus, positions), others)


def word_or_query(model: Model, text: str | Word) -> Concordance:
    """The uses of a headword. For anything else, such as a stop word, the matches of a query."""
    model.require_text()
    if isinstance(text, WordSense):
        return lines_at(model, uses_of(model, text).positions)
    if readings := model.whole.lookup.readings(as_text(text)):
        return lines_at(model, model.corpus.positions_of(readings[0]))
    found = Concordance.of_query(model, as_text(text))
    if not found and not Concordance.of_query(model.whole, as_text(text)):
        if found.notes:
            raise ThesaurusError(" ".join(found.notes))
        if as_text(text).isalpha():
            model.whole.lookup.any_word(text)  # This raises an error that suggests other spellings.
    return found
