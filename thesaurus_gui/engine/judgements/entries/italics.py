"""Italics in definitions and notes, which are written *like this*.

An asterisk begins italics only at the start of a word, and only if another ends them at the end of
a word on the same line. So "5 * 3", "*goed" and "f**k" are text, and so is any "\\*".
"""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

_ITALIC = re.compile(
    r"""(?<![\w*])(?!(?<=["'])\*["'])\*(?![\s*)\]”’.,;:!?])
        ((?:[^*]|(?<=\w)\*++(?=\w)|(?<=\s)\*++(?=\s))++)
        (?<![\s(\[])\*(?![\w*])""",
    re.VERBOSE,
)
_CLEAR_ESCAPE = re.compile(r"(?<![^\s\\])\\\*")
_ESCAPED = "\ud800"  # Stands for an escaped asterisk. No stored text can hold it.
_LINE_BREAK = re.compile("(\r\n|[\n\r\u2028\u2029])")
_TRIMMED = re.compile(r"([\s)\]”’.,;:!?]*+)(.*[^\s(\[]|)(.*)", re.DOTALL)


class Styled(NamedTuple):
    text: str
    is_italic: bool = False


def styled(markup: str) -> list[Styled]:
    """The text as it prints, in stretches that are upright or italic."""
    return _joined(each for line in _LINE_BREAK.split(markup) for each in _styled_line(line))


def plain_text(markup: str) -> str:
    """A definition or a note as it reads, without the asterisks that mark its italics."""
    return "".join(text for text, _ in styled(markup))


def marked_up(stretches: Iterable[Styled]) -> str:
    """The reverse of `styled`. Italics that asterisks cannot mark, as in half a word, are lost."""
    lines: list[list[Styled]] = [[]]
    for text, is_italic in stretches:
        first, *later = _LINE_BREAK.split(text)
        lines[-1].append(Styled(first, is_italic))
        lines += ([Styled(each, is_italic)] for each in later)
    return "".join(_marked_line(_joined(line)) for line in lines)


def _styled_line(line: str) -> Iterator[Styled]:
    escaped, bare = line.replace("\\*", _ESCAPED), re.sub(r"(?<!\\)\\+\*", "*", line)
    # A backslash that has nothing to prevent, as in "C:\*.txt", is text.
    is_marked = _CLEAR_ESCAPE.search(line) or _ITALIC.search(escaped) or _ITALIC.search(bare)
    for at, text in enumerate(_ITALIC.split(escaped) if is_marked else [line]):
        yield Styled(text.replace(_ESCAPED, "*"), at % 2 == 1)


def _marked_line(stretches: list[Styled]) -> str:
    """With escapes only if it needs them."""
    wanted = _joined(_markable(stretches))
    upright = _joined(Styled(text) for text, _ in stretches)
    for parts, asterisk in ((wanted, "*"), (wanted, "\\*"), (upright, "*"), (upright, "\\*")):
        texts = ((text.replace("*", asterisk), "*" * is_italic) for text, is_italic in parts)
        if styled(line := "".join(mark + text + mark for text, mark in texts)) == parts:
            break
    return line


def _markable(stretches: list[Styled]) -> Iterator[Styled]:
    """Spaces at the ends of italics are set upright, and so are italics within a word."""
    texts = ["", *(text for text, _ in stretches), ""]
    for (text, is_italic), before, after in zip(stretches, texts, texts[2:], strict=False):
        if is_italic and (parts := _TRIMMED.fullmatch(text)):
            start, middle, end = parts.groups()
            is_inside = re.search(r"\w", (before + start)[-1:] + (end + after)[:1])
            yield from (Styled(start), Styled(middle, not is_inside), Styled(end))
        else:
            yield Styled(text)


def _joined(stretches: Iterable[Styled]) -> list[Styled]:
    groups = groupby((each for each in stretches if each.text), lambda each: each.is_italic)
    return [Styled("".join(text for text, _ in group), is_italic) for is_italic, group in groups]
