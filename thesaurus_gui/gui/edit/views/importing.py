"""The dialog that shows what an import would change, before it changes anything."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from .... import PARTS_OF_SPEECH, Progress
from ...._front_end import SheetError
from ...base.tables import Row, TableModel, muted
from ...base.wording import counted
from ...shell.state.session import Session
from ...widgets.controls import label
from ...widgets.form import Form, choice
from ...widgets.item_views import TableView
from ..models.workbook import Workbook
from .sheet_columns import SheetColumns

if TYPE_CHECKING:
    from .... import EntryImport

_WAYS = (
    ("Add to them. Where we differ, mine stand.", False),
    ("Replace them with the file's", True),
)


def _rows(found: EntryImport) -> list[Row]:
    """A row for each phrase, so that a long change is not cut short."""
    rows: list[Row] = []
    for change in found.changes:
        pos = "" if change.pos == "x" else PARTS_OF_SPEECH[change.pos]
        head: Row = change.display, muted(pos), "new" if change.is_new else "changed"
        for detail in change.details:
            rows.append((*head, detail))
            head = "", "", ""
    for point in found.disagreements:
        word, _, pos = point.headword.rpartition("/")
        what = point.word.rpartition("/")[0] or point.about
        detail = f"{what}: {point.mine}. The file has: {point.theirs}"
        rows.append(
            (word, muted("" if pos == "x" else PARTS_OF_SPEECH[pos]), "mine stands", detail)
        )
    return rows


class ImportDialog(Form):
    def __init__(self, parent: QWidget, session: Session, workbook: Workbook, path: Path) -> None:
        super().__init__(parent, f"Import {path.name}", "Import", 96)
        self._session, self._workbook, self._path = session, workbook, path
        self._thesaurus = session.thesaurus
        self._found: EntryImport | None = None
        self._import = self.buttons.button(self.buttons.StandardButton.Ok)
        self._reading = self.channel(session.runner, failed=self._refuse)
        self.way = choice("Entries that I already have", _WAYS)
        self.summary, self.warnings = label(), label(name="muted")
        self.model = TableModel(("Headword", "", "Entry", "Change"), tuple, parent=self)
        self.table = TableView(session, "Changes", self.model, (18, 10, 13, 0))
        self.table.setMinimumHeight(6 * self.fontMetrics().height())
        self.resize(self.minimumWidth(), 36 * self.fontMetrics().height())
        self.form.addRow("&Entries that I already have", self.way)
        self.sheet = SheetColumns()
        self.form.addRow(self.sheet)
        self.form.addRow(self.summary)
        self.form.addRow(self.warnings)
        self.add(self.table)
        again = self.buttons.addButton("&Read again", self.buttons.ButtonRole.ResetRole)
        again.setAutoDefault(False)
        again.setToolTip("After you have corrected the file")
        again.clicked.connect(self.read)
        self.way.currentIndexChanged.connect(self.read)
        self.sheet.changed.connect(self.read)
        self.read()

    def read(self) -> None:
        thesaurus, path, replace = self._thesaurus, self._path, self.way.currentData()
        columns, headings = dict(self.sheet.columns), self.sheet.headings

        def preview(progress: Progress) -> tuple[EntryImport | SheetError, list[Row]]:
            try:
                found = thesaurus.import_entries(
                    path,
                    replace,
                    dry_run=True,
                    progress=progress,
                    columns=columns,
                    headings=headings,
                )
            except SheetError as error:
                return error.with_traceback(None), []
            return found, _rows(found)

        self._show(None, [], "Reading the file…")
        self._reading.run(preview, lambda result: self._show_preview(*result))

    def _show_preview(self, found: EntryImport | SheetError, rows: list[Row]) -> None:
        self.sheet.show_layout(found.layout)
        if isinstance(found, SheetError):
            self._show(None, [], "")
            self.complain(found.message.problem)  # The boxes above are its remedies.
        else:
            self._show(found, rows, "Nothing would change.")

    def _show(self, found: EntryImport | None, rows: list[Row], if_empty: str) -> None:
        self._found, self.table.empty_text = found, if_empty
        self.complain("")
        self.model.set_rows(rows)
        self.summary.setText(found.summary if found else "")
        self.warnings.setText("\n".join(found.warnings if found else ()))
        self.warnings.setVisible(bool(self.warnings.text()))
        self._import.setEnabled(bool(found and found.changes))
        self._import.setDefault(True)

    def _refuse(self, problem: str) -> None:
        self.sheet.show_layout(None)
        self._show(None, [], "")
        self.complain(problem)

    def apply(self) -> None:
        found, session = self._found, self._session
        if session.thesaurus is not self._thesaurus:
            self._refuse("Another thesaurus has been opened since. Start the import again.")
        elif found and found.changes:
            headwords = counted(len(found.changes), "headword")
            done = f"Imported {headwords}. Undo takes it all back."
            self._workbook.apply(
                lambda judgements: judgements.apply(found.batch, found.step),
                lambda _: session.notify(done),
            )
            self.accept()
