"""A ready table of counts."""

import math
import re
from collections.abc import Iterator

from ..base.errors import ThesaurusError
from .file import File

HEADER = ["word", "relation", "context", "count"]
_GROUPED = re.compile(r"[1-9]\d{0,2}\.\d{3}")
Count = tuple[str, str, str, float]


def read_count_table(file: File) -> Iterator[Count]:
    """A wrong row stops the build, since the table is used whole."""
    order: list[int] = []
    kinds: dict[str, str] = {}  # The first count of each kind, with its place.
    for number, line in enumerate(file.lines(), 1):
        cells = [_unquote(cell.strip()) for cell in line.split("\t")]
        if not any(cells):
            continue
        try:
            if order:
                yield _count(cells, order)
                if (kind := _kind(written := cells[order[-1]])) not in kinds:
                    kinds[kind] = f"{file.name}, line {number}: the count '{written}'"
            else:
                order = _column_order(cells)
        except ValueError as error:
            raise ThesaurusError(f"{file.name}, line {number}: {error}.") from None
    if kinds.keys() == {"whole", "unclear"}:
        raise ThesaurusError(
            f"{kinds['unclear']} may have a point between its thousands. Remove such points, "
            "or add a 0 if it is a fraction."
        )


def _kind(count: str) -> str:
    return "whole" if count.isdecimal() else "unclear" if _GROUPED.fullmatch(count) else "fraction"


def _unquote(cell: str) -> str:
    """Undoes a spreadsheet's quoting, though a lone quotation mark is a token."""
    is_quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
    return cell[1:-1].replace('""', '"') if is_quoted else cell


def _column_order(cells: list[str]) -> list[int]:
    names = [cell.lower() for cell in cells]
    if not set(HEADER) <= set(names):
        raise ValueError(f"expected the header '{' '.join(HEADER)}', separated by tabs")
    return [names.index(name) for name in HEADER]


def _count(cells: list[str], order: list[int]) -> Count:
    if len(cells) <= max(order) or not all(cells[index] for index in order):
        raise ValueError("expected a word, a relation, a context and a count, separated by tabs")
    word, relation, context, written = (cells[index] for index in order)
    try:
        count = float(written)
    except ValueError:
        count = math.nan
    if not 0 <= count < math.inf:
        raise ValueError(
            f"the count '{written[:40]}' must be a number such as 12 or 0.5, from 0 up"
        )
    return word, relation, context, count
