"""Tells a footnote's mark from other raised text, such as the "th" of "4th"."""

import re

_NUMBERS = re.compile(r"[\d\s,;*†‡§()\[\]–-]+|\s*\[[^\[\]]{1,30}\]\s*")
_LETTERS = re.compile(r"\s*\(?(?:[a-z]|[ivxl]{2,6})\)?\s*")
_AFTER_A_WORD = re.compile(r"(?:[^\W\dA-Z]{2}|[^\w\s])\Z")  # Unlike "2e", "XIXe" or "Mr".


def is_note_mark(before: str, raised: str) -> bool:
    """`before` is the text that the raised text follows."""
    if raised.strip() and _NUMBERS.fullmatch(raised):
        return True
    return bool(_LETTERS.fullmatch(raised) and _AFTER_A_WORD.search(before[-2:]))
