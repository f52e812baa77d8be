"""The `thesaurus` command."""

import atexit
import gc
import io
import sys
from functools import cache

# Most of what a command makes is modules and tables, which a collection would walk in vain.
_OBJECTS_BETWEEN_COLLECTIONS = 200_000


@cache
def _collect_seldom() -> None:
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)  # Skips the last collection: the exit frees all memory anyway.


def main() -> None:
    _collect_seldom()
    from .. import ThesaurusError, log_error
    from .app import app_for
    from .output import say, with_flags

    for stream, errors in ((sys.stdout, "replace"), (sys.stderr, "backslashreplace")):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors=errors)
    try:
        app_for(*sys.argv[1:2])(prog_name="thesaurus", windows_expand_args=False)
    except ThesaurusError as error:
        say(with_flags(error.message))
        sys.exit(1)
    except Exception as error:
        say(f"Unexpected error: {error!r}. The details are in {log_error(error)}.")
        sys.exit(1)
