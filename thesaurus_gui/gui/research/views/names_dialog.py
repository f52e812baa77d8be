"""Asks for a pattern that reads metadata out of the names of files, and shows what it reads."""

from functools import partial

from PySide6.QtWidgets import QWidget

from .... import NamesReport
from ...base.tables import Cell, Row, TableModel, muted
from ...base.tasks import Pace
from ...base.wording import counted, tooltip
from ...shell.state.session import Session
from ...widgets.controls import field, label
from ...widgets.form import Form
from ...widgets.item_views import TableView
from ..models.subcorpora import Subcorpora

_ADVICE = (
    "Write a name as it is, with a field in braces for each part that varies. {year:4} takes four "
    "characters, {} skips a part, and / takes in a folder. An empty pattern removes the fields."
)


class NamesDialog(Form):
    def __init__(self, parent: QWidget, session: Session, subcorpora: Subcorpora) -> None:
        super().__init__(parent, "Metadata from file names", "Use these fields", 84)
        self._thesaurus, self._subcorpora = session.thesaurus, subcorpora
        self._reading = self.channel(session.runner, Pace.URGENT, self._refuse)
        self._report = NamesReport("", (), {})
        self.pattern = field("Pattern", "{year}_{author}_{title}")
        self.summary = label(name="heading")
        self.model = TableModel(("File",), self._row, tooltip, self)
        self.table = TableView(session, "What the pattern reads", self.model, ())
        self.form.addRow("Pattern", self.pattern)
        self.form.addRow(label(_ADVICE, "muted"))
        self.form.addRow(self.summary)
        self.add(self.table)
        self.resize(self.minimumWidth(), 28 * self.fontMetrics().height())
        self.pattern.textChanged.connect(self._preview)
        self.pattern.setFocus()
        self._allow(False)
        self._reading.ask(partial(self._thesaurus.name_pattern, guess=True), self._start)
        session.thesaurus_changed.connect(self.reject)

    def _start(self, pattern: str) -> None:
        self.pattern.setText(pattern)
        self._preview()

    def _preview(self) -> None:
        read = partial(self._thesaurus.metadata_from_names, self.pattern.text(), dry_run=True)
        self._reading.ask(read, self._show)

    def _row(self, file: str) -> Row:
        fields, folders = self._report.files[file], self._report.pattern.count("/")
        name = Cell(file, "/".join(file.split("/")[-folders - 1 :]))
        return name, *(fields.get(each) or muted("—") for each in self._report.fields)

    def _show(self, report: NamesReport) -> None:
        """The files that do not fit come first, as they are the ones to look at."""
        self._report, files, misfits = report, report.files, report.misfits
        self.complain("")
        self.model.set_rows([*misfits, *filter(files.get, files)], ("File", *report.fields))
        self.table.size_columns([0] * len(self.model.titles))
        fitting = len(files) - len(misfits)
        self.summary.setText(
            f"It fits {fitting:,} of {counted(len(files), 'file')}." * bool(report.pattern)
        )
        self._allow(bool(fitting) or not report.pattern)

    def _refuse(self, problem: str) -> None:
        self.complain(problem)
        self._allow(False)

    def _allow(self, is_usable: bool) -> None:
        use = self.buttons.button(self.buttons.StandardButton.Ok)
        use.setEnabled(is_usable)
        use.setDefault(True)  # Otherwise Enter would cancel, as this button starts disabled.

    def apply(self) -> None:
        self._subcorpora.read_names(self.pattern.text())
        self.accept()
