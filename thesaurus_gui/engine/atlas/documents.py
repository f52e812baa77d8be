"""The documents that use some words."""

from collections.abc import Sequence

import numpy as np

from ..concordance.counting import Spread, per_million
from ..model.documents import DOCUMENT_FIELD
from ..model.model import Model


def documents_with(model: Model, units: Sequence[int]) -> list[Spread]:
    """First are those with most uses beyond what their length would give, by the log-likelihood.

    The count alone would list the longest documents, and the rate alone the shortest.
    """
    model.require_text()
    corpus, column = model.corpus, model.documents.metadata.column(DOCUMENT_FIELD)
    tokens = model.documents.totals(column, corpus.selected)[1]
    counts = np.zeros_like(tokens)
    for unit in set(units):
        np.add.at(counts, column.numbers[corpus.documents_at(corpus.positions_of(unit))], 1)
    used = np.flatnonzero(counts)
    found, expected = counts[used], tokens[used] * (counts.sum() / max(tokens.sum(), 1))
    surprise = (found * np.log(found / expected) - found + expected) * np.sign(found - expected)
    order = used[np.argsort(-surprise, kind="stable")]
    rows = zip(order.tolist(), counts[order].tolist(), tokens[order].tolist(), strict=True)
    return [Spread(column.values[at] or "", n, per_million(n, size), size) for at, n, size in rows]
