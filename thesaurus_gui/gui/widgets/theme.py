"""Colours for light and dark, and the style that is made from them."""

from dataclasses import dataclass
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from ..._front_end import resource_text

APPEARANCES = ("System", "Light", "Dark")


@dataclass(frozen=True)
class Theme:
    window: str
    base: str
    text: str
    muted: str
    line: str
    accent: str
    selection: str
    lit: str
    caution: str
    label: str  # Of a word's usage.
    change: str  # Of what the writer has changed.
    series: tuple[str, ...]  # After Okabe and Ito's colour-blind safe set.


LIGHT = Theme(
    "#f3f4f6", "#ffffff", "#1c2128", "#636c78", "#d9dde3", "#0b66b0", "#d3e6f8", "#eef3f9",
    "#fdf1d6", "#a3480a", "#00705a",
    ("#0072b2", "#d98a00", "#009e73", "#cc79a7", "#d55e00", "#3aa3dc"),
)  # fmt: skip
DARK = Theme(
    "#24282e", "#191c21", "#e4e7eb", "#9aa4b1", "#3a4049", "#6cb6f5", "#254568", "#262d37",
    "#4a3b17", "#f0a868", "#5fd6b4",
    ("#56b4e9", "#e69f00", "#2fc49b", "#e295c0", "#f0803c", "#f0e442"),
)  # fmt: skip

_shown = [LIGHT]


def theme() -> Theme:
    return _shown[0]


def series_color(number: int, alpha: int = 255) -> QColor:
    color = QColor(theme().series[number % len(theme().series)])
    color.setAlpha(alpha)
    return color


def apply_theme(appearance: str) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    is_dark = QGuiApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    _shown[0] = colors = {"Light": LIGHT, "Dark": DARK}.get(appearance, DARK if is_dark else LIGHT)
    style = Template(resource_text("window/style.qss")).substitute(vars(colors))
    if application.styleSheet() != style:
        if not application.styleSheet():
            application.setStyle("Fusion")
        application.setPalette(_palette(colors))
        application.setStyleSheet(style)


def _palette(colors: Theme) -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(QColor(colors.window), QColor(colors.window))
    writing = (role.Text, role.WindowText, role.ButtonText, role.HighlightedText, role.ToolTipText)
    for color, roles in (
        (colors.text, writing),
        (colors.base, (role.Base, role.ToolTipBase)),
        (colors.muted, (role.PlaceholderText,)),
        (colors.selection, (role.Highlight,)),
        (colors.accent, (role.Link, role.Accent)),
    ):
        for each in roles:
            palette.setColor(each, QColor(color))
    faint = QColor(colors.muted)
    faint.setAlpha(140)
    for each in writing:
        palette.setColor(QPalette.ColorGroup.Disabled, each, faint)
    return palette
