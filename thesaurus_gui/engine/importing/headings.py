"""Finds the row with which a sheet begins, and tells whether it is headings or an entry.

The usual headings are ordinary words, so a row is judged as a whole, and against the rows below it.
Where it could be either, nothing is guessed: the user is asked.
"""

import re
from collections.abc import Callable, Iterator, Sequence

from ..reading.readers.headers import MAX_TITLE_ROWS
from .cells import fields
from .names import SKIP, WORD_LISTS, heading_words, kind_of, kinds_of, pos_named
from .rows import Row

IsName = Callable[[str], bool]  # Whether the corpus writes this word with a capital.
_SAMPLE = 200
_FEWEST_ROWS = 5  # With fewer rows below it, a row may differ from them by chance.
_FIELD_NAME = re.compile(r"\w_\w|[a-z]{2}[A-Z][a-z]|\w:\w|[:?]$")
_HEADING_WORD = re.compile(
    r"(word|term|terme|termino|mot|palabra|entry|column|col|colonne|columna|spalte|field)$"
    r"|.*(wort|worter|begriffe?)$|s[yi]non[yi]|anton[yi]"
)
# "Synonyms" and "antonyms" in the languages whose headings we do not know.
_OTHER_LANGUAGE = re.compile(
    r"(s[yi]non|szinon|anton)(?![yi]m$)[yi]e?m|[сc]ин[оа]н[иі]м|антон[иі]м|συνων|αντων|[同反近類对対][义義]"
)
# A row may be headings if it begins with a word of the first list, and has one of the second.
_FIRST_COLUMN_WORDS = """name text source key input base original main root phrase expression vocab
    item subject english french german spanish noun verb adjective adverb instead from"""
_LIST_COLUMN_WORDS = """same different like unlike dissimilar mean meaning also other positive
    negative replacement replace substitute avoid try prefer use output target value match variant
    option opposite contrast suggestion to"""


def first_row(rows: Sequence[Row], is_name: IsName) -> tuple[int, bool | None]:
    """The index of the first row below any titles, and whether it is headings. None is unclear."""
    table = [cells for _, cells in rows[:_SAMPLE]]
    first = first_wide_row(rows)
    headers = [at for at, cells in enumerate(table[:MAX_TITLE_ROWS]) if is_header(cells)]
    for at in sorted(headers, key=lambda at: -sum(map(bool, kinds_of(table[at])))):
        cells = table[at]
        if any(map(_is_only_a_heading, cells)) or _has_own_capitals(cells, table[at + 1 :]):
            return at, True
        if at == first and _is_all_known(cells):
            return at, True
    # Either the rows above "term, meaning" are titles, or it is the entry for "term".
    if later := [at for at in headers if at <= first + 2 and _is_all_known(table[at])]:
        return later[0], None
    cells = rows[first][1]
    return first, None if may_be_headings(cells, table[first + 1 :], is_name) else False


def first_wide_row(rows: Sequence[Row]) -> int:
    return next((at for at, (_, cells) in enumerate(rows) if sum(map(bool, cells)) > 1), 0)


def is_header(cells: Sequence[str]) -> bool:
    """Whether the cells name a column of headwords, and one that says something about them."""
    kinds = [kind for kind, cell in zip(kinds_of(cells), cells, strict=True) if cell]
    if "headword" in kinds:
        return bool(set(kinds) - {"headword", SKIP, ""})
    # Any name will do for the first column, if "Synonyms" follows.
    lists = (cell for cell in cells if kind_of(cell) in WORD_LISTS)
    return "" in kinds[:1] and any(map(_is_only_a_heading, lists))


def is_other_header(cells: Sequence[str]) -> bool:
    """Whether a row in the midst of a sheet begins another table."""
    return _is_all_known(cells) and is_header(cells) and any(map(_is_only_a_heading, cells))


def may_be_headings(cells: Sequence[str], below: Sequence[list[str]], is_name: IsName) -> bool:
    if any(_is_list(cell) or cell.count(" ") > 5 for cell in cells):
        return False
    return any(_signs_in_the_words([*filter(None, cells)])) or any(
        _signs_in_the_columns(cells, below, is_name)
    )


def _signs_in_the_words(cells: list[str]) -> Iterator[bool]:
    kinds = kinds_of(cells)
    yield kinds[0] == "headword" or any(map(_is_only_a_heading, cells))
    yield 2 * sum(kind not in ("", SKIP) for kind in kinds[1:]) >= len(cells)
    yield any(map(_FIELD_NAME.search, cells))
    yield any(map(_HEADING_WORD.match, heading_words(cells[0])))
    first, *others = map(heading_words, cells)
    later = {word for words in others for word in words}
    yield any(map(_OTHER_LANGUAGE.match, later))
    yield bool({*first} & {*_FIRST_COLUMN_WORDS.split()} and later & {*_LIST_COLUMN_WORDS.split()})
    # Such as "Choice 1" and "Choice 2", or "A", "B" and "C".
    stems = [cell.rstrip("0123456789") for cell in cells if cell[-1].isdigit()]
    yield len(set(stems)) < len(stems) or all(len(cell) == 1 and cell.isascii() for cell in cells)


def _signs_in_the_columns(
    cells: Sequence[str], below: Sequence[list[str]], is_name: IsName
) -> Iterator[bool]:
    yield _has_own_capitals(cells, below) and not is_name(next(filter(None, cells)))
    for at, cell in enumerate(cells):
        if cell and (column := [row[at] for row in below if row[at]]):
            for test, fewest in ((is_number, 1), (pos_named, 1), (_is_list, 4 * _FEWEST_ROWS)):
                yield len(column) >= fewest and all(map(test, column)) and not test(cell)
            if cell is next(filter(None, cells)) and len(set(column)) >= _FEWEST_ROWS:
                # The rest is in alphabetical order, and this row is not.
                words = [each.lower() for each in column]
                yield words == sorted(words) and cell.lower() > words[1] and not is_number(cell)


def _has_own_capitals(cells: Sequence[str], below: Sequence[list[str]]) -> bool:
    """Whether the row is capitalised, or in capitals, and hardly any headword below it is."""
    texts = [cell for cell in cells if has_letters(cell)]
    heads = [*filter(None, (next(filter(has_letters, row), "") for row in below))]
    heads = [head for head in heads if len(head) > 1]  # Not the letters of the alphabet.
    return bool(texts and heads) and any(
        all(map(test, texts)) and 10 * sum(map(test, heads)) <= len(heads)
        for test in (lambda text: text[0].isupper(), str.isupper)
    )


def _is_only_a_heading(cell: str) -> bool:
    """Whether it is a known heading that nobody would list as a word: "Synonyms", "BT", "Syn 1"."""
    if (kind := kind_of(cell)) in ("", SKIP):
        return False
    is_plural_or_code = len(cell) == 2 or cell.lower().endswith(("s", "nyme"))
    return (kind in WORD_LISTS and is_plural_or_code) or bool(
        re.search(r"[\d_:]|^head", cell, re.I)
    )


def _is_all_known(cells: Sequence[str]) -> bool:
    kinds = kinds_of([*filter(None, cells)])
    return all(kinds) and kinds.count("headword") == 1


def _is_list(cell: str) -> bool:
    return len([*filter(None, fields(cell))]) > 1


def has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def is_number(cell: str) -> bool:
    """Or a date, or any other text with digits and no letters."""
    return not has_letters(cell) and any(map(str.isdigit, cell))
