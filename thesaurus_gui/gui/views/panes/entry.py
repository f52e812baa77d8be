"""A lexicographer's entry for the word, and the list of headwords worked on."""

from functools import partial

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QMenu, QPlainTextEdit

from .... import UNSORTED, ChosenExample, Entry, Judgement, Judgements, Word
from ...models.tables import TableModel
from ...models.tasks import Channel, Pace
from ...models.workbook import HEADWORD_TITLES, VERDICT_KEYS, entry_groups, headword_row
from ...models.workspace import Workspace
from ..dialogs.form import ask_for_text
from ..item_views import Table, Tree
from ..widgets import (
    Line,
    action,
    field,
    holding,
    literal,
    live_menu,
    menu_button,
    named,
    row,
    stack,
)
from .pane import Pane

_KEYS = "   ".join(f"{key} {verdict}" for verdict, key in VERDICT_KEYS.items())


class EntryPane(Pane):
    title = "Entry"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._book = workspace.workbook
        self.tree = Tree(workspace, self.title, ("Word", "Verdict", "Remark"), (0, 11, 0))
        self.tree.setHeaderHidden(True)
        self.tree.empty_text = "Select a neighbour above and press a key to judge it."
        self.new_word = field("Add a word", "Add a word")
        self.note = named(QPlainTextEdit(placeholderText="Note"), "Note")
        self.note.setTabChangesFocus(True)
        sides = row(self.tree, stack(self.new_word, self.note), margins=(0, 2, 8, 0), gap=8)
        sides.setStretch(0, 2)
        sides.setStretch(1, 1)
        keys = row(Line(_KEYS, "muted"), margins=(10, 0, 6, 4))
        self.set_body(holding(stack(sides, keys, gap=4)), self.tree)
        self.bar.addWidget(menu_button("Senses ▾", self._fill_senses_menu, "Senses of the entry"))
        self._finding = Channel(workspace.runner, self.session.complain, Pace.PATIENT)
        self._shown_note = ""
        self.note.textChanged.connect(self._follow_typing)
        self.new_word.returnPressed.connect(self._add_word)
        self.tree.picked.connect(self._show_evidence)
        self.tree.chosen.connect(self._go)
        for verdict, key in VERDICT_KEYS.items():
            action(self.tree, f"Mark as {verdict}", partial(self._judge, verdict), key)
        self._moving = live_menu(QMenu(self), self._fill_move_menu)
        action(self.tree, "Move to a sense…", self._offer_senses, "M")
        action(self.tree, "Rename the sense…", self._rename, "F2")
        action(self.tree, "Remove", self._remove, "Delete, Backspace")
        self.session.word_changed.connect(self._finding.drop)
        self.watch(self._book.changed)

    def refresh(self) -> None:
        entry, word = self._book.entry, self._book.word
        if not word:
            self.say("Search for a word to write its entry.")
            return
        self.reveal()
        self.heading.setText(f"Entry for {word.display}")
        before = self.tree.currentIndex()
        item, place = self.tree.current, (before.parent().row(), before.row())
        scrolled, source = self.tree.verticalScrollBar().value(), self.tree.source
        source.set_rows(entry_groups(entry) if entry else [])
        self.tree.open_groups(range(len(source.rows)))
        if item is not None:
            same = source.find(lambda other: _identity(other) == _identity(item))
            near = source.index(place[1], 0, source.index(place[0], 0))
            self.tree.setCurrentIndex(same if same.isValid() else near)
        self.tree.verticalScrollBar().setValue(scrolled)
        self.note.setReadOnly(entry is None)
        self._shown_note = self._book.notes.text(entry) if entry else ""
        if self.note.toPlainText() != self._shown_note:
            at = self.note.textCursor().position()
            with QSignalBlocker(self.note):
                self.note.setPlainText(self._shown_note)
            cursor = self.note.textCursor()
            cursor.setPosition(min(at, self.note.document().characterCount() - 1))
            self.note.setTextCursor(cursor)

    def _follow_typing(self) -> None:
        seen, self._shown_note = self._shown_note, self.note.toPlainText()
        if self._book.entry and seen != self._shown_note:
            self._book.notes.type(self._book.entry, seen, self._shown_note)

    @property
    def _sense(self) -> str:
        item = self.tree.current
        return item if isinstance(item, str) else item.sense if item else UNSORTED

    def _add_word(self) -> None:
        text, sense = self.new_word.text().strip(), self._sense
        if text:
            self._book.edit(lambda judgements, word: judgements.add(word, text, sense=sense))
            self.new_word.setText("")  # Unlike clear(), it leaves nothing to undo.

    def _show_evidence(self, item: object) -> None:
        if isinstance(item, Judgement) and item.corpus_key:
            word, _, pos = item.corpus_key.rpartition("/")
            self.columns.select(Word(word, pos, 0, item.display, False))

    def _go(self, item: object) -> None:
        if isinstance(item, Judgement):
            self.session.search(item.corpus_key or item.key)

    def _judge(self, verdict: str) -> None:
        if isinstance(item := self.tree.current, Judgement):
            self._book.judge(item, verdict, item.sense)
            if (below := self.tree.indexBelow(self.tree.currentIndex())).isValid():
                self.tree.setCurrentIndex(below)
                self._show_evidence(self.tree.current)

    def _remove(self) -> None:
        item = self.tree.current
        if isinstance(item, Judgement):
            self._book.edit(lambda j, word: j.remove(word, item, item.sense))
        elif isinstance(item, ChosenExample):
            self._book.edit(lambda j, word: j.remove_example(word, item.text, item.sense))
        elif item:
            self._book.edit(lambda j, word: j.remove_sense(word, item))

    def _move(self, item: Judgement | ChosenExample, sense: str) -> None:
        if isinstance(item, Judgement):
            self._book.edit(lambda j, word: j.move(word, item, sense, item.sense))
        else:
            self._book.edit(lambda j, word: j.move_example(word, item.text, sense, item.sense))

    def _offer_senses(self) -> None:
        if isinstance(self.tree.current, Judgement | ChosenExample):
            corner = self.tree.visualRect(self.tree.currentIndex()).bottomLeft()
            self._moving.popup(self.tree.viewport().mapToGlobal(corner))
            self._moving.setFocus()  # Or its letters would be taken for verdicts.

    def _fill_move_menu(self, menu: QMenu) -> None:
        move = partial(self._move, self.tree.current)
        for number, sense in enumerate(self._book.entry.senses if self._book.entry else (), 1):
            action(menu, f"&{number}  {literal(sense)}", partial(move, sense))
        action(menu, "&New sense…", lambda: ask_for_text(self, "New sense", "Its name", move))
        action(menu, "N&o sense", partial(move, UNSORTED))

    def _rename(self) -> None:
        def rename(old: str, new: str) -> None:
            self._book.edit(lambda judgements, word: judgements.rename_sense(word, old, new))

        if old := self._sense:
            ask_for_text(self, "Rename the sense", "Its name", partial(rename, old), old)

    def _fill_senses_menu(self, menu: QMenu) -> None:
        def add(name: str) -> None:
            self._book.edit(lambda judgements, word: judgements.add_sense(word, name))

        is_headword = self.session.headword is not None
        action(menu, "Start from the found senses", self.adopt_senses, enabled=is_headword)
        action(menu, "New sense…", lambda: ask_for_text(self, "New sense", "Its name", add))
        action(menu, "Rename the sense…", self._rename, enabled=bool(self._sense))
        is_member = isinstance(self.tree.current, Judgement | ChosenExample)
        action(menu, "Move to a sense…", self._offer_senses, enabled=is_member)
        menu.addSeparator()
        action(menu, "Clear the whole entry", lambda: self._book.edit(Judgements.clear))

    def adopt_senses(self) -> None:
        if word := self.session.headword:
            senses = partial(self.session.thesaurus.senses, word, *self.columns.method())
            self._finding.ask(
                lambda: {sense.label: sense.neighbors for sense in senses()},
                lambda found: self._book.edit(lambda j, word: j.adopt_senses(word, found)),
            )


def _identity(item: str | Judgement | ChosenExample) -> object:
    return item if isinstance(item, str) else item.place


class HeadwordsPane(Pane):
    title = "Headwords"

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.heading.setText("Headwords worked on")
        self.model = TableModel(HEADWORD_TITLES, headword_row, parent=self)
        self.table = Table(workspace, self.title, self.model, (26, 15, 11, 11, 9, 0))
        self.set_body(self.table)
        self.table.picked.connect(lambda entry: self.session.search(entry.corpus_key or entry.key))
        self.watch(workspace.workbook.edited, self.session.thesaurus_changed)

    def refresh(self) -> None:
        thesaurus = self.session.thesaurus
        self.ask(lambda: thesaurus.judgements.entries(), self._show)

    def _show(self, entries: list[Entry]) -> None:
        self.caption.setText(f"{len(entries):,}")
        self.model.set_rows(entries)
        if not entries:
            self.say("Judge a word's neighbours, and the word will be listed here.")
