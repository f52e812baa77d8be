"""Between a text document's positions, which count an emoji as two, and Python's offsets."""

import re
from bisect import bisect_left
from collections.abc import Callable
from os.path import commonprefix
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


def changed_span(old: str, new: str) -> tuple[int, int, int]:
    """Where two texts begin to differ, and where that ends in the old and in the new."""
    start = len(commonprefix([old, new]))  # noqa: RUF071 (these are not paths)
    same_end = len(commonprefix([old[start:][::-1], new[start:][::-1]]))  # noqa: RUF071
    return start, len(old) - same_end, len(new) - same_end


def rewrite(document: QTextDocument, passage: Passage, text: str) -> None:
    """Changes only the part of the passage that differs, as one step to undo."""
    start, old_end, new_end = changed_span(passage.text, text)
    cursor = cursor_over(document, *passage.span(start, old_end))
    cursor.beginEditBlock()
    cursor.insertText(text[start:new_end])
    cursor.endEditBlock()
