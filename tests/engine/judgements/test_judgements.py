import random

import pytest

from thesaurus_gui import Thesaurus, ThesaurusError, UnknownWord
from thesaurus_gui.engine.judgements import VERDICTS, ChosenExample
from thesaurus_gui.engine.judgements.storage import history


def rows(entry):
    return [(each.word, each.verdict, each.sense) for each in entry.judgements]


def test_a_verdict_is_saved_changed_and_cleared(thesaurus, judgements):
    judgements.judge("Copper", ["zinc", thesaurus.word("tin")], "synonym")
    judgements.judge("copper", "tin", "rejected")
    reopened = Thesaurus.open(thesaurus.path).judgements
    assert reopened.entry("copper").verdicts == {"zinc/x": "synonym", "tin/x": "rejected"}
    assert judgements.judge("copper", ["zinc", "tin"], "").is_empty
    assert reopened.entries() == []


def test_typed_words_are_read_as_in_a_search(build):
    text = "They plan a trip. We plan it. You plan one. The plan failed. The schemes failed."
    judgements = build(text).judgements
    assert judgements.judge("scheme", "plan", "synonym").verdicts == {"plan/n": "synonym"}
    judgements.judge("plan/n", "Schemes", "related")
    assert judgements.entry("plan/n").verdicts == {"scheme/n": "related"}
    assert judgements.entry("plan").key == "plan/v"
    assert judgements.entry("plan").is_empty


def test_a_word_added_by_hand_need_not_be_in_the_corpus(judgements):
    with pytest.raises(UnknownWord, match="Did you mean: zinc"):
        judgements.judge("copper", "zink", "synonym")
    metal, verb = judgements.add("copper", [" Red  Metal ", "Plate/v"]).judgements
    assert (metal.key, metal.display) == ("red metal/x", "Red Metal")
    assert (metal.by_hand, metal.in_corpus) == (True, False)
    assert (verb.key, verb.display) == ("plate/v", "Plate")
    assert judgements.judge("copper", "plate", "related").verdicts["plate/v"] == "related"


@pytest.mark.parametrize(
    ("method", "arguments", "message"),
    [
        ("judge", ["zinc", "same"], "Unknown verdict 'same'. Choose from: synonym"),
        ("judge", [["zinc", "copper"], "synonym"], "headword itself"),
        ("add", ["  "], "empty"),
        ("add_sense", [" "], "needs a name"),
        ("add_example", ["\n"], "empty"),
        ("rename_sense", ["a", "b"], "has no senses"),
        ("remove_example", ["Never chosen."], "no such example"),
    ],
)
def test_a_mistake_changes_nothing(judgements, method, arguments, message):
    with pytest.raises(ThesaurusError, match=message):
        getattr(judgements, method)("copper", *arguments)
    assert (judgements.entries(), judgements.undo_label()) == ([], "")


def test_any_text_can_be_kept(judgements):
    judgements.set_note("copper", "a\x00b\n'; DROP TABLE entries; \udcff")
    judgements.add("copper", "x\x00\udcff")
    entry = judgements.entry("copper")
    assert (entry.note, rows(entry)) == (
        "a\x00b\n'; DROP TABLE entries; ?",
        [("x\x00?", "synonym", "")],
    )


def test_senses(judgements):
    judgements.judge("copper", "zinc", "related")
    entry = judgements.adopt_senses("copper", {"metal": ["zinc", "tin"], "coin": ["nickel"]})
    assert rows(entry) == [
        ("zinc", "related", "metal"),
        ("tin", "", "metal"),
        ("nickel", "", "coin"),
    ]
    judgements.add_example("copper", "Spare a\ncopper.", "novel.txt", "metal")
    judgements.move_example("copper", "Spare a copper.", "coin")
    judgements.judge("copper", "nickel", "synonym")
    entry = judgements.rename_sense("copper", "coin", "money")
    assert entry.senses == ("metal", "money")
    assert entry.examples == (ChosenExample("Spare a copper.", "novel.txt", "money"),)
    assert ("nickel", "synonym", "money") in rows(entry)
    assert ("tin", "", "money") in rows(judgements.move("copper", "tin", "money"))
    entry = judgements.remove_sense("copper", "money")
    assert rows(entry) == [("zinc", "related", "metal"), ("nickel", "synonym", "")]
    assert entry.examples[0].sense == ""


