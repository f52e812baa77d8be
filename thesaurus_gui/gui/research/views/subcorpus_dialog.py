"""Picks documents by ticking the values of their fields, or by a range of dates or numbers."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStyledItemDelegate, QWidget

from .... import Field
from ...base.tables import Cell, Index, TableModel, muted
from ...base.tasks import Pace
from ...shell.state.session import Session
from ...widgets.boxes import holding, row, stack
from ...widgets.controls import ElidedLabel, action, digits, field, label
from ...widgets.form import Form
from ...widgets.item_views import TableView
from ..models.subcorpora import Subcorpora, about_part, where_for


class _Values(TableModel):
    """The values of one field, each with a tick box."""

    def __init__(self, parent: QWidget) -> None:
        titles = ("Value", "Documents", "Tokens")
        super().__init__(titles, lambda v: (v.value, v.documents, v.tokens), parent=parent)
        self.ticked: list[str] = []

    def toggle(self, index: Index) -> None:
        if item := self.item(index):
            (self.ticked.remove if item.value in self.ticked else self.ticked.append)(item.value)
            self.dataChanged.emit(first := self.index(index.row(), 0), first)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> Any:
        if role == Qt.ItemDataRole.CheckStateRole and index.isValid() and not index.column():
            is_ticked = self.item(index).value in self.ticked
            return Qt.CheckState.Checked if is_ticked else Qt.CheckState.Unchecked
        return super().data(index, role)


class SubcorpusDialog(Form):
    """`use` is given the condition."""

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        subcorpora: Subcorpora,
        use: Callable[[str], object],
    ) -> None:
        super().__init__(parent, "Choose documents", "Use these", 84)
        self._whole, self._use = session.thesaurus, use
        self._measuring = self.channel(session.runner, Pace.URGENT, self._refuse)
        self._ticked: dict[str, list[str]] = defaultdict(list)
        self._ranges: dict[str, tuple[str, str]] = {}
        self._field = Field("", ())
        self.where = ""
        self.fields = TableView(
            session, "Fields", TableModel(("Field", "Type"), self._field_row, parent=self), (0, 10)
        )
        self.fields.setFixedWidth(digits(self, 28))
        self.fields.empty_text = "Reading…"
        self._values = _Values(self)
        self.values = TableView(session, "Values", self._values, (0, 13, 13))
        self.values.setItemDelegateForColumn(0, QStyledItemDelegate(self))
        self.values.setMinimumHeight(8 * self.fontMetrics().height())
        self.resize(self.minimumWidth(), 32 * self.fontMetrics().height())
        self.values.clicked.connect(self._toggle)
        action(
            self.values, "Tick or untick", lambda: self._toggle(self.values.currentIndex()), "Space"
        )
        for table in (self.fields, self.values):
            action(
                table,
                "Use these documents",
                self.buttons.button(self.buttons.StandardButton.Ok).click,
                "Return, Enter",
            )
        self.search = field("Find a value", "Find a value")
        self.lowest, self.highest = field("From"), field("To")
        for end in (self.lowest, self.highest):
            end.textEdited.connect(self._set_range)
        self._range = holding(row(label("From"), self.lowest, label("to"), self.highest))
        self.size_label, self._condition = label(name="heading"), ElidedLabel("", "muted")
        self.about_field, self.left_out = label(name="muted"), label(name="muted")
        right = stack(self.about_field, row(self._range, self.search), self.values)
        self.add(
            holding(stack(row(self.fields, right), self.size_label, self.left_out, self._condition))
        )
        self.search.textChanged.connect(self._list_values)
        self.fields.picked.connect(self.show_field)
        self.channel(session.runner, Pace.URGENT).ask(subcorpora.fields, self._start)
        session.thesaurus_changed.connect(self.reject)

    def _field_row(self, each: Field) -> list[Cell]:
        is_used = self._ticked.get(each.name) or any(self._ranges.get(each.name, ()))
        return [Cell(each.name, f"● {each.name}" if is_used else each.name), muted(each.type)]

    def _start(self, fields: list[Field]) -> None:
        """Every document has a name and a file, so the more telling fields come before those."""
        fields = sorted(fields, key=lambda each: each.name in ("document", "file"))
        self.fields.source.set_rows(fields)
        self.fields.setCurrentIndex(self.fields.source.index(0, 0))
        self.fields.setFocus()
        self.show_field(fields[0])
        self._measure()

    def show_field(self, shown: Field) -> None:
        self._field, self._values.ticked = shown, self._ticked[shown.name]
        self._range.setVisible(bool(shown.first))
        self.about_field.setText(f"{shown.summary.capitalize()}. {shown.warning}".strip())
        typed, ends = self._ranges.get(shown.name, ("", "")), (shown.first, shown.last)
        for box, text, end in zip((self.lowest, self.highest), typed, ends, strict=True):
            box.setText(text)
            box.setPlaceholderText(end)
        self.search.clear()
        self._list_values()

    def _list_values(self) -> None:
        wanted = self.search.text().casefold()
        values = self._field.values
        self._values.set_rows(
            [v for v in values if wanted in v.value.casefold()] if wanted else values
        )

    def _toggle(self, index: Index) -> None:
        self._values.toggle(index)
        self._measure()

    def _set_range(self) -> None:
        self._ranges[self._field.name] = self.lowest.text(), self.highest.text()
        self._measure()

    def _measure(self) -> None:
        self.where = where = where_for(self._ticked, self._ranges)
        self._condition.setText(
            where or "Tick some values. A document must fit in every field that you use."
        )
        self.fields.viewport().update()
        whole = self._whole

        def measure() -> tuple[str, list[str]]:
            part = whole.within(where)
            return about_part(part.info(), whole.info()), part.where_warnings

        self._measuring.ask(measure, lambda answer: self._show(*answer, is_usable=True))

    def _refuse(self, problem: str) -> None:
        self._show("No documents", [problem], is_usable=False)

    def _show(self, size: str, remarks: list[str], is_usable: bool) -> None:
        self.size_label.setText(size)
        self.left_out.setText(" ".join(remarks))
        self.buttons.button(self.buttons.StandardButton.Ok).setEnabled(is_usable)

    def apply(self) -> None:
        self._use(self.where)
        self.accept()
