"""Reads a list of headwords from a file."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path

from ..base.errors import ThesaurusError
from ..base.paths import PathLike, as_path
from ..reading.readers.headers import MAX_TITLE_ROWS
from ..reading.user_files import parse_list, read_text
from .cells import is_placeholder, without_decoration, without_markup
from .formats import foreign_format, opening_of
from .headings import first_wide_row, has_letters, may_be_headings
from .layout import holds_pos
from .marks import take_off_marks
from .names import heading_words, kind_of, kinds_of, pos_named
from .parts import Part, Remarks
from .rows import EntrySheet, Row, read_rows

_TABLES = (".csv", ".tsv", ".md")
_TITLE = re.compile(r"#|sep=|.*:$|.*\b(?:19|20)\d\d\b.*[^\W\d]|.*[^\W\d].*\b(?:19|20)\d\d\b")
_TITLE_WORDS = {"list", "liste", "lista", "wortliste", "glossary", "thesauru", "export", "report"}


def read_headwords(
    path: PathLike, language: str = "", warn: Callable[[str], object] = bool
) -> list[str]:
    """The words of a list or a spreadsheet, for `Judgements.add_to_worklist`.

    Of a spreadsheet, the column with a heading such as "word" is read, or else the first, with a
    column of parts of speech if there is one. The code of the thesaurus's `language` helps to
    detect the encoding. `warn` is told what was left out. Raises `ThesaurusError` if the file
    cannot be read, or if it is unclear where the headwords are.
    """
    path, remarks = as_path(path), Remarks()
    if kind := foreign_format(path):
        raise ThesaurusError(f"{path.name} is {kind}. Give a plain list or a spreadsheet.")
    sheet = read_rows(path, language, _has_headwords, remarks)
    is_table = path.suffix.lower() in _TABLES or not opening_of(path) or sheet.has_headings
    if not is_table and not any(_is_header(cells) for _, cells in sheet.rows[:-1][:MAX_TITLE_ROWS]):
        items = (each for each in parse_list(read_text(path, language)) if each[:3] != "```")
        sheet, remarks = EntrySheet([(n, [each]) for n, each in enumerate(items, 1)]), Remarks()
    parts = _parts(sheet, path, remarks) if sheet.rows else []
    take_off_marks(parts, remarks)
    for warning in remarks.sentences():
        warn(warning)
    return [f"{part.headword}/{part.pos}" if part.pos else part.headword for part in parts]


def _has_headwords(cells: Sequence[str]) -> bool:
    return "headword" in kinds_of(cells)


def _is_header(cells: Sequence[str]) -> bool:
    return _has_headwords(cells) and sum(map(bool, cells)) > 1


def _parts(sheet: EntrySheet, path: Path, remarks: Remarks) -> list[Part]:
    rows = sheet.rows
    if len(rows) == 1 and sum(map(has_letters, rows[0][1])) > 2:
        rows = [(rows[0][0], [cell]) for cell in rows[0][1] if cell]  # All are on one line.
    at, has_headings = (0, True) if sheet.has_headings else _first_row(rows, path)
    for number, cells in rows[:at]:
        remarks.title(number, cells)
    header, body = (rows[at][1], rows[at + 1 :]) if has_headings else ([], rows[at:])
    columns = [[*filter(None, column)] for column in zip(*(c for _, c in body), strict=True)]
    worded = [n for n, column in enumerate(columns) if any(map(has_letters, column))]
    kinds = kinds_of(header) or [""] * len(columns)
    headed = sorted(
        (n for n, k in enumerate(kinds) if k == "headword"), key=lambda n: n not in worded
    )
    word_at = next(iter(headed or worded), 0)
    pos_columns = (n for n in worded if n != word_at and holds_pos(columns[n]))
    pos_at = kinds.index("pos") if "pos" in kinds else next(pos_columns, None)
    for n in worded:
        if n not in (word_at, pos_at):
            remarks.unread_column(n + 1, header[n] if header else "", len(columns[n]))
    if header and len(columns) == 1:
        remarks.say(f"'{header[0]}' was taken for a heading.")
    parts = []
    for _, cells in body:
        word = without_decoration(without_markup(cells[word_at]))
        named = "" if pos_at is None else cells[pos_at]
        if word and is_placeholder(word):
            remarks.add("Placeholders were left out", word)
        elif word and not (
            header and [*map(str.lower, cells)] == [*map(str.lower, header)] and _is_header(header)
        ):
            parts.append(Part(word, pos_named(named) or ""))
            if named and not parts[-1].pos:
                remarks.add("Unknown parts of speech were left to the corpus", named)
    return parts


def _first_row(rows: Sequence[Row], path: Path) -> tuple[int, bool]:
    """The index of the first row below any titles, and whether it is headings."""
    table = [cells for _, cells in rows]
    wide = first_wide_row(rows)
    is_wide = 2 * sum(sum(map(bool, cells)) > 1 for cells in table[wide:]) > len(table) - wide
    for at, cells in enumerate(table[:MAX_TITLE_ROWS]):
        if _is_header(cells) and (at <= wide or all(kinds_of([*filter(None, cells)]))):
            if at <= wide or kinds_of(cells).count("headword") == 1:
                return at, True
        # In a single column, "word" is a heading only below titles.
        elif (
            _has_headwords(cells)
            and not is_wide
            and all(map(_may_be_title, table[:at], [cells] * at))
        ):
            return at, True
    at = next((n for n, cells in enumerate(table) if not _is_title(cells)), 0)
    if sum(map(bool, table[at])) > 1 and may_be_headings(
        table[at], table[at + 1 : 200], lambda _: False
    ):
        raise ThesaurusError(
            f"Row {rows[at][0]} of {path.name} may be headings, but none of them is known as that "
            "of the headwords. Head their column 'headword'."
        )
    return at, False


def _may_be_title(cells: Sequence[str], heading: Sequence[str]) -> bool:
    """Above a heading, any phrase with a capital is a title."""
    text = " ".join(cells).strip()
    return _is_title(cells) or (" " in text and text[0].isupper() and "".join(heading)[0].isupper())


def _is_title(cells: Sequence[str]) -> bool:
    """A headword may be any phrase, so a title must have a year or a word such as "list"."""
    text = " ".join(cells).strip()
    words = heading_words(text)
    is_about_words = _TITLE_WORDS & set(words) or any(
        word.lower().endswith("s") and kind_of(word) == "headword" for word in text.split()
    )
    is_one_cell = sum(map(has_letters, cells)) == 1 and not any(
        map(str.isdigit, "".join(cells[1:]))
    )
    return is_one_cell and bool(
        _TITLE.match(text) or (len(words) > 1 and text[0].isupper() and is_about_words)
    )
