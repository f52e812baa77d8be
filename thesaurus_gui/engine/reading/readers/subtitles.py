"""SubRip and WebVTT subtitles."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from ...base.errors import Message
from ..decoding import resolve_entities
from ..file import File
from ..parts import PARAGRAPH, Part
from ..report import READ_AS_TEXT, Unreadable

# The line with a cue's times, and the line before it if that holds the cue's number or name.
CUE_HEAD = re.compile(
    r"(?:^[ \t]*\d+[ \t]*\n+|\n\n.*\n)?^[ \t]*\d+:\d\d[\d:,.]*[ \t]*-+>.*", re.MULTILINE
)
_VTT_BLOCK = re.compile(r"\n\n(?:NOTE|STYLE|REGION)\b.*", re.DOTALL)
# Tags, and the pronunciation in a ruby annotation, whose end tag is optional.
_STYLING = re.compile(r"<r[tp]\b[^<>]*>[^<]*|</?\w[^<>]*>|\{\\[^{}]*\}")
_SOUND = re.compile(r"\[[^\[\]]*\]|\([^()a-z]*[A-Z]{2}[^()a-z]*\)|^[- ]*\([^()]*\) *$|[♪♫]", re.M)
_TURN = re.compile(r"(?:[-–—]|>>+)\s*")  # A new speaker.
_LABEL = re.compile(r"([^\W\d][\w.'#-]*(?: [\w.'#-]+){0,3})(?: ?\([^()]*\))? ?:(?:\s+|$)")


def read_subtitles(file: File) -> Iterator[Part]:
    preamble, *bodies = CUE_HEAD.split(file.text())
    if preamble.strip() and not bodies:
        raise Unreadable(Message("no subtitles in it", READ_AS_TEXT))
    texts = [resolve_entities(_STYLING.sub("", _VTT_BLOCK.sub("", body))) for body in bodies]
    cues = _without_repeated_lines(file, [lines for text in texts if (lines := _lines(text))])
    if file.is_automatic:
        cues = _speech(file, cues)
    previous = ""
    for lines in cues:
        for number, line in enumerate(lines):
            runs_on = number or previous.endswith(",") or line[0].islower()
            yield (" " if previous and runs_on and not _TURN.match(line) else PARAGRAPH) + line
            previous = line


def _lines(text: str) -> list[str]:
    return [line for raw in text.split("\n") if (line := raw.strip())]


def _without_repeated_lines(file: File, cues: list[list[str]]) -> list[list[str]]:
    """Takes each line once from automatic captions, which show it again in the next cues."""
    shared = [_overlap(before, lines) for before, lines in pairwise(cues)]
    # Real speech may repeat too, so lines are dropped only if many cues begin with a repeat.
    rolls = sum(0 < count < len(lines) for count, lines in zip(shared, cues[1:], strict=True))
    if rolls < max(2, len(shared) / 5) and not (rolls and sum(map(bool, shared)) > len(shared) / 2):
        return cues
    file.note("the captions roll from cue to cue, so each line was read once")
    return [cues[0], *(lines[count:] for count, lines in zip(shared, cues[1:], strict=True))]


def _overlap(before: list[str], lines: list[str]) -> int:
    """How many of a cue's first lines are the last lines of the cue before."""
    most = min(len(before), len(lines), 4)
    return next((count for count in range(most, 0, -1) if before[-count:] == lines[:count]), 0)


def _speech(file: File, cues: list[list[str]]) -> list[list[str]]:
    """Leaves out who speaks, and what else is heard. Each speaker's turn begins with a dash."""
    labels = Counter(
        label[1] for lines in cues for line in lines if (label := _LABEL.match(_after_turn(line)))
    )
    # "Listen: ..." names no speaker, so a label must be in capitals or occur again.
    speakers = {name for name, n in labels.items() if name.isupper() or (n > 1 and name.istitle())}
    spoken = []
    for lines in cues:
        quiet, sounds = _SOUND.subn("", "\n".join(lines))
        kept, labelled = [], False
        for line in _lines(quiet):
            words = _after_turn(line)
            if (label := _LABEL.match(words)) and label[1] in speakers:
                words, labelled = words[label.end() :], True
            if said := words.lstrip(": "):
                kept.append(line if said == line else f"– {said}")
        if sounds or labelled:
            file.note_left_out("speakers' names and descriptions of sounds were left out")
        spoken.append(kept)
    return spoken


def _after_turn(line: str) -> str:
    return line[turn.end() :] if (turn := _TURN.match(line)) else line
