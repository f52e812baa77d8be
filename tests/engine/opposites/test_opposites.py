import pytest

from benchmarks.opposites import figures, read_antonyms
from thesaurus_gui.engine.language.language import english

ADJECTIVES = ["hot", "cold", "red", "green", "blue", "safe", "unsafe"]
TEXT = " ".join(
    [
        *(f"The {a} {n} was there." for a in ADJECTIVES for n in ("water", "room") * 3),
        "It is either hot or cold. It went from cold to hot. They are both hot and cold. " * 2,
        "They are red, green, blue. It is red or green. It is green, red, blue. " * 4,
    ]
)


@pytest.mark.parametrize("analyzer", ["english", "plain"])
def test_contrasted_and_negated_words_but_not_listed_ones(build, analyzer):
    thesaurus = build(TEXT, analyzer=analyzer)
    found = {word: [each.word for each in thesaurus.opposites(word)] for word in ADJECTIVES}
    assert found == {
        **{"hot": ["cold"], "cold": ["hot"], "safe": ["unsafe"], "unsafe": ["safe"]},
        **{"red": [], "green": [], "blue": []},
    }


@pytest.mark.parametrize(
    ("one", "other", "pos", "expected"),
    [
        ("legal", "illegal", "a", True),
        ("careless", "careful", "a", True),
        ("disagree", "agree", "v", True),
        ("migrate", "immigrate", "v", False),
        ("it", "unit", "n", False),
        ("happy", "happy", "a", False),
    ],
)
def test_is_negation(one, other, pos, expected):
    assert english().contrasts.is_negation(one, other, pos) is expected


def test_without_text_only_affixes_tell(from_counts):
    thesaurus = from_counts(["man", "day"], happy=(5, 1), unhappy=(4, 1), sad=(5, 1), long=(1, 9))
    assert [each.word for each in thesaurus.opposites("happy")] == ["unhappy"]


def test_marks_on_reuters_agree_with_wordnet(reuters, data):
    found = figures(reuters, read_antonyms(data / "gold" / "wordnet-antonyms.tsv"))
    assert found["precision"] > 0.55 and found["recall"] > 0.15


def test_a_verbs_usual_partner_is_not_its_first_replacement(build):
    goods = {"buy": "car boat farm", "sell": "car boat farm", "purchase": "car boat land"}
    uses = [f"They {verb} the {noun}." for verb, nouns in goods.items() for noun in nouns.split()]
    thesaurus = build(" ".join([*uses, "A dog barked."] * 9 + ["We buy and sell."]))
    assert thesaurus.neighbors("buy")[0].word == "sell"
    assert not thesaurus.opposites("buy")
    assert thesaurus.suggest("They [buy] the car.").replacements[0].text == "purchase"
