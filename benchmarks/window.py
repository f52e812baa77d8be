"""How quick the window is: `python -m benchmarks.window THESAURUS` prints one JSON object.

query      From Enter in the search box until four columns, the explanation and the map are
           painted. The words are the 20 most frequent and a seeded draw from the others.
suggestion From a click on a word of the writer's text until its replacements are painted, for the
           words of a few everyday sentences.
stall      The longest gap between the ticks of a 1 ms timer on the GUI thread: during the queries
           and the slower panes that follow them, while a concordance of every token is found,
           scrolled and sorted, and during a build of the sample.

The thesaurus's tables are made beforehand. Without a display, Qt paints off screen.
"""

import json
import os
import random
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QEventLoop, Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication
from threadpoolctl import threadpool_limits

from thesaurus_gui.gui.application import open_window
from thesaurus_gui.gui.shell.state.preferences import Preferences
from thesaurus_gui.gui.shell.state.recipes import Recipe
from thesaurus_gui.gui.shell.window import MainWindow

MOST_FREQUENT, DRAWN, SCROLLS = 20, 80, 20
WRITTEN = (
    "Tired travellers waited quietly near ancient walls. Heavy rain suddenly flooded narrow "
    "streets. Clever children quickly solved difficult puzzles. Angry workers demanded fair wages. "
    "Good people often make big mistakes. Strange noises frightened small animals."
)
PATIENCE = 300  # seconds


class Pulse(QTimer):
    def __init__(self) -> None:
        super().__init__(interval=1, timerType=Qt.TimerType.PreciseTimer)
        self.longest, self._last = 0.0, time.perf_counter()
        self.timeout.connect(self._tick)
        self.start()

    def _tick(self) -> None:
        now = time.perf_counter()
        self.longest, self._last = max(self.longest, now - self._last), now


def wait_until(is_done: Callable[[], object]) -> None:
    deadline, pulse = time.monotonic() + PATIENCE, QTimer(interval=100)
    pulse.start()
    while not is_done():
        if time.monotonic() > deadline:
            raise TimeoutError("The window did not answer.")
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    QApplication.sendPostedEvents()  # The last painting.


def started(thesaurus: Path, home: Path) -> MainWindow:
    window = open_window(Preferences(home, home), [thesaurus])
    wait_until(lambda: window.layouts.current)
    window.go_home()
    wait_until(lambda: window.has_answered)
    return window


def time_query(window: MainWindow, key: str) -> float:
    session, runner = window.session, window.runner
    window.search.box.setText(key)
    began = time.perf_counter()
    enter = QKeyEvent(QEvent.Type.KeyPress, Qt.Key.Key_Return, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(window.search.box, enter)
    wait_until(lambda: (session.query.word.key == key and window.has_answered) or runner.is_idle)
    took = time.perf_counter() - began
    wait_until(lambda: runner.is_idle)
    return took


def time_suggestions(window: MainWindow) -> list[float]:
    window.layouts.show("write")
    wait_until(lambda: window.jobs["write"].manuscript.is_restored)
    window.jobs["write"].manuscript.document.setPlainText(WRITTEN)
    wait_until(lambda: window.jobs["write"].habits.is_current and window.runner.is_idle)
    times = []
    for word in re.finditer(r"\w+", WRITTEN):
        began = time.perf_counter()
        window.jobs["write"].other_words.follow_caret(word.start())
        wait_until(lambda: not window.jobs["write"].other_words.is_busy)
        times.append(time.perf_counter() - began)
    return times


def concordance_stall(window: MainWindow) -> float:
    pane = window.pane("concordance")

    def settle() -> None:
        wait_until(lambda: pane.is_filled and window.runner.is_idle)

    window.layouts.show("explore")
    window.layouts.bring_up(pane.identifier)
    settle()
    pulse, scroll_bar = Pulse(), pane.table.verticalScrollBar()
    pane.run("[]")
    settle()
    for step in range(1, SCROLLS + 1):
        scroll_bar.setValue(scroll_bar.maximum() * step // SCROLLS)
        QApplication.processEvents()
    window.jobs["research"].concordancer.set_order("right")
    settle()
    pulse.stop()
    return pulse.longest


def measure(window: MainWindow, home: Path) -> dict[str, float]:
    wait_until(lambda: window.runner.is_idle)
    keys = [word.key for word in window.session.thesaurus.words()]
    others = keys[MOST_FREQUENT:]
    keys = keys[:MOST_FREQUENT] + random.Random(0).sample(others, min(DRAWN, len(others)))
    random.Random(0).shuffle(keys)
    querying = Pulse()
    times = [time_query(window, key) for key in keys]
    querying.stop()
    suggestions = time_suggestions(window)
    lines_stall = concordance_stall(window) if window.session.thesaurus.has_text else 0
    building = Pulse()
    window.library.build(Recipe(home / "built.thesaurus", sample=True))
    wait_until(lambda: window.runner.is_idle)
    return {
        "query_p95_ms": 1000 * statistics.quantiles(times, n=20)[-1],
        "query_median_ms": 1000 * statistics.median(times),
        "suggestion_p95_ms": 1000 * statistics.quantiles(suggestions, n=20)[-1],
        "suggestion_median_ms": 1000 * statistics.median(suggestions),
        "longest_stall_ms": 1000 * querying.longest,
        "concordance_stall_ms": 1000 * lines_stall,
        "build_stall_ms": 1000 * building.longest,
    }


def make_application() -> QApplication:
    if sys.platform == "linux" and not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")  # About size hints.
    threadpool_limits(1)  # As the command does.
    return QApplication([])


def main() -> None:
    thesaurus, application = Path(sys.argv[1]), make_application()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        window = started(thesaurus, Path(home))
        figures = measure(window, Path(home))
        window.close()
    application.quit()
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
