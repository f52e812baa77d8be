"""Blanks what is neither action nor speech in a screenplay, which may be written in Fountain."""

import re
from collections import Counter

from .blanking import blanked, without

# Each pattern begins with the line feed before its line, which is far quicker to find than ^.
_PLACE = r"(?:INT\.?/EXT|EXT\.?/INT|INT|EXT|EST|I/E)[. ]"
_HEADING = re.compile(
    rf"""\n(?:
      [ \t#*]*+(?:\d{{1,4}}[A-Z]?\.?[ \t]++)?(?!EST){_PLACE}(?:[^a-z\n]*+$|(?<=\.).{{0,100}}$)
    | [ \t]*+\n[ \t]*+(?:(?i:{_PLACE})(?![ ]*\d{{4}})(?!.*[a-z][.!?,][ ]*$)|\.[^\W_]).{{0,100}}$
      (?=\n[ \t]*+$|\Z)
    )""",
    re.VERBOSE | re.MULTILINE,
)
# A name in capitals, with notes such as (V.O.) or (on the radio), and the mark of dual dialogue.
_NAME = r"(?P<name>[^\W\d_a-z][^\n(a-z]{0,40}+)(?:\([^()\n]{0,40}\)[ ]*+){0,3}\^?[ \t]*+"
_CUE = re.compile(rf"\n[ \t]*+\n[ \t]*+{_NAME}(?=\n[ \t]*+\S)")
_CAPITALS = re.compile(rf"\n[ \t]*+{_NAME}$", re.MULTILINE)
_FEWEST_CUES = 3  # A name over this many speeches shows a script, even without a scene heading.
_TRANSITION = re.compile(
    r"\n[ \t]*+(?:[A-Z ]{1,30}[ ]TO:|(?:FADE|CUT)[ ](?:IN|OUT|TO[ ]BLACK)[.:]?)[ \t]*+$",
    re.MULTILINE,
)
_TITLE_PAGE = re.compile(
    r"\A\s*(?i:title|credit|authors?|source|draft date|date|contact|copyright|notes):.*"
    r"(?:\n(?:\w[\w ]{0,30}:|[ ]{3}|\t).*)*+"
)
# Forced cues, forced transitions (but not >centred text<), sections and synopses.
_MARKED_LINE = re.compile(r"\n[ \t]*+(?:[@#=].*|>[^<\n]{0,40}$)", re.MULTILINE)
_NOTE = re.compile(r"\[\[(?:[^\[\]\n]|\n(?!\n))*+(?P<end>\]\])?")
_BONEYARD = re.compile(r"/\*(?s:.*?)(?:(?P<end>\*/)|\Z)")


def _is_label(line: re.Match[str]) -> bool:
    """Capitals that end like a sentence are a shout or a sound."""
    return line["name"].isupper() and not line["name"].rstrip().endswith((".", "!", "?", '"', "”"))


def without_screenplay_marks(text: str) -> str:
    """The text begins with a line feed. Other writing may have these marks too, and keeps them."""
    cues = [cue for cue in _CUE.finditer(text) if _is_label(cue)]
    speeches = Counter(cue["name"].strip() for cue in cues if len(cue["name"].split()) <= 3)
    cues = [cue for cue in cues if speeches[cue["name"].strip()] >= _FEWEST_CUES]
    if not _HEADING.search(text) and not (cues and _TITLE_PAGE.match(text)):
        return without(_TRANSITION, blanked(text, (cue.span() for cue in cues)))
    labels = [line.span() for line in _CAPITALS.finditer(text) if _is_label(line)]
    for pattern in (_TITLE_PAGE, _BONEYARD, _NOTE, _HEADING, _TRANSITION, _MARKED_LINE):
        text = without(pattern, text)
    return blanked(text, labels)
