import pytest

from tests.engine.reading.samples import TABLES
from thesaurus_gui import ThesaurusError, read_headwords


def statuses(judgements, status=""):
    return [(item.key, item.status) for item in judgements.worklist(status)]


def test_headwords_keep_their_order_and_move_from_to_do_to_done(build):
    judgements = build("The prices rose. The costs rose. They sold the oil.").judgements
    judgements.judge("oil", "cost", "related")
    added = judgements.add_to_worklist(["Prices, by and large", "price", "oil", "glorp/v"])
    assert [each.in_corpus for each in added] == [True, False, False]
    assert [each.word for each in judgements.entries()] == ["oil"]
    judgements.judge("price", "cost", "synonym")
    judgements.set_status("oil", "done")
    assert statuses(judgements) == [
        ("oil/n", "done"),
        ("price/n", "draft"),
        ("by and large/x", "todo"),
        ("glorp/v", "todo"),
    ]
    judgements.clear("price")
    judgements.remove_from_worklist(["glorp", "by and large"])
    assert statuses(judgements, "todo") == [("price/n", "todo")]
    with pytest.raises(ThesaurusError, match="Choose from: todo, draft, done"):
        judgements.set_status("oil", "ready")


def test_all_entries_are_searched(judgements):
    judgements.add("copper", ["tin", "tinsel"])
    judgements.define("zinc", "metal", 'The "Café" roof’s metal')
    judgements.add("silver", "Tin/v", "rejected")
    judgements.add("nickel", "tinsel")
    for text, found in {
        "TINS": ["copper", "nickel"],
        "“café” roof's": ["zinc"],
        "synonym": [],
    }.items():
        assert [each.word for each in judgements.search(text)] == found
    assert [each.word for each in judgements.entries_with("tin")] == ["copper", "silver"]


@pytest.mark.parametrize("name", [name for name in TABLES if "parquet" not in name])
def test_headwords_are_read_from_any_spreadsheet(tmp_path, name):
    def read(*rows):
        content = TABLES[name]([list(row) for row in rows])
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return read_headwords(tmp_path / name)

    rows = ("Rank", "Word", "POS"), ("1", "café", "noun"), ("2", "give up", "")
    assert read(*rows) == ["café/n", "give up"]
    assert read(["Headword"], ["time"], ["word"]) == read(["time"], ["word"]) == ["time", "word"]
