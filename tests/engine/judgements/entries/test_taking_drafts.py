import random
from dataclasses import replace

import pytest

from thesaurus_gui import ChosenExample, Entry, Judgement, LineTag, SenseDetails
from thesaurus_gui.engine.judgements.entries import edits
from thesaurus_gui.engine.judgements.entries.drafts import drafted
from thesaurus_gui.engine.judgements.entries.tagging import tagged

HEAD = Entry("bank", "n", "bank")


def draft_of(**senses):
    """Each sense is given as its words, and the numbers of its lines."""
    return replace(
        HEAD,
        senses=tuple(senses),
        judgements=tuple(
            Judgement(word, "n", word, sense=sense)
            for sense, (words, _) in senses.items()
            for word in words.split()
        ),
        examples=tuple(ChosenExample(f"Of {e}.", sense=e, is_drafted=True) for e in senses),
        sense_details=tuple(SenseDetails(e, is_found=True, gloss=f"a {e}") for e in senses),
        tags=tuple(tag(n, sense, True) for sense, (_, lines) in senses.items() for n in lines),
    )


def tag(number, sense, is_drafted=False):
    return LineTag(f"line-{number}", sense, "the ", "bank", ".", is_drafted=is_drafted)


def added(entry, draft):
    return edits.tidy(drafted(entry, draft))


FIRST = draft_of(shore=("shore side", [1, 2]), lender=("lender fund", [3, 4]))
SECOND = draft_of(edge=("edge side", [1, 5]), firm=("firm", [6]))


def test_a_draft_is_taken_whole_and_only_once():
    assert added(HEAD, FIRST) == FIRST == added(FIRST, FIRST)


def test_a_draft_with_tags_replaces_the_untouched_senses():
    assert added(FIRST, SECOND) == SECOND


@pytest.mark.parametrize(
    "touch",
    [
        lambda e: edits.marked(e, e.words_in("lender")[:1], "rejected"),
        lambda e: edits.marked(e, e.examples_in("lender"), "synonym"),
        lambda e: edits.changed(e, e.words_in("lender")[:1], labels=("US",)),
        lambda e: edits.with_details(e, replace(e.details("lender"), definition="It lends.")),
        lambda e: edits.with_details(e, replace(e.details("lender"), note="Common.")),
        lambda e: edits.with_details(e, replace(e.details("lender"), is_found=False)),
        lambda e: tagged(e, [tag(6, "lender")]),
        lambda e: replace(e, tags=e.tags[:2]),  # As an earlier version drafted it.
    ],
)
def test_a_touched_sense_stays_as_it_is(touch):
    before = edits.tidy(touch(FIRST))
    after = added(before, SECOND)
    assert after.senses == ("lender", "edge", "firm")
    for part in (Entry.words_in, Entry.examples_in, Entry.details):
        assert part(after, "lender") == part(before, "lender")
    assert {each for each in before.tags if each.sense == "lender"} <= set(after.tags)


def test_the_users_senses_are_filled_and_nothing_of_theirs_changes():
    own = replace(
        HEAD,
        senses=("lender", "shore"),
        judgements=(Judgement("fund", "n", "fund", "rejected"),),
        examples=(ChosenExample("Mine.", sense="shore"),),
        sense_details=(SenseDetails("lender", "It lends."),),
        tags=(tag(1, "shore"), tag(3, "lender")),
    )
    entry = added(own, replace(FIRST, tags=()))
    assert (entry.senses, entry.tags, entry.verdicts) == (own.senses, own.tags, own.verdicts)
    assert [each.text for each in entry.examples] == ["Mine.", "Of lender."]
    assert [each.word for each in entry.words_in("lender")] == ["lender"]
    assert entry.details("lender") == own.details("lender")
    assert entry.details("lender").gloss == "a lender"


def test_a_sense_with_no_new_words_is_kept_only_for_its_lines():
    own = replace(HEAD, judgements=(Judgement("firm", "n", "firm", "rejected"),))
    assert added(own, SECOND).senses == ("edge", "firm")
    assert added(own, replace(SECOND, tags=())).senses == ("edge",)


def test_words_that_wait_do_not_pile_up():
    again = draft_of(shore=("edge slope", []))
    assert added(FIRST, again) == FIRST
    judged = edits.marked(FIRST, FIRST.words_in("shore")[:1], "synonym")
    assert [e.word for e in added(judged, again).words_in("shore")] == ["shore", "side", "edge"]


@pytest.mark.parametrize("seed", range(20))
def test_no_run_of_drafts_loses_the_users_work(seed):
    draw, entry = random.Random(seed), HEAD
    for _ in range(8):
        names, lines = draw.sample("abcde", 3), draw.sample(range(9), 6)
        words = [" ".join(draw.sample("pqrstuv", 2)) for _ in names]
        draft = draft_of(**{name: (words[at], lines[at::3]) for at, name in enumerate(names)})
        before, entry = entry, added(entry, draft)
        assert entry.verdicts == before.verdicts
        assert {e for e in before.tags if not e.is_drafted} <= set(entry.tags)
        assert {e for e in before.examples if not e.is_drafted} <= set(entry.examples)
        assert set(draft.senses) <= set(entry.senses) or any(not e.is_drafted for e in before.tags)
        entry = edits.marked(entry, [draw.choice(entry.unjudged)], "related")
        entry = tagged(entry, [tag(draw.randrange(9), draw.choice(entry.senses))])


def test_a_drafted_example_makes_way_for_a_later_one():
    entry = added(HEAD, draft := draft_of(shore=("edge", [1]), lender=("firm", [2])))
    entry = tagged(edits.marked(entry, entry.examples_in("lender"), "synonym"), [tag(3, "shore")])
    later = tuple(replace(each, text=f"Later. {each.text}") for each in draft.examples)
    entry = added(entry, replace(draft, examples=later, tags=()))
    assert [each.text for each in entry.examples] == ["Of lender.", "Later. Of shore."]
