"""Tables and indexes that are made on first use and kept, up to a size cap."""

import filecmp
import hashlib
import os
import secrets
import shutil
import tempfile
import threading
import time
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

from ..base.errors import ThesaurusError
from ..base.paths import is_writable, put_in_place
from ..base.progress import Progress, silent
from ..base.resources import SHIPPED_CACHE, cache_folder
from .block_files import SUFFIX, ArrayFile
from .damage import DAMAGE, handling_damage
from .folder import CACHE
from .manifest import GENERATION

Entry = TypeVar("Entry")
Make = Callable[[Path, Progress], None]

CACHE_VERSION = 3  # Raise it when a formula or a layout changes: old entries are then never read.
# The default cap in bytes is the larger of these. It holds a few tables of any corpus.
SMALLEST_CAP, CAP_PER_TOKEN = 4 * 2**30, 20
_TABLES = "tables"
_KEPT_OPEN = 20
_DISCARDED, _DRAFT = ".discarded", ".part"
_LONGEST_DRAFT = 24 * 3600  # seconds. An older draft was left by a program that was killed.


def _shared_folder() -> Path:
    return cache_folder() / _TABLES


def cached_files(thesaurus: Path | None, generation: str) -> list[Path]:
    """The files of a generation's entries, in the thesaurus and in the user's cache folder."""
    folders = [_shared_folder(), *([thesaurus / CACHE] if thesaurus else [])]
    entries = [path for each in folders for path in each.glob(f"{generation}-*") if not path.suffix]
    return sorted(file for entry in entries for file in entry.rglob(f"[!.]*{SUFFIX}"))


