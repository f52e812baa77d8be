"""Stored arrays that are decoded and checked a block at a time, when they are first read."""

import mmap
import threading
import weakref
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from ..base.arrays import places_in_runs, starts_of
from ..base.errors import ThesaurusError
from ..base.kernels import kernel_or
from ..base.threads import thread_map
from .block_files import SUFFIX, ArrayFile, BlockFile
from .damage import DAMAGE, damage_handler
from .keeper import Keeper
from .npy_files import NPY_SUFFIX, NpyFile, PlainFile
from .open_files import opening_into

ARRAY_FILES = {SUFFIX: BlockFile, NPY_SUFFIX: NpyFile}
_POOLED_SLICE = 8  # blocks. A longer slice is seldom read twice, and is not kept.
_PIECE, _SHARE = 2**21, 2**18  # How many items are read at a time, and by one thread.
_STRIDE = 32  # How many items a walk looks at in one go.
_FEW_SHARES = 4  # Up to this many are decoded without starting threads.


def open_array(stem: Path, suffix: str = SUFFIX) -> ArrayFile:
    """Raises ValueError, with the file's name, if it is missing or its layout is damaged."""
    path = stem.with_suffix(suffix)
    try:
        return ARRAY_FILES[suffix](path)
    except DAMAGE as error:
        cause = getattr(error, "strerror", None) or error
        raise ValueError(f"{path.parent.name}/{path.name}: {cause}") from None


class _InMemory(PlainFile):
    """An array in memory, with the interface of a stored one."""

    def __init__(self, items: np.ndarray) -> None:
        self._all, self.dtype, self.length = items, items.dtype, len(items)

    def _items(self, start: int, end: int) -> np.ndarray:
        return self._all[start:end]


def _untouched(size: int, dtype: np.dtype) -> np.ndarray:
    """Zeros that take no memory until they are written. numpy's would take it 2 MB at a time."""
    return np.frombuffer(mmap.mmap(-1, max(size * dtype.itemsize, 1)), dtype, size)


