"""Dialogs that write a sense, an example, the list of usage labels, or a list of headwords."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QGridLayout, QPlainTextEdit, QWidget

import thesaurus_gui

from .... import UNSORTED, ChosenExample, Entry, Judgements
from ...shell.state.session import Session
from ...widgets.controls import field, label, literal, named
from ...widgets.files import ask_for_file
from ...widgets.form import Form, choice, typed_text
from ..models.workbook import Workbook
from ..models.worklist import Worklist
from .italics import offer_italics

_SAVE_KEYS = "Ctrl+Return"
_LABELS_IN_A_ROW = 4


class _Paragraph(QPlainTextEdit):
    """A long line of text, wrapped. Enter is left for the dialog's button."""

    def __init__(self, name: str, text: str, lines: int) -> None:
        super().__init__(text, tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setFixedHeight(lines * self.fontMetrics().height() + 14)
        self._given, self._shown = text, typed_text(self)

    @property
    def written(self) -> str:
        """Exactly the text that it was given, unless the user has changed it."""
        return self._given if (typed := typed_text(self)) == self._shown else typed

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            event.ignore()
        else:
            super().keyPressEvent(event)


class _LabelChoice(QWidget):
    """A tick for each usage label. They print in the order in which they were ticked."""

    def __init__(self, listed: Sequence[str], chosen: Sequence[str]) -> None:
        super().__init__()
        self.chosen = [*chosen]
        self.ticks = {name: QCheckBox(literal(name)) for name in (*listed, *chosen)}
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for at, (name, tick) in enumerate(self.ticks.items()):
            tick.setChecked(name in chosen)
            tick.toggled.connect(partial(self._follow, name))
            grid.addWidget(tick, *divmod(at, _LABELS_IN_A_ROW))
        if self.ticks:
            self.setFocusProxy(next(iter(self.ticks.values())))

    def _follow(self, name: str, is_on: bool) -> None:
        self.chosen = [each for each in self.chosen if each != name] + [name] * is_on


class _SavingForm(Form):
    """Stays open until its change is saved, so that a failure loses no typing."""

    def __init__(self, parent: QWidget, book: Workbook, title: str, verb: str = "OK") -> None:
        super().__init__(parent, title, verb, 64)
        self._book = book
        self._is_saving = False
        QShortcut(QKeySequence(_SAVE_KEYS), self, self.apply)

    def save(self, change: Callable[[Judgements], object]) -> None:
        if not self._is_saving:
            self._is_saving = True
            self._book.apply(change, self._saved, self._failed)

    def done(self, result: int) -> None:
        """Closing deletes the dialog, so it has to wait for the outcome of a save."""
        if not self._is_saving:
            super().done(result)

    def _saved(self, result: object) -> None:
        self._is_saving = False
        self.accept()

    def _failed(self, message: str) -> None:
        self._is_saving = False
        self.complain(message)


class SenseDialog(_SavingForm):
    """With `UNSORTED` as the sense, it makes a new one."""

    def __init__(self, parent: QWidget, book: Workbook, entry: Entry, sense: str) -> None:
        super().__init__(parent, book, f"{'A' if sense else 'A new'} sense of {entry.display}")
        self._entry, self._details = entry, entry.details(sense)
        self.name = field("Name", "A word or two, such as “metal”", sense)
        self.definition = _Paragraph("Definition", self._details.definition, 3)
        self.definition.setPlaceholderText(self._details.gloss)
        self.note = _Paragraph("Note", self._details.note, 2)
        self.labels = _LabelChoice(book.usage_labels, self._details.labels)
        for box in (self.definition, self.note):
            offer_italics(box)
        self.form.addRow("&Name", self.name)
        self.form.addRow("&Definition", self.definition)
        self.form.addRow("N&ote", self.note)
        self.form.addRow("", label(self.note.toolTip(), "muted"))
        self.form.addRow("&Labels", self.labels)
        self.name.setFocus()
        self.name.selectAll()

    def apply(self) -> None:
        texts = self.name.text(), self.definition.written, self.note.written
        entry, seen, labels = self._entry, self._details, self.labels.chosen
        self.save(lambda judgements: judgements.edit_sense(entry, seen.sense, *texts, seen, labels))

    def _saved(self, result: object) -> None:
        book = self._book
        if isinstance(result, Entry) and (new := set(result.senses) - set(self._entry.senses)):
            book.place_wanted.emit((result.key, min(new), ""))
            if book.target == self._details.sense != UNSORTED:
                book.set_target(min(new))
        super()._saved(result)


class ExampleDialog(_SavingForm):
    """An example with no text is a new one."""

    def __init__(
        self, parent: QWidget, book: Workbook, entry: Entry, example: ChosenExample
    ) -> None:
        super().__init__(parent, book, f"An example of {entry.display}")
        self._entry, self._old = entry, example
        self.text = _Paragraph("Sentence", example.text, 5)
        self.source = field("Source", "Where it is from", example.document)
        senses = [("No sense", UNSORTED), *((each, each) for each in entry.senses)]
        self.sense = choice("Sense", senses, example.sense)
        self.form.addRow("&Sentence", self.text)
        self.form.addRow("S&ource", self.source)
        if example.citation:
            cited = f"Cited as {example.citation}, unless you type another source."
            self.form.addRow("", label(cited, "muted"))
        self.everywhere = QCheckBox("&Rename this source in all entries")
        if example.document:
            self.form.addRow("", self.everywhere)
        if entry.senses and not example.text:
            self.form.addRow("S&ense", self.sense)
        self.text.setFocus()

    def apply(self) -> None:
        entry, old, sense = self._entry, self._old, self.sense.currentData()
        text, source = self.text.written, self.source.text()
        is_renamed, is_everywhere = source != old.document, self.everywhere.isChecked()

        def correct(judgements: Judgements) -> object:
            if is_renamed and not is_everywhere:
                return judgements.edit_example(entry, old.text, text, source, old.sense)
            edited = judgements.edit_example(entry, old.text, text, sense=old.sense)
            return judgements.rename_source(old.document, source) if is_renamed else edited

        if old.text:
            self.save(correct)
        else:
            self.save(lambda judgements: judgements.add_example(entry, text, source, sense))


class LabelsDialog(_SavingForm):
    def __init__(self, parent: QWidget, book: Workbook) -> None:
        super().__init__(parent, book, "Usage labels")
        self._seen = book.usage_labels
        text = "\n".join(self._seen)
        self.labels = named(QPlainTextEdit(text, tabChangesFocus=True), "Usage labels")
        self.form.addRow(
            label("One on each line. A word keeps a label that you take off the list.")
        )
        self.add(self.labels)
        self.labels.setFocus()

    def apply(self) -> None:
        labels = typed_text(self.labels).split("\n")
        self.save(lambda judgements: judgements.set_usage_labels(labels, self._seen))


class HeadwordsDialog(_SavingForm):
    def __init__(
        self, parent: QWidget, session: Session, book: Workbook, worklist: Worklist
    ) -> None:
        super().__init__(parent, book, "Add headwords", "Add")
        self._session, self._worklist = session, worklist
        self.words = named(QPlainTextEdit(tabChangesFocus=True), "Headwords")
        self.words.setPlaceholderText("happy\nlight/a\nby and large")
        keys = QKeySequence(_SAVE_KEYS).toString(QKeySequence.SequenceFormat.NativeText)
        self.form.addRow(
            label(
                "Paste or type words and phrases, one on each line or with commas between them. "
                f"End one with /n, /v, /a or /r to choose its part of speech. {keys} adds them."
            )
        )
        self.warnings = label(name="muted")
        self.warnings.hide()
        self.form.addRow(self.warnings)
        self.add(self.words)
        self._reading = self.channel(session.runner)
        file = self.buttons.addButton("From a &file…", self.buttons.ButtonRole.ActionRole)
        file.clicked.connect(lambda: ask_for_file(self, "A list of headwords", self._load))
        self.words.setFocus()

    def _load(self, path: Path) -> None:
        def show(words: list[str]) -> None:
            self.words.appendPlainText("\n".join(words))
            self.warnings.setText("\n".join(warnings))
            self.warnings.setVisible(bool(warnings))
            self.complain("" if words else f"{path.name} has no words.")

        language, warnings = self._session.thesaurus.settings.language, list[str]()
        self._reading.ask(
            lambda: thesaurus_gui.read_headwords(path, language, warnings.append), show
        )

    def apply(self) -> None:
        # Cells pasted from a spreadsheet are parted by tabs. The first is the headword.
        cells = (line.strip().partition("\t")[0] for line in typed_text(self.words).split("\n"))
        if words := [cell for cell in cells if cell.strip(" ,;")]:
            self.save(lambda judgements: judgements.add_to_worklist([*words]))
        else:
            self.complain("Paste or type at least one word.")

    def _saved(self, result: object) -> None:
        super()._saved(result)
        if isinstance(result, list):
            self._worklist.report_added(result, goes_there=True)
