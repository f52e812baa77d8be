"""One callback reports all long work. It stops the work by raising `Cancelled`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

Progress = Callable[[str, float], None]  # What is being done, and the part of the whole, 0 to 1.


def silent(stage: str, fraction: float) -> None:
    pass


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """The callback for a stage that takes the whole from `start` to `end`."""
    return lambda stage, fraction: progress(stage, start + (end - start) * fraction)


_LISTENER: ContextVar[Progress] = ContextVar("listener", default=silent)


@contextmanager
def listening(progress: Progress) -> Iterator[None]:
    """Any query may have to make a table first. Within this block, `progress` hears of that."""
    token = _LISTENER.set(progress)
    try:
        yield
    finally:
        _LISTENER.reset(token)


def to_listener(stage: str, fraction: float) -> None:
    _LISTENER.get()(stage, fraction)
