import pytest

TABLE = """year,text
1850,They cut taxes. They cut the tax. The king raised a heavy tax.
1950,We cut taxes again. We raised a heavy duty. We cut the duty. The robot paid the robot.
"""


@pytest.fixture
def folder(build):
    return build({"a.csv": TABLE}, language="en").path


def test_find(cli, folder, tmp_path):
    found = cli(
        "find", folder, "cut *", "-k", 1, "--sort", "node", "--count-by", "lc", "--json"
    ).json
    assert found["count"] == 4 and found["per_million"] == pytest.approx(4e6 / 38)
    assert [sorted(line) for line in found["lines"]] == [
        ["document", "id", "left", "node", "right"]
    ]
    assert found["frequencies"] == [
        {"value": "cut taxes", "count": 2},
        {"value": "cut the", "count": 2},
    ]
    found = cli("find", folder, "cut", "--where", "year<1900", "--sample", 1, "--json").json
    assert (found["count"], len(found["lines"]), found["frequencies"]) == (2, 1, [])
    assert (
        cli("find", folder, "cut", "--near", "tax", "--not-near", "the", "--json").json["count"]
        == 2
    )
    lines = cli("find", folder, "raise").out.splitlines()
    assert len(lines) == 2 and lines[0].index("[raised]") == lines[1].index("[raised]")
    assert "tax" in cli("find", folder, "cut", "--collocates").out
    assert cli("find", folder, "cut", "-k", 1, "-o", tmp_path / "out.csv").status == 0
    assert len((tmp_path / "out.csv").read_text("utf-8").splitlines()) == 5


def test_a_wrong_query(cli, folder):
    outcome = cli("find", folder, "[word=cut]")
    assert outcome.status == 1 and outcome.err.endswith("  [word=cut]\n        ^\n")


def test_a_value_that_the_corpus_lacks_is_named(cli, folder):
    lack = 'No token has the tag "NP".'
    assert lack in cli("find", folder, "cut", "--not-near", '[tag="NP"]').err
    assert cli("find", folder, '[tag!="NP"]', "--json").json["notes"][0] == lack


def test_general_english_has_no_text(cli):
    for command in (
        ["find", "cat"],
        ["spread", "cat", "--by", "year"],
        ["words", "--where", "a=b"],
    ):
        outcome = cli(command[0], "builtin:english", *command[1:])
        assert outcome.status == 1 and "no text" in outcome.err


def test_spread_and_keywords(cli, folder):
    rows = cli("spread", folder, "tax", "--by", "year", "--json").json
    assert [(row["value"], row["count"]) for row in rows] == [("1850", 3), ("1950", 1)]
    first = cli("keywords", folder, "--where", "year<1900", "--json").json[0]
    assert [first[key] for key in ("word", "pos", "count", "reference_count")] == ["tax", "n", 3, 1]
    other = cli(
        "keywords", folder, "--where", "year<1900", "--reference-where", "year>1900", "--json"
    )
    assert other.json[0] == first
    assert "log-likelihood" in cli("keywords", folder, "--where", "year<1900").err


def test_where_by_name_on_every_command(cli, folder):
    saved = cli("subcorpora", folder, "--save", "new", "--where", "year>1900", "--json").json
    assert saved == [{"name": "new", "where": "year>1900"}]

    def within(*command):
        return cli(command[0], folder, *command[1:], "--where", "new", "--json").json

    assert len(within("examples", "tax")) == 1
    assert within("sketch", "tax")[0]["count"] == 1
    assert "king" not in [each["word"] for each in within("words")]
    assert within("similar", "tax", "-m", "cosine:freq")[0]["neighbors"][0]["word"] == "duty"
    shared = within("explain", "tax", "duty", "-m", "cosine:freq")["relations"]
    assert {row["counts"][0] for each in shared for row in each["contexts"]} == {1}
    compared = within("compare", folder, "tax", "--other-where", "year<1900")
    assert [each["count"] for each in compared["words"]] == [1, 3]
    assert cli("subcorpora", folder, "--delete", "new", "--json").json == []


def test_metadata(cli, folder, tmp_path):
    (sheet := tmp_path / "sheet.csv").write_text("file,genre\na.csv,speech\nb.csv,verse\n")
    outcome = cli("metadata", folder, "genre", "--from", sheet, "--json")
    assert outcome.json[0]["values"] == [{"value": "speech", "documents": 2, "tokens": 38}]
    assert "b.csv" in outcome.err
    assert "genre" not in cli("metadata", folder, "--forget").out
