"""Draws a neighbour: the word, its marks, and its score over a bar."""

from typing import Any

from PySide6.QtCore import QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QWidget

from .... import Neighbor
from ...base.tables import Index
from ...base.wording import OPPOSITE, VERDICT_KEYS
from ...shell.state.marks import Marks
from ...shell.state.selection import Selection
from ...widgets.delegates import PAD, CellDelegate, write
from ...widgets.theme import series_color, theme
from ..models.columns import Columns


class NeighborDelegate(CellDelegate):
    """The bar's length is relative to the nearest neighbour's."""

    def __init__(self, view: QWidget, selection: Selection, marks: Marks, columns: Columns) -> None:
        super().__init__(view)
        self._selection, self._marks, self._columns = selection, marks, columns
        self._small = view.font()
        self._small.setPointSizeF(self._small.pointSizeF() * 0.82)
        self._score_width = view.fontMetrics().horizontalAdvance("0.000")

    def draw(self, painter: QPainter, rect: QRect, index: Index) -> None:
        model: Any = index.model()
        word: Neighbor = model.rows[index.row()]
        colors, selected = theme(), self._selection.neighbor
        if word.key == self._columns.lit and not (selected and selected.key == word.key):
            painter.fillRect(rect, series_color(1, 45))
        box = rect.adjusted(PAD + 2, 0, -PAD, 0)
        has_room = box.width() > 3.5 * self._score_width
        score = box.adjusted(box.width() - self._score_width * has_room, 0, 0, -3)
        verdict = self._marks.verdicts.get(word.key, "")
        is_opposite = word.key in self._marks.opposites
        signs = bool(verdict) + is_opposite + bool(word.rests_on)
        box.setRight(score.left() - 4 - self._height * signs * 3 // 4)
        font = painter.font()
        font.setItalic(word.is_thin)
        font.setStrikeOut(verdict == "rejected")
        painter.setFont(font)
        color = colors.muted if verdict == "rejected" else colors.text
        box.setLeft(box.left() + write(painter, box, word.display, color) + 4)
        box.setWidth(self._height * 3 // 4)
        if is_opposite:
            write(painter, box, OPPOSITE, colors.muted)
            box.translate(box.width(), 0)
        painter.setFont(self._small)
        if word.rests_on:
            self._draw_page(painter, box, word.rests_on)
            box.translate(box.width(), 0)
        if verdict:
            self._draw_badge(painter, box, verdict)
        if not has_room:
            return
        figure = f"{word.score:.3f}" if 0.01 <= abs(word.score) < 10 else f"{word.score:.2g}"
        write(painter, score.adjusted(-20, 0, 0, 0), figure, colors.muted, at_right=True)
        length = score.width() * min(word.closeness / (model.rows[0].closeness or 1), 1)
        bar = QRectF(score.right() + 1 - length, rect.bottom() - 4, length, 2)
        painter.fillRect(bar, series_color(0, 170))

    def _draw_page(self, painter: QPainter, box: QRect, documents: int) -> None:
        page = box.adjusted(1, 5, -5, -5)
        painter.setPen(QColor(theme().label))
        painter.drawRect(page)
        painter.drawText(page.adjusted(1, -4, 0, 5), Qt.AlignmentFlag.AlignCenter, str(documents))

    def _draw_badge(self, painter: QPainter, box: QRect, verdict: str) -> None:
        badge = box.adjusted(0, 4, 0, -4)
        tone = {"synonym": 2, "antonym": 4, "rejected": 3}.get(verdict, 0)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(series_color(tone, 90))
        painter.drawRoundedRect(badge, 4, 4)
        painter.setPen(QColor(theme().text))
        painter.drawText(badge, Qt.AlignmentFlag.AlignCenter, VERDICT_KEYS[verdict])
