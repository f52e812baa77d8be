"""The documents and the words of the chosen theme, or of what is within the lasso."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import accumulate

from .... import AtlasWord, Leaning, Spread, Thesaurus, Word, condition_for
from ...base.commands import Commands
from ...base.evidence import Evidence, document_cell
from ...base.tables import Cell, Row, TableModel, count_cell
from ...base.tasks import Pace
from ...base.wording import counted, tooltip, without_text
from ...shell.state.session import Session
from ...widgets.boxes import holding, row, stack
from ...widgets.controls import action, button, label
from ...widgets.item_views import TableView
from ..models.sides import ratio_cell
from ..models.survey import Survey
from .survey_pane import MAKING, SurveyPane

_WORDS_NAMED = 12


class RegionPane(SurveyPane):
    def __init__(self, session: Session, commands: Commands, survey: Survey) -> None:
        super().__init__(session, survey)
        self.watch(survey.region_changed)
        self.worklist = button(
            "To the worklist", self._add, "Add all of these words to the worklist"
        )
        self._commands = commands
        if commands.add_headwords:
            self.bar.addWidget(self.worklist)

    def _add(self) -> None:
        if self._commands.add_headwords:
            self._commands.add_headwords(self.survey.region_words)

    def need_words(self) -> list[AtlasWord]:
        words, region = self.survey.region_words, self.survey.region
        self.heading.setText(region.title if region else self.title)
        self.worklist.setEnabled(bool(words))
        if not words:
            self.say(self.survey.problem or MAKING)
        return words


def _uses_in(thesaurus: Thesaurus, document: str, words: Sequence[Word]) -> Evidence:
    part = thesaurus.within(condition_for({"document": [document]}))
    found = (own for word in words for own in part.readings(word.key) if own.key == word.key)
    used = tuple(sorted(found, key=lambda word: -word.count))
    return Evidence(used, display=document_cell(document).text, source=part)


class ThemeDocumentsPane(RegionPane):
    identifier, title = "theme-documents", "Documents"

    def __init__(self, session: Session, commands: Commands, survey: Survey) -> None:
        super().__init__(session, commands, survey)
        self._reading, self._highest = session.channel(Pace.URGENT), 1.0
        titles = "Document", "Uses", "Per 1,000"
        self.model = TableModel(titles, self._row, lambda each: tooltip(each.value), self)
        self.table = TableView(session, self.title, self.model, (0, 8, 11))
        self.table.picked.connect(self._show_lines)
        self.words, self.spread = label(), label(name="muted")
        about = row(stack(self.words, self.spread, gap=2), margins=(10, 0, 6, 4))
        body = stack(about, self.table, gap=0)
        self.set_body(holding(body), self.table)

    def _row(self, each: Spread) -> Row:
        rate = each.per_million / 1_000
        bar = Cell(rate, f"{rate:,.1f}", True, each.per_million / self._highest)
        return document_cell(each.value)._replace(is_muted=False), each.count, bar

    def refresh(self) -> None:
        self._reading.drop()
        part = self.session.part
        self.table.empty_text = without_text(part.name, "documents")
        if words := self.need_words():
            find = partial(part.documents_with, words) if part.has_text else list
            self.ask(find, partial(self._show, words))

    def _show(self, words: list[AtlasWord], rows: list[Spread]) -> None:
        more = f" and {len(words) - _WORDS_NAMED:,} more" * (len(words) > _WORDS_NAMED)
        self.words.setText(", ".join(word.display for word in words[:_WORDS_NAMED]) + more)
        sums = [*accumulate(sorted((each.count for each in rows), reverse=True))]
        half = 1 + sum(2 * each < sums[-1] for each in sums)
        some = f"{half:,} of {counted(self.session.part.info().documents, 'document')}"
        self.spread.setText(
            f"Half of the uses are in {some}. First are those most about it." * bool(rows)
        )
        self._highest = max((each.per_million for each in rows), default=1)
        self.model.set_rows(rows)

    def _show_lines(self, document: Spread) -> None:
        find = partial(_uses_in, self.session.thesaurus, document.value, self.survey.region_words)
        self._reading.ask(find, self.selection.show_examples)


class ThemeWordsPane(RegionPane):
    identifier, title = "theme-words", "Words"

    def __init__(
        self,
        session: Session,
        commands: Commands,
        survey: Survey,
        explore: Callable[[Word], object],
    ) -> None:
        super().__init__(session, commands, survey)
        self._ratios: dict[str, float] = {}
        self.model = TableModel(("Word", "Uses", "More in"), self._row, parent=self)
        self.table = TableView(session, self.title, self.model, (0, 10, 11))
        self.table.picked.connect(self._pick)
        self.table.chosen.connect(explore)
        self.table.count_clicked.connect(commands.open_lines)
        if commands.add_headwords:
            action(self.table, "Add this word to the worklist", self._add_current, "W")
        self.set_body(self.table)
        self.watch(survey.coloring_changed)

    def _add_current(self) -> None:
        if self._commands.add_headwords and (word := self.table.current):
            self._commands.add_headwords([word])

    def _row(self, word: AtlasWord) -> Row:
        ratio = self._ratios.get(word.key)
        return word.display, count_cell(word.count), ratio and ratio_cell(ratio)

    def refresh(self) -> None:
        if words := self.need_words():
            sides = self.survey.sides
            find = partial(sides.here.leanings, words, sides.there) if sides else list
            self.ask(find, partial(self._show, words))

    def _show(self, words: list[AtlasWord], leanings: list[Leaning]) -> None:
        self._ratios = {w.key: each.ratio for w, each in zip(words, leanings, strict=False)}
        self.table.setColumnHidden(2, not leanings)
        self.model.set_rows(words)

    def _pick(self, word: AtlasWord) -> None:
        self.selection.show_examples(Evidence((word,)))
        self.survey.word_pointed.emit(word)
