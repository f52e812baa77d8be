import pytest

from tests.engine.reading.samples import TABLES, as_bytes, xlsx
from thesaurus_gui import ThesaurusError, read_list
from thesaurus_gui.engine.reading.user_tables import read_user_table


@pytest.fixture
def saved(tmp_path):
    def saved(name, content):
        (tmp_path / name).write_bytes(as_bytes(content))
        return tmp_path / name

    return saved


@pytest.mark.parametrize("name", [name for name in TABLES if name != "a.parquet"])
def test_rows_keep_their_numbers(saved, name):
    rows = [["My words"], [], ["Word", "Synonym"], ["café ", "bar, pub"], [], ["tea", ""]]
    table = read_user_table(saved(name, TABLES[name](rows)), ["word"])
    assert table == (["word", "synonym"], [(4, ["café", "bar, pub"]), (6, ["tea", ""])], [])


def test_without_a_known_heading_every_row_is_kept(saved):
    table = read_user_table(saved("a.csv", "oil;fuel\ntea;chai\n"), ["word"])
    assert table == ([], [(1, ["oil", "fuel"]), (2, ["tea", "chai"])], [])


def test_the_sheet_with_the_header_is_chosen(saved):
    path = saved("a.xlsx", xlsx(Notes=[["Read me"]], Words=[["word"], ["oil"]]))
    assert read_user_table(path, ["word"]) == (["word"], [(2, ["oil"])], ["Notes"])


@pytest.mark.parametrize(
    ("content", "cause"), [(b"PK\x03\x04 cut", "damaged"), ('word,x\n"oil,2\n', "line 2")]
)
def test_a_fault_is_an_error(saved, content, cause):
    with pytest.raises(ThesaurusError, match=cause):
        read_user_table(saved("a.csv", content), ["word"])


def test_a_word_list_may_be_a_workbook(saved):
    assert read_list(saved("a.xlsx", xlsx(A=[["crude oil", 3], [], ["BMW"]]))) == [
        "crude oil",
        "BMW",
    ]
