"""The list of the writer's changes. Each can be taken back."""

from PySide6.QtWidgets import QWidget

from .... import Change
from ...base.tables import Row, TableModel
from ...shell.state.session import Session
from ...widgets.boxes import row, stack
from ...widgets.controls import action, button, label
from ...widgets.item_views import TableView
from ..models.changes import about_change
from ..models.manuscript import ManuscriptDocument


class ChangeList(QWidget):
    def __init__(self, session: Session, manuscript: ManuscriptDocument) -> None:
        super().__init__()
        self._manuscript, self._text = manuscript, ""
        self.model = TableModel(("Change",), self._cells, parent=self)
        self.table = TableView(session, "Changes", self.model, (0,))
        self.table.horizontalHeader().hide()
        self.heading = label(name="heading", wraps=False)
        self.take_back = button("Take back", self._take_back, "The selected change (Delete)")
        self.take_back.setObjectName("link")
        bar = row(self.heading, None, self.take_back, margins=(6, 3, 2, 0), gap=0)
        self.setLayout(stack(bar, self.table, gap=0))
        action(self.table, "Take it back", self._take_back, "Del, Backspace")
        self.table.selectionModel().selectionChanged.connect(lambda: self._enable())
        manuscript.edited.connect(lambda: self._fill())
        manuscript.replaced.connect(self._fill)
        self._fill()

    def _cells(self, change: Change) -> Row:
        return (about_change(change, self._text),)

    def _enable(self) -> None:
        self.take_back.setEnabled(bool(self.table.selectedIndexes()))

    def _take_back(self) -> None:
        if self.table.selectedIndexes():
            number = self.table.currentIndex().row()
            self._manuscript.take_back(self.table.current)
            self.table.selectRow(min(number, len(self.model.rows) - 1))

    def _fill(self) -> None:
        manuscript, scrolled = self._manuscript, self.table.verticalScrollBar().value()
        self._text = manuscript.text
        self.model.set_rows(changes := manuscript.changes)
        self.table.verticalScrollBar().setValue(scrolled)
        self.heading.setText(f"Changes ({len(changes):,})")
        self.setVisible(bool(changes))
        self._enable()
