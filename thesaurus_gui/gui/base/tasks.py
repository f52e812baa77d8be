"""Runs the engine off the GUI thread, and brings the answers back to it."""

import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import partial
from typing import Any, Protocol, TypeVar

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal

from ... import Cancelled, DamagedThesaurus, Progress, ThesaurusError
from ..._front_end import import_packages_first
from .wording import is_damaged, with_fields

Answer = TypeVar("Answer")

_THREADS = 32  # More than there are channels, so that none waits for another.
_LULL = 15  # Patient work waits this many ms, so that urgent answers are painted first.
_TIME_TO_ESTIMATE = 1.5  # The time left is shown only after this many seconds of work.


def delayed(parent: QObject, wait: int, act: Callable[[], object]) -> QTimer:
    """A timer that acts once, so many ms after it was last started."""
    timer = QTimer(parent, singleShot=True, interval=wait)
    timer.timeout.connect(act)
    return timer


class Pace(Enum):
    URGENT = auto()  # What the user is waiting for.
    PATIENT = auto()  # Starts when nothing urgent is left.
    IDLE = auto()  # Loads ahead. It starts when nothing else is left.
    LONG = auto()  # Shown with its progress and a Cancel button.


_WAITS_FOR = {Pace.PATIENT: [Pace.URGENT], Pace.IDLE: [Pace.URGENT, Pace.PATIENT, Pace.LONG]}


@dataclass(eq=False)
class Task:
    work: Callable[[Progress], Any]
    done: Callable[[Any], object]
    failed: Callable[[str], object]
    cancelled: Callable[[], object] | None = None
    answer: Any = None
    error: Exception | None = None
    is_dropped: bool = False  # Its answer is no longer wanted.
    must_stop: bool = False
    stage: str = ""
    fraction: float = 0
    started: float = field(default_factory=time.monotonic)

    def report(self, stage: str, fraction: float) -> None:
        if self.must_stop:
            raise Cancelled
        self.stage, self.fraction = stage, fraction

    def let_go(self) -> None:
        """Its channel keeps it, and these would keep a thesaurus with its files and threads."""
        self.work = self.done = self.failed = bool
        self.cancelled = self.answer = self.error = None

    @property
    def seconds_left(self) -> float | None:
        elapsed = time.monotonic() - self.started
        if elapsed < _TIME_TO_ESTIMATE or self.fraction < 0.15:
            return None
        return elapsed * (1 - self.fraction) / self.fraction


