"""A part of the plane to pan and zoom, with or without axes."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QWheelEvent
from PySide6.QtWidgets import QWidget

from ...research.views.spread_chart import round_step
from ...widgets.theme import theme

_ZOOM_PER_NOTCH = 1.3
_NOTCH = 120  # Of a mouse wheel, in Qt's units.
_LEAST_ZOOM, _MOST_ZOOM = 0.1, 10_000
_TICK, _TICKS_APART = 4, 70  # pixels


class Plane(QWidget):
    """Without axes, what is shown is stretched to fill it. With them, both have one scale."""

    def __init__(self) -> None:
        super().__init__()
        self.axes: tuple[str, str] | None = None  # The names across and up.
        self._whole = self._shown = QRectF(0, 0, 1, 1)  # The `top` of each is its lowest y.
        self._held: QPointF | None = None

    def show_part(self, part: QRectF) -> None:
        self._whole = part
        self.fit()

    def fit(self) -> None:
        self._shown = self._whole
        self.update()

    @property
    def area(self) -> QRectF:
        """The pixels that the axes leave free."""
        metrics, whole = self.fontMetrics(), QRectF(self.rect())
        left, below = metrics.height() + metrics.horizontalAdvance("000,000"), metrics.height()
        return whole.adjusted(left + 2 * _TICK, 0, 0, -2 * (below + _TICK)) if self.axes else whole

    def _scales(self) -> tuple[float, float]:
        """Pixels to a unit, across and up. With axes, spare room goes away from the origin."""
        area, shown = self.area, self._shown
        across, up = max(area.width(), 1) / shown.width(), max(area.height(), 1) / shown.height()
        return (min(across, up),) * 2 if self.axes else (across, up)

    def place(self, x: float, y: float) -> QPointF:
        (across, up), shown = self._scales(), self._shown
        return self.area.bottomLeft() + QPointF((x - shown.x()) * across, (shown.y() - y) * up)

    def _value_at(self, place: QPointF) -> QPointF:
        (across, up), offset = self._scales(), place - self.area.bottomLeft()
        return self._shown.topLeft() + QPointF(offset.x() / across, -offset.y() / up)

    def zoom(self, factor: float, around: QPointF | None = None) -> None:
        shown, fixed = self._shown, self._value_at(self.area.center() if around is None else around)
        now = self._whole.width() / shown.width()
        factor = min(max(now * factor, _LEAST_ZOOM), _MOST_ZOOM) / now
        self._shown = QRectF(fixed + (shown.topLeft() - fixed) / factor, shown.size() / factor)
        self.update()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom(_ZOOM_PER_NOTCH ** (event.angleDelta().y() / _NOTCH), event.position())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = self._value_at(event.position())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._held = None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held is not None and event.buttons():
            self._shown = self._shown.translated(self._held - self._value_at(event.position()))
            self.update()

    def draw_axes(self, painter: QPainter) -> None:
        assert self.axes
        area, line, flags = self.area, self.fontMetrics().height(), Qt.AlignmentFlag
        low, high = self._value_at(area.bottomLeft()), self._value_at(area.topRight())
        step = round_step(_TICKS_APART / self._scales()[0], 1)
        painter.setPen(QColor(theme().line))
        painter.drawPolyline([area.topLeft(), area.bottomLeft(), area.bottomRight()])
        painter.setPen(QColor(theme().muted))
        for x, text in _ticks(low.x(), high.x(), step):
            at = QPointF(self.place(x, 0).x(), area.bottom())
            painter.drawLine(at, at + QPointF(0, _TICK))
            box = QRectF(at.x() - _TICKS_APART / 2, at.y() + _TICK, _TICKS_APART, line)
            if at.x() + self.fontMetrics().horizontalAdvance(text) / 2 < area.right():
                painter.drawText(box, flags.AlignCenter, text)
        for y, text in _ticks(low.y(), high.y(), round_step(2 * line / self._scales()[1], 1)):
            at = QPointF(area.left(), self.place(0, y).y())
            painter.drawLine(at, at - QPointF(_TICK, 0))
            box = QRectF(0, max(at.y() - line / 2, 0), at.x() - 2 * _TICK, line)
            painter.drawText(box, flags.AlignRight | flags.AlignVCenter, text)
        painter.setPen(QColor(theme().text))
        below = QRectF(area.left(), area.bottom() + _TICK + line, area.width(), line)
        painter.drawText(below, flags.AlignCenter, self.axes[0])
        painter.save()
        painter.rotate(-90)
        beside = QRectF(-area.bottom(), _TICK, area.height(), line)
        painter.drawText(beside, flags.AlignCenter, self.axes[1])
        painter.restore()


def _ticks(low: float, high: float, step: float) -> list[tuple[float, str]]:
    digits = max(-math.floor(math.log10(step)), 0)
    values = (step * each for each in range(math.ceil(low / step), math.floor(high / step) + 1))
    return [(value, f"{value:,.{digits}f}") for value in values]
