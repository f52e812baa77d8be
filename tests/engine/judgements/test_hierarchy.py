import json
import random
from itertools import pairwise, product

import pytest

from tests.hierarchies import closure, entries_for, outline, store_as_they_are
from thesaurus_gui import Concept, Entry, Judgement, ThesaurusError, UnknownWord


def words(judgements, headword):
    listed = judgements.entry(headword).judgements
    return [" ".join(filter(None, (e.sense, e.verdict, e.word))) for e in listed]


@pytest.fixture(params=["no entry", "on the worklist", "stored by 1.1", "made in the tree"])
def linked(request, thesaurus, judgements):
    """Tin is narrower than silver, and the entry for silver came about in one of four ways."""
    if request.param == "made in the tree":
        thesaurus.hierarchy.link("tin", "silver")
    elif request.param == "stored by 1.1":
        tin = Entry("tin", "x", "tin", judgements=(Judgement("silver", "x", "silver", "broader"),))
        store_as_they_are(thesaurus, [tin, Entry("silver", "x", "silver", status="todo")])
    else:
        if request.param == "on the worklist":
            judgements.add_to_worklist("silver")
        judgements.judge("tin", "silver", "broader")
    return thesaurus


@pytest.mark.parametrize("ends", [("tin", "silver"), ("silver", "tin")])
@pytest.mark.parametrize("change", ["remove", "", "rejected", "synonym", "clear", "delist"])
def test_a_link_goes_from_both_ends_in_one_step_and_stays_away(linked, judgements, ends, change):
    head, other = ends
    shown = words(judgements, "tin"), words(judgements, "silver"), outline(linked)
    assert shown == (["broader silver"], ["narrower tin"], "silver .tin")
    if change == "remove":
        judgements.remove(head, other)
    elif change == "clear":
        judgements.clear(head)
    elif change == "delist":
        judgements.remove_from_worklist([head])
    else:
        judgements.judge(head, other, change)
    assert (words(judgements, other), outline(linked)) == ([], "")
    judgements.set_note(other, "Looked at.")
    assert outline(linked) == ""
    judgements.undo()
    judgements.undo()
    assert (words(judgements, "tin"), words(judgements, "silver"), outline(linked)) == shown


def test_a_link_is_turned_round_from_either_end(linked, judgements):
    judgements.add_to_worklist("silver")
    judgements.judge("silver", "tin", "broader")
    assert (outline(linked), words(judgements, "tin")) == ("tin .silver", ["narrower silver"])
    judgements.judge("tin", "silver", "broader")
    assert (outline(linked), words(judgements, "silver")) == ("silver .tin", ["narrower tin"])


def test_the_book_prints_the_inverse(linked, judgements, tmp_path):
    judgements.fix(judgements.check())  # This gives silver an entry if it has none.
    linked.export(tmp_path / "a.csv", "csv", accepted_only=True)
    rows = [line.split(",") for line in (tmp_path / "a.csv").read_text("utf-8").splitlines()]
    assert ["silver", "tin", "narrower"] in [[row[0], row[2], row[6]] for row in rows]


def test_a_link_is_no_work_on_its_other_end(judgements):
    judgements.add_to_worklist("silver, tin")
    judgements.judge("tin", "silver", "broader")
    assert [each.status for each in judgements.worklist()] == ["todo", "draft"]
    assert judgements.set_note("silver", "Begun.").status == "draft"


def test_a_verdict_at_the_other_end_stands_and_the_user_is_told(thesaurus, judgements):
    judgements.judge("silver", "tin", "synonym")
    judgements.judge("tin", "silver", "broader")
    assert (words(judgements, "silver"), outline(thesaurus)) == (["synonym tin"], "silver .tin")
    assert "still marked as synonym" in judgements.take_warnings()[0]


def test_a_phrase_is_one_word_with_or_without_its_part_of_speech(build):
    thesaurus = build("They sold the metal. They sold the zinc.")
    judgements = thesaurus.judgements
    judgements.add("base metal", "zinc, lead", "narrower")
    judgements.add("metal", "base metal", "narrower")
    assert outline(thesaurus) == "metal .base metal ..lead ..zinc"
    [listed] = judgements.entry("metal").judgements
    assert (listed.key, judgements.entry(listed).key) == ("base metal/n", "base metal/x")
    assert words(judgements, "lead") == ["broader base metal"]
    judgements.add("zinc", "base metal", "related")
    assert (words(judgements, "zinc"), outline(thesaurus, "zinc")) == (
        ["related base metal"],
        "zinc",
    )


def test_links_follow_a_rebuild_that_renames_the_words(build):
    text = "They sold the metal. They sold the zinc."
    thesaurus = build(text)
    thesaurus.judgements.judge("zinc", "metal", "broader")
    thesaurus.judgements.export(file := thesaurus.path.parent / "mine.json")
    untagged = build(text, analyzer="plain")
    untagged.judgements.merge(file)
    assert untagged.word("metal").key == "metal/x"
    assert words(untagged.judgements, "metal") == ["narrower zinc"]
    untagged.judgements.remove("metal", "zinc")
    assert outline(untagged) == ""


