"""Files whose names say too little about what is in them."""

import textwrap
from itertools import count

import pytest

from tests.engine.reading.samples import PROSE, TABLES, TEXT, conllu, words

ROWS = [("The", "DT", "the"), ("geese", "NNS", "goose"), ("left", "VBD", "leave"), (".", ".", ".")]
LINES = [
    "The kitten sleeps",
    "My neighbour repairs old clocks in his shed",
    "We painted the fence",
    "A bus stops outside the museum every ten minutes",
    "They planted beans",
]


def each(template, between="\n"):
    return between.join(template.format(*row) for row in ROWS)


@pytest.mark.parametrize(
    "content",
    [
        each("{0}_{1}_{2}", " "),
        each("{0}/{2}/{1}", " "),
        "<s> " + each("{0}|{1}|{2}", " ") + " </s>",
        each("{0}\t{1}\t{2}"),
        each("{0}\t{2}\t{1}"),
        each("{0} {1} {2}"),
        each("{0};{1};{2}"),
        each('"{0}","{1}","{2}"'),
        each('"{0}"\t"{1}"\t"{2}"'),
        "My corpus\n\n" + each("{0}\t{1}\t{2}"),
        "<text id='a'>\n<s>\n" + each("{0}\t{1}\t{2}") + "\n</s>\n</text>",
        "token\tlemma\tpos\n" + each("{0}\t{2}\t{1}"),
        "\n".join(f"{n}\t{w}\t{lemma}\t{tag}" for n, (w, tag, lemma) in enumerate(ROWS, 1)),
        conllu([f"{n} {w} {lemma} _ {tag}" for n, (w, tag, lemma) in enumerate(ROWS, 1)]),
    ],
    ids=count(),
)
def test_annotation_in_a_text_file(sentences, content):
    assert sentences("a.txt", content) == [each("{0}/{1}/{2}", " ")]


@pytest.mark.parametrize(
    ("content", "tags"),
    [
        ("The/at jury's/nn$ Fulton/np-tl said/vbd ./.", "DT NN NNP VBD ."),
        ("The_AT geese_NN2 were_VBDR here_RL ._.", "DET NOUN AUX ADV PUNCT"),
        ("=======\n[ The/DT geese/NNS ]\nleft/VBD\n[ 1/2/CD ]\n./.", "DT NNS VBD CD ."),
    ],
)
def test_tagsets_of_tagged_text(sentences, content, tags):
    [sentence] = sentences("a.txt", content)
    assert [token.split("/")[-2] for token in sentence.split()] == tags.split()


@pytest.mark.parametrize("name", TABLES)
def test_a_table_of_tokens_however_it_is_saved(sentences, name):
    rows = [["My corpus"], [], ["Form", "POS", "Lemma"], *ROWS, [], *ROWS]
    assert sentences(name, TABLES[name](rows), format="vertical") == [each("{0}/{1}/{2}", " ")] * 2


@pytest.mark.parametrize("options", [{}, {"format": "vertical"}])
def test_conll_2003(load, options):
    content = "-DOCSTART- -X- -X- O\n\n" + each("{0} {1} B-NP O") + "\n\n"
    documents, _ = load("a.conll", content * 2, **options)
    assert [document.text for document in documents] == ["The geese left ."] * 2
    assert documents[0].sentences[0][1][3:5] == ("NNS", "")


@pytest.mark.parametrize("sign", ["-", "--", "_", "<unknown>", "?"])
def test_a_sign_for_an_unknown_lemma(sentences, sign):
    assert sentences("a.vrt", f"quokka\tNN\t{sign}\n-\t:\t-\n") == ["quokka/NN/ -/:/-"]
    assert sentences("a.conllu", conllu([f"1 quokka {sign} NOUN"])) == ["quokka/NOUN/"]


@pytest.mark.parametrize("lines", [LINES, [*map(str.lower, LINES)], LINES * 400])
def test_a_sentence_on_each_line(texts, lines):
    assert texts("a.txt", "\n".join(lines)) == ["\n\n".join(lines)]


def test_the_numbers_before_sentences_are_left_out(texts):
    assert texts("a.txt", "1\tOne more\n2\tand 2\n") == ["One more\n\nand 2"]


@pytest.mark.parametrize(
    "content",
    [
        *(textwrap.fill(TEXT * 4, width) for width in (25, 40, 72)),
        textwrap.fill(TEXT.upper() * 4, 60),
        textwrap.fill(" ".join(LINES).lower() * 4, 60),
        "\n".join(LINES * 9) + "\n\n" + textwrap.fill(TEXT * 200),
        "I wandered by the river side,\nAnd saw the boats go down\nUpon the ebbing of the tide,\n"
        "Beyond the sleeping town;\nAnd there I stood\nTill night",
        "The cat ate the fish.\nThe dog bit the man.\nThe hen laid the egg.",
        "Go to bed.\nSit in here.\nLook at that.",
        "See docs/a src/b tests/c lib/d",
        "If a < b and c > d, ask <Acme Corp> or <ann@example.org>.",
        "From: Ann\nTo: Bob\nSubject: A memo\n\nPlease come.",
        "Monday\train\nTuesday\tsun\nFriday\tsnow",
    ],
    ids=count(),
)
def test_plain_text_is_left_alone(load, content):
    [document], report = load("a.txt", content)
    assert (document.text, report.warnings()) == (content, [])


@pytest.mark.parametrize(
    "header", ["word,pos,definition\n", "word\tpos\tdefinition\n", "title\tkind\tabstract\n"]
)
def test_a_table_with_prose_is_not_taken_for_tokens(texts, header):
    rows = [
        ("Otter", "NN", "Otters swim in cold rivers"),
        ("Swim", "VB", "Swimming is done in water"),
    ]
    table = header + "".join(",\t"["\t" in header].join(row) + "\n" for row in rows * 2)
    assert texts("a.csv", table) == [row[2] for row in rows * 2]


def test_tags_in_angle_brackets(load):
    content = (
        "<essay id=7 L1='French'>\n<header>\n<age>19</age>\n</header>\n<topic>My town</topic>\n"
        "It has a <err type=sp>bak<b>e</b>ry</err><pause/>and <Acme Corp>, as 1 < 2.\n"
        "<p>\nYes</essay>"
    )
    [document], _ = load("a.txt", content)
    assert document.metadata["L1"] == "French"
    assert [" ".join(each.split()) for each in document.text.split("\n\n")] == [
        *("My town", "It has a bakery and <Acme Corp>, as 1 < 2.", "Yes")
    ]


@pytest.mark.parametrize(
    "name", ["a.html", "a.rtf", "a.srt", "a.jsonl", "a.tex", "a.tmx", "wiki.xml"]
)
def test_another_format_with_no_extension(texts, name):
    assert words(" ".join(texts("download", PROSE[name]))) == words(TEXT)


@pytest.mark.parametrize(
    "content",
    [each("{0}_{1}", " "), each("{0}\t{1}"), "\n".join(LINES), "<p>A <b>cat</b></p>"],
    ids=range(4),
)
def test_the_report_names_a_layout_and_the_format_that_overrides_it(load, content):
    [warning] = load("a.txt", content)[1].warnings()
    assert warning.startswith("a.txt: read as ")
    assert [(each.option, each.value) for each in warning.remedies] == [("format", "text")]
    [document], report = load("a.txt", content, format="text")
    assert (document.text, report.warnings()) == (content, [])
