"""Finds Markdown's blocks of code in a text, which begins with a line feed.

A writer also indents paragraphs, and parts scenes with tildes. So only a closed fence of backticks
is code whatever it holds.
"""

import re
from collections.abc import Iterator

from .blanking import Span

_FENCE = re.compile(
    r"\n[ \t>]*+(?:(?:[-+*]|\d{1,9}[.)])[ ]++)?(?P<fence>`{3,}+|~{3,}+)(?P<info>[^`~\n]*+)(?=\n|\Z)"
)
_INDENTED = re.compile(r"\n[ \t]*+(?:\n(?:[ ]{4}|[ ]{0,3}\t)[ \t]*+\S.*)++")
_PARAGRAPH = re.compile(r"(?:[ \t]*+\S.*\n?)++|[ \t]++")
_SIGN_OF_CODE = re.compile(
    r"""[={}] | \w\((?!e?s\)) | \w\[(?!\d+\]) | [a-z\d]_[a-z] | [a-z]\.[a-z]{2} | -> | :: | && | //
    | [)\]];$ | [ ]--?[a-z][\w-]*+(?![.,!?])
    | ^[ \t]*+(?:[$#>][ ]|(?:import|def|elif|sudo|pip|npm|git|cd|SELECT|FROM|WHERE)[ ])""",
    re.VERBOSE | re.MULTILINE,
)
_WORDS_PER_SIGN = 5
_SENTENCE_END = re.compile(r"\w[.!?…][\"'”’»«)*_]*+\s*+\Z")


def _has_signs_of_code(paragraph: str) -> bool:
    signs = len(_SIGN_OF_CODE.findall(paragraph))
    # A sentence may well hold a formula or two.
    needed = len(paragraph.split()) / _WORDS_PER_SIGN * (2 if _ends_a_sentence(paragraph) else 1)
    return signs >= needed


def _ends_a_sentence(paragraph: str) -> bool:
    return bool(_SENTENCE_END.search(paragraph.rstrip()[-8:]))


def _is_prose(paragraph: str) -> bool:
    return _ends_a_sentence(paragraph) and not _has_signs_of_code(paragraph)


def _end_of_code(text: str, start: int, end: int) -> int:
    """Where the first paragraph of prose begins."""
    paragraphs = _PARAGRAPH.finditer(text, start, end)
    return next((each.start() for each in paragraphs if _is_prose(each[0])), end)


def _closings(fences: list[re.Match[str]]) -> list[bool]:
    """For each fence, whether a later one can close it."""
    longest, found = {"`": 0, "~": 0}, []
    for fence in reversed(fences):
        mark, length = fence["fence"][0], len(fence["fence"])
        found.append(longest[mark] >= length)
        if not fence["info"].strip():
            longest[mark] = max(longest[mark], length)
    return found[::-1]


def fenced_code(text: str) -> Iterator[Span]:
    """A fence that is never closed reaches as far as the next prose, or the next fence."""
    fences = [*_FENCE.finditer(text)]
    closings, at = _closings(fences), 0
    while at < len(fences):
        opening, is_closed, at = fences[at], closings[at], at + 1
        following = fences[at].start() if at < len(fences) else len(text)
        if opening["fence"][0] == "~" and not opening["info"].strip():
            first = _PARAGRAPH.match(text, opening.end() + 1, following)
            if not first or first[0].isspace() or _is_prose(first[0]):
                continue
            if not is_closed and not _has_signs_of_code(first[0]):
                continue
        if not is_closed:
            yield opening.start(), _end_of_code(text, opening.end(), following)
            continue
        while fences[at]["info"].strip() or not fences[at]["fence"].startswith(opening["fence"]):
            at += 1
        yield opening.start(), fences[at].end()
        at += 1


def indented_code(text: str) -> Iterator[Span]:
    end = -1
    for block in _INDENTED.finditer(text):
        goes_on = block.start() == end and not _is_prose(block[0])
        if goes_on or _has_signs_of_code(block[0]):
            yield block.span()
            end = block.end()
