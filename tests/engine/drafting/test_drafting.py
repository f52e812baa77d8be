import random
import shutil
from collections import Counter
from itertools import product

import pytest

from tests.helpers import PLAIN
from thesaurus_gui import Cancelled, Thesaurus, ThesaurusError
from thesaurus_gui.engine.drafting.company import replacement_scores
from thesaurus_gui.engine.reference.english import english_reference

FRAMES = {
    "river": (
        "bank shore slope",
        "The {} rowed along the {} {} of the river and saw the reeds.",
        ("fisherman ferryman boy girl", "muddy grassy steep mossy"),
    ),
    "money": (
        "bank lender company",
        "A {} borrowed money from a {} {} to pay his debts with a loan.",
        ("merchant farmer trader clerk", "commercial private foreign wealthy"),
    ),
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("banks")
    for name, (nouns, frame, slots) in FRAMES.items():
        fillers = [*product(*map(str.split, (*slots, nouns)))] * (3 if name == "river" else 2)
        random.Random(0).shuffle(fillers)
        (folder / f"{name}.txt").write_text(" ".join(frame.format(*each) for each in fillers))
    (folder / "rare.txt").write_text("The old sailor mended his torn sail with twine in the sun.")
    return Thesaurus.build([folder], folder.with_suffix(".thesaurus"), min_count=2, jobs=1)


@pytest.fixture
def banks(built, tmp_path):
    return Thesaurus.open(shutil.copytree(built.path, tmp_path / "banks.thesaurus"))


def words_in(entry, sense):
    return [each.word for each in entry.words_in(sense)]


def ids_in(thesaurus, document):
    return [line.id for line in thesaurus.lines("bank") if document in line.document]


def test_a_draft_has_the_senses_of_the_lines_commonest_first(banks):
    draft = banks.draft("bank", 2, model=False)
    river, money = draft.senses
    assert {"shore", "slope"} <= set(words_in(draft, river)) - set(words_in(draft, money))
    assert "lender" in set(words_in(draft, money)) - set(words_in(draft, river))
    assert [("river" in e.text, e.sense) for e in draft.examples] == [(True, river), (False, money)]
    assert draft.unjudged == [*draft.judgements, *draft.examples]
    assert banks.judgements.entry("bank").is_empty


def test_the_models_choose_the_definitions(banks, sentence_models):
    draft = banks.draft("bank", 2)
    reference = english_reference()
    expected = [reference.definition("bank", "n", number) or "" for number in (1, 2)]
    assert [each.gloss for each in draft.sense_details] == expected
    assert ["shore" in words_in(draft, sense) for sense in draft.senses] == [True, False]


def test_two_groups_never_share_a_name_or_a_definition(banks):
    draft = banks.draft("bank", 5, model=False)
    glosses = [each.gloss for each in draft.sense_details if each.gloss]
    assert (len(draft.senses), len(set(glosses))) == (5, len(glosses))
    assert all(len(draft.examples_in(sense)) == 1 for sense in draft.senses)


def test_found_groups_with_the_same_words_are_joined(banks, monkeypatch):
    three = banks.sort_lines("bank", 3, model=False)
    monkeypatch.setattr("thesaurus_gui.engine.drafting.groups.sort_lines", lambda *_: three)
    assert [len(banks.draft("bank", count, model=False).senses) for count in (None, 3)] == [2, 3]


def test_a_few_drafted_tags_give_each_sense_its_lines(banks):
    entry = banks.judgements.add_draft(banks.draft("bank", 2, model=False))
    assert all(each.is_drafted for each in entry.tags)
    assert max(Counter(each.sense for each in entry.tags).values()) <= 15
    banks.judgements.rename_sense("bank", entry.senses[1], "lender")
    found = banks.sort_lines("bank", model=False)
    assert [(e.sense, e.count, e.tagged) for e in found.senses] == [
        (entry.senses[0], 48, 0),
        ("lender", 32, 0),
    ]


def test_a_draft_follows_the_users_tags(banks):
    judgements = banks.judgements
    judgements.tag("bank", ids_in(banks, "money")[:3], "finance")
    judgements.tag("bank", ids_in(banks, "river")[:3], "waterside")
    judgements.add_example("bank", "My own bank.", sense="finance")
    before = judgements.define("bank", "waterside", "the edge of a river")
    entry = judgements.add_draft(banks.draft("bank", model=False))
    assert (entry.senses, entry.tags) == (("finance", "waterside"), before.tags)
    assert ("lender" in words_in(entry, "finance"), "shore" in words_in(entry, "waterside")) == (
        True,
        True,
    )
    assert [("river" in each.text, each.sense) for each in entry.examples] == [
        (False, "finance"),
        (True, "waterside"),
    ]
    assert entry.details("waterside").definition == "the edge of a river"
    assert judgements.add_draft(banks.draft("bank", model=False)) == entry


def test_a_lone_tagged_sense_is_described_from_its_own_lines(banks):
    banks.judgements.tag("bank", ids_in(banks, "money")[:4], "finance")
    draft = banks.draft("bank", model=False)
    assert (draft.senses, "money" in draft.examples[0].text) == (("finance",), True)
    assert "shore" not in words_in(draft, "finance")[:3]


def test_another_number_replaces_only_the_untouched_senses(banks):
    judgements = banks.judgements
    judgements.add_draft(banks.draft("bank", 4, model=False))
    entry = judgements.add_draft(banks.draft("bank", 2, model=False))
    assert entry == banks.draft("bank", 2, model=False)
    judgements.rename_sense("bank", entry.senses[1], "finance")
    judgements.tag("bank", ids_in(banks, "money")[:1], "finance")
    for count in (3, 2):
        entry = judgements.add_draft(banks.draft("bank", count, model=False))
        assert (len(entry.senses), "finance" in entry.senses) == (count, True)
        assert all("money" in each.quoted for each in entry.tags if each.sense == "finance")
        assert sum(not each.is_drafted for each in entry.tags) == 1


def test_a_sense_without_lines_is_known_by_its_words(banks):
    banks.judgements.add("bank", "shore, slope", sense="waterside")
    banks.judgements.judge("bank", "lender", "rejected")
    entry = banks.judgements.add_draft(banks.draft("bank", 2, model=False))
    assert (entry.senses[0], len(entry.senses)) == ("waterside", 2)
    assert "lender" not in entry.senses[1] + " ".join(words_in(entry, entry.senses[1]))


def test_adopted_senses_keep_their_lines(banks):
    found = banks.senses("bank", senses=2, model=False)
    tags = banks.typical_tags(found, model=False)
    banks.judgements.adopt_senses("bank", {each.label: each.neighbors for each in found}, tags)
    lines = banks.sort_lines("bank", model=False)
    assert not lines.is_found
    assert [(e.sense, e.count) for e in lines.senses] == [(e.label, e.count) for e in found]


def test_a_rare_word_is_drafted_from_its_line(banks):
    draft = banks.draft("twine", model=False)
    assert (len(draft.senses), "sailor" in draft.examples[0].text) == (1, True)
    assert "string" in words_in(draft, draft.senses[0])


def test_a_word_without_lines_is_drafted_from_the_reference(banks, general):
    banks.judgements.add_to_worklist("sofa/n")
    for thesaurus in (banks, general):
        draft = thesaurus.draft("sofa")
        assert ("couch" in words_in(draft, draft.senses[0]), draft.tags) == (True, ())
    assert len(general.draft("fair", 2).senses) == 2
    assert general.typical_tags(general.senses("sofa")) == []
    banks.judgements.add_to_worklist("glorp")
    with pytest.raises(ThesaurusError, match="there is no draft"):
        banks.draft("glorp")
    with pytest.raises(ThesaurusError, match="number of senses is 0"):
        banks.draft("sofa", 0)


def test_no_reference_and_no_neighbours_are_needed(build):
    thesaurus = build("Mika tolo varu. Mika sena varu.\n\nLomi", **PLAIN)
    assert "sena" in [each.word for each in thesaurus.draft("tolo").judgements]
    alone = thesaurus.draft("lomi")
    assert (alone.senses, [each.text for each in alone.examples]) == ((alone.display,), ["Lomi"])


@pytest.mark.parametrize(
    "flawed",
    [
        "The lantern.",
        "and then the man took the lantern to the door of the house.",
        'The man said, "I took the lantern to the door of the house.',
        "The man took the lantern to the door (of the house.",
        "The man took the lantern to the door [sic] of the house.",
        "The fucker took the lantern to the door of the house.",
    ],
)
def test_the_example_is_fit_to_print(build, flawed):
    good = "Suddenly a stranger carried the lantern into the gloomy yard."
    draft = build({"a.txt": flawed, "b.txt": f"“{good}”"}).draft("lantern", 1, model=False)
    assert [each.text for each in draft.examples] == [good]


def test_replacement_scores_favour_the_lines_where_the_words_are_seen(built):
    model, shore = built._model, built.word("shore")
    positions = model.corpus.positions_of(model.lookup.headword("bank")).astype(int)
    scores = replacement_scores(model, model.default_space(), positions, [shore])
    names = map(model.corpus.document_name, model.corpus.documents_at(positions).tolist())
    is_river = ["river" in name for name in names]
    assert scores[is_river].min() > scores[[not each for each in is_river]].max()


def test_a_draft_reports_its_progress_and_can_be_cancelled(banks):
    def stop(stage, fraction):
        if stage.startswith("Finding words") and fraction > 0.8:
            raise Cancelled

    with pytest.raises(Cancelled):
        banks.reporting_to(stop).draft("bank", 2, model=False)


def test_the_command_takes_a_number_of_senses(cli, banks):
    for command, count in (("draft", 2), ("draft", 1), ("adopt-senses", 2)):
        arguments = banks.path, "bank", "--senses", count, "--no-model", "--json"
        entry = cli("edit", command, *arguments).json
        assert {each["sense"] for each in entry["tags"]} == set(entry["senses"])
        assert len(entry["senses"]) == count


def test_the_sample_has_duties_that_are_taxes_and_duties_that_are_not(sample):
    draft = sample.draft("duty", 2, model=False)
    has = [{"tariff", "obligation"}.intersection(words_in(draft, each)) for each in draft.senses]
    assert has == [{"obligation"}, {"tariff"}]
