"""From launch to a filled window, over launch to an empty PySide6 window.

If THESAURUS_BEFORE names another checkout, its code is timed too, turn about with ours.

Each launch is that of the real command, in a new process, by a user who has used it before: the
modules and kernels are compiled and the tables made. It needs Linux. Without a display, Qt paints
off screen.
"""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

import numpy as np

from thesaurus_gui import GENERAL_ENGLISH

from .bench import FIRST_ANSWER, Bench, report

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
FLOOR = f"import numba{EMPTY}"  # No launch that runs a kernel can take less.
# This also watches other checkouts, so it knows the panes only by their accessible names.
FILLED = """
import time
from thesaurus_gui.gui import main
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow, QTableView, QWidget

def is_filled(window):
    panes = {p.accessibleName(): p for p in window.findChildren(QWidget, "pane") if p.isVisible()}
    wanted = ["Your text", "Other words"] if "Your text" in panes else ["Why", "Map", "Examples"]
    return all(name in panes and panes[name].is_filled for name in wanted) and all(
        each.model().rowCount()
        for each in window.findChildren(QTableView)
        if each.isVisible() and each.accessibleName().startswith("Neighbours by")
    )

def watch(application, run=QApplication.exec):
    window = next(each for each in application.topLevelWidgets() if isinstance(each, QMainWindow))
    def look():
        if is_filled(window):
            window.repaint()
            print(time.process_time(), flush=True)
            clock.stop()
            application.exit(0)
    clock = QTimer(interval=5, timeout=look)
    clock.start()
    QTimer.singleShot(600_000, lambda: application.exit(1))
    return run()

QApplication.exec = watch
main()
"""


def _importing(checkout: Path) -> dict[str, str]:
    """Packages that only the other checkout needs may be on PYTHONPATH."""
    paths = filter(None, [str(checkout), os.environ.get("PYTHONPATH")])
    return {"PYTHONPATH": os.pathsep.join(paths)}


def as_returning_user(home: Path, checkout: Path) -> dict[str, str]:
    """The variables that keep a user's folders and compiled modules in `home`."""
    kinds = ("cache", "config", "data")
    variables = {f"XDG_{kind.upper()}_HOME": str(home / kind) for kind in kinds}
    variables |= {"PYTHONPYCACHEPREFIX": str(home / "bytecode"), "PYTHONDONTWRITEBYTECODE": ""}
    variables |= {"QT_LOGGING_RULES": "default.warning=false", **_importing(checkout)}
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))):
        variables["QT_QPA_PLATFORM"] = "offscreen"
    return variables


def _launch(code: str, checkout: Path, home: Path, layout: str, *paths: Path) -> tuple[float, ...]:
    """The seconds that passed, and those that the processors worked."""
    settings = home / "config" / "thesaurus-gui" / "window.json"
    settings.parent.mkdir(parents=True, exist_ok=True)
    saved = json.loads(settings.read_bytes()) if settings.exists() else {}
    settings.write_text(json.dumps(saved | {"layout": layout}))
    variables = as_returning_user(home, checkout)
    command, began = [sys.executable, "-c", code, *map(str, paths)], time.perf_counter()
    with subprocess.Popen(
        command, cwd=checkout, env=os.environ | variables, stdout=subprocess.PIPE
    ) as process:
        worked = float(process.stdout.readline())
        return time.perf_counter() - began, worked


def compare(name: str, thesauri: dict[Path, Path], homes: Path) -> None:
    """Takes the thesaurus for each checkout. The first round only fills the caches."""
    for layout, view in VIEWS.items():
        launches = [(code, HERE, homes / "empty", layout) for code in (EMPTY, FLOOR)] + [
            (FILLED, checkout, homes / str(number), layout, path)
            for number, (checkout, path) in enumerate(thesauri.items())
        ]
        runs = [[_launch(*each) for each in launches] for _ in range(ROUNDS + 1)][1:]
        (empty, _), (floor, _), (ours, worked), *others = np.median(runs, axis=0)
        report(
            f"{name}, {view}",
            f"{ours:.2f} s ({worked:.2f} s of CPU); "
            f"an empty window {empty:.2f} s: {ours / empty:.1f}x",
        )
        report("  an empty window with numba imported", f"{floor:.2f} s: {floor / empty:.1f}x")
        for theirs, worked in others:
            report(
                "  the other checkout",
                f"{theirs:.2f} s ({worked:.2f} s of CPU): {theirs / empty:.1f}x; "
                f"ours takes {ours / theirs:.2f} of that",
            )


def _built_by(checkout: Path, texts: Path, folder: Path) -> Path:
    """Other code may not read our format, so it builds a thesaurus of its own."""
    command = [sys.executable, "-c", FIRST_ANSWER, folder, "10", texts]
    subprocess.run(command, cwd=checkout, env=os.environ | _importing(checkout), check=True)
    return folder


def launch(bench: Bench) -> None:
    """From launch to a filled window, over launch to an empty PySide6 window."""
    thesauri, homes = {HERE: bench.thesaurus("wikipedia-1").path}, bench.scratch / "homes"
    if other := os.environ.get("THESAURUS_BEFORE"):
        checkout, texts = Path(other).absolute(), bench.corpus("wikipedia-1")
        thesauri[checkout] = _built_by(checkout, texts, bench.folder("before"))
    compare("wikipedia-1", thesauri, homes)
    compare("General English", dict.fromkeys(thesauri, Path(GENERAL_ENGLISH)), homes)
