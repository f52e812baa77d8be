import json
import random
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from thesaurus_gui import (
    ChosenExample,
    Judgement,
    SenseDetails,
    Thesaurus,
    ThesaurusError,
    UnknownWord,
    entry_html,
)

FIXTURES = Path(__file__).parents[2] / "fixtures"


def layout(entry):
    return {sense: [each.word for each in entry.words_in(sense)] for sense in (*entry.senses, "")}


@pytest.fixture
def entry(judgements):
    judgements.judge("copper", ["zinc", "tin", "silver"], "synonym", "metal")
    judgements.add_example("copper", "A long, long sentence.", "a.txt", "metal")
    return judgements.judge("copper", "nickel", "related", "coin")


def test_words_and_senses_are_put_in_order(thesaurus, judgements, entry):
    zinc, tin, silver, nickel = entry.judgements
    assert layout(judgements.place("copper", [silver], "metal", zinc))["metal"][0] == "silver"
    entry = judgements.place("copper", [tin, zinc, thesaurus.word("coffee")], "coin", nickel)
    assert layout(entry)["coin"] == ["tin", "zinc", "coffee", "nickel"]
    assert entry.verdicts["coffee/x"] == "synonym"
    assert layout(judgements.order_words("copper", "nickel"))["coin"][:2] == ["nickel", "tin"]
    assert judgements.order_senses("copper", ["coin"]).senses == ("coin", "metal")
    with pytest.raises(ThesaurusError, match="Unknown sense 'ore'"):
        judgements.order_senses("copper", ["ore"])


def test_a_definition_and_note_go_with_their_sense(judgements, entry):
    judgements.define("copper", "metal", "a red\nmetal")
    judgements.set_sense_note("copper", "metal", "Check.")
    judgements.define("copper", "coin", "a coin")
    entry = judgements.rename_sense("copper", "metal", "ore")
    assert entry.details("ore") == SenseDetails("ore", "a red metal", "Check.")
    entry = judgements.rename_sense("copper", "ore", "coin")
    assert entry.sense_details == (SenseDetails("coin", "a coin; a red metal", "Check."),)
    assert judgements.remove_sense("copper", "coin").sense_details == ()


def test_a_found_name_is_marked_until_the_user_changes_it(judgements):
    assert judgements.adopt_senses("copper", {"tin, zinc": ["tin"]}).details("tin, zinc").is_found
    entry = judgements.edit_sense("copper", "tin, zinc", "metal", "a metal")
    assert entry.sense_details == (SenseDetails("metal", "a metal"),)


def test_a_new_label_joins_the_list_in_the_same_step(judgements, entry):
    before = judgements.usage_labels()
    assert judgements.label("copper", "tin", ["us", "nautical"]).labels == ("US", "nautical")
    assert judgements.usage_labels() == [*before, "nautical"]
    assert judgements.undo()[0].labels == ()
    judgements.set_usage_labels(["old", " old "])
    assert judgements.usage_labels() == ["old"]
    judgements.undo()
    assert judgements.usage_labels() == before
    with pytest.raises(ThesaurusError, match="'coffee' is not in the entry"):
        judgements.label("copper", "coffee", ["US"])


def test_a_corrected_example_keeps_its_source(judgements, entry):
    [example] = judgements.edit_example("copper", "A long, long sentence.", "Short.").examples
    assert example == replace(entry.examples[0], text="Short.")


def test_a_drafted_example_is_not_printed_until_it_is_accepted(judgements):
    words = tuple(Judgement("tin", "x", "tin", sense=sense) for sense in ("metal", "can"))
    examples = tuple(ChosenExample(f"A {s}.", sense=s, is_drafted=True) for s in ("metal", "can"))
    draft = replace(judgements.entry("copper"), senses=("metal", "can"), judgements=words)
    entry = judgements.add_draft(replace(draft, examples=examples))
    assert entry.unjudged == [*words, *examples]
    assert "A metal." not in entry_html(judgements.mark("copper", words, "related"))
    assert "A metal." in entry_html(judgements.mark("copper", examples[:1], "synonym"))
    assert [each.text for each in judgements.remove_sense("copper", "can").examples] == ["A metal."]


