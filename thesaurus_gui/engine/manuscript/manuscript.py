"""A writer's text with its changes, which can be saved into a copy of its file."""

from dataclasses import dataclass
from enum import IntFlag


class Style(IntFlag):
    """How a stretch of the text is shown."""

    ITALIC = 1
    BOLD = 2


@dataclass(frozen=True)
class Change:
    start: int
    end: int
    old: str
    new: str


class Manuscript:
    """To be written."""
