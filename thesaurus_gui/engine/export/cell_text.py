"""An entry's texts as cells of an exported table, and back again.

A word joiner, which no spreadsheet shows, follows a "¶" or an apostrophe that is the user's own.
A visible escape would change the meaning of the tables that have been exported without one.
"""

import re

from .text import lines_of

_LINE_BREAK = " ¶ "  # A cell stays on one line, for programs that read a line as a row.
_JOINER = "\u2060"
# CSV and TSV get an apostrophe before whatever a spreadsheet would run as a formula.
_LIKE_A_FORMULA_GUARD = re.compile(rf"'{_JOINER}*\s*[=+\-@]")


def text_cell(text: str) -> str:
    return f"'{_JOINER}{text[1:]}" if _LIKE_A_FORMULA_GUARD.match(text) else text


def text_in(cell: str) -> str:
    return f"'{cell[2:]}" if cell[1:2] == _JOINER and _LIKE_A_FORMULA_GUARD.match(cell) else cell


def note_cell(note: str) -> str:
    return _LINE_BREAK.join(lines_of(note.strip().replace("¶", f"¶{_JOINER}")))


def note_in(cell: str) -> str:
    return cell.replace(_LINE_BREAK, "\n").replace(f"¶{_JOINER}", "¶")


def labels_cell(labels: tuple[str, ...]) -> str:
    """A label that could be taken for several stands in double quotes."""
    return "; ".join(
        '"' + label.replace('"', '""') + '"' if set(label) & set(',;|，；、"()') else label
        for label in labels
    )
