"""What the window remembers between starts."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ...._front_end import DataFolders, own_text

Value = TypeVar("Value")

_MOST_RECENT = 8
_UNREADABLE = (OSError, ValueError, TypeError, RecursionError)


class Preferences(DataFolders):
    """Kept in a JSON file. QSettings would write to disk on the GUI thread after every search."""

    def __init__(self, config_folder: Path, data_folder: Path) -> None:
        super().__init__(data_folder)
        self._file = config_folder / "window.json"
        self._values: dict[str, Any] = {}
        self.on_change: Callable[[], object] = bool
        self.problem = ""  # Why the stored settings are not in use, if they are not.
        try:
            self._values = self._stored()
        except _UNREADABLE:
            self._set_aside()
        self._saved = self._values

    def _stored(self) -> dict[str, Any]:
        try:
            return dict(json.loads(self._file.read_bytes()))
        except FileNotFoundError:
            return {}

    def _set_aside(self) -> None:
        """The next save would overwrite the unreadable file, which the user may want to mend."""
        self.problem = "The window's settings could not be read, so it starts with the defaults."
        with suppress(OSError):
            kept = self._file.replace(self._file.with_suffix(".damaged.json"))
            self.problem += f" The old ones are in {kept}."

    def get(self, key: str, default: Value) -> Value:
        value = self._values.get(key)
        return value if isinstance(value, type(default)) else default

    def set(self, key: str, value: object) -> None:
        self._values = self._values | {key: value}  # A copy, as another thread may be saving it.
        self.on_change()

    def save(self) -> None:
        """Writes what has changed here, so that another window's changes stand too.

        Raises `ThesaurusError` if the file cannot be written.
        """
        values, stored = self._values, {}
        with suppress(*_UNREADABLE):  # It was read at the start, so ours are as good.
            stored = self._stored()
        changes = {key: value for key, value in values.items() if value != self._saved.get(key)}
        with own_text(self._file) as file:
            json.dump(values | stored | changes, file, indent=1)
        self._saved = values

    @property
    def recent(self) -> dict[Path, str]:
        """Thesauri, the latest first, each with the word last looked up in it."""
        stored: dict[str, str] = self.get("recent", {})
        return {Path(path): str(word) for path, word in stored.items()}

    def remember(self, path: Path, word: str) -> None:
        recent = [(path, word), *(each for each in self.recent.items() if each[0] != path)]
        self.set("recent", {str(path): word for path, word in recent[:_MOST_RECENT]})
