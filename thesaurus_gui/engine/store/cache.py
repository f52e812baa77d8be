"""Tables and indexes that are made on first use and kept, up to a size cap."""

import hashlib
import os
import secrets
import shutil
import tempfile
import threading
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

from ..base.errors import ThesaurusError
from ..base.paths import is_writable
from ..base.resources import cache_folder
from .folder import CACHE
from .manifest import DAMAGE, GENERATION

Entry = TypeVar("Entry")

CACHE_VERSION = 1  # Raise it when a formula or a layout changes: old entries are then never read.
# The default cap in bytes is the larger of these. It holds a few tables of any corpus.
SMALLEST_CAP, CAP_PER_TOKEN = 4 * 2**30, 40
_KEPT_OPEN = 16
_DISCARDED = ".discarded"


class Cache:
    """Lives in the thesaurus, or in the user's cache folder if the thesaurus is read-only.

    Each entry is a folder, which appears and disappears whole, by being renamed.
    """

    def __init__(self, thesaurus: Path | None, generation: str, cap: int) -> None:
        self._thesaurus, self._generation, self._cap = thesaurus, generation, cap
        self._open: OrderedDict[Hashable, Any] = OrderedDict()
        self._making: dict[Hashable, threading.Lock] = defaultdict(threading.Lock)
        self._lock = threading.Lock()

    @cached_property
    def _folder(self) -> Path:
        """Chosen at first use, which also clears what an earlier run could not delete."""
        own = self._thesaurus
        if own and is_writable(own) and not (own / CACHE).is_symlink():
            folder = own / CACHE
        else:
            folder = cache_folder() / "tables"
        self._trim(folder)
        return folder

    def get(
        self, key: Hashable, make: Callable[[Path], None], load: Callable[[Path], Entry]
    ) -> Entry:
        """The entry for a key. `load` maps and checks its folder; `make` fills a new one."""
        with self._lock:
            making = self._making[key]
        with making:
            entry = self._open.get(key) or self._load_or_make(self._name(key), make, load)
            with self._lock:
                self._open[key] = entry
                self._open.move_to_end(key)
                if len(self._open) > _KEPT_OPEN:
                    self._open.popitem(last=False)
            return entry

    def _name(self, key: Hashable) -> str:
        digest = hashlib.sha256(repr((CACHE_VERSION, key)).encode()).hexdigest()[:24]
        return f"{self._generation}-{digest}"

    def _load_or_make(
        self, name: str, make: Callable[[Path], None], load: Callable[[Path], Entry]
    ) -> Entry:
        path = self._folder / name
        with suppress(*DAMAGE):  # An entry that is missing or damaged is made again.
            entry = load(path)
            with suppress(OSError):
                os.utime(path)
            return entry
        try:
            self._folder.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(".part", path.name, self._folder, True) as parent:
                (draft := Path(parent) / "entry").mkdir()
                make(draft)
                self._remove(path)
                with suppress(OSError):  # Another process may have been quicker.
                    draft.rename(path)
            entry = load(path)
        except OSError as error:
            raise ThesaurusError(
                f"Could not write a table to {self._folder}: {error.strerror or error}."
            ) from None
        self._trim(self._folder, path)
        return entry

    def _trim(self, folder: Path, newest: Path | None = None) -> None:
        """Removes the entries that were used longest ago, until the rest are within the cap."""
        with suppress(OSError):  # Another process is trimming too, or there is no cache yet.
            entries = [path for path in folder.iterdir() if GENERATION.match(path.name)]
            entries.sort(key=lambda path: path.stat().st_mtime, reverse=True)
            total = 0
            for path in entries:
                total += sum(file.stat().st_size for file in path.rglob("*.npy"))
                is_needed = path == (newest or entries[0]) or path.suffix == ".part"
                if (total > self._cap and not is_needed) or path.suffix == _DISCARDED:
                    self._remove(path)

    def _remove(self, path: Path) -> None:
        """Windows cannot delete or move mapped files. An entry that is in use then stays whole."""
        with self._lock:
            for key in [key for key in self._open if self._name(key) == path.name]:
                del self._open[key]
        discarded = path.with_name(f"{self._generation}-{secrets.token_hex(8)}{_DISCARDED}")
        with suppress(OSError):
            shutil.rmtree(path.rename(discarded))
