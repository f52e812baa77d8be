"""All the rows of a sheet, also of one that was pasted from a chat or a Markdown page."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from ..reading.user_files import read_text
from ..reading.user_tables import read_user_table
from .cells import fields
from .formats import opening_of
from .names import HEADINGS, WORD_LISTS
from .parts import Remarks

Row = tuple[int, list[str]]  # Its number as the user sees it, and its cells.
# These tell the separator of a text file, and which sheet of a workbook is meant.
_HEADINGS = [
    form
    for name, kind in HEADINGS.items()
    if kind in ("headword", "definition", "neighbor", *WORD_LISTS)
    for form in (name, f"{name}s")
]
_MARKDOWN = re.compile(r"^ *(?:```|~~~|\|? *:?-+:? *\|[-:| ]*\r?$)", re.MULTILINE)
_FENCE = re.compile(r"\s*(?:```|~~~)")


class EntrySheet(NamedTuple):
    rows: list[Row]  # Of one width, without the empty ones.
    has_headings: bool = False  # Whether the file itself marks its first row as headings.


def read_rows(
    path: Path, language: str, is_header: Callable[[Sequence[str]], bool], remarks: Remarks
) -> EntrySheet:
    opening = opening_of(path)
    # Inside quotation marks, Markdown's ``` is only the text of a cell.
    if not (mark := _MARKDOWN.search(opening)) or opening.count('"', 0, mark.start()) % 2:
        return EntrySheet(_table(path, language, is_header, remarks))
    lines = read_text(path, language).split("\n")
    fences = [at for at, line in enumerate(lines) if _FENCE.match(line)]
    unfenced = ["" if at in fences else line for at, line in enumerate(lines)]
    rows, inside = _markdown_table("\n".join(unfenced))
    if not rows:
        spans = zip(fences[::2], [*fences[1::2], len(lines)], strict=False)
        inside = {at for span in spans for at in range(*span)}
        inside = inside if any(unfenced[at].strip() for at in inside) else {*range(len(lines))}
    for at, line in enumerate(unfenced):
        if at not in inside and line.strip():
            remarks.add("Lines outside the table were left out", line.strip())
    if rows:
        has_headings = rows[0][0] == min(inside) + 1
        return EntrySheet(_padded(rows), has_headings)
    with TemporaryDirectory() as folder:
        # The other lines stay as empty ones, so that each row keeps its number.
        text = "\n".join(line * (at in inside) for at, line in enumerate(unfenced))
        (copy := Path(folder, path.name)).write_text(text, encoding="utf-8-sig")
        return EntrySheet(_table(copy, language, is_header, remarks))


def _table(
    path: Path, language: str, is_header: Callable[[Sequence[str]], bool], remarks: Remarks
) -> list[Row]:
    table = read_user_table(path, _HEADINGS, language, keep_top=True)
    if table.header and not is_header(table.header):
        table = read_user_table(path, (), language)  # It was an entry, as for "opposite".
    for name in table.other_sheets:
        remarks.add("Only one sheet was read, and not the others", name)
    rows = table.rows
    # Rows of very uneven length show no separator, so each was read as one cell.
    if not table.header and sum(len(fields(cells[0])) > 1 for _, cells in rows) > len(rows) / 2:
        rows = [(number, [*(fields(cells[0]) or [""]), *cells[1:]]) for number, cells in rows]
    return _padded([row for row in rows if any(row[1])])


def _markdown_table(text: str) -> tuple[list[Row], set[int]]:
    """The rows of the tables in a text, and the indices of the lines that they take."""
    from markdown_it import MarkdownIt

    rows, lines, is_in_cell = list[Row](), set[int](), False
    for token in MarkdownIt().enable("table").parse(text):
        if token.type == "table_open" and token.map:
            lines.update(range(*token.map))
        elif token.type == "tr_open" and token.map:
            rows.append((token.map[0] + 1, []))
        elif is_in_cell:
            pieces = (each.content for each in token.children or ())
            rows[-1][1].append(re.sub(r"<br ?/?>", "\n", "".join(pieces)).strip())
        is_in_cell = token.type in ("th_open", "td_open")
    return [row for row in rows if any(row[1])], lines


def _padded(rows: list[Row]) -> list[Row]:
    width = max((len(cells) for _, cells in rows), default=0)
    return [(number, cells + [""] * (width - len(cells))) for number, cells in rows]
