"""Finds contexts by the names that a user gives them, and counts their documents."""

import numpy as np

from ..base.arrays import cut_runs, starts_of
from ..base.errors import unknown_choice
from ..contexts.catalog import matches_relation
from ..contexts.counter import ContextCounter
from ..contexts.keys import context_key, filler_of, relation_of
from ..contexts.types import Contexts
from ..language.spelling import fold
from ..store.view import CorpusView
from .model import Model


def contexts_with(model: Model, relation: str | None, preferred: str | Contexts) -> str | Contexts:
    """The preferred contexts if they have the relation, or else the first type that does."""
    usable = [choice.name for choice in model.catalog.choices() if not choice.unavailable]
    known: dict[str, None] = {}
    for contexts in (preferred, *usable):
        relations = model.counter(contexts).relations
        if not relation or any(matches_relation(each, relation) for each in relations):
            return contexts
        known |= dict.fromkeys(each.partition(":")[0] for each in relations)
    raise unknown_choice("relation", relation or "", known)


def matching_keys(
    model: Model,
    contexts: str | Contexts,
    keys: np.ndarray,
    relation: str | None,
    context: str | None,
) -> np.ndarray:
    """Those of the keys that have the named relation and context word. Either may be left out."""
    if relation:
        fits = [matches_relation(each, relation) for each in model.counter(contexts).relations]
        keys = keys[np.array(fits, bool)[relation_of(keys)]]
    if not context:
        return keys
    units = model.lookup.listed_units([context])
    is_word = model.counter(contexts).has_word_contexts[relation_of(keys)]
    found = is_word & np.isin(filler_of(keys), units)
    found[~is_word] = [
        fold(model.describe(contexts, key).context) == fold(context)
        for key in keys[~is_word].tolist()
    ]
    return keys[found]


def find_context(
    model: Model, word: int, relation: str | None, context: str | None, contexts: str | Contexts
) -> tuple[str | Contexts, np.ndarray]:
    """The contexts that have the relation, and those of the word's keys in them that match."""
    contexts = contexts_with(model, relation, contexts)
    corpus = model.corpus
    keys, _ = model.counter(contexts).count_together(corpus, corpus.positions_of(word))
    return contexts, matching_keys(model, contexts, keys, relation, context)


def uses_after(model: Model, word: int, others: list[int]) -> float:
    """How often a headword comes straight after any of the other units."""
    statistics = model.statistics("combined")
    relation = statistics.relations.index("left:1")
    wanted = statistics.table.columns_of(context_key(relation, np.array(others, int)))
    columns, counts = statistics.table.row(word)
    return float(counts[np.isin(columns, wanted)].sum())


def document_counts(
    corpus: CorpusView, counter: ContextCounter, positions: np.ndarray, keys: np.ndarray
) -> np.ndarray:
    """In how many documents the tokens at the positions have each of the contexts."""
    starts = starts_of(np.unique(corpus.documents_at(positions), return_counts=True)[1])
    found = [np.zeros(0, np.int64)]
    for first, end in cut_runs(starts, counter.batch_size):
        batch = positions[starts[first] : starts[end]]
        by_document = counter.count(corpus, batch, starts[first : end + 1] - starts[first]).keys
        found.append(by_document[np.isin(by_document, keys)])
    ordered = np.sort(np.concatenate(found))
    return np.searchsorted(ordered, keys, "right") - np.searchsorted(ordered, keys)
