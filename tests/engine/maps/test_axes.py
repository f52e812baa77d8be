import pytest

from thesaurus_gui import Contexts, ThesaurusError

ROWS = {"rhodium": (100, 4, 1), "gold": (10000, 400, 100), "disease": (10000, 100, 400)}
TEXTS = {
    "a.txt": "The rich king hoarded silver. Rich towns mine silver.",
    "b.txt": "Disease struck the poor village.",
    "c.txt": "Zebras graze.",
}


def test_counts_weights_and_angles(from_counts):
    thesaurus, words = from_counts(["take", "rich", "poor"], **ROWS), list(ROWS)
    rhodium, gold, disease = thesaurus.word_axes(words, "rich", "poor")
    assert [(p.x, p.y) for p in (rhodium, gold, disease)] == [(4, 1), (400, 100), (100, 400)]
    assert rhodium.angle_to(gold) == pytest.approx(0, abs=1e-5)
    assert gold.cosine_to(disease) == pytest.approx(8 / 17)
    _, gold, disease = thesaurus.word_axes(words, "rich", "poor", "ppmi")
    assert gold.angle_to(disease) == 90


@pytest.mark.parametrize("contexts", ["topic:10", Contexts("topic:10", dimension_words=1)])
def test_any_word_can_be_an_axis(build, contexts):
    thesaurus = build(TEXTS)
    points = thesaurus.word_axes(["silver", "disease", "zebra"], "rich", "poor", contexts=contexts)
    assert [(p.x, p.y) for p in points] == [(4, 0), (0, 1), (0, 0)]
    assert points[0].cosine_to(points[2]) == 0


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (("rich", "wealthy"), "not in this thesaurus"),
        (("rich", "the"), "function word"),
        (("rich", "poor", "tfidf"), "Unknown weighting"),
        (("rich", "poor", "freq", "occurrence"), "not single words"),
    ],
)
def test_mistakes(build, arguments, message):
    with pytest.raises(ThesaurusError, match=message):
        build(TEXTS).word_axes(["silver"], *arguments)
