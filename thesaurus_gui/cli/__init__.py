"""The `thesaurus` command."""

import atexit
import gc
import io
import multiprocessing
import sys
from functools import cache
from importlib import import_module


@cache
def _import_commands() -> None:
    """Imports without garbage collection, which would slow the start and free nothing."""
    gc.disable()
    import_module(".app", __name__)
    gc.freeze()
    gc.enable()
    atexit.register(gc.freeze)  # Skips the last collection: the exit frees all memory anyway.


def main() -> None:
    multiprocessing.freeze_support()
    _import_commands()
    from .. import ThesaurusError, log_error
    from .app import app
    from .output import say, with_flags

    for stream, errors in ((sys.stdout, "replace"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=errors)
    try:
        app(prog_name="thesaurus", windows_expand_args=False)
    except ThesaurusError as error:
        say(with_flags(error.message))
        sys.exit(1)
    except Exception as error:
        say(f"Unexpected error: {error!r}. The details are in {log_error(error)}.")
        sys.exit(1)
