"""Replacements from the corpus and a reference together."""

import json

import numpy as np
import pytest

from tests.helpers import KITCHEN
from thesaurus_gui import SOURCE_TITLES, ThesaurusError
from thesaurus_gui.engine.writing.ranking.ranker import WEIGHTS_FILE, Ranker, Reranker
from thesaurus_gui.engine.writing.sentence_candidates import SentenceCandidates


def test_strong_ones_come_first_with_sources_and_reasons(general):
    found = general.suggest("It was a [cold] night.", k=40, model=False).replacements
    strong = [each.text for each in found if each.strong]
    assert {"chilly", "frosty"} <= set(strong) and len(strong) <= 10
    assert [each.text for each in found[: len(strong)]] == strong
    assert all(each.reasons and {*each.sources} <= SOURCE_TITLES.keys() for each in found)
    chilly = next(each for each in found if each.text == "chilly")
    assert chilly.sources == ("corpus", "wordnet") and "used in similar ways" in chilly.reasons
    assert "often used with “night”" in {reason for each in found for reason in each.reasons}


@pytest.mark.parametrize(
    ("sentence", "word"),
    [
        ("She [runs] a small company.", "operates"),
        ("He [runs] to the station.", "hurries"),
        ("He sat on the [bank] of the river.", "riverbank"),
        ("He slept on a [hard] bed.", "solid"),
        ("The exam was [hard].", "difficult"),
    ],
)
def test_the_sense_that_fits_comes_first(general, sentence, word):
    found = general.suggest(sentence)
    assert {each.text: each.meaning for each in found.replacements}[word] == found.meanings[0]


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("They [postponed] it.", "They put it off."),
        ("He [gave] it up.", "He abandoned it."),
        ("She has [selected] a hat.", "She has chosen a hat."),
        ("Two [automobiles] came.", "Two cars came."),
        ("A [huge] dog came.", "An immense dog came."),
        ("She is [happier] now.", "She is more cheerful now."),
        ("[However], we ate.", "Nevertheless, we ate."),
        ("I [just] ask.", "I merely ask."),
        ("We like it [a lot].", "We like it a great deal."),
        ("We [depend] on it.", "We count on it."),
    ],
)
def test_words_that_the_corpus_lacks_are_inflected(kitchen, sentence, expected):
    assert expected in [each.sentence for each in kitchen.suggest(sentence, k=0).replacements]


@pytest.fixture
def kitchen(build):
    return build(KITCHEN)


def test_known_words(kitchen):
    words = kitchen.sentence_words("The zorp has not been very generous.")
    assert [each.text for each in words if each.is_known] == ["very", "generous"]
    assert not any(each.is_known for each in kitchen.sentence_words("So generous!", "none"))


def test_a_field_s_own_words_stand_beside_the_general_ones(reuters):
    found = reuters.suggest("The [shipments] of grain were delayed.").replacements
    sources = {each.text: each.sources for each in found}
    assert "corpus" in sources["deliveries"] and ("wordnet",) in sources.values()


def test_a_reference_that_cannot_be_used(kitchen, build):
    with pytest.raises(ThesaurusError, match="Choose wordnet, none, or a MyThes"):
        kitchen.suggest("A [soup].", reference="roget")
    with pytest.raises(ThesaurusError, match="WordNet is English"):
        build("Der Hund frisst gern.", language="de").choices("Hund", reference="wordnet")


def test_the_commands(cli, kitchen):
    first = cli("suggest", kitchen.path, "A [huge] pot.", "--no-model", "--json").json[0]
    assert first["strong"] and first["sources"] == ["wordnet"] and first["meaning"]["pos"] == "a"
    assert "same meaning" in cli("suggest", kitchen.path, "A [huge] pot.").out
    assert "(opposite)" in cli("choices", kitchen.path, "big").out
    alone = cli("choices", kitchen.path, "soup", "--reference", "none", "--json").json
    assert {source for g in alone for c in g["choices"] for source in c["sources"]} == {"corpus"}
    missing = cli("suggest", kitchen.path, "A [soup].", "--reference", "gone.dat")
    assert missing.status and "no reference 'gone.dat'" in missing.err


def test_the_shipped_weights_are_those_of_today_s_features(general):
    found = SentenceCandidates(general._sources(), "They [ran] home.", None)
    names = {name for group in found.features.values() for name in group}
    rankers = json.loads(WEIGHTS_FILE.read_bytes())["rankers"]
    assert len(rankers) == 6
    assert all(ranker["weights"].keys() == names for ranker in rankers.values())


@pytest.mark.parametrize(
    ("weights", "message"),
    [
        ({"length": 1}, r"without a weight: \['rhyme'\]"),
        ({"length": 1, "rhyme": 1, "metre": 1}, r"without a feature: \['metre'\]"),
    ],
)
def test_features_and_weights_must_match(weights, message):
    features = {"word": {"length": np.ones(2), "rhyme": np.ones(2)}}
    with pytest.raises(ValueError, match=message):
        Ranker(0, 0.1, weights).scores(features)


def test_the_reranker_is_a_plain_network():
    reranker = Reranker(-1, 0.1, {"length": [1, -1], "rhyme": [2, 0]}, [0, 1], [1, 3])
    scores = reranker.scores({"rhyme": np.array([1, 0]), "length": np.array([2, -2])})
    assert scores == pytest.approx(1 / (1 + np.exp([-(4 + 0 - 1), -(0 + 9 - 1)])))


@pytest.mark.parametrize(
    ("scores", "count"), [([], 0), ([0.19, 0.1], 0), ([0.9, 0.2, 0.19], 2), ([0.5] * 12, 10)]
)
def test_strong_words_pass_the_cut_off(scores, count):
    assert Ranker(0, 0.2, {}).strong_count(scores) == count