def test_any_word_or_phrase_can_have_an_entry(build):
    judgements = build("The arms were sold in spite of the ban. One arm broke.").judgements
    assert judgements.set_note("the", "A stop word.").key == "the/x"
    assert judgements.judge("in spite of", "ban", "related").remark == "not a headword"
    with pytest.raises(UnknownWord):
        judgements.set_note("Glorp", "A slip?")
    assert judgements.add("Glorp", "blob").display == "Glorp"
    assert "as typed" in judgements.take_warnings()[0]
    assert judgements.set_note("glorp", "No slip.").verdicts
    judgements.add_to_worklist("arms/n")
    judgements.add("arms", "weapons")
    assert (judgements.entry("arms").key, judgements.entry("arm").is_empty) == ("arms/n", True)


@pytest.mark.parametrize("seed", range(2))
def test_every_kind_of_change_is_one_step_of_undo(judgements, entry, seed):
    draw = random.Random(seed)

    def state():
        return judgements.entries(), judgements.worklist(), judgements.usage_labels()

    states = [state()]
    for _ in range(30):
        entry = judgements.entry("copper")
        words = draw.sample(entry.judgements, min(2, len(entry.judgements)))
        sense, text = draw.choice(["metal", "coin", "ore"]), draw.choice("abc")
        method, *arguments = draw.choice(
            [
                ("place", [*words, *entry.examples], sense, draw.choice([None, *words])),
                ("mark", words, draw.choice(["antonym", "synonym"])),
                ("toggle_label", words, text),
                ("discard", [*words[:1], sense]),
                ("define", sense, text),
                ("set_sense_note", sense, text),
                ("order_senses", entry.senses[::-1]),
                ("set_status", draw.choice(["todo", "done"])),
                ("add", text, "synonym", sense),
            ]
        )
        getattr(judgements, method)("copper", *arguments)
        if state() != states[-1]:
            states.append(state())
    for earlier in reversed(states[:-1]):
        judgements.undo()
        assert state() == earlier
    for later in states[1:]:
        judgements.redo()
        assert state() == later


def test_a_batch_is_previewed_and_then_applied_as_one_step(judgements, entry):
    words = (Judgement("tin", "x", "tin", "antonym", "metal", labels=("new",)),)
    theirs = [replace(judgements.spelling(each), judgements=words) for each in ("Copper", "brass")]
    batch = judgements.preview(theirs)
    assert [new.word for _, new in batch.changes] == ["copper", "brass"]
    assert [(each.mine, each.theirs) for each in batch.disagreements] == [("synonym", "antonym")]
    batch = judgements.preview(theirs, replace=True)
    assert judgements.entries() == [entry]
    judgements.set_note("copper", "Written meanwhile.")
    assert judgements.apply(batch) == 2
    copper = judgements.entry("copper")
    assert (copper.judgements, copper.note) == (words, "Written meanwhile.")
    judgements.undo()
    assert [each.verdicts for each in judgements.entries()] == [entry.verdicts]
    with pytest.raises(ThesaurusError, match="the status 'ready'"):
        judgements.preview([replace(entry, status="ready")])


def test_colleagues_exchange_all_that_an_entry_holds(table, judgements, entry, tmp_path):
    judgements.export(file := tmp_path / "mine.json")
    assert json.loads(file.read_bytes())["format_version"] == 3
    judgements.define("copper", "metal", "a red metal")
    judgements.label("copper", "tin", "dated")
    judgements.add_to_worklist("brass")
    judgements.export(file)
    theirs = table("theirs").judgements
    theirs.merge(file)
    assert (theirs.entries(), theirs.worklist()) == (judgements.entries(), judgements.worklist())
    theirs.define("copper", "metal", "element 29")
    [point] = theirs.merge(file).disagreements
    assert (point.about, point.mine) == ("definition", "element 29")
    theirs.take_theirs([point])
    assert theirs.entries() == judgements.entries()


