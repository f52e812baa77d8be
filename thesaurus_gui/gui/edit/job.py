"""Edit: the worklist, the entry and the checks. Its verdicts are offered in other jobs too."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from ... import Entry, Example, Judgement, Word
from ..base.commands import Command, Commands
from ..base.tasks import Pace
from ..base.wording import counted
from ..shell.job import Job, MenuPlace, Shell
from ..shell.layouts import Layout, LazyPane, Made
from ..shell.state.saving import Unsaved
from ..widgets.controls import action
from ..widgets.files import ask_for_file, ask_to_save
from ..widgets.form import TextDialog
from .models.drafter import Drafter
from .models.line_tagger import LineTagger
from .models.workbook import Workbook
from .models.worklist import Worklist
from .views.checks import ChecksPane
from .views.entry import EntryPane
from .views.exchange import MergeDialog
from .views.export import ExportDialog
from .views.general_words import GeneralWordsPane
from .views.hierarchy import HierarchyPane
from .views.importing import ImportDialog
from .views.near_synonyms import NearSynonymsPane
from .views.worklist import WorklistPane

_OFFERED = "offered the arrangement of Edit"
_DONE_KEYS = [QKeySequence("Ctrl+Return"), QKeySequence("Ctrl+Enter")]


class EditJob(Job):
    layout = Layout(
        "edit",
        "Edit",
        "Ctrl+Shift+E",
        "Sort lines into senses, judge words and write an entry",
        center="entry",
        words="neighbors",
        upper=("concordance", "examples", "spread", "near-synonyms", "checks"),
        lower=("neighbors", "why", "sketch", "senses", "map", "general"),
        left=("headwords", "hierarchy"),
        side_share=0.53,
        upper_share=0.6,
        keeps_side_share=True,
    )
    help = Path(__file__).with_name("help.md")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        session, marks, sorting = shell.session, shell.marks, shell.sorting
        self.workbook = book = Workbook(session, marks, sorting)
        self.worklist = worklist = Worklist(session, book)
        self.tagger = tagger = LineTagger(session, sorting, book, self._ask_for_sense)
        self.drafter = drafter = Drafter(session, book)
        self._exporting = session.channel(Pace.LONG)
        self.entry = LazyPane(
            EntryPane, session, marks, book, tagger, drafter, worklist, self._list_entries_with
        )
        self.headwords = LazyPane(WorklistPane, session, book, worklist)
        self.checks = LazyPane(ChecksPane, session, book)
        general = LazyPane(GeneralWordsPane, session, marks, book)
        near_synonyms = LazyPane(NearSynonymsPane, session, shell.commands, book)
        hierarchy = LazyPane(HierarchyPane, session, book)
        self.panes = [self.entry, self.headwords, hierarchy, self.checks, near_synonyms, general]
        self.menus = {
            MenuPlace.EXCHANGE: self._fill_file_menu,
            MenuPlace.EDIT: self._fill_edit_menu,
            "E&ntry": self._fill_entry_menu,
        }
        self._offer(shell.commands)
        book.changed.connect(session.entries_changed)
        shell.layouts.changed.connect(self._follow_layout)

    def _offer(self, commands: Commands) -> None:
        book = self.workbook
        commands.on_neighbor += book.verdict_commands()
        commands.on_example += [
            Command("Keep in the entry", book.keep_example, "K", button="Keep"),
            Command("Keep in another entry…", self._ask_where_to_keep, "Shift+K"),
        ]
        commands.tag_lines = self.tagger.tag_by_number
        add = partial(self.worklist.add, goes_there=True)
        commands.on_miss.append(lambda typed, _: [("Write an entry for it", partial(add, [typed]))])
        commands.add_headwords, commands.undo_target = self._add_headwords, book

    def _follow_layout(self, layout: Layout) -> None:
        """Where no words are judged, these keys are left for the layout's own use."""
        has_columns, layouts = layout.word_pane == self.layout.word_pane, self.shell.layouts
        self._done.setShortcuts(_DONE_KEYS if has_columns else [])
        self.shell.sorting.set_layout(has_columns, is_tagging=layout is self.layout)
        is_old = layout is self.layout and layouts.central != layout.center
        if is_old and not self.shell.preferences.get(_OFFERED, False):
            self.shell.preferences.set(_OFFERED, True)
            text = "Edit has a new arrangement, with more room for the entry and its lines."
            self.session.notify(text, [("Use it", self._rearrange)])

    def _rearrange(self) -> None:
        self.shell.layouts.show(self.layout.identifier)
        self.shell.layouts.reset()
        self.session.notify()

    def _ask_for_sense(self, use: Callable[[str], object]) -> None:
        TextDialog(self.shell.window, "New sense", "A word or two to call it by", use).open()

    def flush(self) -> None:
        self.workbook.notes.save()

    @property
    def unsaved(self) -> Unsaved | None:
        return self.workbook.notes.unsaved

    def _ask_where_to_keep(self, example: Example) -> None:
        keep = partial(self.workbook.keep_example_under, example)
        question, word = "In the entry of which headword?", example.text[slice(*example.keyword)]
        TextDialog(self.shell.window, "Keep the example", question, keep, word).open()

    def _add_headwords(self, words: Sequence[Word | str]) -> None:
        def report(added: Sequence[Entry]) -> None:
            text = f"Added {counted(len(added), 'word')} to the worklist."
            if known := len(words) - len(added):
                text += f" {known:,} had a place there already."
            self.session.notify(text, [("Show the worklist", partial(self._show, self.headwords))])

        self.workbook.apply(lambda judgements: judgements.add_to_worklist([*words]), report)

    def _show(self, pane: LazyPane[Made]) -> Made:
        self.shell.layouts.bring_up(pane.kind.identifier)
        return pane()

    def _adopt_senses(self) -> None:
        self._show(self.entry)
        self.drafter.adopt_senses()

    def _list_entries_with(self, word: Entry | Judgement) -> None:
        self._show(self.headwords).list_entries_with(word)

    def _fill_file_menu(self, menu: QMenu) -> None:
        window, session, book = self.shell.window, self.session, self.workbook

        def import_entries(path: Path) -> None:
            ImportDialog(window, session, book, path).open()

        def export() -> None:
            ExportDialog(window, session, self.shell.preferences, self._exporting).open()

        def share(path: Path) -> None:
            book.apply(lambda j: j.export(path), lambda _: session.notify(f"Saved {path}."))

        def merge(path: Path) -> None:
            book.apply(
                lambda j: j.merge(path), lambda m: MergeDialog(window, session, book, m).open()
            )

        choose = partial(ask_for_file, window, "Import entries", import_entries)
        action(menu, "&Import entries…", choose)
        action(menu, "&Export…", export, "Ctrl+E")
        kinds = {"Judgements": ".json"}
        save = partial(ask_to_save, window, "Save judgements", "judgements", kinds, share)
        action(menu, "Save &judgements for a colleague…", save)
        choose = partial(ask_for_file, window, "Merge judgements", merge)
        action(menu, "&Merge a colleague's judgements…", choose)

    def _fill_edit_menu(self, menu: QMenu) -> None:
        entry = partial(self._show, self.entry)
        action(menu, "Add a &word to the entry", lambda: entry().new_word.setFocus(), "Ctrl+D")
        action(menu, "Write a &note", lambda: entry().note.setFocus(), "Ctrl+T")

    def _fill_entry_menu(self, menu: QMenu) -> None:
        layouts, worklist = self.shell.layouts, self.worklist

        def in_layout(title: str, act: Callable[[], object], keys: str = "") -> QAction:
            def run() -> None:
                if layouts.current is not self.layout:
                    layouts.show(self.layout.identifier)
                act()

            return action(menu, title, run, keys)

        def search() -> None:
            self._show(self.headwords).search.setFocus()

        in_layout("Add &headwords…", lambda: self.headwords().add(), "Ctrl+Shift+A")
        in_layout("Ne&xt headword", partial(worklist.step, 1), "Ctrl+J")
        in_layout("&Previous headword", partial(worklist.step, -1), "Ctrl+Shift+J")
        self._done = in_layout("D&one, and on to the next", worklist.finish)
        in_layout("Search &all entries", search, "Ctrl+Shift+S")
        menu.addSeparator()
        entry = partial(self._show, self.entry)
        action(menu, "&Draft this entry", lambda: entry().draft(), "Ctrl+Shift+D")
        action(menu, "Start from the &found senses", self._adopt_senses)
        action(menu, "New &sense…", lambda: entry().add_sense())
        action(menu, "Type an &example…", lambda: entry().type_example())
        menu.addSeparator()
        action(menu, "Usage &labels…", lambda: self.entry().edit_labels())
        action(menu, "&Check all entries", partial(self._show, self.checks))
