import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from thesaurus_gui import ThesaurusError
from thesaurus_gui.engine.judgements import Disagreement, Entry, Judgement
from thesaurus_gui.engine.judgements.entries.edits import tidy
from thesaurus_gui.engine.judgements.entries.merging import merge_entry


@pytest.fixture
def theirs(table, tmp_path):
    colleague = table("theirs", ["copper", "zinc", "tin", "nickel", "café"]).judgements
    colleague.judge("copper", ["zinc", "tin"], "synonym", "métal")
    colleague.judge("copper", "nickel", "related")
    colleague.set_note("copper", "Their note.")
    colleague.add_example("copper", "Copper rose by £5.", "news.txt")
    colleague.add("café", "bistro")
    colleague.export(tmp_path / "theirs.json")
    return colleague


def test_a_merge_is_one_step_and_keeps_ones_own(judgements, theirs, tmp_path):
    judgements.judge("copper", "zinc", "synonym")
    judgements.judge("copper", "tin", "rejected")
    judgements.set_note("copper", "My note.")
    before = judgements.entries()
    merge = judgements.merge(tmp_path / "theirs.json")
    assert (merge.entries, merge.changed) == (2, 2)
    assert merge.disagreements == (
        Disagreement("copper/x", "tin/x", "", "rejected", "synonym"),
        Disagreement("copper/x", "", "", "My note.", "Their note.", "note"),
    )
    cafe, copper = judgements.entries()
    assert not cafe.in_corpus
    assert (copper.note, len(copper.examples)) == ("My note.", 1)
    assert {(each.word, each.verdict, each.sense) for each in copper.judgements} == {
        ("zinc", "synonym", "métal"),
        ("tin", "rejected", ""),
        ("nickel", "related", ""),
    }
    assert judgements.merge(tmp_path / "theirs.json").changed == 0
    judgements.undo()
    assert judgements.entries() == before


def test_taking_theirs_settles_the_disagreements(judgements, theirs, tmp_path):
    judgements.judge("copper", "tin", "rejected", "other name")
    judgements.set_note("copper", "My note.")
    judgements.take_theirs(judgements.merge(tmp_path / "theirs.json").disagreements)
    entry = judgements.entry("copper")
    assert (entry.verdicts["tin/x"], entry.note) == ("synonym", "My note.\n\nTheir note.")
    assert judgements.merge(tmp_path / "theirs.json").disagreements == ()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_an_editor_reads_the_same(judgements, theirs, tmp_path, encoding):
    path = tmp_path / "theirs.json"
    path.write_text(path.read_text("utf-8"), encoding, newline="\r\n")
    judgements.merge(path)
    assert judgements.entries() == theirs.entries()


def test_an_old_encoding_is_not_guessed(judgements, theirs, tmp_path):
    path = tmp_path / "theirs.json"
    path.write_text(path.read_text("utf-8"), "cp1252")
    with pytest.raises(ThesaurusError, match="save the file as UTF-8"):
        judgements.merge(path)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda text: text[:-40], "not a whole file"),
        (lambda text: "[" * 100_000, "not a whole file"),
        (lambda text: json.dumps({"entries": []}), "its 'format' is not"),
        (lambda text: text.replace('version": 3', 'version": 4'), "newer version"),
        (lambda text: text.replace('"related"', '"akin"'), "'copper', the verdict 'akin'"),
        (lambda text: text.replace('"x"', '"noun"'), "part of speech 'noun'"),
        (lambda text: text.replace('"Their note."', "3"), "'note' should be text"),
    ],
)
def test_a_bad_file_imports_nothing(judgements, theirs, tmp_path, spoil, message):
    path = tmp_path / "theirs.json"
    path.write_text(spoil(path.read_text("utf-8")), "utf-8")
    with pytest.raises(ThesaurusError, match=message):
        judgements.merge(path)
    assert not judgements.path.exists()


entries = st.lists(
    st.builds(
        lambda word, verdict, sense: Judgement(word, "n", word, verdict, sense),
        st.sampled_from("ab"),
        st.sampled_from(["", "synonym", "related", "rejected"]),
        st.sampled_from(["", "one", "two"]),
    ),
    max_size=6,
).map(lambda judgements: tidy(Entry("head", "n", "head", judgements=tuple(judgements))))


@given(entries, entries)
def test_no_verdict_is_replaced_or_lost(mine, theirs):
    merged, disagreements = merge_entry(mine, theirs)
    after = {each.place: each.verdict for each in tidy(merged).judgements}
    held = {(key, verdict) for (_, key), verdict in after.items()}
    for each in mine.judgements:
        if each.verdict:
            assert after.get(each.place, each.verdict) == each.verdict
            assert (each.key, each.verdict) in held
    disputed = {(point.word, point.theirs) for point in disagreements}
    assert {(j.key, j.verdict) for j in theirs.judgements if j.verdict} <= held | disputed
    again, none = merge_entry(mine, mine)
    assert (tidy(again), none) == (mine, [])
