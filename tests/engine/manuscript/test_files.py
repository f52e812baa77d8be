import docx
import pytest

from tests.engine.reading import samples
from thesaurus_gui import ThesaurusError, read_manuscript
from thesaurus_gui.engine.manuscript.files import line_end_of

WRITTEN = "# Café\n\nA _well_-\nknown &amp; odd\u00a0line.\n"


@pytest.mark.parametrize("name", ["a.txt", "a.MD"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_plain_text_comes_as_it_was_written(tmp_path, name, encoding):
    (tmp_path / name).write_text(WRITTEN, encoding=encoding, newline="\r\n")
    assert read_manuscript(tmp_path / name) == (WRITTEN, "")


def test_the_chapters_of_a_document_are_one_text(tmp_path):
    paragraphs = ["CHAPTER I", "It was cold.", "CHAPTER II", "It was warm."]
    document = docx.Document()
    for paragraph in paragraphs:
        document.add_paragraph(paragraph)
    document.save(tmp_path / "a.docx")
    assert read_manuscript(tmp_path / "a.docx") == ("\n\n".join(paragraphs), "")


def test_what_is_skipped_is_named(tmp_path):
    (tmp_path / "one.html").write_text("<p>It was cold.</p>")
    (tmp_path / "two.docx").write_bytes(b"PK")
    text, skipped = read_manuscript(tmp_path)
    assert (text, "two.docx: damaged" in skipped) == ("It was cold.", True)
    with pytest.raises(ThesaurusError, match=r"no text to read in two\.docx"):
        read_manuscript(tmp_path / "two.docx")


MARKED = [
    "Smith[12] says that x[1] is _really_ odd¹, a | b.",
    "[Footnote 1: check this]",
    "*** END OF THE PROJECT GUTENBERG EBOOK ***",
    "He typed cafÃ© and not¬ this.",
]


def rtf(body):
    return "{\\rtf1\\ansi " + "".join(c if c.isascii() else f"\\u{ord(c)}?" for c in body) + "}"


def each(template):
    return "".join(map(template.format, MARKED))


@pytest.mark.parametrize(
    ("name", "content"),
    {
        "a.docx": samples.docx(each("<w:p><w:r><w:t>{}</w:t></w:r></w:p>")),
        "a.odt": samples.odt(each("<text:p>{}</text:p>")),
        "a.rtf": rtf(each("{}\\par ")),
        "no extension": rtf(each("{}\\par ")),
        "a.html": each("<p>{}</p>"),
        "a.epub": samples.epub([each("<p>{}</p>")]),
        "a.xml": f"<TEI>{each('<p>{}</p>')}</TEI>",
        "a.fountain": "\n\n".join(MARKED),
        "a.zip": samples.zipped({"1.txt": MARKED[0], "2.md": "\n\n".join(MARKED[1:])}),
    }.items(),
    ids=lambda value: value if len(value) < 15 else "",
)
def test_no_format_is_tidied(tmp_path, name, content):
    (tmp_path / name).write_bytes(samples.as_bytes(content))
    assert read_manuscript(tmp_path / name) == ("\n\n".join(MARKED), "")


@pytest.mark.parametrize("name", ["a.text", "a.qmd", "a.rst", "Chapter 1"])
def test_plain_text_of_any_name_comes_as_it_was_written(tmp_path, name):
    (tmp_path / name).write_text(f"\n  {WRITTEN}", encoding="utf-8")
    assert read_manuscript(tmp_path / name) == (f"\n  {WRITTEN}", "")


def test_a_word_file_keeps_its_layout_and_raised_numbers(tmp_path):
    document = docx.Document()
    first = document.add_paragraph("\tOne.  E = mc")
    first.paragraph_format.tab_stops.add_tab_stop(100)
    first.add_run("2").font.superscript = True
    for paragraph in ("", "Two."):
        document.add_paragraph(paragraph)
    document.save(tmp_path / "a.docx")
    assert read_manuscript(tmp_path / "a.docx") == ("\tOne.  E = mc2\n\n\nTwo.", "")


NOTED = {
    "a.docx": samples.docx("<w:p><w:r><w:t>A  mc2</w:t><w:footnoteReference/></w:r></w:p>"),
    "a.odt": samples.odt(
        '<text:p>A<text:s text:c="2"/>mc2<text:note><text:p>See.</text:p></text:note></text:p>'
    ),
    "a.rtf": rtf("A  mc{\\super 2}{\\footnote See.}\\par "),
}


@pytest.mark.parametrize("name", NOTED)
def test_notes_that_are_not_shown_are_named(tmp_path, name):
    (tmp_path / name).write_bytes(samples.as_bytes(NOTED[name]))
    assert read_manuscript(tmp_path / name) == ("A  mc2", f"{name}: its notes are not shown.")


def test_a_page_keeps_its_note_marks_and_code(tmp_path):
    page = '<p>So<sup><a href="#fn1">1</a></sup></p><pre><code>x = 1</code></pre><p hidden>No</p>'
    (tmp_path / "a.html").write_text(page)
    assert read_manuscript(tmp_path / "a.html") == ("So1\n\nx = 1", "")


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_usual_line_end_is_found(tmp_path, end, encoding):
    (tmp_path / "a.txt").write_bytes(f"One{end}two{end}three\nfour\r\nfive{end}".encode(encoding))
    assert line_end_of(tmp_path / "a.txt") == end
