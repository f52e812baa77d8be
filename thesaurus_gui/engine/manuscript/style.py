"""How the stretches of a manuscript are shown."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from enum import IntFlag, auto
from itertools import pairwise


class Style(IntFlag):
    ITALIC = auto()
    BOLD = auto()
    UNDERLINE = auto()
    HEADING = auto()  # Any heading or title.
    SUBHEADING = auto()  # It is set as well for level 2 and below.
    SUPERSCRIPT = auto()
    SUBSCRIPT = auto()
    CHANGED = auto()  # The new text of a change.


Stretch = tuple[int, int, Style]
PLAIN = Style(0)

_HEADING = re.compile(r"^ {0,3}(#{1,6})[ \t].*", re.MULTILINE)
_EMPHASES = [
    (re.compile(pattern), style)
    for marks, style in ((1, Style.ITALIC), (2, Style.BOLD), (3, Style.ITALIC | Style.BOLD))
    for pattern in (
        rf"(?<![*\\])\*{{{marks}}}(?![\s*]).{{1,500}}?(?<![\s*\\])\*{{{marks}}}(?!\*)",
        rf"(?<![\w\\])_{{{marks}}}(?![\s_]).{{1,500}}?(?<![\s_\\])_{{{marks}}}(?!\w)",
    )
]


def heading(level: int) -> Style:
    return Style.HEADING | Style.SUBHEADING if level > 1 else Style.HEADING


def markdown_styles(lines: str, offset: int) -> Iterator[Stretch]:
    """The headings and emphasis, with their marks, in lines that begin at this offset."""
    for found in _HEADING.finditer(lines):
        yield offset + found.start(), offset + found.end(), heading(len(found[1]))
    for pattern, style in _EMPHASES:
        for found in pattern.finditer(lines):
            yield offset + found.start(), offset + found.end(), style


def flattened(stretches: Sequence[Stretch], start: int, end: int) -> list[Stretch]:
    """Stretches that may overlap, as ones that do not. They are sorted, and cut to the range."""
    cuts = sorted({min(max(at, start), end) for each in stretches for at in each[:2]})
    styles = [PLAIN] * len(cuts)
    for first, last, style in stretches:
        for index in range(bisect_left(cuts, first), bisect_left(cuts, last)):
            styles[index] |= style
    flat: list[Stretch] = []
    for (first, last), style in zip(pairwise(cuts), styles, strict=False):
        if flat and flat[-1][1:] == (first, style):
            first = flat.pop()[0]
        if style:
            flat.append((first, last, style))
    return flat
