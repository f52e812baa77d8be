"""Dialogs to export the thesaurus, and to settle what a colleague judged otherwise."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from .... import EXPORT_FORMATS, Disagreement, Merge, parse_measure
from ...models.session import Notice
from ...models.tables import Row, TableModel
from ...models.wording import contexts_title, counted
from ...models.workspace import Workspace
from ..files import ask_for_folder
from ..item_views import Table
from ..widgets import field, label
from .form import Form, choice, number


class ExportDialog(Form):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, "Export the thesaurus", "Export", 70)
        assert workspace.session.opened
        self._workspace, self._method = workspace, workspace.columns.method()
        self._confirmed: Path | None = None
        last = workspace.preferences.get("export", str(Path.home()))
        self.path = field("File", text=str(Path(last) / workspace.session.opened.name))
        self.format = choice("Format", ((f.description, n) for n, f in EXPORT_FORMATS.items()))
        self.accepted_only = QCheckBox("Only the words that I &accepted")
        self.length = number("Neighbours per word", 20, 1, 1_000)
        self.exact = QCheckBox("E&xact neighbours (slower)")
        method = (
            f"{parse_measure(self._method.measure).title}; {contexts_title(self._method.contexts)}"
        )
        self.form.addRow("&Format", self.format)
        self.add_path("&Save as", self.path, self._ask_for_place)
        self.form.addRow("", self.accepted_only)
        self.form.addRow("&Neighbours per word", self.length)
        self.form.addRow("", self.exact)
        self.form.addRow("Measure", label(f"{method} (the selected column's)", "muted"))
        for widget in (self.length, self.exact):
            self.accepted_only.toggled.connect(widget.setDisabled)
        self.format.currentIndexChanged.connect(self._follow_format)
        self._follow_format()
        self.format.setFocus()

    def _follow_format(self) -> None:
        name = self.path.text()
        for known in EXPORT_FORMATS.values():
            name = name.removesuffix(known.suffix)
        self.path.setText(name + EXPORT_FORMATS[self.format.currentData()].suffix)

    def _ask_for_place(self) -> None:
        name = Path(self.path.text()).name
        ask_for_folder(
            self, "Choose a folder", lambda folder: self.path.setText(str(folder / name))
        )

    def apply(self) -> None:
        path = Path.home() / Path(self.path.text()).expanduser()
        if path.exists() and path != self._confirmed:
            self._confirmed = path
            self.complain(f"{path.name} is already there. Export again to replace it.")
            return
        session, thesaurus = self._workspace.session, self._workspace.session.thesaurus
        if self._workspace.exporting.is_busy:
            self.complain("An export is under way. Wait for it to end, or cancel it.")
            return
        options = self.format.currentData(), self.length.value(), *self._method
        switches = self.accepted_only.isChecked(), self.exact.isChecked()
        self._workspace.preferences.set("export", str(path.parent))
        self._workspace.exporting.run(
            lambda progress: thesaurus.export(path, *options, *switches, progress),
            lambda _: session.notified.emit(Notice(f"Exported to {path}.")),
            lambda: session.notified.emit(Notice("Cancelled. Nothing was written.")),
        )
        self.accept()


def _disagreement_row(point: Disagreement) -> Row:
    return point.headword, point.word or "(the note)", point.mine, point.theirs


class MergeDialog(Form):
    def __init__(self, parent: QWidget, workspace: Workspace, merge: Merge) -> None:
        super().__init__(parent, "Merged judgements", width=76)
        self._workbook = workspace.workbook
        summary = f"Headwords in the file: {merge.entries:,}. Changed here: {merge.changed:,}. "
        if merge.disagreements:
            summary += f"{counted(len(merge.disagreements), 'disagreement')}; yours stand for now."
        self.form.addRow(label(summary if merge.disagreements else f"{summary}No disagreements."))
        self.model = TableModel(
            ("Headword", "Word", "Mine", "Theirs"), _disagreement_row, parent=self
        )
        self.model.set_rows(merge.disagreements)
        if merge.disagreements:
            self.table = Table(workspace, "Disagreements", self.model, (0, 0, 0, 0))
            self.table.selectRow(0)
            self.add(self.table)
            one = self.buttons.addButton("&Take theirs", self.buttons.ButtonRole.ActionRole)
            one.clicked.connect(lambda: self.concede([self.table.current]))
            every = self.buttons.addButton("Take &all theirs", self.buttons.ButtonRole.ActionRole)
            every.clicked.connect(lambda: self.concede(list(self.model.rows)))

    def concede(self, points: list[Disagreement | None]) -> None:
        if chosen := [point for point in points if point]:
            at = self.table.currentIndex().row()
            self._workbook.apply(lambda judgements: judgements.take_theirs(chosen))
            self.model.set_rows([point for point in self.model.rows if point not in chosen])
            self.table.selectRow(min(at, len(self.model.rows) - 1))
