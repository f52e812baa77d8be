"""The `thesaurus` command."""

import io
import multiprocessing
import sys

from .. import ThesaurusError, log_error
from .app import app
from .output import say, with_flags


def main() -> None:
    multiprocessing.freeze_support()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        app(prog_name="thesaurus")
    except ThesaurusError as error:
        say(with_flags(error.message))
        sys.exit(1)
    except Exception as error:
        say(f"Unexpected error: {error!r}. The details are in {log_error(error)}.")
        sys.exit(1)
