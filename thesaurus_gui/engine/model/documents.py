"""The documents of a corpus by their metadata, and the conditions that choose among them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..base.errors import ThesaurusError, unknown_choice
from ..reading.where import Condition, check_fields, parse_where
from ..store.view import CorpusView
from .sheet import SheetRows, sheet_record

DOCUMENT_FIELD = "document"  # Every document has this field, which holds its name.


@dataclass(frozen=True)
class FieldValue:
    """One value of a metadata field, with how much of the corpus has it."""

    value: str
    documents: int
    tokens: int


@dataclass(frozen=True)
class Field:
    """A metadata field and its values, in their natural order: 9 before 10."""

    name: str
    values: tuple[FieldValue, ...]


class FieldColumn(NamedTuple):
    values: list[str | None]  # In natural order, and last None for documents without the field.
    numbers: np.ndarray  # For each document, an index into `values`.


def _natural_order(value: str) -> list[object]:
    pieces = re.split(r"([0-9]{1,18})", value.casefold())
    return [int(piece) if number % 2 else piece for number, piece in enumerate(pieces)]


class Metadata:
    """The fields of all documents: their own, and those from the user's sheet."""

    def __init__(self, records: list[tuple[str, dict[str, str]]], sheet: SheetRows) -> None:
        self._rows: list[dict[str, str]] = []
        self._names: dict[str, str] = {}  # Each field as it is spelt, by its case-folded name.
        for name, own in records:
            fields = [*sheet.fields_of(name, own).items(), *own.items(), (DOCUMENT_FIELD, name)]
            row: dict[str, str] = {}
            for field, value in fields:
                row.setdefault(self._names.setdefault(field.casefold(), field), value)
            self._rows.append(row)
        self._columns: dict[str, FieldColumn] = {}

    @property
    def fields(self) -> list[str]:
        return sorted(self._names.values(), key=str.casefold)

    def of(self, document: int) -> dict[str, str]:
        return dict(self._rows[document])

    def column(self, field: str, other_choices: Iterable[str] = ()) -> FieldColumn:
        """Raises `ThesaurusError` for a field that no document has."""
        if (name := self._names.get(field.strip().casefold())) is None:
            raise unknown_choice("field", field, [*other_choices, *self.fields])
        if name not in self._columns:
            cells = [row[name].strip() if name in row else None for row in self._rows]
            known = dict.fromkeys(cell for cell in cells if cell is not None)
            values = [*sorted(known, key=_natural_order), None]
            numbers = {value: number for number, value in enumerate(values)}
            self._columns[name] = FieldColumn(values, np.array([*map(numbers.get, cells)], int))
        return self._columns[name]

    def select(self, where: str) -> np.ndarray:
        """For each document, whether it meets the condition."""
        check_fields(where, set(self.fields))
        alternatives = parse_where(where)
        return np.any([np.all([*map(self._meets, each)], axis=0) for each in alternatives], axis=0)

    def _meets(self, condition: Condition) -> np.ndarray:
        values, numbers = self.column(condition.field)
        holds = [v is not None and condition.holds({condition.field: v}) for v in values]
        return np.array(holds)[numbers]


class Documents:
    """Reads the metadata at first use, and again when the user's sheet has changed."""

    def __init__(self, corpus: CorpusView, folder: Path) -> None:
        self._corpus, self.sheet = corpus, sheet_record(folder)
        self._known: tuple[object, Metadata] | None = None

    @cached_property
    def records(self) -> list[tuple[str, dict[str, str]]]:
        """Each document's name, and the metadata that it came with."""
        return self._corpus.document_records()

    @cached_property
    def sizes(self) -> np.ndarray:
        """A row for each document, with its numbers of tokens and of sentences."""
        return self._corpus.document_sizes()

    @property
    def metadata(self) -> Metadata:
        stamp = self.sheet.stamp()
        if not self._known or self._known[0] != stamp:
            self._known = stamp, Metadata(self.records, SheetRows(self.sheet.read()))
        return self._known[1]

    def select(self, where: str) -> np.ndarray:
        if not (selected := self.metadata.select(where)).any():
            raise ThesaurusError(f"No document matches '{where}'.")
        return selected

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
                fields.append(Field(name, tuple(values)))
        return fields
