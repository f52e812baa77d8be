"""The pane with the tree of broader and narrower words, which follows the entry."""

from collections.abc import Sequence

from PySide6.QtWidgets import QMenu

from .... import Concept, ConceptGraph
from ...shell.pane import Pane
from ...shell.state.session import Session
from ...widgets.boxes import holding, stack
from ...widgets.controls import label, menu_button
from ..models.hierarchy_rows import Spot
from ..models.linker import Linker
from ..models.workbook import Workbook
from .hierarchy_editor import HierarchyEditor

_NO_WORDS = "Search for a word, or add headwords. Then give them broader and narrower words here."
_NO_LINKS = "No links yet. Drag a word onto a broader one, or select it and press N or B."


class HierarchyPane(Pane):
    identifier, title, keys = "hierarchy", "Hierarchy", "Ctrl+Shift+T"
    fits_any_layout = True

    def __init__(self, session: Session, workbook: Workbook) -> None:
        super().__init__(session)
        self._book, self._linker = workbook, Linker(session, workbook)
        self._followed = ""  # The key of the last entry that was selected in the tree.
        self._picked: list[str] = []  # The keys that were asked for here, and are not yet shown.
        self.tree = HierarchyEditor(session, self.title, workbook, self._linker)
        self.advice = label(_NO_WORDS, "muted")
        self.advice.setContentsMargins(10, 0, 8, 4)
        self.set_body(holding(stack(self.advice, self.tree, gap=0)), self.tree)
        self.bar.addWidget(menu_button("Link ▾", self._fill_menu, "Change the hierarchy"))
        self.tree.picked.connect(self._go)
        self.tree.chosen.connect(self._go_to_sense)
        self._linker.changed.connect(self._show_change)
        workbook.changed.connect(self._follow_entry)
        session.thesaurus_changed.connect(self._start_afresh)
        self.watch(workbook.edited, session.thesaurus_changed)

    def _fill_menu(self, menu: QMenu) -> None:
        menu.addActions(self.tree.own_actions)

    def _start_afresh(self) -> None:
        self._followed, self._picked = "", []
        self.tree.forget()

    def refresh(self) -> None:
        thesaurus = self.session.thesaurus
        self.ask(lambda: thesaurus.hierarchy.graph(), self._show)

    def _show_change(self, graph: ConceptGraph, paths: Sequence[Sequence[Concept]]) -> None:
        self._show(graph)
        self.tree.select(paths)

    def _follow_entry(self) -> None:
        if self._book.entry and self._book.entry.key != self._followed:
            self.invalidate()

    def _show(self, graph: ConceptGraph) -> None:
        entry, concepts = self._book.entry, graph.concepts
        current = concepts.of(concepts.entry_of(entry)) if entry else None
        is_listed = not current or current in graph.broader or current.key in concepts.entries
        self.tree.show_graph(graph, None if is_listed else current)
        self.advice.setText(_NO_LINKS if self.tree.source.unlinked else _NO_WORDS)
        self.advice.setVisible(not graph.links)
        if entry and current and entry.key != self._followed:
            self._followed = entry.key
            # While the user runs down the tree, the entries that were passed must not pull back.
            is_passed = current.key in self._picked
            del self._picked[: self._picked.index(current.key) + 1 if is_passed else None]
            if not is_passed and [e.path[-1].key for e in self.tree.spots] != [current.key]:
                self.tree.select([[current]])

    def _go(self, spot: Spot) -> None:
        shown = self._picked[-1] if self._picked else self._followed
        if spot.concept and len(self.tree.spots) <= 1 and spot.concept.key != shown:
            self._picked.append(spot.concept.key)
            self.session.show_entry(spot.concept.key)

    def _go_to_sense(self, spot: Spot) -> None:
        self._go(spot)
        if spot.concept and spot.concept.sense:
            self._book.place_wanted.emit((spot.concept.key, spot.concept.sense, ""))
