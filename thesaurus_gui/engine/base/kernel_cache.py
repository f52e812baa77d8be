"""Keeps compiled kernels in the user's cache folder, and compiles again what is damaged there."""

import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys

from .resources import cache_folder


@cache
def kernel_folder() -> Path:
    folder = Path(os.environ.get("NUMBA_CACHE_DIR") or cache_folder() / "kernels")
    # numba dates a bundle's kernels by the executable, so two programs would evict each other's.
    return folder / Path(sys.executable).stem if getattr(sys, "frozen", False) else folder


class KernelCache:
    """Unlike numba's own cache, it touches no folder until its kernel is first called.

    It relies on numba's private methods. It inherits none, and looks each up outside the handlers
    for damaged files, so that a renamed one raises an error and does not just disable the cache.
    """

    cache_path = None  # numba reads this for a kernel's statistics.

    def __init__(self, function: Callable[..., Any]) -> None:
        self._function = function

    @cached_property
    def _files(self) -> Any:
        # numba takes the folder from a global setting. It is put back afterwards, since a program
        # that imports us may use numba too.
        settings: Any = numba.config
        theirs, settings.CACHE_DIR = settings.CACHE_DIR, str(kernel_folder())
        try:
            return FunctionCache(self._function)
        finally:
            settings.CACHE_DIR = theirs

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        # numba's own `load_overload` first sets up the whole compiler, which takes 0.4 s. Code
        # that is already compiled needs only the runtime.
        rtsys.initialize(target_context)
        load, flush = self._files._load_overload, self._files.flush
        try:
            return load(sig, target_context)
        except Exception:  # Unpickling a damaged file can raise nearly anything.
            with suppress(OSError):
                flush()
            return None

    def save_overload(self, sig: Any, cres: Any) -> None:
        save = self._files.save_overload
        # The kernel works without its cache, so a full disk must not stop the query.
        with suppress(Exception):
            save(sig, cres)
