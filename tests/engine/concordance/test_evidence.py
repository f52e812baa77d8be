"""Every count opens as many lines as it says."""

import pytest

from tests.helpers import KITCHEN
from thesaurus_gui import CONTEXT_TYPES, ThesaurusError, UnknownWord

TEXTS = {
    "a.txt": KITCHEN + "Hot soup, hot stew and hot soup came. The soup of the day is soup.",
    "b.txt": "The cook served ripe tomato soup. They gave the stew up. The guest gave up soup.",
}


@pytest.mark.parametrize("contexts", ["combined", "window:1+window:3", *CONTEXT_TYPES])
def test_the_counts_of_every_context_type(build, contexts):
    thesaurus = build(TEXTS, language="en", terms=["ripe tomato"])
    for word in ("soup", "ripe tomato", "give up"):
        for group in thesaurus.sketch(word, contexts, k=0):
            assert len(thesaurus.lines(word, group.relation, contexts=contexts)) == group.count
            for row in group.contexts:
                lines = thesaurus.lines(word, group.relation, row, contexts)
                assert (len(lines), lines.documents) == (row.count, row.documents), row
    explanation = thesaurus.explain("soup", "stew", "cosine:freq", contexts, k=0)
    rows = [(each.relation, row, row) for each in explanation.relations for row in each.contexts]
    rows += [(use.relation, row, use) for row in explanation.collocates for use in row.uses]
    assert rows
    for relation, row, counted in rows:
        lines = (thesaurus.lines(word, relation, row, contexts) for word in ("soup", "stew"))
        assert tuple(map(len, lines)) == counted.counts


@pytest.mark.parametrize(("word", "where"), [("war", ""), ("tax", "year>1950"), ("heavy tax", "")])
def test_the_counts_of_a_real_sketch(sample, word, where):
    thesaurus = sample.within(where)
    for group in thesaurus.sketch(word, k=2)[:6]:
        assert len(thesaurus.lines(word, group.relation, contexts="grammar")) == group.count
        for row in group.contexts:
            assert len(thesaurus.lines(word, group.relation, row, "grammar")) == row.count


def test_the_counts_of_a_difference(sample):
    for group in sample.difference("army", "navy", k=2)[:4]:
        for row in (*group.shared, *group.only_first):
            lines = (sample.lines(word, group.relation, row) for word in ("army", "navy"))
            assert tuple(map(len, lines)) == row.counts


def test_the_counts_of_clues_and_of_two_subcorpora(sample):
    clues = [clue for sense in sample.senses("power") for clue in sense.clues]
    assert clues and all(len(sample.lines("power", c.relation, c)) == c.count for c in clues)
    parts = sample.within("year<1900"), sample.within("year>1950")
    for group in parts[0].compare(parts[1], "power").contexts[:3]:
        for row in (*group.shared[:3], *group.only_second[:2]):
            assert tuple(len(p.lines("power", group.relation, row)) for p in parts) == row.counts


def test_the_lines_of_two_words_together(build):
    thesaurus = build(KITCHEN, language="en")
    both = thesaurus.lines("stew", "object-of", "order") + thesaurus.find("hot soup")
    assert [(line.node, bool(line.context_in_left)) for line in both] == [
        ("hot soup", False), ("stew", True),
    ]  # fmt: skip
    with pytest.raises(ThesaurusError, match="cannot be joined"):
        both + build(KITCHEN, language="en").find("soup")


def test_the_context_word_is_marked(build):
    thesaurus = build("The guest  ordered\nthe soup. The soup was\n served by him.", language="en")
    [line] = thesaurus.lines("soup", "object-of", "order")
    assert line.left[slice(*line.context_in_left)] == "ordered"
    lines = thesaurus.lines("soup", "near", "serve")
    assert lines[0].right[slice(*lines[0].context_in_right)] == "served"
    assert lines.example(0).text[slice(*lines.example(0).context)] == "served"


def test_a_sketch_of_a_pair(build):
    text = "They levied a heavy tax. We levied heavy taxes. He paid a heavy tax. She cut a new tax."
    thesaurus = build(text, language="en")
    [objects] = [each for each in thesaurus.sketch("heavy tax") if each.relation == "object-of"]
    assert {row.context: row.count for row in objects.contexts} == {"levy": 2, "pay": 1}
    assert thesaurus.sketch("heavy taxes") == thesaurus.sketch("tax", having="heavy")
    assert "has-adjective" not in [each.relation for each in thesaurus.sketch("heavy tax")]
    assert [line.node for line in thesaurus.lines("levy tax")] == ["tax", "taxes"]
    with pytest.raises(UnknownWord, match="do not occur together"):
        thesaurus.sketch("heavy cut")
    with pytest.raises(UnknownWord, match="'hevy' is not in"):
        thesaurus.sketch("hevy tax")


def test_the_commonest_phrase(build):
    text = "They paid the tax. We paid the tax. He pays a tax. She cut taxes. A new tax came."
    relations = {each.relation: each for each in build(text, language="en").sketch("tax")}
    assert relations["object-of"].phrase == "paid the tax"
    assert [row.phrase for row in relations["object-of"].contexts] == ["paid the tax", "cut taxes"]
    assert relations["has-adjective"].phrase == ""


def test_why_leads_with_what_is_well_attested(sample):
    whole, brief = (sample.explain("tax", "tariff", k=k) for k in (0, 5))
    cells = [(each.relation, row) for each in whole.relations for row in each.contexts]
    attested = {(row.context, row.pos) for _, row in cells if min(row.counts) >= 2}
    listed = [(row.context, row.pos) for row in whole.collocates]
    assert sorted(listed) == sorted(attested)
    for collocate, name in zip(whole.collocates, listed, strict=True):
        shares = [row.share for _, row in cells if (row.context, row.pos) == name]
        assert collocate.share == pytest.approx(sum(shares))
        assert len(collocate.uses) == len(shares) and min(collocate.uses[0].counts) >= 2
    assert brief.collocates == whole.collocates[:5] and brief.further.count == len(listed) - 5
    shares = [each.share for each in (*brief.collocates, brief.further, brief.thin)]
    assert sum(shares) == pytest.approx(1) and shares[:5] == sorted(shares[:5], reverse=True)
