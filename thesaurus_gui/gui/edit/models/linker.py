"""The edits that are made in the hierarchy. Each is one step of the workbook's undo."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from .... import Concept, ConceptGraph, ConceptLink, EntryWord, Word
from ...base.wording import counted
from ...shell.state.session import Session
from .hierarchy_rows import Spot
from .workbook import Workbook

if TYPE_CHECKING:
    from .... import Hierarchy

Named = str | Word | EntryWord


class Linker(QObject):
    # The new graph, and for each word that is now to be selected, the end of the path to it.
    changed = Signal(object, object)

    def __init__(self, session: Session, workbook: Workbook) -> None:
        super().__init__()
        self._session, self._book = session, workbook

    def add(self, words: Sequence[Named], under: Spot) -> None:
        if broader := under.concept:
            path = under.path
            self._apply(
                lambda tree: tree.link([*words], broader),
                lambda links: [[*path, each.narrower] for each in links],
            )

    def move(self, spots: Sequence[Spot], to: Spot | Named, keeps_old: bool = False) -> None:
        """With `keeps_old`, the words get one more broader word."""
        broader, path = (to.concept, to.path[:-1]) if isinstance(to, Spot) else (to, [])
        if broader is None:
            self.unlink(spots)
            return
        old = [] if keeps_old else _links(spots)
        new = [(each.concept, broader) for each in spots if each.concept]
        self._apply(
            lambda tree: tree.change("Link" if keeps_old else "Move", old, new),
            lambda links: [[*path, each.broader, each.narrower] for each in links],
        )

    def unlink(self, spots: Sequence[Spot]) -> None:
        if links := _links(spots):
            paths = [[each.narrower] for each in links]
            self._apply(lambda tree: tree.change("Unlink", links, []), lambda _: paths)
        elif spots:
            self._session.hinted.emit("It has no broader word to be unlinked from.")

    def choose_sense(self, spot: Spot, links: Sequence[ConceptLink], sense: Concept) -> None:
        """Makes the links lead to this sense of one of their words."""

        def meant(concept: Concept) -> Concept:
            return sense if concept.key == sense.key else concept

        new, path = [(meant(low), meant(up)) for low, up in links], [*map(meant, spot.path)]
        self._apply(lambda tree: tree.change("Choose a sense", links, new), lambda _: [path])

    def _apply(
        self,
        change: Callable[[Hierarchy], list[ConceptLink]],
        paths: Callable[[list[ConceptLink]], list[list[Concept]]],
    ) -> None:
        thesaurus = self._session.thesaurus

        def work(_: object) -> tuple[list[ConceptLink], ConceptGraph]:
            return change(thesaurus.hierarchy), thesaurus.hierarchy.graph()

        def show(result: tuple[list[ConceptLink], ConceptGraph]) -> None:
            links, graph = result
            if thesaurus is self._session.thesaurus:
                self._session.notify()
                self._session.hinted.emit(_report(links))
                self.changed.emit(graph, paths(links))

        self._book.apply(work, show)


def _links(spots: Sequence[Spot]) -> list[ConceptLink]:
    return [each.link for each in spots if each.link]


def _report(links: Sequence[ConceptLink]) -> str:
    if not links:
        return "Unlinked."
    what = links[0].narrower.label if len(links) == 1 else counted(len(links), "word")
    return f"Put {what} under {links[0].broader.label}."
