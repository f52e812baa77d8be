"""The window: it puts the panes together, and takes in files."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QMenu, QSizePolicy, QStackedWidget, QToolBar

from ... import Verification, first_question, thesaurus_at
from ..base.tasks import Channel, Pace
from ..edit.views.checks import ChecksPane
from ..edit.views.entry import EntryPane
from ..edit.views.general_words import GeneralWordsPane
from ..edit.views.worklist import WorklistPane
from ..explore.views.evidence import DifferencePane, SensesPane, WhyPane
from ..explore.views.examples import ExamplesPane
from ..explore.views.map import MapPane
from ..explore.views.neighbors import NeighborsPane
from ..explore.views.sketch import SketchPane
from ..explore.views.tools import GuessDialog
from ..research.views.compare import ComparePane
from ..research.views.concordance import ConcordancePane
from ..research.views.counts import CountsPane
from ..research.views.spread import SpreadPane
from ..research.views.subcorpus_bar import SubcorpusBar
from ..research.views.word_lists import KeywordsPane, WordListPane
from ..widgets.controls import button, holding, row, stack
from ..widgets.theme import apply_theme
from ..write.views.other_words import OtherWordsPane
from ..write.views.text_size import TextSize
from ..write.views.your_text import YourTextPane
from .dialogs.build import BuildDialog, ReportDialog
from .dialogs.help import show_crash
from .dialogs.unsaved import UnsavedDialog
from .dialogs.upkeep import UpgradeDialog, VerificationDialog
from .layouts import LAYOUTS, Docks
from .search_bar import SearchBar
from .state.recipes import recipe_for
from .state.saving import Unsaved
from .status import JobBar, NoticeBar, ThesaurusBar, Welcome, app_icon
from .workspace import Workspace

TITLE = "Thesaurus GUI"
_WITHOUT_COLUMNS = ("Your text", "Examples", "Sketch", "Headwords")
_TITLE_BAR = 40  # pixels
_HINT_TIME = 4_000  # ms


class MainWindow(QMainWindow):
    layout_shown = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.setWindowTitle(TITLE)
        self.setWindowIcon(app_icon())
        self.setAcceptDrops(True)
        self.workspace, self._session = workspace, workspace.session
        self._path: Path | None = None  # Of the thesaurus that is shown.
        self.set_appearance(workspace.preferences.get("appearance", "System"))
        self.setContentsMargins(6, 0, 6, 0)
        self._make_panes()
        self._make_bars()
        self._looking = Channel(workspace.runner, self._session.complain, Pace.URGENT)
        self._session.thesaurus_changed.connect(self._show_thesaurus)
        self._session.notified.connect(self.notice.show_notice)
        self._session.hinted.connect(lambda text: self.statusBar().showMessage(text, _HINT_TIME))
        self._session.sentences_wanted.connect(lambda w: GuessDialog(self, workspace, w).open())
        self._session.pane_wanted.connect(self.bring_up)
        self._session.lines_wanted.connect(self._show_lines)
        self._session.pair_wanted.connect(self._sketch_pair)
        self._session.query_wanted.connect(lambda: self.bring_up("Concordance"))
        workspace.library.report_wanted.connect(self.show_report)
        workspace.checker.checked.connect(self._show_verification)
        workspace.runner.crashed.connect(self._show_crash, Qt.ConnectionType.QueuedConnection)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_system)
        self.resize(1280, 720)
        place = QByteArray.fromBase64(workspace.preferences.get("place", "").encode())
        is_cramped = self.screen().availableSize().height() < self.height() + _TITLE_BAR
        if not self.restoreGeometry(place) and is_cramped:
            self.setWindowState(Qt.WindowState.WindowMaximized)

    def _make_panes(self) -> None:
        space = self.workspace
        self.welcome, self.notice = Welcome(space, self.choose_texts), NoticeBar()
        self.neighbors, self.choices = NeighborsPane(space), OtherWordsPane(space)
        self._pages = QStackedWidget()
        for page in (self.welcome, self.neighbors, self.choices):
            self._pages.addWidget(page)
        self.subcorpus = SubcorpusBar(space)
        center = stack(self.notice, self.subcorpus, self._pages, gap=4)
        center.setStretchFactor(self._pages, 1)
        self.setCentralWidget(holding(center))
        self.why, self.sketch = WhyPane(space), SketchPane(space)
        self.difference, self.senses = DifferencePane(space), SensesPane(space)
        self.examples, self.map = ExamplesPane(space), MapPane(space)
        self.entry, self.headwords = EntryPane(space), WorklistPane(space)
        self.checks, self.general = ChecksPane(space), GeneralWordsPane(space)
        self.your_text = YourTextPane(space)
        sized = self.choices.tree, self.choices.preview, self.your_text.editor
        self.text_size = TextSize(space.preferences, [*sized, self.your_text.habits.table])
        self.compare, self.concordance = ComparePane(space), ConcordancePane(space)
        self.counts, self.spread = CountsPane(space), SpreadPane(space)
        self.word_list, self.keywords = WordListPane(space), KeywordsPane(space)
        panes = [
            self.why, self.sketch, self.difference, self.senses, self.examples, self.map,
            self.compare, self.entry, self.headwords, self.checks, self.general, self.your_text,
            self.concordance, self.counts, self.spread, self.word_list, self.keywords,
        ]  # fmt: skip
        self.docks = Docks(self, panes, space.preferences)

    def _make_bars(self) -> None:
        self._layouts = {
            name: button(name, partial(self.show_layout, name), layout.description)
            for name, layout in LAYOUTS.items()
        }
        layouts = holding(row(*self._layouts.values(), margins=(18, 0, 0, 0), gap=0))
        self.search = SearchBar(self.workspace, layouts)
        self.search.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self._toolbar = QToolBar(movable=False)
        self._toolbar.setObjectName("Search")
        self._toolbar.addWidget(self.search)
        self.addToolBar(self._toolbar)
        self._toolbar.hide()
        self.job = JobBar(self.workspace.runner)
        self.status = ThesaurusBar(self.workspace, self.choose_texts, self.offer_upgrade)
        self.statusBar().setSizeGripEnabled(False)
        self.statusBar().setFixedHeight(self.job.sizeHint().height() + 4)
        self.statusBar().addPermanentWidget(self.job)
        self.statusBar().addPermanentWidget(self.status)
        self.statusBar().hide()

    def createPopupMenu(self) -> QMenu:
        return None  # type: ignore[return-value]  # Qt's own would offer to hide the search bar.

    @property
    def has_answered(self) -> bool:
        """Whether every column, the explanation and the map show the word that was asked for."""
        columns = self.workspace.columns.all
        are_listed = all(column.rows and not column.channel.is_busy for column in columns)
        return are_listed and self.why.is_filled and self.map.is_filled

    def start(self, paths: Sequence[Path]) -> None:
        """Texts are built at once, unless there is something to ask about them."""
        library = self.workspace.library
        if not paths:
            library.resume()
        elif thesaurus_at(paths[0]):
            library.open(paths[0])
        else:
            recipe = recipe_for(paths, self.workspace.preferences.thesauri)
            self._looking.ask(
                partial(first_question, paths),
                lambda question: self.load(paths) if question else library.build(recipe),
            )

    def load(self, paths: Sequence[Path]) -> None:
        if len(paths) == 1 and thesaurus_at(paths[0]):
            self.workspace.library.open(paths[0])
        else:
            BuildDialog(self, self.workspace, paths).open()

    def choose_texts(self) -> None:
        self.load([])

    def show_report(self) -> None:
        if self._session.opened:
            ReportDialog(self, self.workspace, self._session.opened).open()

    def offer_upgrade(self) -> None:
        UpgradeDialog(self, self.workspace).open()

    def _show_verification(self, path: Path, found: Verification) -> None:
        VerificationDialog(self, self.workspace, path, found).show()

    def show_layout(self, name: str) -> None:
        is_plain = name == "Write"
        self._pages.setCurrentWidget(self.choices if is_plain else self.neighbors)
        self.search.set_plain(is_plain)
        self._session.is_for_writer = is_plain
        self.workspace.other_words.set_shown(is_plain)
        self.subcorpus.follow_layout(name)
        self.docks.show_layout(name)
        self._toolbar.show()
        self.workspace.columns.set_shown(not is_plain)
        for each, switch in self._layouts.items():
            switch.setCheckable(True)
            switch.setChecked(each == name)
        self.layout_shown.emit()

    def bring_up(self, title: str) -> None:
        """Most panes need the neighbour columns, so this may have to leave the writer's layout."""
        if title == self.your_text.title and self.docks.current != "Write":
            self.show_layout("Write")
        elif self.docks.current == "Write" and title not in _WITHOUT_COLUMNS:
            self.show_layout("Edit" if title in ("Entry", "Checks", "General") else "Explore")
        self.docks.bring_up(title)

    def _show_lines(self, takes_keyboard: bool) -> None:
        focused = self.focusWidget()
        self.bring_up("Concordance")
        self.concordance.focus_lines()
        if focused and not takes_keyboard and not focused.visibleRegion().isEmpty():
            focused.setFocus()

    def _sketch_pair(self, words: str) -> None:
        self.bring_up("Sketch")
        self.sketch.pair_with(words)

    def focus_search(self) -> None:
        self.activateWindow()  # A floating pane may have the keyboard.
        self.search.begin()

    def focus_words(self) -> None:
        self.activateWindow()
        (self.choices if self.docks.current == "Write" else self.neighbors).setFocus()

    def set_appearance(self, name: str) -> None:
        self.appearance = name
        self.workspace.preferences.set("appearance", name)
        apply_theme(name)

    def _show_crash(self, error: BaseException) -> None:
        show_crash(self, error)

    def _follow_system(self) -> None:
        apply_theme(self.appearance)

    def _show_thesaurus(self) -> None:
        opened = self._session.opened
        assert opened
        self.setWindowTitle(f"{opened.name} – {TITLE}")
        if not self.docks.current:
            self.statusBar().show()
            last = self.workspace.preferences.get("layout", "")
            usual = "Write" if opened.is_general_english else "Explore"
            self.show_layout(last if last in LAYOUTS else usual)
            self._pages.removeWidget(self.welcome)  # Even hidden, it sets a minimum size.
        if opened.thesaurus.path != self._path or not self.entry.note.hasFocus():
            # If the focus stayed in a list, a key meant for the old words would judge the new.
            self.search.begin()
        self._path = opened.thesaurus.path

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.docks.keep_proportions(event.oldSize().width())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        """For a writer, a single file is a manuscript. Anything else is a corpus."""
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        is_one_text = len(paths) == 1 and paths[0].is_file() and not thesaurus_at(paths[0])
        if is_one_text and self.docks.current == "Write":
            self.workspace.manuscript.open(paths[0])
        else:
            self.load(paths)

    def save_everything(self) -> Unsaved | None:
        self.docks.save()
        self.workspace.preferences.set("place", self.saveGeometry().toBase64().toStdString())
        return self.workspace.save_everything()

    def closeEvent(self, event: QCloseEvent) -> None:
        if unsaved := self.save_everything():
            event.ignore()
            if not any(each.isVisible() for each in self.findChildren(UnsavedDialog)):
                UnsavedDialog(self, unsaved, lambda: QTimer.singleShot(0, self, self.close)).open()
            return
        self.hide()
        self.workspace.runner.close()
