import openpyxl
import pytest

from thesaurus_gui import Thesaurus, ThesaurusError

TEXTS = {"emma.txt": "The cat slept.", "Zoë.txt": "The cat ran. A cat ate.", "x.txt": "A dog ran."}
PLAIN = "file,author,year\nemma.txt,Austen,1815\nZoë.txt,Brontë,1847\n"
SHEETS = {
    "plain": PLAIN.encode(),
    "no suffix, last": "author,year,name\nAusten,1815,EMMA\nBrontë,1847,zoë\n\n,,\n".encode(),
    "Excel": ("sep=;\n" + PLAIN.replace(",", ";")).replace("\n", "\r\n").encode("utf-8-sig"),
    "a title": ("Books\n" + PLAIN.replace(",", "\t")).encode("utf-16"),
    "full paths": PLAIN.replace("emma", "C:\\b\\emma").replace("Zoë", "/b/Zoë").encode(),
}


@pytest.fixture
def thesaurus(build):
    return build(TEXTS, language="en")


def by_author(thesaurus):
    return [(row.value, row.count) for row in thesaurus.spread("cat", "author")]


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_as_it_is_saved(thesaurus, tmp_path, name):
    (sheet := tmp_path / "sheet.csv").write_bytes(SHEETS[name])
    report = thesaurus.import_metadata(sheet)
    assert (report.fields, report.documents, report.documents_without) == (("author", "year"), 2, 1)
    assert by_author(thesaurus) == [("Austen", 1), ("Brontë", 2), ("", 0)]
    assert len(thesaurus.within("year>1820").find("cat")) == 2


def test_a_workbook(thesaurus, tmp_path):
    book = openpyxl.Workbook()
    for row in (["file", "author", "year"], ["emma", "Austen", 1815], ["gone.txt", "Poe", 1845]):
        book.active.append(row)
    book.save(tmp_path / "sheet.xlsx")
    assert thesaurus.import_metadata(tmp_path / "sheet.xlsx").unused_rows == ("gone.txt",)
    assert thesaurus.find("slept").metadata(0)["year"] == "1815"


def test_it_outlasts_a_rebuild_until_it_is_forgotten(thesaurus, tmp_path):
    (sheet := tmp_path / "sheet.csv").write_bytes(SHEETS["plain"])
    thesaurus.import_metadata(sheet)
    sheet.unlink()
    rebuilt = Thesaurus.build([], thesaurus.path, refresh=True)
    assert by_author(rebuilt) == by_author(thesaurus)
    thesaurus.forget_metadata()
    assert "author" not in [each.name for each in rebuilt.fields()]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "not a sheet of metadata"),
        ("file,author\n", "not a sheet of metadata"),
        ("file,author\nother.txt,Poe\n", r"names a file.*\.txt"),
        ("file,author\nemma.txt,Poe\nemma.txt,Austen\n", "two different rows for emma"),
        ("file,author\nemma.txt,Austen, Jane\n", "row 2: it has more cells"),
        ("file,year,Year\nemma.txt,1,2\n", "two columns"),
        ("file,a=b\nemma.txt,1\n", "Rename 'a=b'"),
        ("emma.txt,Austen\nx.txt,Poe\n", "needs a header"),
    ],
)
def test_a_wrong_sheet_changes_nothing(thesaurus, tmp_path, text, message):
    (sheet := tmp_path / "sheet.csv").write_bytes(SHEETS["plain"])
    thesaurus.import_metadata(sheet)
    sheet.write_text(text)
    with pytest.raises(ThesaurusError, match=message):
        thesaurus.import_metadata(sheet)
    assert by_author(thesaurus)[0] == ("Austen", 1)
