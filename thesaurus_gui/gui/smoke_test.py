"""`thesaurus-gui --smoke-test WORD`: proves that an installed copy works."""

import sys
import traceback

from PySide6.QtCore import QObject, QTimer, Signal

from .shell.state.session import Notice
from .shell.window import MainWindow
from .terminal import print_neighbors

_POLL = 50  # ms
_IDLE_POLLS = 20  # If nothing has run for this many polls, the panes will never fill.


class SmokeTest(QObject):
    ended = Signal(int)

    def __init__(self, window: MainWindow, word: str) -> None:
        super().__init__(window)
        self._window, self._workspace, self._word = window, window.workspace, word
        self._has_searched, self._idle_polls = False, 0
        self._workspace.session.notified.connect(self._hear)
        self._workspace.runner.crashed.connect(self._crash)
        self._clock = QTimer(self, interval=_POLL)
        self._clock.timeout.connect(self._step)
        self._clock.start()

    def _step(self) -> None:
        session, columns = self._workspace.session, self._workspace.columns
        self._idle_polls = self._idle_polls + 1 if self._workspace.runner.is_idle else 0
        if not self._idle_polls:
            return
        if session.opened and not self._has_searched:
            self._has_searched = True
            self._window.show_layout("Explore")
            for title in ("Why", "Map"):
                self._window.docks.bring_up(title)
            session.search(self._word)
        elif session.query and self._window.has_answered:
            print_neighbors(session.query.word, columns.active.rows)
            self._end(0)
        elif self._idle_polls > _IDLE_POLLS:
            self._end(1, "The columns, the explanation and the map were not all filled.")

    def _hear(self, notice: Notice) -> None:
        if notice.is_problem:
            self._end(1, notice.text)

    def _crash(self, error: BaseException) -> None:
        self._end(1, "".join(traceback.format_exception(error)))

    def _end(self, status: int, message: str = "") -> None:
        self._clock.stop()
        if message:
            print(message, file=sys.stderr)
        self.ended.emit(status)
