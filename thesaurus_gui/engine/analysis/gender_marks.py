"""Makes one token of "Lehrer*innen", which the tokeniser cuts at its mark."""

import re

import numpy as np

from ..base.numbering import Numbering, are_among
from ..base.spans import Spans
from ..language.gender_forms import gender_form_at, without_gender_mark
from .clitics import Tokens

_MARKS = "*∗:_/("
_BEGINNINGS = ("in", "inn", "e", "n", "r", "-")  # Of the token after a mark.
_LONGEST_ENDING = 60  # bytes
# The tokeniser leaves these whole: "LehrerInnen", "Lehrer·innen", "Lehrer'innen".
_INSIDE_A_TOKEN = re.compile("In|·|'inn|’inn".encode())


def join_gender_forms(text: np.ndarray, tokens: Tokens) -> Tokens:
    """The arrays that are given may be changed."""
    starts, ends, numbers, spellings = tokens
    spellings = spellings.changed(_may_hold_a_mark(spellings), without_gender_mark)
    marks = np.flatnonzero(are_among(spellings, _MARKS).take(numbers[1:-1])) + 1
    marks = marks[(ends[marks - 1] == starts[marks]) & (ends[marks] == starts[marks + 1])]
    marks = marks[are_among(spellings.take(numbers[marks + 1]).first(3).lowered, _BEGINNINGS)]
    if not len(marks):
        return starts, ends, numbers, spellings
    # A form ends before the next space, so each distinct stretch up to there is read only once.
    stretches = Numbering(Spans(text, starts[marks - 1], _next_space(text, ends[marks])))
    forms = Spans.of(map(gender_form_at, stretches.distinct))
    sizes = forms.sizes[stretches.numbers]
    firsts, kinds = marks[sizes > 0] - 1, stretches.numbers[sizes > 0]
    pasts = np.searchsorted(starts, starts[firsts] + sizes[sizes > 0])
    numbers[firsts], ends[firsts] = len(spellings) + kinds, ends[pasts - 1]
    depth = np.zeros(len(starts) + 1, np.int8)
    np.add.at(depth, firsts + 1, 1)
    np.add.at(depth, pasts, -1)
    kept = np.cumsum(depth[:-1], dtype=np.int8) == 0
    joined = (without_gender_mark(form) or "*" for form in forms)
    return starts[kept], ends[kept], numbers[kept], spellings + joined


def _may_hold_a_mark(spellings: Spans) -> np.ndarray:
    found = [each.start() for each in _INSIDE_A_TOKEN.finditer(spellings.lines().tobytes())]
    holds = np.zeros(len(spellings), bool)
    holds[np.searchsorted(np.cumsum(spellings.sizes + 1), found)] = True
    return holds


def _next_space(text: np.ndarray, at: np.ndarray) -> np.ndarray:
    ends = at.copy()
    for _ in range(_LONGEST_ENDING):
        ends += (ends < len(text)) & (text.take(ends, mode="clip") > ord(" "))
    return ends
