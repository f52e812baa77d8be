from tests.engine.senses.texts import organs
from thesaurus_gui import Thesaurus


def test_senses_can_be_counted(cli, sample):
    asked = "senses", sample.path, "duty", "--senses", 3, "--no-model"
    senses = cli(*asked, "--json").json
    assert len(senses) == 3 and round(sum(each["share"] for each in senses), 6) == 1
    assert f"about {senses[0]['count']:,} uses" in cli(*asked).out


def test_sort_lines(cli, build):
    thesaurus = build(organs(30, 10))
    path, ids = thesaurus.path, [each.id for each in thesaurus.lines("organ")]
    asked = "sort-lines", path, "organ", "--no-model"
    found = cli(*asked, "--senses", 3, "--all", "--json").json
    assert len(found["senses"]) == 3 and found["is_found"] and not found["used_model"]
    assert [each["id"] for each in found["lines"]] == ids
    assert found["lines"][0].keys() == {"id", "sense", "confidence", "tagged"}
    assert len(cli(*asked, "--where", "file=piano*", "--json").json["lines"]) == 10

    cli("edit", "tag", path, "organ", "--sense", "body", *ids[:3])
    cli("edit", "tag", path, "organ", "--sense", "music", *ids[-3:])
    senses = cli(*asked, "--json").json["senses"]
    assert [(s["sense"], s["count"], s["tagged"]) for s in senses] == [
        ("body", 30, 3),
        ("music", 10, 3),
    ]
    shown = cli(*asked, "-k", 2).out
    assert ["body", "3", "27", "75", "30"] in [row.split() for row in shown.splitlines()]
    doubtful = thesaurus.sort_lines("organ", model=False).doubtful(2)
    assert all(each.id in shown for each in doubtful) and shown.count("[organ]") == 2
    refused = cli(*asked, "--senses", 2)
    assert refused.status and "has tagged lines" in refused.err

    (path.with_suffix("") / "kidney0.txt").write_text("It is gone.")
    thesaurus.close()
    Thesaurus.build([], path, refresh=True).close()
    after = cli(*asked, "--json")
    assert [each["line"] for each in after.json["lost"]] == ids[:1] and ids[0] in after.err


def test_general_english_has_no_lines_to_sort(cli):
    refused = cli("sort-lines", "builtin:english", "bank")
    assert refused.status and "no text" in refused.err
