import pytest

from thesaurus_gui.engine.language.inflection import article_for, inflect, tag_of_form


@pytest.mark.parametrize(
    ("lemma", "tag", "form"),
    [
        ("child", "NNS", "children"),
        ("child", "NN", "child"),
        ("go", "VBD", "went"),
        ("go", "VBN", "gone"),
        ("run", "VBN", "run"),
        ("walk", "VBN", "walked"),
        ("good", "JJS", "best"),
        ("happy", "JJR", "happier"),
        ("intelligent", "JJR", "more intelligent"),
        ("quickly", "RBS", "most quickly"),
        ("interest rate", "NNS", "interest rates"),
        ("point of view", "NNS", "points of view"),
        ("take over", "VBD", "took over"),
        ("super-child", "NNS", "super-children"),
        # Words that no dictionary has
        ("blorch", "NNS", "blorches"),
        ("blorks", "NNS", "blorks"),
        ("zorbify", "VBZ", "zorbifies"),
        ("zorbify", "VBD", "zorbified"),
        ("glorpe", "VBG", "glorping"),
        ("zrop", "VBG", "zropping"),
        ("zroop", "VBD", "zrooped"),
    ],
)
def test_inflect(lemma, tag, form):
    assert inflect(lemma, tag) == form


def test_the_corpus_chooses_among_spellings():
    assert inflect("travel", "VBD", {"travelled": 9, "traveled": 1}.get) == "travelled"
    assert inflect("travel", "VBD", {"travelled": 1, "traveled": 9}.get) == "traveled"


def test_tag_of_form():
    assert tag_of_form("taken", "take", "v") == "VBN"
    assert tag_of_form("mice", "mouse", "x") == "NNS"
    assert tag_of_form("zropping", "zrop", "v") == "VBG"
    assert tag_of_form("take", "take", "v") == ""


@pytest.mark.parametrize(
    "phrase",
    [
        *("an apple", "an hour", "an honest", "an heir", "an ugly", "an unusual", "an MP"),
        *("an unimportant", "an uninformed", "an upper", "an onerous", "an x-ray", "an urban"),
        *("a house", "a union", "a unique", "a useful", "a European", "a one-off", "a UN body"),
        *("a unanimous", "a usual", "a year", "a NATO ally", "a utility", "a uniform"),
    ],
)
def test_article(phrase):
    article, word = phrase.split(" ", 1)
    assert article_for(word) == article


def test_slips_in_the_dictionary_are_mended():
    wanted = [("free", "JJR"), ("true", "JJS"), ("stay", "VBN")]
    assert [inflect(*each) for each in wanted] == ["freer", "truest", "stayed"]
