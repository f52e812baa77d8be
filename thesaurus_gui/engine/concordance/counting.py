"""Counts over the lines of a concordance: by their nodes, their documents and their collocates."""

from dataclasses import dataclass

import numpy as np

from ..base.errors import ThesaurusError
from ..model.model import Model
from ..similarity.ranking import checked_limit
from .attributes import ATTRIBUTES, attribute, type_counts
from .query import quoted
from .search import TokenRuns
from .span_kernels import lines_with_each, span_hashes

WIDEST_WINDOW = 100  # tokens


@dataclass(frozen=True)
class Frequency:
    """How many lines have one value. For a metadata field, "" stands for documents without it."""

    value: str
    count: int


@dataclass(frozen=True)
class Spread:
    """How often something occurs in the documents that have one value of a metadata field."""

    value: str
    count: int
    per_million: float
    tokens: int  # The size of those documents.


@dataclass(frozen=True)
class Collocate:
    """A lemma that stands near the nodes of a concordance."""

    lemma: str
    count: int  # How many lines have it. `near(query)` gives those lines.
    total: int  # How often it occurs in all.
    score: float  # logDice
    query: str


def per_million(count: int, tokens: int) -> float:
    return 1e6 * count / tokens if tokens else 0.0


class Grouping:
    """Sorts lines into groups by an attribute of their nodes, or by a field of their documents."""

    def __init__(self, model: Model, spans: TokenRuns, by: str) -> None:
        self._types, self._spans = model.corpus.token_types, spans
        self._column = column = attribute(model, by) if by in ATTRIBUTES else None
        if column:
            keys = span_hashes(self._types, column.numbers, *spans)
        else:
            values, numbers = model.documents.metadata.column(by, ATTRIBUTES)
            self._values = [value or "" for value in values]
            merged = np.array([n if value else len(values) - 1 for n, value in enumerate(values)])
            keys = merged[numbers][model.corpus.documents_at(spans.starts)]
        self._keys, self._firsts, self.groups, self.counts = np.unique(keys, True, True, True)

    def value(self, group: int) -> str:
        if not (column := self._column):
            return self._values[self._keys[group]]
        start, length = (int(each[self._firsts[group]]) for each in self._spans)
        numbers = column.numbers[self._types[start : start + length]]
        return " ".join(map(column.values.__getitem__, numbers.tolist()))

    def frequencies(self, k: int) -> list[Frequency]:
        listed = np.argsort(-self.counts, kind="stable")[: checked_limit(k)].tolist()
        found = [Frequency(self.value(group), int(self.counts[group])) for group in listed]
        return sorted(found, key=lambda each: (-each.count, each.value))

    def has(self, value: str) -> np.ndarray:
        """For each line, whether it has the value."""
        likeliest_first = np.argsort(-self.counts, kind="stable").tolist()
        return self.groups == next((g for g in likeliest_first if self.value(g) == value), -1)


def spread(model: Model, spans: TokenRuns, field: str) -> list[Spread]:
    column = model.documents.metadata.column(field)
    numbers = column.numbers[model.corpus.documents_at(spans.starts)]
    counts = np.bincount(numbers, minlength=len(column.values)).tolist()
    sizes = model.documents.totals(column, model.corpus.selected)[1].tolist()
    totals: dict[str, tuple[int, int]] = {}
    for value, count, size in zip(column.values, counts, sizes, strict=True):
        earlier_count, earlier_size = totals.pop(value or "", (0, 0))
        totals[value or ""] = earlier_count + count, earlier_size + size
    return [Spread(v, n, per_million(n, size), size) for v, (n, size) in totals.items() if size]


def windows(model: Model, spans: TokenRuns, left: int, right: int) -> np.ndarray:
    """Four rows: each window's first token, its node's first and last, and its last token."""
    if not (0 <= left <= WIDEST_WINDOW and 0 <= right <= WIDEST_WINDOW):
        raise ThesaurusError(f"A window reaches from 0 to {WIDEST_WINDOW} tokens to each side.")
    firsts = spans.starts.astype(np.int64)
    lasts = firsts + spans.lengths - 1
    openings, closings = model.corpus.widened(firsts, lasts, left, right)
    return np.array([openings, firsts, lasts, closings])


def collocates(model: Model, around: np.ndarray, min_count: int, k: int) -> list[Collocate]:
    limit, lemmas = checked_limit(k), attribute(model, "lemma")
    counts = lines_with_each(model.corpus.token_types, lemmas.numbers, len(lemmas.values), around)
    totals = np.bincount(lemmas.numbers, type_counts(model), len(lemmas.values))
    met = np.flatnonzero(counts >= max(min_count, 1))
    scores = 14 + np.log2(2 * counts[met] / (around.shape[1] + totals[met]))
    found: list[Collocate] = []
    for at in np.argsort(-scores, kind="stable").tolist():
        number = met[at]
        if any(map(str.isalnum, lemma := lemmas.values[number])):
            count, total, query = int(counts[number]), int(totals[number]), quoted(lemma)
            found.append(Collocate(lemma, count, total, float(scores[at]), f"[lemma=={query}]"))
        if len(found) == limit:
            break
    return found
