"""The marks that editors put into a text for pictures, pages, footnotes and italics."""

import re
from collections.abc import Iterable, Iterator

from ..file import File
from ..parts import Part
from ..searching import replaced_at

_KINDS = (
    "Illustration|Picture|Image|Frontispiece|Decoration|Footnote|Sidenote"
    "|Transcriber['’]?s? [Nn]ote|Abbildung|Fußnote|Ilustración|Nota|Illustrazione"
)
_BRACKETED = re.compile(
    rf"\[(?:(?:{_KINDS})s?(?: \w{{1,4}})?(?:[:.](?:[^\[\]]|\[[^\[\]]{{0,200}}\]){{0,5000}}+)?"
    r"|(?:Pg|Page|page|p\.) ?[\divxlc]+|Blank Page|citation needed"
    # A number against a word, as in "abbey[1]", or a letter against punctuation, as in "end.[a]".
    r"|(?<=[^\s\d\[]\[)(?:\d{1,3}|[A-Za-z](?=\]\W)(?<=[.,;:!?\"”]\[.)))\]"
)
_RAISED_DIGITS = "¹²³⁴⁵⁶⁷⁸⁹"
# Not "m²" or "km²".
_RAISED_NUMBER = re.compile(
    rf"[{_RAISED_DIGITS}](?:(?<=[^\W\d]{{3}}.)|(?<=[.,;:!?”].))[⁰{_RAISED_DIGITS}]*"
)
# A phrase may run over several lines. Within a word, one end must be at the word's edge, or it is
# a name such as "max_line_length".
_ITALICS = re.compile(
    r"_(?<![\w@/]_)(?![\s_])((?:[^_\n]|\n(?!\n)){1,2000}+)(?<!\s)_(?![^\W_]*_)"
    r"|_(?<=[^\W_]_)([^\W\d_]+)_(?!\w)"
)


def without_marks(file: File, parts: Iterable[Part]) -> Iterator[Part]:
    for part in parts:
        if isinstance(part, str):
            length = len(part)
            if "[" in part:
                part = replaced_at(_BRACKETED, "", part, "[")
            if not part.isascii():
                part = replaced_at(_RAISED_NUMBER, "", part, _RAISED_DIGITS)
            if "_" in part:
                part = replaced_at(_ITALICS, r"\1\2", part, "_")
            if len(part) < length:
                remark = "marks for pictures, pages, footnotes or italics were left out"
                file.note_left_out(remark)
        yield part
