from itertools import pairwise

import numpy as np
import pytest

from thesaurus_gui.engine.keywords import marks as m
from thesaurus_gui.engine.keywords.runs import _uses, lemmas_in
from thesaurus_gui.engine.keywords.usage import MarkCounts
from thesaurus_gui.engine.store.lexicon import DOCUMENT, INSIDE_TERM, SENTENCE

IS_CONTENT, IS_NAME = np.array([True, True, False]), np.array([False, True])
SMALL = m._WORD | m._QUIET
KINDS = [
    *(0, m._COMMA, m._NUMBER, m._NUMBER | m._YEAR, m._WORD | m._CAPITAL, SMALL | m._NUMERAL),
    *(SMALL, SMALL, SMALL | m._NOUN, SMALL | m._CAPITAL, SMALL | m._CAPITAL | m._NAME),
    SMALL | m._CAPITAL | m._NOUN | m._CAPITAL_ANYWAY,
]


def plain_marks(kinds, units):
    """Those of one sentence."""
    kinds = [kind | m._NAME * (unit == 1) for kind, unit in zip(kinds, units, strict=True)]
    is_number = [bool(kind & (m._NUMBER | m._NUMERAL)) for kind in kinds]
    is_function = [
        unit == 2 and bool(kind & m._QUIET) and not number
        for kind, unit, number in zip(kinds, units, is_number, strict=True)
    ]
    marks, before = [], 0
    for at, kind in enumerate(kinds):
        after, further = [*kinds, 0, 0][at + 1 : at + 3]
        if kind & m._CAPITAL_ANYWAY:
            is_named = kind & m._NAME or after & m._NAME or before & m._CAPITAL_ANYWAY
            is_plain = not is_named
        else:
            is_told = before & (m._QUIET | m._COMMA) or (kind & m._NAME and kind & m._QUIET)
            is_named, is_plain = kind & m._CAPITAL and is_told, not kind & m._CAPITAL
        names = [False, False, *(mark & m.NAMED for mark in marks)]
        holds = {
            m.NAMED: is_named,
            m.PLAIN: is_plain,
            m.AFTER_NAME: names[-1] or (names[-2] and is_function[at - 1]),
            m.AFTER_NUMBER: before & m._NUMBER and not before & m._YEAR,
            m.BEFORE_NUMBER: after & m._NUMBER,
            m.BEFORE_NUMERAL: after & m._NUMERAL and further & m._NOUN,
        }
        marks.append(sum(mark for mark, is_so in holds.items() if is_so))
        if units[at] != INSIDE_TERM:
            before = kind | (before & m._NUMBER if kind & m._NUMERAL else 0)
    is_prose = sum(is_function) > sum(is_number) and not before & (m._WORD | m._NUMBER)
    return [mark | m.IN_PROSE * is_prose for mark in marks]


@pytest.mark.parametrize("seed", range(3))
def test_marks(seed):
    draw = np.random.default_rng(seed)
    units = draw.choice([0, 0, 1, 2, 2, 2, 2, INSIDE_TERM, SENTENCE, DOCUMENT], 3000)
    units[[0, -1]] = DOCUMENT
    is_marker = np.isin(units, (SENTENCE, DOCUMENT))
    kinds = (draw.choice(KINDS, len(units)) * ~is_marker).astype(np.uint16)
    expected = [0]
    for start, end in pairwise(np.flatnonzero(is_marker)):
        words = slice(start + 1, end)
        expected += [*plain_marks(kinds[words].tolist(), units[words].tolist()), 0]
    assert m._marks(kinds, units.astype(np.int32), IS_CONTENT, IS_NAME).tolist() == expected


def test_the_tally_of_marks():
    draw = np.random.default_rng(0)
    items, marks = draw.integers(-2, 7, 500), draw.integers(0, 128, 500).astype(np.uint8)
    uses, *figures = vars(MarkCounts.of(items, marks, 5)).values()
    assert uses.tolist() == [sum(items == item) for item in range(5)]
    for mark, counts in zip(m.MARKS, figures, strict=True):
        assert counts.tolist() == [sum(marks[items == item] & mark > 0) for item in range(5)]


def test_the_uses_of_runs():
    types = np.random.default_rng(0).integers(0, 5, 400).astype(np.int32)
    opening, closing = np.array([0, 1, 2, 3, 4]), np.array([0, 0, 0, 3, 4])
    stretches = np.array([[0, 100], [250, 400]])
    keys, lasts = _uses(types, np.zeros_like(types), stretches, opening, closing).tolist()
    assert [(lemmas_in(key, [1, 2, 3, 4]), at) for key, at in zip(keys, lasts, strict=True)] == [
        (types[first : last + 1].tolist(), last)
        for last in (*range(100), *range(250, 400))
        for first in (last - 1, last - 2)
        if first >= 0 and closing[types[last]] and types[first:last].all()
    ]
