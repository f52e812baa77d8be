import csv

import numpy as np
import openpyxl
import pytest

from thesaurus_gui import Thesaurus, ThesaurusError
from thesaurus_gui.engine.export import TABLE_FORMATS, write_table, xlsx


def read(path):
    if path.suffix == ".xlsx":
        sheet = openpyxl.load_workbook(path).active
        assert all(cell.data_type != "f" for row in sheet for cell in row)
        return [["" if cell is None else cell for cell in row] for row in sheet.values]
    assert path.read_bytes().startswith(b"\xef\xbb\xbf") == (path.suffix == ".csv")
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file, delimiter="," if path.suffix == ".csv" else "\t"))
    assert not any(cell.startswith(("=", "@")) for row in rows for cell in row)
    return [[cell.removeprefix("'") for cell in row] for row in rows]


@pytest.mark.parametrize("format", TABLE_FORMATS)
def test_the_table_holds_what_a_search_gives(unjudged, neighbors, exported, format):
    header, *rows = read(exported(unjudged, format, k=3))
    assert header == ["word", "pos", "neighbor", "neighbor_pos", "rank", "score"]
    assert [(row[0], row[2], int(row[4])) for row in rows] == [
        (word, other, rank)
        for word, others in neighbors.items()
        for rank, other in enumerate(others[:3], 1)
    ]
    scores = [each.score for each in unjudged.neighbors("copper", k=3)]
    assert [float(row[5]) for row in rows if row[0] == "copper"] == pytest.approx(scores)


def test_accepted_only(judged, exported):
    header, *rows = read(exported(judged, "xlsx", accepted_only=True))
    assert header[6:8] == ["verdict", "sense"]
    assert {(row[0], row[2], *row[6:8]) for row in rows} == {
        ("copper", "@Bobby & <i>", "synonym", "police|man"),
        ("copper", "zinc", "synonym", ""),
        ("copper", "wood", "antonym", ""),
        ("copper", "metal", "broader", ""),
        ("metal", "copper", "narrower", ""),
        ("metal", "matter", "broader", ""),
    }
    scores = {row[2]: row[5] for row in rows}
    assert scores["@Bobby & <i>"] == ""
    assert scores["zinc"] == pytest.approx(judged.score("copper", "zinc"))


def test_the_rejected_make_room_and_a_departed_headword_stays(build, exported, tmp_path):
    text = " ".join(f"They sold the {word}." for word in ("copper", "zinc", "tin", "wool"))
    thesaurus = build(text + " We ate the bread. It rained. Dogs bark at night.")
    first, *others = (each.word for each in thesaurus.neighbors("copper", k=3))
    thesaurus.judgements.judge("copper", first, "rejected")
    thesaurus.judgements.add("bread", "loaf")
    (tmp_path / "less.txt").write_text(text + " It rained. Dogs bark at night.")
    rebuilt = Thesaurus.build(tmp_path / "less.txt", thesaurus.path, min_count=1)
    rows = read(exported(rebuilt, "csv", k=2))
    assert [row[2] for row in rows if row[0] == "copper"] == others
    assert rows[-1][:8] == ["bread", "n", "loaf", "n", "1", "", "synonym", ""]


def test_text_stays_text_and_numbers_stay_numbers(tmp_path):
    row = ["=A1", " +1", "\t-x", "@a", 'a"\nb', "007", -1.5, np.float32(0.5), None, float("nan")]
    write_table(tmp_path / "t.CSV", ["=h"], [row])
    assert (tmp_path / "t.CSV").read_bytes().decode("utf-8-sig") == (
        "'=h\r\n'=A1,' +1,' -x,'@a,\"a\"\" b\",007,-1.5,0.5,,nan\r\n"
    )
    write_table(tmp_path / "t.xlsx", ["=h"], [row])
    expected = ["=A1", " +1", " -x", "@a", 'a" b', "007", -1.5, 0.5, "", "nan"]
    assert read(tmp_path / "t.xlsx")[1] == expected
    with pytest.raises(ThesaurusError, match="Choose from: csv, tsv, xlsx"):
        write_table(tmp_path / "t.ods", [], [])


@pytest.mark.parametrize(("rows", "sizes"), [(0, [0]), (4, [2, 2]), (5, [2, 2, 1])])
def test_rows_past_excels_limit_go_on_to_more_sheets(tmp_path, monkeypatch, rows, sizes):
    monkeypatch.setattr(xlsx, "SHEET_ROWS", 3)
    write_table(tmp_path / "t.xlsx", ["n"], ([number] for number in range(rows)))
    sheets = [[n for (n,) in sheet.values] for sheet in openpyxl.load_workbook(tmp_path / "t.xlsx")]
    assert [(sheet[0], len(sheet) - 1) for sheet in sheets] == [("n", size) for size in sizes]
    assert [n for sheet in sheets for n in sheet[1:]] == [*range(rows)]


def test_a_cell_past_excels_limit_is_refused_and_not_cut(tmp_path):
    write_table(tmp_path / "t.xlsx", ["😀" * 16_383], [])
    with pytest.raises(ThesaurusError, match="Export as CSV"):
        write_table(tmp_path / "t.xlsx", ["😀" * 16_384], [])
    assert read(tmp_path / "t.xlsx") == [["😀" * 16_383]]


def test_no_text_becomes_a_link_a_formula_or_markup(tmp_path):
    row = ["https://example.org", "{=A1}", "<r><t>a</t></r>", "<r>&</r>", "mailto:a@example.org"]
    write_table(tmp_path / "t.xlsx", row, [])
    assert read(tmp_path / "t.xlsx") == [row]
    assert not any(cell.hyperlink for cell in openpyxl.load_workbook(tmp_path / "t.xlsx").active[1])


def test_examples_and_notes_are_written(judged, exported):
    header, *rows = read(exported(judged, "csv", accepted_only=True))
    (first,) = (dict(zip(header, row, strict=True)) for row in rows if row[7] == "police|man")
    assert (first["example_1"], first["source_1"]) == ("A <copper> came.", "a&b.txt")
    assert first["note"] == "Check\ufffd this]]>"


def test_words_have_their_capitals(build, exported):
    text = "Wir sehen den Hund im Garten. Wir sehen die Katze im Garten. " * 3
    rows = read(exported(build(text, language="de"), "csv"))
    assert ("Hund", "Katze") in {(row[0], row[2]) for row in rows}
