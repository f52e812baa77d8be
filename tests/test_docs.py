"""The manual's examples run, and its links lead somewhere.

A block marked `sh` or `python` is run; one that needs the reader's own files has no mark.
"""

import re
import shlex
import shutil
from pathlib import Path

import pytest

import thesaurus_gui
from tests.helpers import row

ROOT = Path(__file__).parents[1]
PAGES = [
    ROOT / "README.md",
    ROOT / "CREDITS.md",
    ROOT / "CHANGELOG.md",
    *sorted((ROOT / "docs").rglob("*.md")),
]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), re.M | re.S)


def commands(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("thesaurus ")]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if commands(p) or blocks(p, "python")], ids=lambda p: p.name
)
def test_examples(page, cli, sample, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(sample.path, "sample.thesaurus")
    for command in commands(page):
        if command != ["build", "--sample", "-o", "sample.thesaurus"]:  # The copy stands for it.
            outcome = cli(*command)
            assert outcome.status == 0, (command, outcome.err)
    names = {}
    for code in blocks(page, "python"):
        exec(code, names)


def test_the_grammar_example(build):
    [grammar] = blocks(ROOT / "docs" / "grammar.md", "grammar")
    found = row(build("We saw the baker's cat on the mat.", grammar=grammar), "cat", "grammar")
    assert found == {("owned-by", "baker"): 1, ("has-place:on", "mat"): 1}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for path, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")
    ):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_public_api_is_the_stated_one():
    stated = set(re.findall(r"`(\w+)`", (ROOT / "docs" / "python.md").read_text(encoding="utf-8")))
    methods = {name for name in dir(thesaurus_gui.Thesaurus) if not name.startswith("_")}
    assert {*thesaurus_gui.__all__, *methods} <= stated
