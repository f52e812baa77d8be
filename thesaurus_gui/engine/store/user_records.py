"""Small records that the user adds to a thesaurus, such as the names of subcorpora.

Each is a JSON file beside the manifest and outside the generations, so a rebuild leaves it alone.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from ..base.errors import ThesaurusError
from ..base.thesaurus_folder import MANIFEST
from ..base.whole_files import own_text
from .damage import DAMAGE

RECORD_VERSION = 1
_LOCK, _LONGEST_WAIT = "records.lock", 10  # seconds


class UserRecord:
    """A dictionary in a file. `is_valid` says whether one of its values has the right shape."""

    def __init__(self, path: Path, is_valid: Callable[[Any], bool]) -> None:
        self.path, self._is_valid = path, is_valid

    def stamp(self) -> tuple[int, ...]:
        """A value that changes whenever the file does."""
        try:
            status = self.path.stat()
        except OSError:
            return ()  # If that is a problem, `read` says so.
        return status.st_ino, status.st_mtime_ns, status.st_size

    def read(self) -> dict[str, Any]:
        """Raises `ThesaurusError` if the file is damaged, or if the thesaurus has gone away."""
        try:
            stored = json.loads(self.path.read_bytes())
            if stored["version"] > RECORD_VERSION:
                raise ThesaurusError(
                    f"{self.path} was written by a newer version of this program. Update it."
                )
            if not all(map(self._is_valid, stored["items"].values())):
                raise ValueError("an item has the wrong form")
        except FileNotFoundError:
            self._check_present()
            return {}
        except (*DAMAGE, RecursionError) as error:
            raise ThesaurusError(
                f"Could not read {self.path} ({error}). Mend it, or move it away to start again."
            ) from None
        return dict(stored["items"])

    def change(self, edit: Callable[[dict[str, Any]], dict[str, Any]], source: str = "") -> None:
        """Stores what `edit` makes of the items. No other program can change them meanwhile.

        `source` is the file that they came from, which nothing may then replace.
        """
        from filelock import FileLock

        self._check_present()
        try:
            with FileLock(self.path.with_name(_LOCK), timeout=_LONGEST_WAIT):
                stored = {"version": RECORD_VERSION, "items": edit(self.read())}
                stored |= {"source": source} if source else {}
                with own_text(self.path, private=False) as file:
                    json.dump(stored, file, indent=1)
        except OSError as error:
            raise ThesaurusError(
                f"Could not write {self.path}: {error.strerror or error}."
            ) from None

    def _check_present(self) -> None:
        if not self.path.with_name(MANIFEST).exists():
            raise ThesaurusError(
                f"The thesaurus {self.path.parent} is no longer there. Is its drive connected?"
            )
