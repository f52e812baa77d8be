"""The concordance: a query, its lines, and the tools that sort, narrow, keep and export them."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenu, QSizePolicy

from .... import QUERY_EXAMPLES, Concordance, Example, write_table
from ...base.commands import Command, Commands, LineIds
from ...base.evidence import Evidence, ids_to_tag
from ...base.tables import TableModel, muted
from ...base.tasks import Pace
from ...base.wording import counted, tooltip
from ...shell.state.session import Session
from ...shell.tagging import TaggableLines
from ...widgets.boxes import holding, row, stack
from ...widgets.controls import ProblemLabel, action, button, digits, literal, menu_button, toggle
from ...widgets.item_views import TableView, ask_to_save_table
from ...widgets.passage import PassageView
from ..models.concordance import Concordancer, Found
from ..models.line_table import ORDERS, SENSE
from .filter_dialogs import NearDialog, SampleDialog
from .line_view import DOCUMENT, LineView
from .lines_pane import LinesPane
from .query_box import QueryBox

_HINT = 'A word, a phrase, un*able, or CQL such as [pos="a"] [lemma="tax"]'
_ORDER_TITLES = (
    "By the words to the left",
    "By the node",
    "By the words to the right",
    "In the order of the documents",
)
_LONGEST_CHIP = 36  # characters
_MOST_CHIPS = 3


def _shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def _passage(lines: Concordance, number: int, sentences: int) -> Example:
    """Its source names the document and all its fields."""
    example, fields = lines.example(number, sentences), lines.metadata(number)
    about = [f"{name}: {value}" for name, value in fields.items() if name != "document"]
    return replace(example, document=";  ".join(about) or example.document)


class ConcordancePane(LinesPane):
    identifier, title, keys = "concordance", "Concordance", "Ctrl+K"

    def __init__(
        self,
        session: Session,
        concordancer: Concordancer,
        commands: Commands,
        bring_up: Callable[[str], object],
    ) -> None:
        super().__init__(session, concordancer)
        self.found: Found | None = None
        self._source: str | Evidence | None = None  # What the query box was last set from.
        self._keeping = self.session.channel(Pace.URGENT)
        self._exporting = self.session.channel(Pace.LONG)
        self._build_query_row()
        self._build_lines(commands)
        self._build_tools(bring_up)
        self._build_help()

    def _build_query_row(self) -> None:
        concordancer = self.concordancer
        self.query = QueryBox("Query", _HINT, lambda: concordancer.queries)
        self.query.line.returnPressed.connect(lambda: self.run(self.query.line.text()))
        self.back = button("←", concordancer.go_back, "Back to the lines before", "Earlier lines")
        self.history = menu_button("History ▾", self._fill_history, "Earlier queries")
        self.go = button("Find", self._find_or_cancel)
        self.help = toggle("Help", self._turn_page, "Examples of queries", "Help with queries")
        self.query.line.setMinimumWidth(digits(self, 16))
        parts = self.back, self.heading, self.query.line, self.go, self.history, self.help
        top = row(*parts, margins=(4, 4, 4, 0), gap=4)
        top.setStretchFactor(self.query.line, 1)
        self.rows.insertLayout(0, top)
        self.rows.insertWidget(1, self.query.mistake)
        self.notes = ProblemLabel()
        self.rows.insertWidget(2, self.notes)
        cancel = action(self, "Cancel the search", concordancer.cancel, "Escape")
        cancel.setShortcutContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)

    def _build_lines(self, commands: Commands) -> None:
        concordancer = self.concordancer
        self.table = table = LineView(self.session, concordancer.sorting)
        self.tagging = TaggableLines(
            table,
            SENSE,
            DOCUMENT,
            concordancer.sorting,
            commands,
            self._ids,
            concordancer.show_sense,
        )
        self.rows.insertWidget(self.rows.count() - 1, self.tagging.bar)
        self.passage = PassageView(self.session, commands.on_example, self._run_on_line)
        self.watch_rows(table.lines)
        table.horizontalHeader().sectionClicked.connect(self._sort_by)
        table.picked.connect(lambda: self._read(is_wider=False))
        table.chosen.connect(lambda: self._read(is_wider=True))
        # The usual export has no metadata, and cannot be cancelled.
        table.ask_to_export = self._ask_to_export
        self.passage.written.connect(lambda: table.scrollTo(table.currentIndex()))
        action(table, "Wider context", lambda: self._read(is_wider=True))
        for each in commands.on_example:
            action(table, each.title, partial(self._run_on_line, each), each.keys)
        for order, title in zip(ORDERS, _ORDER_TITLES, strict=True):
            sort = partial(self.concordancer.set_order, order)
            action(table, f"Sort {title[0].lower()}{title[1:]}", sort, order[0].upper())
        body = stack(table, self.passage, gap=0)
        body.setStretch(0, 3)
        body.setStretch(1, 1)
        self.passage.text.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.set_body(holding(body), self.query.line)

    def _build_tools(self, bring_up: Callable[[str], object]) -> None:
        self.near = button(
            "Near…",
            lambda: NearDialog(self, self.session, self.concordancer).open(),
            "Keep the lines that have, or lack, a word nearby",
        )
        self.sample = button(
            "Sample…",
            lambda: SampleDialog(self, self.concordancer).open(),
            "Take some of the lines at random",
        )
        self.tools = [
            menu_button("Sort ▾", self._fill_orders, "Sort"),
            self.near,
            self.sample,
            button(
                "Count",
                partial(bring_up, "counts"),
                "Count by form, lemma, tag or field, or list the collocates",
            ),
            button(
                "Spread", partial(bring_up, "spread"), "Chart the lines by year, author or file"
            ),
            button("Export…", self._ask_to_export, "Save the lines with their metadata"),
        ]
        self.bar.addLayout(row(*self.tools, gap=0))
        self.chips = [button("", partial(self._remove_filter, n)) for n in range(_MOST_CHIPS)]
        self._earlier_filters = menu_button("…", self._fill_filters, "Earlier filters")
        for chip in self.chips:
            chip.setObjectName("chip")
        self._chip_row = holding(
            row(self._earlier_filters, *self.chips, None, margins=(8, 0, 4, 2), gap=4)
        )
        self._chip_row.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.rows.insertWidget(self.rows.count() - 1, self._chip_row)

    def _build_help(self) -> None:
        model = TableModel(
            ("Click an example to run it", "What it finds"),
            lambda query: (query, muted(QUERY_EXAMPLES[query])),
            lambda query: tooltip(query, QUERY_EXAMPLES[query]),
            self,
        )
        model.set_rows([*QUERY_EXAMPLES])
        self.examples = TableView(self.session, "Examples of queries", model, (42, 0))
        self.examples.clicked.connect(lambda index: self.run(model.item(index)))
        self.examples.chosen.connect(self.run)
        self.examples.hide()
        self.rows.addWidget(self.examples, 1)

    def focus_lines(self) -> None:
        self.help.setChecked(False)
        self._turn_page()
        self.table.setFocus()

    def run(self, query: str) -> None:
        self.help.setChecked(False)
        self._turn_page()
        self.query.line.setText(query)
        self.concordancer.find(query)

    def _sort_by(self, column: int) -> None:
        if column == SENSE:
            self.tagging.bar.toggle_doubtful()
        else:
            self.concordancer.set_order(ORDERS[column])

    def _ids(self, rows: Sequence[int]) -> LineIds:
        return partial(ids_to_tag, self.found.lines if self.found else [], rows)

    def _turn_page(self) -> None:
        is_help = self.help.isChecked()
        self.pages.setVisible(not is_help)
        self.examples.setVisible(is_help)
        (self.examples if is_help else self.query.line).setFocus()

    def _find_or_cancel(self) -> None:
        if self.concordancer.is_busy:
            self.concordancer.cancel()
        else:
            self.run(self.query.line.text())

    def refresh(self) -> None:
        found = self.need_lines()
        self._show_request()
        self.notes.setText("\n".join(found.filtered.notes if found else ()))
        for tool in self.tools:
            tool.setEnabled(bool(found or self.concordancer.is_busy))
        if found:
            self._show_lines(found)
        elif self.concordancer.is_busy:
            self.caption.setText("Searching…")

    def _show_request(self) -> None:
        concordancer, request = self.concordancer, self.concordancer.request
        source = request.source if request else None
        query = source if isinstance(source, str) else ""
        if source != self._source:
            self._source = source
            if self.query.line.text() != query:
                self.query.line.setText(query)
        self.tagging.follow(source, request.sense if request else None)
        self.query.point_at(concordancer.mistake, query)
        self.heading.setVisible(isinstance(source, Evidence))
        self.back.setEnabled(bool(concordancer.earlier))
        self.go.setText("Cancel" if concordancer.is_busy else "Find")
        filters = request.all_filters if request else ()
        self._chip_row.setVisible(bool(filters))
        self._earlier_filters.setVisible(len(filters) > _MOST_CHIPS)
        for chip, each in zip_longest(self.chips, filters[-_MOST_CHIPS:]):
            chip.setVisible(each is not None)
            if each:
                chip.setText(literal(f"{_shortened(each.title, _LONGEST_CHIP)}  ✕"))
                chip.setAccessibleName(f"Remove the filter: {each.title}")
                chip.setToolTip(tooltip(chip.accessibleName()))

    def _show_lines(self, found: Found) -> None:
        self.reveal()
        if found is not self.found:
            self._list(found)
        if not found.lines:
            self.say(self._why_empty(found))
        self.caption.setText(found.summary)

    def _list(self, found: Found) -> None:
        """After a new sorting, the same lines are listed again, and the user keeps their place."""
        earlier, self.found, request = self.found, found, found.request
        row, scrolled = self.table.currentIndex().row(), self.table.verticalScrollBar().value()
        is_by_doubt = self.tagging.by_doubt and request.order == "document"
        self.table.show_lines(found.lines, SENSE if is_by_doubt else ORDERS.index(request.order))
        is_again = earlier and request.sense and earlier.request.outline == request.outline
        if earlier and is_again and earlier.thesaurus is found.thesaurus and row >= 0:
            now = found.lines.index_of(earlier.lines, row)
            self.tagging.keep_place(row if now is None else now, row - scrolled)
        else:
            self.tagging.begin(self.passage)

    def _why_empty(self, found: Found) -> str:
        if found.matches:
            return "No line passes these filters."
        place = "the subcorpus" if found.thesaurus.where else "the texts"
        return f"Nothing in {place} matches."

    def _remove_filter(self, chip: int) -> None:
        if request := self.concordancer.request:
            self.concordancer.remove(request.all_filters[-_MOST_CHIPS:][chip])

    def _fill_filters(self, menu: QMenu) -> None:
        request = self.concordancer.request
        for each in request.all_filters[:-_MOST_CHIPS] if request else ():
            action(menu, literal(f"Remove: {each.title}"), partial(self.concordancer.remove, each))

    def _fill_orders(self, menu: QMenu) -> None:
        request = self.concordancer.request
        for order, title in zip(ORDERS, _ORDER_TITLES, strict=True):
            is_current = bool(request and request.order == order)
            action(menu, title, partial(self.concordancer.set_order, order), checked=is_current)

    def _fill_history(self, menu: QMenu) -> None:
        queries = self.concordancer.queries
        for query in queries:
            action(
                menu, literal(_shortened(query, 80)), partial(self.run, query), tip=tooltip(query)
            )
        menu.addSeparator()
        action(menu, "Clear the history", self.concordancer.forget_queries, enabled=bool(queries))

    def _read(self, is_wider: bool) -> None:
        if self.found and (index := self.table.currentIndex()).isValid():
            self.passage.follow(partial(_passage, self.found.lines, index.row()), is_wider)

    def _run_on_line(self, command: Command[Example]) -> None:
        if self.found and (index := self.table.currentIndex()).isValid():
            self._keeping.ask(partial(self.found.lines.example, index.row()), command.act)

    def _ask_to_export(self) -> None:
        if found := self.found:
            ask_to_save_table(self, "Concordance", partial(self._export, found.lines))

    def _export(self, lines: Concordance, path: Path) -> None:
        if self._exporting.is_busy:
            self.session.complain("Other lines are still being saved. Wait, or cancel that first.")
            return
        saved = f"Saved {counted(len(lines), 'line')} in {path}."
        self._exporting.ask(
            lambda: write_table(path, *lines.table()), lambda _: self.session.notify(saved)
        )
