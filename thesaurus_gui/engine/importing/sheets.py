"""A table: a row for each pair as `export` writes it, or lists of words as publishers do."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from unicodedata import normalize

from ..base.errors import ThesaurusError
from ..export.cell_text import note_in, text_in
from ..export.pairs import CITATION
from ..judgements.entries.entry import STATUSES, TODO, VERDICTS, Citation
from ..language.tags import PARTS_OF_SPEECH
from .cells import fields, is_placeholder, without_decoration, without_markup, words_in
from .columns import SheetColumn, SheetError, SheetLayout
from .headings import IsName, is_header, is_other_header
from .layout import Columns, check_layout, layout_of
from .marks import take_off_marks
from .names import COLUMN_KINDS, SKIP, WORD_LISTS, pos_named, status_named, verdict_named
from .parts import OPTIONAL_FIELDS, Contents, Listed, Part, Quoted, Remarks, refusal
from .rows import Row, read_rows

_FORMULA_GUARD = re.compile(r"'(?=\s*[=+\-@])")  # As `spreadsheet_safe` leaves it.
_SENSE_KINDS = {"sense", "definition", "sense_note", "sense_labels", "labels", "example", "source"}
_SENSE_KINDS |= {*CITATION, *WORD_LISTS}
Cells = dict[str, list[str]]  # A row's cells by the kind of their column, with the empty ones.


class _BadRow(ValueError):
    """Says what is wrong with the row."""


def read_sheet(
    path: Path, language: str, columns: Columns, headings: str, is_name: IsName
) -> Contents:
    remarks = Remarks()
    sheet = read_rows(path, language, is_header, remarks)
    if not any(sum(map(bool, cells)) > 1 for _, cells in sheet.rows):
        raise ThesaurusError(
            f"{path.name} has no row with a headword and then its synonyms. "
            "A plain list of headwords can be added to the worklist."
            if sheet.rows
            else f"{path.name} is empty."
        )
    layout = layout_of(sheet, columns, headings, is_name)
    check_layout(layout, path.name)
    reader = _SheetReader(layout, remarks, is_guarded=path.suffix.lower() != ".xlsx")
    mistakes = []
    for number, cells in reader.body(sheet.rows):
        try:
            reader.read(cells)
        except _BadRow as mistake:
            mistakes.append(f"Row {number}: {mistake}.")
    if mistakes:
        raise SheetError(refusal(path.name, mistakes), layout)
    if not reader.is_export:
        take_off_marks(reader.parts, remarks)
    kinds = {each.kind for each in layout.columns}
    lacks = OPTIONAL_FIELDS - kinds if reader.is_export else frozenset()
    return Contents(reader.parts, remarks, reader.is_export, lacks, layout)


class _SheetReader:
    def __init__(self, layout: SheetLayout, remarks: Remarks, is_guarded: bool) -> None:
        self._layout, self._remarks, self._is_guarded = layout, remarks, is_guarded
        read = [each for each in layout.columns if each.kind != SKIP]
        self._senses = _by_sense(read)
        self._head = next(each.number - 1 for each in read if each.kind == "headword")
        # An export holds the user's exact text, so no bullets or markup are removed from it.
        self.is_export = any(each.kind == "neighbor_pos" for each in read)
        self.parts: list[Part] = []

    def body(self, rows: Sequence[Row]) -> list[Row]:
        """The rows of entries. The remarks say what is left out."""
        layout, remarks = self._layout, self._remarks
        body, header = [], None
        for number, cells in rows:
            if number < layout.row:
                remarks.title(number, cells)
            elif number == layout.row and layout.has_headings:
                header = [*map(str.lower, cells)]
            elif [*map(str.lower, cells)] == header:
                remarks.add("Rows that repeat the headings were left out", f"row {number}")
            else:
                body.append((number, cells))
        if not layout.has_headings:
            read = (f"{c.number}: {COLUMN_KINDS[c.kind].lower()}" for c in layout.columns[:3])
            more = " …" * (len(layout.columns) > 3)
            remarks.say(
                f"The sheet was read as having no headings. Columns {', '.join(read)}{more}"
            )
        for column in layout.columns:
            is_computed = self.is_export and column.heading.lower() in ("rank", "score")
            if column.kind == SKIP and column.sample and not is_computed:
                count = sum(bool(cells[column.number - 1]) for _, cells in body)
                remarks.unread_column(column.number, column.heading, count)
        return body

    def read(self, row: list[str]) -> None:
        if not self.is_export and is_other_header(row):
            raise _BadRow("it has other headings. Put each table in a file of its own")
        above = self.parts[-1] if self.parts else None
        headword = self._text(row[self._head], "") or (above.headword if above else "")
        senses = [self._cells(row, columns, headword) for columns in self._senses]
        filled = {kind for cells in senses for kind, texts in cells.items() if any(texts)}
        if filled == {"headword"} and len(headword) == 1 and not self.is_export:
            self._remarks.add("Letters alone in their row were taken for dividers", headword)
            return
        if not filled:
            return
        pos = _one_of(senses[0], "pos", pos_named, "noun, verb, adjective, adverb, other")
        if "headword" not in filled:
            # A further sense or part of speech often stands under an empty or merged cell.
            if not (above and filled & {"sense", "definition", "pos"}) or "neighbor" in filled:
                raise _BadRow("it has no headword")
            pos = pos or above.pos
        # What belongs to none of the row's senses comes last, as it does in an entry.
        parts = [self._part(cells, Part(headword, pos)) for cells in (*senses[1:], senses[0])]
        if all(part.is_empty for part in parts):
            parts[-1].status = TODO
        self.parts += parts

    def _cells(self, row: list[str], columns: Sequence[SheetColumn], headword: str) -> Cells:
        cells: Cells = defaultdict(list)
        for column in columns:
            cell = row[column.number - 1]
            if column.kind == "headword":
                cell = self._text(cell, "")
            elif column.kind != "verdict" and not (column.kind == "pos" and pos_named(cell)):
                is_status = column.kind == "status" and status_named(cell)
                cell = cell if is_status else self._text(cell, headword or "?")
            elif is_placeholder(cell):
                cell = ""
            if not cell and row[column.number - 1]:
                self._remarks.add("Placeholders were left out", row[column.number - 1])
            cells[column.kind].append(cell)
        return cells

    def _text(self, cell: str, headword: str) -> str:
        """The cell's cleaned text. Give no `headword` for the cell of the headword itself."""
        if not cell:
            return ""
        has_guard = self._is_guarded and _FORMULA_GUARD.match(cell)
        cell = normalize("NFC", cell[1:] if has_guard else cell)
        if self.is_export:
            return text_in(cell)
        if is_placeholder(cell := without_markup(cell), headword):
            return ""
        return cell if headword else without_decoration(cell)

    def _part(self, cells: Cells, part: Part) -> Part:
        labels = tuple(label for cell in cells["labels"] for label in self._listed(cell))
        part.words = [*self._words(cells, labels)]
        part.examples = [*self._examples(cells)]
        part.sense = _joined(cells["sense"], " ")
        part.definition = _joined(cells["definition"], "; ")
        part.sense_note, part.note = self._note(cells["sense_note"]), self._note(cells["note"])
        part.is_found = any(cells["named_by"])
        part.status = _one_of(cells, "status", status_named, ", ".join(STATUSES))
        part.synonym_note = self._note(cells["synonym_note"])
        compared = (word for cell in cells["synonym_note_words"] for word in self._listed(cell))
        part.near_synonyms = [*map(_with_pos, compared)]
        part.sense_labels = tuple(e for cell in cells["sense_labels"] for e in self._listed(cell))
        if not part.words and (part.sense or part.definition):
            part.sense_labels, labels = part.sense_labels + labels, ()
        for label in () if part.words else labels:
            self._remarks.add("Usage labels with no word in their row were left out", label)
        return part

    def _listed(self, cell: str) -> list[str]:
        if self.is_export or not cell:
            return [*filter(None, fields(cell))]
        return words_in(cell, self._remarks)

    def _words(self, cells: Cells, labels: tuple[str, ...]) -> list[Listed]:
        verdict = _one_of(cells, "verdict", verdict_named, ", ".join(VERDICTS))
        neighbor = _joined(cells["neighbor"], "")
        words = [
            Listed(text, usual if neighbor else verdict or usual, labels=labels)
            for kind, usual in WORD_LISTS.items()
            for cell in cells[kind]
            for text in self._listed(cell)
        ]
        if neighbor:
            pos = _one_of(cells, "neighbor_pos", pos_named, "n, v, a, r, x")
            words.append(Listed(neighbor, verdict, pos, labels, any(cells["added"])))
        elif verdict and not words:
            raise _BadRow(f"it has the verdict '{verdict}', but no word to give it to")
        return words

    def _examples(self, cells: Cells) -> Iterator[Quoted]:
        def beside(kind: str) -> list[str]:
            """One column of sources serves all the examples."""
            texts = cells[kind] * max(len(examples), 1) if len(cells[kind]) == 1 else cells[kind]
            return texts + [""] * (len(examples) - len(texts))

        examples, used = cells["example"], set()
        sources = beside("source")
        for cell, source, *cited in zip(examples, sources, *map(beside, CITATION), strict=False):
            for line in filter(str.strip, cell.split("\n")):
                used.add(source)
                text = line if self.is_export else without_decoration(line.strip())
                yield Quoted(text, source, Citation(*cited) if any(cited) else None)
        for source in dict.fromkeys(sources):
            if source and source not in used:
                self._remarks.add("Sources with no example were left out", source)

    def _note(self, cells: list[str]) -> str:
        note = _joined(cells, "\n").replace("\r\n", "\n")
        return note_in(note) if self.is_export else note


