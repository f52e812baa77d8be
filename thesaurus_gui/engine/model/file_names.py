"""Metadata from the names of files: how the pattern is stored, and what it makes of them."""

from dataclasses import dataclass
from pathlib import Path

from ..metadata.name_pattern import NamePattern, guess_pattern
from ..store.user_records import UserRecord
from .sheet_matching import Records, files_of


@dataclass(frozen=True)
class NamesReport:
    """What a pattern reads in the names of a thesaurus's files."""

    pattern: str
    fields: tuple[str, ...]
    files: dict[str, dict[str, str]]  # The fields of each file. One that does not fit has none.

    @property
    def misfits(self) -> list[str]:
        return [file for file, fields in self.files.items() if not fields]


def pattern_record(folder: Path) -> UserRecord:
    """The pattern itself is stored, and not what it found, so that it reads added files too."""
    return UserRecord(folder / "file-names.json", lambda pattern: isinstance(pattern, str))


def read_names(pattern: str, records: Records) -> NamesReport:
    """An empty pattern finds nothing."""
    files = dict.fromkeys(files_of(records))
    if not pattern.strip():
        return NamesReport("", (), {file: {} for file in files})
    parsed = NamePattern(pattern)
    return NamesReport(pattern.strip(), parsed.fields, {file: parsed.read(file) for file in files})


def suggested_pattern(records: Records) -> str:
    return guess_pattern(dict.fromkeys(files_of(records)))
