import pytest

from tests.helpers import KITCHEN
from thesaurus_gui.engine.expansion.expansion import expand

KNOWN = {
    "car": ["automobile"],
    "interest rate": ["base rate"],
    "rate": ["pace"],
    "odd": ['a"b', "OR"],
    "and": ["x"],
    "tin": [],
}


@pytest.mark.parametrize(
    ("query", "expanded"),
    [
        ("car", "(car OR automobile)"),
        ("the Car, AND tin", "the (Car OR automobile), AND tin"),
        ("low interest rate", 'low ("interest rate" OR "base rate")'),
        ('"interest rate" "red car"', '("interest rate" OR "base rate") "red car"'),
        ("(car) -car title:car", "((car OR automobile)) -car title:car"),
        ("odd", r'(odd OR "a\"b" OR "OR")'),
        ("", ""),
    ],
)
def test_the_rest_of_the_query_is_kept(query, expanded):
    assert expand(query, lambda text: KNOWN.get(text.lower())).expanded == expanded


def test_judgements_come_before_neighbours(build):
    thesaurus = build(KITCHEN)
    assert thesaurus.expand("soups", k=1).expanded == "(soups OR stew)"
    thesaurus.judgements.judge("soup", "stew", "rejected")
    thesaurus.judgements.add("soup", "broth", "synonym")
    [term] = thesaurus.expand("soup").terms
    assert term.alternatives[0] == "broth"
    assert "stew" not in term.alternatives
