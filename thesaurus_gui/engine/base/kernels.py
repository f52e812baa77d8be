"""How compiled kernels are made, and how they are run on several cores.

Kernels are serial and release the GIL; our own threads make them parallel. numba's cache does not
notice an edit to a callee in another file, so a kernel calls only kernels of its own module.
Kernels work on numbers, never on strings: loading one from the cache does not set up their hashing.
"""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar, cast

import numba

from .kernel_cache import KernelCache

Function = TypeVar("Function", bound=Callable[..., Any])
Item = TypeVar("Item")
Result = TypeVar("Result")

Integer = Any  # In a kernel, Python's and numpy's integers are alike.

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def kernel(function: Function) -> Function:
    """Compiles the function at its first call, or loads what an earlier run compiled."""
    compiled: Any = numba.njit(nogil=True, error_model="numpy")(function)
    # numba has no public way to choose the cache. Deleting it fails if it has been renamed.
    del compiled._cache
    compiled._cache = KernelCache(function)
    return cast(Function, compiled)


def thread_map(
    function: Callable[[Item], Result], items: Iterable[Item], few: int = 1
) -> Iterator[Result]:
    """Results in order, computed on all cores but only a little ahead, to bound the memory.

    No threads are started for a sequence of at most `few` items.
    """
    if isinstance(items, Sequence) and len(items) <= few:
        yield from map(function, items)
        return
    with ThreadPoolExecutor(CORES) as pool:
        pending: deque[Future[Result]] = deque()
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > CORES:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


@cache
def _spare_thread() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, "spare")


def side_by_side(
    function: Callable[[Item], Result], one: Item, other: Item
) -> tuple[Result, Result]:
    """Calls the function on two items at once, for work that is too short to start threads for.

    A long-lived spare thread takes the second item. If that thread is busy, the caller does both.
    """
    second = _spare_thread().submit(function, other)
    return function(one), function(other) if second.cancel() else second.result()
