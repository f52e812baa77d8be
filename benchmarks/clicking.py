"""How quick a click in the writer's text is, with and without the sentence models.

`python -m benchmarks.clicking SWORDS.tsv [COUNT]` prints one JSON object.

click   From the mouse click on the marked word of a passage until its list is painted. Each
        passage is clicked with and without the models in one window, and the two take turns to go
        first. The models are taken away by naming an empty folder as theirs.
memory  What the process gains in resident memory, from before the models load until after the
        last click. Every passage has been clicked once before that, without them.
stall   The longest gap between the ticks of a 1 ms timer on the GUI thread, while they load.
"""

import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from unittest.mock import patch

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from thesaurus_gui import GENERAL_ENGLISH
from thesaurus_gui.gui.shell.window import MainWindow
from thesaurus_gui.gui.write.models.passages import Positions, cursor_over

from .substitutes import read_passages
from .window import Pulse, make_application, started, wait_until

PASSAGES = 200


def _resident_megabytes() -> float:
    kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])
    return int(kibibytes) * 1024 / 1e6


def _settle(window: MainWindow) -> None:
    wait_until(lambda: window.jobs["write"].habits.is_current and window.runner.is_idle)


def _time_click(window: MainWindow, passage: str) -> float:
    editor, text = window.pane("your-text").editor, passage.replace("[", "").replace("]", "")
    if editor.toPlainText() != text:
        editor.setPlainText(text)
        window.jobs["write"].manuscript.replaced.emit()  # As for a file, whose review starts now.
    _settle(window)
    inside = Positions(text).of(passage.index("[") + 1)
    at = editor.cursorRect(cursor_over(editor.document(), inside, inside)).center()
    began = time.perf_counter()
    QTest.mouseClick(editor.viewport(), Qt.MouseButton.LeftButton, pos=at)
    wait_until(lambda: not window.jobs["write"].other_words.is_busy)
    return time.perf_counter() - began


def measure(passages: list[str], home: Path) -> dict[str, float]:
    no_models = patch.dict(os.environ, THESAURUS_MODELS=str(home / "empty"))
    with no_models:
        window = started(Path(GENERAL_ENGLISH), home)
        window.layouts.show("write")
        wait_until(lambda: window.jobs["write"].manuscript.is_restored)
        for passage in passages:
            _time_click(window, passage)
    _settle(window)
    memory, began, loading = _resident_megabytes(), time.perf_counter(), Pulse()
    window.jobs["write"].other_words.load_models()
    _settle(window)
    loading.stop()
    figures = {"load_ms": 1000 * (time.perf_counter() - began), "stall_ms": 1000 * loading.longest}
    if damage := window.jobs["write"].models.damage:
        raise SystemExit(damage)
    ways = [("with", patch.dict(os.environ)), ("without", no_models)]
    times: dict[str, list[float]] = {name: [] for name, _ in ways}
    for passage in passages:
        ways.reverse()
        for name, environment in ways:
            with environment:
                times[name].append(1000 * _time_click(window, passage))
    figures["memory_mb"] = _resident_megabytes() - memory
    window.close()
    for name, each in times.items():
        figures[f"{name}_median_ms"] = statistics.median(each)
        figures[f"{name}_p95_ms"] = statistics.quantiles(each, n=20, method="inclusive")[-1]
    return figures | {"ratio": figures["with_median_ms"] / figures["without_median_ms"]}


def main() -> None:
    texts = [each.text for each in read_passages(Path(sys.argv[1]))]
    passages = random.Random(0).sample(texts, int(sys.argv[2]) if sys.argv[2:] else PASSAGES)
    application = make_application()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        figures = measure(passages, Path(home))
    application.quit()
    print(json.dumps({name: round(value, 2) for name, value in figures.items()}))


if __name__ == "__main__":
    main()
