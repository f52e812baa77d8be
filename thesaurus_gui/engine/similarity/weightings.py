"""Weightings: how strongly a count ties a word to a context."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..base.kernels import kernel_or
from ..contexts.counter import ContextCounter
from ..contexts.table import SMOOTHING, Table
from ..store.lexicon import Lexicon
from ..words.dispersion import Dispersion
from .postings import Sparse, log2

ROUNDING = 1e-9  # A logarithm that is closer to 0 than this is taken to be 0.
_START = np.zeros(1, np.intp)

Derive = Callable[["Statistics", np.ndarray], np.ndarray]


class Statistics:
    """What the formulas need to know of a whole table."""

    def __init__(
        self,
        table: Table,
        counter: ContextCounter,
        lexicon: Lexicon,
        tokens: int,
        load_dispersion: Callable[[], Dispersion],
    ) -> None:
        """`tokens` is the size of the text that was counted, or 0 if there is none."""
        self.table, self.counter, self.lexicon, self.tokens = table, counter, lexicon, tokens
        self._load_dispersion = load_dispersion
        self.relations = counter.relations
        self._derived: dict[Derive, np.ndarray] = {}

    @cached_property
    def dispersion(self) -> Dispersion:
        return self._load_dispersion()

    @cached_property
    def without_size(self) -> "Statistics":
        return Statistics(self.table, self.counter, self.lexicon, 0, self._load_dispersion)

    @cached_property
    def width(self) -> int:
        """How many columns the table has."""
        return len(self.table.unread("keys"))

    def rows(self, first: int, end: int) -> Sparse:
        """The columns and counts of some headwords, for a pass over the table."""
        starts = self.table.row_starts[first : end + 1].astype(np.int64)
        cells = int(starts[0]), int(starts[-1])
        return Sparse(
            starts - starts[0], self.table.columns.read(*cells), self.table.counts.read(*cells)
        )

    def per_column(self, derive: Derive, columns: np.ndarray) -> np.ndarray:
        """A positive value for each of the columns. A column's is derived at its first use."""
        if (known := self._derived.get(derive)) is None:
            known = self._derived.setdefault(derive, np.zeros(self.width))
        values = known.take(columns)
        if not values.all():
            missing = np.flatnonzero(values == 0)
            new = columns[missing]
            known[new] = values[missing] = derive(self, new)
        return values


class Cells:
    """Some rows of a table, as the formulas see them.

    `f`, `f_word` and `f_context` have a value for each cell: its count, its row's total and its
    column's total.
    """

    def __init__(
        self,
        statistics: Statistics,
        columns: np.ndarray,
        counts: np.ndarray,
        sizes: np.ndarray,
        word_totals: np.ndarray | None = None,
        words: slice | None = None,
        breadth: float | None = None,
    ) -> None:
        """The total count of each row must be given if the rows are not whole.

        `words` are the headwords whose rows they are, if they are any. Another row may have a
        `breadth`, which is its effective number of documents.
        """
        self.statistics, self.table, self.words = statistics, statistics.table, words
        self._breadth = breadth
        self.columns, self.sizes = columns.astype(np.intp, copy=False), sizes
        self.f = counts.astype(float)
        self.word_totals = self.row_sums(self.f) if word_totals is None else word_totals
        self.f_word = self.spread(self.word_totals)

    @property
    def f_context(self) -> np.ndarray:
        """Looked up only for the formulas that use it."""
        return self.table.column_totals.take(self.columns)

    @property
    def breadths(self) -> np.ndarray | float:
        """For each row. One whose documents are not known is taken to be spread like the text."""
        dispersion = self.statistics.dispersion
        if self.words is None:
            return self._breadth or dispersion.corpus_breadth
        return dispersion.breadth[self.words]

    def row_sums(self, values: np.ndarray) -> np.ndarray:
        """Adds up a value of each cell into a sum for each row."""
        if len(self.sizes) == 1 and len(values):  # A fast path for a single query.
            return np.add.reduceat(values, _START)
        sums, used = np.zeros(len(self.sizes)), self.sizes > 0
        sums[used] = np.add.reduceat(values, (np.cumsum(self.sizes) - self.sizes)[used])
        return sums

    def spread(self, per_row: np.ndarray) -> np.ndarray:
        """Repeats a value of each row for each of its cells."""
        if len(per_row) == len(self.f) and self.sizes.all():
            return per_row
        return _repeated(per_row, self.sizes, len(self.f))

    def pmi(self, context_probability: np.ndarray | None = None) -> np.ndarray:
        if context_probability is None:
            context_probability = self.f_context / self.table.total
        return log2(self.f / (self.f_word * context_probability))


