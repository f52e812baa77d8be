TEXT = " ".join(f"They sold the {word}." for word in ("copper", "zinc", "tin")) + " Dogs bark."


def test_from_a_list_to_a_checked_entry(cli, build, tmp_path):
    folder = build(TEXT).path
    (file := tmp_path / "list.txt").write_text("tin\n\nbrass monkey\n")
    added = cli("worklist", folder, "--add", "Copper", "zinc", "--from", file)
    assert "Not in the corpus: brass monkey." in added.err
    for command in [
        ("judge", "synonym", "zinc", "tin", "--sense", "metal"),
        ("edit define", "a penny", "--sense", "coin"),
        ("edit note", "Rare now.", "--sense", "coin"),
        ("edit label", "tin", "dated", "US"),
        ("edit order", "coin", "metal"),
        ("edit order-words", "tin"),
        ("edit add-example", "A cpoper.", "--document", "a.txt", "--sense", "coin"),
        ("edit correct-example", "A cpoper.", "A copper."),
        ("edit status", "done"),
    ]:
        assert cli(*command[0].split(), folder, "copper", *command[1:], "--json").json["pos"] == "n"
    assert cli("entry", folder, "copper").out == (
        "copper/n\nStatus: done\n\ncoin\n  definition: a penny\n  example: A copper. [a.txt]\n"
        "  note: Rare now.\n\nmetal\n  synonym: tin [dated, US], zinc\n"
    )
    todo = cli("worklist", folder, "--status", "todo", "--json").json
    assert [(each["word"], each["pos"]) for each in todo] == [
        ("zinc", "n"),
        ("tin", "n"),
        ("brass monkey", "x"),
    ]
    kinds = [each["kind"] for each in cli("check", folder, "--json").json]
    assert kinds == ["one-way", "one-way", "no-definition", "no-example"]
    assert len(cli("check", folder, "--fix", "one-way", "--json").json) == 2
    assert len(cli("entries", folder, "--with", "copper", "--json").json) == 2
    assert len(cli("entries", folder, "--search", "penny", "--json").json) == 1
    assert cli("usage-labels", folder, "old", "new").out == "old\nnew\n"
    assert cli("worklist", folder, "copper").status == 1


def test_a_draft_has_no_verdicts_and_spares_the_users(cli, build):
    folder = build(TEXT).path
    cli("judge", folder, "copper", "rejected", "tin")
    words = cli("edit", "draft", folder, "copper", "--json").json["judgements"]
    verdicts = {each["word"]: each["verdict"] for each in words}
    assert (verdicts.pop("tin"), set(verdicts.values())) == ("rejected", {""})


def test_a_list_in_an_old_encoding_is_read_in_the_thesaurus_language(cli, build, tmp_path):
    folder = build(TEXT).path
    for word, name in (("naïve", "a.csv"), ("Chloé", "a.txt"), ("Peña", "a.csv")):
        (file := tmp_path / name).write_bytes(f"{word}\r\ntin\r\n".encode("cp1252"))
        listed = cli("worklist", folder, "--from", file, "--json").json
    assert [each["display"] for each in listed] == ["naïve", "tin", "Chloé", "Peña"]
