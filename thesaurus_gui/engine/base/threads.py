"""Runs work on several cores, in our own threads."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import cache
from typing import TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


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


def load_ahead(*loaders: Callable[[], object]) -> None:
    """Has the spare thread load what will soon be asked for. Whoever asks will meet any error."""
    for each in loaders:
        _spare_thread().submit(each)


def side_by_side(
    function: Callable[[Item], Result], one: Item, other: Item
) -> tuple[Result, Result]:
    """Calls the function on two items at once, for work that is too short to start threads for.

    A long-lived spare thread takes the second item. If that thread is busy, the caller does both.
    """
    second = _spare_thread().submit(function, other)
    return function(one), function(other) if second.cancel() else second.result()
