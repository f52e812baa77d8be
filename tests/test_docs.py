"""The manual's examples run, its links lead somewhere, and it leaves nothing out.

A block marked `sh` or `python` is run; one that needs the reader's own files has no mark.
"""

import re
import shlex
import shutil
from pathlib import Path

import pytest

import thesaurus_gui
from tests.helpers import row
from tests.released import command_line

ROOT = Path(__file__).resolve().parents[1]
DOCS = ROOT / "docs"
PAGES = [
    ROOT / "README.md",
    ROOT / "CREDITS.md",
    ROOT / "CHANGELOG.md",
    *sorted(DOCS.rglob("*.md")),
]
MOST_WORDS_IN_THE_GUIDE = 8_000


def name_of(page):
    return page.relative_to(ROOT).as_posix()


def text_of(page):
    return page.read_text(encoding="utf-8")


def links(page):
    """The file and the anchor of each link or picture that stays inside the project."""
    found = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", text_of(page))
    return [((page.parent / path).resolve() if path else page, anchor) for path, anchor in found]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text_of(page), re.M | re.S)


def commands(page):
    lines = "".join(blocks(page, "sh")).replace("\\\n", " ").splitlines()
    return [shlex.split(line, comments=True)[1:] for line in lines if line.startswith("thesaurus ")]


@pytest.mark.parametrize(
    "page", [p for p in PAGES if commands(p) or blocks(p, "python")], ids=name_of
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
    [grammar] = blocks(DOCS / "reference" / "grammar.md", "grammar")
    found = row(build("We saw the baker's cat on the mat.", grammar=grammar), "cat", "grammar")
    assert found == {("owned-by", "baker"): 1, ("has-place:on", "mat"): 1}


@pytest.mark.parametrize("page", PAGES, ids=name_of)
def test_links(page):
    for target, anchor in links(page):
        assert target.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", text_of(target), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", h.lower()).replace(" ", "-") for h in headings]


def test_the_readme_leads_to_every_page_through_the_index_of_its_folder():
    indexes = {target for target, _ in links(ROOT / "README.md") if target.name == "README.md"}
    listed = {
        target for index in indexes for target, _ in links(index) if target.parent == index.parent
    }
    assert set(DOCS.rglob("*.md")) == indexes | listed


def test_every_picture_is_shown():
    shown = {target for page in PAGES for target, _ in links(page)}
    assert set((DOCS / "images").iterdir()) <= shown


def test_the_guide_stays_short():
    words = sum(len(text_of(page).split()) for page in (DOCS / "guide").glob("*.md"))
    assert 0 < words <= MOST_WORDS_IN_THE_GUIDE


def test_every_command_and_flag_is_on_the_page_of_commands():
    page = text_of(DOCS / "reference" / "commands.md")
    first_cells = " ".join(re.findall(r"^\| (.*?) \|", page, re.M))
    stated_flags = set(re.findall(r"--?[a-z][\w-]*", page))
    for name, command in command_line.commands().items():
        assert re.search(f"`{name}[ `]", first_cells), name
        assert command["flags"].keys() <= stated_flags, name


def test_the_public_api_is_the_stated_one():
    stated = set(re.findall(r"`(\w+)`", text_of(DOCS / "reference" / "python.md")))
    methods = {name for name in dir(thesaurus_gui.Thesaurus) if not name.startswith("_")}
    assert {*thesaurus_gui.__all__, *methods} <= stated
