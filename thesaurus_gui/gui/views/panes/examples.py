"""Keyword in context, with the whole sentence and its surroundings on request."""

from functools import partial

from PySide6.QtGui import QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from .... import GENERAL_ENGLISH, Example, Thesaurus
from ...models.concordance import Concordance, evidence_title, example_row
from ...models.session import Evidence, name_of
from ...models.tables import TableModel
from ...models.tasks import Channel, Pace
from ...models.wording import tooltip
from ...models.workspace import Workspace
from ..delegates import marks, utf16_span
from ..item_views import Table
from ..widgets import Line, action, button, holding, literal, named, row, stack
from .pane import Pane

_LONGEST_NAME = 20
_WIDER = 2  # sentences on each side, each time


class ExamplesPane(Pane):
    title = "Examples"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.model = TableModel(
            ("Sentence", "Document"), example_row, lambda e: tooltip(e.text, e.document), self
        )
        self.table = Table(workspace, self.title, self.model, (0, 13))
        self.table.horizontalHeader().hide()
        self.spread, self._source = Line("", "muted"), Line("", "muted")
        self.passage = named(QTextEdit(readOnly=True), "Passage")
        self.passage.setObjectName("detail")
        self.passage.setTabChangesFocus(True)
        widen = button("Wider", self._widen, "Show more of the document (Enter)")
        keep = button("Keep", self._keep, "Put this example in the word's entry (K)")
        close = button("✕", self._close_passage, name="Close the passage")
        tools = row(self._source, None, widen, keep, close, margins=(8, 0, 4, 2), gap=2)
        self._detail = holding(stack(self.passage, tools, gap=0))
        self._detail.hide()
        body = stack(row(self.spread, margins=(10, 0, 6, 0)), self.table, self._detail, gap=0)
        body.setStretchFactor(self.table, 1)
        body.setStretchFactor(self._detail, 1)
        self.passage.setMinimumHeight(3 * self.fontMetrics().height())
        self.set_body(holding(body), self.table)
        self._sentences = 0
        self._borrowing = Channel(workspace.runner, self.say, Pace.PATIENT)
        self.table.picked.connect(lambda: self._show_passage(0))
        self.table.chosen.connect(self._widen)
        action(self.table, "Wider context", self._widen)
        action(self.table, "Keep in the entry", self._keep, "K")
        action(self.table, "The headword's own examples", self._show_own, "H")
        self.own = button("", self._show_own, "Show the headword's own examples (H)", "Headword")
        self.bar.addWidget(self.own)
        self.watch(self.session.evidence_changed)

    @property
    def _own_evidence(self) -> Evidence | None:
        query = self.session.query
        return Evidence((query.word,)) if query and query.word.count else None

    def _show_own(self) -> None:
        self.session.show_examples(self._own_evidence)

    def refresh(self) -> None:
        own = self._own_evidence
        self.own.setVisible(own not in (None, self.session.evidence))
        self.own.setText(literal(f"← {own.words[0].display[:_LONGEST_NAME]}") if own else "")
        evidence = self.session.evidence
        self.heading.setText(self.title)
        if not evidence:
            self.say("Select a word or a context to read its sentences.")
        elif str((source := evidence.source or self.session.thesaurus).path) == GENERAL_ENGLISH:
            self._borrow(evidence)
        else:
            self.ask(partial(Concordance, source, evidence), self._show)

    def _borrow(self, evidence: Evidence) -> None:
        def show(lender: Thesaurus) -> None:
            self.heading.setText(f"From {name_of(lender.path)}")
            self.ask(partial(Concordance, lender, evidence), self._show)

        self._borrowing.run(self.workspace.borrowed_text.opener(), show)

    def _show(self, concordance: Concordance) -> None:
        self._close_passage()
        self.model.set_rows(concordance)
        context = evidence_title(concordance.evidence)
        self.caption.setText(context or concordance.spread)
        self.spread.setText(concordance.spread)
        self.spread.setVisible(bool(context))
        if not concordance:
            self.say("There are no sentences for this.")

    def _close_passage(self) -> None:
        self._detail.hide()

    def _widen(self) -> None:
        self._show_passage(self._sentences + _WIDER)

    def _show_passage(self, sentences: int) -> None:
        concordance, index = self.model.rows, self.table.currentIndex()
        if isinstance(concordance, Concordance) and index.isValid():
            self._sentences = sentences
            self.channel.ask(partial(concordance.wider, index.row(), sentences), self._write)

    def _write(self, example: Example) -> None:
        example = example.on_one_line()
        self.passage.setCurrentCharFormat(QTextCharFormat())
        self.passage.setPlainText(example.text)
        self._source.setText(example.document)
        cursor = self.passage.textCursor()
        for span, style in reversed(marks(example)):
            start, end = utf16_span(example.text, span)
            cursor.setPosition(start)
            cursor.setPosition(end, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(style)
        cursor.clearSelection()
        self._detail.show()
        self.passage.setTextCursor(cursor)
        self.table.scrollTo(self.table.currentIndex())

    def _keep(self) -> None:
        if example := self.table.current:
            self.workspace.workbook.keep_example(example.text, example.document)
