import json

import pytest

from thesaurus_gui.engine.base.errors import ThesaurusError
from thesaurus_gui.engine.reading import Report, find_sources, questions, read_counts
from thesaurus_gui.engine.settings.reading import ReadOptions

ONE, TWO = "The lid, sadly, is loose.", "A quiet kettle; it works."
HEADER = "word\trelation\tcontext\tcount\n"


@pytest.mark.parametrize(
    "table",
    [
        f'id,Text\n1,"{ONE}"\n2,{TWO}\n',
        f'id, story\n1, "{ONE}"\n2, {TWO}\n',
        f'sep=;\nid;story\n1;{ONE}\n\n;\n2;"{TWO}"',
        f'Reviews of 2020,,\n,,\nid,story,\n1,"{ONE}",\n2,{TWO},\n',
        f"id\tstory\tnote\n1\t{ONE}\n2\t{TWO}\tok\n",
        f'1,"{ONE}"\n2,{TWO}\n',
        f'kind,story\nreview,"{ONE}"\ncomment,{TWO}\n',
        f"text\n{ONE}\n{TWO}\n",
        f'"{ONE}"\n{TWO}\n',
        f'id,story\n1,"{ONE}"\nid,story\n2,{TWO}\n',
    ],
)
def test_tables_as_people_save_them(texts, table):
    assert texts("a.csv", table) == [ONE, TWO]


def test_tabs_without_quoting(texts):
    table = 'id\ttext\n1\t"Stop, he said\n2\t"Go," she said\n'
    assert texts("a.tsv", table) == ['"Stop, he said', '"Go," she said']


def test_a_very_long_cell(texts):
    assert texts("a.csv", "id,text\n1," + "word " * 50_000) == [("word " * 50_000).strip()]


def test_other_columns_are_metadata(load):
    [document], report = load("a.csv", "year,text\n1899,Old\n1901,New\n", where="year>1900")
    assert (document.text, document.metadata) == ("New", {"year": "1901", "file": "a.csv"})
    assert report.fields == {"year", "file"}


@pytest.mark.parametrize(
    ("row", "fault"), [("2,Too, many", "more cells"), ('2,"Open\n3,Lost', "never closed")]
)
def test_a_bad_row_is_reported_with_its_line(load, row, fault):
    documents, report = load("a.csv", f"id,text\n1,Fine\n{row}\n")
    assert [document.text for document in documents] == ["Fine"]
    assert report.skipped[0].reason.startswith("line 3: ")
    assert fault in report.skipped[0].reason


def test_an_unclear_text_column_is_asked_for(texts, reason, tmp_path):
    table = f'pros;cons\n"{TWO}";{ONE}\n'
    assert "it has pros, cons. To choose one, use the option text_column" in reason("a.csv", table)
    assert "no column 'body'" in reason("a.csv", table, text_column="body")
    assert texts("a.csv", table, text_column="Cons") == texts("a.csv", table, text_column="2")

    [source] = find_sources([tmp_path], Report())
    question = questions(source, ReadOptions())
    assert (question.option, question.choices) == ("text_column", ("pros", "cons"))
    assert questions(source, ReadOptions(text_column="cons")) is None


def test_json_lines(load):
    lines = ['{"text": "a\\r\\nb\\ud800", "by": {"age": 3}}', "{oops", "", "7", '{"other": 1}']
    [document], report = load("a.jsonl", "\n".join(lines))
    assert (document.text, document.metadata["by.age"]) == ("a\nb\ufffd", "3")
    assert [skipped.reason[:6] for skipped in report.skipped] == ["line 2", "line 4", "line 5"]


def test_a_json_list(texts):
    assert texts("a.json", json.dumps([{"body": ONE}, {"body": TWO}], indent=1)) == [ONE, TWO]


def test_only_the_first_faults_are_listed(load):
    assert len(load("a.jsonl", "oops\n" * 1000)[1].skipped) == 21


def counts(tmp_path, table):
    (tmp_path / "a.tsv").write_text(table, encoding="utf-8-sig")
    sources = find_sources([tmp_path], Report())
    return list(read_counts(sources, ReadOptions(format="counts"), Report()))


def test_counts(tmp_path, reason):
    table = f'{HEADER}ice cream\tof\t"\t2\n\n"a, b"\tof\tc\t0.5\n'
    assert counts(tmp_path, table) == [("ice cream", "of", '"', 2), ("a, b", "of", "c", 0.5)]
    assert "format='counts'" in reason("a.tsv", f"{HEADER}a\tb\tc\t1\n")


@pytest.mark.parametrize("row", ["a\tb\t1", "a\tb\tc\t-1", "a\tb\tc\tnan", "a\tb\tc\t1,5"])
def test_a_bad_count_names_its_line(tmp_path, row):
    with pytest.raises(ThesaurusError, match=r"a\.tsv, line 2"):
        counts(tmp_path, HEADER + row)


def test_counts_need_their_header(tmp_path):
    with pytest.raises(ThesaurusError, match="line 1: expected the header"):
        counts(tmp_path, "a\tb\tc\t1\n")


def test_html_left_in_a_cell_is_not_text(texts):
    table = "id,text\n1,A <i>fine</i> film.<br /><br />See it.\n2,a <b and c> d\n"
    assert texts("a.csv", table) == ["A fine film.\n\nSee it.", "a <b and c> d"]


def test_a_list_of_records_inside_one_object(texts):
    assert texts("a.json", '{"n": 2, "data": [{"text": "One."}, {"text": "Two."}]}') == [
        "One.",
        "Two.",
    ]


def test_a_point_that_may_part_thousands(build):
    table = "word\trelation\tcontext\tcount\na\tr\tx\t400\na\tr\ty\t10.000\n"
    with pytest.raises(ThesaurusError, match=r"line 3: the count '10\.000' may"):
        build({"a.tsv": table}, format="counts")
    assert build({"a.tsv": table + "a\tr\tz\t0.5"}, format="counts").word("a").count == 411
