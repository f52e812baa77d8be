"""The General English that ships."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import move_user_folders, user_folders
from thesaurus_gui import GENERAL_ENGLISH, Thesaurus, ThesaurusError, UnknownWord, thesaurus_at
from thesaurus_gui.engine.model.general import FOLDER


@pytest.fixture(scope="module")
def english():
    return Thesaurus.open(GENERAL_ENGLISH)


def words(found):
    return [each.word for each in found]


def test_its_size(english):
    sizes = [path.stat().st_size for path in FOLDER.iterdir()]
    assert sum(sizes) <= 45e6
    assert max(sizes) <= 25e6
    assert english.info().tokens >= 120e6
    assert english.info().words == len(english.words())
    assert sum(not word.is_name for word in english.words()) >= 45_000


def test_it_opens_again_by_its_path(english):
    assert thesaurus_at(english.path) == english.path == Path(GENERAL_ENGLISH)
    assert Thesaurus.open(english.path).name == "General English"
    assert not english.has_text


@pytest.mark.parametrize(
    ("word", "neighbor"),
    [
        ("happy", "cheerful"),
        ("shone", "gleam"),
        ("gave up", "abandon"),
        ("very", "extremely"),
        ("however", "nevertheless"),
        ("laptops", "computer"),
    ],
)
def test_everyday_words_have_their_neighbours(english, word, neighbor):
    assert neighbor in words(english.neighbors(word))


def test_the_neighbours_agree_with_people(english, data):
    names = ("wordnet-queries.tsv", "simlex999.tsv", "men3000.tsv")
    lists, simlex, men = (r.figures for r in english.evaluate([data / "gold" / n for n in names]))
    assert lists["p_at_10"] >= 0.165
    assert simlex["rho"] >= 0.46
    assert men["rho"] >= 0.68


def test_opposites_need_no_text(english):
    assert "sell" in words(english.opposites("buy"))
    assert "purchase" not in words(english.opposites("buy"))


def test_senses_need_no_text(english):
    senses = english.senses("bank")
    [river], [money] = ([s for s in senses if w in words(s.neighbors)] for w in ("shore", "firm"))
    assert river != money
    assert river.clues
    assert not river.examples


def test_pasted_sentences_are_analysed(english):
    found = english.suggest("It was a [colder] night.").replacements
    assert "chillier" in [each.text for each in found]
    text = "She drank a cup of hot glorp. He sipped his glorp. We poured the glorp into mugs."
    assert "coffee" in words(english.guess_neighbors("glorp", text))


def test_no_lump_of_pruned_counts_shows(english):
    shown = english.explain("begin", "start", k=0), english.sketch("decision", "combined", k=0)
    assert "(left out)" not in repr(shown)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["examples", GENERAL_ENGLISH, "cold"], "no sentences"),
        (["similar", GENERAL_ENGLISH, "cold", "-c", "window:5"], "Choose from: combined, grammar"),
        (["evaluate", GENERAL_ENGLISH, "--pseudo-words"], "needs the text"),
        (["build", "--sample", "-o", GENERAL_ENGLISH], "read-only"),
        (["build", "--refresh", "-o", GENERAL_ENGLISH], "read-only"),
    ],
)
def test_what_it_cannot_do_is_refused_with_the_reason(cli, arguments, message):
    outcome = cli(*arguments)
    assert outcome.status == 1
    assert message in outcome.err


def test_no_column_of_documents_shows(cli):
    for arguments in (("words", GENERAL_ENGLISH), ("sketch", GENERAL_ENGLISH, "decision")):
        listed = cli(*arguments, "-k", 1).out
        assert "count" in listed
        assert "documents" not in listed


def test_a_rare_name_has_a_count_but_no_entry(english):
    assert english.readings("Tarzan", rare=True)[0].count > 100
    with pytest.raises(UnknownWord, match="rare name"):
        english.neighbors("Tarzan")
    with pytest.raises(ThesaurusError, match="Paste in a few"):
        english.guess_neighbors("Tarzan")


def test_word_axes_use_the_contexts_that_it_has(cli):
    tea, road = cli("map", GENERAL_ENGLISH, "tea", "road", "--axes", "cup", "side", "--json").json
    assert tea["x"] > tea["y"]
    assert road["x"] < road["y"]


def test_judgements_go_to_the_users_data_folder(cli, tmp_path, monkeypatch):
    move_user_folders(monkeypatch, tmp_path / "data")
    monkeypatch.chdir(tmp_path)
    Thesaurus.open(GENERAL_ENGLISH).judgements.judge("happy", "glad", "synonym")
    monkeypatch.chdir(tmp_path / "data")
    judgements = Thesaurus.open(GENERAL_ENGLISH).judgements
    assert judgements.path == tmp_path / "data/thesaurus-gui/general-english/judgements.sqlite"
    output = tmp_path / "accepted.csv"
    assert not cli(
        "export", GENERAL_ENGLISH, "--format", "csv", "--accepted-only", "-o", output
    ).status
    assert "glad" in output.read_text(encoding="utf-8")


def test_a_read_only_home_leaves_no_temporary_folder_behind(tmp_path):
    (tmp_path / "file").touch()
    (temporary := tmp_path / "temporary").mkdir()
    home = tmp_path / "file" / "home"
    variables = user_folders(home) | {"XDG_CACHE_HOME": str(home), "TMPDIR": str(temporary)}
    command = [sys.executable, "-m", "thesaurus_gui.cli", "score", GENERAL_ENGLISH, "tea", "coffee"]
    ended = subprocess.run(command, env=os.environ | variables, capture_output=True, check=True)
    assert b"recommended" in ended.stdout
    assert not [*temporary.iterdir()]


def test_it_works_where_nothing_can_be_saved(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    move_user_folders(monkeypatch, tmp_path / "file" / "data")
    english = Thesaurus.open(GENERAL_ENGLISH)
    assert "vehicle" in english.expand("car").expanded
    with pytest.raises(ThesaurusError, match="Could not save"):
        english.judgements.judge("happy", "glad", "synonym")


def test_a_word_that_is_also_a_name_is_offered_as_the_word(english):
    offered = {each.word.display for group in english.choices("volition") for each in group.choices}
    assert "will" in offered and "Will" not in offered
