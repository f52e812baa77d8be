"""`thesaurus-gui --smoke-test WORD`: proves that an installed copy works."""

import sys
import traceback

from PySide6.QtCore import QObject, QTimer, Signal

from .shell.window import MainWindow
from .terminal import print_neighbors

_POLL = 50  # ms
_IDLE_POLLS = 20  # If nothing has run for this many polls, the panes will never fill.


class SmokeTest(QObject):
    ended = Signal(int)

    def __init__(self, window: MainWindow, word: str) -> None:
        super().__init__(window)
        self._window, self._word = window, word
        self._has_searched, self._idle_polls = False, 0
        self._window.session.notified.connect(self._hear)
        self._window.runner.crashed.connect(self._crash)
        self._clock = QTimer(self, interval=_POLL)
        self._clock.timeout.connect(self._step)
        self._clock.start()

    def _step(self) -> None:
        session = self._window.session
        self._idle_polls = self._idle_polls + 1 if self._window.runner.is_idle else 0
        if not self._idle_polls:
            return
        if session.opened and not self._has_searched:
            self._has_searched = True
            self._window.go_home()
            session.search(self._word)
        elif session.query and self._window.has_answered:
            word = session.query.word
            print_neighbors(word, session.thesaurus.neighbors(word, *session.selection.method))
            self._end(0)
        elif self._idle_polls > _IDLE_POLLS:
            self._end(1, "The main panes were not all filled.")

    def _hear(self, text: str, _: object, is_problem: bool) -> None:
        if is_problem:
            self._end(1, text)

    def _crash(self, error: BaseException) -> None:
        self._end(1, "".join(traceback.format_exception(error)))

    def _end(self, status: int, message: str = "") -> None:
        self._clock.stop()
        if message:
            print(message, file=sys.stderr)
        self.ended.emit(status)
