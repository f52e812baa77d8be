"""SubRip and WebVTT subtitles."""

import re
from collections.abc import Iterator

from ...base.errors import Message
from ..decoding import resolve_entities
from ..file import File
from ..parts import PARAGRAPH, Part
from ..report import READ_AS_TEXT, Unreadable

# The line with a cue's times, and the line before it if that holds the cue's number or name.
_CUE_HEAD = re.compile(r"(?:^[ \t]*\d+[ \t]*\n+|\n\n.*\n)?^[ \t]*\d+:\d\d[\d:,.]* *-+>.*", re.M)
_VTT_BLOCK = re.compile(r"\n\n(?:NOTE|STYLE|REGION)\b.*", re.DOTALL)
_STYLING = re.compile(r"</?\w[^<>]*>|\{\\[^{}]*\}")


def read_subtitles(file: File) -> Iterator[Part]:
    preamble, *cues = _CUE_HEAD.split(file.text())
    if preamble.strip() and not cues:
        raise Unreadable(Message("no subtitles in it", READ_AS_TEXT))
    previous = ""
    for cue in cues:
        lines = resolve_entities(_STYLING.sub("", _VTT_BLOCK.sub("", cue))).split("\n")
        if text := " ".join(filter(None, map(str.strip, lines))):
            runs_on = previous.endswith(",") or (previous and text[0].islower())
            yield (" " if runs_on else PARAGRAPH) + text
            previous = text
