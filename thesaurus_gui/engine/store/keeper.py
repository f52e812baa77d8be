"""Holds what an open thesaurus has decoded or weighed, within one budget of memory."""

import sys
import threading
from collections.abc import Callable
from typing import Any, Protocol, TypeVar


class _Sized(Protocol):
    @property
    def bytes(self) -> int: ...


Kept = TypeVar("Kept", bound=_Sized)


class Keeper:
    """What was used longest ago is let go. What has grown is weighed at the next use of any."""

    def __init__(self, budget: int = sys.maxsize) -> None:
        self._budget, self._lock = budget, threading.Lock()
        self.share = budget // 2  # No one thing should grow beyond this.
        self._kept: dict[object, Any] = {}

    def get(self, owner: object, new: Callable[[], Kept]) -> Kept:
        with self._lock:
            return self._keep(owner, self._kept.get(owner) or new())

    def keep(self, owner: object, kept: _Sized) -> None:
        with self._lock:
            self._keep(owner, kept)

    def clear(self) -> None:
        with self._lock:
            self._kept.clear()

    def _keep(self, owner: object, kept: Kept) -> Kept:
        self._kept.pop(owner, None)
        excess = kept.bytes + sum(each.bytes for each in self._kept.values()) - self._budget
        while excess > 0 and self._kept:
            excess -= self._kept.pop(next(iter(self._kept))).bytes
        self._kept[owner] = kept
        return kept
