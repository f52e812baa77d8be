"""Tags stay on their sentences, whatever happens to the corpus around them."""

import random
import sqlite3
from contextlib import closing

import pytest

from thesaurus_gui import Thesaurus, ThesaurusError

RIVER = [
    "They sat on the muddy bank of the river.",
    "The bank was steep, and the other bank was green.",
    "Reeds grew along the bank.",
]
MONEY = ["The bank lent her the money.", "He robbed a bank in town.", "The bank was shut."]
SAME = "Look at the bank."


@pytest.fixture
def texts(tmp_path):
    (folder := tmp_path / "texts").mkdir()
    (folder / "river.txt").write_text(" ".join([*RIVER, SAME, "It rained.", SAME]))
    (folder / "town.txt").write_text(" ".join([*MONEY, SAME]))
    return folder


def built(*paths, name="banks", **options):
    output = paths[0].parent / f"{name}.thesaurus"
    return Thesaurus.build(paths, output, language="en", min_count=1, jobs=1, **options)


def line_with(thesaurus, text, number=0):
    lines = thesaurus.find("bank")
    return [e for at, e in enumerate(lines) if text in lines.example(at).text][number]


def tags_of(thesaurus):
    """Each tagged line's id, with its sense."""
    return {e.id: e.sense for e in thesaurus.sort_lines("bank", model=False).lines if e.tagged}


def lost_of(thesaurus):
    return [each.quoted for each in thesaurus.sort_lines("bank", model=False).lost]


def test_every_list_gives_a_line_the_same_id_and_no_other_line_has_it(texts):
    thesaurus = built(texts)
    ids = [line.id for line in thesaurus.find("bank")]
    assert len(set(ids)) == len(ids) == 10
    assert [line.id for line in thesaurus.lines("bank")] == ids
    assert [line.id for line in thesaurus.sort_lines("bank", model=False).lines] == ids
    assert sorted(each.id for each in thesaurus.examples("bank")) == sorted(ids)
    assert [line.id for line in thesaurus.within("file=town.txt").find("bank")] == ids[-4:]


def test_a_tag_makes_its_sense_moves_comes_off_and_is_undone(texts):
    thesaurus = built(texts)
    judgements, line = thesaurus.judgements, line_with(thesaurus, "steep", 1).id
    entry = judgements.tag("bank", line, "shore")
    assert entry.senses == ("shore",)
    assert [each.quoted for each in entry.tags] == [RIVER[1].replace("other bank", "other [bank]")]
    judgements.tag("bank", [line], "lender")
    assert tags_of(thesaurus) == {line: "lender"}
    assert judgements.tag("bank", line, "").tags == ()
    judgements.undo()
    judgements.undo()
    assert tags_of(thesaurus) == {line: "shore"}
    judgements.redo()
    assert tags_of(thesaurus) == {line: "lender"}


def test_tags_follow_a_sense_that_is_renamed_joined_or_removed(texts):
    thesaurus = built(texts)
    judgements = thesaurus.judgements
    reeds, muddy, lent = (line_with(thesaurus, each).id for each in ("Reeds", "muddy", "lent"))
    for line, sense in (reeds, "edge"), (muddy, "side"), (lent, "lender"):
        judgements.tag("bank", line, sense)
    judgements.rename_sense("bank", "edge", "shore")
    judgements.rename_sense("bank", "side", "shore")
    assert tags_of(thesaurus) == {reeds: "shore", muddy: "shore", lent: "lender"}
    judgements.remove_sense("bank", "shore")
    assert tags_of(thesaurus) == {lent: "lender"}
    assert judgements.clear("bank").is_blank


def test_the_line_of_a_longer_match_tags_the_word_in_it(texts):
    thesaurus = built(texts)
    [match] = thesaurus.find("muddy bank of")
    thesaurus.judgements.tag("bank", match.id, "shore")
    assert tags_of(thesaurus) == {line_with(thesaurus, "muddy").id: "shore"}


