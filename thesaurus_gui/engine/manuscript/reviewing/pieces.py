"""Cuts a long text into pieces, in such a way that an edit leaves the other pieces as they were."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from zlib import crc32

from ...model.pasted import LONGEST_PASTE

USUAL_PIECE = 16_000  # Characters. Shorter pieces make the first reading of a text slower.
LONGEST_PIECE = LONGEST_PASTE // 2  # Each of its line feeds may be doubled.
_WRAPPED_SHARE = 1 / 3
_NEXT_LINE = re.compile(r"\n(?<!\n\n)[ \t>]*+([^\W\d_])")
_LINE_END = re.compile(r"\n")
_PARAGRAPH_END = re.compile(r"\n[ \t]*+\n")
_LESSER_ENDS = re.compile(r"[.!?](?<=[^\W\dA-Z]{4}.)\s++(?=[A-Z])"), re.compile(r"\s++")


def is_wrapped(text: str) -> bool:
    """Whether lines are broken inside sentences. If not, each line is a paragraph, as in a DOCX."""
    initials = _NEXT_LINE.findall(text)
    return sum(not each.isupper() for each in initials) > _WRAPPED_SHARE * len(initials)


def _is_chosen(text: str, last: int, at: int) -> bool:
    """The words before a break decide whether a piece ends there, and not its offset.

    The chance grows with the distance from the last break, so that pieces are of a size.
    """
    return crc32(ascii(text[max(at - 24, 0) : at]).encode()) % USUAL_PIECE < at - last


def _cuts(text: str, start: int, end: int, breaks: Sequence[re.Pattern[str]]) -> Iterator[int]:
    """The ends of a stretch's pieces. A paragraph that is too long is cut at lesser breaks."""
    if not breaks:
        yield from (*range(start + LONGEST_PIECE, end, LONGEST_PIECE), end)
        return
    places = [start, *(each.end() for each in breaks[0].finditer(text, start, end - 1)), end]
    for last, at in pairwise(places):
        if at - start > LONGEST_PIECE and last > start:
            yield (start := last)
        if at - last > LONGEST_PIECE:
            yield from _cuts(text, last, start := at, breaks[1:])
        elif at == end or _is_chosen(text, last, at):
            yield (start := at)


def pieces_of(text: str, wrapped: bool) -> list[tuple[int, str]]:
    """Each piece with its offset."""
    breaks = _PARAGRAPH_END if wrapped else _LINE_END, *_LESSER_ENDS
    ends = [0, *_cuts(text, 0, len(text), breaks)]
    return [(start, text[start:end]) for start, end in pairwise(ends)]
