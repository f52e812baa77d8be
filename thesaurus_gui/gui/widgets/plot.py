"""The base of every plot. pyqtgraph is slow to import, so import this only when one is shown."""

import html

import pyqtgraph as pg
from PySide6.QtCore import QBuffer, QEvent, Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from .theme import theme

_PNG_SCALE = 3


class Plot(pg.PlotWidget):
    """It follows the theme, takes the keyboard, and saves as a picture."""

    def __init__(self, name: str) -> None:
        super().__init__(background=None, enableMenu=False)
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setViewportUpdateMode(self.ViewportUpdateMode.FullViewportUpdate)
        self.setAcceptDrops(False)  # A dropped file is for the window.
        self.view_box = self.plotItem.getViewBox()
        self.view_box.disableAutoRange()
        self.plotItem.hideButtons()
        self.axes: tuple[str, str] | None = None  # Their titles, across and up.

    def redraw(self) -> None:
        """Colours the axes. A subclass also gives its items their data and colours here."""
        self.setBackground(theme().base)
        for side, title in zip(("bottom", "left"), self.axes or ("", ""), strict=True):
            axis = self.plotItem.getAxis(side)
            axis.setVisible(self.axes is not None)
            axis.enableAutoSIPrefix(False)
            axis.setPen(theme().line)
            axis.setTextPen(theme().muted)
            axis.setLabel(html.escape(title), color=theme().text)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange:
            self.redraw()

    def picture(self, is_vector: bool) -> bytes:
        """SVG or PNG. pyqtgraph's own SVG exporter fails with PySide6 6.12."""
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
        items = self.plotItem.items
        for item in items:
            item.setExportMode(True, {"antialias": True})  # Or points would be cached bitmaps.
        with QPainter(device) as painter:
            painter.fillRect(area, theme().base)
            self.render(painter, area)
        for item in items:
            item.setExportMode(False)
        if isinstance(device, QImage):
            device.save(file, "PNG")  # type: ignore[call-overload]
        return bytes(file.data().data())