def test_how_a_link_finds_its_sense(thesaurus, judgements):
    judgements.define("silver", "colour", "grey")
    judgements.define("silver", "metal", "an element")
    judgements.judge("coffee", "silver", "narrower")
    assert outline(thesaurus) == "coffee .silver (colour)"
    [stated] = thesaurus.hierarchy.graph().links.values()
    assert [each.label for each in stated.guessed] == ["silver (colour)"]
    judgements.add("silver", "sterling", "narrower", "metal")
    assert outline(thesaurus) == "coffee .silver (metal) ..sterling"
    judgements.move("silver", "coffee", "colour")
    assert outline(thesaurus) == "coffee .silver (colour) silver (metal) .sterling"
    judgements.move(
        "silver", "tin", "metal"
    )  # A word that is yet to be judged points to its sense.
    judgements.judge("tin", "silver", "broader")
    judgements.rename_sense("silver", "metal", "element")
    assert outline(thesaurus, "tin") == "silver (element) .tin"


def test_a_new_link_does_not_drag_a_guessed_one_to_another_sense(thesaurus, judgements):
    for sense in ("colour", "metal"):
        judgements.add_sense("silver", sense)
    judgements.judge("coffee", "silver", "narrower")
    thesaurus.hierarchy.link("sterling", "silver (metal)")
    assert outline(thesaurus) == "coffee .silver (colour) silver (metal) .sterling"


def test_two_words_are_linked_in_two_senses(thesaurus, judgements):
    for word, sense in product(("tin", "zinc"), ("ore", "sheet")):
        judgements.add_sense(word, sense)
    tree = thesaurus.hierarchy
    tree.link("tin (ore)", "zinc (sheet)")
    with pytest.raises(ThesaurusError, match="same name"):
        tree.link("tin (sheet)", "zinc (ore)")
    tree.move("tin (ore)", "zinc (ore)")
    tree.link("tin (sheet)", "zinc (sheet)")
    assert outline(thesaurus) == "zinc (ore) .tin (ore) zinc (sheet) .tin (sheet)"
    judgements.remove("tin", "zinc", "ore")
    assert outline(thesaurus) == "zinc (sheet) .tin (sheet)"


def test_words_are_linked_moved_and_unlinked(thesaurus, judgements):
    tree = thesaurus.hierarchy
    tree.link("tin, zinc; Monel", "base metal")
    tree.link("base metal", "metal")
    tree.link("zinc", "coating")
    assert outline(thesaurus, "zinc") == "coating .zinc metal .base metal ..zinc"
    tree.move("zinc", "metal", source="base metal")
    assert outline(thesaurus) == "coating .zinc metal .base metal ..Monel ..tin .zinc"
    assert judgements.undo_label() == "Move (zinc)"
    tree.unlink("zinc")
    assert [each.label for each in tree.graph().unlinked] == ["coating", "zinc"]
    with pytest.raises(ThesaurusError, match="“tin” is not directly under “metal”"):
        tree.unlink("tin", "metal")
    with pytest.raises(ThesaurusError, match="metal → tin → base metal → metal"):
        tree.link("metal", "tin")
    with pytest.raises(ThesaurusError, match="than itself"):
        tree.link("tin", "tin")
    with pytest.raises(ThesaurusError, match="no senses"):
        tree.link(Concept("tin", "x", "tin", "gone"), "metal")
    with pytest.raises(UnknownWord):
        thesaurus.tree("metl")
    assert judgements.undo_label() == "Unlink (zinc)"


def test_verdicts_may_make_a_circle_which_is_shown_and_can_be_broken(thesaurus, judgements, cli):
    for lower, upper in pairwise(["tin", "zinc", "copper", "tin"]):
        judgements.judge(lower, upper, "broader")
    assert "tin → zinc → copper → tin" in judgements.take_warnings()[0]
    outcome = cli("tree", thesaurus.path)
    assert outcome.out == "copper\n  zinc\n    tin\n      copper [circle]\n"
    assert "circle" in outcome.err
    thesaurus.hierarchy.link("nickel", "tin")
    thesaurus.hierarchy.unlink("copper")
    assert outline(thesaurus) == "copper .zinc ..tin ...nickel"


def test_the_command_gives_nested_json(thesaurus, judgements, cli):
    def plain(nodes):
        return [(e["word"], e["pos"], e["sense"], plain(e["narrower"])) for e in nodes]

    assert cli("tree", thesaurus.path, "--json").json == []
    judgements.add("tin", 'a "b" ]}', "narrower", "can")
    judgements.judge("zinc", ["tin", "copper"], "narrower")
    judgements.judge("coffee", "copper", "narrower")
    tin, copper = ("tin", "x", "can", [('a "b" ]}', "x", "", [])]), ("copper", "x", "", [])
    tops = [("coffee", "x", "", [copper]), ("zinc", "x", "", [copper, tin])]
    assert plain(cli("tree", thesaurus.path, "--json").json) == tops
    assert plain(cli("tree", thesaurus.path, "tin", "--json").json) == [("zinc", "x", "", [tin])]


