"""What the author did not write is left out, and the report says so."""

import json
import random
import re

import ftfy
import pytest

from tests.engine.reading.samples import TEXT, delimited, docx, epub, xlsx
from thesaurus_gui.engine.reading.mojibake import repair_mojibake

START = "*** START OF THE PROJECT GUTENBERG EBOOK A VERY\nLONG TITLE ***"
END = "*** END OF THIS PROJECT GUTENBERG EBOOK A TITLE ***"


def paragraphs(documents):
    return [" ".join(p.split()) for d in documents for p in d.text.split("\n\n") if p.strip()]


@pytest.mark.parametrize(
    "book",
    [
        f"Header\n\n{START}\n\nStory.\n\n{END}\n\nLicence",
        f"Header\n\n{START}\n\nProduced by Ann and\nBob\n\nStory.\n\n"
        f"End of Project Gutenberg's Title, by Ann\n\n{END}\n\nLicence",
        "Header\n\n*END*THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*END*\n\nStory.",
        "Header\n\n***START OF THE PROJECT GUTENBERG EBOOK TITLE***\n\nStory.",
        f"Story.\n\n{END}\n\nLicence",
    ],
    ids=range(5),
)
def test_the_gutenberg_licence_in_any_format(load, book):
    page = "".join(f"<p>{each}</p>" for each in book.split("\n\n"))
    saved = {"a.txt": book, "a.html": page, "a.epub": epub([page])}
    for name, content in (saved | {"a.csv": delimited([["text"], [book]])}).items():
        documents, report = load(name, content)
        assert paragraphs(documents) == ["Story."], name
        assert "Gutenberg" in report.warnings()[0]
    assert load("a.txt", book, format="text")[0][0].text == book


def test_books_joined_into_one_file(load):
    book = f"Header\n\n{START}\n\nStory.\n\n{END}\n\nLicence\n\n"
    assert paragraphs(load("a.txt", book * 3)[0]) == ["Story."] * 3


def test_a_stray_mark_loses_no_book(load):
    long = "A long story. " * 4000
    for mark in (START, END):
        assert (
            " ".join(paragraphs(load("a.txt", f"{long}\n\n{mark}\n\n{long}")[0])).count("long")
            == 8000
        )
    short = "One.\n\nEnd of Project Gutenberg's One\n\nTwo."
    assert paragraphs(load("a.txt", short)[0]) == ["One.", "Two."]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("A [Illustration: see [1]\nbelow]cat[Pg 12].", "A cat."),
        ("An abbey[1] stood.[a] Here²³.\n\n[Footnote 1: An aside.]", "An abbey stood. Here."),
        (
            "_My own\ngarden_, _un_happy, un_happy_ and _I_.",
            "My own\ngarden, unhappy, unhappy and I.",
        ),
        ("(_See_ the _Times_'s page)", "(See the Times's page)"),
    ],
)
def test_marks(load, written, read):
    [document], report = load("a.txt", written)
    assert document.text == read
    assert "marks for" in report.warnings()[0]


@pytest.mark.parametrize(
    "text",
    [
        "Set max_line_length, __init__ or a_b. Ask @_ann and @bob_.",
        "He [the king] said [sic] that [T]he walk[s] took 4 km² [12].",
        "Sign here: ____ or ____.",
        "NÃO, SÃO PAULO. Âme, château, „Äpfel“ und süß“.",
    ],
)
def test_what_only_looks_like_a_mark_stays(load, text):
    [document], report = load("a.txt", text)
    assert (document.text, report.warnings()) == (text, [])


def garbled(text, encoding="latin-1"):
    return text.encode().decode(encoding)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.txt", garbled(TEXT)),
        ("a.txt", garbled(garbled(TEXT))),
        ("a.txt", garbled(TEXT, "mac-roman")),
        ("a.txt", TEXT.replace("naïve", garbled("naïve"))),
        ("a.jsonl", json.dumps({"text": garbled(TEXT)})),
        ("a.xlsx", xlsx(Sheet=[["text"], [garbled(TEXT)]])),
    ],
    ids=range(6),
)
def test_text_that_was_encoded_twice(load, name, content):
    [document], report = load(name, content)
    assert document.text == TEXT
    assert "encoded twice" in report.warnings()[0]


