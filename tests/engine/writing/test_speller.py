import pytest

from thesaurus_gui import ThesaurusError, spelling_of
from thesaurus_gui.engine.language.varieties import respelt
from thesaurus_gui.engine.writing.variants import english_key


def texts(thesaurus, sentence, **options):
    found = thesaurus.suggest(sentence, k=0, **options).replacements
    return {each.text for each in found}


@pytest.mark.parametrize(
    ("text", "variety"),
    [
        ("", "auto"),
        ("The cat sat.", "auto"),
        ("Colour mattered.", "gb"),
        ("We travelled far.", "gb"),
        ("The center was gray.", "us"),
        ("I realize that the colour is wrong.", "gb"),
        ("The colour of the flavor.", "auto"),
        ("They met Mr Gray at Pearl Harbor.", "auto"),
        ("Check the program, and tell the story.", "auto"),
    ],
)
def test_the_spelling_of_a_text(text, variety):
    assert spelling_of(text) == variety


@pytest.mark.parametrize(
    ("us", "gb", "pos"),
    [
        ("demeanor", "demeanour", "n"),
        ("traveled", "travelled", "v"),
        ("practice", "practise", "v"),
        ("practice", "practice", "n"),
        ("license", "licence", "n"),
        ("license", "license", "v"),
        ("good-humored", "good-humoured", "a"),
        ("center on", "centre on", "v"),
        ("Labor Day", "Labor Day", "n"),
        ("story", "story", "n"),
        ("prized", "prized", "v"),
    ],
)
def test_respelling(us, gb, pos):
    assert (respelt(us, "gb", pos), respelt(gb, "us", pos)) == (gb, us)


@pytest.mark.parametrize(
    "pair", ["sizable sizeable", "cozy cosy", "café cafe", "plow plough", "e-mail email"]
)
def test_spellings_of_one_word_have_one_key(pair):
    assert len(set(map(english_key, pair.split()))) == 1


@pytest.mark.parametrize(
    ("sentence", "spelling", "wanted", "unwanted"),
    [
        ("His [behaviour] was odd.", "auto", "demeanour", "demeanor"),
        ("His [behavior] was odd.", "auto", "demeanor", "demeanour"),
        ("His [behavior] was odd.", "gb", "demeanour", "demeanor"),
        ("She [realised] it.", "auto", "recognised", "recognized"),
        ("My neighbour [journeyed] far.", "auto", "travelled", "traveled"),
        ("My neighbor [journeyed] far.", "auto", "traveled", "travelled"),
        ("A [considerable] sum.", "gb", "sizeable", "sizable"),
    ],
)
def test_replacements_follow_the_text(general, sentence, spelling, wanted, unwanted):
    assert texts(general, sentence, spelling=spelling) & {wanted, unwanted} == {wanted}


def test_the_word_is_spelt_as_its_text_is(general):
    found = general.suggest("She [realised] it.", k=0).replacements
    [word] = [each.word for each in found if each.text == "recognised"]
    assert word.word == word.display == "recognise"


def test_the_manuscript_decides_and_then_the_corpus(general, build):
    british = build("The colour of my neighbour. Her conduct was good. " * 3)
    american = build("The color of my neighbor. Her conduct was good. " * 3)
    assert "behaviour" in texts(general, "Her [conduct] was good.", manuscript=british)
    assert "behaviour" in texts(british, "Her [conduct] was good.")
    assert "behavior" in texts(british, "Her [conduct] was good.", manuscript=american)


def test_choices_follow_the_word_or_the_option(general, cli):
    words = {each.word.word for group in general.choices("behaviour") for each in group.choices}
    assert words & {"demeanour", "demeanor", "behavior"} == {"demeanour"}
    shown = cli("choices", "builtin:english", "conduct", "--spelling", "us").out
    assert "behavior" in shown and "behaviour" not in shown


def test_an_unknown_spelling(general):
    with pytest.raises(ThesaurusError, match="Choose from: auto, us, gb"):
        general.suggest("A [cold] night.", spelling="fr")
