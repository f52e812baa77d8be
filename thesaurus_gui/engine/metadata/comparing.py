"""Whether a value meets a condition, given the type of its field."""

import operator
import re
from collections.abc import Callable
from fnmatch import fnmatchcase
from itertools import product
from typing import Any
from unicodedata import normalize

from ..base.errors import ThesaurusError
from .conditions import Condition
from .dates import read_date
from .field_types import DATE, TEXT, FieldType
from .readings import Interval, Readings

_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_WILDCARDS = frozenset("*?[")


class Ambiguous(ThesaurusError):
    """The answer depends on how a date or a number is meant."""


def folded(text: str) -> str:
    return normalize("NFC", text.strip()).casefold()


def spellings(field: str, value: str) -> set[str]:
    """The spellings that "=" accepts for a value. A file may be named without its folders."""
    value = folded(value)
    return {value, value.rpartition("/")[2]} if field == "file" else {value}


def natural_order(value: str) -> list[object]:
    """Puts chapter 9 before chapter 10."""
    pieces = re.split(r"([0-9]{1,18})", folded(value))
    return [int(piece) if number % 2 else piece for number, piece in enumerate(pieces)]


class TypedCondition:
    """One condition, on a field of a known type. Raises `ThesaurusError` if they do not agree."""

    def __init__(self, condition: Condition, field_type: FieldType) -> None:
        self._condition, self._type = condition, field_type
        self.is_order = condition.sign in _ORDERS
        self.spelling = folded(condition.value)
        self.is_pattern = not self.is_order and not _WILDCARDS.isdisjoint(self.spelling)
        self.bound = Readings()
        if not self.is_pattern:
            self.bound = field_type.read_bound(condition.value.strip(), self.is_order)
        if self.is_order and not self.bound.fits:
            is_typed = self.spelling[:1].isdecimal() or read_date(self.spelling).fits
            if is_typed or field_type.kind != TEXT:
                raise self.mismatch()

    def mismatch(self) -> ThesaurusError:
        field, kind = self._condition.field, self._type.kind
        if kind == TEXT:
            return ThesaurusError(
                f"Cannot tell where '{self._condition}' holds: most values of '{field}' are "
                "neither dates nor numbers. Choose among them with = and the wildcards * and ?."
            )
        example = "1895, 1895-06 or 1895-06-21" if kind == DATE else "1250 or 0.5"
        return ThesaurusError(
            f"The field '{field}' holds {kind}s, and '{self._condition.value}' is not one. "
            f"Write it like {example}."
        )

    def holds(self, value: str, readings: Readings) -> bool | None:
        """None if the value does not fit its field, or is too coarse to tell, as a year may be."""
        sign = self._condition.sign
        if not self.is_order:
            is_spelt_so = any(
                each == self.spelling or (self.is_pattern and fnmatchcase(each, self.spelling))
                for each in spellings(self._condition.field, value)
            )
            if is_spelt_so or not value or not self.bound.fits:
                return is_spelt_so != (sign == "!=")
        elif not value:
            return False
        elif self._type.kind == TEXT:
            return _ORDERS[sign](natural_order(value), natural_order(self.spelling))
        if not readings.fits:
            return None
        pairs = (
            product(readings, self.bound)
            if self.is_order
            else zip(readings, self.bound, strict=True)
        )
        answers = {_compared(own, sign, bound) for own, bound in pairs if own and bound}
        if len(answers) > 1:
            raise self._ambiguous(self._condition.value if self.bound.is_ambiguous else value)
        return answers.pop()

    def _ambiguous(self, value: str) -> Ambiguous:
        doubt, remedy = "may have its day or its month first", "as year-month-day"
        if self._type.kind != DATE:
            doubt, remedy = "may have decimals or thousands", "without a thousands separator"
        whose = "it" if value == self._condition.value else "the field's values"
        return Ambiguous(
            f"{value} cannot be put in order for '{self._condition}', since it {doubt}. "
            f"Write {whose} {remedy}."
        )


def _compared(value: Interval, sign: str, bound: Interval) -> bool | None:
    if sign in _ORDERS:
        edge = bound.first if sign in ("<", ">=") else bound.last
        answers = {_ORDERS[sign](end, edge) for end in value}
        return answers.pop() if len(answers) == 1 else None
    if value.last < bound.first or bound.last < value.first:
        return sign == "!="
    return sign != "!=" if bound.first <= value.first and value.last <= bound.last else None
