"""Conditions on a document's metadata, such as `year>=1900 and party!=Whig`."""

import operator
import re
from collections.abc import Callable, Iterable, Mapping, Set
from fnmatch import fnmatchcase
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from ..base.errors import ThesaurusError

_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_CONDITION = re.compile(
    r"""\s*(?P<field>[^<>=!\s][^<>=!]*)(?P<sign><=|>=|!=|==?|<|>)\s*
    (?:"(?P<double>[^"]*)"|'(?P<single>[^']*)'|(?P<bare>[^<>=\s"'][^<>=]*?))
    (?:\s+(?P<joiner>and|or)\s+(?=\S)|\s*\Z)""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBER = re.compile(r"[-+]?\d+(\.\d+)?")
_ISO_DATE = re.compile(r"(\d{4})[-/]\d\d")
_LOCAL_DATE = re.compile(r"\d\d?[-./]\d\d?[-./](\d{4})\b")  # Day first, or month first.
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d\d?$)")


class Condition(NamedTuple):
    field: str
    sign: str
    value: str

    def holds(self, metadata: Mapping[str, str]) -> bool:
        found = next((v for key, v in metadata.items() if key.casefold() == self.field), None)
        if found is None:
            return False
        found = found.strip().casefold()
        if _NUMBER.fullmatch(self.value):
            date = _ISO_DATE.match(found) or _LOCAL_DATE.match(found)
            found = date[1] if date else _DECIMAL_COMMA.sub(".", found)
            if _NUMBER.fullmatch(found):
                equality = operator.ne if self.sign == "!=" else operator.eq
                return _ORDERS.get(self.sign, equality)(float(found), float(self.value))
            return self.sign == "!="
        if self.sign in _ORDERS:
            for date in filter(None, map(_LOCAL_DATE.match, (found, self.value))):
                raise ThesaurusError(
                    f"Dates such as {date[0]} cannot be put in order. Compare by year, as in "
                    f"'{self.field}{self.sign}{date[1]}', or write all dates as year-month-day."
                )
            return bool(found) and _ORDERS[self.sign](found, self.value)
        names = {found, found.rpartition("/")[2]} if self.field == "file" else {found}
        equal = any(name == self.value or fnmatchcase(name, self.value) for name in names)
        return equal != (self.sign == "!=")


@lru_cache(maxsize=8)
def parse_where(where: str) -> list[list[Condition]]:
    """Splits a condition at "or" into alternatives, and each of those at "and"."""
    alternatives: list[list[Condition]] = [[]]
    position = 0
    while match := _CONDITION.match(where, position):
        value = match["bare"] or match["double"] or match["single"] or ""
        field = match["field"].strip().casefold()
        alternatives[-1].append(Condition(field, match["sign"], value.casefold()))
        if not match["joiner"]:
            return alternatives
        if match["joiner"].lower() == "or":
            alternatives.append([])
        position = match.end()
    raise ThesaurusError(
        f"Cannot understand the condition '{where}'. Write a field, one of = != < <= > >=, and a "
        "value, as in 'year<1900' or 'president=Lincoln'. Join conditions with 'and' or 'or', "
        "and put quotation marks around a value that holds either word."
    )


def condition_for(chosen: Mapping[str, Iterable[str]]) -> str:
    """The condition that each field has one of its chosen values, whatever signs those hold."""

    def equal(field: str, value: str) -> str:
        exact = re.sub(r"[*?[]", r"[\g<0>]", value)
        if '"' in exact and "'" in exact:
            exact = exact.replace('"', "?")  # No quotation marks could enclose both kinds.
        return f"{field}='{exact}'" if '"' in exact else f'{field}="{exact}"'

    choices = ([equal(field, value) for value in values] for field, values in chosen.items())
    return " or ".join(map(" and ".join, product(*filter(None, choices))))


def check_fields(where: str, fields: Set[str]) -> None:
    """Refuses a field that no document has. It is a typing mistake, which "or" would hide."""
    wanted = {each.field for conditions in parse_where(where) for each in conditions}
    if fields and (missing := wanted - set(map(str.casefold, fields))):
        raise ThesaurusError(
            f"No document has the field '{min(missing)}'. They have: {', '.join(sorted(fields))}."
        )


def selects(where: str | None, metadata: Mapping[str, str]) -> bool:
    return not where or any(
        all(condition.holds(metadata) for condition in conditions)
        for conditions in parse_where(where)
    )
