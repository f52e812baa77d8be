"""The rows of each sheet of an Excel or LibreOffice workbook."""

import datetime
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any
from zipfile import ZipFile

from ..file import File
from ..report import Unreadable
from .headers import Cells, MergedValue, is_empty
from .workbook_survey import Merged, check_workbook

_ENCRYPTED = "EncryptedPackage".encode("utf-16-le")
_COUNTS_FROM_1904 = re.compile(rb"""\sdate1904=["'](?:1|true)""")
_STYLES, _BOOK = "xl/styles.xml", "xl/workbook.xml"


def workbook_sheets(file: File) -> Iterator[tuple[str, Iterator[Cells]]]:
    """Yields the name and the rows of each visible sheet."""
    import python_calamine as calamine

    content, merged = file.stream.read(), {}
    if content.startswith(b"PK"):
        with ZipFile(io.BytesIO(content)) as package:
            merged = check_workbook(file, package)
    try:
        with calamine.CalamineWorkbook.from_filelike(io.BytesIO(content)) as workbook:
            for about in workbook.sheets_metadata:
                if about.visible != calamine.SheetVisibleEnum.Visible:
                    file.note("hidden sheets were left out")
                elif about.typ == calamine.SheetTypeEnum.WorkSheet:
                    sheet = workbook.get_sheet_by_name(about.name)
                    values = sheet.to_python(skip_empty_area=False)
                    _restore_early_dates(file, content, about.name, values)
                    rows = [[*map(as_text, row)] for row in values]
                    _fill_merged(rows, sheet.merged_cell_ranges or merged.get(about.name, []))
                    yield about.name, enumerate(rows, 1)
    except calamine.CalamineError:
        if _ENCRYPTED in content or b"encryption-data" in content:
            raise Unreadable("protected by a password; save a copy without one") from None
        raise


def as_text(value: Any) -> str:
    """A cell as it would be saved in a CSV file."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return str(value.date())
    return str(value).replace("\r\n", "\n").replace("\r", "\n").replace("\0", " ")


def _fill_merged(rows: list[list[str]], ranges: list[Merged]) -> None:
    """Copies a merged cell's value into each row that it spans, unless that row is empty."""
    is_filled = [not is_empty(row) for row in rows] if ranges else []
    for (top, column), (bottom, _) in ranges:
        for number in range(top + 1, min(bottom + 1, len(rows))):
            if is_filled[number] and column < len(rows[top]):
                rows[number][column] = MergedValue(rows[top][column])


def _restore_early_dates(file: File, content: bytes, sheet: str, values: list[list[Any]]) -> None:
    """calamine takes a date before 1900, which is a negative number, for a time of day."""
    times = [
        (row, column)
        for row, cells in enumerate(values)
        for column, value in enumerate(cells)
        if type(value) is datetime.time
    ]
    if not times:
        return
    if not content.startswith(b"PK"):
        if any(values[row][column] == datetime.time() for row, column in times):
            file.note("a date before 1900 is read from XLS as 00:00:00; save the file as XLSX")
        return
    zero, numbers = _unformatted(content, sheet)
    for row, column in times if numbers else ():
        if isinstance(days := numbers[row][column], int | float) and days < 0:
            values[row][column] = days
            with suppress(OverflowError):  # Before the year 1, it stays a number.
                values[row][column] = zero + datetime.timedelta(seconds=round(days * 86_400))


def _unformatted(content: bytes, sheet: str) -> tuple[datetime.datetime, list[list[Any]]]:
    """An XLSX file's epoch, and the sheet's values without formats. An ODS file gives none."""
    import python_calamine as calamine

    zero, copy = datetime.datetime(1899, 12, 30), io.BytesIO()
    with ZipFile(io.BytesIO(content)) as package, ZipFile(copy, "w") as bare:
        if _BOOK not in package.namelist():
            return zero, []
        if _COUNTS_FROM_1904.search(package.read(_BOOK)):
            zero = datetime.datetime(1904, 1, 1)
        for name in package.namelist():
            if name != _STYLES:
                bare.writestr(name, package.read(name))
    copy.seek(0)
    with calamine.CalamineWorkbook.from_filelike(copy) as workbook:
        return zero, workbook.get_sheet_by_name(sheet).to_python(skip_empty_area=False)
