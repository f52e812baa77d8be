"""Metadata from the user's sheet: which column names the files, and how the sheet is stored."""

from dataclasses import dataclass
from pathlib import Path

from ..base.errors import ThesaurusError, first_few, unknown_choice
from ..store.user_records import UserRecord
from .sheet_matching import Records, SheetMatch


class UnclearSheet(ThesaurusError):
    """Any of the `columns` of a sheet might be the one that names the files."""

    def __init__(self, problem: str, columns: tuple[str, ...] = ()) -> None:
        super().__init__(problem)
        self.columns = columns


@dataclass(frozen=True)
class SheetReport:
    """What a sheet of metadata added to a thesaurus."""

    fields: tuple[str, ...]
    documents: int  # How many documents have a row.
    documents_without: int
    unused_rows: tuple[str, ...]  # The file names in rows that belong to no document.
    warnings: tuple[str, ...]  # About values that do not fit, and what was not read.


def sheet_record(folder: Path) -> UserRecord:
    """The stored sheet, which has the fields of each row by the file name in that row."""
    return UserRecord(
        folder / "metadata.json",
        lambda fields: all(isinstance(value, str) for value in fields.values()),
    )


def match_sheet(
    path: Path, records: Records, language: str, file_column: str | None
) -> tuple[dict[str, dict[str, str]], SheetReport]:
    """The rows of a sheet by file name."""
    from ..reading.metadata_sheet import HEADINGS, SHAPE, read_sheet

    header, numbered, other_sheets = read_sheet(path, language)
    rows = [cells for _, cells in numbered]
    key = _file_column(path, header, rows, records, file_column)
    if header[key] not in HEADINGS and any(SheetMatch([header[key]], records).rows):
        raise ThesaurusError(f"The first row of {path} names a file. {SHAPE}")
    fields = {at: name for at, name in enumerate(header) if name not in ("", "file") and at != key}
    if awkward := [name for name in fields.values() if set(name) & set("<>=!")]:
        raise ThesaurusError(
            f"{path}: a field's name cannot hold < > = or !. Rename '{awkward[0]}'."
        )
    by_name: dict[str, dict[str, str]] = {}
    for row in rows:
        values = {name: row[at] for at, name in fields.items() if row[at]}
        if row[key] and by_name.setdefault(row[key], values) != values:
            raise ThesaurusError(f"{path} has two different rows for {row[key]}. Keep one.")
    match = SheetMatch(by_name, records)
    if match.doubts:
        raise ThesaurusError(match.doubts[0])
    warnings = []
    if nameless := [str(number) for number, cells in numbered if not cells[key]]:
        warnings.append(f"Rows that name no file were left out: {first_few(nameless, 5)}.")
    unnamed = (at for at, name in enumerate(header) if not name and at != key)
    if filled := [str(at + 1) for at in unnamed if any(row[at] for row in rows)]:
        warnings.append(f"Columns without a heading were left out: {', '.join(filled)}.")
    if other_sheets:
        warnings.append(f"Only one sheet was read, and not {', '.join(other_sheets)}.")
    used, without = set(match.rows), match.rows.count(None)
    unused = tuple(name for name in by_name if name not in used)
    figures = len(records) - without, without
    return by_name, SheetReport((*fields.values(),), *figures, unused, tuple(warnings))


def _file_column(
    path: Path, header: list[str], rows: list[list[str]], records: Records, chosen: str | None
) -> int:
    """The column of file names: by `chosen`, by its heading, or else by what its cells match."""

    def pairs(column: int) -> set[tuple[int, int]]:
        """Each document that the column names, with the row."""
        row_of = {row[column]: number for number, row in enumerate(rows) if row[column]}
        match = SheetMatch(row_of, records)
        named = {(at, row_of[name]) for at, name in enumerate(match.rows) if name}
        return named or {(-1, row_of[name]) for name in match.unclear}

    from ..reading.metadata_sheet import HEADINGS

    if chosen is not None and (chosen := chosen.strip().lower()) not in header:
        raise unknown_choice("column", chosen, filter(None, header))
    wanted = [chosen] if chosen is not None else ["file"] if "file" in header else HEADINGS
    headed = [at for at, name in enumerate(header) if name in wanted]
    found = {at: named for at in headed if (named := pairs(at))}
    if not found and chosen is None:
        found = {at: named for at in range(len(header)) if (named := pairs(at))}
    if not found:
        name, own = records[0]
        what = "No column of" if chosen is None else f"No cell under '{chosen}' in"
        raise ThesaurusError(
            f"{what} {path} names a file of this thesaurus, such as {own.get('file', name)}."
        )
    best = max(found, key=lambda at: len(found[at]))
    if headed and best not in headed:
        problem = (
            f"The column '{header[headed[0]]}' of {path.name} names no file of this thesaurus."
        )
    elif not all(named <= found[best] for named in found.values()):
        problem = f"Several columns of {path.name} might name the files."
    else:
        return best
    columns = tuple(header[at] for at in found)
    choices = " or ".join(f"'{name}'" for name in columns)
    raise UnclearSheet(f"{problem} Say if it is {choices}.", columns)
