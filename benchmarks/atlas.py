"""The atlas: how true it is to the neighbours, how long it takes, and how smoothly it pans.

`python -m benchmarks.atlas THESAURUS` prints the times of a frame as JSON.
"""

import json
import os
import statistics
import sys
import tempfile
from pathlib import Path

import numpy as np
from scipy.spatial import KDTree

from thesaurus_gui import LARGEST_ATLAS, Atlas, Thesaurus

from .bench import Bench, report, run_python, seconds

NOUNS, ON_THE_MAP, IN_THE_LIST = 2_000, 5, 30
FRAMES, STEP = 60, 3  # pixels


def exact_neighbors(thesaurus: Thesaurus, nouns: Atlas) -> list[set[int]]:
    numbers, found = {word.key: n for n, word in enumerate(nouns.words)}, []
    for word in nouns.words:
        listed = (numbers.get(each.key) for each in thesaurus.neighbors(word, k=2 * NOUNS))
        found.append({*[n for n in listed if n is not None][:IN_THE_LIST]})
    return found


def kept(places: list[tuple[float, float]], neighbors: list[set[int]]) -> float:
    """The share of each word's nearest on the map that are among its neighbours."""
    around = KDTree(places).query(places, ON_THE_MAP + 1)[1][:, 1:].tolist()
    return float(
        np.mean([[n in own for n in row] for row, own in zip(around, neighbors, strict=True)])
    )


def atlas(bench: Bench) -> None:
    """The atlas: its truth to the neighbours, its time beside the build's, and panning."""
    command = "-m", "thesaurus_gui.cli"
    bench.thesaurus("reuters").atlas(100)  # This compiles the kernels.
    for corpus in ("wikipedia-1", "novels", "reuters"):
        texts, folder = bench.corpus(corpus), bench.scratch / f"{corpus}-atlas.thesaurus"
        built = run_python(*command, "build", texts, "-o", folder)
        made = run_python(*command, "atlas", folder)
        report(f"{corpus}: the build, then an atlas of 3,000", f"{built}; {made}")
        report("  the ratio of their times", f"{made.seconds / built.seconds:.2f}")
    thesaurus = Thesaurus.open(folder := bench.scratch / "wikipedia-1-atlas.thesaurus")
    nouns = thesaurus.atlas(NOUNS, "n")
    neighbors = exact_neighbors(thesaurus, nouns)
    for name, places in {
        "the atlas": [(word.x, word.y) for word in nouns.words],
        "places at random": np.random.default_rng(0).random((NOUNS, 2)).tolist(),
    }.items():
        report(f"five nearest among 30 neighbours, {name}", f"{kept(places, neighbors):.3f}")
    report("an atlas of 10,000", run_python(*command, "atlas", folder, "-k", LARGEST_ATLAS))
    for zoom, (ours, bare) in json.loads(run_python("-m", __name__, folder).output).items():
        report(f"a frame at zoom {zoom}, and a bare scatter plot's", f"{ours:.1f}, {bare:.1f} ms")


def frame_times(path: Path) -> dict[int, tuple[float, float]]:
    """At each zoom, the median milliseconds to move and paint the atlas, and a bare plot."""
    import pyqtgraph as pg
    from PySide6.QtWidgets import QApplication

    from .window import started, wait_until

    if sys.platform == "linux" and not os.environ.get("DISPLAY"):
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    _application = QApplication([])
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        window = started(path, Path(home))
        (survey := window.jobs["atlas"].survey).choose(LARGEST_ATLAS, "")
        window.layouts.show("atlas")
        wait_until(lambda: window.has_answered and window.runner.is_idle)
        plot, bare = window.pane("atlas").plot, pg.PlotWidget()
        places = plot.overlay.lettering.words.places
        bare.addItem(pg.ScatterPlotItem(*places.T, pen=None, size=5))
        for side in ("left", "bottom"):
            bare.hideAxis(side)
        bare.resize(plot.size())
        bare.move(window.frameGeometry().right(), 0)
        bare.show()

        def frame(widget: pg.PlotWidget) -> float:
            """Qt would put the painting off, and then it would count for the other plot."""

            def pan() -> None:
                (view := widget.plotItem.getViewBox()).translateBy(x=STEP / plot.zoom)
                view.updateMatrix()
                widget.viewport().repaint()

            QApplication.processEvents()
            return seconds(pan)

        times, whole = {}, plot.zoom
        middle = np.median(places[[*survey.atlas.themes[0].members]], axis=0)
        for zoom in (1, 2, 4, 8, 16):
            plot.look_at(middle * (zoom > 1), whole * zoom)
            bare.setRange(plot.view_box.viewRect(), padding=0)
            frames = [(frame(plot), frame(bare)) for _ in range(FRAMES)]
            ours, theirs = (1e3 * statistics.median(each) for each in zip(*frames, strict=True))
            times[zoom] = ours, theirs
        window.close()
    return times


if __name__ == "__main__":
    print(json.dumps(frame_times(Path(sys.argv[1]))))
