"""Where the panes stand in each layout, and how the user's changes are kept."""

from typing import NamedTuple

from PySide6.QtCore import QByteArray, Qt
from PySide6.QtWidgets import QDockWidget, QMainWindow, QTabWidget, QWidget

from .pane import Pane
from .state.preferences import Preferences

_BELOW, _BESIDE = Qt.DockWidgetArea.BottomDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
_LEFT = Qt.DockWidgetArea.LeftDockWidgetArea
_LEFT_SHARE = 0.16
_STATE_VERSION = 1


class Layout(NamedTuple):
    """Panes by title. Those in one tuple share a place, as tabs."""

    description: str
    below: tuple[str, ...]
    upper: tuple[str, ...]
    lower: tuple[str, ...]
    side_share: float = 3 / 8  # How much of the width the upper and lower panes take.
    below_share: float = 2 / 5  # How much of the height the panes below take.
    left: tuple[str, ...] = ()


_EVIDENCE = ("Why", "Sketch", "Difference", "Senses")
LAYOUTS = {
    "Explore": Layout("Similar words, their reasons and a map", ("Map",), _EVIDENCE, ("Examples",)),
    "Write": Layout("Find a better word", (), ("Your text",), (), 0.54),
    "Edit": Layout(
        "Judge words and write an entry",
        ("Entry",),
        ("Why", "Sketch", "Senses", "Map", "General"),
        ("Examples", "Checks"),
        side_share=0.31,
        below_share=0.62,
        left=("Headwords",),
    ),
    "Research": Layout(
        "Search the texts, and list their words and keywords",
        ("Concordance", "Compare"),
        ("Word list", "Keywords", "Sketch", "Why"),
        ("Counts", "Spread"),
        below_share=0.62,
    ),
}
_BESIDE_BY_DEFAULT = {name for each in LAYOUTS.values() for name in (*each.upper, *each.lower)} - {
    "Map"
}


class Docks:
    def __init__(self, window: QMainWindow, panes: list[Pane], preferences: Preferences) -> None:
        self._window, self._preferences = window, preferences
        self.current = ""
        self._has_titles = False
        self.all = {pane.title: QDockWidget(pane.title, window) for pane in panes}
        window.setCorner(Qt.Corner.BottomRightCorner, _BESIDE)
        window.setCorner(Qt.Corner.BottomLeftCorner, _LEFT)
        window.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        window.setDockOptions(
            window.DockOption.AllowTabbedDocks | window.DockOption.AllowNestedDocks
        )
        for pane in panes:
            dock = self.all[pane.title]
            dock.setObjectName(pane.stored_name or pane.title)
            dock.setWidget(pane)
            window.addDockWidget(_BELOW, dock)
            dock.hide()

    def toggle_titles(self) -> None:
        """Title bars, by which panes are dragged and closed, are shown only on request."""
        self._has_titles = not self._has_titles
        self._dress()

    def _dress(self) -> None:
        for dock in self.all.values():
            if blank := dock.titleBarWidget():
                blank.deleteLater()
            has_title = self._has_titles or dock.isFloating()
            dock.setTitleBarWidget(None if has_title else QWidget(dock))  # type: ignore[arg-type]

    def show_layout(self, name: str) -> None:
        self.save()
        self.current = name
        state = QByteArray.fromBase64(self._preferences.get(f"layouts/{name}", "").encode())
        for dock in self.all.values():
            dock.hide()  # A state that was saved before a pane existed would leave that showing.
        if not self._window.restoreState(state, _STATE_VERSION):
            self.reset()
        self._dress()

    def save(self) -> None:
        if self.current:
            state = self._window.saveState(_STATE_VERSION).toBase64().toStdString()
            self._preferences.set(f"layouts/{self.current}", state)
            self._preferences.set("layout", self.current)

    def reset(self) -> None:
        window, layout = self._window, LAYOUTS[self.current]
        for dock in self.all.values():
            dock.setFloating(False)
            window.removeDockWidget(dock)
        places = ((_BELOW, layout.below), (_BESIDE, layout.upper), (_BESIDE, layout.lower))
        for area, names in (*places, (_LEFT, layout.left)):
            for name in names:
                window.addDockWidget(area, self.all[name])
                if name != names[0]:
                    window.tabifyDockWidget(self.all[names[0]], self.all[name])
                self.all[name].show()
            if names:
                self.all[names[0]].raise_()
        for dock in self.all.values():
            if dock.isHidden():  # A hidden pane must be in the saved state to stay hidden.
                window.addDockWidget(_BELOW, dock)
        upper, height = self.all[layout.upper[0]], window.height()
        width = round(window.width() * layout.side_share)
        window.resizeDocks([upper], [width], Qt.Orientation.Horizontal)
        if layout.lower:
            sides = [upper, self.all[layout.lower[0]]]
            window.resizeDocks(sides, [height // 2, height * 3 // 8], Qt.Orientation.Vertical)
        if layout.below:
            below = [self.all[layout.below[0]]]
            window.resizeDocks(below, [round(height * layout.below_share)], Qt.Orientation.Vertical)
        if layout.left:
            left, width = [self.all[layout.left[0]]], round(window.width() * _LEFT_SHARE)
            window.resizeDocks(left, [width], Qt.Orientation.Horizontal)

    def keep_proportions(self, old_width: int) -> None:
        """Qt would take all of a change of width from the writer's list, and none from the text."""
        if self.current == "Write" and old_width > 0:
            side = self.all[LAYOUTS[self.current].upper[0]]
            width = side.width() * self._window.width() // old_width
            self._window.resizeDocks([side], [width], Qt.Orientation.Horizontal)

    def bring_up(self, title: str) -> None:
        """Shows a pane. One that this layout lacks becomes a tab where it usually stands."""
        dock, window = self.all[title], self._window
        if dock.isHidden():
            area = _BESIDE if title in _BESIDE_BY_DEFAULT else _BELOW
            shown = (d for d in self.all.values() if not d.isHidden() and not d.isFloating())
            fellow = next((d for d in shown if window.dockWidgetArea(d) == area), None)
            window.addDockWidget(area, dock)
            if fellow:
                window.tabifyDockWidget(fellow, dock)
            dock.show()
        dock.raise_()
        dock.activateWindow()
        if pane := dock.widget():
            pane.setFocus(Qt.FocusReason.TabFocusReason)
