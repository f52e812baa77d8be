"""Editing the hierarchy by keyboard."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import (
    QGuiApplication,
    QKeySequence,
)
from PySide6.QtWidgets import QCompleter, QMenu

from .... import Concept, ConceptLink
from ...shell.state.session import Session
from ...widgets.controls import action, literal
from ...widgets.form import TextDialog
from ..models.hierarchy_rows import Spot
from ..models.linker import Linker
from ..models.workbook import Workbook
from .hierarchy_dragging import DraggingTree, as_text

_Key = QKeySequence.StandardKey


class _Taken(NamedTuple):
    spots: Sequence[Spot]
    is_cut: bool


class HierarchyEditor(DraggingTree):
    def __init__(self, session: Session, name: str, workbook: Workbook, linker: Linker) -> None:
        super().__init__(session, name, workbook, linker)
        self._taken = _Taken((), False)
        for title, act, keys in (
            ("Add narrower words…", self._add_narrower, "N, Insert"),
            ("Add a broader word…", partial(self._ask_for_broader, keeps_old=True), "B"),
            ("Move under…", partial(self._ask_for_broader, keeps_old=False), "M"),
            ("Indent", self._indent, "Ctrl+Right, Alt+Shift+Right"),
            ("Outdent", self._outdent, "Ctrl+Left, Alt+Shift+Left"),
            ("Cut", partial(self._take, is_cut=True), _Key.Cut),
            ("Paste under it", self._paste, _Key.Paste),
            ("Unlink", linker.unlink, "Delete, Backspace"),
            ("Choose the sense…", self._choose_sense, "S"),
        ):
            made = action(self, title, partial(self._on_selection, act), keys)
            made.setShortcutVisibleInContextMenu(True)
        action(self, "Open all below", self.open_all_below, "*").setShortcutVisibleInContextMenu(
            True
        )

    def forget(self) -> None:
        super().forget()
        self._taken = _Taken((), False)

    def _on_selection(self, act: Callable[[list[Spot]], object]) -> None:
        """It waits for the edits before it, since they move the selection."""

        def run() -> None:
            if spots := self.spots:
                act(spots)
            else:
                self._session.hinted.emit("Select a word of the hierarchy first.")

        self._book.when_current(run)

    def _add_narrower(self, spots: list[Spot]) -> None:
        def add(text: str) -> None:
            self._linker.add([text], spots[-1])

        question = f"Words that are narrower than “{spots[-1].path[-1].label}”, between commas"
        self._ask("Add narrower words", question, add)

    def _ask_for_broader(self, spots: list[Spot], keeps_old: bool) -> None:
        what = f"“{spots[0].path[-1].label}”" if len(spots) == 1 else f"these {len(spots):,}"
        title = "Add a broader word" if keeps_old else "Move under"
        move = partial(self._linker.move, spots, keeps_old=keeps_old)
        self._ask(title, f"A word that is broader than {what}", move)

    def _ask(self, title: str, question: str, use: Callable[[str], object]) -> None:
        def enter() -> None:
            """Enter would otherwise only close the list of completions."""
            if (popup := completer.popup()) and popup.isVisible():
                dialog.apply()

        dialog = TextDialog(self, title, question, use)
        labels = sorted(
            {each.label for each in (*self.source.graph.broader, *self.source.unlinked)}
        )
        completer = QCompleter(labels, dialog)
        completer.setCaseSensitivity(Qt.CaseSensitivity.CaseInsensitive)
        dialog.answer.setCompleter(completer)
        dialog.answer.returnPressed.connect(enter)
        dialog.open()

    def _indent(self, spots: list[Spot]) -> None:
        first = min(spots, key=lambda each: (each.depth, each.row))
        if first.row:
            self._linker.move(spots, self.source.below(first.above)[first.row - 1])
        else:
            self._session.hinted.emit("No word is above it to go under. Press M to name one.")

    def _outdent(self, spots: list[Spot]) -> None:
        parent = min(spots, key=lambda each: each.depth).above
        if parent and parent.above:
            self._linker.move(spots, parent.above)
        else:
            self._linker.unlink(spots)

    def _copy_selection(self) -> None:
        self._take(self.spots, is_cut=False)

    def _take(self, spots: list[Spot], is_cut: bool) -> None:
        self._taken = _Taken(spots, is_cut)
        QGuiApplication.clipboard().setText(as_text(spots))
        what = "move" if is_cut else "give a second broader word to"
        self._session.hinted.emit(f"To {what} what you took, select a broader word and paste.")

    def _paste(self, spots: list[Spot]) -> None:
        text, (taken, is_cut) = QGuiApplication.clipboard().text(), self._taken
        if taken and text == as_text(taken):
            self._linker.move(taken, spots[-1], keeps_old=not is_cut)
        elif text.strip():
            self._linker.add([text], spots[-1])

    def _choose_sense(self, spots: list[Spot]) -> None:
        """For both ends of the link above a word. For a top word, for the links below it."""
        spot, graph, menu = spots[-1], self.source.graph, QMenu(self)
        concept = spot.path[-1]
        below = [ConceptLink(each, concept) for each in graph.narrower.get(concept, ())]
        links = [spot.link] if spot.link else below
        for end in spot.link or [concept] * bool(below):
            senses: list[Concept] = graph.concepts.all_of(graph.concepts.entry_of(end))
            menu.addSeparator()
            for sense in senses if len(senses) > 1 else ():
                choose = partial(self._linker.choose_sense, spot, links, sense)
                action(menu, literal(sense.label), choose, checked=sense == end)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if any(each.isCheckable() for each in menu.actions()):
            menu.popup(
                self.viewport().mapToGlobal(self.visualRect(self.currentIndex()).bottomLeft())
            )
        else:
            menu.deleteLater()
            self._session.hinted.emit("No word of this link has several senses.")
