"""Between a text document's positions, which count an emoji as two, and Python's offsets."""

import re
from bisect import bisect_left
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtGui import QTextCursor, QTextDocument

from ...base.positions import with_line_feeds

_REACH = 300  # A suggestion sees up to this many characters on each side of its word.
_WIDE = re.compile("[\U00010000-\U0010ffff]")
_WRAPPED_LINE = 100  # A longer line is a paragraph. Shorter ones may be one paragraph, wrapped.


def position_finder(text: str) -> Callable[[int], int]:
    """A function from an offset in the text to its position in a document."""
    wide = [match.start() for match in _WIDE.finditer(text)]
    return lambda offset: offset + bisect_left(wide, offset)


def cursor_over(document: QTextDocument, start: int, end: int) -> QTextCursor:
    cursor, last = QTextCursor(document), document.characterCount() - 1
    cursor.setPosition(min(max(start, 0), last))
    cursor.setPosition(min(end, last), QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _text_between(document: QTextDocument, start: int, end: int) -> str:
    return with_line_feeds(cursor_over(document, start, end).selectedText())


class Passage(NamedTuple):
    """The text around the caret, as far as its paragraph goes."""

    text: str
    position: int  # Where it starts in the document.
    caret: int  # An offset into `text`.

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Two offsets into the passage, as positions in the document."""
        position_of = position_finder(self.text)
        return self.position + position_of(start), self.position + position_of(end)


def _within_paragraph(lines: list[str]) -> list[str]:
    """The first of the lines, and those after it that belong to the same wrapped paragraph."""
    kept = lines[:1]
    for line in lines[1:]:
        if not line.strip() or max(len(line), len(kept[-1])) > _WRAPPED_LINE:
            break
        kept.append(line)
    return kept


def text_around(document: QTextDocument, position: int) -> str:
    """Enough of the text to tell its language, whatever its paragraphs."""
    return _text_between(document, position - _REACH, position + _REACH)


def passage_at(document: QTextDocument, position: int) -> Passage:
    before = _text_between(document, position - _REACH, position)
    after = _text_between(document, position, position + _REACH)
    before = "\n".join(_within_paragraph(before.split("\n")[::-1])[::-1])
    after = "\n".join(_within_paragraph(after.split("\n")))
    return Passage(before + after, position - position_finder(before)(len(before)), len(before))


def apply_edits(
    document: QTextDocument, passage: Passage, edits: Sequence[tuple[int, int, str]]
) -> None:
    """Makes them one step to undo. The last comes first, so that the others keep their offsets."""
    step = QTextCursor(document)
    step.beginEditBlock()
    for start, end, text in reversed(edits):
        cursor_over(document, *passage.span(start, end)).insertText(text)
    step.endEditBlock()
