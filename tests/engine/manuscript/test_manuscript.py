"""The list of changes, and the files that are not DOCX."""

import os
import random
import re

import pytest

from tests.engine.manuscript import documents as d
from tests.engine.reading import samples
from thesaurus_gui import Change, Manuscript, Style, ThesaurusError


def pairs(manuscript):
    return [(change.old, change.new) for change in manuscript.changes]


def type_at(manuscript, start, text):
    for at, key in enumerate(text, start):
        manuscript.replace(at, at, key)


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("He walked home.", "He strolled home.", [("walked", "strolled")]),
        ("a big dog", "an enormous dog", [("a big", "an enormous")]),
        ("a very big dog", "one very big cat", [("a", "one"), ("dog", "cat")]),
        ("I don’t go", "I can’t go", [("don’t", "can’t")]),
        ("‘cat’", "‘cats’", [("cat", "cats")]),
        ("cafe\u0301s", "cafe\u0301", [("cafe\u0301s", "cafe\u0301")]),
        ("a\nb", "c\nd", [("a", "c"), ("b", "d")]),
        ("so big", "so very big", [("", "very ")]),
    ],
)
def test_shared_words_are_no_part_of_a_change(old, new, expected):
    (manuscript := Manuscript(old)).replace(0, len(old), new)
    assert (manuscript.text, manuscript.original, pairs(manuscript)) == (new, old, expected)


@pytest.mark.parametrize("separator", [" ", "\n"])
def test_one_wide_range_gives_the_small_changes_in_it(separator):
    draw = random.Random(0)
    words = draw.choices([f"w{number}" for number in range(300)], k=20_000)
    edited = ["new" if at % 50 == 25 else word for at, word in enumerate(words)]
    manuscript = Manuscript(separator.join(words))
    manuscript.replace(0, len(manuscript.text), separator.join(edited))
    assert pairs(manuscript) == [(word, "new") for word in words[25::50]]


def test_keys_make_one_change_even_if_a_word_begins_like_an_old_one():
    manuscript = Manuscript("Eat a pear now")
    manuscript.replace(4, 10, "")
    type_at(manuscript, 4, "an apple")
    assert manuscript.changes == [Change(4, 12, "a pear", "an apple")]
    assert manuscript.changes_at(0, 3) == []
    assert manuscript.changes_at(12, 12) == manuscript.changes


def test_changes_that_cancel_vanish_though_they_do_not_touch():
    manuscript = Manuscript("So a very big dog")
    manuscript.replace(14, 17, "cat")
    manuscript.replace(5, 10, "")
    type_at(manuscript, 4, " very")
    assert pairs(manuscript) == [("dog", "cat")]


def test_a_stale_change_is_not_taken_back():
    (manuscript := Manuscript("a dog")).replace(2, 5, "cat")
    [change] = manuscript.changes
    manuscript.replace(0, 1, "the")
    with pytest.raises(ThesaurusError, match="edited since"):
        manuscript.take_back(change)
    manuscript.take_back(manuscript.changes[1])
    assert manuscript.text == "the dog"


def test_a_copy_and_its_manuscript_go_their_own_ways():
    (manuscript := Manuscript("a dog")).replace(0, 1, "the")
    copy = manuscript.copy()
    manuscript.replace(0, 3, "a")
    copy.replace(4, 7, "cat")
    assert (manuscript.is_edited, manuscript.text, copy.text) == (False, "a dog", "the cat")


@pytest.mark.parametrize(
    "edit", [(-1, 0, ""), (2, 1, ""), (0, 4, ""), (0, 0, "\0"), (0, 0, "\ud800")], ids=ascii
)
def test_a_bad_edit_changes_nothing(edit):
    with pytest.raises(ThesaurusError, match=r"not within|cannot hold"):
        (manuscript := Manuscript("abc")).replace(*edit)
    assert manuscript.text == "abc"


def test_the_text_cannot_grow_past_the_limit(monkeypatch):
    monkeypatch.setattr("thesaurus_gui.engine.manuscript.files.LONGEST_MANUSCRIPT", 5)
    for grow in (lambda: Manuscript("abcdef"), lambda: Manuscript("abcde").replace(0, 0, "x")):
        with pytest.raises(ThesaurusError, match="longer than the limit"):
            grow()


def test_the_text_never_has_a_carriage_return():
    (manuscript := Manuscript("a\r\nb")).replace(0, 0, "c\r\nd\r")
    assert manuscript.text == "c\nd\na\nb"


WRITTEN = "The café was _très_ cold.\r\nA naïve déjà vu\u00a0came.\nThe end.\r"


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [
        *(("", each) for each in ("utf-8", "cp1252", "utf-16-le")),
        *(("\ufeff", f"utf-{each}") for each in ("8", "16-le", "16-be", "32-le", "32-be")),
    ],
)
def test_a_text_file_keeps_its_encoding_and_each_lines_end(tmp_path, mark, encoding):
    (tmp_path / "a.md").write_bytes(data := (mark + WRITTEN).encode(encoding))
    manuscript = Manuscript.open(tmp_path / "a.md")
    assert manuscript.to_bytes() == data
    assert bool(manuscript.remark) == (not mark and encoding != "utf-8")
    manuscript.replace(28, 28, "\n")
    manuscript.replace(0, 3, "É\nA")
    manuscript.save(tmp_path / "b.md")
    expected = mark + WRITTEN.replace("A ", "A \n").replace("The c", "É\r\nA c")
    assert (tmp_path / "b.md").read_bytes() == expected.encode(encoding)


