import shutil

import pytest

TEXT = " ".join(f"They sold the {word}." for word in ("copper", "zinc", "tin")) + " Dogs bark."


@pytest.fixture
def folder(build):
    return build(TEXT).path


def test_a_whole_entry(cli, folder):
    for command in [
        ("judge", "synonym", "zinc", "tin"),
        ("judge", "none", "tin"),
        ("judge", "related", "Red metal", "--add", "--sense", "ore"),
        ("edit note", "Check this."),
        ("edit add-sense", "coin"),
        ("edit rename-sense", "ore", "metal"),
        ("edit move", "zinc", "--to", "metal"),
        ("edit add-example", "They sold the copper.", "--document", "text.txt"),
        ("edit move-example", "They sold the copper.", "--to", "metal"),
        ("edit remove-sense", "coin"),
    ]:
        assert cli(*command[0].split(), folder, "copper", *command[1:], "--json").json["pos"] == "n"
    assert cli("entry", folder, "Copper").out == (
        "copper/n\nNote: Check this.\n\nmetal\n"
        "  synonym: zinc\n"
        "  related: Red metal (not in the corpus)\n"
        "  example: They sold the copper. [text.txt]\n"
    )
    assert cli("entries", folder).out.split()[-7:] == ["copper", "n", "2", "0", "1", "1", "yes"]
    cli("edit", "remove", folder, "copper", "red metal")
    cli("edit", "remove-example", folder, "copper", "They sold the copper.")
    (entry,) = cli("entries", folder, "--json").json
    assert ([each["word"] for each in entry["judgements"]], entry["examples"]) == (["zinc"], [])


def test_undo_and_redo_work_across_commands(cli, folder):
    cli("judge", folder, "copper", "synonym", "zinc")
    cli("edit", "clear", folder, "copper")
    assert cli("undo", folder).out == "Undone: Clear the entry (copper)\n"
    assert cli("undo", folder, "--json").json["entries"][0]["judgements"] == []
    assert cli("undo", folder) == (1, "", "There is nothing to undo.\n")
    assert cli("redo", folder).out == "Redone: Mark as synonym (copper)\n"


def test_the_found_senses_are_adopted(cli, sample, tmp_path):
    folder = shutil.copytree(sample.path, tmp_path / "copy")
    entry = cli("edit", "adopt-senses", folder, "power", "--no-model", "--json").json
    senses = sample.senses("power", model=False)
    assert entry["senses"] == [sense.label for sense in senses]
    assert len(entry["judgements"]) == sum(len(sense.neighbors) for sense in senses) > 0


def test_colleagues_exchange_judgements(cli, build, folder, tmp_path):
    other, file = build(TEXT).path, tmp_path / "theirs.json"
    cli("judge", other, "copper", "synonym", "zinc", "tin")
    cli("judge", folder, "copper", "rejected", "tin")
    assert cli("export-judgements", other, "-o", file, "--json").json["entries"] == 1
    shown = cli("import-judgements", folder, file).out
    assert shown.split()[-4:] == ["copper/n", "tin/n", "rejected", "synonym"]
    assert cli("import-judgements", folder, file, "--take-theirs", "--json").json["disagreements"]
    assert cli("import-judgements", folder, file, "--json").json["disagreements"] == []


def test_export(cli, folder, tmp_path):
    path = tmp_path / "synonyms.txt"
    cli("judge", folder, "copper", "rejected", "tin")
    assert cli("export", folder, "--format", "solr", "-o", path, "-k", 1).status == 0
    assert "copper => copper, zinc\n" in path.read_text()
    cli("judge", folder, "tin", "synonym", "zinc")
    result = cli("export", folder, "--format", "solr", "-o", path, "--accepted-only", "--json")
    assert result.json == {"path": str(path), "format": "solr"}
    assert path.read_text() == "tin => tin, zinc\n"


def test_mistakes_get_one_message(cli, folder, tmp_path):
    for arguments, message in [
        (("judge", folder, "copper", "same", "zinc"), "Choose from: synonym"),
        (("judge", folder, "coper", "synonym", "zinc"), "Did you mean: copper"),
        (("import-judgements", folder, tmp_path / "none.json"), "Could not read"),
        (("export", folder, "--format", "doc", "-o", tmp_path / "x"), "Choose from: csv"),
    ]:
        status, out, err = cli(*arguments)
        assert (status, out, err.count("\n")) == (1, "", 1)
        assert message in err


def test_a_table_is_no_file_of_judgements(cli, folder, tmp_path):
    cli("export", folder, "--format", "csv", "-o", tmp_path / "x.csv")
    assert "not a file of judgements" in cli("import-judgements", folder, tmp_path / "x.csv").err


def test_an_emptied_file_is_reported_and_restored(cli, folder):
    cli("judge", folder, "copper", "synonym", "zinc")
    (folder / "judgements.sqlite").write_bytes(b"")
    status, _, err = cli("entry", folder, "copper")
    assert (status, "is empty" in err, "thesaurus restore-judgements" in err) == (1, True, True)
    assert cli("restore-judgements", folder, "--json").json["entries"] == 1
    assert "synonym: zinc" in cli("entry", folder, "copper").out
    shutil.rmtree(folder / "judgements-backups")
    (folder / "judgements.sqlite").write_bytes(b"")
    assert "is empty" in cli("entry", folder, "copper").err
