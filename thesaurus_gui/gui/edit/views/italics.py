"""Ctrl+I in a box of plain text, which sets words between asterisks."""

import re

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from ...base.positions import utf16_span

_KEYS = QKeySequence.StandardKey.Italic


def offer_italics(box: QPlainTextEdit) -> None:
    """While the box has the keyboard, Ctrl+I is its own, and not the window's."""
    box.installEventFilter(_ItalicKey(box))
    keys = QKeySequence(_KEYS).toString(QKeySequence.SequenceFormat.NativeText)
    box.setToolTip(f"{keys}, or *asterisks*, set words in italics. \\* is a plain asterisk.")


class _ItalicKey(QObject):
    def eventFilter(self, box: QObject, event: QEvent) -> bool:
        is_ours = isinstance(event, QKeyEvent) and event.matches(_KEYS)
        if is_ours and isinstance(box, QPlainTextEdit):
            event.accept()
            if event.type() == QEvent.Type.KeyPress and not box.isReadOnly():
                _toggle(box)
        return is_ours


def _toggle(box: QPlainTextEdit) -> None:
    """It works on the line where the selection starts, since italics end with their line."""
    cursor = box.textCursor()
    block = box.document().findBlock(cursor.selectionStart())
    line, origin = block.text(), block.position()
    units = line.encode("utf-16-le", "surrogatepass")
    start, end = (
        len(units[: 2 * (at - origin)].decode("utf-16-le", "surrogatepass"))
        for at in (cursor.selectionStart(), cursor.selectionEnd())
    )

    def select(text: str, span: tuple[int, int]) -> None:
        first, last = utf16_span(text, span)
        cursor.setPosition(origin + first)
        cursor.setPosition(origin + last, QTextCursor.MoveMode.KeepAnchor)

    replaced, new, selected = _toggled(line, start, end)
    select(line, replaced)
    cursor.insertText(new)
    select(line[: replaced[0]] + new + line[replaced[1] :], selected)
    box.setTextCursor(cursor)


def _toggled(line: str, start: int, end: int) -> tuple[tuple[int, int], str, tuple[int, int]]:
    """What to replace, by what, and what is then selected."""
    for found in re.finditer(r"(?<![\w*\\])\*([^\s*][^*]*)?\*(?![\w*])", line):
        (first, last), inner = found.span(), found[1] or ""
        if start == end == last - 1 and inner:  # After typing in italics, the key ends them.
            return (last - 1, last), "*", (last, last)
        if first <= start <= end <= last:
            return (first, last), inner, (first, last - 2)
    has_selection, chosen = start < end, line[start:end]
    start += len(chosen) - len(chosen.lstrip())
    end = start + len(chosen.strip())
    while line[start - 1 : start].isalnum():
        start -= 1
    while line[end : end + 1].isalnum():
        end += 1
    # With no selection, typing goes on after the word, or else between the two asterisks.
    after = end + 2 if start < end else start + 1
    selected = (start + 1, end + 1) if has_selection else (after, after)
    return (start, end), f"*{line[start:end]}*", selected
