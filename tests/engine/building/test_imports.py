"""Adding and refreshing read each document once, in the way that the user asked for."""

from pathlib import Path

import pytest

from tests.engine.reading.samples import zipped
from thesaurus_gui import Thesaurus, ThesaurusError

TABLE = "year,title,text\n1900,Cat,Soup\n1950,Dog,Stew\n2000,Fox,Bread\n"


@pytest.fixture(autouse=True)
def texts(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("texts").mkdir()
    Path("texts/a.csv").write_text(TABLE)


def words(paths=(), **options):
    """Each word, as often as it was read."""
    built = Thesaurus.build(paths, "t", analyzer="plain", min_count=1, **options)
    return " ".join(sorted(word.word for word in built.words() for _ in range(word.count)))


def test_conditions_that_overlap():
    assert words("texts", where="year<1960") == "soup stew"
    assert words("texts", where="year < 1960", add=True) == "soup stew"
    assert words("texts", where="year>1940", add=True) == "bread soup stew"
    assert words(refresh=True) == "bread soup stew"
    assert words("texts", refresh=True, encoding="utf-8") == "bread soup stew"


def test_new_files_in_a_folder_are_read_like_the_others():
    words("texts", where="year<1940", text_column="title")
    for folder in ("texts", "."):
        Path(folder, "b.csv").write_text("year,title,text\n1910,Owl,Rice\n1990,Hen,Milk\n")
    assert words("texts", add=True) == "cat owl"
    assert words("b.csv", add=True) == "cat milk owl rice"


def test_another_spelling_of_a_path():
    words("texts/a.csv")
    for path in ("texts/../texts/a.csv", "texts"):
        with pytest.raises(ThesaurusError, match="no new files"):
            words(path, add=True)


def test_texts_that_have_moved():
    words("texts", text_column="title")
    Path("new").mkdir()
    Path("texts").rename("new/texts")
    Path("new/texts/b.csv").write_text("title,text\nOwl,Rice\n")
    with pytest.raises(ThesaurusError, match="texts' is no longer there"):
        words(refresh=True)
    assert words("new/texts", add=True) == "cat dog fox owl"
    assert words("new/texts", refresh=True) == words(refresh=True) == "cat dog fox owl"


def test_a_renamed_folder_takes_the_place_of_the_lost_one():
    words("texts", where="year<1940")
    Path("texts").rename("renamed")
    assert words("renamed", refresh=True) == "soup"
    [warning] = Thesaurus.open("t").info().warnings
    assert warning.endswith("texts' is no longer there, so it is no longer a source.")


def test_a_refresh_changes_the_way_to_read():
    Path("b.csv").write_text("year,title,text\n1910,Owl,Rice\n")
    words(["texts", "b.csv"], where="year<1940")
    assert words(refresh=True, text_column="title", encoding=None) == "cat owl"
    assert words("b.csv", refresh=True, text_column="text") == "cat rice"
    assert words(refresh=True, where="") == "cat dog fox rice"
    with pytest.raises(ThesaurusError, match="To read them again, use the option refresh"):
        words(add=True, text_column="text")


def test_adding_names_a_file_that_has_changed():
    words("texts")
    for name in ("a.csv", "b.csv"):
        Path("texts", name).write_text("text\nRice\n")
    assert words("texts", add=True) == "bread rice soup stew"
    [warning] = Thesaurus.open("t").info().warnings
    assert warning.startswith("Changed since it was read: a.csv.")
    assert words(refresh=True) == "rice rice"
    assert not Thesaurus.open("t").info().warnings


def test_a_tilde_is_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path / "texts"))
    Thesaurus.build("~/a.csv", "~/t", min_count=1)
    Thesaurus.open("~/t").export("~/out.csv", "csv")
    assert {path.name for path in Path("texts").iterdir()} == {"a.csv", "t", "out.csv"}


UNCLEAR = "first,second\n" + "cat cat,dog dog\n"
GOOD = {"good.csv": "text\nRice\n"}


def skipped():
    return [row["path"] for row in Thesaurus.open("t").info().skipped]


@pytest.fixture(params=["now", "by version 1.0"])
def age(request):
    """Makes the thesaurus look as the first release left it, with no record of unread files."""

    def age():
        if request.param != "now":
            for record in Path("t").glob("*/unread.json"):
                record.unlink()

    return age


@pytest.mark.parametrize("added", ["texts/sheet.csv", "texts"])
def test_a_skipped_file_can_be_added(age, added):
    Path("texts/sheet.csv").write_text(UNCLEAR)
    assert (words("texts"), skipped()) == ("bread soup stew", ["sheet.csv"])
    age()
    assert words(added, add=True, text_column="second") == "bread dog dog soup stew"
    info = Thesaurus.open("t").info()
    assert (info.skipped, info.formats, info.encodings) == ([], {"csv": 2}, {"ascii": 2})
    with pytest.raises(ThesaurusError, match="no new files"):
        words(added, add=True, text_column="first")
    assert (words(refresh=True), skipped()) == ("bread dog dog soup stew", [])


def test_only_the_skipped_members_of_an_archive_are_added(age):
    Path("a.zip").write_bytes(zipped(GOOD | {"in/b.zip": zipped({"sheet.csv": UNCLEAR} | GOOD)}))
    assert words("a.zip") == "rice rice"
    age()
    assert (words("a.zip", add=True, text_column="2"), skipped()) == ("dog dog rice rice", [])
    assert words(refresh=True) == "dog dog rice rice"


def test_a_partly_read_file_is_not_read_twice(age):
    Path("b.csv").write_text("id,text\n1,Rice\n2,Too,many\n")
    words("b.csv")
    age()
    with pytest.raises(ThesaurusError, match="no new files"):
        words("b.csv", add=True, text_column="text")


def test_a_file_that_is_skipped_again_says_why(age):
    Path("texts/sheet.csv").write_text(UNCLEAR)
    words("texts")
    age()
    with pytest.raises(ThesaurusError, match=r"(?s)no new files.*sheet.csv: cannot tell"):
        words("texts", add=True)
    Path("texts/b.txt").write_text("Rice")
    assert (words("texts", add=True), skipped()) == ("bread rice soup stew", ["sheet.csv"])


def test_a_skipped_file_that_was_mended_is_added():
    Path("texts/sheet.csv").write_text(UNCLEAR)
    words("texts")
    Path("texts/sheet.csv").write_text("text\nRice\n")
    assert (words("texts", add=True), skipped()) == ("bread rice soup stew", [])
    assert not Thesaurus.open("t").info().warnings


def test_a_skipped_file_keeps_the_conditions_under_which_it_was_read():
    words("texts", where="year<1940")
    Path("texts/b.csv").write_text("year,body\n1900,Rice\n")
    assert words("texts", add=True, where="year<1960", text_column="body") == "rice soup"
    assert words("texts", add=True, where="year<1960", text_column="text") == "rice soup stew"


def test_columns_may_be_a_list():
    Path("a.vrt").write_text("Geese\tgoose\n")
    assert words("a.vrt", columns=["word", "lemma"]) == "goose"
