"""The concordance's lines counted by form, lemma, tag or field, and their collocates."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QMenu

from .... import WIDEST_WINDOW, Collocate, Concordance, Field, Frequency
from ...base.evidence import LARGEST_LOGDICE
from ...base.tables import Cell, Row, TableModel, as_cell, percentage
from ...base.wording import counted
from ...shell.state.session import Session
from ...widgets.boxes import holding, row
from ...widgets.controls import action, label, literal, menu_button
from ...widgets.form import number
from ...widgets.item_views import TableView
from ..models.concordance import Concordancer
from ..models.line_filters import ATTRIBUTE_TITLES, NO_VALUE, HasValue, LineFilter, Near
from ..models.subcorpora import Subcorpora
from .filter_dialogs import USUAL_REACH
from .lines_pane import LinesPane

COLLOCATES = ""  # In place of what to count by. No field has this name.
_MOST_ROWS = 5_000
_MOST_COLLOCATES = 200


def _frequency_row(each: Frequency, most: int, lines: int) -> Row:
    value = Cell(each.value, each.value or NO_VALUE, is_muted=not each.value)
    return (
        value,
        as_cell(each.count)._replace(bar=each.count / most),
        percentage(each.count / lines),
    )


def _collocate_row(each: Collocate) -> Row:
    score = Cell(each.score, f"{each.score:.1f}", True, max(each.score, 0) / LARGEST_LOGDICE)
    return each.lemma, each.count, each.total, score


class CountsPane(LinesPane):
    identifier, title = "counts", "Counts"

    def __init__(
        self, session: Session, concordancer: Concordancer, subcorpora: Subcorpora
    ) -> None:
        super().__init__(session, concordancer)
        self._subcorpora = subcorpora
        self.by = "lc"
        self._counted: object = None  # What the table was made from.
        self._fields: Sequence[Field] = ()
        self.model = TableModel(("", "", "", ""), lambda item: item[1], parent=self)
        self.table = TableView(self.session, self.title, self.model, (0, 12, 8))
        self.table.picked.connect(lambda item: self.concordancer.pick(item[0]))
        self.table.chosen.connect(lambda item: self.concordancer.narrow(item[0]))
        self.set_body(self.table)
        self.chooser = menu_button("", self._fill_choices, "Count by")
        self.bar.addWidget(self.chooser)
        self.left = number("Tokens to the left", USUAL_REACH, 0, WIDEST_WINDOW)
        self.right = number("Tokens to the right", USUAL_REACH, 0, WIDEST_WINDOW)
        words = (label(text, "muted", False) for text in ("Within", "tokens left, and", "right"))
        parts = next(words), self.left, next(words), self.right, next(words)
        self._reach = holding(row(*parts, None, margins=(10, 0, 4, 2)))
        self.rows.insertWidget(1, self._reach)
        self.watch(self.left.valueChanged, self.right.valueChanged)
        self.session.metadata_changed.connect(self._start_afresh)
        self.session.thesaurus_changed.connect(self._start_afresh)

    def _start_afresh(self) -> None:
        self._counted = None
        self.count_by(self.by if self.by in (*ATTRIBUTE_TITLES, COLLOCATES) else "lc")

    def count_by(self, by: str) -> None:
        self.by = by
        self.invalidate()

    def _fill_choices(self, menu: QMenu) -> None:
        fields = {
            each.name: each.name for each in self._fields if each.name not in ATTRIBUTE_TITLES
        }
        for titles in ({COLLOCATES: "Collocates"}, ATTRIBUTE_TITLES, fields):
            for by, title in titles.items():
                action(menu, literal(title), partial(self.count_by, by), checked=by == self.by)
            menu.addSeparator()

    def refresh(self) -> None:
        by, reach = self.by, (self.left.value(), self.right.value())
        title = ATTRIBUTE_TITLES.get(by, by)
        self.chooser.setText(literal(f"By {title[:20].lower()} ▾" if by else "Collocates ▾"))
        self._reach.setVisible(by == COLLOCATES)
        if not (found := self.need_lines()):
            return
        if not found.request.pick:
            self.table.clearSelection()
        wanted = found.filtered, by, reach
        if wanted == self._counted and self.is_filled:
            return  # Only the order or the selected row has changed.
        fields = self._subcorpora.fields_of(found.thesaurus)
        count = partial(_by_value, by=by) if by else partial(_collocates, reach=reach)

        def show(answer: tuple[list[Field], list[tuple[LineFilter, Row]]]) -> None:
            (self._fields, rows), self._counted = answer, wanted
            titles = (
                (title, "Lines", "Share") if by else ("Collocate", "Lines", "In all", "logDice")
            )
            self.model.set_rows(rows, titles)
            self.table.size_columns((0, 14, 9) if by else (0, 9, 10, 12))
            noun = "value" if by else "collocate"
            is_cut = len(rows) == (_MOST_ROWS if by else _MOST_COLLOCATES)
            self.caption.setText("the first " * is_cut + counted(len(rows), noun))
            if not rows:
                self.say(
                    "No word is near two of the lines."
                    if found.filtered
                    else "There are no lines to count."
                )

        self.ask(lambda: (fields(), count(found.filtered)), show)


def _by_value(lines: Concordance, by: str) -> list[tuple[LineFilter, Row]]:
    rows = lines.count_by(by, _MOST_ROWS)
    return [(HasValue(by, r.value), _frequency_row(r, rows[0].count, len(lines))) for r in rows]


def _collocates(lines: Concordance, reach: tuple[int, int]) -> list[tuple[LineFilter, Row]]:
    rows = lines.collocates(*reach, _MOST_COLLOCATES)
    return [(Near(r.query, *reach, shown_as=r.lemma), _collocate_row(r)) for r in rows]
