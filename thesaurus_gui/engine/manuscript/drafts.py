"""Stores the writer's text, so that it survives a restart. Every method blocks on the disk."""

import json
import os
import stat
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path

from ..base.errors import ThesaurusError
from ..base.whole_files import own_text
from .files import line_end_of

_LONGEST_NAME = 200  # Bytes. With the date, that is within what file systems allow.


def version_of(path: Path) -> str:
    """The file's time and size, which change when it does. It is empty if the file is missing."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_mtime_ns} {status.st_size}"


@dataclass(frozen=True)
class Draft:
    text: str = ""  # Its lines end with "\n".
    source: str = ""  # The file that it was read from. It is empty for a pasted text.
    version: str = ""  # The `version_of` that file, when it was last checked.
    is_edited: bool = False
    skipped: str = ""  # What could not be read of the file.
    line_end: str = "\n"  # What the file's lines end with.

    def for_file(self) -> str:
        return self.text.replace("\n", self.line_end)

    def is_only_copy(self) -> bool:
        is_in_file = self.source and not self.is_edited and version_of(Path(self.source))
        return bool(self.text.strip()) and not is_in_file


class DraftStore:
    """Several windows may share the folder. Only the user can read what is in it."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._file = folder, folder / "current.json"
        self._last_version = ""  # The file's version when this window last read or wrote it.

    def make_private(self) -> None:
        """Version 1.1.0 let other users read its files."""
        for path in (self._folder, *self._folder.glob("*")):
            with suppress(OSError):  # Not every file system has modes.
                if not path.is_symlink() or path == self._folder:
                    path.chmod(path.stat().st_mode & stat.S_IRWXU)

    def load(self) -> Draft:
        self._last_version = version_of(self._file)
        try:
            stored = json.loads(self._file.read_bytes())
            if "line_end" not in stored:  # As in version 1.1.0.
                stored["line_end"] = line_end_of(stored["source"]) if stored["source"] else "\n"
            return Draft(**{name: type(kind)(stored[name]) for name, kind in vars(Draft()).items()})
        except (FileNotFoundError, NotADirectoryError):
            return Draft()
        except (OSError, ValueError, TypeError, KeyError, RecursionError):
            try:
                kept = self._file.replace(self._dated("Damaged", ".json"))
            except OSError:
                kept, self._last_version = self._file, ""  # So `store` tries to move it again.
            raise ThesaurusError(f"Your last text could not be read. Its file is {kept}.") from None

    def store(self, draft: Draft) -> None:
        """If another window has stored a text since, that text is put aside first."""
        if (last := self._last_version) != version_of(self._file):
            try:
                self.put_aside(self.load())
            except ThesaurusError:
                self._last_version = last
                raise
        with own_text(self._file) as file:
            json.dump(asdict(draft), file)
        self._last_version = version_of(self._file)

    def keep(self, draft: Draft) -> None:
        """Puts a stored draft aside, if another window has since stored its own over it."""
        if self._last_version != version_of(self._file):
            self.put_aside(draft)

    def put_aside(self, draft: Draft) -> Path | None:
        """Saves a text in a file of its own, unless the file that it came from still has it."""
        if not draft.is_only_copy():
            return None
        text = draft.for_file()
        if earlier := self._file_with(text.encode()):
            return earlier
        path = self._dated(Path(draft.source).stem or "Text", ".txt")
        with own_text(path) as file:
            file.write(text)
        return path

    def _file_with(self, content: bytes) -> Path | None:
        for path in self._folder.glob("*.txt"):
            with suppress(OSError):  # At worst, the text is kept twice.
                if path.stat().st_size == len(content) and path.read_bytes() == content:
                    return path
        return None

    def _dated(self, name: str, suffix: str) -> Path:
        name = os.fsencode(name)[:_LONGEST_NAME].decode(errors="ignore")
        return self._folder / f"{name} {datetime.now():%Y-%m-%d %H.%M.%S.%f}{suffix}"
