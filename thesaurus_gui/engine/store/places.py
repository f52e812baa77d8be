"""Which unit each token is, and where each word and each document stands."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from ..base.kernels import kernel
from .block_arrays import BlockArray, StoredArray, open_array
from .corpus import DOCUMENT_TYPE
from .lexicon import DOCUMENT, INSIDE_TERM, SENTENCE
from .stored import OFFSET_TYPES, Stored, expect, expect_starts

_UNCHANGED = INSIDE_TERM - 1  # Changes are counted from here, so that 0 means none.


class _UnitsOfTypes(BlockArray):
    """Nearly every token has the unit of its type. The file has only those that do not."""

    def __init__(self, folder: Path, tokens: StoredArray, units: int) -> None:
        super().__init__(open_array(folder / "unit_changes"))
        self._tokens, self._usual = tokens, StoredArray(open_array(folder / "type_units"))
        expect(self, np.int32, tokens.shape, (0, units - _UNCHANGED))
        expect(self._usual, np.int32, None, (INSIDE_TERM, units))
        if self.bits != tokens.bits:
            raise ValueError("the units do not fit the tokens")

    @cached_property
    def _type_units(self) -> np.ndarray:
        return self._usual.whole()

    def decoded(self, numbers: np.ndarray) -> np.ndarray:
        changes = super().decoded(numbers)
        units = self._type_units.take(self._tokens.decoded(numbers))
        changed = np.flatnonzero(changes != 0)
        units[changed] = changes[changed] + _UNCHANGED
        return units


@dataclass(frozen=True, eq=False)
class Places(Stored):
    """It is kept in the lexicon's folder, and is read only through a `CorpusView`."""

    units: BlockArray  # Per token, its unit.
    position_starts: BlockArray  # Per unit, where its `positions` start.
    positions: BlockArray  # The positions of each content word, one word after another.
    document_starts: np.ndarray  # The position of every document marker.
    document_sizes: np.ndarray  # Per document, its numbers of tokens and of sentences.

    rising = ("position_starts", "positions", "document_starts")

    @classmethod
    def without_text(cls, units: int) -> Self:
        """For a thesaurus that has only counts."""
        return cls(
            units=BlockArray.of(np.array([DOCUMENT], np.int32)),
            position_starts=BlockArray.of(np.zeros(units + 1, np.int64)),
            positions=BlockArray.of(np.zeros(0, np.int32)),
            document_starts=np.zeros(1, np.int64),
            document_sizes=np.zeros(0, np.int64),
        )

    @classmethod
    def write_without_text(cls, folder: Path, units: int) -> None:
        fields, markers = vars(cls.without_text(units)), np.array([SENTENCE, DOCUMENT], np.int32)
        write_units([(np.array([DOCUMENT_TYPE]), fields.pop("units").whole())], markers, folder)
        cls.write(folder, **fields)

    @classmethod
    def open(cls, folder: Path, tokens: StoredArray, units: int) -> Self:
        places = cls.load(folder, units=_UnitsOfTypes(folder, tokens, units))
        documents = len(places.unread("document_starts")) - 1
        expect(places.unread("document_sizes"), np.int64, (2 * documents,), (0, np.inf))
        places.check(len(tokens), units)
        return places

    def check(self, tokens: int, units: int) -> None:
        def divide_the_corpus(starts: np.ndarray) -> bool | np.bool_:
            return starts[[0, -1]].tolist() == [0, tokens - 1] and (np.diff(starts) > 0).all()

        expect(self.positions, OFFSET_TYPES, None, (1, tokens - 1))
        expect_starts(self.position_starts, units, len(self.positions))
        expect(self.unread("document_starts"), np.int64, holds=divide_the_corpus)


def write_units(
    pieces: Iterable[tuple[np.ndarray, np.ndarray]], type_units: np.ndarray, folder: Path
) -> None:
    """Takes the types and the units of all tokens, in pieces, and the usual unit of each type."""
    Places.write(folder, type_units=type_units)
    with Places.writer(folder, "unit_changes", np.int32) as file:
        for types, units in pieces:
            file.append((units - _UNCHANGED) * (units != type_units.take(types)))


def survey_documents(pieces: Iterable[np.ndarray]) -> tuple[np.ndarray, np.ndarray]:
    """Takes the units of all tokens, in pieces. Returns `document_starts` and `document_sizes`."""
    found, totals = [np.zeros((0, 3), np.int64)], np.zeros(3, np.int64)
    previous = DOCUMENT
    for units in pieces:
        found.append(np.empty((np.count_nonzero(units == DOCUMENT), 3), np.int64))
        _fill_totals(units, previous, totals, found[-1])
        previous = int(units[-1])
    rows = np.concatenate(found)
    return rows[:, 0].copy(), np.diff(rows[:, 1:], axis=0).ravel()


@kernel
def _fill_totals(units: np.ndarray, previous: int, totals: np.ndarray, rows: np.ndarray) -> None:
    """For each document marker, how many positions, tokens and sentences come before it."""
    found = 0
    position, tokens, sentences = totals[0], totals[1], totals[2]
    was_marker = (previous == SENTENCE) | (previous == DOCUMENT)
    for unit in units:
        if unit == DOCUMENT:
            rows[found, 0], rows[found, 1], rows[found, 2] = position, tokens, sentences
            found += 1
        is_marker = (unit == SENTENCE) | (unit == DOCUMENT)
        position, tokens = position + 1, tokens + (not is_marker)
        sentences += was_marker & (not is_marker)
        was_marker = is_marker
    totals[0], totals[1], totals[2] = position, tokens, sentences
