import pytest

from benchmarks.cards import found_shares
from thesaurus_gui.engine.writing.rewriting.rewriter import edited

pytestmark = pytest.mark.usefixtures("no_models")


def texts(found):
    return [each.text for each in found.partners]


@pytest.mark.parametrize(
    ("sentence", "noun", "expected"),
    [
        ("We [made] an experiment.", "experiment", "We conducted an experiment."),
        ("A survey was [made] last year.", "survey", "A survey was conducted last year."),
        ("[Strong] rain fell.", "rain", "Heavy rain fell."),
        ("She [makes] her homework.", "homework", "She does her homework."),
        ("It has a [big] importance.", "importance", "It has an immense importance."),
        ("The firm [won] experience in Asia.", "experience", "The firm gained experience in Asia."),
    ],
)
def test_partners_are_written_into_the_sentence(general, sentence, noun, expected):
    found = general.suggest(sentence)
    assert found.partner == noun and expected in [each.sentence for each in found.partners[:4]]
    plain = sentence.replace("[", "").replace("]", "")
    assert all(edited(plain, each.edits) == each.sentence for each in found.partners)
    scores = [each.score for each in found.partners]
    assert scores == sorted(scores, reverse=True) and len(scores) <= 8


@pytest.mark.parametrize(
    ("sentence", "opposites"),
    [
        ("He [accepted] the offer.", {"rejected", "refused", "declined"}),
        ("They [lost] the game.", {"won"}),
        ("He [sold] the house.", {"bought", "purchased"}),
        ("It sells at an [expensive] price.", {"low", "cheap"}),
        ("It [reduces] the risk.", {"increases"}),
    ],
)
def test_no_partner_is_an_opposite(general, sentence, opposites):
    found = general.suggest(sentence)
    assert found.partner and opposites.isdisjoint(texts(found))


def test_a_word_that_suits_its_noun_keeps_its_meaning(general):
    assert "built" not in texts(general.suggest("She [painted] the wall."))
    assert not any(each.strong for each in general.suggest("There was [heavy] rain.").partners)


@pytest.mark.parametrize("sentence", ["She [slept].", "The [dog] barked.", "He [visited] London."])
def test_without_a_noun_there_are_no_partners(general, sentence):
    found = general.suggest(sentence)
    assert (found.partner, found.partners) == ("", ())


def test_partners_are_narrowed(general):
    assert set(texts(general.suggest("We [made] an experiment.", like="c*ed"))) == {"conducted"}


def test_partners_put_a_learner_right_more_often_than_replacements_do(general):
    shares = found_shares(general, "test", False)
    assert shares["partners"][0] > shares["replacements"][0] + 0.2
