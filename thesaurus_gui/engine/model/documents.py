"""The documents of a corpus by their metadata, and the conditions that choose among them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import NamedTuple

import numpy as np

from ..base.errors import ThesaurusError, unknown_choice
from ..base.paths import settled
from ..metadata.column import Misfit, TypedColumn, left_out, listed
from ..metadata.conditions import Condition, check_fields, conditions_in, parse_where
from ..metadata.field_types import TEXT
from ..store.view import CorpusView
from .file_names import NamesReport, pattern_record, read_names
from .sheet import SheetReport, match_sheet, sheet_record
from .sheet_matching import Records, SheetMatch, files_of

DOCUMENT_FIELD = "document"  # Every document has this field, which holds its name.


@dataclass(frozen=True)
class FieldValue:
    """One value of a metadata field, with how much of the corpus has it."""

    value: str
    documents: int
    tokens: int


@dataclass(frozen=True)
class Field:
    """A metadata field and its values, in order. Its `type` is "date", "number" or "text".

    `first` and `last` are its least and greatest date or number as they were read, and `remark`
    says how, if there was a choice.
    """

    name: str
    values: tuple[FieldValue, ...]
    type: str = TEXT
    first: str = ""
    last: str = ""
    remark: str = ""
    misfits: tuple[Misfit, ...] = ()

    @property
    def summary(self) -> str:
        """Such as "date, 1890 to 1901, day first"."""
        ends = self.first if self.first == self.last else f"{self.first} to {self.last}"
        return ", ".join(filter(None, (self.type, ends, self.remark)))

    @property
    def warning(self) -> str:
        """Names the documents whose values do not fit. It is empty if there are none."""
        if not self.misfits:
            return ""
        return f"The field '{self.name}' holds {self.type}s, but {listed(self.misfits)}."


class FieldColumn(NamedTuple):
    values: list[str | None]  # In order, and last None for documents without the field.
    numbers: np.ndarray  # For each document, an index into `values`.


class ChosenDocuments(NamedTuple):
    documents: np.ndarray  # For each, whether it is chosen.
    warnings: list[str]  # About documents left out because their values could not be compared.


class Metadata:
    """The fields of all documents: from the user's sheet, from their files' names, and their own.

    Where these disagree, the earlier in that list stands.
    """

    def __init__(
        self, records: Records, sheet: dict[str, dict[str, str]], pattern: str = ""
    ) -> None:
        self._records, self._match = records, SheetMatch(sheet, records)
        self._rows: list[dict[str, str]] = []
        self._names: dict[str, str] = {}  # Each field as it is spelt, by its case-folded name.
        in_names = map(read_names(pattern, records).files.__getitem__, files_of(records))
        for (name, own), in_sheet, in_name in zip(records, self._match.rows, in_names, strict=True):
            added = [*(sheet[in_sheet] if in_sheet else {}).items(), *in_name.items()]
            row: dict[str, str] = {}
            for field, value in [*added, *own.items(), (DOCUMENT_FIELD, name)]:
                row.setdefault(self._names.setdefault(field.casefold(), field), value)
            self._rows.append(row)
        self._columns: dict[str, tuple[TypedColumn, np.ndarray]] = {}

    @property
    def fields(self) -> list[str]:
        return sorted(self._names.values(), key=str.casefold)

    def of(self, document: int) -> dict[str, str]:
        return dict(self._rows[document])

    def column(self, field: str, other_choices: Iterable[str] = ()) -> FieldColumn:
        """Raises `ThesaurusError` for a field that no document has."""
        column, numbers = self.typed(field, other_choices)
        return FieldColumn([*column.values, None], numbers)

    def typed(
        self, field: str, other_choices: Iterable[str] = ()
    ) -> tuple[TypedColumn, np.ndarray]:
        """The field's values, and the number of each document's."""
        if (name := self._names.get(field.strip().casefold())) is None:
            raise unknown_choice("field", field, [*other_choices, *self.fields])
        if name not in self._columns:
            cells = [row[name].strip() if name in row else None for row in self._rows]
            column = TypedColumn(name, (cell for cell in cells if cell is not None))
            numbers = {value: number for number, value in enumerate([*column.values, None])}
            self._columns[name] = column, np.array([*map(numbers.get, cells)], int)
        return self._columns[name]

    def having(self, field: str, values: Iterable[int], among: np.ndarray) -> list[Misfit]:
        """The documents that have one of these values, by the values' numbers."""
        column, numbers = self.typed(field)
        found = np.flatnonzero(np.isin(numbers, [*values]) & among).tolist()
        return [Misfit(self._records[each][0], column.values[numbers[each]]) for each in found]

    def ordered(self, where: str) -> np.ndarray:
        """For each document, whether it has a fitting value wherever the condition has < or >."""
        fits = np.ones(len(self._rows), bool)
        for field in {each.field for each in conditions_in(where) if each.sign[0] in "<>"}:
            column, numbers = self.typed(field)
            fits &= ~np.isin(numbers, [*column.misfits, len(column.values)])
        return fits

    def select(self, where: str) -> ChosenDocuments:
        check_fields(where, set(self.fields))
        meeting, undecided = {}, defaultdict[str, set[int]](set)
        for condition in conditions_in(where):
            column, _ = self.typed(condition.field)
            meets, left_open = column.test(condition)
            meeting[condition] = np.append(meets, False)
            undecided[column.field].update(left_open)
        # Alternatives that differ only in their last value are looked up in the documents at once.
        alike: dict[tuple[tuple[Condition, ...], str], np.ndarray] = {}
        for *others, last in parse_where(where):
            key = tuple(others), last.field
            alike[key] = meeting[last] | alike.get(key, False)
        chosen = np.zeros(len(self._rows), bool)
        for (shared, field), meets in alike.items():
            tests = [(field, meets), *((each.field, meeting[each]) for each in shared)]
            chosen |= np.all([meets[self.typed(name)[1]] for name, meets in tests], axis=0)
        warnings = [
            left_out(field, misfits)
            for field, values in undecided.items()
            if (misfits := self.having(field, values, ~chosen))
        ]
        return ChosenDocuments(chosen, warnings + self._match.doubts[:1])


