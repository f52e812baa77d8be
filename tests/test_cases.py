"""Awkward inputs, through the command line."""

import gzip
import json
import re
from collections import Counter
from pathlib import Path

import pytest
from typer.testing import CliRunner

from tests.engine.reading.samples import ANNOTATED, ENCODINGS, PROSE, TEXT, as_bytes
from thesaurus_gui.cli.app import app_for

CASES = Path(__file__).with_name("cases")
EXPECTED = {
    (listing.parent / case["path"]).relative_to(CASES).as_posix(): case
    for listing in (CASES / "expected.json", CASES / "real" / "expected.json")
    for case in json.loads(listing.read_bytes())
}


def run(*arguments):
    result = CliRunner().invoke(app_for(), list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return result.stdout


def build(source, thesaurus, *flags):
    run("build", source, "-o", thesaurus, "--min-count", 1, "--jobs", 1, *flags)
    return counts_of(thesaurus)


def counts_of(thesaurus):
    """Each headword's count, summed over its parts of speech."""
    counts = Counter()
    for entry in json.loads(run("words", thesaurus, "--json")):
        counts[entry["word"]] += entry["count"]
    return counts


def build_saved(folder, name, content, *flags):
    (folder / name).write_bytes(as_bytes(content))
    return build(folder / name, folder / "built", *flags)


def skipped(thesaurus):
    return [
        Path(each["path"]).name for each in json.loads(run("info", thesaurus, "--json"))["skipped"]
    ]


@pytest.fixture(scope="module")
def plain_counts(tmp_path_factory):
    counts = build_saved(tmp_path_factory.mktemp("plain"), "a.txt", TEXT)
    assert (counts["café"], counts["bread"], counts["buy"]) == (2, 2, 1)
    return counts


@pytest.mark.parametrize("path", EXPECTED)
def test_case(path, tmp_path):
    case, built = EXPECTED[path], tmp_path / "built"
    arguments = ["build", CASES / path, "-o", built, "--min-count", 1, "--jobs", 1, *case["flags"]]
    result = CliRunner().invoke(app_for(), list(map(str, arguments)), catch_exceptions=False)
    assert case.get("warns", "") in result.stderr
    if not case["counts"] and case.get("warns"):
        return  # The message is the whole result, and may be a refusal.
    assert result.exit_code == 0, result.output
    counts = counts_of(built)
    assert {word: counts[word] for word in case["counts"]} == case["counts"]
    assert not counts.keys() & case["absent"]
    if "sentences" in case:
        assert json.loads(run("info", built, "--json"))["sentences"] == case["sentences"]


def test_bad_files_among_good_ones_are_named(tmp_path):
    build(CASES / "mixed", tmp_path / "built")
    assert skipped(tmp_path / "built") == ["cut-short.txt.gz", "picture.txt"]


@pytest.mark.parametrize("name", PROSE)
def test_every_format_gives_the_same_counts(name, plain_counts, tmp_path):
    assert build_saved(tmp_path, name, PROSE[name]) == plain_counts


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_every_encoding_gives_the_same_counts(encoding, plain_counts, tmp_path):
    assert build_saved(tmp_path, "a.txt", TEXT.encode(encoding)) == plain_counts


@pytest.mark.parametrize("name", ANNOTATED)
def test_annotated_formats_give_the_same_forms(name, tmp_path):
    expected = build_saved(tmp_path, "a.txt", TEXT, "--analyzer", "plain", "--unit", "form")
    assert build_saved(tmp_path, name, ANNOTATED[name], "--unit", "form") == expected


def test_real_files_build_without_markup(data, tmp_path):
    counts = build(data / "formats", tmp_path / "built")
    assert skipped(tmp_path / "built") == ["lex-0.rng.gz"]  # A schema, which holds no text.
    assert {"whale", "hatter", "shuttle", "morlock", "dragon", "consectetuer"} <= counts.keys()
    assert not [word for word in counts if re.search(r"[<>{}=\\\ufffd]|&\w+;|^(nbsp|xmlns)$", word)]


@pytest.mark.parametrize(
    ("name", "lemma"),
    [("en_pud", "say"), ("de_gsd", "jahr"), ("fr_gsd", "ville"), ("ru_gsd", "город")],
)
def test_treebanks_build_with_their_own_lemmas(data, name, lemma, tmp_path):
    source = data / "treebanks" / f"{name}-ud-test.conllu.gz"
    rows = (line.split("\t") for line in gzip.decompress(source.read_bytes()).decode().split("\n"))
    expected = sum(row[0].isdigit() and row[2].lower() == lemma for row in rows)
    assert build(source, tmp_path / "built", "--language", name[:2])[lemma] == expected > 0
    assert skipped(tmp_path / "built") == []
