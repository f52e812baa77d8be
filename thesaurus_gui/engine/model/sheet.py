"""Metadata from the user's sheet: which row belongs to which document, and how it is stored."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from ..base.errors import ThesaurusError
from ..language.spelling import fold
from ..reading.metadata_sheet import HEADINGS, SHAPE, read_sheet
from ..store.user_records import UserRecord

Records = list[tuple[str, dict[str, str]]]  # Each document's name and its own metadata.


@dataclass(frozen=True)
class SheetReport:
    """What a sheet of metadata added to a thesaurus."""

    fields: tuple[str, ...]
    documents: int  # How many documents have a row.
    documents_without: int
    unused_rows: tuple[str, ...]  # The file names in rows that belong to no document.


def sheet_record(folder: Path) -> UserRecord:
    """The stored sheet, which has the fields of each row by the file name in that row."""
    return UserRecord(
        folder / "metadata.json",
        lambda fields: all(isinstance(value, str) for value in fields.values()),
    )


def _endings(name: str) -> list[str]:
    """A path, and what is left as one folder after another is taken from its start."""
    parts = fold(name).replace("\\", "/").split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]


class SheetRows:
    """A row may name its file with or without folders and suffix, or name a document."""

    def __init__(self, rows: Mapping[str, Mapping[str, str]]) -> None:
        self._rows = rows
        self._exact = {_endings(name)[0]: name for name in rows}
        # A row may also have more folders than the corpus records, if that leaves no doubt.
        shortened = [(ending, name) for name in rows for ending in _endings(name)[1:]]
        uses = Counter(ending for ending, _ in shortened)
        self._shortened = {ending: name for ending, name in shortened if uses[ending] == 1}

    def row_of(self, document: str, own: Mapping[str, str]) -> str | None:
        """The name in the row that fits the document most closely."""
        if not self._rows:
            return None
        endings = _endings(own.get("file", document))
        suffix = PurePosixPath(endings[-1]).suffix
        names = [fold(document), *(n for e in endings for n in (e, e.removesuffix(suffix)))]
        found = (*map(self._exact.get, names), *map(self._shortened.get, names[:3]))
        return next(filter(None, found), None)

    def fields_of(self, document: str, own: Mapping[str, str]) -> Mapping[str, str]:
        return self._rows[name] if (name := self.row_of(document, own)) else {}


def match_sheet(path: Path, records: Records) -> tuple[dict[str, dict[str, str]], SheetReport]:
    """The rows of a sheet by file name. The column that names the most documents holds those."""
    header, rows = read_sheet(path)

    def rows_used(column: int) -> list[str]:
        sheet = SheetRows({row[column]: {} for row in rows if row[column]})
        return [name for record in records if (name := sheet.row_of(*record))]

    used_by_column = [*map(rows_used, range(len(header)))]
    key = max(range(len(header)), key=lambda column: len(used_by_column[column]))
    if not (used := used_by_column[key]):
        name, own = records[0]
        raise ThesaurusError(
            f"No column of {path} names a file of this thesaurus, such as {own.get('file', name)}."
        )
    if header[key] not in HEADINGS and any(
        SheetRows({header[key]: {}}).row_of(*r) for r in records
    ):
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
    matched = set(used)
    unused = tuple(name for name in by_name if name not in matched)
    return by_name, SheetReport((*fields.values(),), len(used), len(records) - len(used), unused)
