import random

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from thesaurus_gui.engine.base.numbering import Numbering
from thesaurus_gui.engine.base.spans import CAPITAL, DIGIT, HYPHEN, NOT_ASCII, SIGN, SMALL, Spans

# "İ" grows when it is lowered, and "Σ" has another small letter at the end of a word.
strings = st.lists(st.text("aZ1-.\0éİΣ語😀", max_size=12), max_size=12)


@given(strings, strings)
def test_spans_behave_as_a_list(one, other):
    spans = Spans.of(one)
    assert [*spans] == [spans[at] for at in range(len(spans))] == spans.stored().tolist() == one
    assert [*spans + other] == one + other
    assert [*spans[1::2].packed()] == one[1::2]
    joined = spans.followed_by(spans[::-1])
    assert [*joined] == [a + b for a, b in zip(one, one[::-1], strict=True)]
    is_short = spans.sizes < 4
    assert [*spans.changed(is_short, repr)] == [repr(s) if len(s.encode()) < 4 else s for s in one]


@given(strings, st.integers(1, 5))
def test_spans_answer_as_strings_do(words, size):
    spans = Spans.of(words)
    assert [*spans.lowered] == [word.lower() for word in words]
    assert [*spans.first(size)] == [word[:size] for word in words]
    assert [*spans.last(size)] == [word[-size:] for word in words]
    assert spans.have_capitals.tolist() == [word != word.lower() for word in words]
    assert spans.are_alphabetic.tolist() == [word.isalpha() for word in words]
    kinds = {SMALL: "a", CAPITAL: "Z", DIGIT: "1", HYPHEN: "-", SIGN: ".\0", NOT_ASCII: "éİΣ語😀"}
    for kind, characters in kinds.items():
        assert spans.have(kind).tolist() == [bool({*word} & {*characters}) for word in words]


def check_numbering(known, asked):
    numbers = {}
    expected = [numbers.setdefault(word, len(numbers)) for word in known]
    numbering = Numbering(known)
    assert numbering.numbers.tolist() == expected
    assert [*numbering.distinct] == [*numbers]
    assert np.array_equal(numbering.firsts, np.unique(expected, return_index=True)[1])
    assert numbering.find(asked).tolist() == [numbers.get(word, -1) for word in asked]


@given(strings, strings)
def test_a_numbering_agrees_with_a_dictionary(known, others):
    check_numbering(known + known[::2], others + known)


def test_a_numbering_grows():
    rng = random.Random(0)
    words = ["".join(rng.choices("ab", k=rng.randrange(26))) for _ in range(20_000)]
    check_numbering(words[:15_000], words)
