"""What is drawn over the dots of the atlas: labels, marks, the lasso and the legend."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from pyqtgraph.graphicsItems.ScatterPlotItem import drawSymbol
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPolygonF, QStaticText

from .... import Atlas
from ...widgets.theme import series_color, theme
from ..models.dots import DotKind
from ..models.lettering import Labels, Lettering, Size

_NEIGHBORS_SHOWN = 8
_WORD_SCALE = 0.92
_NONE = np.zeros(0, int)


def dot_color(kind: DotKind) -> QColor:
    color = QColor(theme().muted) if kind.tone is None else series_color(kind.tone)
    color.setAlpha(kind.alpha)
    return color


def _fonts(usual: QFont) -> tuple[QFont, QFont]:
    """Those of words and of titles."""
    small = QFont(usual)
    small.setPointSizeF(usual.pointSizeF() * _WORD_SCALE)
    bold = QFont(small)
    bold.setBold(True)
    return small, bold


def lettering_in(font: QFont, atlas: Atlas) -> Lettering:
    """It takes a while, and may run in a task."""

    def measurer(font: QFont) -> Callable[[str], Size]:
        metrics = QFontMetricsF(font)

        def size(text: str) -> Size:
            lines = text.split("\n")
            return max(map(metrics.horizontalAdvance, lines)), metrics.height() * len(lines)

        return size

    return Lettering.of(atlas, *map(measurer, _fonts(font)))


def _touching(boxes: np.ndarray, others: np.ndarray) -> np.ndarray:
    """For each box, whether it overlaps any of the others."""
    one, other = boxes[:, None], others[None]
    meet = (one[..., :2] < other[..., 2:]) & (other[..., :2] < one[..., 2:])
    return np.asarray(np.any(meet.all(axis=2), axis=1))


def _rect(box: Sequence[float]) -> QRectF:
    return QRectF(box[0], box[1], box[2] - box[0], box[3] - box[1])


class Overlay:
    def __init__(self, lettering: Lettering, font: QFont) -> None:
        self.lettering, (self._small, self._bold) = lettering, _fonts(font)
        self.kinds: Sequence[DotKind] = ()
        self.hovered: int | None = None
        self.marked: int | None = None
        self.remark = ""  # On the marked word.
        self.ringed: Sequence[int] = ()
        self.lasso = QPolygonF()
        self.strip_height = QFontMetricsF(self._small).height() + 8
        # The words and the themes that were last labelled, and their labels' boxes.
        self.words = self.titles = _NONE, np.zeros((0, 4))
        self._texts: dict[int, QStaticText] = {}

    def word_at(self, at: QPointF) -> int | None:
        return _holder(*self.words, at)

    def theme_at(self, at: QPointF) -> int | None:
        return _holder(*self.titles, at)

    def draw(self, painter: QPainter, area: QRectF, zoom: float, origin: np.ndarray) -> None:
        lettering, view = self.lettering, np.array([area.getCoords()])
        stressed = self._stressed(zoom, origin)
        taken = lettering.words.boxes_at(zoom, origin, stressed)

        def shown(labels: Labels) -> tuple[np.ndarray, np.ndarray]:
            due = labels.shown_near(zoom, view[0] - np.tile(origin, 2))
            boxes = labels.boxes_at(zoom, origin, due)
            in_view = _touching(boxes, view)
            due, boxes = due[in_view], boxes[in_view]
            is_free = ~_touching(boxes, taken)
            return due[is_free], boxes[is_free]

        plain = shown(lettering.words)
        self.words = np.append(stressed, plain[0]), np.vstack([taken, plain[1]])
        has_titles = zoom < lettering.last_title_zoom
        self.titles = shown(lettering.titles) if has_titles else (_NONE, np.zeros((0, 4)))
        painter.save()
        painter.setClipRect(area)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        self._draw_marks(painter, lambda words: lettering.words.places[words] * zoom + origin, view)
        self._draw_titles(painter)
        painter.setFont(self._small)
        painter.setPen(theme().muted if has_titles else theme().text)
        self._draw_words(painter, *plain)
        for box in taken.tolist():
            painter.fillRect(_rect(box).adjusted(-1, 0, 1, 0), theme().selection)
        painter.setPen(theme().text)
        self._draw_words(painter, stressed, taken)
        self._draw_strip(painter, area)
        painter.restore()

    @property
    def _subject(self) -> int | None:
        return self.marked if self.hovered is None else self.hovered

    def _neighbors(self, word: int) -> Sequence[int]:
        return self.lettering.atlas.words[word].neighbors[:_NEIGHBORS_SHOWN]

    def _stressed(self, zoom: float, origin: np.ndarray) -> np.ndarray:
        """The words that are labelled at any zoom, as far as they leave each other room."""
        near = () if self.hovered is None else self._neighbors(self.hovered)
        wanted = np.array([w for w in (self.hovered, self.marked, *near) if w is not None], int)
        boxes, kept = self.lettering.words.boxes_at(zoom, origin, wanted), list[int]()
        for at in range(len(wanted)):
            if not _touching(boxes[at : at + 1], boxes[kept])[0]:
                kept.append(at)
        return wanted[kept]

    def _draw_marks(
        self, painter: QPainter, places: Callable[[Any], np.ndarray], view: np.ndarray
    ) -> None:
        accent = QColor(theme().accent)
        ring = QColor(theme().text)
        ring.setAlpha(110)
        painter.setPen(QPen(ring, 1))
        ringed = places([*self.ringed])
        for at in ringed[_touching(np.tile(ringed, 2), view)].tolist():
            painter.drawEllipse(QPointF(*at), 3.5, 3.5)
        painter.setPen(QPen(accent, 1))
        if self.hovered is not None:
            start = places(self.hovered).tolist()
            for end in places([*self._neighbors(self.hovered)]).tolist():
                painter.drawLine(QLineF(*start, *end))
        painter.setPen(QPen(accent, 2))
        for word in {self.hovered, self.marked} - {None}:
            painter.drawEllipse(QPointF(*places(word)), 5, 5)
        if self.lasso:
            painter.setPen(QPen(accent, 1, Qt.PenStyle.DashLine))
            painter.setBrush(series_color(0, 30))
            painter.drawPolygon(self.lasso, Qt.FillRule.WindingFill)

    def _draw_titles(self, painter: QPainter) -> None:
        veil = QColor(theme().base)
        veil.setAlpha(190)
        painter.setFont(self._bold)
        painter.setPen(theme().text)
        for number, box in zip(*(each.tolist() for each in self.titles), strict=True):
            painter.fillRect(_rect(box), veil)
            flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
            painter.drawText(_rect(box), flags, self.lettering.titles.texts[number])

    def _draw_words(self, painter: QPainter, words: np.ndarray, boxes: np.ndarray) -> None:
        for word, corner in zip(words.tolist(), boxes[:, :2].tolist(), strict=True):
            if (text := self._texts.get(word)) is None:
                text = self._texts[word] = QStaticText(self.lettering.words.texts[word])
                text.setTextFormat(Qt.TextFormat.PlainText)
            painter.drawStaticText(QPointF(*corner), text)

    @property
    def caption(self) -> str:
        """The neighbours of the word under the pointer, or else of the marked one."""
        if (word := self._subject) is None:
            return ""
        if self.remark and self.hovered is None:
            return self.remark
        texts = self.lettering.words.texts
        near = ", ".join(texts[each] for each in self._neighbors(word))
        return f"{texts[word]}: {near or 'no neighbours'}"

    def _draw_strip(self, painter: QPainter, area: QRectF) -> None:
        """The legend, which gives way to the caption of a word under the pointer, or a guest."""
        gives_way = self.hovered is not None or (self.remark and self.marked is not None)
        kinds = [kind for kind in self.kinds if kind.title and not gives_way]
        if not kinds and not self.caption:
            return
        strip = area.adjusted(0, area.height() - self.strip_height, 0, 0)
        painter.fillRect(strip, theme().base)
        strip.adjust(8, 0, -4, 0)
        for at, kind in enumerate(kinds):
            painter.save()
            painter.translate(strip.left() + 5, strip.center().y())
            drawSymbol(painter, kind.symbol, kind.size, QPen(Qt.PenStyle.NoPen), dot_color(kind))
            painter.restore()
            strip.adjust(14, 0, 0, 0)
            room = strip.width() * (0.6 if at < len(kinds) - 1 else 1)
            strip.adjust(_write(painter, strip, kind.title, room) + 12, 0, 0, 0)
        if not kinds:
            _write(painter, strip, self.caption, strip.width())


def _write(painter: QPainter, box: QRectF, text: str, room: float) -> float:
    """Returns the width that the text took."""
    metrics = QFontMetricsF(painter.font())
    text = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room)
    painter.drawText(box, Qt.AlignmentFlag.AlignVCenter, text)
    return metrics.horizontalAdvance(text)


def _holder(numbers: np.ndarray, boxes: np.ndarray, at: QPointF) -> int | None:
    found = numbers[_touching(boxes, np.array([at.toTuple() * 2]))]
    return int(found[0]) if len(found) else None
