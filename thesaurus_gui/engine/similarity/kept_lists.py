"""The posting lists that have been weighed, or read, and are kept in memory."""

import threading
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from .postings import Sparse

_MOST_SLOTS = 2**32 - 1

# An index into the lists that were asked for, the slot of each, and the postings that slots number.
Batch = tuple[Any, np.ndarray, Sparse]
Read = Callable[[np.ndarray], Iterator[tuple[slice, Sparse]]]  # Gives lists, a slice at a time.


class KeptLists:
    """The weighed lists of one index. It only grows, so threads can read it without a lock.

    Once it is full, it stays as it is. The lists that came first are likely the most used ones.
    """

    def __init__(self, lists: int, cells: int, row_type: np.dtype, memory: int) -> None:
        self._memory, self._cell_bytes = memory, row_type.itemsize + 4
        cells = min(cells, memory // self._cell_bytes)
        # These arrays take memory only as they are filled.
        self.slots = np.zeros(lists, np.uint32)  # Each list's number in `postings`, or else 0.
        starts = np.zeros(min(lists, memory // 8, _MOST_SLOTS - 2) + 2, np.int64)
        self.postings = Sparse(starts, np.empty(cells, row_type), np.empty(cells, np.float32))
        self._next, self._filled, self._lock = 1, 0, threading.Lock()

    @property
    def bytes(self) -> int:
        return self.slots.nbytes + self._filled

    def postings_of(self, lists: np.ndarray, read: Read) -> Iterator[Batch]:
        """Those lists that are not kept yet are read, and are kept if there is room."""
        slots = self.slots.take(lists)
        if not slots.all():
            missing = np.flatnonzero(slots == 0)
            wanted = lists[missing].astype(np.int64)
            for some, postings in read(wanted):
                added = self.add(wanted[some], postings)
                if added is None:
                    yield missing[some], np.arange(len(wanted[some]), dtype=np.uint32), postings
                else:
                    slots[missing[some]] = added
        yield slice(None), slots, self.postings

    def add(self, lists: np.ndarray, new: Sparse) -> np.ndarray | None:
        """Returns the lists' slots, or None if there is no room for them."""
        starts, rows, weights = self.postings
        with self._lock:
            first, end = self._next, self._next + len(lists)
            cells = slice(int(starts[first]), int(starts[first]) + len(new.values))
            filled = cells.stop * self._cell_bytes + end * starts.itemsize
            if filled > self._memory or cells.stop > len(rows) or end >= len(starts):
                return None
            rows[cells], weights[cells] = new.indexes, new.values
            starts[first : end + 1] = new.starts + cells.start
            self._next, self._filled = end, filled
            self.slots[lists] = slots = np.arange(first, end, dtype=np.uint32)
        return slots
