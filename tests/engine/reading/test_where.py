import pytest

from thesaurus_gui.engine.base.errors import ThesaurusError
from thesaurus_gui.engine.reading.where import parse_where, selects

METADATA = {
    "file": "novels/1890_Doyle.txt",
    "Year": "1890",
    "date": "1890-02-01",
    "party": "Whig",
    "book title": "War and Peace [draft]",
    "pages": "",
}


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ("year<1900", True),
        ("year < 200", False),
        ("year==1890.0", True),
        ("year>=1890 and party!=Whig", False),
        ("year>1900 and party=Whig or file=*doyle*", True),
        ("party=whig", True),
        ("party=Whi", False),
        ("file=1890_Doyle.txt", True),
        ("file!=*Doyle*", False),
        ("date<=1890", True),
        ("date>1890-01-15", True),
        ("book title='War and Peace [draft]'", True),
        ("book title=War*Peace*", True),
        ("pages<10", False),
        ("pages=''", True),
        ("colour!=red", False),
    ],
)
def test_conditions(where, expected):
    assert selects(where, METADATA) is expected


@pytest.mark.parametrize("where", ["year", "year<", "<1900", "year=>1900", "1800<year<1900", " "])
def test_malformed_conditions(where):
    with pytest.raises(ThesaurusError, match="Cannot understand"):
        parse_where(where)


def test_dates_and_numbers_as_spreadsheets_write_them():
    row = {"date": "15/03/1899", "stars": "4,5"}
    assert selects("date<1900 and stars>4", row)
    for where in ("date>=01/01/1900", "date>=1900-01-01"):
        with pytest.raises(ThesaurusError, match="15/03/1899 cannot be put in order"):
            selects(where, row)


def test_a_field_that_no_document_has_stops_the_build(build):
    with pytest.raises(ThesaurusError, match="field 'yaer'"):
        build({"a.csv": "year,text\n1950,The cat sat down."}, where="yaer<1900 or year>1900")
