"""Starts Qt and the window."""

import gc
import signal
import sys
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from .. import USER_FOLDERS
from .models.preferences import Preferences
from .models.workspace import Workspace
from .smoke_test import SmokeTest
from .views.main_window import TITLE, MainWindow
from .views.menus import Menus

# While an engine thread runs Python, the GUI thread waits this many seconds for the GIL each time
# that Qt calls back into Python. The default of 5 ms makes scrolling jerk.
SWITCH_INTERVAL = 0.0002
_SIGNAL_POLL = 250  # ms


def make_window(workspace: Workspace) -> MainWindow:
    window = MainWindow(workspace)
    Menus(window)
    return window


def open_window(preferences: Preferences, paths: Sequence[Path]) -> MainWindow:
    sys.setswitchinterval(SWITCH_INTERVAL)
    window = make_window(Workspace(preferences))
    window.start(paths)
    window.show()
    # Without this, each full collection would walk the libraries' objects and stall the window.
    gc.freeze()
    gc.enable()
    return window


def run(paths: Sequence[Path], smoke_word: str | None) -> int:
    application = QApplication(sys.argv[:1])
    application.setApplicationName(TITLE)
    application.setDesktopFileName("thesaurus-gui")
    preferences = Preferences(USER_FOLDERS.user_config_path, USER_FOLDERS.user_data_path)
    window = open_window(preferences, paths)
    space = window.workspace
    sys.excepthook = lambda _, error, __: space.runner.fail(error, space.session.complain)
    if smoke_word is not None:
        SmokeTest(window, smoke_word).ended.connect(application.exit)
    for name in (signal.SIGINT, signal.SIGTERM):
        signal.signal(name, lambda *_: QTimer.singleShot(0, application.quit))
    # Python handles signals only while Python code runs, so a timer wakes it from Qt's loop.
    heartbeat = QTimer(window, interval=_SIGNAL_POLL)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    status = application.exec()
    window.close()
    return status