@pytest.mark.parametrize("line", ["", "7", "0123456789-3", "f" * 10 + "-3-" + "9" * 12, "river"])
def test_what_is_no_line_of_the_word_is_refused_with_the_rest(texts, line):
    thesaurus = built(texts)
    line = thesaurus.find(line)[0].id if line == "river" else line
    with pytest.raises(ThesaurusError, match="is no line of 'bank'"):
        thesaurus.judgements.tag("bank", [line_with(thesaurus, "lent").id, line], "lender")
    assert thesaurus.judgements.entry("bank").is_blank


def test_added_texts_leave_ids_and_tags_alone(texts, tmp_path):
    thesaurus = built(texts)
    second = line_with(thesaurus, SAME, 1).id
    thesaurus.judgements.tag("bank", second, "shore")
    (added := tmp_path / "a.txt").write_text(f"{SAME} The bank failed.")
    assert tags_of(built(added, add=True)) == {second: "shore"}


@pytest.mark.parametrize("options", [{}, {"unit": "form"}, {"analyzer": "plain"}])
def test_tags_are_found_again_in_an_edited_and_a_renamed_file(texts, options):
    thesaurus = built(texts)
    thesaurus.judgements.tag("bank", line_with(thesaurus, "steep", 1).id, "shore")
    thesaurus.judgements.tag("bank", line_with(thesaurus, "robbed").id, "lender")
    river = texts / "river.txt"
    river.write_text("A new bank appeared. " + river.read_text().replace(", and", "\nand"))
    (texts / "town.txt").rename(texts / "a city.txt")
    thesaurus = built(texts, **options)
    steep, robbed = line_with(thesaurus, "steep", 1).id, line_with(thesaurus, "robbed").id
    assert tags_of(thesaurus) == {steep: "shore", robbed: "lender"}
    assert len(thesaurus.judgements.tag("bank", steep, "lender").tags) == 2
    assert len(thesaurus.judgements.tag("bank", robbed, "").tags) == 1


def test_a_tag_whose_sentence_has_gone_is_kept_and_comes_back(texts):
    thesaurus, town = built(texts), texts / "town.txt"
    lines = [line_with(thesaurus, "robbed").id, line_with(thesaurus, SAME, 2).id]
    thesaurus.judgements.tag("bank", lines, "lender")
    thesaurus.judgements.tag("bank", muddy := line_with(thesaurus, "muddy").id, "shore")
    whole = town.read_text()
    town.write_text(MONEY[0])
    thesaurus = built(texts)
    # The other file's "Look at the bank" is about a river.
    assert tags_of(thesaurus) == {muddy: "shore"}
    assert lost_of(thesaurus) == ["He robbed a [bank] in town.", "Look at the [bank]."]
    with pytest.raises(ThesaurusError, match="is no line"):
        thesaurus.judgements.tag("bank", lines[0], "shore")
    assert len(thesaurus.judgements.tag("bank", lines[0], "").tags) == 2
    thesaurus.judgements.undo()
    town.write_text(whole)
    thesaurus = built(texts)
    assert tags_of(thesaurus) == dict.fromkeys(lines, "lender") | {muddy: "shore"}
    assert lost_of(thesaurus) == []


def test_a_tag_does_not_jump_to_the_same_words_in_another_file(texts):
    thesaurus = built(texts)
    thesaurus.judgements.tag("bank", line_with(thesaurus, SAME, 2).id, "lender")
    (texts / "river.txt").write_text(" ".join([*RIVER, SAME]))
    (texts / "town.txt").unlink()
    assert lost_of(built(texts)) == ["Look at the [bank]."]


def test_a_colleagues_tags_join_mine_though_their_files_have_other_names(texts, tmp_path):
    mine = built(texts)
    muddy, lent, shut = (line_with(mine, each).id for each in ("muddy", "lent", "shut"))
    mine.judgements.tag("bank", [muddy, shut], "shore")
    (texts / "town.txt").rename(texts / "city.txt")
    theirs = built(texts, name="theirs")
    theirs.judgements.tag("bank", [line_with(theirs, e).id for e in ("lent", "shut")], "lender")
    theirs.judgements.export(sent := tmp_path / "sent.json")
    [point] = mine.judgements.merge(sent).disagreements
    assert (point.sentence, point.mine, point.theirs) == ("The [bank] was shut.", "shore", "lender")
    assert tags_of(mine) == {muddy: "shore", shut: "shore", lent: "lender"}
    assert mine.judgements.merge(sent).changed == 0
    mine.judgements.take_theirs([point])
    assert tags_of(mine) == {muddy: "shore", shut: "lender", lent: "lender"}


