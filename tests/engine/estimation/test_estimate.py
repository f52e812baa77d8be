import numpy as np
import pytest

from tests.helpers import counts_text
from thesaurus_gui import UnknownWord

TABLE = {
    "bear": {"growl": 4, "sleep": 4},
    "wolf": {"growl": 3, "sleep": 2, "run": 5},
    "pear": {"ripen": 6, "fall": 2},
    "plum": {"ripen": 5, "fall": 4, "sleep": 1},
    "goat": {"sleep": 3, "run": 3, "fall": 1},
}


@pytest.fixture
def animals(build):
    return build({"table.tsv": counts_text(TABLE)}, format="counts")


def test_the_bear_ran_rather_than_the_pear(animals):
    bear, pear = (animals.estimate(word, "near", "run") for word in ("bear", "pear"))
    assert bear.count == pear.count == 0
    assert bear.probability > 10 * pear.probability
    assert [each.word for each in bear.support] == ["wolf", "goat"]
    assert sum(each.share for each in bear.support) == pytest.approx(1)


def test_the_estimate_is_its_formula(animals):
    others = [word for word in TABLE if word != "bear"]
    weights = np.array([(1 - animals.score("bear", v, "l1") / 2) ** 4 for v in others])
    chances = [TABLE[v].get("sleep", 0) / sum(TABLE[v].values()) for v in others]
    found = animals.estimate("bear", "near", "sleep", "l1")
    assert found.probability == pytest.approx(weights @ chances / weights.sum(), rel=1e-5)
    assert found.count == 4


def test_an_unknown_context_word(animals):
    with pytest.raises(UnknownWord):
        animals.estimate("bear", "near", "juggle")
