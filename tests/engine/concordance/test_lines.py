import csv
import math
import random
from collections import Counter

import openpyxl
import pytest

from thesaurus_gui import Line, Thesaurus, ThesaurusError, write_table

WORDS = ["ant", "Ant", "bee", "cow", "éel", "fox", "zed"]


@pytest.fixture(scope="module")
def documents():
    rng = random.Random(0)
    return [[[*rng.choices(WORDS, k=rng.randint(1, 6)), "!"] for _ in range(12)] for _ in range(12)]


@pytest.fixture(scope="module")
def thesaurus(documents, tmp_path_factory):
    folder, lines = tmp_path_factory.mktemp("lines"), []
    for number, sentences in enumerate(documents):
        lines.append(f'<doc id="{12 - number}" year="{995 + number // 2}">')
        lines += [line for sentence in sentences for line in ("<s>", *sentence, "</s>")]
        lines.append("</doc>")
    (folder / "a.vrt").write_text("\n".join(lines), encoding="utf-8")
    options = {"language": "zz", "columns": ("word",), "min_count": 1}
    return Thesaurus.build(folder / "a.vrt", folder / "t", **options)


def uses(documents, word):
    return [(s, at) for d in documents for s in d for at, form in enumerate(s) if form == word]


def test_a_line_and_its_passage(build):
    texts = {"a.txt": "It was late. The old\ncat  slept, at last. Rain fell.", "b.txt": "Cats ran."}
    lines = build(texts, language="en").find("cat")
    assert [(line.left, line.node, line.right) for line in lines] == [
        ("It was late. The old", "cat", "slept, at last. Rain fell."),
        ("", "Cats", "ran."),
    ]
    assert isinstance(lines[-1], Line) and lines[-1].document.endswith("b.txt")
    assert (lines.example(0).text, lines.example(0).keyword) == (
        "The old\ncat  slept, at last.",
        (8, 11),
    )
    assert lines.example(0, sentences=5).text == texts["a.txt"]
    assert lines.documents == 2


@pytest.mark.parametrize("order", ["left", "node", "right"])
def test_sorting(thesaurus, order):
    def key(line):
        words = getattr(line, order).lower().replace("é", "e").split()
        return (words[::-1] if order == "left" else words)[:7]

    lines = thesaurus.find('"ant"%c []{0,2} "bee|cow"')
    ordered = lines.sorted_by("document").sorted_by(order)
    assert [*map(key, ordered)] == sorted(map(key, lines))
    assert Counter(ordered) == Counter(lines)


def test_documents_are_sorted_by_their_numbers(thesaurus):
    numbers = [
        int(line.document.split()[-1]) for line in thesaurus.find("fox").sorted_by("document")
    ]
    assert numbers == sorted(numbers) and numbers[-1] == 12


@pytest.mark.parametrize(("left", "right"), [(0, 1), (2, 0), (5, 5)])
def test_words_nearby(thesaurus, documents, left, right):
    around = [s[max(at - left, 0) : at] + s[at + 1 :][:right] for s, at in uses(documents, "fox")]
    counts = Counter(word for each in around for word in {*map(str.lower, each)} - {"!"})
    lines = thesaurus.find("fox")
    collocates = lines.collocates(left, right)
    assert {each.lemma: each.count for each in collocates} == counts
    for each in collocates:
        assert len(lines.near(each.query, left, right)) == each.count
        assert len(lines.near(each.lemma, left, right, absent=True)) == len(lines) - each.count
        assert each.total == len(thesaurus.find(each.query))
        assert each.score == pytest.approx(
            14 + math.log2(2 * each.count / (len(lines) + each.total))
        )


def test_a_sample_depends_only_on_its_seed(thesaurus):
    lines = thesaurus.find("ant")
    drawn = list(lines.sample(10, seed=1))
    assert len(drawn) == 10 and drawn != list(lines.sample(10, seed=2))
    assert drawn == [line for line in lines if line in drawn]
    assert set(lines.sorted_by("right").sample(10, seed=1)) == set(drawn)
    assert list(lines.sample(10**6)) == list(lines)


@pytest.mark.parametrize("by", ["word", "lc", "year", "DOCUMENT"])
def test_counts_lead_to_their_lines(thesaurus, by):
    lines = thesaurus.find("ant *")
    values = {
        "word": [line.node for line in lines],
        "lc": [line.node.lower() for line in lines],
        "year": [lines.metadata(at)["year"] for at in range(len(lines))],
        "DOCUMENT": [line.document for line in lines],
    }[by]
    counts = [(each.value, each.count) for each in lines.count_by(by)]
    assert counts == sorted(Counter(values).items(), key=lambda each: (-each[1], each[0]))
    assert all(len(lines.with_value(by, value)) == count for value, count in counts)


def test_spread(thesaurus, documents):
    rows = thesaurus.spread("fox", "year")
    assert [row.value for row in rows] == ["995", "996", "997", "998", "999", "1000"]
    for row, first in zip(rows, range(0, 12, 2), strict=True):
        pair = documents[first : first + 2]
        tokens = sum(len(sentence) for document in pair for sentence in document)
        assert (row.count, row.tokens) == (len(uses(pair, "fox")), tokens)
        assert row.per_million == pytest.approx(1e6 * row.count / tokens)
    assert thesaurus.within("year>998").spread("fox", "year") == rows[-2:]
    assert {row.count for row in thesaurus.spread("!", "year")} == {24}


def test_near_marks_the_nearest_match(build):
    lines = build("An owl saw one fox. The fox and owl met an owl. A fox ran.").find("fox")
    first, second = lines.near("owl")
    assert (first.left, first.context_in_left) == ("An owl saw one", (3, 6))
    assert (second.context_in_left, second.context_in_right) == (None, (4, 7))


def test_no_lines(thesaurus):
    lines = thesaurus.find("zebra")
    assert not lines.sorted_by("left").near("ant").sample(3).with_value("word", "a")
    assert (lines.count_by("word"), lines.count_by("year"), lines.collocates()) == ([], [], [])
    assert (lines.documents, lines.per_million) == (0, 0)


def test_export(build, tmp_path):
    thesaurus = build({"a.csv": 'author,text\n=Poe,"The raven spoke, -1 times."\n'}, language="en")
    for name in ("lines.csv", "lines.xlsx"):
        write_table(tmp_path / name, *thesaurus.find("spoke ,").table())
    [row] = csv.DictReader((tmp_path / "lines.csv").read_text("utf-8-sig").splitlines())
    cells = [row[name] for name in ("left", "node", "right", "author")]
    assert cells == ["The raven", "spoke,", "'-1 times.", "'=Poe"]
    cells = [*openpyxl.load_workbook(tmp_path / "lines.xlsx").active][1][1:5]
    assert [(cell.value, cell.data_type) for cell in cells[2:]] == [
        ("-1 times.", "s"),
        ("=Poe", "s"),
    ]


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda lines: lines.sorted_by("up"), "left, node"),
        (lambda lines: lines.count_by("colour"), "lemma.*year"),
        (lambda lines: lines.spread("colour"), "year"),
        (lambda lines: lines.sample(0), "1 or more"),
        (lambda lines: lines.near("ant", -1), "from 0 to"),
    ],
)
def test_mistakes(thesaurus, ask, message):
    with pytest.raises(ThesaurusError, match=message):
        ask(thesaurus.find("fox"))
