"""Finds the row of a table that names its columns, below any title rows."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

Cells = tuple[int, list[str]]  # A row's number, counted from 1, and its cells.

MAX_TITLE_ROWS = 20
_LONGEST_HEADING = 200
_NUMBER_OR_DATE = re.compile(r"[-+]?\d+(?:[.,]\d+)?|\d{1,4}[-./]\d\d?[-./]\d{1,4}\b.{0,20}")


class MergedValue(str):
    """The value of a merged cell, in a row below its first."""


def same_name(first: str, second: str) -> bool:
    return first.strip().casefold() == second.strip().casefold()


def is_empty(cells: Iterable[str]) -> bool:
    return not "".join(cells).strip()


def usual_width(rows: list[list[str]]) -> tuple[int, int]:
    """The number of cells that most rows have, and how many rows have it."""
    widths = Counter(map(len, rows))
    return max(
        widths.items(), key=lambda item: (item[1] * min(item[0], 2), item[0]), default=(0, 0)
    )


def named_row(rows: list[list[str]], wanted: Sequence[str]) -> int | None:
    """The index of the row that holds one of the wanted headings.

    If there are several it is the fullest, since a title may be one such word too.
    """
    named = [
        number
        for number, cells in enumerate(rows[:MAX_TITLE_ROWS])
        if any(same_name(cell, name) for cell in cells for name in wanted)
        and not (number and _holds_data(cells))
    ]
    return max(named, key=lambda number: _filled(rows[number]), default=None)


def find_header(rows: list[list[str]], wanted: Sequence[str]) -> tuple[int, list[str]]:
    """How many rows come before the data, and the columns' names. Unnamed ones get numbers."""
    width, _ = usual_width(rows)
    full = sorted(map(_filled, rows))[len(rows) // 2]
    wide = [n for n, cells in enumerate(rows) if len(cells) >= width and _filled(cells) > full / 2]
    position = named_row(rows, wanted)
    if position is None:
        prose = next((n for n in wide if any(map(_is_sentence, rows[n]))), 1 + min(wide, default=0))
        # A note such as "Exported, 2020" may be as wide as the table, but it holds a value.
        above = [n for n in wide if n < min(prose, MAX_TITLE_ROWS) and not _holds_data(rows[n])]
        position = max(above, key=lambda number: _filled(rows[number]), default=None)
    if position is None:
        return min(wide, default=0), [str(number) for number in range(1, width + 1)]
    names: dict[str, None] = {}
    for number, cell in enumerate(rows[position], 1):
        name = cell.strip()
        names[f"{name} {number}".strip() if not name or name in names else name] = None
    return position + 1, list(names)


def _filled(cells: list[str]) -> int:
    return sum(bool(cell.strip()) for cell in cells)


def _is_sentence(cell: str) -> bool:
    cell = cell.strip()
    return (cell.count(" ") >= 2 and cell.endswith((".", "!"))) or len(cell) > _LONGEST_HEADING


def _holds_data(cells: list[str]) -> bool:
    """Whether some cell looks like a value, not like a column's heading."""
    return any(_is_sentence(cell) or _NUMBER_OR_DATE.fullmatch(cell.strip()) for cell in cells)
