"""Where the panes stand in each layout, and how the user's changes to that are kept."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, ParamSpec, TypeVar

from PySide6.QtCore import QByteArray, QObject, Qt, Signal
from PySide6.QtWidgets import QDockWidget, QMainWindow, QStackedWidget, QTabWidget, QWidget

from .state.preferences import Preferences

_BELOW, _BESIDE = Qt.DockWidgetArea.BottomDockWidgetArea, Qt.DockWidgetArea.RightDockWidgetArea
_LEFT = Qt.DockWidgetArea.LeftDockWidgetArea
_STATE_VERSION = 1

Made = TypeVar("Made", bound=QWidget)
Arguments = ParamSpec("Arguments")


@dataclass(frozen=True)
class Layout:
    """Names panes by their identifiers. Those in one tuple share a place, as tabs.

    It may name another job's pane, which is left out if that job is absent.
    """

    identifier: str  # The settings use it, so it never changes.
    title: str
    keys: str
    description: str
    center: str
    below: tuple[str, ...] = ()
    upper: tuple[str, ...] = ()
    lower: tuple[str, ...] = ()
    left: tuple[str, ...] = ()
    bars: tuple[str, ...] = ()  # The bars that it has room for even when they are not in use.
    side_share: float = 3 / 8  # How much of the width the upper and lower panes take.
    below_share: float = 2 / 5  # How much of the height the panes below take.
    keeps_side_share: bool = False  # Otherwise the centre takes all of a change in width.
    upper_share: float = 4 / 7  # How much of their height the upper panes take from the lower.
    left_share: float = 0.16
    words: str = ""  # The pane that lists other words, if that is not the central one.

    @property
    def word_pane(self) -> str:
        return self.words or self.center


class LazyPane(Generic[Made]):
    """Calling it gives the pane, which is made at the first call. Most starts need only a few."""

    def __init__(
        self, kind: Callable[Arguments, Made], *args: Arguments.args, **kwargs: Arguments.kwargs
    ) -> None:
        self.kind: Any = kind
        self.place: Callable[[QWidget], object] = bool  # Puts the new pane into the window.
        self._make = partial(kind, *args, **kwargs)
        self._made: Made | None = None

    def __call__(self) -> Made:
        if self._made is None:
            self._made = self._make()
            self.place(self._made)
        return self._made


class Layouts(QObject):
    changed = Signal(object)  # The `Layout` that is now shown.
    left_for_pane = Signal(object)  # A `Layout` that has just made way for another job's pane.

    def __init__(self, window: QMainWindow, preferences: Preferences) -> None:
        super().__init__(window)
        self._window, self._preferences = window, preferences
        self.all: dict[str, Layout] = {}
        self.current: Layout | None = None
        self.center = QStackedWidget()
        self.central = ""  # The pane that is there.
        self.panes: dict[str, LazyPane[Any]] = {}
        self.docks: dict[str, QDockWidget] = {}
        self._homes: dict[str, Layout] = {}  # For each pane, the layout of its own job.
        self._has_titles = False
        window.setCorner(Qt.Corner.BottomRightCorner, _BESIDE)
        window.setCorner(Qt.Corner.BottomLeftCorner, _LEFT)
        window.setTabPosition(Qt.DockWidgetArea.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        window.setDockOptions(
            window.DockOption.AllowTabbedDocks | window.DockOption.AllowNestedDocks
        )

    def add(self, layout: Layout, panes: Sequence[LazyPane[Any]]) -> None:
        self.all[layout.identifier] = layout
        for pane in panes:
            name = pane.kind.identifier
            self.panes[name], self._homes[name] = pane, layout
            dock = self.docks[name] = QDockWidget(pane.kind.title, self._window)
            dock.setObjectName(name)
            self._window.addDockWidget(_BELOW, dock)
            dock.hide()
            pane.place = dock.setWidget

    def _put_in_center(self, name: str) -> None:
        """The pane that was there goes back to its dock."""
        if name != self.central:
            if last := self.panes.get(self.central):
                self.docks[self.central].setWidget(last())
                last().show()
            self.central = name
            if pane := self.panes.get(name):
                self.center.addWidget(pane())
                self.center.setCurrentWidget(pane())
        self.center.setVisible(name in self.panes)

    def show(self, identifier: str) -> None:
        self.save()
        self.current = layout = self.all[identifier]
        has_words_in_center = self._preferences.get(f"words in the centre/{identifier}", False)
        self._put_in_center(layout.word_pane if has_words_in_center else layout.center)
        self.changed.emit(layout)  # First, as a bar that comes or goes changes the docks' room.
        state = QByteArray.fromBase64(self._preferences.get(f"layouts/{identifier}", "").encode())
        for dock in self.docks.values():
            dock.hide()  # A state that was saved before a pane existed would leave that showing.
        if not self._window.restoreState(state, _STATE_VERSION):
            self.reset()
        for name, dock in self.docks.items():
            if not dock.isHidden():
                self.panes[name]()
        self._show_titles()

    def save(self) -> None:
        if self.current:
            state = self._window.saveState(_STATE_VERSION).toBase64().toStdString()
            self._preferences.set(f"layouts/{self.current.identifier}", state)
            self._preferences.set("layout", self.current.identifier)

    def _present(self, names: Sequence[str]) -> list[QDockWidget]:
        """The docks of those panes that some job has brought, with the panes in them."""
        present = [name for name in names if name in self.docks]
        for name in present:
            self.panes[name]()
        return [self.docks[name] for name in present]

    def reset(self) -> None:
        window, layout = self._window, self.current
        assert layout
        self._preferences.set(f"words in the centre/{layout.identifier}", False)
        self._put_in_center(layout.center)
        for dock in self.docks.values():
            dock.setFloating(False)
            window.removeDockWidget(dock)
        groups = [*map(self._present, (layout.below, layout.upper, layout.lower, layout.left))]
        for area, docks in zip((_BELOW, _BESIDE, _BESIDE, _LEFT), groups, strict=True):
            for dock in docks:
                window.addDockWidget(area, dock)
                if dock is not docks[0]:
                    window.tabifyDockWidget(docks[0], dock)
                dock.show()
            if docks:
                docks[0].raise_()
        for dock in self.docks.values():
            if dock.isHidden():  # A hidden pane must be in the saved state to stay hidden.
                window.addDockWidget(_BELOW, dock)
        below, upper, lower, left = (docks[:1] for docks in groups)
        width, height = window.width(), window.height()
        beside = height * 7 / 8
        for docks, sizes, direction in (
            (upper or lower, [width * layout.side_share], Qt.Orientation.Horizontal),
            (
                upper + lower,
                [beside * layout.upper_share, beside * (1 - layout.upper_share)],
                Qt.Orientation.Vertical,
            ),
            (below, [height * layout.below_share], Qt.Orientation.Vertical),
            (left, [width * layout.left_share], Qt.Orientation.Horizontal),
        ):
            if len(docks) == len(sizes):
                window.resizeDocks(docks, [*map(round, sizes)], direction)

    def follow_width(self, old_width: int) -> None:
        if self.current and self.current.keeps_side_share and old_width > 0:
            for side in self._present(self.current.upper)[:1]:
                width = side.width() * self._window.width() // old_width
                self._window.resizeDocks([side], [width], Qt.Orientation.Horizontal)

    @property
    def main_panes(self) -> list[str]:
        """Those that lead the centre, the upper side and the place below in this layout."""
        layout = self.current
        names = (self.central, *layout.upper[:1], *layout.below[:1]) if layout else ()
        return [name for name in names if name in self.panes]

    @property
    def side_panes(self) -> list[str]:
        """All but the lists of words, of which each layout has its own."""
        lists = {layout.word_pane for layout in self.all.values()}
        return [name for name in self.panes if name not in lists]

    def bring_up(self, name: str) -> None:
        """Shows a pane and gives it the keyboard.

        If it needs another list of words than this layout's, its own job's layout is shown first.
        """
        home, lazy, window = self._homes[name], self.panes[name], self._window
        last = self.current
        if not (last and (last.word_pane == home.word_pane or lazy.kind.fits_any_layout)):
            self.show(home.identifier)
            self.left_for_pane.emit(last)
        pane, dock = lazy(), self.docks[name]
        if name != self.central:
            if dock.isHidden():
                area = _BESIDE if name in (*home.upper, *home.lower) else _BELOW
                shown = (d for d in self.docks.values() if not d.isHidden() and not d.isFloating())
                neighbor = next((d for d in shown if window.dockWidgetArea(d) == area), None)
                window.addDockWidget(area, dock)
                if neighbor:
                    window.tabifyDockWidget(neighbor, dock)
                dock.show()
            dock.raise_()
        pane.activateWindow()
        pane.clearFocus()  # So that a text box selects its text even if it has the keyboard.
        pane.setFocus(Qt.FocusReason.TabFocusReason)

    def toggle_titles(self) -> None:
        """Title bars, by which panes are dragged and closed, are shown only on request."""
        self._has_titles = not self._has_titles
        self._show_titles()

    def _show_titles(self) -> None:
        for dock in self.docks.values():
            if blank := dock.titleBarWidget():
                blank.deleteLater()
            has_title = self._has_titles or dock.isFloating()
            dock.setTitleBarWidget(None if has_title else QWidget(dock))  # type: ignore[arg-type]
