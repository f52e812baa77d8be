"""The window: it holds the jobs' layouts under one search box, and takes in files."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QByteArray, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QPlainTextEdit, QSizePolicy, QToolBar

import thesaurus_gui

from ... import thesaurus_at
from ..base.commands import Commands
from ..base.tasks import Pace, Runner
from ..widgets.boxes import holding, row, stack
from ..widgets.controls import toggle
from ..widgets.theme import apply_theme
from .dialogs.build import BuildDialog, ReportDialog
from .dialogs.help import show_crash
from .dialogs.unsaved import UnsavedDialog
from .dialogs.upkeep import UpgradeDialog, VerificationDialog
from .job import Job, Shell
from .layouts import Layout, Layouts
from .search_bar import SearchBar
from .state.library import Library
from .state.marks import Marks
from .state.preferences import Preferences
from .state.recipes import recipe_for
from .state.saving import PreferenceSaver, Unsaved
from .state.search import SearchRules
from .state.session import Session
from .state.sorting import Sorting
from .state.upkeep import Checker
from .status import NoticeBar, ProgressBar, ThesaurusBar, Welcome, app_icon

if TYPE_CHECKING:
    from ... import Verification

TITLE = "Thesaurus GUI"
_TITLE_BAR = 40  # pixels
_HINT_TIME = 4_000  # ms


class MainWindow(QMainWindow):
    """The first of the jobs is where the first start and a new thesaurus land."""

    def __init__(self, preferences: Preferences) -> None:
        """It can be shown, and takes a search, before it has its jobs."""
        super().__init__()
        self.setWindowTitle(TITLE)
        self.setWindowIcon(app_icon())
        self.setContentsMargins(6, 0, 6, 0)
        self.preferences, self.runner, commands = preferences, Runner(), Commands()
        self.set_appearance(preferences.get("appearance", "System"))
        self.session = session = Session(self.runner, preferences, SearchRules(commands))
        self.library = Library(session, preferences)
        self.checker = Checker(session, self.library)
        self.marks, self.layouts = Marks(session), Layouts(self, preferences)
        self.layouts.changed.connect(self._follow_layout)  # Before the jobs, which rely on it.
        self.sorting = Sorting(session)
        state = session, self.library, preferences, self.marks, self.sorting
        self._shell = Shell(self, self.layouts, *state, commands)
        self.jobs: dict[str, Job] = {}
        self._make_center()
        self._make_bars()
        self._path: Path | None = None  # Of the thesaurus that is shown.
        self._saver = PreferenceSaver(session, preferences)
        self._looking = session.channel(Pace.URGENT)
        session.thesaurus_changed.connect(self._show_thesaurus)
        session.notified.connect(self.notice.show_notice)
        session.hinted.connect(lambda text: self.statusBar().showMessage(text, _HINT_TIME))
        self.library.arrived.connect(self._land)
        self.library.activity_changed.connect(self._follow_activity)
        self.library.report_wanted.connect(self.show_report)
        self.checker.checked.connect(self._show_verification)
        self.runner.crashed.connect(self._show_crash, Qt.ConnectionType.QueuedConnection)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self.resize(1280, 720)
        place = QByteArray.fromBase64(preferences.get("place", "").encode())
        is_cramped = self.screen().availableSize().height() < self.height() + _TITLE_BAR
        if not self.restoreGeometry(place) and is_cramped:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def add_jobs(self, jobs: Sequence[type[Job]]) -> None:
        self.jobs.update({kind.layout.identifier: kind(self._shell) for kind in jobs})
        for job in self.jobs.values():
            self.layouts.add(job.layout, job.panes)
            if job.bar:
                self._center.insertWidget(self._center.count() - 1, job.bar)
        self._switches = {
            name: toggle(layout.title, partial(self.layouts.show, name), layout.description)
            for name, layout in self.layouts.all.items()
        }
        switches = holding(row(*self._switches.values(), margins=(18, 0, 0, 0), gap=0))
        tools = [job.search_tools for job in self.jobs.values() if job.search_tools]
        self.search.add_tools([*tools, switches])
        self.setAcceptDrops(True)

    def _make_center(self) -> None:
        self.notice = NoticeBar()
        self.welcome = Welcome(self.runner, self.library, self.preferences, self.choose_texts)
        self.layouts.center.addWidget(self.welcome)
        self._center = center = stack(self.notice, self.layouts.center, gap=4)
        center.setStretchFactor(self.layouts.center, 1)
        self.setCentralWidget(holding(center))

    def _make_bars(self) -> None:
        self.search = SearchBar(self.session, self.sorting)
        self.search.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._toolbar = QToolBar(movable=False)
        self._toolbar.setObjectName("Search")
        self._toolbar.addWidget(self.search)
        self.addToolBar(self._toolbar)
        self.search.begin()
        self.progress = ProgressBar(self.runner)
        self.status = ThesaurusBar(
            self.session, self.library, self.choose_texts, self.offer_upgrade
        )
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().setFixedHeight(self.progress.sizeHint().height() + 4)
        self.statusBar().addPermanentWidget(self.progress)
        self.statusBar().addPermanentWidget(self.status)
        self.statusBar().hide()

    def createPopupMenu(self) -> QMenu:
        return None  # type: ignore[return-value]  # Qt's own would offer to hide the search bar.

    @property
    def job(self) -> Job:
        """The one whose layout is shown, or else the first."""
        return self.jobs[self.layouts.current.identifier if self.layouts.current else self._home]

    @property
    def _home(self) -> str:
        return next(iter(self.jobs))

    def pane(self, identifier: str) -> Any:
        return self.layouts.panes[identifier]()

    @property
    def has_answered(self) -> bool:
        """Whether the layout's main panes all show the word that was asked for."""
        names = self.layouts.main_panes
        return bool(names) and all(self.pane(name).is_filled for name in names)

    def go_home(self) -> None:
        """Shows the first job's layout, with its main panes in front."""
        self.layouts.show(self._home)
        for name in self.layouts.main_panes:
            self.layouts.bring_up(name)
        self.search.begin()

    def start(self, paths: Sequence[Path]) -> None:
        """Texts are built at once, unless there is something to ask about them."""
        if not paths:
            self.library.resume()
        elif thesaurus_at(paths[0]):
            self.library.open(paths[0])
        else:
            recipe = recipe_for(paths, self.preferences.thesauri)
            self.library.activity_changed.emit()
            self._looking.ask(
                partial(thesaurus_gui.first_question, paths),
                lambda question: self.load(paths) if question else self.library.build(recipe),
            )

    def load(self, paths: Sequence[Path]) -> None:
        if len(paths) == 1 and thesaurus_at(paths[0]):
            self.library.open(paths[0])
        else:
            BuildDialog(self, self.session, self.library, self.preferences, paths).open()

    def choose_texts(self) -> None:
        self.load([])

    def show_report(self) -> None:
        if self.session.opened:
            ReportDialog(self, self.session, self.session.opened).open()

    def offer_upgrade(self) -> None:
        UpgradeDialog(self, self.library, self.session.thesaurus.path).open()

    def _show_verification(self, path: Path, found: Verification) -> None:
        VerificationDialog(self, self.session, self.library, path, found).show()

    def _follow_layout(self, layout: Layout) -> None:
        self.session.search_rules = self.job.search_rules
        self.search.show_word()
        self._toolbar.show()
        self.search.tools.show()
        for name, switch in self._switches.items():
            switch.setChecked(name == layout.identifier)

    def _follow_activity(self) -> None:
        """The search box is there while a thesaurus opens, but not on the welcome page."""
        if not self.session.opened:
            self._toolbar.setVisible(self.library.is_busy and not self.library.is_building)

    def focus_search(self) -> None:
        self.activateWindow()  # A floating pane may have the keyboard.
        self.search.begin()

    def focus_words(self) -> None:
        self.activateWindow()
        if (layout := self.layouts.current) and layout.word_pane in self.layouts.panes:
            self.layouts.bring_up(layout.word_pane)
        elif pane := self.layouts.center.currentWidget():
            pane.setFocus()

    def set_appearance(self, name: str) -> None:
        self.appearance = name
        self.preferences.set("appearance", name)
        apply_theme(name)

    def _show_crash(self, error: BaseException) -> None:
        show_crash(self, error)

    def _follow_system(self) -> None:
        apply_theme(self.appearance)

    def _show_thesaurus(self) -> None:
        opened = self.session.opened
        assert opened
        self.setWindowTitle(f"{opened.name} – {TITLE}")
        is_typing = isinstance(self.focusWidget(), QPlainTextEdit)
        if opened.thesaurus.path != self._path or not is_typing:
            # If the focus stayed in a list, a key meant for the old words would judge the new.
            self.search.begin()
        self._path = opened.thesaurus.path

    def _land(self, is_new: bool) -> None:
        """A new thesaurus is shown in the first job's layout. A start returns to the last one."""
        is_start, last = not self.layouts.current, self.preferences.get("layout", "")
        if is_new or (is_start and last not in self.jobs):
            self.go_home()
        elif is_start:
            self.layouts.show(last)
            self.search.begin()
        if is_start:
            self.statusBar().show()
            self.layouts.center.removeWidget(self.welcome)  # Even hidden, it sets a minimum size.
            if not last and self.session.opened and self.session.opened.is_general_english:
                self._invite()
            self.search.catch_up()

    def _invite(self) -> None:
        """One line with the other ways in. It goes at the first search or change of layout."""
        jobs = {name: job for name, job in self.jobs.items() if job.invitation}
        ways = ", or ".join([*(job.invitation for job in jobs.values()), "explore a corpus"])
        offers = [(job.layout.title, partial(self.layouts.show, n)) for n, job in jobs.items()]
        text = f"This is General English. You can also {ways}:"
        self.session.notify(text, [*offers, ("Use your own texts…", self.choose_texts)])
        self.layouts.changed.connect(lambda: self.notice.withdraw(text))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.layouts.follow_width(event.oldSize().width())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        """The shown job may take a single file. Anything else is a corpus."""
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        is_one_text = len(paths) == 1 and paths[0].is_file() and not thesaurus_at(paths[0])
        if is_one_text and self.layouts.current and self.job.open_file:
            self.job.open_file(paths[0])
        else:
            self.load(paths)

    def save_everything(self) -> Unsaved | None:
        """Waits for the disk. Returns the first piece of typing that could not be kept."""
        self.layouts.save()
        self.preferences.set("place", self.saveGeometry().toBase64().toStdString())
        for job in self.jobs.values():
            job.flush()
        self._saver.save()
        if opened := self.session.opened:
            self.runner.in_order(opened.thesaurus.keep_answers, bool, bool)
        self.runner.finish_edits()
        return next(filter(None, (job.unsaved for job in self.jobs.values())), None)

    def closeEvent(self, event: QCloseEvent) -> None:
        if unsaved := self.save_everything():
            event.ignore()
            if not any(each.isVisible() for each in self.findChildren(UnsavedDialog)):
                UnsavedDialog(self, unsaved, lambda: QTimer.singleShot(0, self, self.close)).open()
            return
        self.hide()
        self.runner.close()
