import random
import re
from collections import Counter

import numpy as np
import pytest
from scipy.stats import power_divergence

from tests.helpers import KITCHEN
from thesaurus_gui import ThesaurusError, UnknownWord, has_definitions
from thesaurus_gui.engine.reference import definitions
from thesaurus_gui.engine.reference.english import english_reference
from thesaurus_gui.engine.writing.card.collocates import _log_likelihoods
from thesaurus_gui.engine.writing.card.company import Company
from thesaurus_gui.engine.writing.card.examples import with_word

needs_definitions = pytest.mark.skipif(not has_definitions(), reason="WordNet is not installed")


def test_two_words_are_told_apart(general):
    strong, powerful = general.card("strong", "powerful"), general.card("powerful", "strong")
    assert {"wind", "evidence"} <= set(strong.more_than) and "engine" in strong.less_than
    assert (strong.more_than, strong.less_than) == (powerful.less_than, powerful.more_than)
    rare = general.card("penitent", "sorry")
    assert rare.more_than and "terribly" in rare.less_than
    assert general.card("strong").more_than == general.card("strong", "strong").less_than == ()


def test_a_noun_has_its_verbs_and_adjectives(general):
    card = general.card("experiments")
    assert (card.word, card.pos) == ("experiment", "n")
    assert {"conduct", "perform", "carry out"} <= set(card.verbs)
    assert "scientific" in card.adjectives
    assert {*card.verbs, *card.adjectives} <= set(card.collocates)
    assert "do" in general.card("homework").verbs


def test_collocates_are_distinct_content_words(general):
    words = [each for each in general.words(5_000) if not each.is_name]
    for word in random.Random(0).sample(words, 40):
        collocates = general.card(word).collocates
        assert len(set(collocates)) == len(collocates) and word.word not in collocates
        for each in collocates:
            assert re.fullmatch(r"[^\W\d_]+([-' ][^\W\d_]+)*", each) and each.islower()
            assert not english_reference().is_offensive(each, "x")


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("depend", {"on"}),
        ("clever", {"at", "with"}),
        ("accuse", {"of"}),
        ("enter", {"into"}),
        ("access/n", {"to"}),
        ("red/a", set()),
        ("likely/a", set()),
        ("discuss", set()),
        ("table/n", set()),
        ("count on", set()),
    ],
)
def test_prepositions_are_those_that_the_word_governs(general, word, expected):
    assert set(general.card(word).prepositions) == expected


def test_the_part_of_speech_is_the_one_that_both_words_have(general):
    assert [general.card("light", other).pos for other in ("lamp", "ignite", "heavy")] == [*"nva"]
    assert general.card("light/n", "ignite").more_than == ()


@needs_definitions
def test_the_definition_is_that_of_the_sense(general):
    assert "light" in general.card("bright").definition
    card = general.card("bright", "clever")
    assert "learning" in card.definition and all("bright" in each for each in card.examples)
    for group in general.choices("clever"):
        for choice in group.choices:
            if choice.word.word == "bright":
                assert general.card("bright", sense=choice.sense).definition == card.definition


def test_without_wordnet_s_definitions(general, monkeypatch):
    monkeypatch.setattr(definitions, "find_wordnet", lambda: None)
    card = general.card("brainy", "bright")
    assert (card.definition, card.examples, card.labels) == (None, (), ("informal",))
    assert general.card("smartphone").definition  # It is our own.


def test_an_example_must_have_the_word():
    examples = ["a smart child", "an outsmarted rival", "a bright child", "the smartest one"]
    assert with_word(examples, "smart", "a") == ["a smart child", "the smartest one"]
    assert with_word(["She gave the plan up", "Give in"], "give up", "v") == [
        "She gave the plan up"
    ]


@pytest.mark.parametrize("options", [{}, {"unit": "form"}, {"analyzer": "plain"}])
@pytest.mark.parametrize("reference", [None, "none"])
def test_any_thesaurus_gives_a_card(build, options, reference):
    others = "The dog chased a cat. A boy threw the ball. The girl read a long book.\n"
    thesaurus = build((KITCHEN + others * 3) * 4, **options)
    card = thesaurus.card("tomato", "soup", reference)
    assert "ripe" in card.collocates and "ripe" in card.more_than and "hot" in card.less_than
    assert card.examples and all("tomato" in each for each in card.examples)
    assert bool(card.definition) == (reference is None and has_definitions())


def test_a_word_that_only_one_source_has(build):
    thesaurus = build("We fed the zorp. They fed a zorp. " + KITCHEN)
    card = thesaurus.card("zorp", "soup")
    assert card.definition is None and card.verbs == ("feed",) and "zorp" in card.examples[0]
    card = thesaurus.card("gave up", "slice")
    assert (card.word, card.pos, card.collocates, card.less_than) == ("give up", "v", (), ())


def test_a_word_below_the_minimum_count_is_counted_in_the_text(build):
    thesaurus = build(KITCHEN * 5 + "The cook sliced the leek. " * 2, min_count=5)
    assert thesaurus.card("leek").verbs == ("slice",)


def test_a_table_of_counts_gives_a_card(from_counts):
    table = from_counts(["purr", "bark", "fly"], cat=(30, 1, 0), dog=(1, 30, 0), hen=(0, 0, 90))
    card = table.card("cat", "dog", "none")
    assert (card.collocates, card.more_than, card.less_than) == (("purr",), ("purr",), ("bark",))


def test_bad_input_is_refused(general):
    for arguments in (("",), ("qwzx",), ("strong", "qwzx")):
        with pytest.raises(UnknownWord):
            general.card(*arguments)
    for sense in (-1, 10**9):
        with pytest.raises(ThesaurusError, match="no sense"):
            general.card("strong", sense=sense)


def test_the_statistic_is_the_log_likelihood_ratio():
    generator = np.random.default_rng(0)
    counts, uses = generator.integers(1, 90, (2, 50)), np.array([700, 9_000])
    expected = np.outer(uses / uses.sum(), counts.sum(axis=0))
    reference = power_divergence(counts, expected, lambda_="log-likelihood").statistic
    assert _log_likelihoods(counts, uses) == pytest.approx(reference)


def test_counts_are_exact_where_nothing_was_pruned(sample):
    model = sample._model
    company = Company(model, model.lookup.headword("strong/a"))
    columns = Company(model, model.lookup.headword("powerful")).columns
    own = Counter(dict(zip(company.columns.tolist(), company.counts.tolist(), strict=True)))
    assert company.counts_at_most(columns).tolist() == [own[each] for each in columns.tolist()]


def test_a_pruned_count_is_not_taken_for_none(general):
    model = general._model
    strong, other = (Company(model, model.lookup.headword(w)) for w in ("strong/a", "powerful"))
    missing = np.setdiff1d(other.columns[other.cells(["adjective-of"])], strong.columns)
    bounds = strong.counts_at_most(missing)
    assert bounds.min() >= 1 and bounds.max() < 10  # General English keeps every count from 10.
