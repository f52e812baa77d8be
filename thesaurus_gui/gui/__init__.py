"""The `thesaurus-gui` command."""

import argparse
import gc
import multiprocessing
import os
import sys
from pathlib import Path


def main() -> None:
    multiprocessing.freeze_support()
    parser = argparse.ArgumentParser(
        "thesaurus-gui", description="Explore a thesaurus, or build one from texts."
    )
    parser.add_argument(
        "paths",
        metavar="PATH",
        nargs="*",
        type=Path,
        help="a thesaurus, or texts to build one from (default: the last one, or General English)",
    )
    parser.add_argument(
        "--smoke-test",
        metavar="WORD",
        help="start as usual, look the word up, print its neighbours once the panes are filled, "
        "and exit; the status is 0 if all went well",
    )
    arguments = parser.parse_args()
    if _has_display():
        gc.disable()  # Collecting would only slow the imports. `open_window` turns it on.
        # At the start and after each map, BLAS's idle threads would spin on the queries' cores.
        os.environ.update(OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
        from .application import run
    else:
        from .terminal import run
    sys.exit(run(arguments.paths, arguments.smoke_test))


def _has_display() -> bool:
    """Qt aborts the whole process if there is no display, so we look first."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, names))
