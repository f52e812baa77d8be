"""Atlas: a map of the whole vocabulary, and the corpus at a glance."""

from functools import partial
from pathlib import Path

from ... import Keyword, Word
from ..base.evidence import Evidence
from ..shell.job import Job, Shell
from ..shell.layouts import Layout, LazyPane
from .models.divisions import Divisions
from .models.glance import ALL_KEYWORDS, READ_NAMES, REPORT, STOP_COMPARING
from .models.sides import Division
from .models.survey import THEMES, Survey
from .views.atlas import AtlasPane
from .views.glance import GlancePane
from .views.region import ThemeDocumentsPane, ThemeWordsPane

_NEIGHBORS, _KEYWORDS = "neighbors", "keywords"  # Panes of other jobs.


class AtlasJob(Job):
    layout = Layout(
        "atlas",
        "Atlas",
        "Ctrl+Shift+M",
        "See what is in the texts: their themes, keywords and parts",
        center="atlas",
        left=("glance",),
        upper=("theme-documents", "theme-words"),
        lower=("examples",),
        left_share=0.22,
        side_share=0.27,
        upper_share=0.5,
    )
    help = Path(__file__).with_name("help.md")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        session, commands = shell.session, shell.commands
        self.survey = survey = Survey(session)
        self.atlas = LazyPane(
            AtlasPane, session, commands, survey, Divisions(session), self._explore
        )
        self.panes = [
            self.atlas,
            LazyPane(GlancePane, session, survey, self._follow),
            LazyPane(ThemeDocumentsPane, session, commands, survey),
            LazyPane(ThemeWordsPane, session, commands, survey, self._explore),
        ]
        commands.atlas_opener = self._show_word
        shell.library.built.connect(survey.need)
        shell.library.offers_after_build.append(("See what is in it", self._enter))
        session.searched.connect(self._follow_search)
        survey.lassoed.connect(partial(self._bring_up, ThemeWordsPane.identifier))

    def _enter(self) -> None:
        self.session.notify()  # The glance has the build's report too.
        self.shell.layouts.show(self.layout.identifier)

    def _follow_search(self) -> None:
        if self.shell.layouts.current is self.layout and self.session.query:
            self.survey.fly_to(self.session.query.word)

    def _show_word(self, word: Word) -> None:
        self.shell.layouts.bring_up(AtlasPane.identifier)
        self.survey.fly_to(word)

    def _bring_up(self, name: str) -> None:
        if name in self.shell.layouts.panes:
            self.shell.layouts.bring_up(name)

    def _explore(self, word: Word) -> None:
        self._bring_up(_NEIGHBORS)
        self.session.search(word)

    def _follow(self, target: Word | Keyword | Division | str) -> None:
        """Goes where a link of the glance leads."""
        commands = self.shell.commands
        if isinstance(target, Word):
            self.session.selection.show_examples(Evidence((target,)))
            self.survey.word_pointed.emit(target)
        elif isinstance(target, Keyword):
            if commands.query_opener and target.query:
                commands.query_opener(target.query)
        elif isinstance(target, Division):
            self.survey.compare(target)
        elif target == ALL_KEYWORDS:
            self._bring_up(_KEYWORDS)
        elif target == REPORT:
            self.shell.library.report_wanted.emit()
        elif target == STOP_COMPARING:
            self.survey.color_by(THEMES)
        elif target == READ_NAMES and commands.names_reader:
            commands.names_reader()
