"""Words as labelled points, to pan, zoom, point at and save."""

import math
from collections.abc import Mapping, Sequence

from PySide6.QtCore import QBuffer, QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPolygonF,
)

from .... import Point, Word
from ...widgets.dragging import DragSource
from ...widgets.theme import series_color, theme
from .labels import place_labels, tether
from .plane import Plane

# Each sense has its own shape as well as a colour, for colour-blind users.
SYMBOLS = "●■▲◆▼⬟"
_CORNERS = ((24, 0), (4, 45), (3, 0), (4, 0), (3, 180), (5, 0))  # How many, and how far turned.
_REACH = 12  # pixels from a point within which the pointer is on it
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
_MARGIN = 0.09
_PNG_SCALE = 3


def _outline(radii: Sequence[float], turn: float = 0) -> QPolygonF:
    angles = (math.radians(turn + 360 * at / len(radii)) for at in range(len(radii)))
    pairs = zip(radii, angles, strict=True)
    return QPolygonF([QPointF(r * math.sin(angle), -r * math.cos(angle)) for r, angle in pairs])


_STAR = _outline([7, 2.8] * 5)
_SHAPES = [_outline([4 if count > 5 else 5.2] * count, turn) for count, turn in _CORNERS]


class Plot(Plane):
    hovered = Signal(str)
    picked = Signal(object)
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Map of the word and its neighbours")
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self.points: Sequence[Point] = ()
        self.labels: dict[str, QRectF] = {}  # Where each was last drawn.
        self.focus = self.selected = self.lit = ""  # Keys of words.
        self.pinned: set[str] = set()
        self.senses: Mapping[str, int] = {}  # By key, a place in the legend.
        self._legend: Sequence[str] = ()
        DragSource(self, self._word_at)

    def _word_at(self, event: QMouseEvent) -> Word | None:
        point = self._point_at(event)
        return point.word if point else None

    def set_points(
        self, points: Sequence[Point], senses: Mapping[str, int], legend: Sequence[str]
    ) -> None:
        self.points, self.senses, self._legend = points, senses, legend
        origin = [0.0] if self.axes or not points else []
        left, right = _padded([*origin, *(point.x for point in points)])
        low, high = _padded([*origin, *(point.y for point in points)])
        self.show_part(QRectF(left, low, right - left, high - low))

    def place_of(self, point: Point) -> QPointF:
        return self.place(point.x, point.y)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._draw(painter)

    def _draw(self, painter: QPainter) -> None:
        area, places = self.area, {point.word.key: self.place_of(point) for point in self.points}
        painter.fillRect(self.rect(), theme().base)
        painter.setFont(self.font())
        if self.axes:
            self.draw_axes(painter)
        painter.setClipRect(area)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if self.axes:
            self._draw_angle(painter, self.place(0, 0), places)
        self._draw_points(painter, places)
        self._draw_labels(painter, area, places, self._draw_legend(painter, area))

    def _draw_points(self, painter: QPainter, places: dict[str, QPointF]) -> None:
        plain = QColor(theme().muted) if self._legend else series_color(0)
        painter.setPen(Qt.PenStyle.NoPen)
        for key, at in places.items():
            if key == self.focus:
                color, shape = QColor(theme().text), _STAR
            elif (sense := self.senses.get(key)) is None:
                color, shape = plain, _SHAPES[0]
            else:
                color, shape = series_color(sense), _SHAPES[sense % len(_SHAPES)]
            painter.setBrush(color)
            painter.drawPolygon(shape.translated(at))
        painter.setBrush(Qt.BrushStyle.NoBrush)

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
            painter.drawText(box, SYMBOLS[number % len(SYMBOLS)])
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

    def picture(self, is_vector: bool) -> bytes:
        """SVG or PNG."""
        from PySide6.QtSvg import QSvgGenerator

        file, area = QBuffer(), QRectF(self.rect())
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
        with QPainter(device) as painter:
            self._draw(painter)
        if isinstance(device, QImage):
            device.save(file, "PNG")  # type: ignore[call-overload]
        return bytes(file.data().data())


def _padded(values: list[float]) -> tuple[float, float]:
    pad = (max(values) - min(values) or 1) * _MARGIN
    return min(values) - pad, max(values) + pad
