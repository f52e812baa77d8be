import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.helpers import KITCHEN
from thesaurus_gui import Thesaurus, ThesaurusError, verify
from thesaurus_gui.engine.metadata.name_pattern import NamePattern, guess_pattern

USUAL = "{year}_{author}_{title}"
FILES = ["1890_Doyle_The_Sign.txt", "1895_Wells_Time.txt", "1902_Nesbit_It.txt", "notes.txt"]


@pytest.mark.parametrize(
    ("pattern", "file", "fields"),
    [
        (USUAL, "all/1890_Doyle_The_Sign.txt", ["1890", "Doyle", "The_Sign"]),
        (f"{USUAL}.txt", "1890_Doyle_Mr. X.TXT", ["1890", "Doyle", "Mr. X"]),
        (USUAL, "1890_Doyle_Vol.2.txt", ["1890", "Doyle", "Vol.2"]),
        (USUAL, "1890_Doyle_Mr. X", ["1890", "Doyle", "Mr. X"]),
        (USUAL, "1890_Doyle_Sign.txt.gz", ["1890", "Doyle", "Sign"]),
        (USUAL, "1890_a/b_c.txt", []),
        ("eng{year:4}{}_{author}", "ENG18900_Doyle.txt", ["1890", "Doyle"]),
        ("{genre}/{title}", "books/verse/Odes.txt", ["verse", "Odes"]),
        ("{genre}/{title}", "Odes.txt", []),
        ("{author} ({year}) [*]", "Poe (1845) [*].txt", ["Poe", "1845"]),
        (
            "Bront\N{LATIN SMALL LETTER E WITH DIAERESIS}-{n}",
            "Bronte\N{COMBINING DIAERESIS}-2.txt",
            ["2"],
        ),
        ("{a}-{b}", "x\udce9-y.txt", ["x?", "y"]),
    ],
)
def test_what_a_pattern_reads(pattern, file, fields):
    assert [*NamePattern(pattern).read(file).values()] == fields


@given(st.lists(st.text("aÉ9 (+", min_size=1).map(str.strip).filter(bool), min_size=3, max_size=3))
def test_it_reads_back_what_was_written(values):
    assert [*NamePattern(USUAL).read("_".join(values) + ".txt").values()] == values


@pytest.mark.parametrize(
    ("pattern", "words"),
    [
        ("year_author", "no field"),
        ("{}", "no field"),
        ("{year_{author}", "brace"),
        ("{year:x}", "brace"),
        ("{year}{author}", "year:4"),
        ("{year}_{Year}", "twice"),
        ("{file}", "cannot be called"),
        ("{a=b}", "cannot be called"),
        ("{a}_" * 100, "up to 300"),
    ],
)
def test_a_wrong_pattern_is_refused(pattern, words):
    with pytest.raises(ThesaurusError, match=words):
        NamePattern(pattern)


@pytest.mark.parametrize(
    ("files", "pattern"),
    [
        (["1890_Doyle.txt", "1895_Wells.txt", "notes.txt"], "{year}_{name}"),
        (["a/ENG18900_Doyle.txt", "a/ENG19051_Ward.txt"], "ENG{year:4}{}_{name}"),
        (["Poe (12) x.txt", "Ward (7) y.txt"], "{name} ({number}) {name2}"),
        (["only.txt"], ""),
    ],
)
def test_a_guess(files, pattern):
    assert guess_pattern(files) == pattern


def values(thesaurus, name):
    return [v.value for field in thesaurus.fields() if field.name == name for v in field.values]


def test_the_fields_choose_documents_and_outlast_new_texts(build, tmp_path):
    thesaurus = build(dict.fromkeys(FILES, KITCHEN))
    assert thesaurus.metadata_from_names(USUAL, dry_run=True).fields == ("year", "author", "title")
    assert not values(thesaurus, "year") and not thesaurus.name_pattern()
    [misfit] = thesaurus.metadata_from_names(USUAL).misfits
    assert misfit.endswith("notes.txt")
    assert thesaurus.within("year<1900").info().documents == 2
    with pytest.raises(ThesaurusError, match="fits no file's name"):
        thesaurus.metadata_from_names("{a}+{b}")
    (new := tmp_path / "1920_Ward_Harvest.txt").write_text("A new harvest.", encoding="utf-8")
    added = Thesaurus.build([new], thesaurus.path, add=True)
    assert values(added, "author") == ["Doyle", "Nesbit", "Ward", "Wells"]
    assert added.name_pattern(guess=True) == USUAL


def test_a_sheet_overrides_the_names_and_each_can_be_dropped(build, tmp_path):
    thesaurus = build(dict.fromkeys(FILES[:2], KITCHEN))
    (sheet := tmp_path / "s.csv").write_text(f"file,author\n{FILES[0]},ACD\n", encoding="utf-8")
    thesaurus.import_metadata(sheet)
    thesaurus.metadata_from_names(USUAL)
    assert values(thesaurus, "author") == ["ACD", "Wells"]
    thesaurus.metadata_from_names("")
    assert values(thesaurus, "author") == ["ACD"]
    thesaurus.metadata_from_names(USUAL)
    thesaurus.forget_metadata()
    assert [field.name for field in thesaurus.fields()] == ["document", "file"]
    (thesaurus.path / "file-names.json").write_text("{", encoding="utf-8")
    assert [each.file for each in verify(thesaurus.path).damaged if "file-names" in each.file]


def test_the_command(build, cli):
    path = build(dict.fromkeys(FILES, KITCHEN)).path
    preview = cli("metadata", path, "--from-names", USUAL, "--dry-run")
    assert "The_Sign" in preview.out and "Others: 1, such as" in preview.err
    assert len(cli("metadata", path, "--json").json) == 2
    fields = cli("metadata", path, "--from-names", USUAL, "--json").json
    assert {each["name"]: each["type"] for each in fields}["year"] == "number"
    assert cli("metadata", path, "--dry-run").status == 2