def test_a_word_has_a_verdict_in_each_sense(judgements):
    judgements.judge("copper", "nickel", "rejected", "police")
    entry = judgements.judge("copper", "nickel", "related", "metal")
    assert rows(entry) == [("nickel", "rejected", "police"), ("nickel", "related", "metal")]
    assert entry.verdicts == {"nickel/x": "related"}
    assert judgements.remove("copper", "nickel", "metal").verdicts == {"nickel/x": "rejected"}


def test_adopting_again_leaves_the_users_sorting_alone(judgements):
    judgements.judge("copper", "tin", "synonym", "mine")
    entry = judgements.adopt_senses("copper", {"found": ["tin", "zinc"]})
    assert rows(entry) == [("tin", "synonym", "mine"), ("zinc", "", "found")]


def test_words_that_leave_the_corpus_stay_and_are_flagged(table, judgements):
    judgements.judge("copper", ["zinc", "tin"], "synonym")
    rebuilt = table(words=["zinc", "lead"]).judgements
    (entry,) = rebuilt.entries()
    assert [entry.in_corpus, *(each.in_corpus for each in entry.judgements)] == [False, True, False]
    assert rebuilt.judge("copper", "tin", "related").verdicts["tin/x"] == "related"
    assert table().judgements.entry("copper").in_corpus


@pytest.mark.parametrize("seed", range(3))
def test_undo_and_redo_retrace_any_series_of_changes(judgements, seed):
    choose = random.Random(seed).choice
    states = [[]]
    for _ in range(40):
        word, sense = choose(["zinc", "tin", "nickel"]), choose(["a", "b", ""])
        method, *arguments = choose(
            [
                ("judge", [word, "silver"], choose(VERDICTS), sense),
                ("add", "red metal", choose(VERDICTS), sense),
                ("move", word, sense),
                ("remove", word),
                ("set_note", sense),
                ("add_example", word, "doc", sense),
                ("adopt_senses", {"a": [word], "c": ["silver"]}),
                ("clear",),
            ]
        )
        getattr(judgements, method)(choose(["copper", "coffee"]), *arguments)
        if (state := judgements.entries()) != states[-1]:
            states.append(state)
    for state in reversed(states[:-1]):
        assert judgements.undo()
        assert judgements.entries() == state
    assert judgements.undo() == []
    for state in states[1:]:
        assert judgements.redo()
        assert judgements.entries() == state
    assert judgements.redo() == []


def test_a_change_ends_redo_and_old_steps_are_dropped(judgements, monkeypatch):
    monkeypatch.setattr(history, "KEPT_STEPS", 2)
    for word in ("zinc", "tin", "nickel"):
        judgements.judge("copper", word, "synonym")
    while judgements.undo():
        pass
    assert rows(judgements.entry("copper")) == [("zinc", "synonym", "")]
    assert judgements.redo_label() == "Mark as synonym (copper)"
    judgements.set_note("copper", "new")
    assert (judgements.undo_label(), judgements.redo_label()) == ("Edit the note (copper)", "")


def test_undo_spares_what_another_program_did_since(thesaurus, judgements, monkeypatch):
    monkeypatch.setattr(history.time, "time", iter(range(2**40, 2**41)).__next__)
    judgements.judge("copper", ["zinc", "tin"], "synonym")
    Thesaurus.open(thesaurus.path).judgements.judge("copper", ["tin", "nickel"], "rejected")
    judgements.undo()
    assert judgements.entry("copper").verdicts == {"tin/x": "rejected", "nickel/x": "rejected"}
    assert judgements.undo() == []


def test_steps_dated_later_than_the_clock_can_be_undone(thesaurus, judgements, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(history.time, "time", lambda: 2.0**40)
        judgements.judge("copper", "zinc", "synonym")
    assert Thesaurus.open(thesaurus.path).judgements.undo()


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("crude, petroleum,fuel oil; gas,", ["crude", "petroleum", "fuel oil", "gas"]),
        ('"hook, line and sinker", wholly', ["hook, line and sinker", "wholly"]),
        ("1,000 tons\nlot", ["1,000 tons", "lot"]),
    ],
)
def test_a_typed_list_is_several_words(judgements, text, words):
    assert [each.word for each in judgements.add("copper", text).judgements] == words


@pytest.mark.parametrize(
    ("theirs", "kept"),
    [("Old.", "Old, mine."), ("Theirs.", "Old, mine.\n\nTheirs."), ("Old. PS", "Old, mine.\n\nPS")],
)
def test_a_note_that_was_changed_meanwhile_is_kept_too(judgements, theirs, kept):
    judgements.set_note("copper", theirs)
    assert judgements.set_note("copper", "Old, mine.", seen="Old.").note == kept