class Runner(QObject):
    crashed = Signal(object)  # An exception that should not have happened.
    damage_met = Signal(object)  # A `DamagedThesaurus`, also from work that fails in silence.
    long_tasks_changed = Signal()
    _ended = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        import_packages_first()
        self._pool = ThreadPoolExecutor(_THREADS, "engine")
        self._in_order = ThreadPoolExecutor(1, "edits")
        self._waiting: dict[Channel, Task] = {}
        self._running: dict[Task, Channel | None] = {}
        self._this_thread = threading.local()
        self._is_closed = False
        self._soon = delayed(self, 0, self._start_waiting)
        self._lull = delayed(self, _LULL, lambda: self._start_waiting(after_lull=True))
        self._ended.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    @property
    def is_idle(self) -> bool:
        return not self._waiting and not self._running

    @property
    def long_tasks(self) -> list[Task]:
        """The long work under way, oldest first. That includes a query that counts a table."""
        return [
            task
            for task, channel in self._running.items()
            if channel and (channel.pace is Pace.LONG or task.stage) and not task.is_dropped
        ]

    def report(self, stage: str, fraction: float) -> None:
        """The progress callback of an open thesaurus. It tells the task that made the query."""
        if report := getattr(self._this_thread, "report", None):
            report(stage, fraction)

    def in_order(
        self,
        work: Callable[[], Answer],
        done: Callable[[Answer], object],
        failed: Callable[[str], object],
    ) -> None:
        """Runs work after all that came earlier. Edits use it: even closing does not drop them."""
        if not self._is_closed:
            task = Task(lambda _: work(), done, failed)
            self._running[task] = None
            self._in_order.submit(self._run, task)

    def finish_edits(self) -> None:
        """Waits for the tasks that run in order, and hands over their answers. For closing."""
        if not self._is_closed:
            self._in_order.submit(bool).result()
            QCoreApplication.sendPostedEvents(self, QEvent.Type.MetaCall)

    def start(self, channel: "Channel", task: Task) -> None:
        if not self._is_closed:
            self._waiting[channel] = task
            self._soon.start()

    def fail(self, error: BaseException, say: Callable[[str], object]) -> None:
        """Words an error for the place that asked. The whole window hears of the grave ones."""
        if isinstance(error, DamagedThesaurus):
            say(f"{is_damaged(error.folder)}, so this cannot be answered.")
            self.damage_met.emit(error)
        elif isinstance(error, ThesaurusError):
            say(with_fields(error.message))
        else:
            say("Something went wrong that should not have.")
            self.crashed.emit(error)

    def close(self) -> None:
        """Cancels the running work, waits for it to stop, and refuses any more."""
        self._is_closed = True
        self._waiting.clear()
        for task in self._running:
            task.is_dropped = task.must_stop = True
        self._in_order.shutdown()
        self._pool.shutdown()

    def _start_waiting(self, after_lull: bool = False) -> None:
        for channel in [each for each, task in self._waiting.items() if task.is_dropped]:
            self._waiting.pop(channel).let_go()
        busy = {channel for channel in self._running.values() if channel}
        paces = {channel.pace for channel in (*busy, *self._waiting)}
        for channel in list(self._waiting):
            is_held = not paces.isdisjoint(_WAITS_FOR.get(channel.pace, ()))
            if channel.pace in _WAITS_FOR and (is_held or not after_lull):
                if not is_held:
                    self._lull.start()
            elif channel not in busy:
                task = self._waiting.pop(channel)
                self._running[task] = channel
                self._pool.submit(self._run, task)
                if channel.pace is Pace.LONG:
                    self.long_tasks_changed.emit()

    def _run(self, task: Task) -> None:
        def report(stage: str, fraction: float) -> None:
            is_first = not task.stage
            task.report(stage, fraction)
            if is_first:
                self.long_tasks_changed.emit()

        self._this_thread.report = report
        try:
            task.answer = task.work(report)
        except Exception as error:
            task.error = error
        self._ended.emit(task)

    def _deliver(self, task: Task) -> None:
        channel = self._running.pop(task)
        is_wanted, task.is_dropped = not task.is_dropped, True
        try:
            if is_wanted:
                self._hand_over(task)
        finally:
            task.let_go()
            self._start_waiting()
            if channel and (channel.pace is Pace.LONG or task.stage):
                self.long_tasks_changed.emit()

    def _hand_over(self, task: Task) -> None:
        if isinstance(task.error, Cancelled):
            (task.cancelled or partial(task.failed, "Cancelled."))()
        elif task.error:
            self.fail(task.error, task.failed)
        else:
            task.done(task.answer)


class Channel:
    """One question at a time. A new one drops the one before, so a stale answer never lands."""

    def __init__(self, runner: Runner, failed: Callable[[str], object], pace: Pace) -> None:
        self._runner, self._failed, self.pace = runner, failed, pace
        self._task: Task | None = None

    @property
    def is_busy(self) -> bool:
        return self._task is not None and not self._task.is_dropped

    def ask(self, work: Callable[[], Answer], done: Callable[[Answer], object]) -> None:
        self.run(lambda _: work(), done)

    def run(
        self,
        work: Callable[[Progress], Answer],
        done: Callable[[Answer], object],
        cancelled: Callable[[], object] | None = None,
    ) -> None:
        self.drop()
        self._task = Task(work, done, self._failed, cancelled)
        self._runner.start(self, self._task)

    def drop(self) -> None:
        if self._task:
            self._task.is_dropped = self._task.must_stop = True


class Host(Protocol):
    """What a widget needs in order to work in the background, and to say how that went."""

    runner: Runner

    def notify(self, text: str) -> None: ...
    def complain(self, text: str) -> None: ...
