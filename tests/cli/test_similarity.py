import pytest

from tests.helpers import KITCHEN


@pytest.fixture
def kitchen(build):
    return build(KITCHEN).path


def test_similar_answers_each_query_and_measure_in_order(cli, kitchen, tmp_path):
    (tmp_path / "words").write_text("zebra\nslice/v\n")
    outcome = cli(
        "similar",
        kitchen,
        "Soups",
        "--words-from",
        tmp_path / "words",
        "--measure",
        "l1",
        "--measure",
        "lin",
        "-k",
        1,
        "--json",
    )
    assert [
        (e["query"], e["word"], e["pos"], e["measure"], e["contexts"], len(e["neighbors"]))
        for e in outcome.json
    ] == [
        (query, word, pos, measure, "combined", int(bool(word)))
        for query, word, pos in [
            ("Soups", "soup", "n"),
            ("zebra", None, None),
            ("slice/v", "slice", "v"),
        ]
        for measure in ("l1", "lin")
    ]
    score = cli("score", kitchen, "soup", "stew", "--measure", "l1", "--json").json[0]["score"]
    assert outcome.json[0]["neighbors"] == [
        {"word": "stew", "pos": "n", "count": 3, "score": score, "rests_on": 0}
    ]
    assert "'zebra' is not in this thesaurus" in outcome.err


def test_explain(cli, kitchen):
    found = cli(
        "explain",
        kitchen,
        "soup",
        "stew",
        "--contexts",
        "classic",
        "--measure",
        "minmax:freq",
        "-k",
        1,
        "--json",
    ).json
    assert found["score"] == 1
    assert [
        (r["relation"], round(r["share"], 6), len(r["contexts"])) for r in found["relations"]
    ] == [
        ("object-of", 0.6, 1),
        ("has-adjective", 0.4, 1),
    ]
    context = found["relations"][1]["contexts"][0]
    assert (context["context"], context["counts"], context["share"]) == (
        "hot",
        [1, 1],
        pytest.approx(0.2),
    )


@pytest.mark.parametrize(
    ("arguments", "shown"),
    [
        (
            [
                "similar",
                "soup",
                "--without",
                "near",
                "--dimension-words",
                "30",
                "--focus-words",
                "20",
            ],
            "stew",
        ),
        (["score", "soup", "stew"], "recommended"),
        (["explain", "soup", "stew", "--only", "object-of"], "object-of (100.0%)"),
        (["guess", "glorp", "The guest ordered the glorp."], "soup"),
        (["expand", "hot soup", "-k", "1"], "(soup OR stew)"),
        (["sketch", "soup"], "logDice"),
        (["sketch", "soup", "tomato"], "used by"),
        (
            ["examples", "soup", "--relation", "object-of", "--context", "order"],
            "The guest ordered the [soup].",
        ),
        (["estimate", "onion", "object-of", "roast"], "pepper"),
    ],
)
def test_commands_print_tables_or_json(cli, kitchen, arguments, shown):
    command, *rest = arguments
    assert shown in cli(command, kitchen, *rest).out
    assert cli(command, kitchen, *rest, "--json").json


def test_examples_as_json(cli, kitchen):
    [example] = cli("examples", kitchen, "onion", "--json").json
    assert (example["document"], example["text"]) == ("text.txt", "The chef sliced a fresh onion.")


def test_evaluate_has_a_row_per_measure_and_context_type(cli, kitchen, tmp_path):
    (tmp_path / "gold").write_text("word\tpos\trelated\nsoup\tn\tstew\n")
    arguments = (
        "evaluate",
        kitchen,
        tmp_path / "gold",
        "-m",
        "l1",
        "-m",
        "lin",
        "-c",
        "classic",
        "-c",
        "combined",
    )
    assert [(r["contexts"], r["measure"], r["p_at_1"]) for r in cli(*arguments, "--json").json] == [
        (contexts, measure, 1) for contexts in ("classic", "combined") for measure in ("l1", "lin")
    ]
    assert "P@10" in cli(*arguments).out


@pytest.mark.parametrize(
    ("arguments", "message"),
    [(["soop"], "Did you mean: soup"), (["soup", "--measure", "best"], "Unknown measure 'best'")],
)
def test_a_mistake_is_one_message(cli, kitchen, arguments, message):
    status, out, err = cli("similar", kitchen, *arguments)
    assert (status, out, err.count("\n")) == (1, "", 1)
    assert message in err


def test_corpus_text_cannot_steer_the_terminal(cli, build):
    # With no encoding named, \x9b would be repaired to the sign that it is in Windows-1252.
    thesaurus = build("The [bold]soup[/bold] \x07 \x9b2J boiled.", encoding="utf-8")
    assert (
        cli("examples", thesaurus.path, "soup").out
        == "text.txt: The [bold][soup][/bold]    2J boiled.\n"
    )


def test_measures_lists_the_choices(cli):
    assert "window:N" in cli("measures", "--json").json["contexts"]
    assert "ppmi-discount" in cli("measures").out
