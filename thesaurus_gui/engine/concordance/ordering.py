"""The orders in which the lines of a concordance can be sorted."""

import numpy as np

from ..base.errors import unknown_choice
from ..model.documents import DOCUMENT_FIELD
from ..model.model import Model
from ..store.corpus import DOCUMENT_TYPE, SENTENCE_TYPE
from ..store.view import CorpusView
from .attributes import attribute
from .search import TokenRuns

SORT_ORDERS = ("left", "node", "right", "document")
_DEEPEST = 15  # Lines that agree for this many tokens stay in the order of the corpus.


def _next_tokens(
    corpus: CorpusView, places: np.ndarray, step: int
) -> tuple[np.ndarray, np.ndarray]:
    """The position and type of the token next to each place, or of its document's marker."""
    places = places + step
    types = corpus.types_at(places)
    between = np.flatnonzero(types == SENTENCE_TYPE)
    while len(between := between[(places[between] > 0) & (places[between] < corpus.size)]):
        places[between] += step
        types[between] = corpus.types_at(places[between])
        between = between[types[between] == SENTENCE_TYPE]
    return places, types


def order_of(model: Model, spans: TokenRuns, by: str) -> np.ndarray:
    """The indexes that sort the spans. Letter case is ignored."""
    if by not in SORT_ORDERS:
        raise unknown_choice("order", by, SORT_ORDERS)
    order = np.argsort(spans.starts, kind="stable")
    starts, lengths = (each.astype(np.int64) for each in spans)
    if by == "document":
        ranks = model.documents.metadata.column(DOCUMENT_FIELD).numbers
        return order[np.argsort(ranks[model.corpus.documents_at(starts[order])], kind="stable")]
    spelling = attribute(model, "lc")
    places = {"left": starts, "node": starts - 1, "right": starts + lengths - 1}[by]
    step = -1 if by == "left" else 1
    # Each round reads one more token, but only of the lines that are still tied with another.
    tied, ties = np.arange(len(order)), np.zeros(len(order), np.int64)
    for depth in range(_DEEPEST):
        model.progress("Sorting", depth / _DEEPEST)
        lines = order[tied]
        places[lines], types = _next_tokens(model.corpus, places[lines], step)
        ranks = np.where(types == DOCUMENT_TYPE, -1, spelling.numbers.take(types))
        if by == "node":
            ranks[lengths[lines] <= depth] = -1
        keys = ties * (len(spelling.values) + 1) + ranks + 1
        within = np.argsort(keys, kind="stable")
        order[tied] = lines[within]
        opens_tie = np.diff(keys[within], prepend=-1, append=-1) != 0
        ties = np.cumsum(opens_tie[:-1])
        goes_on = ~(opens_tie[:-1] & opens_tie[1:]) & (ranks[within] >= 0)
        tied, ties = tied[goes_on], ties[goes_on]
    return order
