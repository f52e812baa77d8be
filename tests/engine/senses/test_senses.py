import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage

from tests.engine.senses.texts import BODY, MUSIC, organs
from thesaurus_gui import ThesaurusError
from thesaurus_gui.engine.senses.clusters import average_linkage


@pytest.fixture(scope="module")
def thesaurus(build_once):
    return build_once(organs(150, 15, 200))


def test_a_minority_sense_has_its_own_neighbours_clues_and_examples(thesaurus, model):
    senses = thesaurus.senses("organ", model=model)
    assert len(senses) == 2
    for sense, (nouns, verbs, topic) in zip(senses, (BODY, MUSIC), strict=True):
        assert {each.word for each in sense.neighbors[:3]} == set(nouns)
        assert set(sense.label.split(", ")) < set(nouns)
        own = {*nouns, *topic, *(thesaurus.word(f"{verb}/v").word for verb in verbs)}
        assert sense.clues and {clue.context for clue in sense.clues} <= own
        assert len(sense.examples) == 3
        assert all(example.document.startswith(nouns[0]) for example in sense.examples)


def test_a_word_with_one_sense_has_one_group(thesaurus, model):
    (sense,) = thesaurus.senses("wagon", model=model)
    assert list(sense.neighbors) == thesaurus.neighbors("wagon")


@pytest.mark.parametrize(
    ("measure", "contexts"), [("recommended", "combined"), ("avg-kl", "window:2"), ("l1", "topic")]
)
def test_each_neighbour_is_in_one_sense_with_its_score(thesaurus, measure, contexts):
    listed = [n for sense in thesaurus.senses("organ", measure, contexts) for n in sense.neighbors]
    assert len(listed) == len({each.key for each in listed})
    assert set(listed) >= set(thesaurus.neighbors("organ", measure, contexts))


def test_tiny_and_textless_thesauri(build, from_counts):
    tiny = build("The cat drank milk. The dog drank milk.\n\nZebra.")
    assert tiny.senses("zebra", contexts="window:2") == []
    assert [sense.neighbors[0].word for sense in tiny.senses("cat")] == ["dog"]
    table = from_counts(["purr", "bark", "fly"], cat=(9, 1, 0), dog=(5, 2, 0), hen=(0, 0, 90))
    (sense,) = table.senses("cat")
    assert (sense.label, sense.clues[0].context, sense.examples) == ("dog", "purr", ())


def test_reuters(reuters):
    found = reuters.senses("interest", model=False)
    rate, stake = ({each.word for each in s.neighbors[:5]} for s in found)
    assert {"rate", "stake"} <= rate ^ stake and ("rate" in rate) != ("stake" in rate)
    assert [len(reuters.senses(w, model=False)) for w in ("wheat", "copper", "buy")] == [1, 1, 1]


@pytest.mark.parametrize("count", [None, 1, 3, 25])
def test_senses_are_those_of_the_sorted_lines(thesaurus, model, count):
    senses = thesaurus.senses("organ", "l1", "window:2", count, model)
    lines = thesaurus.sort_lines("organ", count, model)
    assert len({each.label for each in senses}) == len(senses) == (count or 2)
    assert [(s.label, s.count) for s in senses] == [(s.sense, s.count) for s in lines.senses]
    assert [s.word for s in senses] == [lines.as_word(s.sense) for s in lines.senses]
    assert [s.count for s in senses] == sorted((s.count for s in senses), reverse=True)
    assert sum(s.share for s in senses) == pytest.approx(1) and senses[-1].count > 0


@pytest.mark.parametrize("count", [0, -1, 101])
def test_a_senseless_number_is_refused(thesaurus, count):
    for ask in (thesaurus.senses, thesaurus.sort_lines):
        with pytest.raises(ThesaurusError, match="from 1 to 100"):
            ask("organ", senses=count)


@pytest.mark.parametrize("count", [1, 2, 3, 7])
def test_general_english_gives_as_many_as_are_asked_for(general, count):
    senses = general.senses("bank", senses=count)
    assert len({each.label for each in senses}) == count
    assert {(each.count, each.share, each.word) for each in senses} == {(None, None, None)}


@pytest.mark.parametrize("seed", range(5))
def test_linked_is_average_linkage(seed):
    half = np.triu(np.random.default_rng(seed).random((12, 12)), 1)
    labels = fcluster(linkage(1 - half[np.triu_indices(12, 1)], "average"), 0.45, "distance")
    expected = {tuple(np.flatnonzero(labels == label)) for label in labels}
    assert set(map(tuple, average_linkage(half + half.T, np.ones(12), 0.55))) == expected


def test_a_found_sense_says_whether_its_lines_are_a_sample(sample):
    for word, is_sample in (("war", True), ("coinage", False)):
        senses = sample.senses(word, model=False)
        assert (sum(each.word.count for each in senses) < sample.word(word).count) == is_sample
        assert {each.word.is_sample for each in senses} == {is_sample}
