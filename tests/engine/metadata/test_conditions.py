from datetime import date, timedelta

import pytest

from thesaurus_gui.engine.base.errors import ThesaurusError
from thesaurus_gui.engine.metadata.comparing import TypedCondition
from thesaurus_gui.engine.metadata.conditions import parse_where
from thesaurus_gui.engine.metadata.document_filter import DocumentFilter
from thesaurus_gui.engine.model.documents import Metadata

METADATA = {
    "file": "novels/1890_Doyle.txt",
    "Year": "1890",
    "date": "1890-02-01",
    "party": "Whig",
    "book title": "War and Peace [draft]",
    "pages": "",
}
OTHER = {"file": "other.txt", "pages": "12", "colour": "red"}


def select(where, field, values):
    return Metadata([(f"d{n}", {field: value}) for n, value in enumerate(values)], {}).select(where)


def chosen(where, *values):
    """The values that the condition chooses, when its field holds just these."""
    found = select(where, parse_where(where)[0][0].field, values)
    return [value for value, is_chosen in zip(values, found.documents, strict=True) if is_chosen]


@pytest.mark.parametrize(
    ("where", "expected"),
    [
        ("year<1900", True),
        ("year < 200", False),
        ("year==1890.0", True),
        ("year<“1900”", True),
        ("year>=1890 and party!=Whig", False),
        ("year>1900 and party=Whig or file=*doyle*", True),
        ("party=whig", True),
        ("party=Whi", False),
        ("file=1890_Doyle.txt", True),
        ("file!=*Doyle*", False),
        ("date<=1890", True),
        ("date>1890-01-15", True),
        ("date=1890-02*", True),
        ("book title='War and Peace [draft]'", True),
        ("book title=War*Peace*", True),
        ("pages<10", False),
        ("pages=''", True),
        ("colour!=red", False),
    ],
)
def test_a_query_and_a_build_choose_alike(where, expected):
    assert Metadata([("a", METADATA), ("b", OTHER)], {}).select(where).documents[0] == expected
    assert DocumentFilter().passes(where, "a", METADATA, {}) is expected


@pytest.mark.parametrize(
    "where", ["year", "year<", "<1900", "year=>1900", "1800<year<1900", " ", "party=Whig or Tory"]
)
def test_malformed_conditions(where):
    with pytest.raises(ThesaurusError, match="Cannot understand"):
        parse_where(where)


@pytest.mark.parametrize("bound", ["2020-3-1", "2020/03/01", "'March 2020'", "1.3.2020", "2020-03"])
@pytest.mark.parametrize(
    "values",
    [
        ("2020-02-29", "2020-03-05", "2020-11-02"),
        ("29 February 2020", "5 March 2020", "2 November 2020"),
        ("29 février 2020", "5. März 2020", "2 de noviembre de 2020"),
        ("29/02/2020", "05/03/2020", "02/11/2020"),
        ("2/29/2020", "3/5/2020", "11/2/2020"),
        ("43890", "43895", "44137"),
        ("Sat, 29 Feb 2020 23:59:59 +0100", "20200305", "2020-11-02T08:00:00Z"),
    ],
)
def test_dates_are_compared_as_dates(bound, values):
    assert chosen(f"date<{bound}", *values) == [values[0]]


def test_a_year_a_month_or_a_day_covers_all_within_it():
    values = "2020-11-23 18:30", "2020-11-24", "2020-12-31T23:59:59", "2021-01-01"
    for bound, within in {"2020-11-23": 1, "2020-11": 2, "2020": 3}.items():
        assert chosen(f"date<={bound}", *values) == [*values[:within]]
        assert chosen(f"date={bound}", *values) == [*values[:within]]
        assert chosen(f"date>{bound}", *values) == [*values[within:]]


def test_years_from_a_catalogue():
    values = "c. 1890", "[1895]", "1880s", "1899?", "1870-75", "ca. 1905"
    assert chosen("date<1900", *values) == [*values[:-1]]
    values = "189?", "[189-]", "1895 (?)", "189506", "1895年6月21日", "1895年6月", "19--"
    assert chosen("date>=1890 and date<1900", *values) == [*values[:-1]]


