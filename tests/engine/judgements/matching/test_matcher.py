import csv

import pytest

from thesaurus_gui import Thesaurus

TEXT = (
    "The prices rose. The rates rose. The price fell. The rate fell. The costs rose. "
    "They say that crude oil is dear in spite of the glut. The oil was sold. We were at one. "
    "The man's dog barked. He gave up more often than not."
)
BUILDS = [{}, {"analyzer": "plain"}, {"unit": "form"}]


def rebuilt(thesaurus, **options):
    return Thesaurus.build(thesaurus.info().sources, thesaurus.path, min_count=1, **options)


@pytest.mark.parametrize(("first", "then"), [(0, 1), (0, 2), (1, 0), (2, 0), (1, 2), (2, 1)])
def test_an_entry_follows_its_word_through_a_rebuild_and_back(build, first, then, tmp_path):
    thesaurus = build(TEXT, **BUILDS[first])
    thesaurus.judgements.judge("prices", "rate", "rejected")
    thesaurus = rebuilt(thesaurus, **BUILDS[then])
    for headword in ("prices", thesaurus.word("prices")):
        entry = thesaurus.judgements.entry(headword)
        assert [(each.word, each.remark) for each in entry.judgements] == [("rate", "")]
    assert entry.corpus_verdicts == {thesaurus.word("rate").key: "rejected"}
    thesaurus.judgements.judge("prices", thesaurus.word("rate"), "related")
    thesaurus.export(tmp_path / "out.csv", "csv", accepted_only=True)
    with (tmp_path / "out.csv").open(encoding="utf-8-sig") as file:
        assert [bool(row["score"]) for row in csv.DictReader(file)] == [True]
    judgements = rebuilt(thesaurus, **BUILDS[first]).judgements
    assert judgements.entries() == [judgements.entry("prices")]
    assert [*judgements.entry("prices").verdicts.values()] == ["related"]


def test_forms_that_were_judged_as_forms_stay_apart(build):
    thesaurus = build(TEXT, unit="form")
    thesaurus.judgements.judge("price", "rate", "related")
    assert thesaurus.judgements.judge("prices", "rates", "related").key == "prices/n"
    judgements = rebuilt(thesaurus).judgements
    assert judgements.entry("price").key == "price/n"
    assert [each.key for each in judgements.other_entries("price")] == ["prices/n"]


def test_an_entry_follows_a_renamed_term_both_ways(build, tmp_path):
    thesaurus = build("The interest rates rose. " * 8 + TEXT * 3, phrases=True)
    sources = thesaurus.info().sources
    thesaurus.judgements.judge("interest rates", "price", "related")
    (more := tmp_path / "more.txt").write_text("The interest rate fell.")
    thesaurus = Thesaurus.build([*sources, more], thesaurus.path, min_count=1, phrases=True)
    assert thesaurus.word("interest rates").word == "interest rate"
    entry = thesaurus.judgements.entry("interest rate")
    assert (entry.verdicts, entry.in_corpus) == ({"price/n": "related"}, True)
    thesaurus.judgements.clear("interest rate")
    thesaurus.judgements.judge("interest rate", "cost", "related")
    thesaurus = Thesaurus.build(sources, thesaurus.path, min_count=1, phrases=True)
    entry = thesaurus.judgements.entry(thesaurus.word("interest rates"))
    assert (entry.verdicts, entry.in_corpus) == ({"cost/n": "related"}, True)


@pytest.mark.parametrize("options", [{}, {"terms": ["crude oil"]}])
def test_only_what_never_occurs_is_not_in_the_corpus(build, options):
    remarks = {
        "crude oil": "" if options else "not a headword",
        "oil is dear": "not a headword",
        "in spite of": "not a headword",
        "we were": "not a headword",
        "man's dog": "not a headword",
        "up more often than not": "not a headword",
        "give up more": "not a headword",
        "were": "not a headword",
        "the": "not a headword",
        "say": "only as a verb",
        "costs": "",
        "oil crude": "not in the corpus",
        "glut the oil": "not in the corpus",
        "glorp": "not in the corpus",
    }
    words = build(TEXT, **options).judgements.add("price", [*remarks]).judgements
    absent = [word for word, remark in remarks.items() if remark == "not in the corpus"]
    assert [each.word for each in words if not each.in_corpus] == absent
    assert {each.word: each.remark for each in words} == remarks
