"""Weightings: how strongly a count ties a word to a context."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..contexts.counter import ContextCounter
from ..contexts.table import SMOOTHING, Table
from ..store.lexicon import Lexicon

ROUNDING = 1e-9  # A logarithm that is closer to 0 than this is taken to be 0.


class Statistics:
    """What the formulas need to know of a whole table."""

    def __init__(self, table: Table, counter: ContextCounter, lexicon: Lexicon) -> None:
        self.table, self.counter, self.lexicon = table, counter, lexicon
        self.relations = counter.relations
        self._derived: dict[object, np.ndarray] = {}

    def per_column(self, derive: Callable[["Statistics"], np.ndarray]) -> np.ndarray:
        """A value for every column, computed once."""
        if derive not in self._derived:
            self._derived[derive] = derive(self)
        return self._derived[derive]


class Cells:
    """Some whole rows of a table, as the formulas see them.

    `f`, `f_word` and `f_context` have a value for each cell: its count, its row's total and its
    column's total.
    """

    def __init__(
        self, statistics: Statistics, columns: np.ndarray, counts: np.ndarray, sizes: np.ndarray
    ) -> None:
        self.statistics, self.table = statistics, statistics.table
        self.columns, self.sizes = columns.astype(np.intp), sizes
        self.f = counts.astype(float)

    def row_sums(self, values: np.ndarray) -> np.ndarray:
        """Adds up a value of each cell into a sum for each row."""
        sums, used = np.zeros(len(self.sizes)), self.sizes > 0
        sums[used] = np.add.reduceat(values, (np.cumsum(self.sizes) - self.sizes)[used])
        return sums

    def spread(self, per_row: np.ndarray) -> np.ndarray:
        """Repeats a value of each row for each of its cells."""
        return np.repeat(per_row, self.sizes)

    @cached_property
    def word_totals(self) -> np.ndarray:
        """The total count of each row."""
        return self.row_sums(self.f)

    @cached_property
    def f_word(self) -> np.ndarray:
        return self.spread(self.word_totals)

    @cached_property
    def f_context(self) -> np.ndarray:
        return self.table.column_totals.take(self.columns)

    def pmi(self, context_probability: np.ndarray | None = None) -> np.ndarray:
        if context_probability is None:
            context_probability = self.f_context / self.table.total
        return np.log2(self.f / (self.f_word * context_probability))


@dataclass(frozen=True)
class Weighting:
    description: str
    formula: str
    weigh: Callable[[Cells], np.ndarray]


def positive(values: np.ndarray) -> np.ndarray:
    """Sets the values that are negative, or 0 but for rounding, to 0."""
    return values * (values > ROUNDING)


def _smoothed(statistics: Statistics) -> np.ndarray:
    return statistics.table.column_totals**SMOOTHING / statistics.table.smoothed_total


def _ruge(c: Cells) -> np.ndarray:
    spread = np.log(c.table.column_words[c.columns]) / np.log(max(c.table.words, 2))
    return positive(np.log(c.f)) * positive(4 * spread * (1 - spread))


def _gew(c: Cells) -> np.ndarray:
    disorder = c.table.column_entropies.take(c.columns) / max(np.log2(c.table.total or 1), ROUNDING)
    return np.log2(c.f + 1) * positive(1 - disorder)


def _discounted(c: Cells) -> np.ndarray:
    rarer = np.minimum(c.f_word, c.f_context)
    return positive(c.pmi()) * (c.f * rarer) / ((c.f + 1) * (rarer + 1))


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
        lambda c: positive(c.pmi(c.statistics.per_column(_smoothed).take(c.columns))),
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
