"""Conditions on a document's metadata, such as `year>=1900 and party!=Whig`."""

import re
from collections.abc import Iterable, Mapping, Set
from functools import lru_cache
from itertools import chain, product
from typing import NamedTuple

from ..base.errors import ThesaurusError

_CONDITION = re.compile(
    r"""\s*(?P<field>[^<>=!\s][^<>=!]*)(?P<sign><=|>=|!=|==?|<|>)\s*
    (?:"([^"]*)"|'([^']*)'|[“„]([^“”]*)[”“]|‘([^‘]*?)’|«\s*([^»]*?)\s*»|([^<>=\s"'][^<>=]*?))
    (?:\s+(?P<joiner>and|or)\s+(?=\S)|\s*\Z)""",
    re.VERBOSE | re.IGNORECASE,
)


class Condition(NamedTuple):
    field: str
    sign: str
    value: str

    def __str__(self) -> str:
        return f"{self.field}{self.sign}{self.value}"


@lru_cache(maxsize=8)
def parse_where(where: str) -> list[list[Condition]]:
    """Splits a condition at "or" into alternatives, and each of those at "and"."""
    alternatives: list[list[Condition]] = [[]]
    position = 0
    while match := _CONDITION.match(where, position):
        value = next(filter(None, match.groups()[2:-1]), "")
        field = match["field"].strip().casefold()
        alternatives[-1].append(Condition(field, match["sign"], value))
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


@lru_cache(maxsize=8)
def conditions_in(where: str) -> list[Condition]:
    """The distinct conditions, in the order in which they are written."""
    return [*dict.fromkeys(chain.from_iterable(parse_where(where)))] if where else []


def condition_for(chosen: Mapping[str, Iterable[str]]) -> str:
    """The condition that each field has one of its chosen values, with wildcards escaped."""

    def equal(field: str, value: str) -> str:
        exact = re.sub(r"[*?[]", r"[\g<0>]", value)
        if '"' in exact and "'" in exact:
            exact = exact.replace('"', "?")  # No quotation marks could enclose both kinds.
        return f"{field}='{exact}'" if '"' in exact else f'{field}="{exact}"'

    choices = ([equal(field, value) for value in values] for field, values in chosen.items())
    return " or ".join(map(" and ".join, product(*filter(None, choices))))


def check_fields(where: str, fields: Set[str]) -> None:
    """Refuses a field that no document has, since "or" would hide that typing mistake."""
    wanted = {each.field for each in conditions_in(where)}
    if fields and (missing := wanted - set(map(str.casefold, fields))):
        raise ThesaurusError(
            f"No document has the field '{min(missing)}'. They have: {', '.join(sorted(fields))}."
        )
