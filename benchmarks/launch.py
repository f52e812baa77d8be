"""The waits before a first answer, each over the launch of an empty PySide6 window.

Each is that of the real command, in a new process. Python's own bytecode is compiled, as pip
leaves it. It needs Linux. Without a display, Qt paints off screen.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

import numpy as np

from thesaurus_gui import GENERAL_ENGLISH

from .bench import HERE, Bench, checkouts, disk_gigabytes, importing, report

ROUNDS, FIRST_ROUNDS = 7, 3
BUNDLE = HERE / "dist" / "thesaurus-gui" / "thesaurus-gui"
CHOICES = "-m", "thesaurus_gui.cli", "choices", GENERAL_ENGLISH, "happy"

EMPTY = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow
application, window = QApplication([]), QMainWindow()
window.resize(1280, 720)
window.show()
application.processEvents()
print(flush=True)
os._exit(0)
"""
SHOWN = """
import os
from thesaurus_gui.gui import main
from PySide6.QtWidgets import QApplication, QMainWindow

def show(window, usual=QMainWindow.show):
    usual(window)
    QApplication.processEvents()
    print(flush=True)
    os._exit(0)

QMainWindow.show = show
main()
"""
# This also watches other checkouts, so it knows the panes only by their accessible names.
FILLED = """
import os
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
            print(flush=True)
            clock.stop()
            END(0)
    clock = QTimer(interval=5, timeout=look)
    clock.start()
    QTimer.singleShot(600_000, lambda: application.exit(1))
    return run()

QApplication.exec = watch
main()
"""
CLOSED, KILLED = (FILLED.replace("END", end) for end in ("application.exit", "os._exit"))

Wait = Callable[[], float]


def as_returning_user(home: Path, checkout: Path) -> dict[str, str]:
    """The variables that keep a user's folders in `home`, and compiled modules beside it."""
    kinds = ("cache", "config", "data")
    variables = {f"XDG_{kind.upper()}_HOME": str(home / kind) for kind in kinds}
    variables |= {"PYTHONPYCACHEPREFIX": str(home.with_name("bytecode"))}
    variables |= dict.fromkeys(("PYTHONDONTWRITEBYTECODE", "THESAURUS_CACHE"), "")
    variables |= {"QT_LOGGING_RULES": "default.warning=false", **importing(checkout)}
    if not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY"))):
        variables["QT_QPA_PLATFORM"] = "offscreen"
    return variables


class _User:
    def __init__(self, checkout: Path, home: Path) -> None:
        self.checkout, self.home = checkout, home

    def _start(self, *command: object) -> subprocess.Popen:
        variables = os.environ | as_returning_user(self.home, self.checkout)
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
        return subprocess.Popen([*map(str, command)], cwd=self.checkout, env=variables, **pipes)

    def run(self, *command: object) -> float:
        """The seconds until it ends."""
        began = time.perf_counter()
        with self._start(*command) as process:
            process.communicate()
        if process.returncode:
            raise RuntimeError(f"{command} failed")
        return time.perf_counter() - began

    def launch(self, code: str, layout: str = "", *paths: Path, word: str = "happy") -> float:
        """The seconds until it prints a line. Without a path, it opens General English."""
        settings = self.home / "config" / "thesaurus-gui" / "window.json"
        settings.parent.mkdir(parents=True, exist_ok=True)
        settings.write_text(json.dumps({"layout": layout, "recent": {GENERAL_ENGLISH: word}}))
        began = time.perf_counter()
        with self._start(sys.executable, "-c", code, *paths) as process:
            if not process.stdout.readline():
                raise RuntimeError(f"{self.checkout} did not start")
            return time.perf_counter() - began

    def forget(self) -> None:
        shutil.rmtree(self.home, ignore_errors=True)

    def set_up(self) -> None:
        """What the launcher does once the packages are installed, if this checkout does any."""
        self.forget()
        if (copy := self.home.with_suffix(".set-up")).exists():
            shutil.copytree(copy, self.home)
        elif (self.checkout / "thesaurus_gui" / "gui" / "rehearsal.py").exists():
            seconds = self.run(sys.executable, "-m", "thesaurus_gui.gui", "--prepare")
            report("the set-up", f"{seconds:.0f} s, {disk_gigabytes(self.home):.2f} GB")
            shutil.copytree(self.home, copy)
        os.sync()


def _compare(what: str, empty: Wait, waits: Mapping[str, Wait]) -> None:
    """They take turns. The first round only fills the caches."""
    runs = [[each() for each in (empty, *waits.values())] for _ in range(ROUNDS + 1)][1:]
    base, *times = np.median(runs, axis=0)
    figures = (f"{n} {t:.2f} s: {t / base:.1f}x" for n, t in zip(waits, times, strict=True))
    report(what, f"{'; '.join(figures)}; an empty window {base:.3f} s")


def _first_over_later(set_up: Callable[[], object], wait: Wait) -> str:
    runs = [(set_up(), wait(), wait(), wait(), wait())[1:] for _ in range(FIRST_ROUNDS)]
    first, later = np.median(np.array(runs)[:, 0]), np.median(np.array(runs)[:, 1:])
    return f"{first:.2f} s, and then {later:.2f} s: {first / later:.2f}x"


def launch(bench: Bench) -> None:
    """From launch to a first answer, over launch to an empty PySide6 window."""
    homes = bench.scratch / "homes"
    users = {name: _User(path, homes / name) for name, path in checkouts().items()}
    empty = partial(_User(HERE, homes / "empty").launch, EMPTY)

    def compare(what: str, wait: Callable[[_User], float]) -> None:
        _compare(what, empty, {name: partial(wait, user) for name, user in users.items()})

    def without_cache(user: _User) -> float:
        user.forget()
        return user.run(sys.executable, *CHOICES)

    compare("thesaurus choices, with an empty cache", without_cache)
    compare("thesaurus choices", lambda user: user.run(sys.executable, *CHOICES))
    for layout in ("Write", "Explore"):
        for name, user in users.items():
            ratio = _first_over_later(user.set_up, partial(user.launch, CLOSED, layout))
            report(f"{name}: {layout}, first after the set-up, and later", ratio)
        compare(f"General English, {layout}", lambda user, at=layout: user.launch(CLOSED, at))
        compare(
            "  at a word whose answers were not kept",
            lambda user, at=layout: user.launch(KILLED, at, word="cheerful"),
        )
    compare("the window is shown", lambda user: user.launch(SHOWN))
    built = {user.checkout: bench.built_by(name, "wikipedia-1") for name, user in users.items()}
    for layout in ("Write", "Explore"):
        compare(
            f"wikipedia-1, {layout}",
            lambda user, at=layout: user.launch(CLOSED, at, built[user.checkout]),
        )
    if BUNDLE.exists():
        new = _User(HERE, homes / "bundle")
        ratio = _first_over_later(new.forget, partial(new.run, BUNDLE, "--smoke-test", "happy"))
        report("the bundle's --smoke-test, first and later", ratio)
