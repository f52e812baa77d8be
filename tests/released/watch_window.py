"""Starts `thesaurus-gui`, and prints what its window shows as JSON. It knows only Qt's classes."""

import json
import runpy
import time

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractItemView,
    QApplication,
    QDialog,
    QDockWidget,
    QLineEdit,
    QMainWindow,
    QMenu,
    QPlainTextEdit,
    QWidget,
)

PATIENCE = 180  # seconds; a first run compiles the kernels.


def wait_for(find):
    deadline = time.monotonic() + PATIENCE
    while not (found := find()):
        assert time.monotonic() < deadline
        QApplication.processEvents()
        time.sleep(0.01)
    return found


def shown(parent, kind):
    return [each for each in parent.findChildren(kind) if each.isVisible()]


def press(window, keys):
    actions = window.findChildren(QAction)
    next(each for each in actions if QKeySequence(keys) in each.shortcuts()).trigger()
    QApplication.processEvents()


def open_panes(window):
    return [each.windowTitle() for each in window.findChildren(QDockWidget) if not each.isHidden()]


def filled_columns(window):
    views = shown(window, QAbstractItemView)
    columns = [each for each in views if each.accessibleName().startswith("Neighbours by")]
    return all(each.model().rowCount() for each in columns) and columns


def recent(window):
    [menu] = [each for each in window.findChildren(QMenu) if "recent" in each.title()]
    menu.aboutToShow.emit()
    return [each.text() for each in menu.actions()]


def named(window, kind, name):
    return next((each for each in shown(window, kind) if each.accessibleName() == name), None)


def writing(window):
    """The draft is read before the list is asked for, so a filled list means that it is back."""
    model = wait_for(lambda: named(window, QAbstractItemView, "Other words")).model()
    wait_for(model.rowCount)
    editor = named(window, QPlainTextEdit, "Your text")
    return {
        "other words": [model.index(row, 0).data() for row in range(model.rowCount())],
        "text": editor.document().toRawText().replace("\u2029", "\n"),
        "text scale": editor.font().pointSizeF() / QApplication.font().pointSizeF(),
    }


def research(window):
    box = wait_for(lambda: named(window, QLineEdit, "Query"))
    box.setFocus()
    QTest.keyClick(box, Qt.Key.Key_Up)
    return {"last query": box.text()}


def watch(*_):
    [window] = [each for each in QApplication.topLevelWidgets() if isinstance(each, QMainWindow)]
    columns = wait_for(lambda: filled_columns(window))
    seen = {
        "title": window.windowTitle(),
        "height": window.height(),
        "is dark": window.palette().window().color().lightness() < 128,
        "fields": [each.text() for each in shown(window, QLineEdit)],
        "columns": [each.accessibleName() for each in columns],
        "column texts": [
            each.property("text") for each in shown(columns[0].parentWidget(), QWidget)
        ],
        "recent": recent(window),
        "panes": {"at the start": open_panes(window)},
    }
    for layout, keys, look in (
        ("Explore", "Ctrl+Shift+X", lambda _: {}),
        ("Write", "Ctrl+Shift+W", writing),
        ("Research", "Ctrl+Shift+K", research),
    ):
        press(window, keys)
        seen["panes"][layout] = open_panes(window)
        seen |= look(window)
    press(window, "Ctrl+E")
    [dialog] = wait_for(lambda: shown(window, QDialog))
    seen["export"] = [each.text() for each in shown(dialog, QLineEdit)]
    dialog.close()
    print(json.dumps(seen))
    return 0


if __name__ == "__main__":
    QApplication.exec = watch
    runpy.run_module("thesaurus_gui.gui", run_name="__main__")
