import random
import re

import pytest

from thesaurus_gui.engine.export.quotations import printed_pieces


@pytest.mark.parametrize(
    ("cut", "printed"),
    [
        ("“But is it so?", "But is it so?"),
        ("It is so.'", "It is so."),
        ('"Yes," he said, "it is.', '"Yes," he said, "it is."'),
        ("Yes,” he said, “it is.", "“Yes,” he said, “it is.”"),
        ("“‘Now there was a day", "Now there was a day"),
        ("Gut!« rief er.", "»Gut!« rief er."),
        ("– „Ja“, sagte er, „gut.", "„Ja“, sagte er, „gut.“"),
        ("So , he ( I ) went--or ran ; did he ?", "So, he (I) went—or ran; did he?"),
        ("He answered:—", "He answered:"),
    ],
)
def test_a_sentence_is_tidied(cut, printed):
    assert printed_pieces(cut, (), "en") == [printed]


@pytest.mark.parametrize(
    "text",
    [
        *(
            "'Tis the boys' 12\" record.",
            "‘The boys’ hats,’ he said.",
            "rock 'n' roll",
            '"',
            "a ' b",
        ),
        *("Cut .5 inch ... or . . . use --all", "“So.”", "« Oui, » dit-il : c'est l'« âme » ?"),
    ],
)
def test_a_sound_sentence_stays(text):
    assert printed_pieces(text, (), "fr") == [text]


def test_words_and_marks_never_change():
    draw = random.Random(0)
    pieces = [*"\"'“”‘’«»„(),.:!—", "--", " ", " ", " ", " so ", " Tis "]
    for _ in range(2_000):
        before, after = ("".join(draw.choices(pieces, k=draw.randint(0, 6))) for _ in range(2))
        text, marks = f"{before}word{after}", [(len(before), len(before) + 4)]
        printed = printed_pieces(text, marks, "en")
        assert printed[1::2] == ["word"]
        assert re.findall(r"\w+", "".join(printed)) == re.findall(r"\w+", text)
