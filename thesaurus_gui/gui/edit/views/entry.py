"""The editor of the word's entry, with a preview of how it will print."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QComboBox, QMenu, QSplitter, QTextEdit

import thesaurus_gui

from .... import PARTS_OF_SPEECH, UNSORTED, ChosenExample, Entry, Judgement, Judgements, Word
from ...base.tasks import Channel, Pace
from ...base.wording import VERDICT_KEYS
from ...shell.pane import Pane
from ...shell.state.marks import Marks
from ...shell.state.sense_cells import NUMBERED
from ...shell.state.session import Session
from ...widgets.boxes import holding, row, stack
from ...widgets.controls import (
    ElidedLabel,
    action,
    button,
    digits,
    field,
    literal,
    live_menu,
    menu_button,
    named,
)
from ...widgets.form import TextDialog
from ..models.drafter import Drafter
from ..models.entry_rows import Part, sense_of
from ..models.line_tagger import LineTagger
from ..models.notes import NOTE
from ..models.workbook import Workbook
from ..models.worklist import STATUS_TITLES, Worklist
from .entry_dialogs import ExampleDialog, LabelsDialog, SenseDialog
from .entry_tree import EntryTree
from .note_box import NoteBox

_KEYS = "  ".join(f"{key} {verdict}" for verdict, key in VERDICT_KEYS.items())
_MORE_KEYS = "  ·  D define  L label  M move  Alt+↑↓ order"
_MOST_NAMED = 12
_SIDE_BY_SIDE = 70  # digits


class EntryPane(Pane):
    identifier, title, keys = "entry", "Entry", "Ctrl+8"

    def __init__(
        self,
        session: Session,
        marks: Marks,
        workbook: Workbook,
        tagger: LineTagger,
        drafter: Drafter,
        worklist: Worklist,
        list_entries_with: Callable[[Entry | Judgement], object],
    ) -> None:
        super().__init__(session)
        self._book, self._worklist, self._list_entries_with = workbook, worklist, list_entries_with
        self._drafter = drafter
        self.tree = EntryTree(session, marks, workbook, tagger)
        self.tree.empty_text = (
            "Press “Draft this entry” for a start. Or judge a neighbour with a key, drag one here, "
            "or type a word below."
        )
        self.new_word = field("Add a word", "Add words, with commas between")
        self.target = named(QComboBox(), "The sense that new words go to")
        self.preview = named(QTextEdit(readOnly=True, tabChangesFocus=True), "Preview")
        self.preview.setPlaceholderText("The entry as it will print.")
        self.stands_in = ElidedLabel("", "muted")
        self.note = NoteBox(workbook.notes, NOTE)
        self.status = menu_button("", self._fill_status_menu, "Status")
        self.fewer = button(
            "Fewer", partial(drafter.draft_again, -1), "Draft again with fewer senses"
        )
        self.more = button("More", partial(drafter.draft_again, 1), "Draft again with more senses")
        self._lay_out()
        self._add_keys()
        self._listing = Channel(session.runner, self.stands_in.setText, Pace.PATIENT)
        self._shown_key = ""
        self.new_word.returnPressed.connect(self._add_word)
        self.target.activated.connect(lambda: self._book.set_target(self.target.currentData()))
        self._book.target_changed.connect(self._show_target)
        self.tree.picked.connect(self._show_evidence)
        self.tree.chosen.connect(self._open)
        self.watch(self._book.changed, self._book.sorting.sorted_again)

    def _lay_out(self) -> None:
        self.target.setToolTip("Words that you add or accept, and examples that you keep, go here.")
        self.target.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.target.setMinimumContentsLength(11)
        self.note.setFixedHeight(2 * self.fontMetrics().height() + 12)
        adding = row(self.new_word, self.target, margins=(8, 0, 0, 0), gap=4)
        beside = stack(self.preview, self.stands_in, self.note, gap=4)
        self._sides = sides = QSplitter(handleWidth=1)
        sides.addWidget(holding(row(stack(self.tree, adding, gap=4), margins=(0, 0, 4, 4))))
        sides.addWidget(holding(row(beside, margins=(8, 4, 4, 0))))
        sides.setSizes([6_000, 4_000])
        keys = row(ElidedLabel(_KEYS + _MORE_KEYS, "muted"), margins=(10, 0, 6, 4))
        body = stack(row(sides, margins=(0, 2, 4, 0)), keys, gap=4)
        body.setStretch(0, 1)
        self.set_body(holding(body), self.tree)
        tip = "Fill the entry with senses and candidates to judge (Ctrl+Shift+D)"
        draft = button("Draft this entry", self.draft, tip)
        editing = menu_button("Edit ▾", self._fill_edit_menu, "Edit the entry")
        body.insertLayout(
            0, row(draft, self.fewer, self.more, None, editing, gap=0, margins=(2, 0, 0, 0))
        )
        self.bar.addWidget(self.status)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The preview stands beside the entry if there is room for both, and else below it."""
        is_wide = self.width() > max(digits(self, _SIDE_BY_SIDE), self.height())
        wanted = Qt.Orientation.Horizontal if is_wide else Qt.Orientation.Vertical
        if self._sides.orientation() != wanted:
            self._sides.setOrientation(wanted)
            self._sides.setSizes([5_500, 4_500] if is_wide else [6_600, 3_400])

    def _add_keys(self) -> None:
        tree = self.tree
        self._moving = live_menu(QMenu(self), self._fill_move_menu)
        self._labelling = live_menu(QMenu(self), self._fill_label_menu)
        for verdict, key in VERDICT_KEYS.items():
            action(tree, f"Mark as {verdict}", partial(tree.judge, verdict), key)
        for text, act, keys in (
            ("Usage labels…", partial(self._pop_up, self._labelling), "L"),
            ("Move to a sense…", partial(self._pop_up, self._moving), "M"),
            ("Move up", partial(tree.shift, -1), "Alt+Up"),
            ("Move down", partial(tree.shift, 1), "Alt+Down"),
            ("Remove", tree.remove, "Delete, Backspace"),
            ("Rename the sense, or edit the example…", self._edit_current, "F2"),
            ("Define the sense…", self._define, "D"),
            ("Add words to this sense", self._add_here, "W"),
            ("New sense…", self.add_sense, "+"),
            ("Type an example…", self.type_example, "E"),
            ("Find the entries with this word", self._find_entries_with, "F"),
        ):
            action(tree, text, act, keys)
        for number in range(NUMBERED + 1):
            # They are not actions, so that they stay out of the menus.
            digit = QShortcut(QKeySequence(str(number)), tree, partial(tree.send_to, number))
            digit.setContext(Qt.ShortcutContext.WidgetShortcut)
        action(self.new_word, "To the sense before", partial(self._step_target, -1), "Up")
        action(self.new_word, "To the next sense", partial(self._step_target, 1), "Down")

    # Showing

    def refresh(self) -> None:
        entry, word = self._book.entry, self._book.word
        self.status.setEnabled(entry is not None)
        if not word:
            self.heading.setText(self.title)
            self.say("Search for a word to write its entry.")
            return
        self.reveal()
        shown = entry or word
        self.heading.setText(f"Entry for {shown.display}")
        about = PARTS_OF_SPEECH[shown.pos] * (shown.pos != "x"), entry.remark if entry else ""
        self.caption.setText(", ".join(filter(None, about)))
        status = entry.status or "draft" * (not entry.is_empty) if entry else ""
        self.status.setText(f"Status: {STATUS_TITLES.get(status, 'none').lower()} ▾")
        senses = entry.senses if entry else ()
        for each in (self.fewer, self.more):
            each.setVisible(bool(senses) and not self._drafter.has_own_senses)
        self.fewer.setEnabled(len(senses) > 1)
        self.tree.show_entry(entry)
        self._show_target()
        self._show_preview(entry)
        self.note.show_entry(entry)
        if (key := entry.key if entry else "") != self._shown_key:
            self._shown_key = key
            self._show_entries_with(entry)

    def _show_preview(self, entry: Entry | None) -> None:
        scrolled, language = (
            self.preview.verticalScrollBar().value(),
            self.session.thesaurus.settings.language,
        )
        self.preview.setHtml(
            thesaurus_gui.entry_html(entry, language) if entry and not entry.is_empty else ""
        )
        self.preview.verticalScrollBar().setValue(scrolled)

    def _show_entries_with(self, entry: Entry | None) -> None:
        def show(entries: list[Entry]) -> None:
            names = [each.display for each in entries[:_MOST_NAMED]]
            more = "…" * (len(entries) > _MOST_NAMED)
            self.stands_in.setText(f"Stands in: {', '.join(names)}{more}" if names else "")
            self.stands_in.setVisible(bool(names))

        self._listing.drop()
        show([])
        if entry:
            thesaurus = self.session.thesaurus
            self._listing.ask(lambda: thesaurus.judgements.entries_with(entry), show)

    def _show_target(self) -> None:
        self.target.clear()
        self.target.addItem("to no sense", UNSORTED)
        for number, sense in enumerate(self._book.entry.senses if self._book.entry else (), 1):
            self.target.addItem(f"to {number} {sense}", sense)
        self.target.setCurrentIndex(max(self.target.findData(self._book.target), 0))

    def _show_evidence(self, item: Part) -> None:
        """The evidence is that of the row's sense, where new words and examples now go too."""
        sense, sorting = sense_of(item), self._book.sorting
        if isinstance(item, Judgement) and item.corpus_key:
            sorting.narrow_to(sense)
            self._book.set_target(sense)
            self.selection.pick(_as_word(item))
        else:
            sorting.show_lines(sense)
            if isinstance(item, Judgement):
                self.selection.set_neighbor(_as_word(item))

    # Typing

    def _step_target(self, step: int) -> None:
        at = (self.target.currentIndex() + step) % max(self.target.count(), 1)
        self._book.set_target(self.target.itemData(at) or UNSORTED)

    def _add_here(self) -> None:
        self._book.set_target(sense_of(self.tree.current))
        self.new_word.setFocus()

    def _add_word(self) -> None:
        def give_back(message: str) -> None:
            self.session.complain(message)
            self.new_word.setText(", ".join(filter(None, (text, self.new_word.text()))))

        text, sense = self.new_word.text().strip(), self._book.target
        if text and (word := self._book.word):
            self._book.apply(lambda j: j.add(word, text, sense=sense), failed=give_back)
            self.new_word.setText("")  # Unlike clear(), it leaves nothing to undo.

    # Commands

    def draft(self) -> None:
        self.tree.setFocus()
        self._drafter.draft()

    def add_sense(self) -> None:
        self._edit_sense(UNSORTED)

    def type_example(self) -> None:
        self._edit_example(ChosenExample("", sense=sense_of(self.tree.current)))

    def edit_labels(self) -> None:
        LabelsDialog(self, self._book).open()

    def _edit_sense(self, sense: str, starts_at_definition: bool = False) -> None:
        if self._book.entry:
            dialog = SenseDialog(self, self._book, self._book.entry, sense)
            if starts_at_definition and sense:
                dialog.definition.setFocus()
                dialog.definition.selectAll()
            dialog.open()

    def _edit_example(self, example: ChosenExample) -> None:
        if self._book.entry:
            ExampleDialog(self, self._book, self._book.entry, example).open()

    def _define(self) -> None:
        self._edit_sense(sense_of(self.tree.current), starts_at_definition=True)

    def _edit_current(self) -> None:
        if isinstance(part := self.tree.current, ChosenExample):
            self._edit_example(part)
        else:
            self._edit_sense(sense_of(part))

    def _open(self, part: object) -> None:
        if isinstance(part, Judgement):
            self.session.search(part.corpus_key or part.display)
        else:
            self._edit_current()

    def _find_entries_with(self) -> None:
        if word := next(iter(self.tree.words), None) or self._book.entry:
            self._list_entries_with(word)

    # Menus

    def _pop_up(self, menu: QMenu) -> None:
        if self.tree.parts if menu is self._labelling else self.tree.members:
            corner = self.tree.visualRect(self.tree.currentIndex()).bottomLeft()
            menu.popup(self.tree.viewport().mapToGlobal(corner))
            menu.setFocus()  # Or its letters would be taken for verdicts.

    def _fill_move_menu(self, menu: QMenu) -> None:
        move = partial(self.tree.put, self.tree.members)
        for number, sense in enumerate(self._book.entry.senses if self._book.entry else (), 1):
            action(menu, _numbered(number, sense), partial(move, sense))
        action(menu, "&New sense…", lambda: TextDialog(self, "New sense", "Its name", move).open())
        action(menu, "N&o sense", partial(move, UNSORTED))

    def _fill_label_menu(self, menu: QMenu) -> None:
        def toggle(name: str) -> None:
            if words:
                self._book.edit(lambda j, word: j.toggle_label(word, words, name))
            else:
                self._book.edit(lambda j, word: j.toggle_sense_label(word, senses, name))

        entry, words = self._book.entry, self.tree.words
        senses = [each for each in self.tree.parts if isinstance(each, str) and each]
        held = [e.labels for e in words] or [entry.details(e).labels for e in senses if entry]
        in_use = (name for labels in held for name in labels)
        for number, name in enumerate(dict.fromkeys((*self._book.usage_labels, *in_use)), 1):
            is_on = bool(held) and all(name in labels for labels in held)
            text = _numbered(number, name)
            action(menu, text, partial(toggle, name), checked=is_on, enabled=bool(held))
        menu.addSeparator()
        action(menu, "&Change the list…", self.edit_labels)

    def _fill_status_menu(self, menu: QMenu) -> None:
        for status, title in STATUS_TITLES.items():
            set_status = partial(self._worklist.set_status, status)
            action(menu, f"&{title}", set_status, checked=title.lower() in self.status.text())

    def _fill_edit_menu(self, menu: QMenu) -> None:
        menu.addActions(self.tree.own_actions)
        menu.addSeparator()
        is_headword = self.session.headword is not None
        action(menu, "Start from the found senses", self._drafter.adopt_senses, enabled=is_headword)
        action(menu, "Clear the whole entry", lambda: self._book.edit(Judgements.clear))


def _as_word(judged: Judgement) -> Word:
    word, _, pos = (judged.corpus_key or judged.key).rpartition("/")
    return Word(word, pos, 0, judged.display, False)


def _numbered(number: int, text: str) -> str:
    return f"&{number}  {literal(text)}" if number <= NUMBERED else f"     {literal(text)}"
