# ruff: noqa: F811 (the fixtures are imported)

import pytest

from tests.engine.neural.hub import hub, tiny_files  # noqa: F401
from tests.engine.reference.test_download import SITE, bare_machine, served  # noqa: F401
from tests.helpers import KITCHEN
from thesaurus_gui import Suggestions, has_definitions

SENTENCE = "The cook stirred the [soup]."


@pytest.fixture
def online(hub, served, monkeypatch):
    """Both stand-ins: the hub is reached directly, and NLTK's pages through their proxy."""
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    return served


@pytest.fixture
def kitchen(build):
    """With its table counted, so that no progress is reported."""
    thesaurus = build(KITCHEN)
    thesaurus.suggest(SENTENCE, model=False)
    return thesaurus.path


def test_a_download_brings_the_definitions_too(cli, online, no_models):
    assert cli("models", "--json").json == {"installed": False, "folder": str(no_models)}
    assert "not installed" in cli("models").out and not has_definitions()
    outcome = cli("models", "--download", "--json")
    assert outcome.json == {"installed": True, "folder": str(no_models)}
    assert "356 MB" in outcome.err and "%" in outcome.err
    assert has_definitions()
    assert cli("models", "--download").err == ""


def test_the_models_stay_if_the_definitions_fail(cli, online, no_models):
    online[f"{SITE}/wordnet.zip"] = b"PK"
    outcome = cli("models", "--download", "--json")
    assert outcome.json["installed"]
    assert "thesaurus definitions --download" in outcome.err

    (no_models / "encoder.onnx").write_text("")
    assert "damaged" in cli("models").out
    refused = cli("suggest", "builtin:english", SENTENCE)
    assert refused.status == 1 and "run: thesaurus models --download" in refused.err
    assert cli("suggest", "builtin:english", SENTENCE, "--no-model").status == 0


def test_a_folder_without_the_models(cli, online, hub, tmp_path):
    for arguments, message in {
        (tmp_path / "absent",): "is not a folder",
        (tmp_path,): "missing from",
        (tmp_path, "--download"): "either",
    }.items():
        outcome = cli("models", "--from", *arguments)
        assert outcome.status == 1 and message in outcome.err
    assert not hub.requests and not has_definitions()


def test_suggest_says_in_one_line_what_would_be_better(cli, kitchen, no_models):
    hinted, plain = (cli("suggest", kitchen, SENTENCE, *flag) for flag in ([], ["--no-model"]))
    [line] = hinted.err.splitlines()
    assert "thesaurus models --download" in line
    assert (plain.out, plain.err) == (hinted.out, "")


def test_with_the_models_only_another_language_gets_a_line(cli, build, kitchen, sentence_models):
    assert cli("suggest", kitchen, SENTENCE).err == ""
    german = build("Das Haus ist alt. Das Dach ist alt.", language="de").path
    arguments = "suggest", german, "Das [Haus] ist alt.", "--reference", "none"
    assert "only English" in cli(*arguments).err
    assert "only English" not in cli(*arguments, "--no-model").err


@pytest.mark.parametrize("is_good", [False, True])
def test_no_good_match_comes_before_the_words(cli, monkeypatch, is_good):
    monkeypatch.setattr(Suggestions, "has_good_match", is_good)
    arguments = "suggest", "builtin:english", SENTENCE, "--no-model"
    shown, listed = cli(*arguments), cli(*arguments, "--json")
    assert shown.out.startswith("No good match") == ("No good match" in listed.err) != is_good
    assert listed.json[0]["text"] in shown.out
