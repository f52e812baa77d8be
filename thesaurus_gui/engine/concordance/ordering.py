"""The orders in which the lines of a concordance can be sorted."""

import numpy as np

from ..base.errors import unknown_choice
from ..model.documents import DOCUMENT_FIELD
from ..model.model import Model
from .attributes import attribute
from .search import Spans
from .span_kernels import step_and_read

SORT_ORDERS = ("left", "node", "right", "document")
_DEEPEST = 15  # Lines that agree for this many tokens stay in the order of the corpus.


def order_of(model: Model, spans: Spans, by: str) -> np.ndarray:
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
        moved = places[lines]
        ranks = step_and_read(model.corpus.token_types, spelling.numbers, moved, step)
        places[lines] = moved
        if by == "node":
            ranks[lengths[lines] <= depth] = -1
        keys = ties * (len(spelling.values) + 1) + ranks + 1
        within = np.argsort(keys, kind="stable")
        order[tied] = lines[within]
        _, ties, sizes = np.unique(keys[within], return_inverse=True, return_counts=True)
        goes_on = (sizes[ties] > 1) & (ranks[within] >= 0)
        tied, ties = tied[goes_on], ties[goes_on]
    return order
