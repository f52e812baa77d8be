"""Repairs UTF-8 that was once read in another encoding and saved again, as in "cafÃ©"."""

import re
from functools import cache
from typing import Any

_LAYOUT = re.compile(r"(\[[^]]*\])|#.*|[ \n]+")  # The spaces and comments of a verbose pattern.
_KEEP_SURROGATES = "surrogatepass"


@cache
def _badness() -> Any:
    """The pattern of ftfy's `is_bad`, compiled by RE2. ftfy itself is too slow for all text."""
    import re2
    from ftfy.badness import BADNESS_RE

    pattern = _LAYOUT.sub(r"\1", BADNESS_RE.pattern)
    pattern = pattern.replace(r"\w", r"[\pL\pN_]").replace(r"\s", r"[\s\pZ]")
    return re2.compile(f"(?m){pattern}".encode())


def repair_mojibake(text: str) -> str:
    """Each line is repaired by itself, since a file may mix sound lines with garbled ones."""
    if text.isascii():
        return text
    from ftfy import fix_encoding

    data, pieces, done = text.encode(errors=_KEEP_SURROGATES), list[str](), 0
    while match := _badness().search(data, done):
        start = data.rfind(b"\n", 0, match.start() + 1) + 1
        end = data.find(b"\n", start) + 1 or len(data)
        line = fix_encoding(data[start:end].decode(errors=_KEEP_SURROGATES))
        pieces += data[done:start].decode(errors=_KEEP_SURROGATES), line
        done = end
    return "".join([*pieces, data[done:].decode(errors=_KEEP_SURROGATES)]) if pieces else text
