"""The keywords and key terms of the corpus or subcorpus, with their filters."""

from dataclasses import asdict, dataclass, replace
from functools import partial
from typing import Any

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QMenu

from .... import KEYNESS, PARTS_OF_SPEECH, Keyword, Word
from ...base.commands import Commands
from ...base.tables import Cell, Row, count_cell
from ...base.wording import tooltip
from ...shell.state.session import Session
from ...widgets.boxes import holding, row, stack
from ...widgets.controls import (
    ElidedLabel,
    action,
    button,
    digits,
    label,
    literal,
    menu_button,
    submenu,
    toggle,
)
from ..models.concordance import Concordancer
from ..models.partner import Partner
from ..models.subcorpora import Subcorpora
from .partner_menu import fill_partner_menu
from .word_lists import KINDS, ListPane, word_cells

_KEYWORDS = 500
_FEWEST_DOCUMENTS = (1, 2, 3, 5, 10, 20, 50, 100)
_WIDTHS, _WORD_WIDTH = (0, 1, 9, 12, 10, 8, 9), 14  # digits
_DOCUMENTS, _THERE, _RATIO = 3, 4, 5  # Columns that a narrow pane does without.
_LINES_FOR_STATISTIC = 28


@dataclass(frozen=True)
class KeywordChoices:
    """The filters of `Thesaurus.keywords`, as the window has them at first."""

    names: bool = False
    pos: str | None = None
    min_documents: int = 2

    @property
    def summary(self) -> str:
        """Empty if nothing is left out."""
        kinds = f"{PARTS_OF_SPEECH[self.pos]}s only" if self.pos else ""
        spread = f"in {self.min_documents} documents or more" * (self.min_documents > 1)
        return " · ".join(filter(None, ("no names" * (not self.names), kinds, spread))).capitalize()


