"""Tables as spreadsheets save them."""

import csv
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from ...base.errors import Message, Remedy
from ..file import File
from ..parts import Part
from ..report import Unreadable
from .counts import HEADER as COUNTS_HEADER
from .records import TEXT_NAMES, Row, read_rows, same_name

_DELIMITERS = "\t;,|"
_SAMPLE_LINES = 1000
_MAX_TITLE_ROWS = 20
_LONGEST_HEADING = 200
_LONGEST_CELL = 2**31 - 1
_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?")


def read_csv(file: File) -> Iterator[Part]:
    csv.field_size_limit(_LONGEST_CELL)
    return read_rows(file, _rows(file))


def _rows(file: File) -> Iterator[Row]:
    lines = (line + "\n" for line in file.lines())
    sample = list(islice(lines, _SAMPLE_LINES))
    wanted = [file.options.text_column] if file.options.text_column else list(TEXT_NAMES)
    dialect = max(_dialects(sample), key=lambda dialect: _fit(_parse(sample, dialect), wanted))
    if not (rows := _parse(sample, dialect)):
        return
    titles, header = _header(rows, wanted)
    if [name.lower() for name in header] == COUNTS_HEADER:
        raise Unreadable(Message("a table of counts", Remedy("To load it", "format", "counts")))

    # A NUL is added as a last line, to detect a quotation mark that is never closed: then the NUL
    # ends up inside that cell, and not in a row of its own. Decoded text holds no other NUL.
    reader = csv.reader(chain(sample, lines, ["\0"]), **dialect)
    line = 1
    for cells in reader:
        start, line = line, reader.line_num + 1
        if cells == ["\0"] or _is_empty(cells):
            continue
        if cells[-1].endswith("\0"):
            file.skip_line(start, "a quotation mark is never closed, so the rest is left out")
        elif titles:
            titles -= 1
        elif not _is_empty(cells[len(header) :]):
            file.skip_line(start, "more cells than the header has; put quotation marks around text")
        elif [cell.strip() for cell in cells] != header:
            yield start, dict(zip(header, chain(cells, [""] * len(header)), strict=False))


def _dialects(sample: list[str]) -> Iterator[dict[str, Any]]:
    """The dialects to choose from.

    A library is not used for this choice, since its guesses suit numbers better than prose.
    On 400 tables of sentences from a novel, CleverCSV 0.8 misread 66 and this code 1: it splits
    a single column at its commas. It also took 18 times as long.
    """
    for delimiter in _DELIMITERS:
        dialect: dict[str, Any] = {"delimiter": delimiter, "skipinitialspace": True}
        if delimiter == "\t" and not _has_sound_quoting(sample):
            dialect["quoting"] = csv.QUOTE_NONE  # Programs write such files without quoting.
        yield dialect


def _has_sound_quoting(sample: list[str]) -> bool:
    reader = csv.reader(sample, delimiter="\t", strict=True)
    try:
        list(reader)
    except csv.Error:
        return reader.line_num == _SAMPLE_LINES  # The sample may end within a cell.
    return True


def _is_empty(cells: Iterable[str]) -> bool:
    return not "".join(cells).strip()


def _parse(sample: list[str], dialect: dict[str, Any]) -> list[list[str]]:
    return [cells for cells in csv.reader(sample, **dialect) if not _is_empty(cells)]


def _usual_width(rows: list[list[str]]) -> tuple[int, int]:
    """The number of cells that most rows have, and how many rows have it."""
    widths = Counter(map(len, rows))
    return max(
        widths.items(), key=lambda item: (item[1] * min(item[0], 2), item[0]), default=(0, 0)
    )


def _named_row(rows: list[list[str]], wanted: list[str]) -> int | None:
    """The first row that names the text column."""
    for number, cells in enumerate(rows[:_MAX_TITLE_ROWS]):
        if number and any(_is_data(cell.strip()) for cell in cells):
            continue
        if any(same_name(cell, name) for cell in cells for name in wanted):
            return number
    return None


def _fit(rows: list[list[str]], wanted: list[str]) -> tuple[bool, float]:
    """A score for a dialect. The right one sets the text column's name apart, in even rows."""
    width, count = _usual_width(rows)
    # In a table of one column every dialect scores 0. The tab then wins by coming first, and it
    # leaves the sentences whole.
    regularity = count / len(rows) if width > 1 else 0
    return _named_row(rows, wanted) is not None, regularity if regularity > 0.6 else 0


def _is_data(cell: str) -> bool:
    """Whether a cell looks like a value, not like a column's heading."""
    is_sentence = cell.count(" ") >= 2 and cell.endswith((".", "!"))
    return is_sentence or len(cell) > _LONGEST_HEADING or bool(_NUMBER.fullmatch(cell))


def _header(rows: list[list[str]], wanted: list[str]) -> tuple[int, list[str]]:
    """How many rows come before the data, and the columns' names. Unnamed ones get numbers."""
    width, _ = _usual_width(rows)
    filled = [sum(bool(cell.strip()) for cell in cells) for cells in rows]
    full = sorted(filled)[len(filled) // 2]
    wide = (n for n, cells in enumerate(rows) if len(cells) >= width and filled[n] > full / 2)
    first = next(wide, 0)
    named = _named_row(rows, wanted)
    if named is None and any(_is_data(cell.strip()) for cell in rows[first]):
        return first, [str(number) for number in range(1, width + 1)]
    position = first if named is None else named
    names: dict[str, None] = {}
    for number, cell in enumerate(rows[position], 1):
        name = cell.strip()
        names[f"{name} {number}".strip() if not name or name in names else name] = None
    return position + 1, list(names)
