"""Two sides to set against each other, and the ways in which a corpus can be divided."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce
from itertools import accumulate
from operator import add
from typing import NamedTuple

from .... import Atlas, Field, FieldValue, Leaning, Thesaurus, condition_for
from ...base.tables import Cell

MUCH_MORE, SLIGHTLY_MORE = 2, 1.3  # times as often
OWN_FIELDS = ("document", "file")  # Every document has them.
_MOST_VALUES = 40  # of one field, to offer one by one
_LEAST_HALF = 0.2  # of the tokens


class Division(NamedTuple):
    """Some documents to set against the rest."""

    name: str
    where: str | None  # Empty for the first half, and None for all against General English.


FIRST_HALF, AGAINST_GENERAL_ENGLISH = Division("the first half", ""), Division("", None)


@dataclass(frozen=True)
class Sides:
    division: Division
    here: Thesaurus
    there: Thesaurus | None  # None is General English.
    names: tuple[str, str]

    @classmethod
    def of(cls, thesaurus: Thesaurus, division: Division) -> "Sides":
        if division.where is None:
            return cls(division, thesaurus, None, (thesaurus.name, "General English"))
        names = division.name, "the rest" if division.where else "the second half"
        return cls(division, *thesaurus.divided(division.where), names)

    def leanings(self, atlas: Atlas) -> list[Leaning]:
        return self.here.leanings(atlas.words, self.there)

    def theme_ratios(self, atlas: Atlas) -> list[float]:
        found = self.leanings(atlas)
        return [reduce(add, (found[n] for n in theme.members)).ratio for theme in atlas.themes]


def fitting_values(field: Field) -> list[FieldValue]:
    odd = {each.value for each in field.misfits}
    return [each for each in field.values if each.value not in odd]


def of_value(field: Field, value: FieldValue) -> Division:
    return Division(f"{field.name} {value.value}", condition_for({field.name: [value.value]}))


def of_range(field: Field, first: FieldValue, last: FieldValue) -> Division:
    if first is last:
        return of_value(field, first)
    low, high = (condition_for({field.name: [each.value]}) for each in (first, last))
    where = f"{low.replace('=', '>=', 1)} and {high.replace('=', '<=', 1)}"
    return Division(f"{field.name} {first.value} to {last.value}", where)


def _first_half(field: Field) -> Division | None:
    """The values from the first on that come nearest to half of the text."""
    values = fitting_values(field)
    *sums, total = accumulate((each.tokens for each in values), initial=0)
    cut = min(range(1, len(sums)), key=lambda at: abs(2 * sums[at] - total), default=0)
    if not cut or not _LEAST_HALF <= sums[cut] / (total or 1) <= 1 - _LEAST_HALF:
        return None
    return of_range(field, values[0], values[cut - 1])


def halves(fields: Sequence[Field]) -> list[Division]:
    """By each date or number, or if there is none, by the order of the documents."""
    found = [half for field in fields if field.first and (half := _first_half(field))]
    has_several = any(field.name == OWN_FIELDS[0] and len(field.values) > 1 for field in fields)
    return found or [FIRST_HALF] * has_several


def by_value(fields: Sequence[Field]) -> dict[str, list[Division]]:
    """For each field that has a few values, one for each."""
    return {
        field.name: [of_value(field, each)._replace(name=each.value) for each in field.values]
        for field in fields
        if 1 < len(field.values) <= _MOST_VALUES and field.name != OWN_FIELDS[1]
    }


def ratio_cell(ratio: float) -> Cell:
    """The arrows are those of the atlas's dots. For the other side, the value is below 1."""
    times = max(ratio, 1 / ratio)
    text = f"{'▲' if ratio > 1 else '▼'} {times:.{times < 10:d}f}×" if times >= 1.05 else "even"
    return Cell(ratio, text, True, is_muted=times < SLIGHTLY_MORE)
