"""Draws cells and sentences. One Python call per cell keeps scrolling quick."""

import unicodedata
from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QFont,
    QLinearGradient,
    QPainter,
    QPen,
    QTextCharFormat,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from ... import Example
from ..base.positions import utf16_span
from ..base.tables import Cell, Index
from .theme import series_color, theme

PAD = 6
_LEFT = Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignAbsolute
_RIGHT = (
    Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignAbsolute
)
_SELECTED, _FOCUSED = QStyle.StateFlag.State_Selected, QStyle.StateFlag.State_HasFocus
_FADE = 0.05  # The share of a line that fades out where the sentence is cut off.
_AROUND = 110  # characters on each side of a keyword


Styles = Sequence[tuple[tuple[int, int], QTextCharFormat]]  # Spans of a text, and their formats.


def row_height(widget: QWidget) -> int:
    return widget.fontMetrics().height() + 6


def write(painter: QPainter, box: QRect, text: str, color: str, at_right: bool = False) -> int:
    """Returns the width that the text took."""
    metrics = painter.fontMetrics()
    if (width := metrics.horizontalAdvance(text)) > box.width():
        text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, box.width())
        width = metrics.horizontalAdvance(text)
    painter.setPen(QColor(color))
    painter.drawText(box, _RIGHT if at_right else _LEFT, text)
    return width


def context_style() -> QTextCharFormat:
    style = QTextCharFormat()
    style.setBackground(series_color(1, 70))
    style.setFontUnderline(True)
    return style


def example_styles(example: Example) -> Styles:
    keyword = QTextCharFormat()
    keyword.setFontWeight(QFont.Weight.Bold)
    keyword.setForeground(QColor(theme().accent))
    context = [(example.context, context_style())] if example.context else []
    return [(example.keyword, keyword), *context]


def fading_pen(box: QRect, at_left: bool, at_right: bool) -> QPen:
    """For text that is cut off at a side of the box."""
    fade = QLinearGradient(box.topLeft(), box.topRight())
    ink, clear = QColor(theme().text), QColor(theme().text)
    clear.setAlpha(0)
    left, right = (clear if is_cut else ink for is_cut in (at_left, at_right))
    fade.setStops([(0, left), (_FADE, ink), (1 - _FADE, ink), (1, right)])
    return QPen(fade, 0)


def marked_line(
    text: str, font: QFont, styles: Styles, direction: Qt.LayoutDirection
) -> QTextLayout:
    """Lays text out on one line, from the left."""
    option, layout, ranges = QTextOption(_LEFT), QTextLayout(text, font), []
    option.setWrapMode(QTextOption.WrapMode.NoWrap)
    option.setTextDirection(direction)
    for span, style in styles:
        marked, (start, end) = QTextLayout.FormatRange(), utf16_span(text, span)
        marked.start, marked.length, marked.format = start, end - start, style
        ranges.append(marked)
    layout.setTextOption(option)
    layout.setFormats(ranges)
    layout.beginLayout()
    layout.createLine()
    layout.endLayout()
    return layout


def draw_example(painter: QPainter, box: QRect, example: Example, centred: bool) -> None:
    """Unless `centred`, the sentence is drawn from its start if the keyword then fits."""
    origin = max(example.keyword[0] - _AROUND, 0)
    text = example.text[origin : example.keyword[1] + _AROUND]
    styles = [
        ((max(start - origin, 0), max(end - origin, 0)), style)
        for (start, end), style in example_styles(example)
    ]
    script = unicodedata.bidirectional(example.text[example.keyword[0] :][:1] or " ")
    ways = Qt.LayoutDirection
    direction = ways.RightToLeft if script in ("R", "AL") else ways.LayoutDirectionAuto
    layout = marked_line(text, painter.font(), styles, direction)
    line = layout.lineAt(0)
    middle: Any = line.cursorToX(sum(utf16_span(text, styles[0][0])) // 2)
    shift = box.width() / 2 - middle[0]
    if not centred:
        to_the_end = min(box.width() * (1 - _FADE) - line.naturalTextWidth(), 0)
        shift = 0 if middle[0] < box.width() - 60 else max(shift, to_the_end)
    painter.setPen(fading_pen(box, at_left=shift < 0, at_right=True))
    painter.setClipRect(box, Qt.ClipOperation.IntersectClip)
    layout.draw(painter, QPointF(box.left() + shift, box.center().y() + 1 - line.height() / 2))


class CellDelegate(QStyledItemDelegate):
    def __init__(self, view: QWidget) -> None:
        super().__init__(view)
        self._view = view

    @property
    def _height(self) -> int:
        return row_height(self._view)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(40, self._height)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        if option.state & _SELECTED:
            painter.fillRect(option.rect, QColor(theme().selection))
        if option.state & _FOCUSED:
            painter.fillRect(QRect(option.rect.topLeft(), QSize(2, self._height)), theme().accent)
        self.draw(painter, option.rect, index)
        painter.restore()

    def draw(self, painter: QPainter, rect: QRect, index: Index) -> None:
        model: Any = index.model()
        cell: Cell = model.cell(index)
        if cell.bar:
            length = max(abs(cell.bar) * (rect.width() - 2), 2)
            left = rect.right() - length if cell.bar < 0 else rect.left() + 1
            bar = QRectF(left, rect.top() + 3, length, rect.height() - 6)
            if cell.is_guess:
                bar.setTop(bar.bottom())
                bar.setHeight(2)
            painter.fillRect(bar, series_color(cell.tone, 200 if cell.is_guess else 85))
        box = rect.adjusted(PAD, 0, -PAD, 0)
        if cell.example:
            draw_example(painter, box, cell.example, cell.is_centred)
            return
        if cell.figure:
            box.setRight(box.right() - write(painter, box, cell.figure, theme().muted, True) - PAD)
        if cell.is_guess:
            font = painter.font()
            font.setItalic(True)
            painter.setFont(font)
        if model.is_heading(index) and not cell.is_muted:
            font = painter.font()
            font.setWeight(QFont.Weight.DemiBold)
            painter.setFont(font)
        color = theme().muted if cell.is_muted else theme().text
        width = write(painter, box, cell.text, color, cell.is_at_right)
        if cell.note:
            painter.setFont(self._view.font())
            write(painter, box.adjusted(width + PAD, 0, 0, 0), cell.note, theme().muted)
