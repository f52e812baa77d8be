"""The log of unexpected errors, which are bugs of ours and not mistakes of the user's."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from .resources import USER_FOLDERS


def log_error(error: BaseException) -> Path:
    """Appends the traceback to the log, and returns the log's path."""
    path = USER_FOLDERS.user_log_path / "errors.log"
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"\n{datetime.now().astimezone():%Y-%m-%d %H:%M:%S}\n")
            log.writelines(traceback.format_exception(error))
    return path
