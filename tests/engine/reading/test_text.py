import random

import pytest

from tests.engine.reading.samples import TEXT, read_all
from thesaurus_gui.engine.reading import decoding, parts

BOOK = (
    "My Book\n\nCHAPTER I. Home\n\nShe left.\n\nChapter 2 is dull.\n\nChapter Two\n\nShe came back."
)
WIKI = (
    '<doc id="1" title="Tom &amp; Jerry">\nTom\n\nA cat.\nA heading\n</doc>\n'
    '<doc id="2" title="B">\nCHAPTER I\n\nText\n</doc>\n'
)


def test_doc_lines_mark_documents_whose_lines_are_paragraphs(load):
    first, second = load("wiki", WIKI)[0]
    assert (first.name, second.name) == ("wiki: Tom & Jerry", "wiki: B")
    assert first.metadata == {"file": "wiki", "id": "1", "title": "Tom & Jerry"}
    assert first.text.endswith("A cat.\n\nA heading")


def test_where_picks_documents_within_a_file(load):
    assert [document.name for document in load("wiki", WIKI, where="id>1")[0]] == ["wiki: B"]


def test_chapters_are_documents_only_in_a_single_book(load, tmp_path):
    names = [document.name for document in load("a.txt", BOOK)[0]]
    assert names == ["a.txt", "a.txt: CHAPTER I. Home", "a.txt: Chapter Two"]
    load("b.txt", BOOK)
    assert [document.text for document in read_all(tmp_path)[0]] == [BOOK, BOOK]


@pytest.mark.parametrize("block", range(12, 22))
def test_a_word_broken_over_lines_is_rejoined_wherever_a_block_ends(block, texts, monkeypatch):
    monkeypatch.setattr(decoding, "BLOCK_BYTES", block)
    assert texts("a.txt", "Great capabili- \r\nties remain.") == ["Great capabilities remain."]


def test_only_well_formed_entities_are_resolved(texts):
    assert texts("a.txt", "&lt;IBM> R&D; &#233;&notb &amp;lt;") == ["<IBM> R&D; é&notb &lt;"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("lines", [30_000, 90_000])
def test_a_late_first_accent(load, encoding, lines):
    text = "Plain words here.\n" * lines + TEXT
    documents, report = load("a.txt", text.encode(encoding))
    assert documents[-1].text.endswith(TEXT)
    assert report.encodings == {encoding.replace("cp", "windows-"): 1}


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("cp1251", "Пекарь принёс свежий хлеб в гавань, и усталый моряк купил его рано утром."),
        ("koi8-r", "Пекарь принёс свежий хлеб в гавань, и усталый моряк купил его рано утром."),
        ("cp1250", "Zmęczony żeglarz kupił świeży chleb i powiedział, że kawa była doskonała."),
        ("utf-16-le", "Пекарь принес свежий хлеб в гавань, и усталый моряк купил его рано утром."),
        ("iso2022_jp", "疲れた船乗りは朝早く港でパンを買いました。"),
        ("shift_jis", "疲れた船乗りは朝早く港でパンを買いました。コーヒーはとても美味しかった。"),
    ],
)
def test_other_scripts(texts, encoding, text):
    assert texts("a.txt", text.encode(encoding)) == [text]


def test_a_named_encoding_is_used_and_a_wrong_one_reported(load, texts):
    assert texts("a.txt", TEXT.encode("mac-roman"), encoding="macintosh") == [TEXT]
    [document], report = load("a.txt", TEXT.encode("cp1252"), encoding="utf-8")
    assert "sailor" in document.text
    assert "the option encoding" in report.skipped[0].reason


def test_binary_data_is_skipped_whatever_the_encoding(reason):
    picture = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))
    assert "binary" in reason("a.txt", picture)
    assert "binary" in reason("a.txt", picture, encoding="latin-1")


@pytest.mark.parametrize(
    ("unit", "ending"),
    [("One two. Three\n\n", "\n\n"), ("One two. Three ", "two. "), ("one ", "one "), ("x", "x")],
)
def test_long_text_is_cut_at_the_best_place(load, monkeypatch, unit, ending):
    monkeypatch.setattr(parts, "MAX_PIECE", 100)
    text = (unit * 250).strip()
    pieces, _ = load("a.txt", text)
    assert "".join(piece.text for piece in pieces) == text
    assert [piece.continues for piece in pieces] == [False] + [True] * (len(pieces) - 1)
    assert all(len(piece.text) <= 100 and piece.text.endswith(ending) for piece in pieces[:-1])


def test_the_size_of_blocks_changes_nothing(load, monkeypatch):
    monkeypatch.setattr(parts, "MAX_PIECE", 60)
    rng = random.Random(1)
    atoms = ["word ", "é", "&amp;", ". ", "\r\n", "\n\n", "\n\nCHAPTER V\n", "long words " * 9]
    for trial in range(60):
        marks = ['\n<doc title="a b">\n', "\n</doc>\n"] * (trial % 2)
        text = "".join(rng.choices(atoms + marks, k=60))
        monkeypatch.setattr(decoding, "BLOCK_BYTES", 1 << 20)
        whole, _ = load("a.txt", text, encoding="utf-8")
        monkeypatch.setattr(decoding, "BLOCK_BYTES", rng.randint(1, 50))
        assert load("a.txt", text, encoding="utf-8")[0] == whole


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_a_stray_nul_or_colour_code_changes_nothing(texts, encoding):
    rest = "Plain words here.\n" * 5000 + TEXT
    assert texts("a.txt", f"\x1b[32mOne\x1b[0m\0 {rest}".encode(encoding)) == [f"One {rest}"]


def test_text_may_begin_as_a_bitmap_does(texts):
    assert texts("a.txt", "BMW baut in München Motoren.") == ["BMW baut in München Motoren."]
