"""Reads a table that says how often each word was seen in each context."""

import math
import re
from collections.abc import Iterator

from ...base.errors import ThesaurusError
from ..file import File

HEADER = ["word", "relation", "context", "count"]
MAX_TOTAL = 10**15  # Counts are summed as floats, which are exact only up to 9 * 10**15.
_GROUPED = re.compile(r"[1-9]\d{0,2}\.\d{3}")
Count = tuple[str, str, str, float]


def read_count_table(file: File, total: float) -> Iterator[Count]:
    """Yields the rows. `total` is the sum of the counts in the tables before this one.

    A wrong row stops the build, because leaving it out would change every score.
    """
    order: list[int] = []
    kinds: dict[str, str] = {}  # Where the first count of each `_kind` stands.
    for number, line in enumerate(file.lines(), 1):
        cells = [_unquote(cell.strip()) for cell in line.split("\t")]
        if not any(cells):
            continue
        try:
            if order:
                row = _count(cells, order)
                if (total := total + row[-1]) > MAX_TOTAL:
                    raise ValueError(
                        f"the counts add up to more than the limit of {MAX_TOTAL:,}. "
                        "Correct this one, or divide them all by the same number"
                    )
                yield row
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
    """A count such as "1.250" is unclear: it may be a fraction, or 1250 as Germans write it."""
    return "whole" if count.isdecimal() else "unclear" if _GROUPED.fullmatch(count) else "fraction"


def _unquote(cell: str) -> str:
    """Undoes a spreadsheet's quoting. A lone quotation mark is kept, since it may be a context."""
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
