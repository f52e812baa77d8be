"""The part of the import dialog that shows how each column of a sheet is read."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QComboBox, QFrame, QGridLayout, QScrollArea, QWidget

from ...._front_end import COLUMN_KINDS, SheetColumn, SheetLayout
from ...widgets.boxes import row, stack
from ...widgets.controls import ElidedLabel, digits, label, named
from ...widgets.form import choice

_ROW_KINDS = (("headings", "yes"), ("an entry", "no"))
_KINDS = [(title, kind) for kind, title in COLUMN_KINDS.items()]
_WIDTH = 20  # digits, of one column


class SheetColumns(QWidget):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.columns: dict[str | int, str] = {}  # What the user has chosen, by number.
        self.headings = "auto"
        self.boxes: list[QComboBox] = []
        self._shown: list[tuple[int, str, str]] = []
        self.first_row = choice("The first row", _ROW_KINDS)
        self.first_row.setPlaceholderText("Choose…")
        self.first_row.activated.connect(self._choose_headings)
        self._row_label = label(wraps=False)
        self._row_label.setBuddy(self.first_row)
        self._area = named(QScrollArea(widgetResizable=True), "Columns")
        self._area.setFrameShape(QFrame.Shape.NoFrame)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setLayout(stack(row(self._row_label, self.first_row, None), self._area))
        self.hide()

    def show_layout(self, layout: SheetLayout | None) -> None:
        self.setVisible(layout is not None)
        if layout is None:
            self.columns, self.headings = {}, "auto"  # They may be what no longer fits the file.
            return
        self._row_label.setText(f"Ro&w {layout.row} is")
        self.first_row.setCurrentIndex({True: 0, False: 1, None: -1}[layout.has_headings])
        # The boxes stay while the file's columns do, so that the one in use keeps the focus.
        if (shown := [(c.number, c.heading, c.sample) for c in layout.columns]) != self._shown:
            self._shown = shown
            self._lay_out(layout.columns)
        for box, column in zip(self.boxes, layout.columns, strict=True):
            box.setCurrentIndex(box.findData(column.kind))

    def _lay_out(self, columns: tuple[SheetColumn, ...]) -> None:
        holder = QWidget()
        grid, self.boxes = QGridLayout(holder), []
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(3)
        for at, column in enumerate(columns):
            title = " ".join(column.heading.split()) or f"Column {column.number}"
            box = choice(f"How to read {title}", _KINDS)
            box.setPlaceholderText("Choose…")
            box.setMaxVisibleItems(len(_KINDS))
            box.activated.connect(lambda _, n=column.number, b=box: self._choose(n, b))
            parts = (
                ElidedLabel(title),
                ElidedLabel(" ".join(column.sample.split())[:200], "muted"),
                box,
            )
            for place, part in enumerate(parts):
                part.setFixedWidth(digits(self, _WIDTH))
                grid.addWidget(part, place, at)
            self.boxes.append(box)
        grid.setColumnStretch(len(columns), 1)
        grid.setRowStretch(3, 1)
        self._area.setWidget(holder)
        for before, box in zip([self.first_row, *self.boxes], self.boxes, strict=False):
            self.setTabOrder(before, box)
        bar = self._area.horizontalScrollBar().sizeHint().height()
        self._area.setFixedHeight(holder.sizeHint().height() + bar)

    def _choose(self, number: int, box: QComboBox) -> None:
        if (kind := box.currentData()) == "headword":
            self.columns = {n: each for n, each in self.columns.items() if each != kind}
        self.columns[number] = kind
        if self.first_row.currentIndex() < 0:
            self.headings = "yes"  # The row is shown as the columns' titles.
        self.changed.emit()

    def _choose_headings(self) -> None:
        self.headings = self.first_row.currentData()
        self.changed.emit()
