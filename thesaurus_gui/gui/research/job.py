"""Research: the concordance, subcorpora, word lists and charts."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QMenu

from ..base.commands import Offer
from ..shell.job import Job, MenuPlace, Shell
from ..shell.layouts import Layout, LazyPane
from ..widgets.controls import action, live_menu, submenu
from .models.concordance import Concordancer
from .models.partner import Partner
from .models.subcorpora import Subcorpora
from .views.compare import ComparePane
from .views.concordance import ConcordancePane
from .views.counts import CountsPane
from .views.keywords import KeywordsPane
from .views.spread import SpreadPane
from .views.subcorpus_bar import SubcorpusBar
from .views.word_lists import WordListPane


class ResearchJob(Job):
    layout = Layout(
        "research",
        "Research",
        "Ctrl+Shift+K",
        "Search the texts, and list their words and keywords",
        center="neighbors",
        below=("concordance", "compare"),
        upper=("word-list", "keywords", "sketch", "why"),
        lower=("counts", "spread"),
        bars=("subcorpus",),
        below_share=0.62,
    )
    help = Path(__file__).with_name("help.md")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        session, commands, bring_up = shell.session, shell.commands, shell.layouts.bring_up
        self.subcorpora = subcorpora = Subcorpora(session)
        self.concordancer = lines = Concordancer(session, shell.sorting, shell.preferences)
        self.compared = Partner(session, shell.preferences)
        self.key_reference = Partner(session, shell.preferences)
        self.concordance = LazyPane(ConcordancePane, session, lines, commands, bring_up)
        self.panes = [
            LazyPane(ComparePane, session, commands, subcorpora, self.compared),
            self.concordance,
            LazyPane(CountsPane, session, lines, subcorpora),
            LazyPane(SpreadPane, session, lines, subcorpora),
            LazyPane(WordListPane, session, commands),
            LazyPane(KeywordsPane, session, commands, subcorpora, self.key_reference, lines),
        ]
        self.bar = self.subcorpus_bar = SubcorpusBar(session, subcorpora)
        self.menus = {MenuPlace.VIEW: self._fill_view_menu, MenuPlace.TOOLS: self._fill_tools_menu}
        self._uses_subcorpus = True
        commands.lines_opener, commands.query_opener = self._show_lines, self._find
        commands.names_reader = self.subcorpus_bar.ask_for_pattern
        commands.on_miss.append(self._offers_for)
        shell.layouts.changed.connect(self._follow_layout)

    def _follow_layout(self, layout: Layout) -> None:
        uses_subcorpus = self.session.search_rules.uses_subcorpus
        if uses_subcorpus != self._uses_subcorpus:
            self._uses_subcorpus = uses_subcorpus
            self.subcorpora.renew()  # The visited words need their counts in the other documents.
        self.subcorpus_bar.set_room("subcorpus" in layout.bars, is_home=layout is self.layout)

    def _show_lines(self, takes_keyboard: bool) -> None:
        focused = self.shell.window.focusWidget()
        self.shell.layouts.bring_up(ConcordancePane.identifier)
        self.concordance().focus_lines()
        if focused and not takes_keyboard and not focused.visibleRegion().isEmpty():
            focused.setFocus()

    def _find(self, query: str) -> None:
        self.concordancer.find(query)
        self.shell.layouts.bring_up(ConcordancePane.identifier)

    def _offers_for(self, typed: str, may_be_in_text: bool) -> list[Offer]:
        return [("Find it in the text", partial(self._find, typed))] if may_be_in_text else []

    def _fill_view_menu(self, menu: QMenu) -> None:
        live_menu(submenu(menu, "Su&bcorpus"), self.subcorpus_bar.fill_menu)

    def _fill_tools_menu(self, menu: QMenu) -> None:
        show = partial(self.shell.layouts.bring_up, ComparePane.identifier)
        action(menu, "&Compare with a subcorpus or another thesaurus", show)
