"""On Windows the program, not the shell, expands paths. Nothing else may be expanded."""

import pytest

from tests.helpers import KITCHEN
from thesaurus_gui import Thesaurus
from thesaurus_gui.cli import windows_paths


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setattr(windows_paths, "SHELL_EXPANDS_PATHS", False)
    monkeypatch.chdir(tmp_path)
    for name in ("HOME", "USERPROFILE", "TEXTS"):
        monkeypatch.setenv(name, str(tmp_path))
    for number, name in enumerate(("a1.txt", "a2.txt", "a[1].txt")):
        (tmp_path / name).write_text(f"{KITCHEN} Page {number}.")
    (tmp_path / "stop.list").write_text("soup")


@pytest.mark.parametrize(
    ("given", "read"),
    [
        ("a?.txt", ["a1.txt", "a2.txt"]),
        ("~/*2.txt", ["a2.txt"]),
        ("$TEXTS/a1.txt", ["a1.txt"]),
        ("a[1].txt", ["a[1].txt"]),
    ],
)
def test_the_files_to_read(cli, tmp_path, given, read):
    built = cli("build", given, "-o", "t", "--min-count", 1, "--json").json
    assert built["sources"] == [str(tmp_path / name) for name in read]


def test_the_path_of_an_option(cli, tmp_path):
    cli("build", "a1.txt", "-o", "$TEXTS/t", "--stopwords", "~/*.list", "--min-count", 1)
    assert list(Thesaurus.open(tmp_path / "t").settings.stopwords) == ["soup"]


@pytest.mark.parametrize("arguments", [["b*.txt"], ["a1.txt", "--stopwords", "a?.txt"]])
def test_a_pattern_that_does_not_fit_is_named(cli, arguments):
    refused = cli("build", *arguments, "-o", "t")
    assert refused.status == 1
    assert arguments[-1] in refused.err


@pytest.mark.parametrize("note", ["%TEXTS% costs $$5", "$TEXTS", "~", "*.txt"])
def test_other_text_stays_as_typed(cli, build, note):
    thesaurus = build(KITCHEN)
    assert cli("edit", "note", thesaurus.path, "soup", note).status == 0
    assert thesaurus.judgements.entry("soup").note == note
