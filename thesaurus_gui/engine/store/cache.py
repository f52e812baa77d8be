"""Tables and indexes that are made on first use and kept, up to a size cap."""

import hashlib
import os
import shutil
import tempfile
import threading
from collections import OrderedDict, defaultdict
from collections.abc import Callable, Hashable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from ..base.errors import ThesaurusError
from ..base.resources import cache_folder
from .folder import CACHE
from .manifest import DAMAGE, GENERATION

Entry = TypeVar("Entry")

CACHE_VERSION = 1  # Raise it when a formula or a layout changes: old entries are then never read.
SMALLEST_CAP, CAP_PER_TOKEN = 4 * 2**30, 40  # bytes: room for a few tables of any corpus
_KEPT_OPEN = 16


class Cache:
    """Lives in the thesaurus, or in the user's cache folder if the thesaurus is read-only."""

    def __init__(self, thesaurus: Path, generation: str, cap: int) -> None:
        is_ours = os.access(thesaurus, os.W_OK) and not (thesaurus / CACHE).is_symlink()
        self._folder = thesaurus / CACHE if is_ours else cache_folder() / "tables"
        self._generation, self._cap = generation, cap
        self._open: OrderedDict[Hashable, Any] = OrderedDict()
        self._making: dict[Hashable, threading.Lock] = defaultdict(threading.Lock)
        self._lock = threading.Lock()

    def get(
        self, key: Hashable, make: Callable[[Path], None], load: Callable[[Path], Entry]
    ) -> Entry:
        """`make` fills a folder; `load` maps and checks it."""
        with self._lock:
            making = self._making[key]
        with making:
            entry = self._open.get(key) or self._load_or_make(self._path(key), make, load)
            with self._lock:
                self._open[key] = entry
                self._open.move_to_end(key)
                if len(self._open) > _KEPT_OPEN:
                    self._open.popitem(last=False)
            return entry

    def _path(self, key: Hashable) -> Path:
        digest = hashlib.sha256(repr((CACHE_VERSION, key)).encode()).hexdigest()[:24]
        return self._folder / f"{self._generation}-{digest}"

    def _load_or_make(
        self, path: Path, make: Callable[[Path], None], load: Callable[[Path], Entry]
    ) -> Entry:
        with suppress(*DAMAGE):  # Missing or damaged, it is made again.
            entry = load(path)
            with suppress(OSError):
                os.utime(path)
            return entry
        try:
            self._folder.mkdir(exist_ok=True)
            with tempfile.TemporaryDirectory(".part", path.name, self._folder, True) as parent:
                (draft := Path(parent) / "entry").mkdir()
                make(draft)
                shutil.rmtree(path, ignore_errors=True)
                with suppress(OSError):  # Another process may have been quicker.
                    draft.rename(path)
            entry = load(path)
        except OSError as error:
            raise ThesaurusError(
                f"Could not write a table to {self._folder}: {error.strerror or error}."
            ) from None
        self._trim(path)
        return entry

    def _trim(self, newest: Path) -> None:
        """Removes the entries that were used longest ago."""
        with suppress(OSError):
            entries = [path for path in self._folder.iterdir() if GENERATION.match(path.name)]
            total = 0
            for path in sorted(entries, key=lambda path: path.stat().st_mtime, reverse=True):
                total += sum(file.stat().st_size for file in path.rglob("*.npy"))
                if total > self._cap and path != newest and path.suffix != ".part":
                    shutil.rmtree(path, ignore_errors=True)