@kernel_or(lambda values, sizes, _: values.repeat(sizes).astype(float, copy=False))
def _repeated(values: np.ndarray, sizes: np.ndarray, size: int) -> np.ndarray:
    """numpy's `repeat` copies item by item, and takes ten times as long."""
    repeated, first = np.empty(size), 0
    for run in range(len(sizes)):
        repeated[first : first + sizes[run]] = values[run]
        first += sizes[run]
    return repeated


@dataclass(frozen=True)
class Weighting:
    description: str
    formula: str
    weigh: Callable[[Cells], np.ndarray]


def positive(values: np.ndarray) -> np.ndarray:
    """Sets the values that are negative, or 0 but for rounding, to 0."""
    return values * (values > ROUNDING)


def smoothed(statistics: Statistics, columns: np.ndarray) -> np.ndarray:
    table = statistics.table
    return table.column_totals.take(columns) ** SMOOTHING / table.smoothed_total


def _ruge(c: Cells) -> np.ndarray:
    spread = np.log(c.table.column_words.take(c.columns)) / np.log(max(c.table.words, 2))
    return positive(np.log(c.f)) * positive(4 * spread * (1 - spread))


def _gew(c: Cells) -> np.ndarray:
    entropy = c.table.column_entropies.take(c.columns) / max(np.log2(c.table.total or 1), ROUNDING)
    return np.log2(c.f + 1) * positive(1 - entropy)


def _discounted(c: Cells) -> np.ndarray:
    f_context = c.f_context
    rarer = np.minimum(c.f_word, f_context)
    return positive(c.pmi(f_context / c.table.total)) * (c.f * rarer) / ((c.f + 1) * (rarer + 1))


def shifted_ppmi(shift: float) -> Weighting:
    return Weighting(
        "PMI less a constant, which keeps only the clearly typical contexts.",
        f"max(0, PMI − {shift:g})",
        lambda c: positive(c.pmi() - shift),
    )


WEIGHTINGS = {
    "freq": Weighting("The raw count.", "f", lambda c: c.f),
    "binary": Weighting("Only whether the word has the context.", "1", lambda c: np.ones_like(c.f)),
    "ln": Weighting(
        "The count's logarithm: a single use weighs nothing.",
        "ln f",
        lambda c: positive(np.log(c.f)),
    ),
    "ruge": Weighting(
        "The logarithm, lowered for very rare and very common contexts.",
        "ln f · 4t(1 − t), t = ln(words with a) / ln(all words)",
        _ruge,
    ),
    "prob": Weighting(
        "The context's share of the word's uses.", "f / f(u)", lambda c: c.f / c.f_word
    ),
    "gew": Weighting(
        "The logarithm, lowered for contexts that go with anything.",
        "log₂(f + 1) · (1 − H(a) / log₂ N)",
        _gew,
    ),
    "ppmi": Weighting(
        "How much more often than by chance the two meet.",
        "max(0, PMI), PMI = log₂(f·N / (f(u)·f(a)))",
        lambda c: positive(c.pmi()),
    ),
    "sppmi": shifted_ppmi(1),
    "ppmi-smooth": Weighting(
        "PMI that favours rare contexts less.",
        "max(0, PMI) with P(a) ∝ f(a)^0.75",
        lambda c: positive(c.pmi(c.statistics.per_column(smoothed, c.columns))),
    ),
    "ppmi-discount": Weighting(
        "PMI, lowered where it rests on few uses.",
        "max(0, PMI) · f/(f + 1) · m/(m + 1), m = min(f(u), f(a))",
        _discounted,
    ),
    "logdice": Weighting(
        "How much of the word's and the context's uses they share.",
        "max(0, 14 + log₂(2f / (f(u) + f(a))))",
        lambda c: positive(14 + np.log2(2 * c.f / (c.f_word + c.f_context))),
    ),
}
