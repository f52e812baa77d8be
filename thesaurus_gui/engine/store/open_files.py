"""The files that one open thesaurus reads, so that they can be closed together."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Protocol
from weakref import WeakSet

from ..base.errors import ThesaurusError
from .keeper import Keeper


class _File(Protocol):
    def close(self) -> None: ...


class OpenFiles:
    def __init__(self, keeper: Keeper) -> None:
        self.keeper = keeper  # Of all that is read from them.
        self._files: WeakSet[_File] = WeakSet()
        self._lock, self._are_closed = threading.Lock(), False

    def check(self) -> None:
        if self._are_closed:
            raise ThesaurusError("The thesaurus has been closed. Open it again to use it.")

    def add(self, file: _File) -> None:
        with self._lock:
            self.check()
            self._files.add(file)

    def close(self) -> None:
        with self._lock:
            self._are_closed = True
            for file in self._files:
                file.close()
        self.keeper.clear()


current_files: ContextVar[OpenFiles | None] = ContextVar("current_files", default=None)


@contextmanager
def opening_into(files: OpenFiles | None) -> Iterator[None]:
    """The arrays that are opened meanwhile belong to `files`."""
    token = current_files.set(files)
    try:
        yield
    finally:
        current_files.reset(token)
