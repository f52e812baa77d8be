"""Finds rare patterns in long texts quickly."""

import re
from collections.abc import Iterator


def matches_at(pattern: re.Pattern[str], text: str, initials: str) -> Iterator[re.Match[str]]:
    """The pattern's matches that begin with one of these characters, grouped by character.

    All text passes through here. `str.find` skips to a rare character many times as fast as
    a regular expression does, so the pattern is tried only there.
    """
    for initial in initials:
        position = text.find(initial)
        while position >= 0:
            if match := pattern.match(text, position):
                yield match
            position = text.find(initial, match.end() if match else position + 1)


def replaced_at(pattern: re.Pattern[str], template: str, text: str, initials: str) -> str:
    """Like `pattern.sub`, for a pattern whose matches begin with one of the initials."""
    return pattern.sub(template, text) if next(matches_at(pattern, text, initials), None) else text
