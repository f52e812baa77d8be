"""A column chart of a rate by year, or by any other whole number."""

from collections.abc import Sequence

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent

from .... import Spread
from ...base.wording import counted
from ...widgets.plot import Plot
from ...widgets.theme import series_color, theme

_FILLED = 0.8  # How much of the gap between two values a column takes.
_HEADROOM = 0.06  # Above and below, so that the labels at both ends fit.
_FEWEST_SLOTS = 8  # With fewer values than this, the columns do not get wider.


def about_value(row: Spread) -> str:
    return f"{row.value}: {row.per_million:,.1f} per million, {counted(row.count, 'line')}"


class SpreadChart(Plot):
    picked = Signal(object)  # A row, on a click or an arrow key.

    def __init__(self) -> None:
        super().__init__("Spread chart")
        self.axes = "", ""
        self.rows: Sequence[Spread] = ()
        self._numbers, self._width = np.zeros(0), 1.0
        self._selected: int | None = None
        self._pointed_at: int | None = None
        self._bands, self.bars = (pg.BarGraphItem(x=[], height=[], width=1) for _ in range(2))
        self.addItem(self._bands)
        self.addItem(self.bars)
        self.view_box.setMouseEnabled(False, False)
        self.plotItem.layout.setContentsMargins(6, 0, 16, 4)
        self.plotItem.showGrid(y=True, alpha=1)
        self.plotItem.getAxis("left").setZValue(-1_000)  # Its grid goes behind the columns.
        for side in ("bottom", "left"):
            self.plotItem.getAxis(side).setStyle(maxTickLevel=0, hideOverlappingLabels=False)
        self.plotItem.getAxis("left").tickStrings = lambda rates, *_: [f"{r:,g}" for r in rates]

    def show_rows(self, rows: Sequence[Spread]) -> None:
        """The rows' values are in rising order."""
        self.rows, self._numbers = rows, np.array([int(row.value) for row in rows])
        first, last, gaps = self._numbers[0], self._numbers[-1], np.diff(self._numbers)
        gap = min(gaps[gaps > 0], default=1)
        self._width = _FILLED * min(gap, (last - first + gap) / _FEWEST_SLOTS)
        top = max(row.per_million for row in rows) or 1
        self.view_box.setXRange(first - gap / 2, last + gap / 2, padding=0)
        self.view_box.setYRange(0, top, padding=_HEADROOM)
        self._selected = self._pointed_at = None
        self.redraw()

    def clear_selection(self) -> None:
        self._selected = None
        self.redraw()

    def redraw(self) -> None:
        super().redraw()
        color, rates = series_color(0), [row.per_million for row in self.rows]
        # A very narrow column would be faint without an outline.
        pen = pg.mkPen(color if self._width < 2 * self.view_box.viewPixelSize()[0] else None)
        self.bars.setOpts(x=self._numbers, height=rates, width=self._width, brush=color, pen=pen)
        marked = [at for at in (self._pointed_at, self._selected) if at is not None]
        top, band = self.view_box.viewRange()[1][1], series_color(1, 90)
        self._bands.setOpts(
            x=self._numbers[marked], height=top, width=self._width, brush=band, pen=band
        )
        title = about_value(self.rows[marked[0]]) if marked else "per million tokens"
        ink, size = theme().text if marked else theme().muted, f"{self.font().pointSizeF()}pt"
        self.plotItem.setTitle(title, color=ink, size=size, justify="left")

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self.isVisible():
            self.redraw()

    def _nearest(self, event: QMouseEvent) -> int:
        number = self.view_box.mapSceneToView(event.position()).x()
        return int(np.abs(self._numbers - number).argmin())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self._nearest(event))

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def _point_at(self, at: int | None) -> None:
        if at != self._pointed_at:
            self._pointed_at = at
            self.redraw()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._select(self._nearest(event))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := {Qt.Key.Key_Left: -1, Qt.Key.Key_Right: 1}.get(Qt.Key(event.key())):
            self._pointed_at = None
            at = 0 if self._selected is None else self._selected + step
            self._select(min(max(at, 0), len(self.rows) - 1))
        else:
            event.ignore()

    def _select(self, at: int) -> None:
        self._selected = at
        self.setAccessibleDescription(about_value(self.rows[at]))
        self.redraw()
        self.picked.emit(self.rows[at])
