"""Learning the weights, and the figures that judge them."""

import numpy as np
import pytest
from scipy.special import expit

from benchmarks.fitting import Labelled, fit_ranker, fit_reranker, fit_sense_weights
from benchmarks.ranking import ask, cross_validated
from benchmarks.substitutes import MODEL_LABELLED, Answer, Passage, figures, read_passages


def labelled(random, log_odds, gold_set=0, count=40_000):
    features = {"x": random.normal(3, 2, count), "y": random.normal(size=count)}
    credits = expit(log_odds(**features))
    return Labelled(features | {"constant": np.ones(count)}, credits, gold_set)


def test_the_ranker_finds_the_weights_and_keeps_the_first_set_s_bias():
    random = np.random.default_rng(0)
    first = labelled(random, lambda x, y: 0.5 * x - y - 3)
    ranker = fit_ranker([first, labelled(random, lambda x, y: 0.5 * x - y - 5, 1)])
    assert ranker.weights == pytest.approx({"x": 0.5, "y": -1, "constant": 0}, abs=0.03)
    assert ranker.bias == pytest.approx(-3, abs=0.1)


def test_the_reranker_learns_what_no_line_can():
    rows = labelled(np.random.default_rng(0), lambda x, y: (x - 3) * y)
    errors = [
        np.abs(scores - rows.credits).mean()
        for scores in (
            fit_reranker([rows]).scores(rows.features),
            fit_ranker([rows]).scores({"all": rows.features}),
        )
    ]
    assert errors[0] < 0.05 < 0.2 < errors[1]


def test_a_sense_feature_that_tells_nothing_gets_little_weight():
    random, words = np.random.default_rng(0), []
    for _ in range(400):
        clue, noise = random.normal(size=(2, 4))
        right = np.argmax(2 * clue + random.gumbel(size=4))
        words.append(Labelled({"clue": clue, "noise": noise}, np.eye(4)[right]))
    assert fit_sense_weights(words) == pytest.approx({"clue": 2, "noise": 0}, abs=0.3)


def test_f10_counts_only_strong_words_and_first_counts_any():
    passages = [Passage("", "", "n", {"a"}, {"a", "b", "c"}), Passage("", "", "n", {"d"}, {"d"})]
    found = figures(passages, [Answer(["b", "a", "z", "c"], 3), Answer([])])
    assert found == pytest.approx((100 * 2 * 1 / (3 + 2), 100 * 2 * 2 / (3 + 4), 0.5))
    assert figures(passages[1:], [Answer(["d"], 0)]) == (0, 0, 1)


def test_our_own_sentences_each_mark_one_word():
    passages = read_passages(MODEL_LABELLED)
    assert len(passages) > 300
    assert all(each.text.count("[") == each.text.count("]") == 1 for each in passages)
    assert all(each.lemma not in each.conceivable for each in passages)


def test_training_beats_libreoffice_s_figures(general, data, sentence_models):
    passages = read_passages(data / "gold" / "swords-dev.tsv")[::5]
    cases = (ask(general, "wordnet", passages, model) for model in (False, True))
    for answers in cross_validated(*cases):
        found = figures(passages, answers)
        assert found.acceptable > 17 and found.conceivable > 30
