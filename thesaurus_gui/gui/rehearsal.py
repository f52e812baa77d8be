"""`thesaurus-gui --prepare`: plays the first start off screen, so that the real one is quick."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QEventLoop, QLoggingCategory, QTimer

from .. import USER_FOLDERS
from .._front_end import DataFolders, prepare_program
from .application import begin, open_window
from .shell.state.preferences import Preferences
from .shell.window import MainWindow

_POLL, _IDLE_POLLS = 20, 10  # ms; how many must find nothing to do


def _wait_until_idle(window: MainWindow) -> None:
    idle_polls = 0
    while idle_polls < _IDLE_POLLS:
        QTimer.singleShot(_POLL, (pause := QEventLoop()).quit)
        pause.exec()
        idle_polls = idle_polls + 1 if window.runner.is_idle else 0


def rehearse() -> None:
    """That leaves the tables and answers in the cache, and builds the sample.

    The user's own settings and drafts are not read.
    """
    prepare_program()
    with TemporaryDirectory(ignore_cleanup_errors=True) as name:
        os.environ.update(QT_QPA_PLATFORM="offscreen", THESAURUS_MODELS=name)
        QLoggingCategory.setFilterRules("default.warning=false")  # It says that it is off screen.
        begin()
        preferences = Preferences(Path(name), Path(name))
        preferences.sample = DataFolders(USER_FOLDERS.user_data_path).sample
        _wait_until_idle(window := open_window(preferences, []))
        for identifier in [name for name, job in window.jobs.items() if job.invitation]:
            window.layouts.show(identifier)
            _wait_until_idle(window)
        window.close()
