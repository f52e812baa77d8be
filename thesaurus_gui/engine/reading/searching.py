"""Finds rare patterns in long texts quickly."""

import re
from collections.abc import Iterator


def matches_at(pattern: re.Pattern[str], text: str, signs: str) -> Iterator[re.Match[str]]:
    """The pattern's matches that begin with one of the signs, for one sign after another.

    All text passes through here. `str.find` skips to a rare character many times as fast as
    a regular expression does, so the pattern is tried only there.
    """
    for sign in signs:
        position = text.find(sign)
        while position >= 0:
            if match := pattern.match(text, position):
                yield match
            position = text.find(sign, match.end() if match else position + 1)


def replaced_at(pattern: re.Pattern[str], template: str, text: str, signs: str) -> str:
    """Like `pattern.sub`, for a pattern whose matches begin with one of the signs."""
    return pattern.sub(template, text) if next(matches_at(pattern, text, signs), None) else text
