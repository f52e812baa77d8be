"""Starts Qt and the window."""

import gc
import signal
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import mkdtemp
from typing import TYPE_CHECKING

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtGui import QSessionManager
from PySide6.QtWidgets import QApplication

from .. import USER_FOLDERS
from .._front_end import never_wait_in_this_thread
from .look_up_socket import LookUpListener
from .old_settings import migrate_layouts
from .shell.dialogs.help import show_crash
from .shell.job import Job
from .shell.menus import Menus
from .shell.state.preferences import Preferences
from .shell.window import TITLE, MainWindow
from .smoke_test import SmokeTest
from .widgets.theme import apply_theme

if TYPE_CHECKING:
    from .jobs import LookUps

Jobs = Sequence[type[Job]]

# While an engine thread runs Python, the GUI thread waits this many seconds for the GIL each time
# that Qt calls back into Python. The default of 5 ms makes scrolling jerk.
SWITCH_INTERVAL = 0.0002
# Libraries that load late are not frozen. Walking them takes 0.1 s, so it has to be rare.
_OBJECTS_BETWEEN_COLLECTIONS = 5_000
_SIGNAL_POLL = 250  # ms
# A terminal that closes sends SIGHUP. Windows has no such signal, and has SIGBREAK.
_ENDING_SIGNALS = [
    each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
]


def make_window(preferences: Preferences, jobs: Callable[[MainWindow], Jobs]) -> MainWindow:
    migrate_layouts(preferences)
    window = MainWindow(preferences)
    window.add_jobs(jobs(window))
    Menus(window)
    return window


def _imported_in_sight(window: MainWindow) -> Jobs:
    """Importing the jobs is half of a launch, so the window is shown and takes keys meanwhile."""
    window.menuBar().addAction(" ").setEnabled(False)  # Or all would move down when the menus come.
    window.show()
    waiting = QEventLoop()
    with ThreadPoolExecutor(1) as pool:
        importing = pool.submit(import_module, ".jobs", __package__)
        importing.add_done_callback(lambda _: QTimer.singleShot(0, waiting, waiting.quit))
        waiting.exec()
    jobs: Jobs = importing.result().JOBS
    window.menuBar().clear()
    if window.isHidden():
        sys.exit()  # The user has closed it.
    return jobs


def open_window(preferences: Preferences, paths: Sequence[Path]) -> MainWindow:
    sys.setswitchinterval(SWITCH_INTERVAL)
    window = make_window(preferences, _imported_in_sight)
    window.start(paths)
    _resume_collecting()
    return window


def _resume_collecting() -> None:
    # Without this, each full collection would walk the libraries' objects and stall the window.
    gc.freeze()
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    gc.enable()


def save_before_logout(window: MainWindow, manager: QSessionManager) -> None:
    """The desktop may end the program without closing its window."""
    if window.save_everything() and manager.allowsInteraction():
        manager.cancel()
        window.close()  # This asks where to save.


def rescue_typing(window: MainWindow) -> None:
    """After a signal, nobody can be asked where to save what the usual place refuses."""
    while unsaved := window.save_everything():
        with suppress(OSError):  # The disk is full, or the terminal has gone.
            path = Path(mkdtemp(prefix="thesaurus-gui-"), f"unsaved{unsaved.kind[1]}")
            unsaved.save_as(path)
            window.runner.finish_edits()
            fate = f"is in {path}" if path.exists() else "is lost"
            print(f"{unsaved.problem} {unsaved.title} {fate}.", file=sys.stderr)
        unsaved.give_up()


def begin() -> QApplication:
    never_wait_in_this_thread()
    application = QApplication(sys.argv[:1])
    application.setApplicationName(TITLE)
    application.setDesktopFileName("thesaurus-gui")
    return application


def _stored_preferences() -> Preferences:
    return Preferences(USER_FOLDERS.user_config_path, USER_FOLDERS.user_data_path)


def _serve(application: QApplication, look_ups: "LookUps") -> int:
    """Runs until the program ends, and takes look-ups from the command line meanwhile."""
    for number in _ENDING_SIGNALS:
        if signal.getsignal(number) is not signal.SIG_IGN:  # As it is under nohup.
            # Unlike `quit`, `exit` cannot be held up by a dialog that nobody is there to answer.
            signal.signal(number, lambda *_: QTimer.singleShot(0, application.exit))
    # Python handles signals only while Python code runs, so a timer wakes it from Qt's loop.
    heartbeat = QTimer(look_ups, interval=_SIGNAL_POLL)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start()
    with ExitStack() as listening:
        try:
            listening.enter_context(closing(LookUpListener(look_ups.requested.emit)))
        except OSError as error:
            print(f"Each look-up will start a program of its own: {error}.", file=sys.stderr)
        return application.exec()


def run(paths: Sequence[Path], smoke_word: str | None) -> int:
    application, preferences = begin(), _stored_preferences()
    window = open_window(preferences, paths)
    from .jobs import LookUps

    sys.excepthook = lambda _, error, __: window.runner.fail(error, window.session.complain)
    if smoke_word is not None:
        SmokeTest(window, smoke_word).ended.connect(application.exit)
    application.commitDataRequest.connect(partial(save_before_logout, window))
    status = _serve(application, LookUps(window.session, preferences))
    rescue_typing(window)
    window.runner.close()
    return status


def look_up(text: str) -> int:
    """Shows the small window alone."""
    from .jobs import LoneLookUps

    def end_unless_needed() -> None:
        """On Linux, what a program has copied is lost when it ends. So it waits for other text."""
        holds_the_word = clipboard.supportsSelection() and clipboard.ownsClipboard()
        if not (look_ups.window.isVisible() or holds_the_word):
            application.exit()

    sys.setswitchinterval(SWITCH_INTERVAL)
    application, preferences = begin(), _stored_preferences()
    apply_theme(preferences.get("appearance", "System"))
    look_ups, clipboard = LoneLookUps(preferences), application.clipboard()
    runner, window = look_ups.session.runner, look_ups.window
    sys.excepthook = lambda _, error, __: runner.fail(error, window.say)
    runner.crashed.connect(partial(show_crash, window), Qt.ConnectionType.QueuedConnection)
    window.look_up(text)
    for change in (window.closed, clipboard.dataChanged):
        change.connect(lambda: QTimer.singleShot(0, end_unless_needed))
    _resume_collecting()
    status = _serve(application, look_ups)
    runner.close()
    return status
