import os
import random
import sys
import threading
from functools import cache
from pathlib import Path

import pytest

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QMenu, QToolButton

from thesaurus_gui import Thesaurus
from thesaurus_gui.engine.model.general import GeneralEnglish
from thesaurus_gui.gui.application import make_window
from thesaurus_gui.gui.jobs import JOBS
from thesaurus_gui.gui.shell.state.preferences import Preferences

PATIENCE = 180_000  # ms; a first run compiles the kernels.
KINDS = [
    (
        "cat dog horse goat fox wolf rabbit",
        "hungry wild young",
        "fed chased stroked",
        "farmer child",
    ),
    ("copper zinc nickel iron silver", "pure molten cheap", "mined melted sold", "company miner"),
]


def pytest_itemcollected(item):
    item.add_marker(pytest.mark.qt_log_ignore("This plugin does not support"))  # Being off screen.


class User:
    """Works one window, as a person would."""

    def __init__(self, qtbot, home, paths, jobs, layout):
        self.qtbot, self.crashes = qtbot, []
        self.window = make_window(Preferences(home / "config", home / "data"), lambda _: jobs)
        self.window.preferences.set("export", str(home))
        if layout:
            self.window.preferences.set("layout", layout)
        self.window.runner.crashed.connect(self.crashes.append)
        self.session = self.window.session
        vars(self).update(self.window.jobs)  # As `explore`, `write` and so on.
        self.window.start([Path(path) for path in paths])
        with qtbot.waitExposed(self.window):
            self.window.show()
        self.window.activateWindow()

    @property
    def columns(self):
        return self.explore.columns

    def wait(self, is_done=lambda: True):
        for _ in range(3):  # A pane that comes into sight asks only after it is painted.
            self.qtbot.wait(5)
            self.qtbot.waitUntil(
                lambda: self.window.runner.is_idle and bool(is_done()), timeout=PATIENCE
            )

    @property
    def focus(self):
        return QApplication.activePopupWidget() or QApplication.focusWidget()

    def press(self, *keys):
        for each in keys:
            if not QApplication.activePopupWidget():
                self._activate()
            chord = QKeySequence(each)[0]
            QTest.keyClick(self.focus, chord.key(), chord.keyboardModifiers())
            if "Alt" in each:
                self.qtbot.wait(200)  # A mnemonic holds its button down for a moment.
            self.wait()

    def type(self, text):
        self._activate()
        QTest.keyClicks(self.focus, text)
        self.wait()

    def _activate(self):
        """There is no window manager to do it."""
        dialogs = [each for each in self.window.findChildren(QDialog) if each.isVisible()]
        top = dialogs[-1] if dialogs else self.window
        top.activateWindow()
        self.qtbot.waitUntil(top.isActiveWindow)

    def search(self, text):
        self.press("Ctrl+L")
        self.type(text)
        self.press("Return")

    def click(self, view, index, twice=False):
        view.scrollTo(index)
        click = view.viewport(), Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
        QTest.mouseClick(*click, view.visualRect(index).center())
        if twice:
            QTest.mouseDClick(*click, view.visualRect(index).center())
        self.wait()

    def choose(self, *titles, menu=None):
        """Follows a path of menu items, by how they begin."""
        menu = menu or self.window.menuBar()
        for title in titles:
            if isinstance(menu, QMenu):
                menu.aboutToShow.emit()
            item = next(a for a in menu.actions() if a.text().replace("&", "").startswith(title))
            if isinstance(menu, QMenu):
                menu.aboutToHide.emit()
            menu = next(
                (m for m in self.window.findChildren(QMenu) if m.menuAction() is item), None
            )
        assert item.isEnabled()
        item.trigger()
        self.wait()

    def dialog(self, kind):
        [found] = [each for each in self.window.findChildren(kind) if each.isVisible()]
        return found

    def give_file(self, path):
        dialog = self.dialog(QFileDialog)
        dialog.fileSelected.emit(str(path))
        dialog.close()
        self.wait()

    def take_offer(self, text):
        buttons = self.window.notice.offers.findChildren(QToolButton)
        next(each for each in buttons if each.text() == text).click()
        self.wait()

    @property
    def notice(self):
        return self.window.notice.text.text() if self.window.notice.isVisible() else ""

    def listed(self, column=0):
        return [word.word for word in self.columns.all[column].rows]


@pytest.fixture(scope="session")
def general_model():
    return cache(GeneralEnglish)


@pytest.fixture
def start(qtbot, tmp_path, monkeypatch, general_model):
    """Opens a window on some paths. All windows of a test share one home folder."""
    # Each window would otherwise weigh General English again, and keep 300 MB until the exit.
    for module in ("opening", "thesaurus"):
        monkeypatch.setattr(f"thesaurus_gui.engine.api.{module}.GeneralEnglish", general_model)
    monkeypatch.setattr("thesaurus_gui.gui.shell.dialogs.help.log_error", lambda _: "the log")
    users, threads, interval = [], set(threading.enumerate()), sys.getswitchinterval()

    def open_window(*paths, wait=True, jobs=JOBS, layout=""):
        users.append(user := User(qtbot, tmp_path / "home", paths, jobs, layout))
        if wait:
            user.wait()
        return user

    yield open_window
    for user in users:
        user.window.close()
        user.window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    sys.setswitchinterval(interval)
    # The engine's one spare thread lives as long as the process.
    qtbot.waitUntil(lambda: {t.name for t in set(threading.enumerate()) - threads} <= {"spare_0"})
    assert [error for user in users for error in user.crashes] == []


@pytest.fixture
def user(start, sample):
    """At "liberty" in the sample, which a test must not judge."""
    user = start(sample.path)
    user.session.search("liberty")
    user.wait()
    return user


@pytest.fixture
def texts(tmp_path):
    """A folder of sentences about animals and metals."""
    folder, draw = tmp_path / "farm", random.Random(0)
    folder.mkdir()
    for number, kind in enumerate(KINDS * 2):
        rows = ([draw.choice(words.split()) for words in kind] for _ in range(150))
        sentences = (f"The {who} {did} the {how} {what}." for what, how, did, who in rows)
        (folder / f"{number}.txt").write_text(" ".join(sentences), encoding="utf-8")
    return folder


@pytest.fixture
def farm(texts, tmp_path):
    return Thesaurus.build([texts], tmp_path / "farm.thesaurus")
