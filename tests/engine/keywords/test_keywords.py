import math

import pytest

from tests.helpers import PLAIN
from thesaurus_gui import ThesaurusError

SEA = "The old whale swam. We saw the old whale. A heavy ship sank. The heavy ships sailed home."
LAND = "The farmer went home. The farmer saw a heavy ship. An old farmer ploughed. We ate bread."


@pytest.fixture
def both(build):
    return build({"sea.txt": SEA, "land.txt": LAND, "more.txt": LAND}, language="en")


def figures(keywords):
    return [(each.word, each.count, each.reference_count) for each in keywords]


def test_the_word_list(both):
    listed = {each.word: (each.count, each.documents) for each in both.word_list()}
    assert (listed["farmer"], listed["ship"], listed["whale"]) == ((6, 2), (4, 3), (2, 1))
    assert [each.key for each in both.word_list()] == [each.key for each in both.words()]
    assert [each.word for each in both.word_list("S*", "v", order="word")] == [
        "sail", "see", "sink", "swim",
    ]  # fmt: skip
    assert both.word_list(order="documents", k=1)[0].documents == 3
    assert [each.word for each in both.word_list(min_count=5)] == ["farmer"]
    [ship] = both.within("file=sea.txt").word_list("ship")
    assert (ship.count, ship.documents, ship.per_million) == (2, 1, pytest.approx(2e6 / 22))


def test_a_subcorpus_against_the_rest_or_another_thesaurus(both, build):
    sea = both.within("file=sea.txt")
    found = sea.keywords()
    assert figures(found)[0] == ("whale", 2, 0) and "farmer" not in [each.word for each in found]
    [ship] = [each for each in found if each.word == "ship"]
    sizes = sea.info().tokens, both.info().tokens - sea.info().tokens
    assert ship.score == pytest.approx(
        2 * sum(2 * math.log(2 / (4 * n / sum(sizes))) for n in sizes)
    )
    assert ship.ratio == pytest.approx(sizes[1] / sizes[0])
    land = build({"land.txt": LAND, "more.txt": LAND}, language="en", min_count=3)
    assert sea.keywords(land) == found
    assert sea.keywords(land, terms=True) == sea.keywords(terms=True)


def test_key_terms_lead_to_their_lines(both):
    sea = both.within("file=sea.txt")
    found = sea.keywords(terms=True)
    assert figures(found) == [("old whale", 2, 0), ("heavy ship", 2, 2)]
    assert [len(sea.find(each.query)) for each in found] == [2, 2]


def test_without_tags(build):
    texts = {"a.txt": "Rote rübe wächst. Rote rübe fault.", "b.txt": "Gelbe rübe wächst schnell."}
    part = build(texts, **PLAIN).within("file=a.txt")
    assert figures(part.keywords())[0] == ("rote", 2, 0)
    assert figures(part.keywords(terms=True)) == [("rote rübe", 2, 0)]
    with pytest.raises(ThesaurusError, match="same language"):
        part.within("").keywords()


def test_there_must_be_a_rest(both):
    with pytest.raises(ThesaurusError, match="no rest"):
        both.within("file=*").keywords()


def test_against_general_english(sample):
    assert "congress" in [each.word for each in sample.keywords(k=5)]
    terms = {each.word: each for each in sample.keywords(k=10, terms=True)}
    assert terms["fiscal year"].reference_count > 0
