"""What a job is handed, and what it declares."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from types import MappingProxyType
from typing import Any

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow, QMenu, QWidget

from ..base.commands import Commands, UndoTarget
from .layouts import Layout, Layouts, LazyPane
from .state.library import Library
from .state.marks import Marks
from .state.preferences import Preferences
from .state.saving import Unsaved
from .state.search import SearchRules
from .state.session import Session
from .state.sorting import Sorting


@dataclass(frozen=True)
class Shell:
    """Only a `Job` sees all of this. It hands each of its panes the parts that the pane uses."""

    window: QMainWindow
    layouts: Layouts
    session: Session
    library: Library
    preferences: Preferences
    marks: Marks
    sorting: Sorting
    commands: Commands


class MenuPlace(Enum):
    OPENING = auto()  # In File, after the ways to open a thesaurus.
    EXCHANGE = auto()  # In File, before Quit.
    EDIT = auto()
    GO = auto()
    VIEW = auto()
    TOOLS = auto()


class Job(QObject):
    """One thing that users come to do. All but its layout is optional."""

    layout: Layout
    help: Path | None = None  # Its part of the Help page, in Markdown.
    invitation = ""  # Ends "You can also …", if the first start should offer this job.
    panes: Sequence[LazyPane[Any]] = ()
    # What it adds to the shell's menus, and its own menus by their titles.
    menus: Mapping[MenuPlace | str, Callable[[QMenu], object]] = MappingProxyType({})
    search_tools: QWidget | None = None  # Stands beside the search box.
    bar: QWidget | None = None  # Stands above the central pane.
    hides_other_jobs = False  # Whether the menus leave out what other jobs add.
    open_file: Callable[[Path], object] | None = None  # Takes one file dropped on its layout.

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.window)
        self.shell, self.session = shell, shell.session
        self.search_rules = SearchRules(shell.commands)

    @property
    def undo_target(self) -> UndoTarget | None:
        return self.shell.commands.undo_target

    def find(self) -> bool:
        """Starts a search in the job's own text. False if it has none."""
        return False

    def flush(self) -> None:
        """Sends what the user has typed to the disk."""

    @property
    def unsaved(self) -> Unsaved | None:
        """The first piece of typing that could not be kept."""
        return None