class Cache:
    """Lives in the thesaurus, or in the user's cache folder if the thesaurus is read-only.

    Each entry is a folder, which appears and disappears whole, by being renamed. With `get`, its
    contents must follow from its key alone: when a block proves damaged, the entry is made again,
    and reading goes on in the new file.
    """

    def __init__(self, thesaurus: Path | None, generation: str, cap: int) -> None:
        self._thesaurus, self._generation, self._cap = thesaurus, generation, cap
        self._open: OrderedDict[Hashable, Any] = OrderedDict()
        self._making: dict[Hashable, threading.Lock] = defaultdict(threading.Lock)
        self._replaced: set[Path] = set()  # Files that were replaced, but may still be open.
        self._lock = threading.Lock()

    @cached_property
    def _folder(self) -> Path:
        """Chosen at first use, which also clears what an earlier run could not delete."""
        own = self._thesaurus
        if own and is_writable(own) and not (own / CACHE).is_symlink():
            folder = own / CACHE
        else:
            folder = _shared_folder()
        self._trim(folder)
        return folder

    @property
    def is_in_thesaurus(self) -> bool:
        return self._folder.parent == self._thesaurus

    def get(
        self, key: Hashable, make: Make, load: Callable[[Path], Entry], progress: Progress
    ) -> Entry:
        """The entry for a key. `load` opens and checks its folder; `make` fills a new one."""
        with self._lock:
            making = self._making[key]
        with making:
            if (entry := self._open.get(key)) is None:
                entry = self._load_or_make(key, make, load, progress)
            with self._lock:
                self._open[key] = entry
                self._open.move_to_end(key)
                if len(self._open) > _KEPT_OPEN:
                    self._open.popitem(last=False)
            return entry

    def read(self, key: Hashable, load: Callable[[Path], Entry]) -> Entry | None:
        """What `write` last stored, or None if it is gone or damaged. `load` must read it all."""
        if (entry := self._loaded(key, load, lambda _: None)) is None:
            self._remove(self._folder / self._name(key))
        return entry

    def write(self, key: Hashable, make: Make) -> None:
        """Stores an entry that grows with use, in place of the one before."""
        path = self._folder / self._name(key)
        with self._draft(path, make, silent) as draft:
            self._remove(path)
            with suppress(OSError):  # Another process may have been quicker.
                put_in_place(draft, path)
        self._trim(self._folder, path)

    def forget(self) -> None:
        """Drops the open entries from memory. They stay on the disk."""
        with self._lock:
            self._open.clear()

    def _name(self, key: Hashable) -> str:
        digest = hashlib.sha256(repr((CACHE_VERSION, key)).encode()).hexdigest()[:24]
        return f"{self._generation}-{digest}"

    def _loaded(
        self, key: Hashable, load: Callable[[Path], Entry], handler: Callable[[Path], Any]
    ) -> Entry | None:
        """From our own folder, or else as it came with the program. None if neither opens."""
        for folder in (self._folder, SHIPPED_CACHE / _TABLES):
            path = folder / self._name(key)
            with suppress(*DAMAGE), handling_damage(handler(path)):
                entry = load(path)
                with suppress(OSError):
                    os.utime(path)
                return entry
        return None

    def _load_or_make(
        self, key: Hashable, make: Make, load: Callable[[Path], Entry], progress: Progress
    ) -> Entry:
        def handler(path: Path) -> Any:
            return partial(self._remake, path, make)

        if (entry := self._loaded(key, load, handler)) is not None:
            return entry
        path = self._folder / self._name(key)
        with self._draft(path, make, progress) as draft:
            self._remove(path)
            with suppress(OSError):  # Another process may have been quicker.
                put_in_place(draft, path)
            try:
                with handling_damage(handler(path)):
                    entry = load(path)
            except DAMAGE as error:
                raise self._unwritable(error) from None
        self._trim(self._folder, path)
        return entry

    @contextmanager
    def _draft(self, path: Path, make: Make, progress: Progress) -> Iterator[Path]:
        try:
            self._folder.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(_DRAFT, path.name, self._folder, True) as parent:
                (draft := Path(parent) / "entry").mkdir()
                with handling_damage(None):
                    make(draft, progress)
                yield draft
        except OSError as error:
            raise self._unwritable(error.strerror or error) from None

    def _unwritable(self, cause: object) -> ThesaurusError:
        return ThesaurusError(f"Could not write a table to {self._folder}: {cause}.")

    def _remake(self, path: Path, make: Make, file: ArrayFile, _: object) -> None:
        """Makes an entry again, and replaces those of its files that differ."""
        if file.path not in self._replaced:
            with self._draft(path, make, silent) as draft:
                file.close()  # Windows cannot replace an open file.
                for new in [*draft.rglob("*.*")]:
                    old = path / new.relative_to(draft)
                    with suppress(OSError):
                        if not old.exists() or not filecmp.cmp(new, old, shallow=False):
                            old.parent.mkdir(parents=True, exist_ok=True)
                            self._replaced.add(new.replace(old))
        self._replaced.discard(file.path)

    def _trim(self, folder: Path, newest: Path | None = None) -> None:
        """Removes the entries that were used longest ago, until the rest are within the cap."""
        with suppress(OSError):  # Another process is trimming too, or there is no cache yet.
            entries = [path for path in folder.iterdir() if GENERATION.match(path.name)]
            entries.sort(key=lambda path: path.stat().st_mtime, reverse=True)
            total = 0
            for path in entries:
                total += sum(file.stat().st_size for file in path.rglob("*.*"))
                if path.suffix == _DRAFT:
                    is_unwanted = path.stat().st_mtime < time.time() - _LONGEST_DRAFT
                else:
                    is_unwanted = total > self._cap and path != (newest or entries[0])
                if is_unwanted or path.suffix == _DISCARDED:
                    self._remove(path)

    def _remove(self, path: Path) -> None:
        """Windows cannot delete or move open files. An entry that is in use then stays whole."""
        with self._lock:
            for key in [key for key in self._open if self._name(key) == path.name]:
                del self._open[key]
        discarded = path.with_name(f"{self._generation}-{secrets.token_hex(8)}{_DISCARDED}")
        with suppress(OSError):
            shutil.rmtree(path.rename(discarded))
