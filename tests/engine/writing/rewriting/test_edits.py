"""A replacement's edits: the spans that turn the old sentence into the new one."""

import re
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

ENGLISH = [
    "A [huge] dog came.",
    "It is an “[enormous]” dog.",
    "IT IS A [HUGE] DOG.",
    "They [postponed] it.",
    "She [turned] the offer down, sadly.",
    "He [gave up] the plan.",
    "We [depend] on it.",
]
FRENCH = [
    "J'[aime] cette maison.",
    "Je [préfère] une maison.",
    "[Aime]-t-il le train ?",
    "[Finit]-il le travail ?",
    "Il veut [aimer] une maison.",
    "Il sort de l’[immeuble].",
    "Il voit la *[maison]*.",
    "C'est un vieux [copain].",
]


@st.composite
def passages(draw, sentences):
    """A text with varied spaces, and the offset of a word in it."""
    opening = draw(st.sampled_from(["", "😀 ", "[1] ", "Ah ! "]))
    spaces = st.sampled_from([" ", " ", "  ", "\n"])
    sentence = draw(st.sampled_from(sentences))
    before, after = re.sub(" ", lambda _: draw(spaces), sentence).replace("]", "").split("[")
    return opening + before + after, len(opening + before)


def check_edits(text, found):
    assert found.replacements
    for each in found.replacements:
        pieces, copied = [], 0
        for start, end, new in each.edits:
            pieces += [text[copied:start], new]
            copied = end
            assert text[start:end] != new or start == found.start
            assert not any(re.fullmatch(r"\w\w", text[at - 1 : at + 1]) for at in (start, end))
        assert "".join(pieces) + text[copied:] == each.sentence
        assert all(a[0] < a[1] <= b[0] <= b[1] for a, b in pairwise(each.edits))
        [(start, end, _)] = [e for e in each.edits if e[0] < found.end and found.start < e[1]]
        assert start == found.start and end >= found.end


@settings(max_examples=40)
@given(passages(ENGLISH))
def test_english_edits_give_the_sentence(general, passage):
    check_edits(passage[0], general.suggest(*passage, k=0))


@given(passages(FRENCH))
def test_french_edits_give_the_sentence(suggest_in_french, passage):
    check_edits(passage[0], suggest_in_french(*passage))


@pytest.mark.parametrize(
    ("sentence", "word", "edits"),
    [
        ("A [huge] dog.", "vast", [(2, 6, "vast")]),
        ("A [huge] dog.", "immense", [(0, 1, "An"), (2, 6, "immense")]),
        ("We [postponed] it.", "put off", [(3, 12, "put"), (15, 15, " off")]),
        ("We [postponed] lunch.", "put off", [(3, 12, "put off")]),
        ("We [put] it off.", "postpone", [(3, 6, "postponed"), (9, 13, "")]),
        ("We [turned] it down.", "turn away", [(3, 9, "turned"), (13, 17, "away")]),
        ("We [turned] it\ndown.", "turn away", [(3, 9, "turned"), (13, 17, "away")]),
    ],
)
def test_english_edits(general, sentence, word, edits):
    found = general.suggest(sentence, k=0).replacements
    assert {each.word.word: [*each.edits] for each in found}[word] == edits


@pytest.mark.parametrize(
    ("sentence", "word", "edits"),
    [
        ("J'[aime] cela.", "préférer", [(0, 2, "Je "), (2, 6, "préfère")]),
        ("La [maison] brûle.", "habitation", [(0, 3, "L'"), (3, 9, "habitation")]),
        ("La [maison] brûle.", "bâtiment", [(0, 2, "Le"), (3, 9, "bâtiment")]),
        ("[Aime]-t-il cela ?", "prendre", [(0, 6, "Prend")]),
        ("Il veut [aimer] une ville.", "rêver de", [(8, 14, "rêver d'")]),
    ],
)
def test_french_edits(suggest_in_french, sentence, word, edits):
    found = suggest_in_french(sentence).replacements
    assert {each.word.word: [*each.edits] for each in found}[word] == edits


def test_the_command_gives_the_edits(cli):
    found = cli("suggest", "builtin:english", "A [huge] dog.", "--json").json
    edits = {each["text"]: each["edits"] for each in found}
    assert edits["immense"] == [[0, 1, "An"], [2, 6, "immense"]]
