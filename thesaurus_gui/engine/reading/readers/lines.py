"""Text with a sentence on each line, where a line's end counts as much as a full stop."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ..decoding import resolve_entities
from ..file import File
from ..parts import PARAGRAPH, Part
from .text import whole_lines

_SAMPLE = 4000  # characters
_NUMBER = re.compile(r"\n\d+\t")  # Before each sentence of the Leipzig corpora.
_STOPS = tuple(".!?…:\"'”’»)।。！？؟")
_INNER_STOP = re.compile(r"[^\W\d]{3}[.!?] ")


def read_lines(file: File) -> Iterator[Part]:
    is_numbered = _is_numbered(file.opening())
    for block in whole_lines(file.blocks()):
        text = _NUMBER.sub("\n", block) if is_numbered else block
        yield resolve_entities(text.replace("\n", PARAGRAPH))


def has_a_sentence_a_line(opening: str) -> bool:
    """Whether line breaks end sentences that have no full stop. Otherwise they do not matter."""
    if _is_numbered(opening):
        return True
    if len(opening) <= _SAMPLE:
        return _lines_stand_alone(opening)
    # A book's first page, with its title and contents, is no guide to the rest.
    starts = ((len(opening) - _SAMPLE) * quarter // 4 for quarter in (2, 1, 3))
    samples = (opening[start : start + _SAMPLE].partition("\n")[2] for start in starts)
    return all(map(_lines_stand_alone, samples))


def _is_numbered(opening: str) -> bool:
    if opening.find("\t", 0, _SAMPLE) < 0:
        return False
    sample = opening[:_SAMPLE].strip()
    return len(_NUMBER.findall(f"\n{sample}")) > max(1, 0.9 * sample.count("\n"))


def _lines_stand_alone(sample: str) -> bool:
    breaks = sample.count("\n")
    if breaks < 3 or sample.count("\n ") > breaks / 10 or sample.count("\n\n") > breaks / 4:
        return False
    lines = [line.rstrip() for line in sample.split("\n")]
    # Only a line without a full stop can tell a wrapped text from a list of sentences.
    pairs = [(a, b) for a, b in pairwise(lines) if a and b and not a.endswith(_STOPS)]
    runs_on = sum(line.endswith((",", ";", "-", "¬")) for line, _ in pairs)
    if len(pairs) < 3 or runs_on > 0.15 * len(pairs):
        return False
    # A wrapped line ends because the next word does not fit on it.
    width = sorted(map(len, lines))[len(lines) * 9 // 10]
    spare = [width - len(line) - len(following.partition(" ")[0]) for line, following in pairs]
    if sum(following[0].isupper() for _, following in pairs) >= 0.8 * len(pairs):
        is_telling = len(pairs) >= 6 and not sample.isupper()
        return is_telling or sum(room > 0 for room in spare) >= 0.4 * len(pairs)
    has_inner_stops = len(_INNER_STOP.findall(sample)) > len(lines) / 10
    return not has_inner_stops and sum(room > width / 10 for room in spare) >= 0.4 * len(pairs)
