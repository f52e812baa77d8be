"""Keyword in context, with the whole sentence and its surroundings on request."""

from collections.abc import Sequence
from functools import partial

from .... import GENERAL_ENGLISH, Example, Thesaurus
from ...base.commands import Command, Commands, LineIds
from ...base.evidence import Evidence, evidence_title, ids_to_tag
from ...base.tables import TableModel
from ...base.tasks import Channel, Pace
from ...base.wording import name_of, tooltip
from ...shell.pane import Pane
from ...shell.state.session import Session
from ...shell.state.sorting import Sorting
from ...shell.tagging import TaggableLines
from ...widgets.boxes import holding, row, stack
from ...widgets.controls import ElidedLabel, action, button, literal
from ...widgets.item_views import TableView
from ...widgets.passage import PassageView
from ..models.borrowed_text import BorrowedText
from ..models.examples import Sentences, example_row

_LONGEST_NAME = 20


class ExamplesPane(Pane):
    identifier, title, keys = "examples", "Examples", "Ctrl+3"
    fits_any_layout = True

    def __init__(
        self, session: Session, commands: Commands, sorting: Sorting, borrowed: BorrowedText
    ) -> None:
        super().__init__(session)
        self._borrowed, self._sorting = borrowed, sorting
        self._asked: Evidence | None = None
        self._listed: Evidence | None = None  # The selected evidence that the rows are for.
        self.model = TableModel(
            ("Sentence", "Sense", "Document"),
            partial(example_row, sorting),
            lambda e: tooltip(e.text, e.document),
            self,
        )
        self.table = TableView(session, self.title, self.model, (0, 15, 13))
        self.table.horizontalHeader().hide()
        self.spread = ElidedLabel("", "muted")
        self.passage = PassageView(session, commands.on_example, self._run)
        body = stack(row(self.spread, margins=(10, 0, 6, 0)), self.table, self.passage, gap=0)
        body.setStretchFactor(self.table, 1)
        body.setStretchFactor(self.passage, 1)
        self.set_body(holding(body), self.table)
        self.passage.written.connect(lambda: self.table.scrollTo(self.table.currentIndex()))
        self.tagging = TaggableLines(
            self.table, 1, 2, sorting, commands, self._ids, sorting.show_lines
        )
        self.rows.insertWidget(1, self.tagging.bar)
        sorting.sorted_again.connect(self._follow_sorting)
        self._borrowing = Channel(session.runner, self.say, Pace.PATIENT)
        self.table.picked.connect(lambda: self._read(is_wider=False))
        self.table.chosen.connect(self._widen)
        action(self.table, "Wider context", self._widen)
        for each in commands.on_example:
            action(self.table, each.title, partial(self._run, each), each.keys)
        if open_lines := commands.lines_opener:
            action(self.table, "Open in the concordance", partial(open_lines, True), "C")
        action(self.table, "The headword's own examples", self._show_own, "H")
        self.own = button("", self._show_own, "Show the headword's own examples (H)", "Headword")
        self.bar.addWidget(self.own)
        self.watch_rows(self.model)
        self.watch(self.selection.evidence_changed, self.session.part_changed)

    @property
    def _own_evidence(self) -> Evidence | None:
        query = self.session.query
        return (
            Evidence((self.selection.sense or query.word,)) if query and query.word.count else None
        )

    def _show_own(self) -> None:
        self.selection.show_examples(self._own_evidence)

    def _ids(self, rows: Sequence[int]) -> LineIds:
        return partial(ids_to_tag, self.model.rows, rows)

    def _shown_evidence(self) -> Evidence | None:
        return self.selection.evidence and self._sorting.renewed(self.selection.evidence)

    def _follow_sorting(self) -> None:
        if self._shown_evidence() != self._asked:
            self.invalidate()

    def refresh(self) -> None:
        own, evidence = self._own_evidence, self._shown_evidence()
        self.own.setVisible(own not in (None, evidence))
        self.own.setText(literal(f"← {own.words[0].display[:_LONGEST_NAME]}") if own else "")
        self._asked = evidence
        self.tagging.follow(evidence)
        self.heading.setText(self.title)
        if not evidence:
            self.say("Select a word or a context to read its sentences.")
        elif str((source := evidence.source or self.session.part).path) == GENERAL_ENGLISH:
            self._borrow(evidence)
        else:
            self.ask(partial(Sentences, source, evidence), self._show)

    def _borrow(self, evidence: Evidence) -> None:
        def show(lender: Thesaurus) -> None:
            self.heading.setText(f"From {name_of(lender.path)}")
            self.ask(partial(Sentences, lender, evidence), self._show)

        self._borrowing.run(self._borrowed.opener(), show)

    def _show(self, sentences: Sentences) -> None:
        """After a new sorting, the same lines are listed again, and the user keeps their place."""
        earlier, row = self.model.rows, self.table.currentIndex().row()
        is_again, self._listed = self._listed is self.selection.evidence, self.selection.evidence
        scrolled = self.table.verticalScrollBar().value()
        self.model.set_rows(sentences)
        if is_again and row >= 0 and isinstance(earlier, Sentences):
            self.tagging.keep_place(sentences.row_of(earlier, row), row - scrolled)
        else:
            self.tagging.begin(self.passage)
        context = evidence_title(sentences.evidence)
        self.caption.setText(context or sentences.spread)
        self.spread.setText(sentences.spread)
        self.spread.setVisible(bool(context))
        if not sentences:
            self.say("There are no sentences for this.")

    def _widen(self) -> None:
        self._read(is_wider=True)

    def _read(self, is_wider: bool) -> None:
        sentences, index = self.model.rows, self.table.currentIndex()
        if isinstance(sentences, Sentences) and index.isValid():
            self.passage.follow(partial(sentences.wider, index.row()), is_wider)

    def _run(self, command: Command[Example]) -> None:
        if example := self.table.current:
            command.act(example)