@pytest.mark.parametrize(
    "text",
    [
        "疲れた船乗りは朝早く港でパンを買いました。",
        "피곤한 선원은 빵을 샀다.",
        "थका हुआ नाविक रोटी लाया।",
        "Thủy thủ mệt mỏi.",
    ],
    ids=["ja", "ko", "hi", "vi"],
)
def test_any_script_that_was_encoded_twice(texts, text):
    assert texts("a.txt", garbled(text, "latin-1")) == [text]


def test_lines_are_repaired_as_ftfy_repairs_each():
    rng = random.Random(1)
    words = ["café", "à", "été", "“so”", "хлеб", "ψωμί", "パン", "£5", "\xa0", "plain", "Â", "\n"]
    words += [garbled(w, page) for w in words[:8] for page in ("latin-1", "mac-roman", "cp437")]
    for _ in range(300):
        text = " ".join(rng.choices(words, k=6)).replace("\n ", "\n")
        assert repair_mojibake(text) == "".join(
            map(ftfy.fix_encoding, re.findall(r".+\n?|\n", text))
        )


def test_twice_encoded_cyrillic_and_a_named_encoding(texts):
    text = "Кошка спала на окне."
    assert texts("a.txt", garbled(text, "cp1251")) == texts("a.txt", garbled(text)) == [text]
    assert texts("a.txt", garbled("café"), encoding="utf-8") == ["cafÃ©"]


@pytest.mark.parametrize("gap", ["¬\n", "¬ \n  ", "¬ ", "⸗\n", "\xad\n"])
def test_a_scanners_hyphen(texts, gap):
    assert texts("a.txt", f"A mes{gap}senger said ¬p.".encode("utf-8-sig")) == [
        "A messenger said ¬p."
    ]


EXPORTS = {
    "LexisNexis": "  {n} of 2 DOCUMENTS\n\n   The Courier\n\n   May 1, 2020 Friday\n"
    "   Final Edition\n\nQuarry closes\n\nBYLINE: Ann\n\nLENGTH: 9 words\n\n"
    "It shut.\n\nMAYOR: A pity.\n\n"
    "LOAD-DATE: May 2, 2020\n\nSUBJECT: MINES (90%);\nROCKS\n\n   Copyright 2020 Courier\n\n",
    "Nexis Uni": "Quarry closes\n\nThe Courier\n\nMay 1, 2020 Friday\n\nCopyright 2020 Courier\n\n"
    "Section: NEWS\n\nLength: 9 words\n\nByline: Ann\n\nBody\n\nIt shut.\n\nMAYOR: A pity.\n\n"
    "Load-Date: May 2, 2020\n\nEnd of Document\n\n",
    "Factiva": "Quarry closes\n\nAnn\n\n9 words\n\n1 May 2020\n\nThe Courier\n\nEnglish\n\n"
    "(c) 2020 Courier\n\nIt shut.\n\nMAYOR: A pity.\n\nDocument COUR000020200501eg510000{n}\n\n",
    "ProQuest": "____________________\n\nDocument {n} of 2\n\nQuarry closes\n\nAuthor: Ann\n\n"
    "Publication info: The Courier, 1 May 2020\n\nFull text: It shut.\n\nMAYOR: A pity.\n\n"
    "Subject: Mines\n\nPublication year: 2020\n\n",
}


@pytest.mark.parametrize("database", EXPORTS)
def test_news_exports(load, database):
    export = EXPORTS[database].format(n=1) + EXPORTS[database].format(n=2)
    body = "".join(f"<w:p><w:r><w:t>{p}</w:t></w:r></w:p>" for p in export.split("\n\n"))
    for name, content in {"a.txt": export, "a.docx": docx(body)}.items():
        documents, report = load(name, content)
        assert paragraphs(documents) == ["Quarry closes", "It shut.", "MAYOR: A pity."] * 2
        assert [document.metadata["year"] for document in documents] == ["2020"] * 2
        assert "news articles" in report.warnings()[0]


def test_reddit(load):
    bodies = [
        "[deleted]",
        "It is a **fine** [stone](https://a.org/b).\n\n&amp;#x200B;\n\n&gt; R&amp;D",
    ]
    lines = "\n".join(json.dumps({"subreddit": "a", "body": body}) for body in bodies)
    documents, _ = load("a.jsonl", lines)
    assert [p for p in paragraphs(documents) if p != "\u200b"] == ["It is a fine stone.", "R&D"]
    assert load("a.jsonl", lines, format="jsonl")[0][0].text == "[deleted]"
