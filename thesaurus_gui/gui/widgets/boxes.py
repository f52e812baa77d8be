"""Widgets in a row or a stack."""

from collections.abc import Sequence

from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QLayout, QVBoxLayout, QWidget

Part = QWidget | QLayout | None  # None is a stretch.
Margins = tuple[int, int, int, int]


def row(*parts: Part, margins: Margins = (0, 0, 0, 0), gap: int = 6) -> QBoxLayout:
    return _filled(QHBoxLayout(), parts, margins, gap)


def stack(*parts: Part, margin: int = 0, gap: int = 6) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, (margin,) * 4, gap)


def holding(layout: QBoxLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def _filled(layout: QBoxLayout, parts: Sequence[Part], margins: Margins, gap: int) -> QBoxLayout:
    layout.setContentsMargins(*margins)
    layout.setSpacing(gap)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)
    return layout
