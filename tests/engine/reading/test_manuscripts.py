import docx
import pytest

from thesaurus_gui import ThesaurusError, read_manuscript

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
