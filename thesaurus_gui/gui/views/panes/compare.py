"""The word in this thesaurus and in another, side by side."""

from dataclasses import replace
from functools import partial
from itertools import zip_longest

from .... import Comparison, Neighbor
from ...models.evidence import difference_groups
from ...models.session import Evidence
from ...models.tables import Cell, Row, TableModel
from ...models.workspace import Workspace
from ..item_views import Table, Tree
from ..partner_menu import fill_partner_menu
from ..widgets import holding, menu_button, row
from .pane import Pane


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
    title = "Compare"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.model = TableModel(("", ""), _side_by_side, parent=self)
        self.table = Table(workspace, "Neighbours in each thesaurus", self.model, (0, 0))
        self.tree = Tree(workspace, "Contexts in each thesaurus", ("", "", ""), (0, 13, 13))
        self.set_body(holding(row(self.table, self.tree, gap=12)), self.table)
        self.table.chosen.connect(self._go)
        self.tree.picked.connect(self._show_examples)
        fill = partial(fill_partner_menu, self, workspace, workspace.other)
        self.bar.addWidget(
            menu_button("Compare with ▾", fill, "Choose a thesaurus to compare with")
        )
        self.watch(self.columns.listed, workspace.other.changed)

    def refresh(self) -> None:
        here, other = self.session.opened, self.workspace.other.opened
        if not here or not other:
            self.say("Choose another thesaurus to see how a word differs between the two.")
        elif word := self.need_headword():
            self.heading.setText(word.display)
            compare = partial(here.thesaurus.compare, other.thesaurus, word, *self.columns.method())
            self.ask(compare, partial(self._show, (here.name, other.name)))

    def _show(self, names: tuple[str, str], comparison: Comparison) -> None:
        first, second = comparison.words
        self.caption.setText(
            f"{first.count:,} uses here, {second.count:,} there; "
            f"{len(comparison.shared)} neighbours in common"
        )
        pairs = zip_longest(*comparison.neighbors)
        self.model.set_rows([(pair, comparison.shared) for pair in pairs], names)
        groups = difference_groups(comparison.contexts, comparison.words)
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
            source = self.workspace.other.thesaurus if is_there else None
            self.session.show_examples(replace(evidence, words=evidence.words[:1], source=source))
