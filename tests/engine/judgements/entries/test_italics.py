import random

import pytest

from thesaurus_gui import plain_text
from thesaurus_gui.engine.judgements.entries.italics import Styled, marked_up, styled


@pytest.mark.parametrize(
    ("markup", "shown"),
    [
        ("*fair* play, (*of hair*).", "<fair> play, (<of hair>)."),
        ("the *un*- and *-ing* forms", "the <un>- and <-ing> forms"),
        ("*goed is wrong, *went* right", "*goed is wrong, <went> right"),
        ("*f**k* and *5 * 3*", "<f**k> and <5 * 3>"),
        (r"\*plain\* and \*so*", "*plain* and *so*"),
        (r"*a 5\* hotel*", "<a 5* hotel>"),
        (r"5 \* 3", "5 * 3"),
    ],
)
def test_italics(markup, shown):
    assert "".join(f"<{t}>" if is_italic else t for t, is_italic in styled(markup)) == shown


@pytest.mark.parametrize(
    "text",
    [
        *("5 * 3 * 2", "2*3*4", "*goed, *runned", "f**k and sh*t", "**bold**", "* one\n* two"),
        *("*across\nlines*", "(*) and (*)", 'use "*" or "*"', r"C:\texts\*.txt", "Lehrer*innen"),
    ],
)
def test_other_asterisks_are_text(text):
    assert (styled(text), plain_text(text), marked_up([Styled(text)])) == (
        [(text, False)],
        text,
        text,
    )


def test_any_stretches_keep_their_text_and_any_markup_its_italics():
    draw = random.Random(0)
    pieces = ["*", "*", "*", "\\", " ", " ", "a", "bc", ".", "(", ")", "\n", '"', "-"]
    for _ in range(3_000):
        texts = ["".join(draw.choices(pieces, k=draw.randint(0, 5))) for _ in range(3)]
        stretches = [Styled(text, draw.random() < 0.5) for text in texts]
        assert plain_text(marked_up(stretches)) == (markup := "".join(texts))
        assert styled(marked_up(styled(markup))) == styled(markup)