class StoredArray:
    """Kernels check no bounds, so only values `within` the expected range are handed out."""

    def __init__(self, file: ArrayFile) -> None:
        self.dtype, self.size, self.bits = file.dtype, file.length, file.bits
        self.shape, self.block_count = (self.size,), -(-self.size >> self.bits)
        self.within: tuple[float, float] | None = None
        self.holds: Callable[[np.ndarray], Any] | None = None  # A test of the whole array.
        self._file, self._on_damage, self._lock = file, damage_handler.get(), threading.RLock()

    @classmethod
    def of(cls, items: np.ndarray) -> Self:
        return cls(_InMemory(items))

    def __len__(self) -> int:
        return self.size

    def _checked(self, read: Callable[[], np.ndarray]) -> np.ndarray:
        """If reading fails, the damage handler may replace the file, which is then read again."""
        file = self._file
        try:
            return read()
        except DAMAGE as error:
            if not self._on_damage:
                raise
            cause = str(error)
        try:
            with self._lock:
                if self._file is file:
                    self._on_damage(file, cause)
                    self._reopen()
            return read()
        except DAMAGE as error:
            raise ThesaurusError(
                f"{file.path} is damaged ({error}). Delete its folder, which is only a cache."
            ) from None

    def _reopen(self) -> None:
        with opening_into(self._file.owner):
            file = open_array(self._file.path)
        if (file.dtype, file.length, file.bits) != (self.dtype, self.size, self.bits):
            raise ValueError("it does not fit the other files")
        self._file = file

    def _decode(self, numbers: np.ndarray, items: np.ndarray) -> np.ndarray:
        self._file.decode(numbers, items.reshape(len(numbers), -1))
        if self.within and not self.within[0] <= items.min() <= items.max() < self.within[1]:
            raise ValueError("it holds a value out of range")
        return items

    def decoded(self, numbers: np.ndarray) -> np.ndarray:
        """The blocks that have these numbers, one after another."""
        items = np.empty(len(numbers) << self.bits, self.dtype)
        return self._checked(lambda: self._decode(numbers, items)) if len(numbers) else items

    def read(self, start: int, end: int) -> np.ndarray:
        """The items of a range that lies within the array. They are not kept."""
        first = start >> self.bits
        items = self.decoded(np.arange(first, -(-end >> self.bits)))
        return items[start - (first << self.bits) :][: end - start]

    def read_runs(self, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """Some ranges within the array, one after another. They are not kept."""
        # Not `_blocks_of`, whose time grows with the array and not with the runs.
        blocks = starts >> self.bits
        numbers = places_in_runs(blocks, ((ends - 1 >> self.bits) + 1 - blocks) * (starts < ends))
        numbers = np.sort(numbers)
        numbers = numbers[np.diff(numbers, prepend=-1) > 0]
        items = self.decoded(numbers).data
        shifts = numbers.searchsorted(blocks) - blocks << self.bits
        runs = map(slice, (starts + shifts).tolist(), (ends + shifts).tolist())
        return np.frombuffer(b"".join(map(items.__getitem__, runs)), self.dtype)

    def _read_on_all_cores(self, start: int, end: int) -> np.ndarray:
        """Each thread decodes a share that is small enough for the processor's cache."""
        if end - start <= _SHARE:
            return self.read(start, end)
        items = np.empty(end - start, self.dtype)

        def fill(at: int) -> None:
            items[at : at + _SHARE] = self.read(start + at, min(start + at + _SHARE, end))

        list(thread_map(fill, range(0, len(items), _SHARE)))
        return items

    def whole(self) -> np.ndarray:
        def read() -> np.ndarray:
            items = self._read_on_all_cores(0, self.size)
            if self.holds and not self.holds(items):
                raise ValueError("its values are out of order")
            return items

        return self._checked(read)

    def leading(self, count: int, mark: int) -> np.ndarray:
        """Its first items, as far as so many that equal `mark`. There may be more, or fewer."""
        pieces, end = [np.zeros(0, self.dtype)], 0
        while count > 0 and end < self.size:
            pieces.append(self.read(end, end := min(end + _SHARE, self.size)))
            count -= int(np.count_nonzero(pieces[-1] == mark))
        return np.concatenate(pieces)

    def __array__(self, dtype: Any = None, copy: Any = None) -> np.ndarray:
        return np.asarray(self.whole(), dtype)

    def pieces(self) -> Iterator[tuple[int, np.ndarray]]:
        """The whole array in little memory: where each piece starts, and its items."""
        for start in range(0, self.size, _PIECE):
            yield start, self.read(start, min(start + _PIECE, self.size))


class Pages(NamedTuple):
    """Some decoded blocks, for kernels: item i is `items[shifts[i >> bits] + i]`.

    A block that was not asked for may read as zeros.
    """

    items: np.ndarray
    shifts: np.ndarray
    bits: int
    size: int  # That of the whole array.


class _Pool:
    """Decoded blocks. A full pool is replaced and not reused, so threads may go on reading it."""

    def __init__(self, array: StoredArray, blocks: int) -> None:
        self.room, self.used = blocks, 0
        self.is_missing = np.ones(array.block_count, bool)
        # The first place stays empty, and stands for every block that is missing.
        items = _untouched(blocks + 1 << array.bits, array.dtype)
        shifts = -(np.arange(array.block_count) << array.bits)
        self.pages = Pages(items, shifts, array.bits, array.size)

    @property
    def bytes(self) -> int:
        return self.used * self.pages.items.itemsize << self.pages.bits

    def add(self, numbers: np.ndarray, decoded: Callable[[np.ndarray], np.ndarray]) -> None:
        """Many blocks are decoded on all cores. None is visible until all have been checked."""
        items, shifts, bits, _ = self.pages
        places = np.arange(self.used + 1, self.used + 1 + len(numbers)) << bits
        share = max(_SHARE >> bits, 1)

        def fill(at: int) -> None:
            some = decoded(numbers[at : at + share])
            items[places[at] : places[at] + len(some)] = some

        list(thread_map(fill, range(0, len(numbers), share), _FEW_SHARES))
        shifts[numbers], self.is_missing[numbers] = places - (numbers << bits), False
        self.used += len(numbers)


class BlockArray(StoredArray):
    """For an array that may be larger than memory. Recently decoded blocks are kept in a pool."""

    pool_bytes = 2**28  # How much of the array is kept decoded.

    def __init__(self, file: ArrayFile) -> None:
        super().__init__(file)
        self._keeper = file.owner.keeper if file.owner else Keeper()
        self._owner = object()
        self._kept: Callable[[], _Pool | None] = lambda: None  # The keeper may let it go.
        self._filling = threading.Lock()

    def __getitem__(self, index: Any) -> Any:
        """One item, or a slice without a step."""
        if not isinstance(index, slice):
            at = range(self.size)[index]
            return self[at : at + 1][0]
        start, end, _ = index.indices(self.size)
        first, last = start >> self.bits, end - 1 >> self.bits
        if end - start > _PIECE:
            return self._read_on_all_cores(start, end)
        if start >= end or last - first >= _POOLED_SLICE:
            return self.read(start, max(start, end))
        pool = self._kept()
        if not pool or any(pool.is_missing[first : last + 1].tolist()):
            pool = self._pool_with(np.arange(first, last + 1))
        items, shifts = pool.pages.items, pool.pages.shifts[first : last + 1].tolist()
        edges = [start, *range(first + 1 << self.bits, end, 1 << self.bits), end]
        return np.concatenate(
            [items[edges[at] + shift : edges[at + 1] + shift] for at, shift in enumerate(shifts)]
        )

    def swept(self, start: int, end: int) -> np.ndarray:
        """A range, for a pass over the whole array. It is kept only if all of the array can be."""
        if self.block_count > self._pool_blocks:
            return self.read(start, end)
        numbers = np.arange(start >> self.bits, -(-end >> self.bits))
        items, shifts, bits, _ = self._pool_with(numbers).pages
        blocks = items.reshape(-1, 1 << bits)[(shifts[numbers] >> bits) + numbers]
        return blocks.ravel()[start - (start >> bits << bits) :][: end - start]

    @property
    def _pool_blocks(self) -> int:
        room = min(self.pool_bytes, self._keeper.share)
        return max(min(room // self.dtype.itemsize >> self.bits, self.block_count), 1)

    def _pool_with(self, numbers: np.ndarray) -> _Pool:
        with self._filling:
            pool = self._kept()
            if not pool or pool.used + pool.is_missing[numbers].sum() > pool.room:
                self._kept = weakref.ref(pool := _Pool(self, max(self._pool_blocks, len(numbers))))
            pool.add(numbers[pool.is_missing[numbers]], self.decoded)
            self._keeper.keep(self._owner, pool)
            return pool

    def pages(self, starts: np.ndarray, ends: np.ndarray) -> Iterator[tuple[Any, Pages]]:
        """Decodes runs in batches that fit the pool. Yields each batch's indexes and its pages."""
        pool = self._kept()
        if pool and pool.used == self.block_count:
            self._keeper.keep(self._owner, pool)
            yield slice(None), pool.pages
            return
        numbers = _blocks_of(starts, ends, self.bits, self.block_count)
        if len(numbers) <= self._pool_blocks:
            yield slice(None), self._pool_with(numbers).pages
            return
        batches = np.searchsorted(numbers[:: self._pool_blocks][1:] << self.bits, starts, "right")
        for batch in range(batches.max() + 1):
            chosen = np.flatnonzero(batches == batch)
            numbers = _blocks_of(starts[chosen], ends[chosen], self.bits, self.block_count)
            yield chosen, self._pool_with(numbers).pages

    def spread(
        self, firsts: np.ndarray, lasts: np.ndarray, left: int, right: int, stops: tuple[int, int]
    ) -> tuple[np.ndarray, np.ndarray]:
        """Widens spans by up to `left` and `right` items, but not past a value in `stops`."""
        firsts, lasts = firsts.astype(np.int64), lasts.astype(np.int64)
        for chosen, pages in self.pages(firsts - left, lasts + right + 1):
            firsts[chosen] = _walk(pages, firsts[chosen], -1, left, *stops)
            lasts[chosen] = _walk(pages, lasts[chosen], 1, right, *stops)
        return firsts, lasts

    def take(self, positions: Any) -> Any:
        """The items at positions of any shape. One beyond an end gets the item at that end."""
        if np.ndim(positions) == 0:
            return self[min(max(int(positions), 0), self.size - 1)]
        places = np.asarray(positions, np.int64).ravel().clip(0, self.size - 1)
        found = np.empty(len(places), self.dtype)
        for chosen, (items, shifts, bits, _) in self.pages(places, places + 1):
            some = places[chosen]
            found[chosen] = items.take(shifts.take(some >> bits) + some)
        return found.reshape(np.shape(positions))

    def runs(self, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """The runs from each start up to each end, one after another."""
        if len(starts) == 1:
            return np.asarray(self[int(starts[0]) : int(ends[0])])
        starts = starts.astype(np.int64).clip(0, self.size)
        ends = ends.astype(np.int64).clip(starts, self.size)
        targets = starts_of(ends - starts)
        found = np.empty(targets[-1], self.dtype)
        for chosen, pages in self.pages(starts, ends):
            _copy_runs(pages, starts[chosen], ends[chosen], targets[:-1][chosen], found)
        return found


def _blocks_of(starts: np.ndarray, ends: np.ndarray, bits: int, blocks: int) -> np.ndarray:
    """The blocks that some runs touch, in order."""
    starts, ends = (np.ascontiguousarray(each, np.int64) for each in (starts, ends))
    return np.flatnonzero(_touched(starts, ends, bits, blocks))


def _touched_plainly(starts: np.ndarray, ends: np.ndarray, bits: int, blocks: int) -> np.ndarray:
    used = starts < ends
    edges = (each.clip(0, blocks) for each in (starts[used] >> bits, (ends[used] - 1 >> bits) + 1))
    opened, closed = (np.bincount(each, minlength=blocks + 1) for each in edges)
    return np.cumsum(opened - closed)[:-1] > 0


@kernel_or(_touched_plainly)
def _touched(starts: np.ndarray, ends: np.ndarray, bits: int, blocks: int) -> np.ndarray:
    touched = np.zeros(blocks, np.bool_)
    for run in range(len(starts)):
        if starts[run] < ends[run]:
            end = min((ends[run] - 1 >> bits) + 1, blocks)
            for block in range(max(starts[run] >> bits, 0), end):
                touched[block] = True
    return touched


def _copy_runs_plainly(
    pages: Pages, starts: np.ndarray, ends: np.ndarray, targets: np.ndarray, found: np.ndarray
) -> None:
    places = places_in_runs(starts, ends - starts)
    places += pages.shifts.take(places >> pages.bits)
    wanted = slice(None) if len(places) == len(found) else places_in_runs(targets, ends - starts)
    found[wanted] = pages.items.take(places)


@kernel_or(_copy_runs_plainly)
def _copy_runs(
    pages: Pages, starts: np.ndarray, ends: np.ndarray, targets: np.ndarray, found: np.ndarray
) -> None:
    items, shifts, bits, _ = pages
    for run in range(len(starts)):
        target = targets[run] - starts[run]
        for at in range(starts[run], ends[run]):
            found[np.uint64(target + at)] = items[np.uint64(shifts[np.uint64(at >> bits)] + at)]


def _walk_plainly(
    pages: Pages, edges: np.ndarray, step: int, most: int, stop: int, other_stop: int
) -> np.ndarray:
    items, shifts, bits, size = pages
    found, walking = edges.copy(), np.arange(len(edges))
    for first in range(0, most, _STRIDE):
        at = found[walking, None] + step * np.arange(1, min(most - first, _STRIDE) + 1)
        inside = at.clip(0, size - 1)
        met = items.take(shifts.take(inside >> bits) + inside)
        is_free = (at == inside) & (met != stop) & (met != other_stop)
        steps = np.logical_and.accumulate(is_free, axis=1).sum(axis=1)
        found[walking] += step * steps
        if not len(walking := walking[steps == _STRIDE]):
            break
    return found


@kernel_or(_walk_plainly)
def _walk(
    pages: Pages, edges: np.ndarray, step: int, most: int, stop: int, other_stop: int
) -> np.ndarray:
    items, shifts, bits, size = pages
    found = edges.copy()
    for edge in range(len(edges)):
        for at in range(edges[edge] + step, edges[edge] + step * (most + 1), step):
            if not 0 <= at < size:
                break
            item = items[np.uint64(shifts[np.uint64(at >> bits)] + at)]
            if item == stop or item == other_stop:  # noqa: SIM109
                break
            found[edge] = at
    return found
