"""Takes stretches out of a text, so that all the rest keeps its offsets."""

import re
from collections.abc import Callable, Iterable

Span = tuple[int, int]
Filler = Callable[[str], str]

GAP = "|"  # It stands for code, a formula or an address, so that no phrase runs across one.
_LINE = re.compile(r"[^\n]+")


def spaces(markup: str) -> str:
    """Spaces in place of all but the line feeds."""
    return _LINE.sub(lambda line: " " * len(line[0]), markup)


def gap(markup: str) -> str:
    return _LINE.sub(lambda line: GAP.ljust(len(line[0])), markup)


def blanked(text: str, spans: Iterable[Span], filler: Filler = spaces) -> str:
    """The spans come in the order of the text, and do not overlap."""
    parts, done = list[str](), 0
    for start, end in spans:
        parts += text[done:start], filler(text[start:end])
        done = end
    return "".join([*parts, text[done:]])


def without(pattern: re.Pattern[str], text: str, filler: Filler = spaces) -> str:
    """Blanks each match, unless the pattern has a group `end` which took no part in it.

    That lets a pattern pass over an opening that is never closed. If it failed there instead, it
    would search the rest of the text again from each such opening.
    """

    def filled(match: re.Match[str]) -> str:
        return match[0] if match.groupdict().get("end", "") is None else filler(match[0])

    return pattern.sub(filled, text)
