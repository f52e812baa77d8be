"""The atlas as dots and labels, to pan, zoom, point at and draw a lasso on."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import (
    QEasingCurve,
    QEvent,
    QPointF,
    QRectF,
    Qt,
    QVariantAnimation,
    Signal,
    SignalInstance,
)
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPolygonF, QResizeEvent

from ...widgets.plot import Plot
from ..models.dots import Dots
from ..models.lettering import Lettering
from .overlay import Overlay, dot_color

_REACH = 8  # pixels from a dot within which the pointer is on it
_MARGINS = np.array([45, 20])  # pixels round the whole map, for the titles at its edges
_FLIGHT = 450  # ms
_CLOSEST = 60_000  # The greatest zoom.
_STEP = 0.15  # of the view, for an arrow key
_ARROWS = {
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Right: (1, 0),
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Down: (0, 1),
}


class AtlasPlot(Plot):
    """Its signals give indexes into the atlas's words or themes."""

    word_picked = Signal(int)
    word_chosen = Signal(int)
    theme_picked = Signal(int)
    theme_chosen = Signal(int)
    lassoed = Signal(object)

    def __init__(self) -> None:
        super().__init__("Atlas of the vocabulary")
        self.overlay: Overlay | None = None
        self.dots = Dots((), ())
        self.is_lassoing = False
        self._scatters: list[pg.ScatterPlotItem] = []
        self._pressed: QPointF | None = None
        self._is_whole = True  # Until the user moves, the map follows the size of its pane.
        self.flight = QVariantAnimation(self, duration=_FLIGHT, startValue=0.0, endValue=1.0)
        self.flight.setEasingCurve(QEasingCurve.Type.InOutCubic)
        self.flight.valueChanged.connect(self._fly_on)
        self._route = np.zeros((2, 3))  # The middle and the zoom's logarithm, at both ends.
        self.plotItem.layout.setContentsMargins(0, 0, 0, 0)
        self.view_box.invertY()
        self.view_box.setAspectLocked()
        self.view_box.sigRangeChanged.connect(lambda: self._hover(None))
        self.view_box.sigRangeChangedManually.connect(self._take_over)

    def show_atlas(self, lettering: Lettering, dots: Dots) -> None:
        is_new = not self.overlay or self.overlay.lettering.atlas is not lettering.atlas
        if not self.overlay or self.overlay.lettering is not lettering:
            self.overlay = Overlay(lettering, self.font())
        self.dots, self.overlay.kinds = dots, dots.kinds
        self.redraw()
        if is_new:
            self.fit()

    def redraw(self) -> None:
        """An item for each kind of dot is far quicker to set up than a style for each dot."""
        super().redraw()
        if not self.overlay:
            return
        for scatter in self._scatters:
            self.removeItem(scatter)
        places, kinds = self._places, np.array(self.dots.of_words)
        self._scatters = [
            pg.ScatterPlotItem(
                *places[kinds == number].T,
                pen=None,
                brush=dot_color(kind),
                symbol=kind.symbol,
                size=kind.size,
            )
            for number, kind in enumerate(self.dots.kinds)
        ]
        for scatter in self._scatters:
            self.addItem(scatter)

    def drawForeground(self, painter: QPainter, rect: QRectF) -> None:
        if self.overlay:
            self.overlay.draw(painter, self.view_box.sceneBoundingRect(), self.zoom, self._origin)

    # Moving

    @property
    def _places(self) -> np.ndarray:
        assert self.overlay
        return self.overlay.lettering.words.places

    @property
    def zoom(self) -> float:
        return float(self.view_box.width() / self.view_box.viewRect().width()) or 1

    @property
    def _origin(self) -> np.ndarray:
        return np.array(self.view_box.mapViewToScene(QPointF()).toTuple())

    @property
    def _middle(self) -> np.ndarray:
        return np.array(self.view_box.viewRect().center().toTuple())

    @property
    def _on_screen(self) -> np.ndarray:
        return self._places * self.zoom + self._origin

    def place_of(self, word: int) -> QPointF:
        return QPointF(*self._on_screen[word])

    def _framing(self, places: np.ndarray) -> tuple[np.ndarray, float]:
        """The middle and the zoom at which some places fill the view above the legend."""
        assert self.overlay
        low, high, strip = places.min(axis=0), places.max(axis=0), self.overlay.strip_height
        room = np.array([self.view_box.width(), self.view_box.height() - strip]) - 2 * _MARGINS
        zoom = float((room.clip(min=_MARGINS) / (high - low).clip(min=0.05)).min())
        return (low + high) / 2 + (0, strip / 2 / zoom), zoom

    def look_at(self, middle: np.ndarray, zoom: float) -> None:
        half = np.array([self.view_box.width(), self.view_box.height()]).clip(min=1) / zoom / 2
        across, down = zip(middle - half, middle + half, strict=True)
        self.view_box.setRange(xRange=across, yRange=down, padding=0)
        self.view_box.updateMatrix()  # If this were left until painting, it would paint twice.

    def fit(self) -> None:
        self.flight.stop()
        self._is_whole = True
        if self.overlay:
            self.look_at(*self._framing(self._places))

    def zoom_by(self, factor: float) -> None:
        self._take_over()
        self.look_at(self._middle, self.zoom * factor)
        self._keep_in_bounds()

    def fly_to_word(self, word: int) -> None:
        assert self.overlay
        zoom = max(self.zoom, self.overlay.lettering.reading_zoom(word) * 1.01)
        self._fly(self._places[word], min(zoom, _CLOSEST))

    def bring_into_view(self, word: int) -> None:
        if not self.view_box.sceneBoundingRect().contains(self.place_of(word)):
            self._fly(self._places[word], self.zoom)

    def fly_to_words(self, words: Sequence[int]) -> None:
        """A few strays, far from the rest, are left out of the view."""
        middle, zoom = self._framing(np.quantile(self._places[[*words]], [0.03, 0.97], axis=0))
        self._fly(middle, zoom * 0.85)

    def _fly(self, middle: np.ndarray, zoom: float) -> None:
        self._take_over()
        self._route = np.array([[*self._middle, np.log(self.zoom)], [*middle, np.log(zoom)]])
        self.flight.start()

    def _fly_on(self, done: float) -> None:
        *middle, log_zoom = self._route[0] * (1 - done) + self._route[1] * done
        self.look_at(np.array(middle), np.exp(log_zoom))

    def _take_over(self) -> None:
        self.flight.stop()
        self._is_whole = False
        self._keep_in_bounds()

    def _keep_in_bounds(self) -> None:
        """So that the user can never lose the map."""
        if self.overlay:
            farthest = self._framing(self._places)[1] / 2
            middle, zoom = self._middle.clip(-1, 1), min(max(self.zoom, farthest), _CLOSEST)
            if zoom != self.zoom or (middle != self._middle).any():
                self.look_at(middle, zoom)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if vars(self).get("overlay") and self._is_whole:  # pyqtgraph calls it before we are set up.
            self.fit()

    # Pointing

    def word_at(self, at: QPointF) -> int | None:
        if not self.overlay or self.overlay.theme_at(at) is not None:
            return None
        if (labelled := self.overlay.word_at(at)) is not None:
            return labelled
        apart = np.hypot(*(self._on_screen - at.toTuple()).T)
        return int(apart.argmin()) if apart.min() <= _REACH else None

    def _hover(self, word: int | None) -> None:
        if self.overlay and word != self.overlay.hovered:
            self.overlay.hovered = word
            self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position() if event.button() == Qt.MouseButton.LeftButton else None
        has_shift = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        if self.overlay and self._pressed is not None and (self.is_lassoing or has_shift):
            self.overlay.lasso = QPolygonF([self._pressed])
        else:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        at = event.position()
        if self._pressed is not None and (at - self._pressed).manhattanLength() > _REACH:
            self._pressed = None
        if self.overlay and self.overlay.lasso:
            self.overlay.lasso.append(at)
            self.viewport().update()
            return
        super().mouseMoveEvent(event)
        if self._pressed is None:
            self._hover(None if event.buttons() else self.word_at(at))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_click, self._pressed = self._pressed is not None, None
        if self.overlay and (lasso := self.overlay.lasso):
            self.overlay.lasso = QPolygonF()
            self.viewport().update()
            if not is_click:
                self.lassoed.emit(self._within(lasso))
        else:
            super().mouseReleaseEvent(event)
        if is_click:
            self._announce(event.position(), self.word_picked, self.theme_picked)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if not self._announce(event.position(), self.word_chosen, self.theme_chosen):
            self.fit()

    def _announce(self, at: QPointF, of_word: SignalInstance, of_theme: SignalInstance) -> bool:
        if self.overlay and (theme := self.overlay.theme_at(at)) is not None:
            of_theme.emit(theme)
        elif (word := self.word_at(at)) is not None:
            of_word.emit(word)
        else:
            return False
        return True

    def _within(self, lasso: QPolygonF) -> list[int]:
        points = (QPointF(*at) for at in self._on_screen.tolist())
        rule = Qt.FillRule.WindingFill
        return [word for word, at in enumerate(points) if lasso.containsPoint(at, rule)]

    def leaveEvent(self, event: QEvent) -> None:
        self._hover(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        marked = self.overlay.marked if self.overlay else None
        if step := _ARROWS.get(Qt.Key(event.key())):
            size = np.array(self.view_box.viewRect().size().toTuple())
            self.look_at(self._middle + size * _STEP * step, self.zoom)
            self._take_over()
        elif marked is not None and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.word_chosen.emit(marked)
        else:
            event.ignore()