class KeywordsPane(ListPane):
    identifier, title = "keywords", "Keywords"
    sort_keys = "word", "pos", "count", "documents", "reference_count", "ratio", "score"
    sorted_by = 6

    def __init__(
        self,
        session: Session,
        commands: Commands,
        subcorpora: Subcorpora,
        reference: Partner,
        concordancer: Concordancer,
    ) -> None:
        super().__init__(session, commands, self._row, _WIDTHS)
        self._subcorpora, self.reference, self._concordancer = subcorpora, reference, concordancer
        self._highest, self._documents, self._chosen = 1.0, 0, KeywordChoices()
        self.terms = toggle("Terms", self.invalidate, "List phrases of two or three words")
        self.against = menu_button("", self._fill_references, "Choose the reference")
        self.filter = menu_button("Filter ▾", self._fill_filters, "Filter the keywords")
        self.rows.insertLayout(
            1, row(self.against, None, self.filter, self.terms, margins=(4, 0, 4, 2), gap=2)
        )
        self.summary = ElidedLabel("", "muted")
        self.show_all = button(
            "Show all", partial(self._choose, names=True, pos=None, min_documents=1)
        )
        self.note = holding(row(self.summary, None, self.show_all, margins=(10, 0, 4, 0)))
        self.rows.addWidget(self.note)
        self.table.horizontalHeader().setToolTip(tooltip(KEYNESS))
        self.statistic = label(KEYNESS, "muted")
        self.set_body(
            holding(stack(self.table, row(self.statistic, margins=(10, 2, 6, 4)), gap=0)),
            self.table,
        )
        self.watch(
            self.reference.changed, self.session.thesaurus_changed, self.session.part_changed
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _fit(self) -> None:
        """The words come first, so figures and explanations give way in a small pane."""
        needed = sum(_WIDTHS) + _WORD_WIDTH
        for column in (_DOCUMENTS, _RATIO, _THERE):
            is_idle = column == _DOCUMENTS and self._documents < 2
            is_hidden = is_idle or self.width() < digits(self.table, needed)
            self.table.setColumnHidden(column, is_hidden)
            needed -= _WIDTHS[column] * is_hidden
        self.statistic.setVisible(
            self.height() > _LINES_FOR_STATISTIC * self.fontMetrics().height()
        )

    @property
    def _choices(self) -> KeywordChoices:
        """Those that can apply. Terms are all nouns, and there may be too few documents."""
        fewest = max(min(self._chosen.min_documents, self._documents), 1)
        pos = None if self.terms.isChecked() else self._chosen.pos
        return replace(self._chosen, pos=pos, min_documents=fewest)

    def _choose(self, **changes: Any) -> None:
        self._chosen = replace(self._chosen, **changes)
        self.invalidate()

    def _fill_filters(self, menu: QMenu) -> None:
        now = self._choices
        action(
            menu,
            "With names",
            partial(self._choose, names=not now.names),
            checked=now.names,
            tip="Also list names, titles, units and the labels of tables",
        )
        kinds, spreads = submenu(menu, "Part of speech"), submenu(menu, "Documents")
        kinds.setEnabled(not self.terms.isChecked())
        for title, pos in KINDS:
            action(
                kinds, title.capitalize(), partial(self._choose, pos=pos), checked=pos == now.pos
            )
        for fewest in _FEWEST_DOCUMENTS:
            action(
                spreads,
                f"{fewest} or more",
                partial(self._choose, min_documents=fewest),
                checked=fewest == now.min_documents,
                enabled=fewest <= self._documents,
            )

    @property
    def _usual_reference(self) -> str:
        return "the other documents" if self.session.part.where else "General English"

    def _fill_references(self, menu: QMenu) -> None:
        usual = self._usual_reference
        fill_partner_menu(
            self, self.session, self._subcorpora, self.reference, menu, usual[0].upper() + usual[1:]
        )

    def _row(self, each: Keyword) -> Row:
        ratio = Cell(each.ratio, f"{each.ratio:,.{each.ratio < 100:d}f}", True)
        score = Cell(each.score, f"{each.score:,.0f}", True, each.score / self._highest)
        counts = count_cell(each.count), each.documents or None, each.reference_count
        return *word_cells(each, not each.query), *counts, ratio, score

    def word_of(self, item: Keyword) -> Word | str:
        word = Word(item.word, item.pos, item.count, item.display, item.is_name)
        return item.word if item.query else word

    def show_lines(self, item: Keyword) -> None:
        if item.query:
            self._concordancer.find(item.query)
        else:
            super().show_lines(self.word_of(item))

    def refresh(self) -> None:
        part, other, sort = self.session.part, self.reference.opened, self.sorter()
        name, wants_terms = self.reference.name or self._usual_reference, self.terms.isChecked()
        self.heading.setText("Key terms" if wants_terms else "Keywords")
        self.against.setText(literal(f"Against {name[:40]} ▾"))
        self._documents = part.info().documents if part.has_text else 0
        choices = self._choices
        self.summary.setText(choices.summary)
        self.note.setVisible(bool(choices.summary))
        self._fit()
        opened = self.session.opened
        if not other and opened and opened.is_general_english:
            self.say(
                "General English is the usual reference. Choose another, or open your own "
                "texts to see what sets them apart."
            )
            return

        def show(rows: list[Keyword]) -> None:
            self._highest = max((each.score for each in rows), default=1) or 1
            self.caption.setText(f"of {self._subcorpora.title}")
            titles = "Kind", "Here", "Documents", "There", "Ratio", "G²"
            self.fill(rows, ("Term" if wants_terms else "Word", *titles), if_empty)

        nothing = "Nothing that the filter allows" if choices.summary else "Nothing"
        if_empty = f"{nothing} is used more here than in the reference."
        keywords = partial(part.keywords, self.reference.thesaurus, _KEYWORDS, terms=wants_terms)
        self.ask(lambda: sort(keywords(**asdict(choices))), show)
