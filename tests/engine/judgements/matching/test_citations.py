import pytest

from thesaurus_gui import Citation

TEXT = "The ship sailed."
TEI = """<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader><fileDesc>
<titleStmt><title>Ships: an edition</title><author>Reed, Ann (1850-1920)</author></titleStmt>
<publicationStmt><date when="2021-04-09"/></publicationStmt>
<sourceDesc><bibl><date>2000</date></bibl>
<bibl type="firstEdition"><title>Ships</title><date>1895</date></bibl></sourceDesc>
</fileDesc></teiHeader><text><body><p>The ship sailed.</p></body></text></TEI>"""


def cited(thesaurus):
    return [each.citation for each in thesaurus.judgements.entry("ship").examples]


@pytest.fixture
def kept(build):
    thesaurus = build({"a.txt": TEXT})
    thesaurus.judgements.add_example("ship", TEXT, "a.txt", "vessel")
    return thesaurus


@pytest.fixture
def describe(kept, tmp_path):
    def import_sheet(headings, cells):
        (sheet := tmp_path / "sheet.csv").write_text(f"file,{headings}\na.txt,{cells}", "utf-8")
        kept.import_metadata(sheet)

    return import_sheet


def test_a_sheet_that_comes_later_counts(kept, describe):
    for headings, cells, expected in [
        ("Author,Title,Year", "Reed,Ships,1895", ("Reed", "Ships", "1895")),
        ("Verfasser,Titel,Datum", "Ried,Schiffe,3.5.1901", ("Ried", "Schiffe", "1901")),
        ("auteur,titre,année", "n/a,Navires,c. 1902", ("", "Navires", "1902")),
        ("autora,fecha", "Ruiz,19030504", ("Ruiz", "", "1903")),
        ("dc:title,date", "Ships,36526", ("", "Ships", "2000")),
    ]:
        describe(headings, cells)
        assert cited(kept) == [Citation(*expected)]
    kept.forget_metadata()
    assert cited(kept) == [None]


def test_a_source_that_the_user_gave_wins(kept, describe):
    describe("author", "Reed")
    kept.judgements.rename_source("a.txt", "A log")
    (example,) = kept.judgements.add_example("ship", TEXT, "a.txt", "vessel").examples
    assert (example.document, example.citation) == ("A log", None)


def test_a_tei_header_describes_the_work(build):
    thesaurus = build(
        {"a.xml": TEI, "b.xml": f"<teiCorpus>{TEI.replace('1895', '1896')}</teiCorpus>"}
    )
    for number, line in enumerate(thesaurus.lines("ship")):
        thesaurus.judgements.add_example("ship", f"{number}", line.document)
    assert cited(thesaurus) == [Citation("Reed, Ann", "Ships", year) for year in ("1895", "1896")]


@pytest.mark.parametrize("format", ["json", "tei", "csv"])
def test_a_citation_goes_where_the_document_is_absent(kept, describe, build, tmp_path, format):
    def take(thesaurus):
        if format == "json":
            return thesaurus.judgements.merge(path).changed
        return len(thesaurus.import_entries(path, replace=True).changes)

    describe("author,title,year", "Reed,Ships,1895")
    other, path = build({"b.txt": "A ship sank."}), tmp_path / f"out.{format}"
    if format == "json":
        kept.judgements.export(path)
    else:
        kept.export(path, format, accepted_only=True)
    assert (take(kept), take(other), take(other)) == (0, 1, 0)
    assert cited(other) == cited(kept) == [Citation("Reed", "Ships", "1895")]
    other.judgements.edit_example("ship", TEXT, TEXT, "A log")
    assert cited(other) == [None]


def test_a_source_that_was_typed_into_an_export_wins(kept, describe, tmp_path):
    describe("author", "Reed")
    kept.export(path := tmp_path / "out.csv", "csv", accepted_only=True)
    path.write_text(path.read_text("utf-8").replace("a.txt", "A log"), "utf-8")
    kept.import_entries(path, replace=True)
    assert (cited(kept), kept.judgements.entry("ship").examples[0].document) == ([None], "A log")