def test_a_chain_deeper_than_the_stack(thesaurus, cli, tmp_path):
    store_as_they_are(thesaurus, entries_for(pairwise(f"w{n}" for n in range(1_200))))
    text = cli("tree", thesaurus.path, "w600", "--json").out
    assert text.count('"narrower": [') == text.count("]}") == 1_200
    assert json.loads("".join(text.splitlines()[-4:-1]).removesuffix("]}" * 1_197))["word"] == "w2"
    assert cli("tree", thesaurus.path).out.endswith(" [level 1200] w0\n")
    with pytest.raises(ThesaurusError, match=r"circle.{,200}$"):
        thesaurus.hierarchy.link("w1199", "w0")
    thesaurus.export(tmp_path / "a.rdf", "skos", accepted_only=True)
    assert thesaurus.import_entries(tmp_path / "a.rdf").changes == ()


def test_a_ladder_of_shared_words_is_not_unfolded_for_ever(thesaurus):
    levels = [(f"a{n}", f"b{n}") for n in range(60)]
    pairs = {pair for below, above in pairwise(levels) for pair in product(below, above)}
    store_as_they_are(thesaurus, entries_for(sorted(pairs)))
    rows = [branch for top in thesaurus.tree() for _, branch in top.walk()]
    assert len(rows) < 11_000
    assert {(low.word, up.word) for up in rows for low in up.narrower} == pairs
    assert all(each.narrower or each.is_repeated or each.word in levels[0] for each in rows)


@pytest.mark.parametrize("seed", range(4))
def test_random_edits_agree_with_a_set_of_pairs(thesaurus, judgements, seed):
    draw, tree, pairs = random.Random(seed), thesaurus.hierarchy, set()
    names = ["copper", "zinc", "tin", "nickel", "silver", "coffee"]
    history = []
    for _ in range(30):
        (a, b), action = draw.sample(names, 2), draw.choice("llmjjur")
        before, step = set(pairs), judgements.undo_label()
        if action in "lm":
            kept = {pair for pair in pairs if action == "l" or pair[0] != a}
            if (b, a) in closure(kept):
                with pytest.raises(ThesaurusError, match="circle"):
                    (tree.link if action == "l" else tree.move)(a, b)
                assert judgements.undo_label() == step
            else:
                (tree.link if action == "l" else tree.move)(a, b)
                pairs = kept | {(a, b)}
        elif action == "j" and (b, a) not in closure(pairs):
            judgements.judge(*draw.choice([(a, b, "broader"), (b, a, "narrower")]))
            pairs = pairs | {(a, b)}
        elif action == "u":
            tree.unlink(a)
            pairs = {pair for pair in pairs if pair[0] != a}
        elif action == "r":
            judgements.remove(a, b)
            pairs = pairs - {(a, b), (b, a)}
        history += [before] * (pairs != before)
        graph = tree.graph()
        assert {(low.word, up.word) for low, up in graph.links} == pairs
        shown = {(w, e.verdict, e.word) for w in names for e in judgements.entry(w).judgements}
        assert shown == {e for x, y in pairs for e in ((x, "broader", y), (y, "narrower", x))}
        above = closure(pairs)
        for one, other in product(graph.broader, repeat=2):
            is_in_line = bool({(one.word, other.word), (other.word, one.word)} & above)
            assert graph.are_in_line(one, other) == (is_in_line or one == other)
    assert len(history) > 5
    while judgements.undo():
        pass
    assert judgements.worklist() == []


def test_a_link_stores_no_citation_in_the_examples(build, tmp_path):
    thesaurus = build("They sold the metal. They sold the zinc.")
    (tmp_path / "sheet.csv").write_text("file,author\ntext.txt,Verne\n")
    thesaurus.import_metadata(tmp_path / "sheet.csv")
    for word in ("metal", "zinc"):
        assert thesaurus.judgements.add_example(word, "Sold.", "text.txt").examples[0].citation
    thesaurus.judgements.judge("zinc", "metal", "broader")
    thesaurus.hierarchy.link("tin", "metal")
    assert b"Verne" not in thesaurus.judgements.path.read_bytes()


@pytest.mark.parametrize("ends", [("tin", "silver"), ("silver", "tin")])
def test_a_word_is_linked_in_its_sense_that_lists_the_other(thesaurus, judgements, ends):
    judgements.add_sense("tin", "can")
    judgements.judge("tin", "silver", "related", "metal")
    [link] = thesaurus.hierarchy.link(*ends)
    assert {end.label for end in link} == {"silver", "tin (metal)"}
