"""Checks a workbook's size, and finds its merged cells, before calamine reads it."""

import re
from zipfile import ZipFile

from ..file import File
from ..report import Unreadable
from .markup import Attributes, Paragraphs, without_namespaces

Merged = tuple[tuple[int, int], tuple[int, int]]  # The row and column of its first and last cell.

MAX_CELLS = 30_000_000
# A cell with a value: its column, its row, and the number of its shared string if it has one.
_XLSX_CELL = re.compile(
    rb"""<(?:\w+:)?c(?:(?=[^<>]*\sr=["']([A-Z]+)(\d+))|)"""
    rb"""(?:\s[^<>]*\bt=["']s["'][^<>]*>\s*<(?:\w+:)?v>(\d+)|\s[^<>]*(?<!/)>)"""
)
_SHARED_STRING = re.compile(rb"<(?:\w+:)?si\b")


def check_workbook(file: File, package: ZipFile) -> dict[str, list[Merged]]:
    """Refuses a workbook that would not fit in memory. Returns an ODS file's merged cells by sheet.

    calamine fills in the whole rectangle of a sheet, and copies a string for each cell that repeats
    it. So a file of a few kilobytes could ask for many gigabytes, and the process would be killed.
    """
    file.allowance.reserve(sum(member.file_size for member in package.infolist()))
    names = package.namelist()
    if "content.xml" in names:
        extent = _OdsExtent(file)
        list(extent.parse_xml(file, [package.read("content.xml")]))
        return extent.merged
    lengths = [
        len(string)
        for name in names
        if name.lower().endswith("sharedstrings.xml")
        for string in _SHARED_STRING.split(package.read(name))[1:]
    ]
    for name in names:
        if name.endswith(".bin") and "sheet" in name:
            raise Unreadable("a binary workbook (XLSB) is not read; save it as XLSX")
        column, rows, repeated = (0, b""), 0, 0
        for cell in _XLSX_CELL.finditer(package.read(name)):
            if cell[1]:
                column, rows = max(column, (len(cell[1]), cell[1])), max(rows, int(cell[2]))
            if cell[3] and int(cell[3]) < len(lengths):
                repeated += lengths[int(cell[3])]
        columns = sum((letter - 64) * 26**place for place, letter in enumerate(column[1][::-1]))
        _check_cells(rows, columns)
        file.allowance.reserve(repeated)
    return {}


def _check_cells(rows: int, columns: int) -> None:
    if rows * columns > MAX_CELLS:
        raise Unreadable(
            f"a sheet spans {rows:,} rows and {columns:,} columns, past the limit of "
            f"{MAX_CELLS:,} cells; delete its stray cells, or save it as CSV"
        )


class _OdsExtent(Paragraphs):
    """Measures an ODS file, in which one element may stand for any number of equal cells."""

    def __init__(self, file: File) -> None:
        super().__init__()
        self._file = file
        self.merged: dict[str, list[Merged]] = {}
        self._in_sheet: list[Merged] = []
        self._rows = self._columns = self._widest = 0
        self._row_repeats = self._cell_repeats = 1

    def enter(self, name: str, attributes: Attributes) -> None:
        attributes = without_namespaces(attributes)
        if name == "table":
            self._rows = self._widest = 0
            self._in_sheet = self.merged.setdefault(attributes.get("name", ""), [])
        elif name == "table-row":
            self._row_repeats = int(attributes.get("number-rows-repeated", 1))
            self._rows, self._columns = self._rows + self._row_repeats, 0
        elif name.endswith("table-cell"):
            self._cell_repeats = int(attributes.get("number-columns-repeated", 1))
            if (height := int(attributes.get("number-rows-spanned", 1))) > 1:
                row, column = self._rows - self._row_repeats, self._columns
                self._in_sheet.append(((row, column), (row + height - 1, column)))
            self._columns += self._cell_repeats
            if "value-type" in attributes:
                self._fill(len(attributes.get("string-value", "")))
        elif name == "s":
            self._fill(int(attributes.get("c", 1)))  # A run of spaces.

    def characters(self, text: str) -> None:
        if self.open["table-cell"] and not text.isspace():
            self._fill(len(text))

    def _fill(self, characters: int) -> None:
        self._widest = max(self._widest, self._columns)
        _check_cells(self._rows, self._widest)
        self._file.allowance.reserve(characters * self._row_repeats * self._cell_repeats)
