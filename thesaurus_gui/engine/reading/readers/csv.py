"""The rows of a table that is saved as text, with commas, semicolons, tabs or bars."""

import csv
from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import Any

from ..file import File
from .headers import Cells, is_empty, named_row, usual_width

_DELIMITERS = "\t;,|"
_SAMPLE_LINES = 1000
_LONGEST_CELL = 2**31 - 1


def csv_rows(file: File, headings: Sequence[str], is_prose: bool) -> Iterator[Cells]:
    """Yields each row with the line on which it begins.

    `headings` are names that the header may hold, which help to tell the delimiter. Unless the
    table `is_prose`, no cell spans several lines, and a lone quotation mark is an ordinary cell.
    """
    csv.field_size_limit(_LONGEST_CELL)
    lines = (line + "\n" for line in file.lines())
    sample = list(islice(lines, _SAMPLE_LINES))
    dialect = max(_dialects(sample), key=lambda dialect: _fit(_parse(sample, dialect), headings))
    if not is_prose:
        for number, text in enumerate(chain(sample, lines), 1):
            yield number, split_line(text[:-1], dialect["delimiter"])
        return

    # A NUL is added as a last line, to detect a quotation mark that is never closed: then the NUL
    # ends up inside that cell, and not in a row of its own. Decoded text holds no other NUL.
    reader = csv.reader(chain(sample, lines, ["\0"]), **dialect)
    line = 1
    for cells in reader:
        start, line = line, reader.line_num + 1
        if not cells or not cells[-1].endswith("\0"):
            yield start, cells
        elif cells != ["\0"]:
            file.skip_line(start, "a quotation mark is never closed, so the rest is left out")


def split_line(line: str, delimiter: str) -> list[str]:
    """The cells of one line, in which a quotation mark may be a cell by itself."""
    if '"' in line and delimiter == "\t":
        return [*map(_unquoted, line.split("\t"))]
    if '"' in line:
        try:
            return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True, strict=True))
        except csv.Error:
            pass  # The program that wrote it does not quote, so the mark is part of a cell.
    return line.split(delimiter)


def _unquoted(cell: str) -> str:
    text = cell.strip()
    return text[1:-1].replace('""', '"') if len(text) > 1 and text[0] == text[-1] == '"' else cell


def _dialects(sample: list[str]) -> Iterator[dict[str, Any]]:
    """The dialects to choose from. CleverCSV is not used, as it splits prose at its commas."""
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


def _parse(sample: list[str], dialect: dict[str, Any]) -> list[list[str]]:
    return [cells for cells in csv.reader(sample, **dialect) if not is_empty(cells)]


def _fit(rows: list[list[str]], headings: Sequence[str]) -> tuple[bool, float]:
    """A score for a dialect. The right one sets a known heading apart, and gives even rows."""
    header = named_row(rows, headings)
    below = rows[header:]
    width, count = usual_width(below)
    # In a table of one column every dialect scores 0. The tab then wins by coming first, and it
    # leaves the sentences whole.
    has_columns = width > 1 and (header is None or len(below[0]) > 1)
    regularity = count / len(below) if has_columns else 0
    return header is not None, regularity if regularity > 0.6 else 0
