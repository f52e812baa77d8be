"""`thesaurus words-for`."""

from thesaurus_gui import GENERAL_ENGLISH


def test_a_description(cli, sentence_models):
    done = cli("words-for", GENERAL_ENGLISH, "fear of heights", "-k", 3, "--json")
    assert len(done.json) == 3 and done.json[0]["word"] == "acrophobia" and done.err == ""
    assert {"word", "pos", "definition", "score"} <= done.json[0].keys()


def test_without_the_models_it_says_so_unless_that_was_asked_for(cli, no_models):
    done = cli("words-for", GENERAL_ENGLISH, "very drunk")
    assert "(informal)" in done.out and "thesaurus models --download" in done.err
    assert cli("words-for", GENERAL_ENGLISH, "very drunk", "--no-model").err == ""


def test_filters_alone_need_no_models(cli, no_models):
    done = cli("words-for", GENERAL_ENGLISH, "", "--like", "d*", "--rhymes", "night", "--json")
    assert "delight" in [each["word"] for each in done.json] and done.err == ""
    assert "glad" in cli("words-for", GENERAL_ENGLISH, "--like", "gl*", "--syllables", 1).out


def test_when_no_word_fits(cli):
    done = cli("words-for", GENERAL_ENGLISH, "", "--like", "glz", "--json")
    assert done.json == [] and "--like 'glz*'" in done.err


def test_with_nothing_to_go_on(cli):
    done = cli("words-for", GENERAL_ENGLISH, "")
    assert done.status != 0 and done.out == "" and "Describe the word" in done.err


def test_a_pattern_may_stand_in_the_description(cli, no_models):
    found = cli("words-for", GENERAL_ENGLISH, "gl*", "--json").json
    assert found == cli("words-for", GENERAL_ENGLISH, "", "--like", "gl*", "--json").json != []
