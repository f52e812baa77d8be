"""Explore: a word's neighbours under each measure, why they are similar, and their map."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from ..base.commands import Offer
from ..shell.job import Job, MenuPlace, Shell
from ..shell.layouts import Layout, LazyPane
from ..widgets.controls import action, live_menu, submenu
from .models.borrowed_text import BorrowedText
from .models.columns import MOST_COLUMNS, Columns
from .models.pins import Pins
from .views.evidence import DifferencePane, WhyPane
from .views.examples import ExamplesPane
from .views.map import MapPane
from .views.method_bar import MethodBar
from .views.neighbors import NeighborsPane, fill_measure_menu
from .views.senses import SensesPane
from .views.sketch import SketchPane
from .views.tools import EstimateDialog, EvaluateDialog, ExpandDialog, GuessDialog


class ExploreJob(Job):
    layout = Layout(
        "explore",
        "Explore",
        "Ctrl+Shift+X",
        "Similar words, their reasons and a map",
        center="neighbors",
        below=("map",),
        upper=("why", "sketch", "difference", "senses"),
        lower=("examples",),
        bars=("subcorpus",),
    )
    help = Path(__file__).with_name("help.md")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        session, commands, marks, sorting = (
            shell.session,
            shell.commands,
            shell.marks,
            shell.sorting,
        )
        self.columns = columns = Columns(session, marks, shell.preferences)
        self.pins = Pins(session)
        self.sketch = LazyPane(SketchPane, session, commands, sorting)
        self.panes = [
            LazyPane(NeighborsPane, session, commands, marks, columns, self.pins),
            LazyPane(WhyPane, session, commands, shell.preferences),
            self.sketch,
            LazyPane(DifferencePane, session, commands),
            LazyPane(SensesPane, session, commands, columns, sorting),
            LazyPane(ExamplesPane, session, commands, sorting, BorrowedText(shell.preferences)),
            LazyPane(MapPane, session, commands, columns, self.pins, sorting),
        ]
        self.search_tools = self.method_bar = MethodBar(session, columns)
        self.menus = {MenuPlace.VIEW: self._fill_view_menu, MenuPlace.TOOLS: self._fill_tools_menu}
        commands.on_miss.append(self._offers_for)
        shell.layouts.changed.connect(self._follow_layout)

    def _follow_layout(self, layout: Layout) -> None:
        has_columns = layout.word_pane == self.layout.word_pane
        self.method_bar.setVisible(has_columns)
        self.columns.set_shown(has_columns)

    def _offers_for(self, typed: str, may_be_in_text: bool) -> list[Offer]:
        offers: list[Offer] = [("Guess from sentences…", partial(self._guess, typed))]
        if may_be_in_text and len(typed.split()) == 2:
            offers.append(("Sketch the pair", partial(self._sketch_pair, typed)))
        return offers

    def _guess(self, word: str = "") -> None:
        GuessDialog(self.shell.window, self.session, word).open()

    def _sketch_pair(self, words: str) -> None:
        self.shell.layouts.bring_up(SketchPane.identifier)
        self.sketch().pair_with(words)

    def _fill_view_menu(self, menu: QMenu) -> None:
        live_menu(submenu(menu, "&Similar by"), self.method_bar.fill_contexts_menu)
        action(menu, "&Filter…", self.method_bar.ask_for_filter, "Ctrl+Shift+F")
        live_menu(submenu(menu, "Add a &column"), self._fill_measures)

    def _fill_measures(self, menu: QMenu) -> None:
        fill_measure_menu(menu, self.shell.window, "", self.columns.add)
        for each in menu.actions():
            each.setEnabled(len(self.columns.all) < MOST_COLUMNS)

    def _fill_tools_menu(self, menu: QMenu) -> None:
        window, session = self.shell.window, self.session
        action(menu, "&Guess an unknown word…", self._guess)
        action(menu, "Estimate a &pair…", lambda: EstimateDialog(window, session).show())
        action(menu, "Expand a &query…", lambda: ExpandDialog(window, session).show())
        action(menu, "&Evaluate…", lambda: EvaluateDialog(window, session, self.columns).show())
