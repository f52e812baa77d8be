import re

import docx
import pytest

from thesaurus_gui import GENERAL_ENGLISH, USER_FOLDERS, Manuscript
from thesaurus_gui._front_end import IgnoreLists

PARAGRAPHS = [
    "🙂 She took a deep breath before the mirror.",
    "",
    "The gleam of the lamp met the gleam of the ice.",
    "Tom takes a deep breath, and coughs. Taking a deep breath, I knocked.",
    "We took a deep breath at dawn.",
]


@pytest.fixture
def chapter(tmp_path):
    (path := tmp_path / "chapter.md").write_bytes("\r\n".join(PARAGRAPHS).encode())
    return path


@pytest.fixture
def review(cli, chapter):
    return lambda *flags, file=chapter: cli("review", GENERAL_ENGLISH, file, *flags)


def texts(outcome):
    return {each["text"] for habits in outcome.json.values() for each in habits}


def test_json_has_offsets_in_the_manuscripts_text(review, chapter):
    found, text = review("--json").json, Manuscript.open(chapter).text
    assert [*found] == ["overused", "repeated", "phrases"]
    [phrase] = found["phrases"]
    assert (phrase["text"], phrase["count"]) == ("took a deep breath", 4)
    assert phrase["places"] == [[*each.span()] for each in re.finditer(r"\w+ a deep breath", text)]
    assert [len(habits) for habits in review("--json", "-k", 1).json.values()] == [1, 1, 1]


def test_the_table_gives_lines_or_paragraphs(review, tmp_path):
    out = review("-k", 1).out
    assert re.search(r"count +lines\n.*\ntook a deep breath +4 +1, 4, 5\n", out)
    assert "the first 1 of 3" in out and "gleam" not in out
    document = docx.Document()
    for paragraph in PARAGRAPHS:
        document.add_paragraph(paragraph)
    document.save(path := tmp_path / "chapter.docx")
    assert re.search(r"paragraphs\n.*\ntook a deep breath +4 +1, 3, 4\n", review(file=path).out)


def test_the_ignore_list_is_kept_and_is_the_windows(review, chapter):
    assert texts(review("--json", "--ignore", "Gleams", "--ignore", "took a deep breath")) == set()
    lists = IgnoreLists(USER_FOLDERS.user_data_path / "manuscripts")
    assert lists.of(chapter) == ["Gleams", "took a deep breath"]
    again = review()
    assert "Ignoring: Gleams; took a deep breath" in again.err and "phrases: none" in again.out
    assert texts(review("--json", "--unignore", "gleams")) == {"gleam"}


def test_bad_input_changes_nothing(review, tmp_path):
    for flags, problem in [
        (["--ignore", "gleam", "--unignore", "lamp"], "'lamp' is not on the ignore list"),
        (["--ignore", " "], "needs a word"),
    ]:
        outcome = review(*flags)
        assert outcome.status == 1 and problem in outcome.err
    assert "gleam" in texts(review("--json"))
    missing = review(file=tmp_path / "missing.docx")
    assert missing.status == 1 and "missing.docx" in missing.err
