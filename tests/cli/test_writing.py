import pytest

from thesaurus_gui import GENERAL_ENGLISH

pytestmark = pytest.mark.usefixtures("no_models")
EXPERIMENT = "We [made] an experiment."


def test_card(cli):
    arguments = "card", GENERAL_ENGLISH, "strong", "--instead-of", "powerful"
    card = cli(*arguments, "--json").json
    assert [*card][:3] == ["word", "pos", "definition"]
    for key in ("labels", "examples", "prepositions", "collocates", "more_than", "less_than"):
        assert isinstance(card[key], list) and all(isinstance(each, str) for each in card[key])
    assert f"More than “powerful”: {', '.join(card['more_than'])}\n" in cli(*arguments).out
    assert "brainy, adjective (informal)" in cli("card", GENERAL_ENGLISH, "brainy").out
    assert "Verbs: conduct" in cli("card", GENERAL_ENGLISH, "experiment").out
    unknown = cli("card", GENERAL_ENGLISH, "stronng")
    assert unknown.status and "Did you mean: strong" in unknown.err


def test_lists_show_labels(cli):
    assert "kid (informal)" in cli("choices", GENERAL_ENGLISH, "child").out
    arguments = "suggest", GENERAL_ENGLISH, "The [children] played.", "--like", "k*"
    assert "kids (informal)" in cli(*arguments).out
    assert cli(*arguments, "--json").json[0]["labels"] == ["informal"]


def test_partners_are_printed_under_the_table(cli):
    last = cli("suggest", GENERAL_ENGLISH, EXPERIMENT).out.splitlines()[-1]
    assert last.startswith("Often with “experiment”: ") and "conducted *" in last


@pytest.mark.parametrize("k", [3, 10, 11, 20])
def test_partners_join_the_json_only_after_the_first_ten(cli, general, k):
    rows = cli("suggest", GENERAL_ENGLISH, EXPERIMENT, "-k", k, "--json").json
    ranked = general.suggest(EXPERIMENT, k=k).replacements
    assert len(rows) == len({row["text"] for row in rows}) == k
    assert [row["text"] for row in rows[:10]] == [each.text for each in ranked[:10]]
    assert [row["score"] for row in rows] == sorted((row["score"] for row in rows), reverse=True)
    assert not any(row["strong"] for row in rows[10:])
    if k == 20:
        assert [row["partner"] for row in rows if row["text"] == "conducted"] == ["experiment"]


def test_no_word_has_the_shape(cli):
    for command, text in (("choices", "cold"), ("suggest", "a [cold] day")):
        assert "of that shape" in cli(command, GENERAL_ENGLISH, text, "--like", "zzz*").err


def test_a_description_is_sent_to_words_for(cli):
    outcome = cli("choices", GENERAL_ENGLISH, "fear of heights")
    assert outcome.status and "feast" not in outcome.err
    assert "thesaurus words-for builtin:english 'fear of heights'" in outcome.err
