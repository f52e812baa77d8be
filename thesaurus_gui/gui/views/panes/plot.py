"""Words as labelled points, to pan, zoom, point at and save."""

import html
import math
from collections.abc import Mapping, Sequence
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPen,
)
from PySide6.QtSvg import QSvgGenerator

from .... import Point, Word
from ..dragging import DragSource
from ..theme import series_color, theme
from .labels import place_labels, tether

SYMBOLS = {"o": "●", "s": "■", "t1": "▲", "d": "◆", "t": "▼", "p": "⬟"}
_REACH = 12  # pixels from a point within which the pointer is on it
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_MARGIN = 0.09
_PNG_SCALE = 3


class Plot(pg.PlotWidget):
    hovered = Signal(str)
    picked = Signal(object)
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__(background=None, enableMenu=False)
        self.setAccessibleName("Map of the word and its neighbours")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setViewportUpdateMode(self.ViewportUpdateMode.FullViewportUpdate)
        self.points: Sequence[Point] = ()
        self.labels: dict[str, QRectF] = {}  # Where each was last drawn.
        self.focus = self.selected = self.lit = ""  # Keys of words.
        self.pinned: set[str] = set()
        self.has_axes = False
        self._legend: Sequence[str] = ()
        self.scatter = pg.ScatterPlotItem(pen=None)
        self.addItem(self.scatter)
        self.plotItem.hideButtons()
        self.plotItem.vb.disableAutoRange()
        self.set_axes(None)
        DragSource(self, self._word_at)
        self.setAcceptDrops(False)

    def _word_at(self, event: QMouseEvent) -> Word | None:
        point = self._point_at(event)
        return point.word if point else None

    def set_axes(self, names: tuple[str, str] | None) -> None:
        self.has_axes = names is not None
        self.plotItem.vb.setAspectLocked(self.has_axes)
        for side, name in zip(("bottom", "left"), names or ("", ""), strict=True):
            self.plotItem.showAxis(side, self.has_axes)
            if self.has_axes:
                axis = self.plotItem.getAxis(side)
                axis.enableAutoSIPrefix(False)
                axis.setPen(theme().line)
                axis.setTextPen(theme().muted)
                axis.setLabel(html.escape(name), color=theme().text)

    def set_points(
        self, points: Sequence[Point], senses: Mapping[str, int], legend: Sequence[str]
    ) -> None:
        """Each sense gets its own shape as well as a colour, for colour-blind users."""
        self.points, self._legend = points, legend
        self.setBackground(theme().base)
        shapes, plain = list(SYMBOLS), QColor(theme().muted) if legend else series_color(0)
        brushes: dict[object, Any] = {n: pg.mkBrush(series_color(n)) for n in senses.values()}
        brushes |= {None: pg.mkBrush(plain), "focus": pg.mkBrush(theme().text)}
        kinds = [
            "focus" if p.word.key == self.focus else senses.get(p.word.key) for p in self.points
        ]
        self.scatter.setData(
            x=[point.x for point in self.points],
            y=[point.y for point in self.points],
            brush=[brushes[kind] for kind in kinds],
            size=[14 if kind == "focus" else 8 for kind in kinds],
            symbol=[
                "star" if kind == "focus" else shapes[int(kind or 0) % len(shapes)]
                for kind in kinds
            ],
        )
        self.fit()

    def fit(self) -> None:
        if not self.points:
            return
        view = self.plotItem.vb
        (left, right), (bottom, top) = (
            _padded([*values, *[0.0] * self.has_axes])
            for values in zip(*((point.x, point.y) for point in self.points), strict=True)
        )
        if self.has_axes:  # Both have one scale, and any spare room goes away from the origin.
            self.plotItem.layout.activate()
            scale = max((right - left) / (view.width() or 1), (top - bottom) / (view.height() or 1))
            right, top = left + scale * view.width(), bottom + scale * view.height()
        view.setRange(xRange=(left, right), yRange=(bottom, top), padding=0)
        view.updateMatrix()  # If this were left until painting, the map would be painted twice.

    def zoom(self, factor: float) -> None:
        self.plotItem.vb.scaleBy((1 / factor, 1 / factor))

    def place_of(self, point: Point) -> QPointF:
        place: QPointF = self.plotItem.vb.mapViewToScene(QPointF(point.x, point.y))
        return place

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        self.plotItem.vb.updateMatrix()
        transform = self.plotItem.vb.childGroup.sceneTransform()
        area = self.plotItem.vb.sceneBoundingRect()
        places = {p.word.key: transform.map(QPointF(p.x, p.y)) for p in self.points}
        painter.save()
        painter.setClipRect(area)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(self.font())
        if self.has_axes:
            self._draw_angle(painter, transform.map(QPointF(0, 0)), places)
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
            painter.drawText(box, list(SYMBOLS.values())[number % len(SYMBOLS)])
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
        at = self.mapToScene(event.position().toPoint())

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

    def picture(self, is_vector: bool) -> bytes:
        """SVG or PNG. pyqtgraph's own SVG exporter fails with this PySide6."""
        file, area = QBuffer(), self.sceneRect()
        file.open(QBuffer.OpenModeFlag.WriteOnly)
        if is_vector:
            device: QSvgGenerator | QImage = QSvgGenerator()
            assert isinstance(device, QSvgGenerator)
            device.setOutputDevice(file)
            device.setResolution(self.logicalDpiY())
            device.setSize(area.size().toSize())
            device.setViewBox(area)
        else:
            device = QImage(area.size().toSize() * _PNG_SCALE, QImage.Format.Format_RGB32)
            device.setDevicePixelRatio(_PNG_SCALE)
        self.scatter.setExportMode(True, {"antialias": True})
        with QPainter(device) as painter:
            painter.fillRect(area, theme().base)
            self.render(painter, area)
        self.scatter.setExportMode(False)
        if isinstance(device, QImage):
            device.save(file, "PNG")  # type: ignore[call-overload]
        return bytes(file.data().data())


def _padded(values: list[float]) -> tuple[float, float]:
    pad = (max(values) - min(values) or 1) * _MARGIN
    return min(values) - pad, max(values) + pad
