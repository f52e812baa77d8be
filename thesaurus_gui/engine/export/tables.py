"""Any table as a file that a spreadsheet opens safely."""

import csv
import os
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path

from ..base.errors import unknown_choice
from ..base.whole_files import whole_file, whole_text
from .text import plain
from .xlsx import write_workbook

TABLE_FORMATS = ("csv", "tsv", "xlsx")


def write_table(
    path: str | os.PathLike[str],
    headers: Sequence[str],
    rows: Iterable[Sequence[object]],
    format: str | None = None,
) -> None:
    """Writes a table in one of the `TABLE_FORMATS`: by default, the one that the suffix names.

    Numbers stay numbers, text is never taken for a formula, and None is a blank cell. Raises
    `ThesaurusError` for another format or a failed write, and an earlier file is then unchanged.
    """
    path = Path(path)
    format = format or path.suffix.lower().removeprefix(".")
    if format not in TABLE_FORMATS:
        raise unknown_choice("table format", format, TABLE_FORMATS)
    if format == "xlsx":
        with whole_file(path) as file:
            write_workbook(file, headers, rows)
        return
    # Without the byte order mark, Excel reads a CSV file in the system's old encoding.
    encoding, dialect = ("utf-8-sig", "excel") if format == "csv" else ("utf-8", "excel-tab")
    cached_safe = lru_cache(2**17)(spreadsheet_safe)
    with whole_text(path, encoding) as text:
        csv.writer(text, dialect, lineterminator="\r\n" if format == "csv" else "\n").writerows(
            [cached_safe(cell) if isinstance(cell, str) else cell for cell in row]
            for row in chain([headers], rows)
        )


def spreadsheet_safe(text: str) -> str:
    """The text on one line, after an apostrophe if a spreadsheet would run it as a formula."""
    text = plain(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
