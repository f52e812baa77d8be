import gzip
import shutil
import subprocess
from dataclasses import replace

import docx
import pytest
from lxml import html

from thesaurus_gui import (
    ChosenExample,
    Citation,
    Entry,
    Judgement,
    SenseDetails,
    ThesaurusError,
    entry_html,
)

RUN = [
    "run verb",
    "1 move (informal) go fast",
    "He ran home. (Reed, Ships, 1895)",
    "2 related flow",
    "which word? run, flow",
    "Only water flows; 5 * 3.",
]


def lines(elements):
    return [" ".join(each.text_content().split()) for each in elements]


def previewed(*arguments, **options):
    return lines(html.fragments_fromstring(entry_html(*arguments, **options)))


@pytest.fixture
def written(build, no_models):
    rows = (
        "author,title,year,text\nReed,Ships,1895,“He ran home. She runs fast. The rivers run dry."
    )
    thesaurus = build({"a.csv": rows}, text_column="text")
    judgements, lines = thesaurus.judgements, thesaurus.lines("run/v")
    judgements.define("run/v", "move", "go *fast*")
    judgements.label_sense("run/v", "move", "informal")
    judgements.add_example(
        "run/v", lines.example(0).text, lines[0].document, "move", line=lines[0].id
    )
    judgements.add("run/v", "flow", "related", "2")
    judgements.tag("run/v", lines[2].id, "2")
    judgements.set_synonym_note("run/v", "Only water *flows*; 5 * 3.", words="run, flow")
    return thesaurus


def test_the_document_has_named_styles(written, exported):
    document = docx.Document(exported(written, "docx", accepted_only=True))
    entry = document.paragraphs[3:]
    assert [" ".join(each.text.split()) for each in entry] == RUN
    styles = {run.text: run.style for each in entry for run in each.runs}
    found = [styles[text] for text in ("fast", "flows", "ran", "Ships")]
    assert [each.name for each in found] == [
        "Emphasis",
        "Emphasis",
        "Example Headword",
        "Source Title",
    ]
    assert all(each.font.italic for each in found) and styles["ran"].font.bold
    used = document.element.body.xpath("//w:pStyle/@w:val | //w:rStyle/@w:val")
    assert set(used) <= {style.style_id for style in document.styles}


def test_the_web_page_and_the_preview(written, exported):
    page = html.fromstring(exported(written, "html", accepted_only=True).read_bytes())
    (article,) = page.iter("article")
    assert lines(article) == previewed(written.judgements.entry("run/v")) == RUN
    assert lines(article.iter("i", "cite")) == ["fast", "Ships", "flows"]
    assert lines(article.find_class("keyword")) == ["ran"]


def test_tei_is_valid_with_all_of_it(data, written, exported, tmp_path):
    if not shutil.which("jing"):
        pytest.skip("jing is not installed")
    schema, file = tmp_path / "lex-0.rng", exported(written, "tei", accepted_only=True)
    schema.write_bytes(gzip.decompress((data / "formats" / "lex-0.rng.gz").read_bytes()))
    assert all(f"<{name}" in file.read_text("utf-8") for name in ("hi", "seg", "usg", "author"))
    checked = subprocess.run(["jing", schema, file], capture_output=True, text=True)
    assert (checked.returncode, checked.stdout) == (0, "")


def test_counts_are_estimates_until_every_line_is_tagged(written, exported):
    def counts(**options):
        page = html.fromstring(exported(written, "html", **options).read_bytes())
        return lines(page.find_class("frequency"))

    assert counts() == []
    assert [each[:6] for each in counts(counts=True)] == ["[about"] * 2
    entry = written.judgements.tag("run/v", written.lines("run/v")[1].id, "move")
    assert counts(counts=True) == ["[2 uses, 67%]", "[1 use, 33%]"]
    assert previewed(entry, counts=written.sort_lines("run/v"))[3] == "2 related flow [1 use, 33%]"
    with pytest.raises(ThesaurusError, match="Only a book"):
        exported(written, "csv", counts=True)


@pytest.mark.parametrize(
    ("parts", "line"),
    [
        ({"judgements": (Judgement("b", "x", "b", "antonym", "2"),)}, "2 opposite b"),
        ({"examples": (ChosenExample("Text.", sense="2"),)}, "2 Text."),
        ({"sense_details": (SenseDetails("2", note="So.", labels=("US",)),)}, "2 (US) note So."),
    ],
)
def test_a_number_begins_the_first_line_of_its_sense(parts, line):
    entry = replace(Entry("a", "x", "a", senses=("blank", "1", "2")), **parts)
    others = SenseDetails("blank", note=" ", is_found=True), SenseDetails("1", "first")
    entry = replace(entry, sense_details=(*others, *entry.sense_details))
    assert previewed(entry) == ["a", "1 first", line]


@pytest.mark.parametrize(
    ("source", "citation", "cited"),
    [
        ("a.txt", Citation("Reed", "", "1895"), "Reed, 1895"),
        ("a.txt", Citation(title="Ships"), "Ships"),
        ("Ships.txt", Citation(year="1895"), "Ships, 1895"),
        ("1895_Ships.txt", Citation(year="1895"), "1895 Ships"),
        ("Reed, *Ships*", None, "Reed, Ships"),
    ],
)
def test_a_citation_has_what_there_is(source, citation, cited):
    example = ChosenExample("Text.", source, citation=citation)
    assert previewed(Entry("a", "x", "a", examples=(example,))) == ["a", f"Text. ({cited})"]
