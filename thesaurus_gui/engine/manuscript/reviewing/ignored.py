"""The words and phrases that a writer has told the review of one manuscript to leave alone."""

import json
import os
from collections.abc import Iterable
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from filelock import FileLock

from ...base.errors import ThesaurusError
from ...base.paths import PathLike, as_path
from ...base.whole_files import own_text
from ...language.spelling import fold

_LONGEST_WAIT = 10  # seconds


def _name_of(path: PathLike | None) -> str:
    """The same for every way to write a file's path. It is empty for the pasted text."""
    return "" if path is None else os.path.normcase(os.path.realpath(as_path(path)))


def _by_spelling(texts: Iterable[str]) -> dict[str, str]:
    return {fold(text): " ".join(text.split()) for text in texts if fold(text)}


def _read(file: Path) -> dict[str, str]:
    try:
        match json.loads(file.read_bytes()):
            case {"ignored": list(texts)} if all(isinstance(text, str) for text in texts):
                return _by_spelling(texts)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (ValueError, RecursionError):
        pass
    kept = file.replace(file.with_name(f"Damaged {datetime.now():%Y-%m-%d %H.%M.%S.%f}.json"))
    raise ThesaurusError(f"The ignore list was damaged, so it is empty now. Its file is {kept}.")


class IgnoreLists:
    """A list for each manuscript's file, and one for the pasted text, whose path is None.

    Several programs may share the folder. Only the user can read it. Both methods block on the
    disk, and raise `ThesaurusError` if the list cannot be read or written.
    """

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._known: dict[Path, dict[str, str]] = {}  # Each list as our caller last had it.

    def _file_of(self, path: PathLike | None) -> Path:
        return self._folder / "ignored" / f"{sha256(os.fsencode(_name_of(path))).hexdigest()}.json"

    def of(self, path: PathLike | None) -> list[str]:
        file = self._file_of(path)
        self._known[file] = {}
        try:
            self._known[file] = _read(file)
        except OSError as error:
            raise ThesaurusError(f"Could not read {file}: {error.strerror or error}.") from None
        return [*self._known[file].values()]

    def store(self, path: PathLike | None, texts: Iterable[str]) -> None:
        """What another program has added or removed since our last look stays so."""
        file, wanted = self._file_of(path), _by_spelling(texts)
        try:
            for folder in (self._folder, file.parent):
                folder.mkdir(0o700, parents=True, exist_ok=True)
            with FileLock(file.with_name("lists.lock"), _LONGEST_WAIT, mode=0o600):
                stored = _read(file)
                known = self._known.get(file, stored) if file.exists() else {}
                kept = {key: stored[key] for key in stored if key in wanted or key not in known}
                kept |= {key: wanted[key] for key in wanted if key not in known}
                with own_text(file) as written:
                    json.dump({"file": _name_of(path), "ignored": [*kept.values()]}, written)
        except OSError as error:
            raise ThesaurusError(f"Could not write {file}: {error.strerror or error}.") from None
        self._known[file] = wanted
