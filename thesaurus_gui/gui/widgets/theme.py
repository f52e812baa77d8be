"""Colours for light and dark, and the style that is made from them."""

from dataclasses import dataclass

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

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
    series: tuple[str, ...]  # After Okabe and Ito's colour-blind safe set.


LIGHT = Theme(
    "#f3f4f6", "#ffffff", "#1c2128", "#636c78", "#d9dde3", "#0b66b0", "#d3e6f8", "#eef3f9",
    "#fdf1d6", ("#0072b2", "#d98a00", "#009e73", "#cc79a7", "#d55e00", "#3aa3dc"),
)  # fmt: skip
DARK = Theme(
    "#24282e", "#191c21", "#e4e7eb", "#9aa4b1", "#3a4049", "#6cb6f5", "#254568", "#262d37",
    "#4a3b17", ("#56b4e9", "#e69f00", "#2fc49b", "#e295c0", "#f0803c", "#f0e442"),
)  # fmt: skip

_STYLE = """
QToolBar {{ border: 0; padding: 6px 8px; spacing: 6px; background: {window}; }}
QMainWindow::separator {{ background: {window}; width: 6px; height: 6px; }}
QStatusBar::item {{ border: 0; }}
#pane {{ background: {base}; border: 1px solid {line}; }}
#pane QAbstractItemView, #pane QGraphicsView {{ border: 0; }}
#pane QGraphicsView {{ background: {base}; }}
#pane QComboBox QAbstractItemView {{ border: 1px solid {line}; }}
QDialogButtonBox {{ dialogbuttonbox-buttons-have-icons: 0; }}
QDialog QToolButton {{ border-color: {line}; background: {base}; }}
QMenu, #completions {{ background: {base}; border: 1px solid {muted}; }}
QMenu::item:selected {{ background: {selection}; }}
QMenu::separator {{ height: 1px; background: {line}; margin: 3px 0; }}
QLineEdit, QPlainTextEdit, QTextEdit {{ border: 1px solid {line}; background: {base}; }}
QLineEdit {{ padding: 2px; }}
QLineEdit:focus, QPlainTextEdit:focus, QTextEdit:focus {{ border-color: {accent}; }}
QComboBox QLineEdit, QAbstractSpinBox QLineEdit {{ border: 0; padding: 0; }}
QCheckBox::indicator:unchecked, QListWidget::indicator:unchecked {{ width: 12px; height: 12px;
    border: 1px solid {muted}; background: {base}; }}
#page, #page:focus {{ border: 0; border-top: 1px solid {line}; }}
QSplitter::handle {{ background: {line}; }}
#compact::tab {{ padding: 4px 6px; }}
#chip, #subcorpus[narrowed="true"] {{ background: {selection}; }}
#chip {{ padding: 1px 6px; }}
#link {{ color: {accent}; }}
#heading {{ font-weight: 600; }}
#muted {{ color: {muted}; }}
#detail {{ border: 0; border-top: 1px solid {line}; }}
#notice {{ background: {selection}; }}
#notice[problem="true"] {{ background: {caution}; }}
#notice QToolButton {{ color: {accent}; }}
#search {{ padding: 4px 8px; border: 1px solid {line}; border-radius: 6px; background: {base}; }}
#search:focus {{ border-color: {accent}; }}
QToolButton {{ border: 1px solid transparent; border-radius: 5px; padding: 3px 6px; }}
QToolButton:hover {{ border-color: {line}; background: {lit}; }}
QToolButton:checked {{ background: {selection}; }}
QToolButton:focus {{ border-color: {accent}; }}
QToolButton::menu-indicator {{ image: none; width: 0; }}
QHeaderView {{ background: {base}; }}
QHeaderView::section {{ background: {base}; color: {muted}; border: 0;
    border-bottom: 1px solid {line}; padding: 2px 6px; }}
QTabBar {{ qproperty-drawBase: 0; }}
QTabBar::tab {{ padding: 5px 12px; color: {muted}; border: 0;
    border-bottom: 2px solid transparent; }}
QTabBar::tab:selected {{ color: {text}; border-bottom-color: {accent}; }}
QScrollBar {{ background: transparent; border: 0; }}
QScrollBar:vertical {{ width: 10px; }}
QScrollBar:horizontal {{ height: 10px; }}
QScrollBar::handle {{ background: {line}; border-radius: 3px; margin: 2px;
    min-height: 24px; min-width: 6px; }}
QScrollBar::handle:hover {{ background: {muted}; }}
QScrollBar::add-line, QScrollBar::sub-line {{ width: 0; height: 0; }}
QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
QProgressBar {{ border: 0; border-radius: 3px; background: {line}; max-height: 6px; }}
QProgressBar::chunk {{ border-radius: 3px; background: {accent}; }}
"""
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
    style = _STYLE.format(**vars(colors))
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
