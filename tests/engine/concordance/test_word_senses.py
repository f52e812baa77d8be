"""A sense answers queries as the word would in a corpus where only those uses had its spelling."""

import random
from dataclasses import replace

import pytest

from thesaurus_gui import Thesaurus

KINDS = {
    "shore": ("bank coast cliff", "steep muddy green", "climbed reached", "walker child"),
    "lender": ("bank firm company", "rich foreign large", "sued paid", "clerk lawyer"),
}


def build(folder, lender):
    draw = random.Random(0)
    folder.mkdir()
    for number, (sense, kind) in enumerate([*KINDS.items()] * 2):
        rows = ([draw.choice(words.split()) for words in kind] for _ in range(60))
        text = " ".join(f"The {who} {did} the {how} {what}." for what, how, did, who in rows)
        spelt = text.replace("bank", lender) if sense == "lender" else text
        (folder / f"{sense}{number}.txt").write_text(spelt)
    return Thesaurus.build([folder], folder.with_suffix(".thesaurus"), language="en", jobs=1)


@pytest.fixture(scope="module")
def corpora(tmp_path_factory):
    """One with both senses as "bank", all tagged, and one that calls a lender a "broker"."""
    folder = tmp_path_factory.mktemp("senses")
    mixed, split = build(folder / "mixed", "bank"), build(folder / "split", "broker")
    for sense in KINDS:
        ids = [line.id for line in mixed.find("bank") if line.document.startswith(sense)]
        mixed.judgements.tag("bank", ids, sense)
    return mixed, split, mixed.sort_lines("bank", model=False).as_word("lender")


def rows_of(sketch):
    return {(each.relation, row.context, row.count) for each in sketch for row in each.contexts}


def test_its_sketch_lines_examples_and_spread(corpora):
    mixed, split, lender = corpora
    assert lender.count == split.word("broker").count < mixed.word("bank").count
    assert rows_of(mixed.sketch(lender, k=0)) == rows_of(split.sketch("broker", k=0))
    assert rows_of(mixed.sketch(lender, having="rich")) == rows_of(split.sketch("rich broker"))
    assert len(mixed.lines(lender, None, "paid")) == len(split.lines("broker", None, "paid")) > 0
    assert mixed.spread(lender, "file") == split.spread("broker", "file")
    texts = sorted(each.text.replace("bank", "broker") for each in mixed.examples(lender))
    assert texts == sorted(each.text for each in split.examples("broker"))


@pytest.mark.parametrize("measure", ["cosine:freq", "avg-kl", "recommended"])
def test_its_neighbours_and_why(corpora, measure):
    mixed, split, lender = corpora
    found, expected = (
        {each.word: each.score for each in thesaurus.neighbors(word, measure, "grammar", 2)}
        for thesaurus, word in ((mixed, lender), (split, "broker"))
    )
    assert set(found) == set(expected) == {"firm", "company"}
    assert found == pytest.approx(expected, 0.1 if measure == "recommended" else 1e-5)
    why = mixed.explain(lender, "firm", measure, "grammar", 0)
    assert why.score == pytest.approx(found["firm"], 1e-5)
    assert why.score == pytest.approx(mixed.score(lender, "firm", measure, "grammar"), 1e-5)
    assert sum(each.share for each in why.relations) == pytest.approx(1)
    assert not any(each.only_first for each in mixed.difference(lender, "firm"))


def test_lines_are_narrowed_to_a_sense_and_ordered_by_doubt(corpora):
    mixed, _, lender = corpora
    longer = mixed.find('[pos="a"] "bank" "\\."').in_sense(lender)
    assert len(longer) == lender.count
    assert {line.document[:6] for line in longer} == {"lender"}
    falling = replace(lender, confidences=tuple(1 / (n + 1) for n in range(lender.count)))
    assert [*mixed.lines("bank").by_doubt(falling)] == [*mixed.lines(lender)][::-1]
    assert mixed.lines("bank").index_of(mixed.lines(lender), 0) == 0
    assert mixed.lines(lender).index_of(mixed.lines("bank"), len(mixed.lines("bank")) - 1) is None


def test_a_doubtful_line_is_never_the_best_example(corpora):
    mixed, _, lender = corpora
    best = mixed.examples(lender)[0].id
    doubts = tuple(0.4 if line.id == best else 1.0 for line in mixed.lines(lender))
    assert mixed.examples(replace(lender, confidences=doubts))[0].id != best


def test_a_sense_with_no_lines_has_nothing(corpora):
    mixed, _, lender = corpora
    empty = replace(lender, count=0, positions=(), confidences=())
    assert not any(
        ask(empty) for ask in (mixed.neighbors, mixed.sketch, mixed.lines, mixed.examples)
    )
    assert mixed.explain(empty, "firm").relations == ()
    assert not mixed.find("bank").in_sense(empty)
