"""The map of the whole vocabulary, with its choices."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QMenu

from .... import LARGEST_ATLAS, PARTS_OF_SPEECH, USUAL_ATLAS, Atlas, Word
from ...base.commands import Commands
from ...base.evidence import Evidence
from ...base.tasks import Pace
from ...base.wording import counted
from ...shell.pictures import ask_to_save_picture
from ...shell.state.search import Query
from ...shell.state.session import Session
from ...widgets.controls import action, literal, menu_button, submenu, toggle
from ...widgets.form import TextDialog
from ..models import dots
from ..models.divisions import Divisions
from ..models.dots import Dots
from ..models.landing import Landing, landing_of
from ..models.lettering import Lettering
from ..models.sides import AGAINST_GENERAL_ENGLISH, Division
from ..models.survey import ENTRIES, FREQUENCY, THEMES, Survey
from .survey_pane import MAKING, SurveyPane

if TYPE_CHECKING:
    from .plot import AtlasPlot

_SIZES = (300, 1_000, USUAL_ATLAS, LARGEST_ATLAS)
_KINDS = {pos: f"{PARTS_OF_SPEECH[pos].capitalize()}s" for pos in "nvar"} | {"": "All words"}
_COLORINGS = {THEMES: "Theme", FREQUENCY: "Frequency", ENTRIES: "Entries"}
_ZOOM_STEP = 1.4


class AtlasPane(SurveyPane):
    identifier, title = "atlas", "Atlas"
    pace = Pace.URGENT

    def __init__(
        self,
        session: Session,
        commands: Commands,
        survey: Survey,
        divisions: Divisions,
        explore: Callable[[Word], object],
    ) -> None:
        super().__init__(session, survey)
        self._commands, self._divisions, self._explore = commands, divisions, explore
        self._lettering: Lettering | None = None
        self._wanted: Word | None = None  # The word to fly to, once the atlas is there.
        self._landing = session.channel(Pace.URGENT)
        self.kinds = menu_button("", self._fill_kinds, "Which words")
        self.colors = menu_button("Colour ▾", self._fill_colors, "What the colours show")
        tip = "Drag round some words to choose them. Holding Shift does this too."
        self.lasso = toggle("Lasso", self._arm_lasso, tip)
        self.more = menu_button("⋯", self._fill_more, "Atlas options")
        for each in (self.kinds, self.colors, self.lasso, self.more):
            self.bar.addWidget(each)
        self.bar.setSpacing(2)
        self.bar.insertSpacing(1, 6)
        self.watch(survey.coloring_changed)
        session.entries_changed.connect(self._follow_entries)
        survey.region_changed.connect(self._ring)
        survey.region_wanted.connect(self._fly_to_region)
        survey.word_wanted.connect(self.fly_to)
        survey.word_pointed.connect(self._point_at)
        session.vocabulary_changed.connect(self._forget_word)
        self._add_keys()

    def _add_keys(self) -> None:
        action(self, "Zoom in", lambda: self.plot.zoom_by(_ZOOM_STEP), "+, =")
        action(self, "Zoom out", lambda: self.plot.zoom_by(1 / _ZOOM_STEP), "-")
        action(self, "Show every word", lambda: self.plot.fit(), "0")
        action(self, "Clear the marks", self._clear_marks, "Escape")
        if self._commands.add_headwords:
            action(self, "Add the chosen words to the worklist", self._add_region, "W")
        for each in self.actions():
            each.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)

    @cached_property
    def plot(self) -> "AtlasPlot":
        from .plot import AtlasPlot

        self.set_body(plot := AtlasPlot())
        plot.word_picked.connect(self._pick)
        plot.word_chosen.connect(self._choose)
        plot.theme_picked.connect(lambda n: self.survey.pick_theme(self._atlas.themes[n]))
        plot.theme_chosen.connect(lambda n: plot.fly_to_words(self._atlas.themes[n].members))
        plot.lassoed.connect(self._take_lasso)
        return plot

    @property
    def _atlas(self) -> Atlas:
        assert self._lettering
        return self._lettering.atlas

    @property
    def _is_drawn(self) -> bool:
        return bool(self._lettering and self._lettering.atlas is self.survey.atlas)

    def refresh(self) -> None:
        survey = self.survey
        survey.need()
        self._divisions.need()
        self.kinds.setText(f"{_KINDS[survey.pos * survey.has_pos]} ▾")
        if not (atlas := survey.atlas):
            self._landing.drop()
            again = f" Choose from “{self.kinds.text()}” above to try again."
            self.say(survey.problem + again if survey.problem else MAKING)
            return
        font, known = QFont(self.font()), self._lettering if self._is_drawn else None
        paint = self._painter()

        def work() -> tuple[Lettering, Dots]:
            from .overlay import lettering_in

            return known or lettering_in(font, atlas), paint(atlas)

        self.ask(work, lambda made: self._show(*made))

    def _painter(self) -> Callable[[Atlas], Dots]:
        if self.survey.sides:
            return partial(dots.by_side, sides=self.survey.sides)
        if self.survey.coloring == ENTRIES:
            return partial(dots.by_entry, thesaurus=self.session.thesaurus)
        return dots.by_frequency if self.survey.coloring == FREQUENCY else dots.by_theme

    def _show(self, lettering: Lettering, painted: Dots) -> None:
        self._lettering, plot = lettering, self.plot
        self.reveal()
        plot.show_atlas(lettering, painted)
        words, themes = len(lettering.atlas.words), len(lettering.atlas.themes)
        self.caption.setText(f"{counted(words, 'word')}, {counted(themes, 'theme')}")
        self._ring()
        if self._wanted:
            self.fly_to(self._wanted)

    def _follow_entries(self) -> None:
        if self.survey.coloring == ENTRIES:
            self.invalidate()

    def _forget_word(self) -> None:
        self._wanted = None

    def fly_to(self, word: Word) -> None:
        self._wanted = None if self._is_drawn else word
        if self._is_drawn:
            query = self.session.query
            sentences = query.sentences if query and query.word.key == word.key else None
            find = partial(landing_of, self.session.part, self._atlas, Query(word, (), sentences))
            self._landing.ask(find, partial(self._land, word))

    def _land(self, word: Word, landing: Landing | None) -> None:
        if not landing:
            self.session.notify(f"“{word.display}” is not in this atlas, nor like a word that is.")
            return
        host = self._atlas.words[landing.place].display
        remark = f"{word.display} is not in this atlas, but would stand beside {host}"
        self._mark(landing.place, remark * landing.is_guest)
        self._pick_theme_of(landing.place)
        self.plot.fly_to_word(landing.place)

    def _mark(self, word: int, remark: str = "") -> None:
        assert self.plot.overlay
        self.plot.overlay.marked, self.plot.overlay.remark = word, remark
        self.plot.viewport().update()

    def _clear_marks(self) -> None:
        if self._is_drawn and (overlay := self.plot.overlay):
            overlay.marked = None
            self.survey.drop_rings()
            self.plot.viewport().update()

    def _pick_theme_of(self, word: int) -> None:
        self.survey.pick_theme(self._atlas.themes[self._atlas.words[word].theme])

    def _point_at(self, word: Word) -> None:
        keys = [each.key for each in self._atlas.words] if self._is_drawn else []
        if word.key in keys:
            self._mark(index := keys.index(word.key))
            self.plot.bring_into_view(index)

    def _pick(self, word: int) -> None:
        self._mark(word)
        self._pick_theme_of(word)
        self.selection.show_examples(Evidence((self._atlas.words[word],)))

    def _choose(self, word: int) -> None:
        self._explore(self._atlas.words[word])

    def _ring(self) -> None:
        if self._is_drawn and (overlay := self.plot.overlay):
            region = self.survey.region
            overlay.ringed = region.members if region and region.is_ringed else ()
            self.plot.viewport().update()

    def _fly_to_region(self) -> None:
        if self._is_drawn and self.survey.region:
            self.plot.fly_to_words(self.survey.region.members)

    def _arm_lasso(self) -> None:
        self.plot.is_lassoing = is_armed = self.lasso.isChecked()
        self.plot.setCursor(Qt.CursorShape.CrossCursor if is_armed else Qt.CursorShape.ArrowCursor)

    def _take_lasso(self, words: list[int]) -> None:
        self.lasso.setChecked(False)
        self._arm_lasso()
        self.survey.pick_words(words)
        self.plot.setFocus()  # The list of the words has taken it, in which W adds only one.

    def _add_region(self) -> None:
        if not (self.survey.region and self.survey.region.is_ringed):
            self.session.hinted.emit("First click a theme, or drag round some words with Lasso.")
        elif self._commands.add_headwords:
            self._commands.add_headwords(self.survey.region_words)

    def _fill_kinds(self, menu: QMenu) -> None:
        survey = self.survey
        for pos, name in _KINDS.items() if survey.has_pos else ():
            choose = partial(survey.choose, survey.size, pos)
            action(menu, name, choose, checked=pos == survey.pos)
        menu.addSeparator()
        for size in _SIZES:
            choose = partial(survey.choose, size, survey.pos)
            action(menu, f"The commonest {size:,}", choose, checked=size == survey.size)

    def _fill_colors(self, menu: QMenu) -> None:
        survey, divisions = self.survey, self._divisions

        def offer(menu: QMenu, division: Division, title: str) -> None:
            is_shown = bool(survey.sides and survey.sides.division.where == division.where)
            action(menu, literal(title), partial(survey.compare, division), checked=is_shown)

        for coloring, title in _COLORINGS.items():
            action(
                menu, title, partial(survey.color_by, coloring), checked=coloring == survey.coloring
            )
        if not self.session.thesaurus.has_text:
            return
        menu.addSeparator()
        if divisions.suits_general_english:
            offer(menu, AGAINST_GENERAL_ENGLISH, "Against General English")
        for each in divisions.saved_and_halves:
            offer(menu, each, f"{each.name[0].upper()}{each.name[1:]}, against the rest")
        for field, values in divisions.by_value.items():
            of_field = submenu(menu, literal(f"One {field} against the rest"))
            for each in values:
                offer(of_field, each, each.name)
        action(menu, "Another subcorpus…", self._ask_for_condition)

    def _ask_for_condition(self) -> None:
        question = "A condition such as year<1900, to set against the other documents"
        TextDialog(
            self, "Compare", question, lambda where: self.survey.compare(Division(where, where))
        ).open()

    def _fill_more(self, menu: QMenu) -> None:
        menu.addActions(self.actions())
        menu.addSeparator()
        action(menu, "Save as PNG or SVG…", self._save, enabled=self.is_filled)

    def _save(self) -> None:
        ask_to_save_picture(self.session, self.plot, "atlas")
