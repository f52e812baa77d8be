import random

import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage

from thesaurus_gui.engine.senses import uses
from thesaurus_gui.engine.senses.groups import average_linkage
from thesaurus_gui.engine.senses.topics import starting_weights

MUSIC = ["piano", "violin", "flute"], ["played", "tuned", "heard"], ["concert", "choir", "melody"]
BODY = ["kidney", "liver", "lung"], ["removed", "cut", "healed"], ["hospital", "patient", "blood"]
OTHER = ["wagon", "cart", "truck"], ["drove", "loaded", "sold"], ["market", "road", "farm"]


def documents(kind, count, extra=()):
    nouns, verbs, topic = kind
    choose = random.Random(nouns[0]).choice
    return {
        f"{nouns[0]}{number}.txt": " ".join(
            f"They {choose(verbs)} the {noun} for the {choose(topic)}." for noun in (*nouns, *extra)
        )
        for number in range(count)
    }


@pytest.fixture
def thesaurus(build):
    ambiguous = documents(BODY, 150, ["organ"]) | documents(MUSIC, 15, ["organ"])
    return build(ambiguous | documents(OTHER, 200))


def test_a_minority_sense_has_its_own_neighbours_clues_and_examples(thesaurus):
    senses = thesaurus.senses("organ")
    assert len(senses) == 2
    for sense, (nouns, verbs, topic) in zip(senses, (BODY, MUSIC), strict=True):
        assert {each.word for each in sense.neighbors[:3]} == set(nouns)
        assert set(sense.label.split(", ")) < set(nouns)
        own = {*nouns, *topic, *(thesaurus.word(f"{verb}/v").word for verb in verbs)}
        assert sense.clues and {clue.context for clue in sense.clues} <= own
        assert len(sense.examples) == 3
        assert all(example.document.startswith(nouns[0]) for example in sense.examples)


def test_a_word_with_one_sense_has_one_group(thesaurus):
    (sense,) = thesaurus.senses("wagon")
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
    rate, stake = ({each.word for each in s.neighbors[:5]} for s in reuters.senses("interest"))
    assert {"rate", "stake"} <= rate ^ stake and ("rate" in rate) != ("stake" in rate)
    assert [len(reuters.senses(word)) for word in ("wheat", "copper", "buy")] == [1, 1, 1]


@pytest.mark.parametrize("seed", range(5))
def test_linked_is_average_linkage(seed):
    half = np.triu(np.random.default_rng(seed).random((12, 12)), 1)
    labels = fcluster(linkage(1 - half[np.triu_indices(12, 1)], "average"), 0.45, "distance")
    expected = {tuple(np.flatnonzero(labels == label)) for label in labels}
    assert set(map(tuple, average_linkage(half + half.T, np.ones(12), 0.55))) == expected


def test_two_tight_groups_stay_apart_though_fairly_alike():
    likeness = np.kron([[0.9, 0.4], [0.4, 0.9]], np.ones((3, 3)))
    assert len(average_linkage(likeness, np.ones(6), 0.3)) == 1
    parts = average_linkage(likeness, np.ones(6), 0.3, gap=0.6)
    assert [part.tolist() for part in parts] == [[0, 1, 2], [3, 4, 5]]


def test_unrelated_text_leaves_the_sample_of_uses_alone(build, monkeypatch):
    monkeypatch.setattr(uses, "MOST_USES", 20)
    texts = {f"m{n}.txt": "Yes. " * n + "They played the organ." for n in range(60)}

    def sampled(texts):
        thesaurus = build(texts)
        corpus = thesaurus._model.corpus
        positions, stretches = uses._spread_sample(corpus, thesaurus._unit("organ"))
        return set((positions - stretches).tolist())

    before, after = sampled(texts), sampled({"a.txt": "They played the organ."} | texts)
    assert len(before) == 20 and len(before & after) >= 19


def test_a_word_starts_with_the_same_weights_among_any_others():
    alone, among = starting_weights(["choir"]), starting_weights(["blood", "choir"])
    assert (alone[0] == among[1]).all() and (among[0] != among[1]).any() and (among > 0).all()
