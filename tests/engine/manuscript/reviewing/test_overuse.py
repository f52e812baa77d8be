import pytest
from scipy.stats import power_divergence

from thesaurus_gui import ThesaurusError
from thesaurus_gui.engine.manuscript.reviewing.overuse import log_likelihood

PLAIN = "The man opened the door and saw a long road. " * 200
REFERENCE = PLAIN + "A strange bird sang. The small dog ran. The baker smiled. " * 3


def test_overused_words_are_common_words_and_no_names(build):
    habits = "It was a strange day. He met Mr Small and Zorbin. She saw the glorp. " * 12
    manuscript = build(PLAIN[:900] + habits + "The small cat slept. " * 2)
    (found,) = manuscript.overused(build(REFERENCE))
    assert (found.word.word, found.word.count, found.reference_count) == ("strange", 12, 3)
    assert 15 < found.ratio < 30


def test_a_text_overuses_nothing_beside_itself(build):
    reference = build(REFERENCE)
    assert reference.overused(reference) == []


def test_an_untagged_manuscript(build):
    manuscript = build(PLAIN[:900] + "It was strange. " * 12, analyzer="plain")
    assert [each.word.word for each in manuscript.overused(build(REFERENCE))] == ["strange"]


def test_lemmas_are_not_compared_with_forms(build):
    with pytest.raises(ThesaurusError, match="same unit"):
        build(PLAIN, unit="form").overused(build(PLAIN))


def test_log_likelihood():
    expected = power_divergence([30, 70], [10, 90], lambda_="log-likelihood").statistic
    assert log_likelihood((30, 70), (1_000, 9_000)) == pytest.approx(expected)
