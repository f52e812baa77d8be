"""The menu bar, and so every shortcut that works in the whole window."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from ..base.wording import name_of, tooltip
from ..widgets.controls import action, literal, live_menu, submenu
from ..widgets.files import ask_for_folder
from ..widgets.theme import APPEARANCES
from .dialogs.build import BuildDialog, SettingsDialog
from .dialogs.help import ShortcutsDialog, show_about, show_help
from .job import Job, MenuPlace
from .layouts import Layout
from .window import MainWindow

Key = QKeySequence.StandardKey


class Menus(QObject):
    """Adds itself to a window, which then owns it."""

    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self._window, self._session, self._jobs = window, window.session, window.jobs.values()
        self._for_a_thesaurus: list[QAction] = []
        self._owners: dict[QAction, Job] = {}  # Of the items that jobs have added.
        own = [place for job in self._jobs for place in job.menus if isinstance(place, str)]
        fillers: dict[str, Callable[[QMenu], None]] = {
            "&File": self._file,
            "&Edit": self._edit,
            **{title: partial(self._add_from_jobs, title) for title in own},
            "&Go": self._go,
            "&View": self._view,
            "&Tools": partial(self._add_from_jobs, MenuPlace.TOOLS),
            "&Help": self._help,
        }
        self.all: list[QMenu] = []
        for title, fill in fillers.items():
            self.all.append(menu := QMenu(title, window))
            window.menuBar().addMenu(menu)
            fill(menu)
            # A hidden item's shortcut is dead, so it is hidden only while its menu is open.
            menu.aboutToShow.connect(partial(self._show_items, menu, is_open=True))
            menu.aboutToHide.connect(partial(self._show_items, menu, is_open=False))
        window.layouts.changed.connect(self._follow_layout)
        self._session.thesaurus_changed.connect(lambda: self._enable())
        self._enable()

    def _enable(self) -> None:
        opened = self._session.opened
        for each in self._for_a_thesaurus:
            each.setEnabled(opened is not None)
        for each in self._for_own_texts:
            each.setEnabled(bool(opened and not opened.is_general_english))
        self._upgrade.setVisible(bool(opened and opened.has_old_format))

    def _is_out_of_sight(self, item: QAction) -> bool:
        job = self._window.job
        return job.hides_other_jobs and self._owners.get(item, job) is not job

    def _show_items(self, menu: QMenu, is_open: bool) -> None:
        for each in filter(self._owners.__contains__, menu.actions()):
            each.setVisible(not (is_open and self._is_out_of_sight(each)))

    def _follow_layout(self, layout: Layout) -> None:
        for menu in self.all:
            items = [each for each in menu.actions() if not each.isSeparator()]
            menu.menuAction().setVisible(not all(map(self._is_out_of_sight, items)))
        if center := self._window.layouts.panes.get(layout.word_pane):
            self._center.setText(center.kind.title)

    def _add_from_jobs(self, place: MenuPlace | str, menu: QMenu) -> None:
        first = len(menu.actions())
        for job in self._jobs:
            if fill := job.menus.get(place):
                menu.addSeparator()
                earlier = len(menu.actions())
                fill(menu)
                self._owners |= dict.fromkeys(menu.actions()[earlier:], job)
        menu.addSeparator()
        self._for_a_thesaurus += menu.actions()[first:]

    def _file(self, menu: QMenu) -> None:
        window, session, library = self._window, self._session, self._window.library
        action(menu, "&New from texts…", window.choose_texts, Key.New)
        place = window.preferences.thesauri
        title = "Open a thesaurus, or a folder of texts"
        ask = partial(ask_for_folder, window, title, lambda path: window.load([path]), place)
        action(menu, "&Open…", ask, Key.Open)
        live_menu(submenu(menu, "Open &recent"), self._recent)
        action(menu, "Open &General English", library.open_general_english)
        action(menu, "Open the &sample", library.open_sample)
        self._add_from_jobs(MenuPlace.OPENING, menu)
        add_texts = partial(BuildDialog, window, session, library, window.preferences, add=True)
        settings = partial(SettingsDialog, window, session, library)
        self._for_own_texts = [
            action(menu, "&Add texts…", lambda: add_texts().open()),
            action(menu, "Re&fresh from sources", library.refresh, "F5"),
            action(menu, "Thesaurus se&ttings…", lambda: settings().open()),
        ]
        self._for_a_thesaurus += [
            action(menu, "&Build report…", window.show_report, "Ctrl+I"),
            action(menu, "Check for &damage", window.checker.check),
        ]
        self._upgrade = action(menu, "U&pgrade the format…", window.offer_upgrade)
        self._add_from_jobs(MenuPlace.EXCHANGE, menu)
        action(menu, "&Cancel the running job", window.progress.cancel_task, "Ctrl+.")
        action(menu, "&Quit", window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

    def _recent(self, menu: QMenu) -> None:
        for path in self._window.preferences.recent:
            use = partial(self._window.library.open, path)
            action(menu, literal(name_of(path)), use, tip=tooltip(str(path)))

    def _edit(self, menu: QMenu) -> None:
        self._undo = action(menu, "&Undo", partial(self._undo_step, is_redo=False), Key.Undo)
        self._redo = action(menu, "&Redo", partial(self._undo_step, is_redo=True), Key.Redo)
        menu.aboutToShow.connect(self._name_steps)
        self._for_a_thesaurus += menu.actions()
        self._add_from_jobs(MenuPlace.EDIT, menu)

    def _undo_step(self, is_redo: bool) -> None:
        if target := self._window.job.undo_target:
            (target.redo if is_redo else target.undo)()

    def _name_steps(self) -> None:
        if target := self._window.job.undo_target:
            for each, verb, step in (
                (self._undo, "&Undo", target.undo_label),
                (self._redo, "&Redo", target.redo_label),
            ):
                each.setText(f"{verb}: {literal(step)}" if step else verb)

    def _go(self, menu: QMenu) -> None:
        window, layouts = self._window, self._window.layouts
        action(menu, "&Search", window.focus_search, "Ctrl+L")
        action(menu, "F&ind", self._find, "Ctrl+F")
        for each in (
            action(menu, "&Back", self._session.go_back, Key.Back),
            action(menu, "&Forward", self._session.go_forward, Key.Forward),
        ):
            # Some desktops add Backspace, which here clears a mark or removes a word.
            each.setShortcuts([k for k in each.shortcuts() if "Backspace" not in k.toString()])
        self._add_from_jobs(MenuPlace.GO, menu)
        self._center = action(menu, "Neighbours", window.focus_words, "Ctrl+1")
        kinds = [layouts.panes[name].kind for name in layouts.side_panes]
        for kind in sorted(kinds, key=lambda kind: (not kind.keys, kind.keys)):
            made = action(menu, kind.title, partial(layouts.bring_up, kind.identifier), kind.keys)
            pane = layouts.panes[kind.identifier]
            self._owners[made] = next(job for job in self._jobs if pane in job.panes)
        self._for_a_thesaurus += menu.actions()

    def _find(self) -> None:
        if not self._window.job.find():
            self._window.focus_search()

    def _view(self, menu: QMenu) -> None:
        layouts = self._window.layouts
        for name, layout in layouts.all.items():
            action(menu, f"{layout.title} layout", partial(layouts.show, name), layout.keys)
        self._add_from_jobs(MenuPlace.VIEW, menu)
        action(menu, "&Rearrange the panes", layouts.toggle_titles, checked=False)
        action(menu, "Reset this &layout", layouts.reset)
        self._for_a_thesaurus += menu.actions()
        live_menu(submenu(menu, "&Appearance"), self._appearances)

    def _appearances(self, menu: QMenu) -> None:
        for name in APPEARANCES:
            is_current = name == self._window.appearance
            action(menu, name, partial(self._window.set_appearance, name), checked=is_current)

    def _help(self, menu: QMenu) -> None:
        sections = [job.help for job in self._jobs if job.help]
        action(menu, "&Help", partial(show_help, self._window, sections), Key.HelpContents)
        action(menu, "&Keyboard shortcuts", self._list_shortcuts, "Ctrl+/")
        about = action(menu, "&About", partial(show_about, self._window))
        about.setMenuRole(QAction.MenuRole.AboutRole)

    def _list_shortcuts(self) -> None:
        panes = self._window.layouts.panes.values()
        groups = {f"In {pane.kind.title}": pane().findChildren(QAction) for pane in panes}
        groups |= {menu.title(): menu.actions() for menu in self.all}
        ShortcutsDialog(self._window, self._session, groups).show()
