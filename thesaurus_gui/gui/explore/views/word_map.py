"""Words as labelled points, to pan, zoom, point at and save."""

import math
from collections.abc import Mapping, Sequence

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QKeyEvent, QMouseEvent, QPainter, QPen

from .... import Point, Word
from ...widgets.dragging import DragSource
from ...widgets.plot import Plot
from ...widgets.theme import series_color, theme
from .labels import place_labels, tether

# Each sense has its own shape as well as a colour, for colour-blind users.
SYMBOLS = {"o": "●", "s": "■", "t1": "▲", "d": "◆", "t": "▼", "p": "⬟"}
_REACH = 12  # pixels from a point within which the pointer is on it
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_MARGIN = 0.09


class WordMap(Plot):
    hovered = Signal(str)
    picked = Signal(object)
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__("Map of the word and its neighbours")
        self.points: Sequence[Point] = ()
        self.labels: dict[str, QRectF] = {}  # Where each was last drawn.
        self.focus = self.selected = self.lit = ""  # Keys of words.
        self.pinned: set[str] = set()
        self._senses: Mapping[str, int] = {}  # By key, a place in the legend.
        self._legend: Sequence[str] = ()
        self.scatter = pg.ScatterPlotItem(pen=None)
        self.addItem(self.scatter)
        DragSource(self.viewport(), self._word_at)

    def _word_at(self, event: QMouseEvent) -> Word | None:
        point = self._point_at(event)
        return point.word if point else None

    def set_points(
        self, points: Sequence[Point], senses: Mapping[str, int], legend: Sequence[str]
    ) -> None:
        self.points, self._senses, self._legend = points, senses, legend
        self.redraw()
        self.fit()

    def redraw(self) -> None:
        super().redraw()
        shapes = [*SYMBOLS]

        def style(key: str) -> dict[str, object]:
            if key == self.focus:
                return {"brush": theme().text, "symbol": "star", "size": 14}
            if (sense := self._senses.get(key)) is not None:
                return {"brush": series_color(sense), "symbol": shapes[sense % len(shapes)]}
            return {"brush": theme().muted if self._legend else series_color(0)}

        spots = [{"pos": (p.x, p.y), "size": 8, **style(p.word.key)} for p in self.points]
        self.scatter.setData(spots)

    def fit(self) -> None:
        """Without axes, the words are stretched to fill the view. With them, angles are true."""
        view, origin = self.view_box, [0.0] if self.axes or not self.points else []
        left, right = _padded([*origin, *(point.x for point in self.points)])
        bottom, top = _padded([*origin, *(point.y for point in self.points)])
        view.setAspectLocked(self.axes is not None)
        self.plotItem.layout.activate()
        if self.axes:  # Any spare room goes away from the origin.
            scale = max((right - left) / (view.width() or 1), (top - bottom) / (view.height() or 1))
            right, top = left + scale * view.width(), bottom + scale * view.height()
        view.setRange(xRange=(left, right), yRange=(bottom, top), padding=0)
        view.updateMatrix()  # If this were left until painting, the map would be painted twice.

    def zoom(self, factor: float) -> None:
        self.view_box.scaleBy((1 / factor, 1 / factor))

    def place(self, x: float, y: float) -> QPointF:
        return self.view_box.mapViewToScene(QPointF(x, y))

    def place_of(self, point: Point) -> QPointF:
        return self.place(point.x, point.y)

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        """pyqtgraph's own labels would overlap, so we place and draw them."""
        area = self.view_box.sceneBoundingRect()
        places = {point.word.key: self.place_of(point) for point in self.points}
        painter.save()
        painter.setFont(self.font())
        painter.setClipRect(area)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.axes:
            self._draw_angle(painter, self.place(0, 0), places)
        self._draw_labels(painter, area, places, self._draw_legend(painter, area))
        painter.restore()

    def _draw_angle(self, painter: QPainter, origin: QPointF, places: dict[str, QPointF]) -> None:
        ends = [places[key] for key in (self.focus, self.selected) if key in places]
        painter.setPen(QPen(QColor(theme().accent), 1))
        for end in ends:
            painter.drawLine(origin, end)
        if len(ends) == 2:
            first, second = (
                math.degrees(math.atan2(origin.y() - end.y(), end.x() - origin.x())) for end in ends
            )
            arc = QRectF(origin.x() - 44, origin.y() - 44, 88, 88)
            painter.drawArc(arc, round(16 * first), round(16 * (second - first)))

    def _draw_legend(self, painter: QPainter, area: QRectF) -> list[QRectF]:
        metrics, boxes, right = painter.fontMetrics(), [], area.right()
        room = int(area.width() / max(len(self._legend), 1)) - 32
        for number, name in reversed(list(enumerate(self._legend))):
            text = metrics.elidedText(name, Qt.TextElideMode.ElideRight, room)
            width = metrics.horizontalAdvance(text) + 28
            box = QRectF(right - width, area.top(), width, metrics.height())
            painter.setPen(series_color(number))
            painter.drawText(box, [*SYMBOLS.values()][number % len(SYMBOLS)])
            painter.setPen(QColor(theme().muted))
            painter.drawText(box.adjusted(16, 0, 0, 0), text)
            boxes.append(box)
            right = box.left()
        return boxes

    def _draw_labels(
        self, painter: QPainter, area: QRectF, places: dict[str, QPointF], taken: list[QRectF]
    ) -> None:
        colors, ringed = theme(), (self.selected, self.lit)
        first = {self.focus, self.selected, *self.pinned}
        words = sorted((point.word for point in self.points), key=lambda w: w.key not in first)
        fonts, wanted = {}, {}
        for word in words:
            font = fonts[word.key] = QFont(self.font())
            font.setBold(word.key == self.focus)
            font.setUnderline(word.key in self.pinned)
            metrics = QFontMetricsF(font)
            size = QSizeF(metrics.horizontalAdvance(word.display) + 2, metrics.ascent() + 2)
            wanted[word.key] = places[word.key], size
        self.labels = place_labels(wanted, area, taken)
        for word in sorted(words, key=lambda each: each.key in ringed):
            (at, size), box = wanted[word.key], self.labels.get(word.key)
            if box and (end := tether(at, box)):
                painter.setPen(QPen(QColor(colors.muted), 0.6))
                painter.drawLine(at, end)
            painter.setPen(QPen(QColor(colors.accent if word.key in ringed else colors.text), 1.5))
            if word.key in ringed:
                painter.drawEllipse(at, 7, 7)
                if not box:
                    painter.fillRect(box := QRectF(at + QPointF(8, -8), size), colors.base)
            if box:
                painter.setFont(fonts[word.key])
                painter.drawText(box, _CENTRED, word.display)

    def _point_at(self, event: QMouseEvent) -> Point | None:
        at = event.position()

        def distance(point: Point) -> float:
            if point.word.key in self.labels and self.labels[point.word.key].contains(at):
                return _REACH / 2
            return (self.place_of(point) - at).manhattanLength()

        nearest = min(self.points, key=distance, default=None)
        return nearest if nearest and distance(nearest) <= _REACH else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        point = self._point_at(event)
        self.hovered.emit(point.word.key if point else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        if point := self._point_at(event):
            self.picked.emit(point.word)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if point := self._point_at(event):
            self.chosen.emit(point.word)
        else:
            self.fit()

    def leaveEvent(self, event: QEvent) -> None:
        self.hovered.emit("")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        words = [point.word for point in sorted(self.points, key=lambda point: point.x)]
        words = [word for word in words if word.key != self.focus]
        at = next((at for at, word in enumerate(words) if word.key == self.selected), 0)
        if words and event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            self.picked.emit(
                words[(at + (1 if event.key() == Qt.Key.Key_Right else -1)) % len(words)]
            )
        elif words and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.chosen.emit(words[at])
        else:
            event.ignore()


def _padded(values: list[float]) -> tuple[float, float]:
    pad = (max(values) - min(values) or 1) * _MARGIN
    return min(values) - pad, max(values) + pad
