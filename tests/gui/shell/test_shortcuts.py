from itertools import combinations

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence, QShortcut
from PySide6.QtWidgets import QAbstractButton, QLabel, QWidget


def shortcuts(window):
    """Each one's keys, and the widgets in which they work. None is everywhere."""
    for each in (*window.findChildren(QAction), *window.findChildren(QShortcut)):
        is_action = isinstance(each, QAction)
        context = each.shortcutContext() if is_action else each.context()
        scope = {
            Qt.ShortcutContext.WidgetShortcut: {each.parent()},
            Qt.ShortcutContext.WidgetWithChildrenShortcut: {
                each.parent(),
                *each.parent().findChildren(QWidget),
            },
        }.get(context)
        yield from ((k.toString(), scope) for k in (each.shortcuts() if is_action else each.keys()))
    labels = [label for label in window.findChildren(QLabel) if label.buddy()]
    for each in (*window.menuBar().actions(), *window.findChildren(QAbstractButton), *labels):
        if keys := QKeySequence.mnemonic(each.text()).toString():
            yield keys, None


def test_no_shortcut_is_ambiguous(start, farm):
    user = start(farm.path)
    for pane in user.window.layouts.panes.values():
        pane()
    user.search("cat")
    for layout, never_shown in (
        ("write", user.window.pane("neighbors").views[0].list),
        ("explore", user.window.pane("other-words").chooser.words),
    ):
        user.window.layouts.show(layout)
        usable = [each for each in shortcuts(user.window) if each[1] != {never_shown}]
        ambiguous = {
            keys
            for (keys, scope), (other_keys, other_scope) in combinations(usable, 2)
            if keys == other_keys and (None in (scope, other_scope) or scope & other_scope)
        }
        assert ambiguous == set()

    user.wait()
    user.press("Ctrl+1", "S", "Up")
    assert farm.judgements.entry("cat").verdicts
    user.press("Backspace")
    assert (user.session.headword.word, farm.judgements.entry("cat").verdicts) == ("cat", {})
