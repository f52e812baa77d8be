"""A dialog to settle what a colleague judged otherwise."""

from PySide6.QtWidgets import QWidget

from .... import Disagreement, Merge
from ...base.tables import Row, TableModel
from ...base.wording import counted, tooltip
from ...shell.state.session import Session
from ...widgets.controls import label
from ...widgets.form import Form
from ...widgets.item_views import TableView
from ..models.workbook import Workbook


def _disagreement_row(point: Disagreement) -> Row:
    return point.headword, point.subject, *point.sides


def _tip(point: Disagreement) -> str:
    mine, theirs = point.sides
    return tooltip(point.sentence or point.subject, f"Mine: {mine}", f"Theirs: {theirs}")


class MergeDialog(Form):
    def __init__(self, parent: QWidget, session: Session, workbook: Workbook, merge: Merge) -> None:
        super().__init__(parent, "Merged judgements", width=110)
        self._workbook = workbook
        summary = f"Headwords in the file: {merge.entries:,}. Changed here: {merge.changed:,}. "
        if merge.disagreements:
            summary += f"{counted(len(merge.disagreements), 'disagreement')}; yours stand for now."
        self.form.addRow(label(summary if merge.disagreements else f"{summary}No disagreements."))
        self.model = TableModel(
            ("Headword", "About", "Mine", "Theirs"), _disagreement_row, _tip, self
        )
        self.model.set_rows(merge.disagreements)
        if merge.disagreements:
            self.table = TableView(session, "Disagreements", self.model, (13, 0, 20, 20))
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