class Documents:
    """Reads the metadata at first use, and again when the user's sheet or pattern has changed."""

    def __init__(self, corpus: CorpusView, folder: Path) -> None:
        self._corpus, self.sheet = corpus, sheet_record(folder)
        self._pattern = pattern_record(folder)
        self._known: tuple[object, Metadata] | None = None

    @cached_property
    def records(self) -> Records:
        """Each document's name, and the metadata that it came with."""
        return self._corpus.document_records()

    @cached_property
    def sizes(self) -> np.ndarray:
        """A row for each document, with its numbers of tokens and of sentences."""
        return self._corpus.document_sizes()

    @property
    def metadata(self) -> Metadata:
        stamp = self.sheet.stamp(), self._pattern.stamp()
        if not self._known or self._known[0] != stamp:
            self._known = stamp, Metadata(self.records, self.sheet.read(), self.pattern)
        return self._known[1]

    @property
    def pattern(self) -> str:
        """That of the files' names. It is empty if there is none."""
        return str(self._pattern.read().get("pattern", ""))

    def use_pattern(self, pattern: str) -> NamesReport:
        report = read_names(pattern, self.records)
        if report.pattern and len(report.misfits) == len(report.files):
            raise ThesaurusError(
                f"The pattern '{report.pattern}' fits no file's name, such as "
                f"{PurePosixPath(report.misfits[0]).name}."
            )
        if report.pattern or self._pattern.stamp():
            self._pattern.change(lambda _: {"pattern": report.pattern})
        return report

    def import_sheet(self, path: Path, language: str, file_column: str | None) -> SheetReport:
        rows, report = match_sheet(path, self.records, language, file_column)
        self.sheet.change(lambda _: rows, str(settled(path)))
        fields = self.fields(np.ones(len(self.records), bool))
        misfits = (each.warning for each in fields if each.misfits and each.name in report.fields)
        return replace(report, warnings=(*report.warnings, *misfits))

    def select(self, where: str) -> ChosenDocuments:
        if not (found := self.metadata.select(where)).documents.any():
            raise ThesaurusError(
                " ".join([f"No document matches '{where[:200]}'.", *found.warnings])
            )
        return found

    def totals(self, column: FieldColumn, selected: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How many of the selected documents have each value, and how many tokens those hold."""
        numbers, size = column.numbers[selected], len(column.values)
        tokens = np.bincount(numbers, self.sizes[selected, 0], size).astype(np.int64)
        return np.bincount(numbers, minlength=size), tokens

    def fields(self, selected: np.ndarray) -> list[Field]:
        """The fields and values that the selected documents have."""
        metadata, fields = self.metadata, []
        for name in metadata.fields:
            column = metadata.column(name)
            documents, tokens = (each.tolist() for each in self.totals(column, selected))
            rows = zip(column.values, documents, tokens, strict=True)
            if values := [FieldValue(value, n, size) for value, n, size in rows if value and n]:
                typed, _ = metadata.typed(name)
                ends = typed.ends(number for number, n in enumerate(documents[:-1]) if n)
                misfits = tuple(metadata.having(name, typed.misfits, selected))
                fields.append(
                    Field(name, tuple(values), typed.type.kind, *ends, typed.remark, misfits)
                )
        return fields
