"""Rewrites a regular expression so that its classes and word boundaries know all scripts.

RE2's own know only ASCII. These follow PCRE's under its Unicode option, but count combining marks
as letters, since many scripts cannot spell a word without them.
"""

import re
import unicodedata
from functools import cache

# RE2 and ICU both read these. Each ends with a property, so that a "-" after it starts no range.
_MEMBERS = {
    "alpha": r"\p{L}\p{M}",
    "alnum": r"\p{L}\p{M}\p{N}",
    "word": r"\p{L}_\p{M}\p{N}",
    "digit": r"\p{Nd}",
    "lower": r"\p{Ll}",
    "upper": r"\p{Lu}",
    "punct": r"\$\+\<\=\>\^\`\|\~\p{P}",
    "space": r"\x09-\x0d\x85\p{Z}",
    "blank": r"\x09\p{Zs}",
    "cntrl": r"\p{Cc}",
    "graph": r"\p{L}\p{M}\p{N}\p{P}\p{S}\p{Cf}",
    "print": r"\p{L}\p{M}\p{N}\p{P}\p{S}\p{Cf}\p{Zs}",
}
_ESCAPES = {"w": "word", "d": "digit", "s": "space"}
_ANCHORS = {r"\A": "^", r"\z": "$", r"\Z": "$"}  # Each value is a line of one text.
_BOUNDARIES = {r"\b", r"\B"}
_NAMED = r"\[:(\^?)(\w+):\]"
_MEMBER = re.compile(rf"{_NAMED}|\\(.)")
_QUOTED = re.compile(r"\\Q(.*?)(?:\\E|$)|\\.", re.DOTALL)
# An operator matches no character, and every other piece matches exactly one.
_PIECE = re.compile(
    rf"""(?P<operator> \(\?P?<\w+> | \(\?[a-zA-Z-]*[:)] | \{{[0-9]+(?:,[0-9]*)?\}}
                     | [()|*+?^$] | \\[AzZbB] )
    | \[\^?\]?(?:{_NAMED}|\\.|[^\]])*\]
    | \\[pPx]\{{[^}}]*\}} | \\[pP]. | \\x.. | \\[0-7]{{1,3}} | \\?.""",
    re.DOTALL | re.VERBOSE,
)


def _pieces(expression: str) -> list[re.Match[str]]:
    unquoted = _QUOTED.sub(lambda m: m[0] if m[1] is None else re.escape(m[1]), expression)
    return [*_PIECE.finditer(unquoted)]


@cache
def _complement(members: str) -> str:
    """All other characters, as ranges: RE2 has no way to negate a part of a class."""
    import icu

    ranges = icu.UnicodeSet(f"[^{members}]").ranges()
    return "".join(rf"\x{{{ord(first):x}}}-\x{{{ord(last):x}}}" for first, last in ranges)


def _inside_brackets(member: re.Match[str]) -> str:
    negation, name, letter = member.groups("")
    if not (members := _MEMBERS.get(name or _ESCAPES.get(letter.lower(), ""))):
        return member[0]
    return _complement(members) if negation or letter.isupper() else members


def _translated(piece: str) -> str:
    if re.fullmatch(_NAMED, piece):
        raise ValueError(f"a named class needs a second pair of brackets, as in [{piece}]")
    if piece[0] == "[":
        return "[" + _MEMBER.sub(_inside_brackets, piece[1:])
    if name := _ESCAPES.get(piece[1:].lower()):
        return f"[{'^' * piece.isupper()}{_MEMBERS[name]}]"
    return _ANCHORS.get(piece, piece)


def has_boundaries(expression: str) -> bool:
    """If it has word boundaries, the result of `for_any_script` needs `padded` text."""
    return any(piece[0] in _BOUNDARIES for piece in _pieces(expression))


def for_any_script(expression: str) -> str:
    """Takes an expression that RE2 accepts. Raises ValueError if PCRE would not."""
    character = "(?:.{}.)" if has_boundaries(expression) else "{}"
    return "".join(
        ("{}" if piece["operator"] else character).format(_translated(piece[0]))
        for piece in _pieces(expression)
    )


def padded(text: str) -> str:
    r"""Puts each character between two of "a" or " ", as RE2's \b knows only ASCII letters."""

    def between(character: str) -> str:
        pad = "a" if unicodedata.category(character)[0] in "LMN" or character == "_" else " "
        return pad + character + pad

    return text.translate({ord(each): between(each) for each in set(text) - {"\n"}})
