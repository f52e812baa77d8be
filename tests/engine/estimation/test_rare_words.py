import pytest

from tests.helpers import KITCHEN
from thesaurus_gui import ThesaurusError


def test_a_word_below_the_minimum_count(build):
    assert build(KITCHEN, min_count=2).guess_neighbors("onion")[0].word in ("pepper", "tomato")


def test_a_new_word_from_pasted_sentences(build):
    text = "A waiter carried the hot glorp. The guest ordered a thick glorp."
    for contexts in ("combined", "grammar", "sentence", "document"):
        found = build(KITCHEN).guess_neighbors("Glorp", text, "cosine-ppmi", contexts, k=4)
        assert {"soup", "stew"} <= {n.word for n in found}


def test_pasting_the_corpus_gives_a_headword_its_own_neighbours(build):
    thesaurus = build(KITCHEN, terms=["ripe tomato"])
    for word in ("soup", "slice", "ripe tomato"):
        guessed, known = thesaurus.guess_neighbors(word, KITCHEN), thesaurus.neighbors(word)
        assert {n.word: n.score for n in guessed} == pytest.approx({n.word: n.score for n in known})


@pytest.mark.parametrize(
    ("text", "message"),
    [("No such word.", "not in the sentences"), ("a " * 60_000, "limit")],
    ids=["absent", "long"],
)
def test_unusable_sentences(build, text, message):
    with pytest.raises(ThesaurusError, match=message):
        build(KITCHEN).guess_neighbors("glorp", text)


def test_a_guess_passes_over_rare_words_and_needless_names(sample):
    text = "Congress should repeal the heavy glorp on imports. We sent an envoy to Glorp."
    common, name = (sample.guess_neighbors("glorp", each, k=0) for each in text.split(". "))
    assert not any(each.is_name or each.is_thin for each in common)
    assert name[0].is_name
    assert any(each.is_thin for each in sample.guess_neighbors("glorp", text, "cosine-ppmi", k=0))
