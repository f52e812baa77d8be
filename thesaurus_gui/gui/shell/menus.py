"""The menu bar, and so every shortcut that works in the whole window."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from ..base.wording import name_of, tooltip
from ..edit.views.entry_menu import fill_entry_menu
from ..edit.views.exchange import MergeDialog
from ..edit.views.export import ExportDialog
from ..edit.views.importing import ImportDialog
from ..explore.models.columns import MOST_COLUMNS
from ..explore.views.method_dialogs import FilterDialog
from ..explore.views.neighbors import fill_measure_menu
from ..explore.views.tools import EstimateDialog, EvaluateDialog, ExpandDialog, GuessDialog
from ..widgets.controls import action, literal, live_menu, submenu
from ..widgets.files import ask_for_file, ask_for_folder, ask_to_save
from ..widgets.theme import APPEARANCES
from .dialogs.build import BuildDialog, SettingsDialog
from .dialogs.help import ShortcutsDialog, show_about, show_help
from .state.session import Notice
from .window import MainWindow

Key = QKeySequence.StandardKey
PANE_KEYS = {
    "Why": "Ctrl+2",
    "Examples": "Ctrl+3",
    "Sketch": "Ctrl+4",
    "Difference": "Ctrl+5",
    "Senses": "Ctrl+6",
    "Map": "Ctrl+7",
    "Entry": "Ctrl+8",
    "Headwords": "Ctrl+Shift+H",
    "General": "Ctrl+Shift+G",
    "Checks": "F7",
    "Your text": "Ctrl+9",
    "Concordance": "Ctrl+K",
}
LAYOUT_KEYS = {
    "Explore": "Ctrl+Shift+X",
    "Write": "Ctrl+Shift+W",
    "Edit": "Ctrl+Shift+E",
    "Research": "Ctrl+Shift+K",
}


class Menus(QObject):
    """Adds itself to a window, which then owns it."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._workspace = window, window.workspace
        self._session, self._book = window.workspace.session, window.workspace.workbook
        self._for_a_thesaurus: list[QAction] = []
        self.all: list[QMenu] = []
        for title, fill in (
            ("&File", self._file), ("&Edit", self._edit), ("E&ntry", self._entry),
            ("&Go", self._go),
            ("&View", self._view), ("&Tools", self._tools), ("&Help", self._help),
        ):  # fmt: skip
            self.all.append(menu := QMenu(title, window))
            window.menuBar().addMenu(menu)
            fill(menu)
        self._session.thesaurus_changed.connect(lambda: self._enable())
        self._book.changed.connect(lambda: self._name_steps())
        self._enable()
        self._name_steps()

    def _enable(self) -> None:
        opened = self._session.opened
        for each in self._for_a_thesaurus:
            each.setEnabled(opened is not None)
        for each in self._for_own_texts:
            each.setEnabled(bool(opened and not opened.is_general_english))
        self._upgrade.setVisible(bool(opened and opened.has_old_format))

    def _name_steps(self) -> None:
        for each, verb, step in (
            (self._undo, "&Undo", self._book.undo_label),
            (self._redo, "&Redo", self._book.redo_label),
        ):
            is_named = step and not self._session.is_for_writer
            each.setText(f"{verb}: {literal(step)}" if is_named else verb)

    def _undo_step(self) -> None:
        """A writer sees no entry, so undoing a judgement there would lose work unseen."""
        (self._workspace.manuscript.document if self._session.is_for_writer else self._book).undo()

    def _redo_step(self) -> None:
        (self._workspace.manuscript.document if self._session.is_for_writer else self._book).redo()

    def _in_your_text(self, act: Callable[[], object]) -> None:
        if not self._session.is_for_writer:
            self._window.bring_up("Your text")
        act()

    def _file(self, menu: QMenu) -> None:
        window, workspace, library = self._window, self._workspace, self._workspace.library
        action(menu, "&New from texts…", window.choose_texts, Key.New)
        place = workspace.preferences.thesauri
        title = "Open a thesaurus, or a folder of texts"
        ask = partial(ask_for_folder, window, title, lambda path: window.load([path]), place)
        action(menu, "&Open…", ask, Key.Open)
        live_menu(submenu(menu, "Open &recent"), self._recent)
        action(menu, "Open &General English", library.open_general_english)
        action(menu, "Open the &sample", library.open_sample)
        menu.addSeparator()
        first = len(menu.actions())
        for text, keys, act in (
            ("Open a man&uscript…", "Ctrl+Shift+O", window.your_text.ask_to_open),
            ("Sa&ve your text as a new file…", "Ctrl+S", window.your_text.ask_to_save),
        ):
            action(menu, text, partial(self._in_your_text, act), keys)
        menu.addSeparator()
        first_rebuild = len(menu.actions())
        action(menu, "&Add texts…", lambda: BuildDialog(window, workspace, add=True).open())
        action(menu, "Re&fresh from sources", library.refresh, "F5")
        action(menu, "Thesaurus se&ttings…", lambda: SettingsDialog(window, workspace).open())
        self._for_own_texts = menu.actions()[first_rebuild:]
        action(menu, "&Build report…", window.show_report, "Ctrl+I")
        action(menu, "Check for &damage", workspace.checker.check)
        self._upgrade = action(menu, "U&pgrade the format…", window.offer_upgrade)
        menu.addSeparator()
        choose = partial(ask_for_file, window, "Import entries", self.import_entries)
        action(menu, "&Import entries…", choose)
        action(menu, "&Export…", lambda: ExportDialog(window, workspace).open(), "Ctrl+E")
        kinds = {"Judgements": ".json"}
        save = partial(ask_to_save, window, "Save judgements", "judgements", kinds, self.share)
        action(menu, "Save &judgements for a colleague…", save)
        merge = partial(ask_for_file, window, "Merge judgements", self.merge)
        action(menu, "&Merge a colleague's judgements…", merge)
        self._for_a_thesaurus += menu.actions()[first:]
        menu.addSeparator()
        action(menu, "&Cancel the running job", window.job.cancel_job, "Ctrl+.")
        action(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _recent(self, menu: QMenu) -> None:
        for path in self._workspace.preferences.recent:
            use = partial(self._workspace.library.open, path)
            action(menu, literal(name_of(path)), use, tip=tooltip(str(path)))

    def share(self, path: Path) -> None:
        self._book.apply(
            lambda judgements: judgements.export(path),
            lambda _: self._session.notified.emit(Notice(f"Saved {path}.")),
        )

    def import_entries(self, path: Path) -> None:
        ImportDialog(self._window, self._workspace, path).open()

    def merge(self, path: Path) -> None:
        self._book.apply(
            lambda judgements: judgements.merge(path),
            lambda merge: MergeDialog(self._window, self._workspace, merge).open(),
        )

    def _edit(self, menu: QMenu) -> None:
        entry = self._window.entry
        self._undo = action(menu, "", self._undo_step, Key.Undo)
        self._redo = action(menu, "", self._redo_step, Key.Redo)
        menu.aboutToShow.connect(self._name_steps)
        menu.addSeparator()
        for text, keys, act in (
            ("Add a &word to the entry", "Ctrl+D", entry.new_word.setFocus),
            ("Write a &note", "Ctrl+T", entry.note.setFocus),
        ):
            action(menu, text, partial(self._in_entry, act), keys)
        self._for_a_thesaurus += menu.actions()

    def _entry(self, menu: QMenu) -> None:
        fill_entry_menu(menu, self._window)
        [done] = [each for each in menu.actions() if each.shortcut() == QKeySequence("Ctrl+Return")]
        keys = done.shortcuts()
        # For a writer, who sees no entry, these keys look a word up.
        self._window.layout_shown.connect(
            lambda: done.setShortcuts([] if self._session.is_for_writer else keys)
        )
        self._for_a_thesaurus += menu.actions()

    def _in_entry(self, act: Callable[[], object]) -> None:
        self._window.bring_up("Entry")
        act()

    def _go(self, menu: QMenu) -> None:
        window = self._window
        action(menu, "&Search", window.focus_search, "Ctrl+F, Ctrl+L")
        for each in (
            action(menu, "&Back", self._session.go_back, Key.Back),
            action(menu, "&Forward", self._session.go_forward, Key.Forward),
        ):
            # Some desktops add Backspace, which here clears a mark or removes a word.
            each.setShortcuts([k for k in each.shortcuts() if "Backspace" not in k.toString()])
        menu.addSeparator()
        for text, keys, step in (("Next", "F3", 1), ("Previous", "Shift+F3", -1)):
            go = partial(self._in_your_text, partial(window.your_text.habits.step, step))
            action(menu, f"{text} overused or repeated word", go, keys)
        menu.addSeparator()
        action(menu, "Neighbours", window.focus_words, "Ctrl+1")
        for title in sorted(window.docks.all, key=lambda title: PANE_KEYS.get(title, "Z")):
            action(menu, title, partial(window.bring_up, title), PANE_KEYS.get(title, ""))
        self._for_a_thesaurus += menu.actions()

    def _view(self, menu: QMenu) -> None:
        window, workspace = self._window, self._workspace
        for name, keys in LAYOUT_KEYS.items():
            action(menu, f"{name} layout", partial(window.show_layout, name), keys)
        menu.addSeparator()
        action(menu, "Lar&ger text", partial(window.text_size.change, 1), "Ctrl++, Ctrl+=")
        action(menu, "S&maller text", partial(window.text_size.change, -1), "Ctrl+-")
        action(menu, "&Usual text size", window.text_size.reset, "Ctrl+0")
        menu.addSeparator()
        live_menu(submenu(menu, "&Similar by"), window.search.fill_contexts_menu)
        live_menu(submenu(menu, "Su&bcorpus"), window.subcorpus.fill_menu)
        action(menu, "&Filter…", lambda: FilterDialog(window, workspace).open(), "Ctrl+Shift+F")
        live_menu(submenu(menu, "Add a &column"), self._measures)
        menu.addSeparator()
        action(menu, "&Rearrange the panes", window.docks.toggle_titles, checked=False)
        action(menu, "Reset this &layout", window.docks.reset)
        self._for_a_thesaurus += menu.actions()
        live_menu(submenu(menu, "&Appearance"), self._appearances)

    def _measures(self, menu: QMenu) -> None:
        columns = self._workspace.columns
        fill_measure_menu(menu, self._window, "", columns.add)
        for each in menu.actions():
            each.setEnabled(len(columns.all) < MOST_COLUMNS)

    def _appearances(self, menu: QMenu) -> None:
        for name in APPEARANCES:
            is_current = name == self._window.appearance
            action(menu, name, partial(self._window.set_appearance, name), checked=is_current)

    def _tools(self, menu: QMenu) -> None:
        window, workspace = self._window, self._workspace
        action(
            menu,
            "&Compare with a subcorpus or another thesaurus",
            partial(window.bring_up, "Compare"),
        )
        action(menu, "&Guess an unknown word…", lambda: GuessDialog(window, workspace).open())
        menu.addSeparator()
        action(menu, "Estimate a &pair…", lambda: EstimateDialog(window, workspace).show())
        action(menu, "Expand a &query…", lambda: ExpandDialog(window, workspace).show())
        action(menu, "&Evaluate…", lambda: EvaluateDialog(window, workspace).show())
        self._for_a_thesaurus += menu.actions()

    def _help(self, menu: QMenu) -> None:
        action(menu, "&Help", partial(show_help, self._window), Key.HelpContents)
        action(menu, "&Keyboard shortcuts", self._list_shortcuts, "Ctrl+/")
        about = action(menu, "&About", partial(show_about, self._window))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _list_shortcuts(self) -> None:
        window = self._window
        groups: dict[str, Iterable[QAction]] = {
            "In a column": window.neighbors.views[0].list.actions(),
            "In the writer's list": window.choices.tree.actions()[3:],
            "In Examples": window.examples.table.actions()[3:],
            "In the concordance": window.concordance.built().table.actions()[3:],
            "In the word list and keywords": window.word_list.built().table.actions()[3:],
            "In the sketch": window.sketch.built().view.actions()[3:],
            "In the entry": window.entry.tree.actions()[3:],
            "In Headwords": window.headwords.table.actions()[3:],
            "In Checks": window.checks.tree.actions()[3:],
            "On the map": window.map.plot.actions(),
        }
        groups |= {menu.title(): menu.actions() for menu in self.all}
        ShortcutsDialog(window, self._workspace, groups).show()
