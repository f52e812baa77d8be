"""A column chart of a rate by year, or by any other number."""

import math
from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from .... import Spread
from ...base.wording import counted
from ...widgets.theme import series_color, theme

_MARGIN = 10  # pixels
_WIDEST_COLUMN = 48


def about_value(row: Spread) -> str:
    return f"{row.value}: {row.per_million:,.1f} per million, {counted(row.count, 'line')}"


def round_step(span: float, steps: float) -> float:
    """1, 2 or 5 times a power of ten, so that the span has at most so many steps."""
    rough = span / max(steps, 1)
    power = 10.0 ** math.floor(math.log10(rough))
    return next(power * each for each in (1, 2, 5, 10) if power * each >= rough)


class SpreadChart(QWidget):
    picked = Signal(object)  # A row, on a click or an arrow key.

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Spread chart")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.rows: Sequence[Spread] = ()
        self._numbers: list[int] = []
        self._gap = 1  # The smallest distance between two values.
        self._selected: int | None = None
        self._pointed_at: int | None = None

    def show_rows(self, rows: Sequence[Spread]) -> None:
        """Each row's value is a whole number, and they are in rising order."""
        self.rows, self._numbers = rows, [int(row.value) for row in rows]
        self._gap = min((b - a for a, b in pairwise(self._numbers) if b > a), default=1)
        self._selected = self._pointed_at = None
        self.update()

    def clear_selection(self) -> None:
        self._selected = None
        self.update()

    @property
    def _plot(self) -> QRectF:
        line, digit = self.fontMetrics().height(), self.fontMetrics().horizontalAdvance("0")
        return QRectF(self.rect()).adjusted(8 * digit, 2 * line, -2 * _MARGIN, -line - _MARGIN)

    def x_of(self, number: float) -> float:
        first, last, plot = self._numbers[0], self._numbers[-1], self._plot
        return plot.left() + plot.width() * (number - first + self._gap / 2) / (
            last - first + self._gap
        )

    def paintEvent(self, event: QPaintEvent) -> None:
        if not self.rows:
            return
        plot, highest = self._plot, max(row.per_million for row in self.rows) or 1
        step = round_step(highest, min(plot.height() / 30, 5))
        top = step * math.ceil(highest / step)
        with QPainter(self) as painter:
            self._draw_axes(painter, step, top)
            pitch = self.x_of(self._gap) - self.x_of(0)
            width = min(max(pitch * 0.8 if pitch > 4 else pitch, 1), _WIDEST_COLUMN)
            for at, (number, row) in enumerate(zip(self._numbers, self.rows, strict=True)):
                left, height = self.x_of(number) - width / 2, plot.height() * row.per_million / top
                if at in (self._selected, self._pointed_at):
                    band = QRectF(left - 1, plot.top(), width + 2, plot.height())
                    painter.fillRect(band, series_color(1, 90))
                painter.fillRect(
                    QRectF(left, plot.bottom() - height, width, height), series_color(0)
                )
            shown = self._selected if self._pointed_at is None else self._pointed_at
            painter.setPen(QColor(theme().muted if shown is None else theme().text))
            text = "per million tokens" if shown is None else about_value(self.rows[shown])
            painter.drawText(QPointF(_MARGIN, self.fontMetrics().height()), text)

    def _draw_axes(self, painter: QPainter, step: float, top: float) -> None:
        plot, line, flags = self._plot, self.fontMetrics().height(), Qt.AlignmentFlag
        for steps in range(round(top / step) + 1):
            y = plot.bottom() - plot.height() * steps * step / top
            painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), QColor(theme().line))
            painter.setPen(QColor(theme().muted))
            box = QRectF(0, y - line / 2, plot.left() - 6, line)
            painter.drawText(box, flags.AlignRight | flags.AlignVCenter, f"{steps * step:,g}")
        first, last = self._numbers[0], self._numbers[-1]
        room = self.fontMetrics().horizontalAdvance(f"{last}000")
        stride = max(round(round_step(last - first + 1, plot.width() / room)), 1)
        for number in range(first + -first % stride, last + 1, stride):
            box = QRectF(self.x_of(number) - room / 2, plot.bottom() + 4, room, line)
            painter.drawText(box, flags.AlignCenter, str(number))

    def _nearest(self, event: QMouseEvent) -> int | None:
        distances = [abs(self.x_of(number) - event.position().x()) for number in self._numbers]
        return distances.index(min(distances)) if distances else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._pointed_at = self._nearest(event)
        self.update()

    def leaveEvent(self, event: object) -> None:
        self._pointed_at = None
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._select(self._nearest(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        step = {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key()))
        if not step or not self.rows:
            super().keyPressEvent(event)
            return
        self._pointed_at = None
        at = 0 if self._selected is None else self._selected + step
        self._select(min(max(at, 0), len(self.rows) - 1))

    def _select(self, at: int | None) -> None:
        if at is not None:
            self._selected = at
            self.setAccessibleDescription(about_value(self.rows[at]))
            self.update()
            self.picked.emit(self.rows[at])
