"""Repairs UTF-8 that was once read in another encoding and saved again, as in "cafÃ©"."""

import re

from .searching import matches_at

# What the two bytes of a letter or quotation mark become when they are read as Windows-1252, then
# the commonest results in Windows-1251 and in Mac Roman. `_SIGNS` are where these matches begin.
_SUSPECT = re.compile(
    "[ÂÃÄÅÎÐ×Øâ][\x80-\xbf€‚ƒ„†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ…]|Ã |Ђ(?<=вЂ)|°(?<=Р°)|√[©§º®†]|Ä(?<=‚Ä)"
)
_SIGNS = "ÂÃÄÅÎÐ×ØâЂ°√"


def mended(text: str) -> str:
    """ftfy is slow, so it sees only the lines that have a telltale pair of characters."""
    if text.isascii():
        return text
    pieces: list[str] = []
    done = 0
    for position in sorted(match.start() for match in matches_at(_SUSPECT, text, _SIGNS)):
        if position >= done:
            from ftfy import fix_encoding

            start, end = (
                text.rfind("\n", 0, position) + 1,
                text.find("\n", position) + 1 or len(text),
            )
            pieces += text[done:start], fix_encoding(text[start:end])
            done = end
    return "".join([*pieces, text[done:]])