def test_numbers_as_spreadsheets_write_them():
    assert chosen("words>1,000", "950", "1,250", "12,000.5") == ["1,250", "12,000.5"]
    assert chosen("words>1000", "950", "1.250", "12.000") == ["1.250", "12.000"]
    assert chosen("stars>4", "4,5", "3,25") == ["4,5"]


def test_a_value_that_does_not_fit_or_is_too_coarse_is_left_out_and_named():
    found = select("date<1895-06", "date", ["1890-01-02", "spring", "1895", "1901-03-04"])
    assert found.documents.tolist() == [True, False, False, False]
    [warning] = found.warnings
    assert "d1 has 'spring'" in warning and "d2 has '1895'" in warning


def test_a_day_and_month_that_could_be_swapped_matter_only_if_the_answer_hangs_on_them():
    values = "03/04/1899", "05/06/1901"
    assert chosen("date<1900", *values) == ["03/04/1899"]
    with pytest.raises(ThesaurusError, match="03/04/1899 cannot be put in order"):
        chosen("date<1899-04-01", *values)
    with pytest.raises(ThesaurusError, match="01/05/1899 cannot be put in order"):
        chosen("date<01/05/1899", "1899-03-15", "1901-01-01")


@pytest.mark.parametrize(
    ("where", "values", "message"),
    [
        ("date<soon", ["1890-01-02"], "holds dates, and 'soon' is not one"),
        ("date<2020-02-30", ["1890-01-02"], "holds dates"),
        ("pages>many", ["12"], "holds numbers, and 'many' is not one"),
        ("pages=many", ["12"], "holds numbers"),
        ("period<1900", ["early", "late", "1890"], "neither dates nor numbers"),
    ],
)
def test_a_bound_that_does_not_suit_its_field_is_refused(where, values, message):
    with pytest.raises(ThesaurusError, match=message):
        chosen(where, *values)


def test_equality_looks_only_at_the_values_that_could_be_equal(monkeypatch):
    asked, holds = [], TypedCondition.holds
    monkeypatch.setattr(TypedCondition, "holds", lambda *given: asked.append(1) or holds(*given))
    for values in ([f"author {n}" for n in range(3000)], [*map(str, range(3000))]):
        asked.clear()
        assert chosen(" or ".join(f"by='{v}'" for v in values[:300]), *values) == values[:300]
        assert len(asked) == 300


def test_a_field_that_no_document_has_stops_the_build(build):
    with pytest.raises(ThesaurusError, match="field 'yaer'"):
        build({"a.csv": "year,text\n1950,The cat sat down."}, where="yaer<1900 or year>1900")


def test_a_build_decides_a_type_from_all_values(build):
    rows = "date,text\n03/04/1899,A cat sat.\n25/03/1899,A dog sat.\nlost,A hen sat.\n"
    thesaurus = build({"a.csv": rows}, where="date<1899-04-01", language="en")
    assert [word.word for word in thesaurus.words() if word.pos == "n"] == ["dog"]
    assert any("has 'lost'" in warning for warning in thesaurus.info().warnings)
    with pytest.raises(ThesaurusError, match="holds dates"):
        build({"a.csv": rows}, where="date<soon")


def test_serial_dates_before_1900_show_that_no_number_is_a_year():
    assert chosen("date<1895-06", "-3577", "-1498", "551", "1890") == ["-3577"]
    assert "d1 has '551'" in select("date<1895", "date", ["1890-03-15", "551"]).warnings[0]
    assert chosen("date<1895", "1890", "551") == ["1890", "551"]


@pytest.mark.parametrize("last", ["2020-02-29", "2021-02-28", "2021-04-30", "2021-12-31"])
def test_a_month_ends_with_its_own_last_day(last):
    values = f"{last} 23:59:59", str(date.fromisoformat(last) + timedelta(1))
    assert chosen(f"date={last[:7]}", *values) == [values[0]]


def test_a_weekday_supplies_no_day_or_month():
    values = "Fri, June 1895", "Fri 1895", "1895-01-04"
    assert chosen("date=1895-06", *values) == ["Fri, June 1895"]
    assert chosen("date=1895-01", *values) == ["1895-01-04"]
