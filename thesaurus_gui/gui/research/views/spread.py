"""How the concordance's lines are spread over years, authors or files, per million tokens."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QStackedWidget

from .... import Field, Spread
from ...base.tables import Cell, Row, TableModel
from ...shell.state.session import Session
from ...widgets.controls import action, literal, menu_button, toggle
from ...widgets.item_views import TableView
from ..models.concordance import Concordancer, Found
from ..models.line_filters import NO_VALUE, HasValue, Sample
from ..models.subcorpora import Subcorpora
from .lines_pane import LinesPane

if TYPE_CHECKING:
    from .spread_chart import SpreadChart

_FEWEST_COLUMNS, _MOST_COLUMNS = 3, 2_000  # Other numbers of values are charted as a table's bars.


def _usual_field(fields: Sequence[Field]) -> str:
    """The year if there is one, or else the field that parts the documents most simply."""
    ranked = sorted(
        fields,
        key=lambda f: (
            len(f.values) < 2,
            f.name.casefold() != "year",
            len(f.values),
            f.name != "file",
        ),
    )
    return ranked[0].name


class SpreadPane(LinesPane):
    identifier, title = "spread", "Spread"

    def __init__(
        self, session: Session, concordancer: Concordancer, subcorpora: Subcorpora
    ) -> None:
        super().__init__(session, concordancer)
        self._subcorpora = subcorpora
        self.field = ""  # The one that the user chose, or that is shown.
        self._fields: Sequence[Field] = ()
        self._charted: object = None  # What the chart was made from.
        self._highest = 1.0
        self.chart: SpreadChart | None = None  # Made when there is first a series to show.
        self._is_series = False
        self.model = TableModel(("", "Per million", "Lines", "Tokens"), self._row, parent=self)
        self.table = TableView(self.session, self.title, self.model, (0, 20, 9, 12))
        self._views = QStackedWidget()
        self._add_view(self.table)
        self.set_body(self._views)
        self.as_table = toggle("Table", self._choose_view, "Show the figures, to copy or export")
        self.chooser = menu_button("By ▾", self._fill_fields, "Spread by")
        self.bar.addWidget(self.as_table)
        self.bar.addWidget(self.chooser)
        self.session.metadata_changed.connect(lambda: self.spread_by(self.field))

    def _add_view(self, view: "TableView | SpreadChart") -> None:
        view.picked.connect(lambda row: self.concordancer.pick(HasValue(self.field, row.value)))
        self._views.addWidget(view)

    def _chart(self, rows: Sequence[Spread]) -> None:
        from .spread_chart import SpreadChart

        if self.chart is None:
            self.chart = SpreadChart()
            self._add_view(self.chart)
        self.chart.show_rows(rows)

    def spread_by(self, field: str) -> None:
        self.field, self._charted = field, None
        self.invalidate()

    def _fill_fields(self, menu: QMenu) -> None:
        for name in (each.name for each in self._fields):
            action(menu, literal(name), partial(self.spread_by, name), checked=name == self.field)

    def _row(self, row: Spread) -> Row:
        value = Cell(row.value, row.value or NO_VALUE, is_muted=not row.value)
        rate = Cell(
            row.per_million,
            f"{row.per_million:,.1f}",
            True,
            max(row.per_million / self._highest, 1e-9),
        )
        return value, rate, row.count, row.tokens

    def refresh(self) -> None:
        found = self.need_lines()
        if found and not found.request.pick:
            self.table.clearSelection()
            if self.chart:
                self.chart.clear_selection()
        if not found or (found.filtered is self._charted and self.is_filled):
            return
        all_fields, wanted = self._subcorpora.fields_of(found.thesaurus), self.field

        def work() -> tuple[list[Field], str, list[Spread]]:
            fields = all_fields()
            field = wanted if any(each.name == wanted for each in fields) else _usual_field(fields)
            return fields, field, found.filtered.spread(field)

        self.ask(work, lambda answer: self._show(found, *answer))

    def _show(self, found: Found, fields: list[Field], field: str, rows: list[Spread]) -> None:
        self._fields, self.field, self._charted = fields, field, found.filtered
        self._highest = max((row.per_million for row in rows), default=0) or 1
        is_sample = any(isinstance(each, Sample) for each in found.request.filters)
        sorting = self.concordancer.sorting
        is_sample |= bool(found.request.sense) and sorting.is_sample
        part = "only the sample" if is_sample else "filtered" * bool(found.request.filters)
        is_guessed = bool(found.request.sense) and not sorting.tagged_only
        self.caption.setText(", ".join(filter(None, (part, "with guesses" * is_guessed))))
        self.chooser.setText(literal(f"By {field[:20]} ▾"))
        self.model.set_rows(rows, (field, *self.model.titles[1:]))
        known = [row for row in rows if row.value]
        are_whole = all(row.value.isdecimal() and len(row.value) < 10 for row in known)
        self._is_series = are_whole and _FEWEST_COLUMNS <= len(known) <= _MOST_COLUMNS
        if self._is_series:
            self._chart(known)
        self.as_table.setVisible(self._is_series)
        self._choose_view()

    def _choose_view(self) -> None:
        is_charted = self._is_series and not self.as_table.isChecked()
        view = self.chart if self.chart and is_charted else self.table
        self._views.setCurrentWidget(view)
        self.setFocusProxy(view)
