"""The `thesaurus-gui` command."""

import argparse
import gc
import os
import re
import sys
from pathlib import Path

from .look_up_socket import ask_running_program

_PATH_LIKE = re.compile(r"[/\\:]|\.\w+$")


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "thesaurus-gui", description="Explore a thesaurus, or build one from texts."
    )
    parser.add_argument(
        "paths",
        metavar="PATH",
        nargs="*",
        help="a thesaurus, or texts to build one from (default: the last one, or General English); "
        "a word that names no file is looked up",
    )
    ways = parser.add_mutually_exclusive_group()
    ways.add_argument(
        "--look-up",
        metavar="WORD",
        nargs="*",
        help="show other words in a small window, through the running program if there is one "
        "(default: the selected text, or the clipboard)",
    )
    ways.add_argument(
        "--smoke-test",
        metavar="WORD",
        help="start as usual, look the word up, print its neighbours once the panes are filled, "
        "and exit; the status is 0 if all went well",
    )
    ways.add_argument(
        "--prepare",
        action="store_true",
        help="do now, with no window, all that the first start would wait for, and exit",
    )
    return parser


def _are_words(names: list[str]) -> bool:
    """A mistyped "novel.txt" is still a file, and gets the message that it is missing."""
    return bool(names) and not any(_PATH_LIKE.search(n) or os.path.lexists(n) for n in names)


def main() -> None:
    parser = _parser()
    arguments = parser.parse_args()
    if arguments.prepare:
        from .rehearsal import rehearse

        rehearse()
        return
    words: list[str] | None = arguments.look_up
    if words is not None and arguments.paths:
        parser.error("--look-up takes no PATH: it uses the open thesaurus, or the last one")
    if arguments.smoke_test is None and _are_words(arguments.paths):
        words = arguments.paths
    has_display, text = _has_display(), " ".join(words or ())
    if has_display and words is not None and ask_running_program(text):
        return
    if has_display:
        gc.disable()  # Collecting would only slow the imports. The application turns it on.
        # At the start and after each map, BLAS's idle threads would spin on the queries' cores.
        os.environ.update(OPENBLAS_NUM_THREADS="1", MKL_NUM_THREADS="1")
        from .application import look_up, run
    else:
        from .terminal import look_up, run
    if words is not None:
        sys.exit(look_up(text))
    sys.exit(run([*map(Path, arguments.paths)], arguments.smoke_test))


def _has_display() -> bool:
    """Qt aborts the whole process if there is no display, so we look first."""
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, names))
