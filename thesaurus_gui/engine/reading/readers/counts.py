"""Reads a table that says how often each word was seen in each context."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from ...base.errors import ThesaurusError
from ...metadata.numbers import plain_number
from ..file import File
from .headers import MAX_TITLE_ROWS, Cells
from .tables import COUNTS_HEADER, sheets

MAX_TOTAL = 10**15  # Counts are summed as floats, which are exact only up to 9 * 10**15.
_GROUPED = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")
Count = tuple[str, str, str, float]


def read_count_table(file: File, total: float) -> Iterator[Count]:
    """Yields the rows. `total` is the sum of the counts in the tables before this one.

    A wrong row stops the build, because leaving it out would change every score.
    """
    kinds: dict[str, str] = {}  # Where the first count of each `_notation` stands.
    for number, (word, relation, context, written) in _rows(file):
        count, kind = plain_number(written), _notation(written)
        if not (word and relation and context and written):
            raise _fault(file, number, "expected a word, a relation, a context and a count")
        if count is None or count < 0:
            problem = f"the count '{written[:40]}' must be a number such as 12 or 0.5, from 0 up"
            raise _fault(file, number, problem)
        if (total := total + count) > MAX_TOTAL:
            problem = f"the counts add up to more than the limit of {MAX_TOTAL:,}"
            raise _fault(file, number, f"{problem}. Correct this one, or scale them all down")
        if kind not in kinds:
            kinds[kind] = f"{file.name}, line {number}: the count '{written}'"
        yield word, relation, context, count
    for mark, name in ((".", "point"), (",", "comma")):
        is_doubtful = mark == "," or "whole" in kinds
        if f"unclear{mark}" in kinds and f"fraction{mark}" not in kinds and is_doubtful:
            raise ThesaurusError(
                f"{kinds[f'unclear{mark}']} may have a {name} between its thousands. Remove such "
                f"{name}s, or add a 0 if it is a fraction."
            )
    if "fraction," in kinds and "unclear." in kinds:
        raise ThesaurusError(f"{kinds['unclear.']} has a point, while others have a decimal comma.")


def _fault(file: File, line: int, problem: str) -> ThesaurusError:
    return ThesaurusError(f"{file.name}, line {line}: {problem}.")


def _rows(file: File) -> Iterator[Cells]:
    """The four cells of each row below the header, in the order of `COUNTS_HEADER`."""
    for _, rows in sheets(file, ["relation"], is_prose=False):
        if not (opening := list(islice(rows, MAX_TITLE_ROWS))):
            continue
        names = [[cell.strip().lower() for cell in cells] for _, cells in opening]
        at = next((n for n, cells in enumerate(names) if {*COUNTS_HEADER} <= {*cells}), None)
        if at is None:
            raise _fault(file, opening[0][0], f"expected the header '{' '.join(COUNTS_HEADER)}'")
        order, header = [*map(names[at].index, COUNTS_HEADER)], opening[at][1]
        for number, cells in chain(opening[at + 1 :], rows):
            if any(map(str.strip, cells[len(header) :])):
                raise _fault(file, number, "more cells than the header has")
            if cells != header:
                yield number, [cells[n].strip() if n < len(cells) else "" for n in order]


def _notation(count: str) -> str:
    """A count such as "1.250" is unclear: it may be a fraction, or 1250 as Germans write it."""
    if count.isdecimal():
        return "whole"
    return ("unclear" if _GROUPED.fullmatch(count) else "fraction") + ".,"["," in count]
