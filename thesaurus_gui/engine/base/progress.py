"""One callback reports all long work. It stops the work by raising `Cancelled`."""

from collections.abc import Callable

# Takes what is being done, and how much of the whole is done, from 0 to 1.
Progress = Callable[[str, float], None]


def silent(stage: str, fraction: float) -> None:
    """The callback of a caller who wants no reports."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """The callback for a stage that covers the whole job's progress from `start` to `end`."""
    return lambda stage, fraction: progress(stage, start + (end - start) * fraction)
