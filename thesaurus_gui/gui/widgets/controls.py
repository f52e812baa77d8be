"""Small widgets. None of them reads its text as markup."""

from collections.abc import Callable
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QLineEdit, QMenu, QSizePolicy, QToolButton, QWidget

from ..base.wording import tooltip

Widget = TypeVar("Widget", bound=QWidget)
Shortcut = str | QKeySequence.StandardKey


def literal(text: str) -> str:
    """Escapes text for a button or a menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def named(widget: Widget, name: str) -> Widget:
    """Gives a widget the name that a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def digits(widget: QWidget, count: int) -> int:
    """The width of so many digits, in pixels."""
    return count * widget.fontMetrics().horizontalAdvance("0")


def label(text: str = "", name: str = "", wraps: bool = True) -> QLabel:
    """`name` picks a style from the theme."""
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wraps)
    made.setObjectName(name)
    return made


class ElidedLabel(QLabel):
    """A label that is cut short, and so never widens its pane."""

    def __init__(self, text: str = "", name: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setObjectName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(tooltip(text))

    def minimumSizeHint(self) -> QSize:
        return QSize(0, super().minimumSizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        text = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, self.width() + 1
        )
        with QPainter(self) as painter:
            painter.setLayoutDirection(Qt.LayoutDirection.LeftToRight)  # Even for Hebrew.
            painter.drawText(self.rect(), Qt.AlignmentFlag.AlignVCenter, text)


class ProblemLabel(QLabel):
    """It shows only while it has a text."""

    def __init__(self, text_format: Qt.TextFormat = Qt.TextFormat.PlainText) -> None:
        super().__init__(textFormat=text_format, wordWrap=True, margin=6)
        self.setObjectName("notice")
        self.setProperty("problem", True)
        self.hide()

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setVisible(bool(text))


class Card(QFrame):
    """A sheet on the window's background."""

    def __init__(self, name: str = "") -> None:
        super().__init__()
        self.setObjectName("pane")
        self.setAccessibleName(name)


class _Field(QLineEdit):
    """Lets the window's shortcuts through, and Undo too when there is no typing to undo."""

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            is_command = event.modifiers() == Qt.KeyboardModifier.ControlModifier
            if (
                (is_command and event.key() in (Qt.Key.Key_D, Qt.Key.Key_E, Qt.Key.Key_K))
                or (event.matches(QKeySequence.StandardKey.Undo) and not self.isUndoAvailable())
                or (event.matches(QKeySequence.StandardKey.Redo) and not self.isRedoAvailable())
            ):
                return False
        return super().event(event)


def field(name: str, hint: str = "", text: str = "") -> QLineEdit:
    return named(_Field(text, placeholderText=hint), name)


def button(text: str, act: Callable[[], object], tip: str = "", name: str = "") -> QToolButton:
    made = named(QToolButton(), name or text)
    made.setText(literal(text))
    made.setToolTip(tooltip(tip))
    made.clicked.connect(lambda: act())
    return made


def toggle(text: str, act: Callable[[], object], tip: str = "", name: str = "") -> QToolButton:
    made = button(text, act, tip, name)
    made.setCheckable(True)
    return made


def menu_button(text: str, fill: Callable[[QMenu], object], name: str = "") -> QToolButton:
    """Its menu is filled anew each time that it opens."""
    made = named(QToolButton(), name or text)
    made.setText(text)
    made.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    made.setMenu(live_menu(QMenu(made), fill))
    return made


def live_menu(menu: QMenu, fill: Callable[[QMenu], object]) -> QMenu:
    def refill() -> None:
        menu.clear()
        for submenu in menu.findChildren(QMenu, options=Qt.FindChildOption.FindDirectChildrenOnly):
            submenu.deleteLater()
        fill(menu)

    menu.setToolTipsVisible(True)
    menu.aboutToShow.connect(refill)
    return menu


def submenu(menu: QMenu, title: str) -> QMenu:
    made = QMenu(title, menu, toolTipsVisible=True)
    menu.addMenu(made)
    return made


def action(
    owner: QWidget,
    text: str,
    act: Callable[[], object],
    shortcut: Shortcut = "",
    *,
    checked: bool | None = None,
    enabled: bool = True,
    tip: str = "",
) -> QAction:
    """Adds an action. Unless the owner is a menu, its shortcut needs the owner to have focus."""
    made = QAction(text, owner, enabled=enabled, toolTip=tip)
    if isinstance(shortcut, QKeySequence.StandardKey):
        made.setShortcuts(shortcut)
    elif shortcut:
        made.setShortcuts([QKeySequence(each) for each in shortcut.split(", ")])
    if not isinstance(owner, QMenu):
        made.setShortcutContext(Qt.ShortcutContext.WidgetShortcut)
    if checked is not None:
        made.setCheckable(True)
        made.setChecked(checked)
    made.triggered.connect(lambda: act())
    owner.addAction(made)
    return made
