"""Tables in any format. All of them become rows of cells first, so they are all read alike."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice

from ...base.errors import Message, Remedy, message_of
from ..file import File
from ..parts import Part
from ..report import Unreadable
from .csv import csv_rows
from .headers import Cells, find_header, is_empty
from .parquet import parquet_rows
from .records import SAMPLE_ROWS, TEXT_NAMES, Row, read_rows
from .spreadsheets import workbook_sheets

COUNTS_HEADER = ["word", "relation", "context", "count"]
_WORKBOOK, _PARQUET = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"), b"PAR1"

Sheet = tuple[str, Iterator[Cells]]  # Its name in a workbook, and its rows that are not empty.


def is_binary_table(file: File) -> bool:
    return file.first_bytes().startswith((*_WORKBOOK, _PARQUET))


def sheets(file: File, headings: Sequence[str], is_prose: bool = True) -> Iterator[Sheet]:
    """The tables in a file. The other arguments are those of `csv_rows`.

    The content tells the format, since many programs give the name ".xls" to plain text.
    """
    if not is_binary_table(file):
        found = iter([("", csv_rows(file, headings, is_prose))])
    elif file.first_bytes().startswith(_PARQUET):
        found = iter([("", parquet_rows(file))])
    else:
        found = workbook_sheets(file)
    for name, rows in found:
        yield name, (row for row in rows if not is_empty(row[1]))


def read_table(file: File) -> Iterator[Part]:
    """Yields a document for each row. A sheet with no clear text column is skipped."""
    wanted = [file.options.text_column] if file.options.text_column else TEXT_NAMES
    faults: dict[str, Unreadable] = {}
    has_text = False
    for sheet, rows in sheets(file, wanted):
        try:
            for part in read_rows(file, _named_cells(file, rows, wanted), sheet):
                has_text = True
                yield part
        except Unreadable as fault:
            if not sheet:
                raise
            faults[sheet] = fault
    if faults and not has_text:
        raise next(iter(faults.values()))
    for name, error in faults.items():
        reason = message_of(error)
        file.skip(Message(f"sheet '{name}': {reason.problem}", *reason.remedies))


def _named_cells(file: File, rows: Iterator[Cells], wanted: Sequence[str]) -> Iterator[Row]:
    if not (sample := list(islice(rows, SAMPLE_ROWS))):
        return
    titles, header = find_header([cells for _, cells in sample], wanted)
    if [name.lower() for name in header] == COUNTS_HEADER:
        raise Unreadable(Message("a table of counts", Remedy("To load it", "format", "counts")))
    for line, cells in chain(sample[titles:], rows):
        if not is_empty(cells[len(header) :]):
            file.skip_line(line, "more cells than the header has; put quotation marks around text")
        elif [cell.strip() for cell in cells] != header:  # Joined files repeat their header.
            yield line, dict(zip(header, chain(cells, [""] * len(header)), strict=False))