def test_two_programs_tag_and_each_undoes_only_its_own(texts):
    first = built(texts)
    second = Thesaurus.open(first.path)
    muddy, lent = (line_with(first, each).id for each in ("muddy", "lent"))
    second.judgements.entry("bank")
    first.judgements.tag("bank", muddy, "shore")
    second.judgements.tag("bank", lent, "lender")
    first.judgements.undo()
    assert tags_of(second) == {lent: "lender"}


def test_random_tagging_and_undoing_agree_with_a_dictionary(texts):
    thesaurus, draw = built(texts), random.Random(0)
    ids, states = [line.id for line in thesaurus.find("bank")], [{}]
    for _ in range(60):
        if len(states) > 1 and draw.random() < 0.3:
            thesaurus.judgements.undo()
            states.pop()
        else:
            lines, sense = draw.sample(ids, draw.randint(1, 3)), draw.choice(["a", "b", ""])
            before = thesaurus.judgements.entry("bank")
            if thesaurus.judgements.tag("bank", lines, sense) != before:
                new = states[-1] | dict.fromkeys(lines, sense)
                states.append({line: each for line, each in new.items() if each})
        assert {e.line: e.sense for e in thesaurus.judgements.entry("bank").tags} == states[-1]


def test_a_step_of_undo_holds_only_the_tags_that_it_changed(texts):
    thesaurus = built(texts)
    judgements, (first, *others) = thesaurus.judgements, (e.id for e in thesaurus.find("bank"))
    judgements.tag("bank", others, "shore")
    judgements.add("bank", "edge, side", sense="shore")
    before = judgements.order_words("bank", "side")
    judgements.order_words("bank", "edge")
    judgements.tag("bank", first, "shore")
    with closing(sqlite3.connect(judgements.path)) as db:
        steps = [text for (text,) in db.execute("SELECT changes FROM steps ORDER BY id")]
    assert [each.count('"line"') for each in steps] == [len(others), 0, 0, 0, 1]
    judgements.undo()
    assert judgements.undo() == [before]


def test_an_example_and_the_tag_of_its_line_move_together(texts):
    thesaurus = built(texts)
    judgements, line = thesaurus.judgements, line_with(thesaurus, "shut").id
    judgements.add_example("bank", quoted := f"“{MONEY[2]}”", "town.txt", "shore", line=line)
    judgements.move_example("bank", quoted, "lender")
    assert tags_of(thesaurus) == {line: "lender"}
    assert [each.sense for each in judgements.tag("bank", line, "office").examples] == ["office"]
    assert [each.sense for each in judgements.tag("bank", line, "").examples] == ["office"]

    first, second = (line_with(thesaurus, "steep", number).id for number in (0, 1))
    judgements.add_example("bank", RIVER[1], "river.txt", "shore", line=first)
    assert judgements.tag("bank", second, "slope").examples_in("shore")


def test_a_colleagues_drafted_sense_is_the_one_that_i_renamed(texts, tmp_path):
    mine, theirs = built(texts), built(texts, name="theirs")
    for each in (mine, theirs):
        each.judgements.add_draft(each.draft("bank", senses=2, model=False))
    first, second = mine.judgements.entry("bank").senses
    mine.judgements.rename_sense("bank", second, "mine")
    theirs.judgements.tag("bank", line := line_with(theirs, "shut").id, second)
    theirs.judgements.define("bank", second, "a lender")
    theirs.judgements.export(sent := tmp_path / "sent.json")
    mine.judgements.merge(sent)
    entry = mine.judgements.entry("bank")
    assert (entry.senses, entry.details("mine").definition) == ((first, "mine"), "a lender")
    assert tags_of(mine) == {line: "mine"}
