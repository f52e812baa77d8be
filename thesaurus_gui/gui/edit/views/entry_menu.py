"""The Entry menu: the way through the worklist, and the work on the shown entry."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMenu

from ...shell.window import MainWindow
from ...widgets.controls import action

_Command = tuple[str, str, Callable[[], object]]  # Its title, its keys and what it does.


def fill_entry_menu(menu: QMenu, window: MainWindow) -> None:
    entry, worklist = window.entry, window.workspace.worklist

    def editing(act: Callable[[], object]) -> None:
        if window.docks.current != "Edit":
            window.show_layout("Edit")
        act()

    def in_entry(act: Callable[[], object]) -> None:
        window.bring_up("Entry")
        act()

    def search() -> None:
        window.bring_up("Headwords")
        window.headwords.search.setFocus()

    def show_headwords(*_: object) -> None:
        window.bring_up("Headwords")

    of_the_list: list[_Command] = [
        ("Add &headwords…", "Ctrl+Shift+A", window.headwords.add),
        ("Ne&xt headword", "Ctrl+J", partial(worklist.step, 1)),
        ("&Previous headword", "Ctrl+Shift+J", partial(worklist.step, -1)),
        ("D&one, and on to the next", "Ctrl+Return, Ctrl+Enter", worklist.finish),
        ("Search &all entries", "Ctrl+Shift+S", search),
    ]
    of_the_entry: list[_Command] = [
        ("&Draft this entry", "Ctrl+Shift+D", entry.draft),
        ("Start from the &found senses", "", entry.adopt_senses),
        ("New &sense…", "", entry.add_sense),
        ("Type an &example…", "", entry.type_example),
    ]
    for wrapper, commands in ((editing, of_the_list), (in_entry, of_the_entry)):
        for text, keys, act in commands:
            action(menu, text, partial(wrapper, act), keys)
        menu.addSeparator()
    action(menu, "Usage &labels…", entry.edit_labels)
    action(menu, "&Check all entries", partial(window.bring_up, "Checks"))
    worklist.holders_wanted.connect(show_headwords)
