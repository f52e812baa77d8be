"""From `thesaurus-gui --look-up WORD` to the small window, over launch to an empty PySide6 window.

The program is running, on General English, and each look-up is a new process with another word. It
needs Linux. Without a display, Qt paints off screen.
"""

import os
import subprocess
import sys
import time
from statistics import median

from .bench import HERE, Bench, report
from .launch import EMPTY, as_returning_user

WORDS = "happy big walk idea quickly bright run sad house said strange help cold begin end"
COMMAND = "from thesaurus_gui.gui import main; main()"
# It prints the time when the small window is painted, and again when its words are.
WATCHED = """
import time
from thesaurus_gui.gui import main
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
from thesaurus_gui.gui.write.views.look_up import LookUpWindow

class Watcher(QObject):
    is_shown = False

    def look(self):
        small = [w for w in QApplication.topLevelWidgets() if isinstance(w, LookUpWindow)]
        if not (small and small[0].isVisible() and small[0].windowHandle().isExposed()):
            return
        if not self.is_shown or small[0].chooser.words.current:
            small[0].repaint()
            print(time.time(), flush=True)
            if self.is_shown:
                small[0].close()
            self.is_shown = not self.is_shown

def watch(application, run=QApplication.exec):
    window = next(each for each in application.topLevelWidgets() if isinstance(each, QMainWindow))
    watcher = Watcher()

    def begin():
        if window.has_answered and window.runner.is_idle:
            clock.timeout.disconnect()
            clock.timeout.connect(watcher.look)
            print("ready", flush=True)

    clock = QTimer(interval=2, timeout=begin)
    clock.start()
    return run()

QApplication.exec = watch
main()
"""
REST = 0.5  # seconds between look-ups


def look_up(bench: Bench) -> None:
    """A look-up from the command line, over launch to an empty PySide6 window."""
    environment = os.environ | as_returning_user(bench.scratch / "look-up", HERE)

    def start(code: str, *arguments: str) -> subprocess.Popen[bytes]:
        command = [sys.executable, "-c", code, *arguments]
        return subprocess.Popen(command, cwd=HERE, env=environment, stdout=subprocess.PIPE)

    def run_program() -> list[tuple[float, ...]]:
        rounds = []
        with start(WATCHED) as program:
            program.stdout.readline()
            for word in WORDS.split():
                time.sleep(REST)
                began = time.time()
                with start(EMPTY) as empty:
                    empty.stdout.readline()
                    peer = time.time() - began
                began = time.time()
                with start(COMMAND, "--look-up", word):
                    rounds.append((peer, *(float(program.stdout.readline()) - began for _ in "12")))
            program.terminate()
        return rounds

    run_program()  # This fills the caches.
    for kept in (bench.scratch / "look-up").rglob("answers.blocks"):
        kept.unlink()  # Or it would remember these very words.
    first, *later = run_program()
    empty, shown, filled = map(median, zip(*later, strict=True))
    report("an empty window", f"{empty:.3f} s")
    for name, (window, words) in (("a look-up", (shown, filled)), ("the first one", first[1:])):
        report(
            name,
            f"its window {window:.3f} s: {window / empty:.1f}x; "
            f"its words {words:.3f} s: {words / empty:.1f}x",
        )
