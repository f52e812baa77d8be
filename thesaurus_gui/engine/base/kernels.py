"""How compiled kernels are made and run side by side.

Kernels are serial and release the GIL; our own threads make them parallel. numba's cache does not
notice an edit to a callee in another file, so a kernel calls only kernels of its own module.
"""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar, cast

import numba

from .resources import cache_folder

Function = TypeVar("Function", bound=Callable[..., Any])
Item = TypeVar("Item")
Result = TypeVar("Result")
Integer = Any  # In a kernel, Python's and numpy's integers are alike.

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
KERNEL_CACHE = os.environ.get("NUMBA_CACHE_DIR") or str(cache_folder() / "kernels")
if getattr(sys, "frozen", False):
    # numba dates a bundle's kernels by the executable, so two programs would evict each other's.
    KERNEL_CACHE = str(Path(KERNEL_CACHE, Path(sys.executable).stem))
setattr(numba.config, "CACHE_DIR", KERNEL_CACHE)  # noqa: B010 (numba makes its settings at run time)


def kernel(function: Function) -> Function:
    return cast(Function, numba.njit(cache=True, nogil=True, error_model="numpy")(function))


def thread_map(function: Callable[[Item], Result], items: Iterable[Item]) -> Iterator[Result]:
    """Results in order, computed on all cores but only a little ahead, to bound the memory."""
    with ThreadPoolExecutor(CORES) as pool:
        pending: deque[Future[Result]] = deque()
        for item in items:
            pending.append(pool.submit(function, item))
            if len(pending) > CORES:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()


_SPARE_THREAD = ThreadPoolExecutor(1, "spare")


def side_by_side(
    function: Callable[[Item], Result], one: Item, other: Item
) -> tuple[Result, Result]:
    """For work too short to start threads for. If the spare one is busy, the caller does both."""
    second = _SPARE_THREAD.submit(function, other)
    return function(one), function(other) if second.cancel() else second.result()