@pytest.mark.parametrize("encoding", ["cp1252", "mac-roman", "utf-16-be"])
def test_an_encoding_that_was_guessed_is_named(tmp_path, encoding):
    (tmp_path / "a.txt").write_bytes(data := "Un café très froid, déjà vu.".encode(encoding))
    manuscript = Manuscript.open(tmp_path / "a.txt")
    named = re.search(r"to be (\S+)\. If letters look wrong, save .* as UTF-8", manuscript.remark)
    assert data.decode(named[1]) == manuscript.text


def test_a_character_that_the_encoding_lacks_is_refused_but_ascii_takes_any(tmp_path):
    (tmp_path / "a.txt").write_bytes(WRITTEN.encode("cp1252"))
    with pytest.raises(ThesaurusError, match="has no '→'"):
        Manuscript.open(tmp_path / "a.txt").replace(0, 0, "é→")
    (tmp_path / "a.txt").write_bytes(b"")
    (manuscript := Manuscript.open(tmp_path / "a.txt")).replace(0, 0, "→")
    assert manuscript.to_bytes() == "→".encode()


@pytest.mark.parametrize(
    ("name", "content", "format_", "suffix", "remark"),
    [
        ("a.MD", "It", "markdown", ".md", ""),
        ("a.fountain", "It", "text", ".fountain", ""),
        ("Mr. Smith", "It", "text", ".txt", ""),
        ("a.docm", d.document(d.p("It")), "docx", ".docm", ""),
        ("a", r"{\rtf1\ansi It\par}", "text", ".txt", "a will be saved as plain text."),
        (
            "a.zip",
            samples.zipped({"a.md": "It"}),
            "text",
            ".txt",
            "a.zip will be saved as plain text.",
        ),
        (
            "a.odt",
            samples.odt("<text:p>It<text:note/></text:p>"),
            *("text", ".txt", "a.odt will be saved as plain text. a.odt: its notes are not shown."),
        ),
    ],
    ids=lambda value: value if len(value) < 12 else "",
)
def test_a_file_says_what_its_copy_will_be(tmp_path, name, content, format_, suffix, remark):
    (tmp_path / name).write_bytes(samples.as_bytes(content))
    found = Manuscript.open(tmp_path / name)
    assert (found.text, found.format, found.suffix, found.remark) == ("It", format_, suffix, remark)


@pytest.mark.parametrize("name", ["a.txt", "a.docx", "a.pdf", "a"])
def test_a_missing_file_is_named(tmp_path, name):
    with pytest.raises(ThesaurusError, match=name):
        Manuscript.open(tmp_path / name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le"])
def test_bytes_that_belie_their_byte_order_mark_are_refused(tmp_path, encoding):
    (tmp_path / "a.txt").write_bytes("\ufeff".encode(encoding) + "Café crème.".encode("cp1252"))
    with pytest.raises(ThesaurusError, match="are not text"):
        Manuscript.open(tmp_path / "a.txt")


def test_binary_data_is_not_a_text(tmp_path):
    (tmp_path / "a.txt").write_bytes(bytes(range(256)) * 9)
    with pytest.raises(ThesaurusError, match="not a text file"):
        Manuscript.open(tmp_path / "a.txt")


@pytest.mark.parametrize(
    ("suffix", "content"), {".md": b"It", ".docx": d.document("")}.items(), ids=["md", "docx"]
)
def test_the_original_is_never_written_over(tmp_path, monkeypatch, suffix, content):
    (path := tmp_path / f"a{suffix}").write_bytes(content)
    os.link(path, link := tmp_path / "link.txt")
    monkeypatch.chdir(tmp_path)
    (manuscript := Manuscript.open(path.name)).replace(0, 0, "New")
    monkeypatch.chdir(tmp_path.parent)
    for each in (path, link):
        with pytest.raises(ThesaurusError, match="never written over"):
            manuscript.save(each)
    assert (manuscript.path, path.read_bytes()) == (path, content)


def test_text_is_not_saved_as_if_it_were_docx(tmp_path):
    with pytest.raises(ThesaurusError, match="would not be a real DOCX"):
        Manuscript("It").save(tmp_path / "a.docx")


def test_markdown_shows_its_headings_and_emphasis_as_they_are_typed(tmp_path):
    (tmp_path / "a.md").write_text("## A *b*\n**c** a_b_c 2 * 3 * 4 \\*d* ___e___ _f")
    manuscript = Manuscript.open(tmp_path / "a.md")
    type_at(manuscript, len(manuscript.text), "_")
    heading = Style.HEADING | Style.SUBHEADING
    assert [(manuscript.text[a:b], style) for a, b, style in manuscript.styles(3, 99)] == [
        ("A ", heading),
        ("*b*", heading | Style.ITALIC),
        ("**c**", Style.BOLD),
        ("___e___", Style.BOLD | Style.ITALIC),
        ("_f", Style.ITALIC),
        ("_", Style.ITALIC | Style.CHANGED),
    ]
