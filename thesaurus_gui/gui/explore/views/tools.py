"""Dialogs for an unseen pair, a query, an evaluation, and a word that the corpus lacks."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from .... import NAMED_MEASURES, plain_relation
from ...base.tables import Row, TableModel, percentage
from ...base.tasks import Pace
from ...base.wording import counted
from ...shell.state.session import Session
from ...widgets.boxes import row
from ...widgets.controls import ElidedLabel, button, field, label, named
from ...widgets.files import ask_for_files
from ...widgets.form import Form, TickList, choice, number
from ...widgets.item_views import TableView
from ..models.columns import Columns

if TYPE_CHECKING:
    from .... import Estimate, Evaluation, Expansion, Support

_NO_RESULTS = "Tick what to compare, and press Run."


class Tool(Form):
    """A dialog that stays open after it answers, so that the user can ask again."""

    def __init__(
        self, parent: QWidget, session: Session, title: str, verb: str, about: str
    ) -> None:
        super().__init__(parent, title, verb, 76)
        self.buttons.button(self.buttons.StandardButton.Cancel).setText("Close")
        self.thesaurus = session.thesaurus
        self.asking = self.channel(session.runner, Pace.LONG)
        self.form.addRow(label(about, "muted"))
        session.thesaurus_changed.connect(self.reject)


def _support_row(word: Support) -> Row:
    share = percentage(word.share)._replace(bar=word.share)
    return word.display, word.weight, word.probability, share


class EstimateDialog(Tool):
    def __init__(self, parent: QWidget, session: Session) -> None:
        about = "How likely a word is in a context, seen there or not, going by similar words."
        super().__init__(parent, session, "Estimate a pair", "Estimate", about)
        word = session.headword
        self.word = field("Word", text=word.key if word else "")
        self.context = field("Context word")
        self.relation, self.answer = choice("Relation", ()), label(name="heading")
        self.form.addRow("&Word", self.word)
        self.form.addRow("&Relation", self.relation)
        self.form.addRow("&Context word", self.context)
        self.form.addRow(self.answer)
        titles = "Supported by", "Its weight", "Its probability", "Share"
        self.model = TableModel(titles, _support_row, parent=self)
        self.add(TableView(session, "Supporting words", self.model, (0, 12, 15, 14)))
        self.channel(session.runner).ask(self.thesaurus.relations, self._list_relations)
        self.context.setFocus()

    def _list_relations(self, names: list[str]) -> None:
        for name in names:
            self.relation.addItem(plain_relation(name, self.thesaurus.settings.language), name)
        self.relation.setCurrentIndex(max(self.relation.findData("object-of"), 0))

    def apply(self) -> None:
        pair = self.word.text(), self.relation.currentData(), self.context.text().strip()
        self.complain("" if all(pair) else "Give a word, a relation and a context word.")
        if all(pair):
            self.asking.ask(partial(self.thesaurus.estimate, *pair), self._show)

    def _show(self, estimate: Estimate) -> None:
        seen = f"seen {counted(estimate.count, 'time')}" if estimate.count else "never seen"
        self.answer.setText(f"Probability {estimate.probability:.3g}; {seen}")
        self.model.set_rows(estimate.support)


class ExpandDialog(Tool):
    def __init__(self, parent: QWidget, session: Session) -> None:
        about = "Widens a search query with the nearest neighbours of its words."
        super().__init__(parent, session, "Expand a query", "Expand", about)
        self.query, self.length = field("Query"), number("Neighbours per word", 2, 1, 20)
        self.answer = named(QPlainTextEdit(readOnly=True), "Expanded query")
        self.answer.setTabChangesFocus(True)
        self.form.addRow("&Query", self.query)
        self.form.addRow("&Neighbours per word", self.length)
        self.add(self.answer)
        self.query.setFocus()

    def apply(self) -> None:
        self.complain("")
        expand = partial(self.thesaurus.expand, self.query.text(), self.length.value())
        self.asking.ask(expand, self._show)

    def _show(self, expansion: Expansion) -> None:
        self.answer.setPlainText(expansion.expanded)


class EvaluateDialog(Tool):
    def __init__(self, parent: QWidget, session: Session, columns: Columns) -> None:
        about = (
            "Tests measures and context types on this corpus: against files of ratings or related "
            "words, or without any by the pseudo-word test, where a lower error is better."
        )
        super().__init__(parent, session, "Evaluate", "Run", about)
        assert session.opened
        self.gold: list[Path] = []
        self._files = ElidedLabel()
        used = [column.choice.measure for column in columns.all]
        titles = {name: name for name in used} | {n: t for n, (t, _) in NAMED_MEASURES.items()}
        types = {t.name: t.name for t in session.opened.context_types if not t.unavailable}
        self.measures, self.contexts = TickList("Measures"), TickList("Context types")
        self.measures.fill(titles, used)
        self.contexts.fill(types, ["combined"])
        for box in (self.measures, self.contexts):
            box.setFixedHeight(6 * box.fontMetrics().height() + 8)
        choose = button("Files…", lambda: ask_for_files(self, "Choose gold files", self.set_gold))
        self.form.addRow(
            "Test", row(self._files, None, choose, button("None", lambda: self.set_gold([])))
        )
        self.form.addRow("Compare", row(self.measures, self.contexts))
        self._figures: list[str] = []
        self.model = TableModel(("Test", "Measure", "Contexts"), self._row, parent=self)
        self.table = TableView(session, "Evaluation", self.model, (0, 0, 0))
        self.table.empty_text = _NO_RESULTS
        self.add(self.table)
        self.set_gold([])

    def set_gold(self, paths: list[Path]) -> None:
        self.gold = paths
        self._files.setText(", ".join(path.name for path in paths) or "Pseudo-words")

    def _row(self, result: Evaluation) -> Row:
        return result.test, result.measure, result.contexts, *map(result.figures.get, self._figures)

    def apply(self) -> None:
        chosen = self.measures.ticked, self.contexts.ticked
        self.complain("" if all(chosen) else "Tick at least one measure and one context type.")
        if all(chosen):
            test = (
                partial(self.thesaurus.evaluate, self.gold)
                if self.gold
                else self.thesaurus.pseudo_words
            )
            self.table.empty_text = "Working. The main window shows the progress."
            self.model.set_rows(())
            self.asking.run(partial(test, *chosen), self._show)

    def complain(self, message: str) -> None:
        super().complain(message)
        self.table.empty_text = _NO_RESULTS

    def _show(self, results: list[Evaluation]) -> None:
        self._figures = list(dict.fromkeys(name for each in results for name in each.figures))
        self.model.set_rows(results, ("Test", "Measure", "Contexts", *self._figures))
        self.table.size_columns((0, 0, 0, *[10] * len(self._figures)))


class GuessDialog(Form):
    def __init__(self, parent: QWidget, session: Session, word: str = "") -> None:
        super().__init__(parent, "Guess an unknown word", "Guess", 64)
        self._session = session
        self.word = field("Word", text=word)
        self.sentences = named(QPlainTextEdit(tabChangesFocus=True), "Sentences")
        self.sentences.setPlaceholderText("Paste some sentences that use the word.")
        self.form.addRow("&Word", self.word)
        self.add(self.sentences)
        (self.sentences if word else self.word).setFocus()

    def apply(self) -> None:
        word, sentences = self.word.text().strip(), self.sentences.toPlainText().strip()
        if word and sentences:
            self._session.guess(word, sentences)
            self.accept()
        else:
            self.complain("Give the word, and at least one sentence that uses it.")
