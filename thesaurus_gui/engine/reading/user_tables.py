"""A small table that a user has saved from a spreadsheet, such as a word list or a glossary."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from ..base.errors import Message, ThesaurusError
from ..settings.reading import ReadOptions
from .archives import open_files, skipping
from .readers.headers import Cells, named_row
from .readers.tables import sheets
from .report import Report
from .sources import Source, printable

LARGEST_FILE = 2**26  # bytes


class UserTable(NamedTuple):
    header: list[str]  # In lower case. It is empty if the table has none of the known headings.
    rows: list[Cells]  # Each row's number as the user sees it, and its cells.
    other_sheets: list[str]  # The sheets that also hold something, and were not read.


def read_user_table(
    path: Path, headings: Sequence[str] = (), language: str = "", *, keep_top: bool = False
) -> UserTable:
    """Reads CSV, TSV, XLSX, XLS, ODS or Parquet, in any encoding and with any separator.

    The header is the row near the top that holds one of `headings`, and the title rows above it are
    dropped. Empty rows are dropped too. Cells are stripped, and all rows are padded to one width.
    Of a workbook, the first sheet with a header is read, or else the first that holds anything.
    With `keep_top`, the rows begin with the title rows and the header, as they are written.

    Raises `ThesaurusError` if the file, or any part of it, cannot be read.
    """
    name, report = printable(path), Report()
    try:
        size = path.stat().st_size
    except OSError as error:
        raise ThesaurusError(f"Could not read {name}: {error.strerror}.") from None
    if size > LARGEST_FILE:
        raise ThesaurusError(f"{name} is larger than the limit of {LARGEST_FILE // 2**20} MB.")
    tables = []
    for file in open_files(Source(path, name, size), ReadOptions(), report):
        file.list_language = language
        with skipping(name, report):
            for sheet, unread in sheets(file, headings):
                if rows := [(number, [*map(str.strip, cells)]) for number, cells in unread]:
                    at = named_row([cells for _, cells in rows], headings)
                    tables.append((sheet or file.name, at, rows))
    for skipped in report.skipped:
        raise ThesaurusError(f"Could not read {name}: {Message(skipped.reason).problem}.")
    if not tables:
        return UserTable([], [], [])
    chosen, at, rows = min(tables, key=lambda table: table[1] is None)
    top = rows[: at + 1] if keep_top and at is not None else []
    width = max(len(cells) for _, cells in rows[at:])
    rows = [(n, cells + [""] * (width - len(cells))) for n, cells in rows[at:]]
    header = [] if at is None else [cell.lower() for cell in rows.pop(0)[1]]
    return UserTable(header, top + rows, [other for other, _, _ in tables if other != chosen])