def _by_sense(columns: Sequence[SheetColumn]) -> list[list[SheetColumn]]:
    """The columns of the whole row, and then those of each sense if a row has several.

    In "Meaning 1, Synonyms 1, Meaning 2, Synonyms 2" each list goes with its meaning. In
    "Meaning 1, Meaning 2, Synonym 1, Synonym 2" the numbers of the synonyms say nothing of senses.
    """
    numbers = defaultdict(list)
    for column in columns:
        numbers[column.kind].append(column.number)
    starts = max(numbers["sense"], numbers["definition"], key=len)
    if len(starts) < 2:
        return [[*columns]]
    senses: list[list[SheetColumn]] = [[] for _ in range(len(starts) + 1)]
    for column in columns:
        own, sense = numbers[column.kind], 0
        if column.kind in ("sense", "definition") and len(own) == len(starts):
            sense = own.index(column.number) + 1
        elif column.kind in _SENSE_KINDS and any(
            a < n < b for a, b in pairwise(starts) for n in own
        ):
            sense = sum(start < column.number for start in starts) + (own[0] < starts[0])
        senses[min(sense, len(starts))].append(column)
    return senses


def _with_pos(text: str) -> Listed:
    """A word such as "fair/a", or one with no part of speech."""
    word, _, pos = text.rpartition("/")
    return Listed(word, "", pos) if word and pos in PARTS_OF_SPEECH else Listed(text, "")


def _joined(cells: list[str], between: str) -> str:
    return between.join(filter(None, cells))


def _one_of(cells: Cells, kind: str, named: Callable[[str], str | None], choices: str) -> str:
    if not (cell := _joined(cells[kind], "")):
        return ""
    if (value := named(cell)) is None:
        what = "part of speech" if kind.endswith("pos") else kind
        raise _BadRow(f"the {what} '{cell[:60]}' is none of {choices}")
    return value
