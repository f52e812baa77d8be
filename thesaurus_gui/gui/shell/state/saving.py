"""When what the user types is saved, and what is left to do when it cannot be."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from ...base.tasks import delayed
from .preferences import Preferences
from .session import Session

LONGEST_WAIT = 3_000  # ms from a change to its saving, and from a failure to the next try.
_PREFERENCES_PAUSE = 2_000  # The settings are saved this many ms after the last change.


class SaveTimer(QObject):
    """Falls due once changes have paused for `pause` ms, and also while they keep coming."""

    due = Signal()

    def __init__(self, parent: QObject | None, pause: int) -> None:
        super().__init__(parent)
        self._pause = delayed(self, pause, self._expire)
        self._deadline = delayed(self, LONGEST_WAIT, self._expire)

    @property
    def is_running(self) -> bool:
        return self._deadline.isActive()

    def note_change(self) -> None:
        self._pause.start()
        self.try_later()

    def try_later(self) -> None:
        if not self.is_running:
            self._deadline.start()

    def stop(self) -> None:
        self._pause.stop()
        self._deadline.stop()

    def _expire(self) -> None:
        self.stop()
        self.due.emit()


class PreferenceSaver(SaveTimer):
    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__(session.runner, _PREFERENCES_PAUSE)
        self._session, self._preferences = session, preferences
        self.due.connect(self.save)
        preferences.on_change = self.note_change
        session.thesaurus_changed.connect(self.save)

    def save(self) -> None:
        def warn(problem: str) -> None:
            self._session.hinted.emit(f"The window's settings are not being kept. {problem}")

        self.stop()
        self._session.runner.in_order(self._preferences.save, bool, warn)


class Unsaved(NamedTuple):
    """Typing that closing the window would lose."""

    title: str  # Such as "Your text".
    problem: str
    name: str  # For a file that would hold it.
    save_as: Callable[[Path], object]
    give_up: Callable[[], object]
    kind: tuple[str, str] = ("Plain text", ".txt")  # Of that file, with its suffix.
