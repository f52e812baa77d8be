import shutil

import pytest

from thesaurus_gui import Thesaurus


@pytest.fixture
def thesaurus(build):
    thesaurus = build("The big dog ran. The large dog sat. The big cat sat. A formal talk began.")
    thesaurus.judgements.judge("big", ["large", "formal"], "synonym", "size")
    return thesaurus


def test_a_label_is_for_a_word_or_else_for_the_sense(cli, thesaurus):
    def labels(*arguments):
        entry = cli(
            "edit", "label", thesaurus.path, "big", *arguments, "--sense", "size", "--json"
        ).json
        return [each["labels"] for each in (*entry["judgements"], *entry["sense_details"])]

    assert labels("formal", "rare") == [[], ["rare"]]
    assert labels("us", "dated") == [[], ["rare"], ["US", "dated"]]
    assert labels("big", "nautical") == [[], ["rare"], ["nautical"]]
    assert labels() == [[], ["rare"]]
    assert (
        cli("edit", "label", thesaurus.path, "big", "lagre", "rare", "--sense", "size").status == 1
    )
    assert "CANDIDATE" in cli("edit", "label", thesaurus.path, "big").err


def test_near_synonyms(cli, thesaurus):
    shown = cli("edit", "synonym-note", thesaurus.path, "big", "Alike.", "big", "large").out
    assert "Near-synonyms: big, large\nSynonym note: Alike." in shown
    table = cli("contrast", thesaurus.path, "big", "--json").json
    assert table == cli("contrast", thesaurus.path, "big", "large", "--json").json
    assert ["dog", "1", "1"] in map(
        str.split, cli("contrast", thesaurus.path, "big").out.split("\n")
    )


def test_tags_are_counted_and_a_disagreement_shows_its_line(cli, thesaurus, tmp_path):
    theirs = Thesaurus.open(shutil.copytree(thesaurus.path, tmp_path / "theirs")).judgements
    ids = [each.id for each in thesaurus.lines("big")]
    thesaurus.judgements.tag("big", ids, "size")
    theirs.tag("big", ids[0], "age")
    theirs.export(file := tmp_path / "theirs.json")
    assert "tagged lines: 2" in cli("entry", thesaurus.path, "big").out
    shown = " ".join(cli("import-judgements", thesaurus.path, file).out.split())
    assert "big/a The [big] dog ran. sense “size” sense “age”" in shown


def test_a_long_kind_of_finding_is_folded(cli, thesaurus):
    thesaurus.judgements.add("big", [f"word{n}" for n in range(30)], sense="size")
    shown = cli("check", thesaurus.path).out
    assert (
        "(no-definition): 1\n" in shown and "(no-entry): 32\n" in shown and "And 22 more" in shown
    )
    for flags in (["--all"], ["--kind", "no-entry"]):
        assert cli("check", thesaurus.path, *flags).out.count("which has no entry") == 32
    assert len(cli("check", thesaurus.path, "--kind", "no-example", "--json").json) == 1
