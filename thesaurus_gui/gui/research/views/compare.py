"""The word in two subcorpora or two thesauri, side by side."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from itertools import zip_longest
from typing import TYPE_CHECKING

from .... import Contexts, Neighbor
from ...base.commands import Commands
from ...base.evidence import Evidence, difference_groups
from ...base.tables import Cell, Row, TableModel
from ...base.wording import counted
from ...shell.pane import Pane
from ...shell.state.session import Session
from ...widgets.boxes import holding, row
from ...widgets.controls import menu_button
from ...widgets.item_views import TableView, TreeView
from ..models.partner import Partner
from ..models.subcorpora import Subcorpora
from .partner_menu import fill_partner_menu

if TYPE_CHECKING:
    from .... import Comparison


def _side_by_side(pair: tuple[tuple[Neighbor | None, Neighbor | None], frozenset[str]]) -> Row:
    words, shared = pair
    return [
        word
        and Cell(
            word.display,
            word.display + "  (both)" * (word.key in shared),
            is_muted=word.key in shared,
        )
        for word in words
    ]


class ComparePane(Pane):
    identifier, title = "compare", "Compare"

    def __init__(
        self, session: Session, commands: Commands, subcorpora: Subcorpora, other: Partner
    ) -> None:
        super().__init__(session)
        self.commands, self._subcorpora, self._other = commands, subcorpora, other
        self.model = TableModel(("", ""), _side_by_side, parent=self)
        self.table = TableView(session, "Neighbours in each thesaurus", self.model, (0, 0))
        self.tree = TreeView(session, "Contexts in each thesaurus", ("", "", ""), (0, 13, 13))
        self.set_body(holding(row(self.table, self.tree, gap=12)), self.table)
        self.table.chosen.connect(self._go)
        self.tree.picked.connect(self._show_examples)
        self.tree.chosen.connect(self._open_lines)
        self.tree.count_clicked.connect(commands.open_lines)
        fill = partial(fill_partner_menu, self, session, subcorpora, other)
        self.partners = menu_button("Compare with ▾", fill, "Choose what to compare with")
        self.bar.addWidget(self.partners)
        self.watch(session.word_changed, self.selection.method_changed)
        self.watch(other.changed, subcorpora.changed)

    def refresh(self) -> None:
        other = self._other
        if not other.thesaurus:
            self.say(
                "Choose another thesaurus or a subcorpus, to see how a word differs between the "
                "two. The bar above the columns chooses the documents for this side."
            )
        elif word := self.need_headword():
            self.heading.setText(word.display)
            method, names = self.selection.method, (self._subcorpora.title, other.name)
            compare = partial(self.session.part.compare, other.thesaurus, word, *method)
            self.ask(compare, partial(self._show, names, method.contexts))

    def _show(self, names: tuple[str, str], contexts: Contexts, comparison: Comparison) -> None:
        first, second = comparison.words
        self.caption.setText(
            f"{first.count:,} uses here, {second.count:,} there; "
            f"{counted(len(comparison.shared), 'neighbour')} in common"
        )
        pairs = zip_longest(*comparison.neighbors)
        self.model.set_rows([(pair, comparison.shared) for pair in pairs], names)
        language = self.session.part.settings.language
        groups = difference_groups(comparison.contexts, comparison.words, contexts, language)
        self.tree.source.set_rows(groups, ("Context", *names))
        self.tree.open_groups(range(min(len(groups), 3)))

    def _go(self, item: tuple[tuple[Neighbor | None, ...], object] | None) -> None:
        if item and (word := item[0][self.table.currentIndex().column()]):
            self.session.search(word)

    def _show_examples(self, evidence: Evidence | None) -> None:
        """Reads the other thesaurus if its count was clicked, or if only it has the context."""
        if evidence:
            index = self.tree.currentIndex()
            is_there = (
                index.column() == 2 or not self.tree.source.cell(index.siblingAtColumn(1)).value
            )
            source = self._other.thesaurus if is_there else None
            word = evidence.words[is_there]
            self.selection.show_examples(replace(evidence, words=(word,), source=source))

    def _open_lines(self, evidence: Evidence) -> None:
        self._show_examples(evidence)
        self.commands.open_lines(takes_keyboard=True)
