"""Replacements when the sentence models read the sentence."""

import pytest

from tests.helpers import KITCHEN
from thesaurus_gui import SOURCE_TITLES

pytestmark = pytest.mark.usefixtures("sentence_models")


def first_words(thesaurus, sentence, k=3, **options):
    return [each.word.word for each in thesaurus.suggest(sentence, k=k, **options).replacements]


@pytest.mark.parametrize(
    ("sentence", "meant", "other"),
    [
        (
            "She is a [bright] student.",
            "brilliant smart clever intelligent",
            "luminous vivid shiny",
        ),
        ("The [bank] refused to extend our loan.", "lender institution", "slope riverbank"),
        ("I don't [buy] his excuse.", "believe accept", "purchase acquire"),
        ("The manager [fired] him.", "dismiss sack", "shoot burn"),
        ("They [raised] three children.", "rear|bring up", "lift elevate"),
        ("The pupil's [grasp] of algebra is weak.", "understanding comprehension", "clutch clasp"),
    ],
)
def test_the_words_are_in_the_sense_that_is_meant(general, sentence, meant, other):
    words = first_words(general, sentence)
    assert words[0] in meant.split("|" if "|" in meant else " ")
    assert set(other.split()).isdisjoint(words)


def test_a_word_is_listed_under_the_sense_that_is_meant(general):
    found = general.suggest("She is a [bright] student.").replacements
    meanings = {each.text: each.meaning for each in found}
    assert meanings["brilliant"] == meanings["clever"] != meanings["vivid"]


def test_a_small_corpus_of_one_s_own_gets_the_sense_too(build):
    assert first_words(build(KITCHEN), "The manager [fired] him.")[0] in ("dismiss", "sack")


def test_the_model_proposes_words_with_no_reference(build):
    found = build(KITCHEN).suggest("A [soup] is nice.", reference="none").replacements
    assert {source for each in found for source in each.sources} == {"corpus", "model"}


def test_the_model_is_named_only_where_it_was_a_source(general):
    sentence = "There was a [significant] increase."
    read, counted = (general.suggest(sentence, k=0, model=model) for model in (True, False))
    assert read.used_model and not counted.used_model
    assert not any("model" in each.sources for each in counted.replacements)
    assert 0 < sum("model" in each.sources for each in read.replacements) <= 15
    for each in read.replacements:
        assert each.reasons and each.sources and {*each.sources} <= SOURCE_TITLES.keys()
        assert "model" in each.sources or "fits this sentence" not in each.reasons


def test_a_list_is_in_order_and_a_shorter_one_is_its_start(general):
    whole = general.suggest("It was a [cold] night.", k=0).replacements
    scores, texts = [each.score for each in whole], [each.text for each in whole]
    assert len(set(texts)) == len(texts) > 50 and scores == sorted(scores, reverse=True)
    assert general.suggest("It was a [cold] night.", k=7).replacements == whole[:7]


def test_the_models_mend_the_part_of_speech(general):
    found = general.suggest("Then I felt the pain withdraw and a [lifeless] voice said no.")
    assert found.word.pos == "a"


@pytest.mark.parametrize(
    ("sentence", "meant", "opposite"),
    [
        ("The critics [panned] his second novel.", "criticize", "praise"),
        ("The hotel prices were rather [steep].", "expensive", "cheap"),
    ],
)
def test_the_opposite_of_a_better_word_is_left_out(general, sentence, meant, opposite):
    words = first_words(general, sentence, k=0)
    assert meant in words and opposite not in words


def test_no_good_match(general):
    found = general.suggest("The [hypotenuse] is five inches long.")
    assert found.replacements and not found.has_good_match


def test_other_languages_do_without_the_models(build):
    german = build("Der Hund frisst gern. Der Kater frisst gern.", language="de")
    found = german.suggest("Der [Hund] frisst gern.")
    assert not found.used_model and found.has_good_match


@pytest.mark.parametrize(
    ("sentence", "wanted", "only_with_the_particle"),
    [
        ("She [gave] it up.", "abandoned", "threw"),
        ("We [called] it off.", "cancelled", "closed"),
        ("She [brought] them up alone.", "reared", "lifted"),
    ],
)
def test_a_detached_particle_is_read_with_its_verb(
    general, sentence_models, sentence, wanted, only_with_the_particle
):
    strong = {each.text for each in general.suggest(sentence).replacements if each.strong}
    assert strong & {wanted, only_with_the_particle} == {wanted}
