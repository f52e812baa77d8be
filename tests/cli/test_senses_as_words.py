import pytest

SHORE = "They climbed the steep bank. We climbed the steep cliff. She climbed a steep bank."
TOWN = "They sued the rich bank. We sued the rich firm. He sued a rich bank. I sued the bank."


@pytest.fixture
def folder(build, cli, no_models):
    folder = build({"shore.txt": SHORE, "town.txt": TOWN}, language="en", jobs=1).path
    ids = [line["id"] for line in cli("find", folder, "bank", "--json").json["lines"]]
    assert [row.split()[0] for row in cli("find", folder, "bank", "--ids").out.splitlines()] == ids
    assert not cli("edit", "tag", folder, "bank", "--sense", "shore", *ids[:2]).status
    assert not cli("edit", "tag", folder, "bank", "--sense", "lender", *ids[2:4]).status
    return folder


def test_a_sense_has_its_own_neighbours_reasons_sketch_examples_and_spread(cli, folder):
    def of_sense(sense, command, *arguments):
        return cli(command, folder, "bank", *arguments, "--sense", sense, "--json").json

    for sense, nearest in ("shore", "cliff"), ("lender", "firm"):
        [found] = of_sense(sense, "similar")
        assert found["neighbors"][0]["word"] == nearest
        why = of_sense(sense, "explain", nearest)
        assert why["score"] == pytest.approx(found["neighbors"][0]["score"], 1e-5)
    sketched = {row["context"] for each in of_sense("lender", "sketch") for row in each["contexts"]}
    assert {"sue", "rich"} <= sketched and not {"climb", "steep"} & sketched
    assert [row["count"] for row in of_sense("lender", "spread", "--by", "file")] == [0, 3]
    assert len(of_sense("lender", "examples")) == 3
    assert len(of_sense("lender", "examples", "--tagged-only")) == 2
    assert "tagged: 2. Guessed: 1." in cli("examples", folder, "bank", "--sense", "lender").err


def test_a_new_sense_is_announced(cli, folder):
    [line] = cli("find", folder, "the bank", "--json").json["lines"]
    assert not cli("edit", "tag", folder, "bank", "--sense", "lender", line["id"]).err
    assert (
        "'lendr' is a new" in cli("edit", "tag", folder, "bank", "--sense", "lendr", line["id"]).err
    )


def test_a_wrong_sense_or_line_is_named(cli, folder):
    for arguments, problem in (
        (("sketch", folder, "bank", "--sense", "row"), "shore"),
        (("sketch", folder, "bank", "--tagged-only"), "needs --sense"),
        (("edit", "tag", folder, "bank", "--sense", "row", "12"), "'12' is no line"),
    ):
        assert (outcome := cli(*arguments)).status
        assert problem in outcome.err
