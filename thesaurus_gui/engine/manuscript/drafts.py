"""Stores the writer's text, so that it survives a restart. Every method blocks on the disk."""

import json
import os
import stat
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from ..base.errors import ThesaurusError
from ..base.whole_files import own_text
from .manuscript import Manuscript
from .records import manuscript_of, record_of, source_bytes

_LONGEST_NAME = 200  # Bytes. With the date, that is within what file systems allow.
_LONGEST_WAIT = 10  # seconds


def version_of(path: Path) -> str:
    """The file's time and size, which change when it does. It is empty if the file is missing."""
    try:
        status = path.stat()
    except OSError:
        return ""
    return f"{status.st_mtime_ns} {status.st_size}"


@dataclass(frozen=True)
class Draft:
    manuscript: Manuscript = field(default_factory=Manuscript)
    version: str = ""  # The `version_of` its file, when that was last checked.

    def is_only_copy(self) -> bool:
        path = self.manuscript.path
        is_in_file = path and not self.manuscript.is_edited and version_of(path)
        return bool(self.manuscript.text.strip()) and not is_in_file


class DraftStore:
    """Several windows may share the folder. Only the user can read what is in it."""

    def __init__(self, folder: Path) -> None:
        self._folder, self._file = folder, folder / "current.json"
        self._last_version = ""  # The file's version when this window last read or wrote it.
        self._copied = b"", ""  # The last source that was stored, and the name of its copy.
        self._lock = FileLock(folder / "current.lock", _LONGEST_WAIT, mode=0o600)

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
            return Draft(manuscript_of(stored, self._read_copy), str(stored["version"]))
        except (FileNotFoundError, NotADirectoryError):
            return Draft()
        except (OSError, ValueError, TypeError, KeyError, AttributeError, RecursionError):
            try:
                kept = self._file.replace(self._dated("Damaged", ".json"))
            except OSError:
                kept, self._last_version = self._file, ""  # So `store` tries to move it again.
            raise ThesaurusError(f"Your last text could not be read. Its file is {kept}.") from None

    def store(self, draft: Draft) -> None:
        """If another window has stored a text since, that text is put aside first."""
        try:
            self._folder.mkdir(0o700, parents=True, exist_ok=True)
            with self._lock:  # Or two windows might remove each other's copies.
                self._put_aside_another_windows()
                self._write(draft)
        except OSError as error:
            reason = error.strerror or error
            raise ThesaurusError(f"Could not write {self._file}: {reason}.") from None

    def keep(self, draft: Draft) -> None:
        """Puts a stored draft aside, if another window has since stored its own over it."""
        if self._last_version != version_of(self._file):
            self.put_aside(draft)

    def put_aside(self, draft: Draft) -> Path | None:
        """Saves a text in a file of its own, unless the file that it came from still has it."""
        if not draft.is_only_copy():
            return None
        manuscript = draft.manuscript
        if earlier := self._file_with(content := manuscript.to_bytes(), manuscript.suffix):
            return earlier
        path = self._dated(manuscript.path.stem if manuscript.path else "Text", manuscript.suffix)
        _write_privately(path, content)
        return path

    def _put_aside_another_windows(self) -> None:
        if (last := self._last_version) != version_of(self._file):
            try:
                self.put_aside(self.load())
            except ThesaurusError:
                self._last_version = last
                raise

    def _write(self, draft: Draft) -> None:
        if (data := source_bytes(draft.manuscript)) is not self._copied[0]:
            self._copied = data, _name_of_copy(data)
        name = self._copied[1]
        if name and not (self._folder / name).exists():
            _write_privately(self._folder / name, data)
        record = record_of(draft.manuscript, name) | {"version": draft.version}
        _write_privately(self._file, json.dumps(record).encode())
        self._last_version = version_of(self._file)
        for copy in self._folder.glob(f"{'[0-9a-f]' * 64}.source"):
            if copy.name != name:
                with suppress(OSError):
                    copy.unlink()

    def _read_copy(self, name: str) -> bytes:
        if not name:
            return b""
        if _name_of_copy(data := (self._folder / name).read_bytes()) != name:
            raise ValueError("The copy is damaged.")
        return data

    def _file_with(self, content: bytes, suffix: str) -> Path | None:
        for path in self._folder.glob(f"* *{suffix}"):
            with suppress(OSError):  # At worst, the text is kept twice.
                if path.stat().st_size == len(content) and path.read_bytes() == content:
                    return path
        return None

    def _dated(self, name: str, suffix: str) -> Path:
        name = os.fsencode(name)[:_LONGEST_NAME].decode(errors="ignore")
        return self._folder / f"{name} {datetime.now():%Y-%m-%d %H.%M.%S.%f}{suffix}"


def _name_of_copy(data: bytes) -> str:
    return f"{sha256(data).hexdigest()}.source" if data else ""


def _write_privately(path: Path, content: bytes) -> None:
    with own_text(path) as file:
        file.buffer.write(content)
