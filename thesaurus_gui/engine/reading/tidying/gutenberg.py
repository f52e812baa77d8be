"""Project Gutenberg's licence, which stands before and after each of its books."""

import re
from collections.abc import Iterable, Iterator
from enum import Enum

from ..file import File
from ..parts import Part

_LONGEST_LICENCE = 40_000  # characters
_MARK = re.compile(
    r"(?P<start>\*{3} ?START OF (?:TH\w+ )?PROJECT GUTENBERG(?:[^*]{0,300}\*{3}|.*)"
    r"|\*END[* ]THE SMALL PRINT.*)"
    r"|(?P<end>\*{3} ?END OF (?:TH\w+ )?PROJECT GUTENBERG(?:[^*]{0,300}\*{3}|.*)"
    r"|\*{5} This file should be named.*)"
    # The last kind of end mark may have no licence after it, so only its own line is left out.
    r"|^End of (?:th\w+ )?Project Gutenberg.*",
    re.IGNORECASE | re.MULTILINE,
)
_CREDITS = re.compile(
    r"\A\s*(?:Produced by|Transcribed (?:from|by)|E-?text prepared by|This \w+ was produced by)"
    r"(?:.+\n?){1,8}"
)


class _Mark(Enum):
    START = "start"
    END = "end"


def without_licence(file: File, parts: Iterable[Part]) -> Iterator[Part]:
    """Text before a book's start or after its end is held back, until it is clear what it is.

    If it grows too long for a licence it is let through, so a stray mark cannot lose a book.
    """
    held: list[Part] | None = []
    length, last = 0, None
    for part in _with_marks(parts):
        if isinstance(part, _Mark):
            file.note_left_out("Project Gutenberg's header and licence were left out")
            if part is _Mark.START:
                held = None
            elif held is None or last is not _Mark.END:
                yield from held or ()
                held, length = [], 0
            last = part
        elif held is None:
            if last is _Mark.START and isinstance(part, str) and part.strip():
                part, last = _CREDITS.sub("", part), None
            yield part
        else:
            held.append(part)
            if (length := length + (len(part) if isinstance(part, str) else 1)) > _LONGEST_LICENCE:
                yield from held
                held = None
    if last is not _Mark.END:
        yield from held or ()


def _with_marks(parts: Iterable[Part]) -> Iterator[Part | _Mark]:
    for part in parts:
        if isinstance(part, str) and may_have_licence(part):
            position = 0
            for mark in _MARK.finditer(part):
                yield part[position : mark.start()]
                if mark.lastgroup:
                    yield _Mark(mark.lastgroup)
                position = mark.end()
            part = part[position:]
        yield part


def may_have_licence(text: str) -> bool:
    """A quick test, since all text passes through here."""
    return ("*" in text and ("***" in text or "*END" in text)) or "Project Gutenberg" in text
