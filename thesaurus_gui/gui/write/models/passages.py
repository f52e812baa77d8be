"""Between a text document's positions, which count an emoji as two, and Python's offsets."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtGui import QTextCursor, QTextDocument

from ...base.positions import with_line_feeds

_REACH = 300  # A suggestion sees up to this many characters on each side of its word.
_WIDE = re.compile("[\U00010000-\U0010ffff]")
_WRAPPED_LINE = 100  # A longer line is a paragraph. Shorter ones may be one paragraph, wrapped.

Span = tuple[int, int]


class Positions:
    def __init__(self, text: str = "") -> None:
        self._wide = [match.start() for match in _WIDE.finditer(text)]

    def of(self, offset: int) -> int:
        return offset + bisect_left(self._wide, offset)

    def offset_at(self, position: int) -> int:
        wide = self._wide
        return position - bisect_left(range(len(wide)), position, key=lambda n: wide[n] + n)

    def follow_edit(self, start: int, end: int, new: str) -> None:
        wide, growth = self._wide, len(new) - (end - start)
        added = [start + match.start() for match in _WIDE.finditer(new)]
        later = [each + growth for each in wide[bisect_left(wide, end) :]]
        wide[bisect_left(wide, start) :] = added + later


def shifted(places: Sequence[Span], at: int, removed: int, added: int) -> list[Span]:
    """Where places stand after an edit. One that it has touched is left out."""
    return [
        (start, end) if end <= at else (start + added - removed, end + added - removed)
        for start, end in places
        if end <= at or start >= at + removed
    ]


def cursor_over(document: QTextDocument, start: int, end: int) -> QTextCursor:
    cursor, last = QTextCursor(document), document.characterCount() - 1
    cursor.setPosition(min(max(start, 0), last))
    cursor.setPosition(min(end, last), QTextCursor.MoveMode.KeepAnchor)
    return cursor


def text_between(document: QTextDocument, start: int, end: int) -> str:
    return with_line_feeds(cursor_over(document, start, end).selectedText())


class Passage(NamedTuple):
    """The text around the caret, as far as its paragraph goes."""

    text: str
    position: int  # Where it starts in the document.
    caret: int  # An offset into `text`.

    def span(self, start: int, end: int) -> tuple[int, int]:
        """Two offsets into the passage, as positions in the document."""
        position_of = Positions(self.text).of
        return self.position + position_of(start), self.position + position_of(end)


def _within_paragraph(lines: list[str], longest: int) -> list[str]:
    """The first of the lines, and those after it that belong to the same wrapped paragraph."""
    kept = lines[:1]
    for line in lines[1:]:
        if not line.strip() or max(len(line), len(kept[-1])) > longest:
            break
        kept.append(line)
    return kept


def text_around(document: QTextDocument, position: int) -> str:
    """Enough of the text to tell its language, whatever its paragraphs."""
    return text_between(document, position - _REACH, position + _REACH)


def passage_at(document: QTextDocument, position: int, may_wrap_lines: bool = True) -> Passage:
    longest = _WRAPPED_LINE if may_wrap_lines else 0
    before = text_between(document, position - _REACH, position)
    after = text_between(document, position, position + _REACH)
    before = "\n".join(_within_paragraph(before.split("\n")[::-1], longest)[::-1])
    after = "\n".join(_within_paragraph(after.split("\n"), longest))
    return Passage(before + after, position - Positions(before).of(len(before)), len(before))


def apply_edits(
    document: QTextDocument, passage: Passage, edits: Sequence[tuple[int, int, str]]
) -> None:
    """Makes them one step to undo. The last comes first, so that the others keep their offsets."""
    step = QTextCursor(document)
    step.beginEditBlock()
    for start, end, text in reversed(edits):
        cursor_over(document, *passage.span(start, end)).insertText(text)
    step.endEditBlock()