@pytest.mark.parametrize("version", [1, 2])
def test_an_older_file_is_migrated_at_the_first_change_after_a_backup(tmp_path, version):
    def dump(path):
        with closing(sqlite3.connect(path)) as db:
            return db.execute("PRAGMA user_version").fetchone()[0], [*db.iterdump()]

    folder = shutil.copytree(FIXTURES / f"format-{version}-edited.thesaurus", tmp_path / "old")
    file, judgements = folder / "judgements.sqlite", Thesaurus.open(folder).judgements
    old, entries, step = dump(file), judgements.entries(), judgements.undo_label()
    assert judgements.worklist() and judgements.usage_labels() and judgements.check()
    assert dump(file) == old
    judgements.define(entries[0], "new", "A definition.")
    backup = dump(folder / "judgements-backups" / f"version-{version}.sqlite")
    assert (old[0], dump(file)[0], backup) == (version, 3, old)
    judgements.undo()
    assert (judgements.entries(), judgements.undo_label()) == (entries, step)


def test_a_no_break_space_stays_in_every_text(judgements):
    text = "5\u00a0kg\u202f!"
    judgements.add("copper", text, sense=text)
    judgements.label("copper", text, [text])
    judgements.define("copper", text, f" {text}\n")
    judgements.add_example("copper", text, "a.txt")
    judgements.rename_source("a.txt", text)
    entry = judgements.entry("copper")
    [word], [example] = entry.judgements, entry.examples
    texts = word.display, word.sense, *word.labels, example.text, example.document
    assert {*texts, entry.details(text).definition} == {text}
    assert not judgements.remove_example("copper", "5 kg !").examples


def test_editing_a_sense_keeps_what_was_written_meanwhile(judgements):
    seen = judgements.define("copper", "metal", "a metal").details("metal")
    judgements.set_sense_note("copper", "metal", "Theirs")
    entry = judgements.edit_sense("copper", "metal", "metal", "a red metal", "", seen)
    assert entry.sense_details == (SenseDetails("metal", "a red metal", "Theirs"),)
    entry = judgements.edit_sense("copper", "metal", "ore", "Cu", "Mine", seen)
    assert entry.sense_details == (SenseDetails("ore", "Cu; a red metal", "Mine\n\nTheirs"),)


def test_undo_leaves_the_usage_labels_of_another_program(thesaurus, judgements):
    other, usual = Thesaurus.open(thesaurus.path).judgements, judgements.usage_labels()
    judgements.add("copper", "tin")
    other.add("zinc", "tin")
    judgements.label("copper", "tin", ["mine", "ours"])
    other.label("zinc", "tin", ["theirs", "ours"])
    judgements.undo()
    assert judgements.usage_labels() == [*usual, "ours", "theirs"]
    other.set_usage_labels(["theirs", "ours", "later"])
    judgements.redo()
    assert sorted(judgements.usage_labels()) == ["later", "mine", "ours", "theirs"]


def test_undoing_a_definition_leaves_the_note_of_another_program(thesaurus, judgements):
    other = Thesaurus.open(thesaurus.path).judgements
    judgements.define("copper", "metal", "a metal")
    judgements.define("copper", "metal", "a slip")
    other.set_sense_note("copper", "metal", "Theirs")
    [entry] = judgements.undo()
    assert entry.sense_details == (SenseDetails("metal", "a metal", "Theirs"),)


def test_discarding_a_word_leaves_an_example_that_reads_like_its_key(judgements):
    judgements.judge("copper", "zinc", "related")
    entry = judgements.add_example("copper", "zinc/x")
    left = judgements.discard("copper", entry.judgements)
    assert (left.judgements, left.examples) == ((), entry.examples)
