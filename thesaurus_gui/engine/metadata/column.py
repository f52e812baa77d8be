"""All values of one field: their type, their order, and which of them meet a condition."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from .comparing import TypedCondition, natural_order, spellings
from .conditions import Condition
from .dates import written
from .field_types import DATE, TEXT, type_of
from .readings import Interval

_NAMED = 5


@dataclass(frozen=True)
class Misfit:
    """A document whose value is not of its field's type."""

    document: str
    value: str


def listed(misfits: Sequence[Misfit]) -> str:
    """The first few, for a message."""
    rest = f", and {len(misfits) - _NAMED:,} more" if len(misfits) > _NAMED else ""
    return ", ".join(f"{each.document} has '{each.value[:60]}'" for each in misfits[:_NAMED]) + rest


def left_out(field: str, misfits: Sequence[Misfit]) -> str:
    return f"Left out, because their '{field}' cannot be compared: {listed(misfits)}."


class TypedColumn:
    """`values` are sorted: dates or numbers in rising order, and then all other values."""

    def __init__(self, field: str, values: Iterable[str]) -> None:
        known = dict.fromkeys(values)
        self.field, self.type = field, type_of(field, known)
        readings = {value: self.type.read(value) for value in known}
        fitting = sorted((r.english, value) for value, r in readings.items() if r.english)
        others = sorted((v for v in known if not readings[v].fits), key=natural_order)
        self.values = [*(value for _, value in fitting), *others]
        self._readings = [readings[value] for value in self.values]
        self.misfits = (
            []
            if self.type.kind == TEXT
            else [number for number in range(len(fitting), len(self.values)) if self.values[number]]
        )

    @property
    def remark(self) -> str:
        """How the values were read, where there was a choice."""
        for value, readings in zip(self.values, self._readings, strict=True):
            if readings.is_ambiguous:
                return f"{value} can be read in two ways"
        ways = ("month first", "day first") if self.type.kind == DATE else ("", "decimal comma")
        if self.type.has_numeric_dates:
            return "counted in days or seconds"
        return ways[self.type.convention == "continental"] if self.type.convention else ""

    def ends(self, numbers: Iterable[int]) -> tuple[str, str]:
        """The least and the greatest of these values, as a condition may be written."""
        intervals = [each for number in numbers for each in self._readings[number] if each]
        if not intervals:
            return "", ""
        whole = Interval(min(i.first for i in intervals), max(i.last for i in intervals))
        return written(whole) if self.type.kind == DATE else (f"{whole[0]:f}", f"{whole[1]:f}")

    def test(self, condition: Condition) -> tuple[np.ndarray, list[int]]:
        """Whether each value meets the condition, and the indices of those that cannot tell."""
        comparison = TypedCondition(condition, self.type)
        meets, undecided = np.full(len(self.values), condition.sign == "!="), []
        for number in self._candidates(comparison):
            answer = comparison.holds(self.values[number], self._readings[number])
            meets[number] = bool(answer)
            if answer is None:
                undecided.append(number)
        return meets, undecided

    def _candidates(self, comparison: TypedCondition) -> Iterable[int]:
        """The values to test. Equality uses an index, as a user may tick thousands of values."""
        if comparison.is_order or comparison.is_pattern:
            return range(len(self.values))
        numbers = {*self._by_spelling.get(comparison.spelling, ())}
        is_typed = self.type.kind != TEXT
        if is_typed and not numbers and comparison.spelling and not comparison.bound.fits:
            raise comparison.mismatch()
        for bound in filter(None, comparison.bound):
            starts, owners, longest = self._starts
            near = slice(
                bisect_left(starts, bound.first - longest), bisect_right(starts, bound.last)
            )
            numbers.update(owners[near], self.misfits)
        return sorted(numbers)

    @cached_property
    def _by_spelling(self) -> dict[str, list[int]]:
        numbers = defaultdict(list)
        for number, value in enumerate(self.values):
            for spelling in spellings(self.field.casefold(), value):
                numbers[spelling].append(number)
        return numbers

    @cached_property
    def _starts(self) -> tuple[list[Any], list[int], Any]:
        """The intervals' sorted starts, the index of each one's value, and the longest span."""
        found = sorted({(i, n) for n, each in enumerate(self._readings) for i in each if i})
        longest = max((each.last - each.first for each, _ in found), default=0)
        return [each.first for each, _ in found], [number for _, number in found], longest
