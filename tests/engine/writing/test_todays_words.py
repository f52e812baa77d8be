"""Recent words, connectives and idioms, with and without the sentence models."""

import pytest


@pytest.fixture(params=[False, True], ids=["counted", "read"])
def suggest(request, general):
    if request.param:
        request.getfixturevalue("sentence_models")
    return lambda sentence, **options: general.suggest(sentence, model=request.param, **options)


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("The [app] keeps freezing.", "application"),
        ("He quit because of [burnout].", "exhaustion"),
        ("She founded a [startup].", "venture"),
        ("He [texted] me at noon.", "messaged"),
        ("He [texted] me at noon.", "DMed"),
        ("I left [because] it was late.", "since"),
        ("We talked [about] the weather.", "concerning"),
        ("It costs [about] ten euros.", "roughly"),
        ("[In addition], we need chairs.", "Furthermore"),
        ("Our method [consists of] three steps.", "comprises"),
        ("The exam was [a piece of cake].", "easy"),
    ],
)
def test_a_sensible_word_is_strong(suggest, sentence, expected):
    assert expected in [each.text for each in suggest(sentence).replacements if each.strong]


@pytest.mark.parametrize(
    ("sentence", "word", "taken"),
    [
        ("The exam was a piece of cake.", "cake", "a piece of cake"),
        ("She cut him a piece of cake.", "cake", "cake"),
        ("It failed because of the rain.", "because", "because of"),
        ("We met at last.", "last", "at last"),
        ("We met at last night's party.", "last", "last"),
    ],
)
def test_a_cursor_takes_a_set_phrase_only_where_it_is_meant(suggest, sentence, word, taken):
    found = suggest(sentence, at=sentence.index(word) + 1)
    assert sentence[found.start : found.end] == taken


@pytest.mark.parametrize(
    ("sentence", "barred"),
    [
        ("We met on [Tuesday].", {"wednesday", "monday"}),
        ("The garage [charged] me fifty euros.", {"pay"}),
        ("She painted the door [yellow].", {"green", "red"}),
        ("It was [mean] of him to laugh.", {"kind"}),
        ("My eyes were [open].", {"opened"}),
        ("The talk was [boring].", {"bored"}),
    ],
)
def test_a_word_that_says_something_else_is_never_offered(suggest, sentence, barred):
    words = {each.word.word for each in suggest(sentence, k=0).replacements}
    assert words and barred.isdisjoint(words)


@pytest.mark.parametrize(
    ("word", "expected"),
    [
        ("happy", {"delighted", "thrilled", "elated"}),
        ("viral", {"trending"}),
        ("texted", {"message"}),
        ("because", {"since", "as"}),
        ("in addition", {"moreover", "besides"}),
        ("consist of", {"comprise"}),
        ("a piece of cake", {"easy", "a breeze"}),
    ],
)
def test_a_search_shows_them_at_once(general, word, expected):
    groups = general.choices(word)
    assert expected <= {each.word.word for g in groups for each in g.choices if each.strong}


def test_wiktionary_s_rare_senses_do_not_crowd_a_search(general):
    assert "n" not in {group.pos for group in general.choices("bright")}
    assert "meat" not in {group.choices[0].word.word for group in general.choices("cat")}


def test_each_word_names_the_list_that_has_it(general):
    sources = {c.word.word: c.sources for g in general.choices("because") for c in g.choices}
    assert sources["since"] == ("phrases",)
    sources = {source for g in general.choices("big") for c in g.choices for source in c.sources}
    assert {"corpus", "wordnet", "wiktionary"} <= sources
