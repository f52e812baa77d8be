"""From launch to a filled window, over launch to an empty PySide6 window.

`python -m benchmarks.launch THESAURUS [CHECKOUT]` measures one thesaurus. The section `launch`
takes the checkout from THESAURUS_BEFORE. With one, its code is timed too, turn about with ours.

Each launch is that of the real command, in a new process, by a user who has used it before: the
kernels are compiled and the tables made. Without a display, Qt paints off screen.
"""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from thesaurus_gui import GENERAL_ENGLISH

from .bench import Bench, report

ROUNDS = 7
HERE = Path(__file__).parents[1]
VIEWS = {"Explore": "the explorer's view", "Write": "the writer's view"}

EMPTY = """
import os, time
from PySide6.QtWidgets import QApplication, QMainWindow
application, window = QApplication([]), QMainWindow()
window.resize(1280, 720)
window.show()
application.processEvents()
print(time.process_time(), flush=True)
os._exit(0)
"""
# The window is filled once every pane in sight has its answer, and is painted.
FILLED = """
import os, time
from thesaurus_gui.gui import main
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

def is_filled(window):
    workspace = window.workspace
    if window.docks.current == "Write":
        words = workspace.other_words
        return words.groups and not words.is_busy and workspace.manuscript.is_restored
    return window.docks.current and window.has_answered and not window.examples.is_working

def watch(application, run=QApplication.exec):
    window = next(each for each in application.topLevelWidgets() if hasattr(each, "workspace"))
    def look():
        if is_filled(window):
            window.repaint()
            print(time.process_time(), flush=True)
            clock.stop()
            window.workspace.runner.close()
            os._exit(0)
    clock = QTimer(interval=5, timeout=look)
    clock.start()
    QTimer.singleShot(300_000, lambda: os._exit(1))
    return run()

QApplication.exec = watch
main()
"""


def _launch(code: str, checkout: Path, home: Path, layout: str, *paths: Path) -> tuple[float, ...]:
    """The seconds that passed, and those that the processors worked."""
    settings = home / "config" / "thesaurus-gui" / "window.json"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(json.dumps({"layout": layout}))
    variables = {f"XDG_{kind.upper()}_HOME": str(home / kind) for kind in ("config", "data")}
    variables |= {"PYTHONPATH": str(checkout), "QT_LOGGING_RULES": "default.warning=false"}
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))):
        variables["QT_QPA_PLATFORM"] = "offscreen"
    command, began = [sys.executable, "-c", code, *map(str, paths)], time.perf_counter()
    with subprocess.Popen(
        command, cwd=checkout, env=os.environ | variables, stdout=subprocess.PIPE
    ) as process:
        worked = float(process.stdout.readline())
        return time.perf_counter() - began, worked


def compare(name: str, thesauri: dict[Path, Path], rounds: int = ROUNDS) -> None:
    """Takes the thesaurus for each checkout. The first round only fills the caches."""
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        for layout, view in VIEWS.items():
            launches = [(EMPTY, HERE, home, layout)]
            launches += [(FILLED, code, home, layout, path) for code, path in thesauri.items()]
            runs = [[_launch(*each) for each in launches] for _ in range(rounds + 1)][1:]
            (empty, _), ours, *others = (
                [*map(statistics.median, zip(*each, strict=True))]
                for each in zip(*runs, strict=True)
            )
            report(
                f"{name}, {view}",
                f"{ours[0]:.2f} s ({ours[1]:.2f} s of CPU); "
                f"an empty window {empty:.2f} s: {ours[0] / empty:.1f}x",
            )
            for passed, worked in others:
                report(
                    "  the other checkout",
                    f"{passed:.2f} s ({worked:.2f} s of CPU): {passed / empty:.1f}x; "
                    f"ours takes {ours[0] / passed:.2f} of that",
                )


def _built_by(checkout: Path, texts: Path, folder: Path) -> Path:
    """Other code may not read our format, so it builds a thesaurus of its own."""
    shutil.rmtree(folder, ignore_errors=True)
    command = [sys.executable, "-m", "thesaurus_gui.cli", "build", texts, "-o", folder]
    variables = os.environ | {"PYTHONPATH": str(checkout)}
    subprocess.run(
        [*command, "--min-count", "10"],
        cwd=checkout,
        env=variables,
        check=True,
        capture_output=True,
    )
    return folder


def launch(bench: Bench) -> None:
    """From launch to a filled window, over launch to an empty PySide6 window."""
    thesauri = {HERE: bench.thesaurus("wikipedia-1").path}
    if other := os.environ.get("THESAURUS_BEFORE"):
        checkout = Path(other).absolute()
        thesauri[checkout] = _built_by(
            checkout, bench.corpus("wikipedia-1"), bench.folder("before")
        )
    compare("wikipedia-1", thesauri)
    compare("General English", dict.fromkeys(thesauri, Path(GENERAL_ENGLISH)))


if __name__ == "__main__":
    path = Path(sys.argv[1]).absolute() if Path(sys.argv[1]).exists() else Path(sys.argv[1])
    compare(
        path.name, dict.fromkeys([HERE, *(Path(each).absolute() for each in sys.argv[2:])], path)
    )
