import random
from itertools import pairwise

import pytest

from thesaurus_gui import Entry, Judgement, Thesaurus
from thesaurus_gui.engine.judgements.entries.checks import check


def found(judgements):
    return [(each.kind, each.word, each.other, bool(each.fix)) for each in judgements.check()]


def test_each_kind_is_found_and_the_obvious_ones_are_fixed_in_one_step(judgements):
    judgements.judge("copper", ["zinc", "tin"], "synonym", "metal")
    judgements.judge("copper", "coffee", "related")
    judgements.judge("copper", "silver", "rejected")
    judgements.judge("zinc", "copper", "antonym")
    judgements.judge("tin", "nickel", "broader")
    judgements.judge("nickel", "tin", "broader")
    judgements.add_sense("silver", "coin")
    judgements.adopt_senses("silver", {"metal": ["tin"]})
    before = found(judgements)
    assert before == [
        ("conflict", "copper", "zinc", False),
        ("cycle", "nickel", "tin", False),
        ("one-way", "copper", "tin", True),
        ("unjudged", "silver", "tin", False),
        ("unsorted", "copper", "coffee", True),
        ("empty-sense", "silver", "coin", True),
        *(
            (kind, *sense, False)
            for kind in ("no-definition", "no-example")
            for sense in (("copper", "metal"), ("silver", "coin"), ("silver", "metal"))
        ),
        ("no-entry", "copper", "coffee", True),
    ]
    judgements.fix(judgements.check())
    assert found(judgements) == [each for each in before if not each[-1] and each[2] != "coin"]
    judgements.undo()
    assert found(judgements) == before


def test_a_sense_with_a_definition_and_an_example_needs_no_words(judgements):
    judgements.define("copper", "coin", "a small coin")
    assert [kind for kind, *_ in found(judgements)] == ["empty-sense", "no-example"]
    judgements.add_example("copper", "Spare a copper.", sense="coin")
    assert judgements.check() == []


def test_no_fix_takes_a_tag_away(build):
    thesaurus = build({"a.txt": "The bank was steep.", "b.txt": "The bank lent money."})
    judgements = thesaurus.judgements
    judgements.add_sense("bank", "slope")
    stale = judgements.check()
    steep, lent = thesaurus.lines("bank")
    judgements.tag("bank", steep.id, "slope")
    tags = judgements.tag("bank", lent.id, "lender").tags
    (thesaurus.path.with_suffix("") / "b.txt").unlink()
    judgements = Thesaurus.build([], thesaurus.path, refresh=True).judgements
    (lost,) = (each for each in judgements.check() if each.kind == "lost-tag")
    assert (lost.line, lost.sense, lost.fix) == (lent.id, "lender", "")
    assert "The [bank] lent money. (b.txt)" in lost.message
    assert judgements.fix([*stale, *judgements.check()]) == []
    assert judgements.entry("bank").tags == tags
    judgements.tag(lost.key, lost.line, "")
    assert "lost-tag" not in {each.kind for each in judgements.check()}


def test_a_stale_fix_overwrites_nothing(judgements):
    judgements.judge("copper", "tin", "synonym")
    judgements.set_note("tin", "Begun.")
    findings = judgements.check()
    judgements.judge("tin", "copper", "rejected")
    assert judgements.fix(findings) == []


def test_a_reference_finds_an_entry_whose_part_of_speech_is_unknown(build):
    judgements = build("They sold the oil.").judgements
    judgements.add("oil", "black gold")
    judgements.add("black gold", "oil")
    assert judgements.check() == []


@pytest.mark.parametrize("seed", range(20))
def test_circles_agree_with_a_plain_search(seed):
    draw, words = random.Random(seed), "abcdefg"
    links = {(*draw.sample(words, 2), draw.choice(["broader", "narrower"])) for _ in range(7)}
    above = {(a, b) if verdict == "broader" else (b, a) for a, b, verdict in links}
    reach = set(above)
    for middle in words:
        reach |= {(a, b) for a in words for b in words if {(a, middle), (middle, b)} <= reach}
    groups = {frozenset(b for b in words if {(a, b), (b, a)} <= reach) for a in words}
    entries = [
        Entry(w, "n", w, judgements=tuple(Judgement(b, "n", b, v) for a, b, v in links if a == w))
        for w in words
    ]
    messages = [each.message for each in check(entries) if each.kind == "cycle"]
    assert len(messages) == len(groups - {frozenset()})
    for message in messages:
        circle = message.removesuffix(".").partition(": ")[2].split(" → ")
        assert circle[0] == circle[-1]
        assert set(pairwise(circle)) <= above
