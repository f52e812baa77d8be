import numpy as np
import pytest

from thesaurus_gui.engine.reference.listings import Kind
from thesaurus_gui.engine.reference.wordnet import wordnet
from thesaurus_gui.engine.reference.wordnet_table import Rows


@pytest.mark.parametrize(
    ("word", "pos", "other", "kind"),
    [
        ("car", "n", "automobile", Kind.SYNONYM),
        ("cold", "a", "icy", Kind.SIMILAR),
        ("stroll", "v", "walk", Kind.BROADER),
        ("walk", "v", "stroll", Kind.NARROWER),
        ("fury", "n", "indignation", Kind.SISTER),
        ("postpone", "v", "put off", Kind.SYNONYM),
        ("television", "n", "TV", Kind.SYNONYM),
        ("coldly", "r", "icily", Kind.DERIVED),
        ("car", "x", "automobile", Kind.SYNONYM),
    ],
)
def test_links(word, pos, other, kind):
    assert (other, kind) in {link[:2] for link in wordnet().listing(word, pos).links}


def test_senses_and_parts_of_speech_come_commonest_first():
    shares = [sense.share for sense in wordnet().listing("cold", "a").senses]
    assert shares == sorted(shares, reverse=True) and sum(shares) == pytest.approx(1)
    assert wordnet().parts_of_speech("cold") == ["a", "n"]
    assert wordnet().parts_of_speech("zorp") == [] and not wordnet().listing("zorp", "n").senses


def test_opposites_and_their_shades():
    big = wordnet().listing("big", "a")
    assert big.opposites[0] == "little" and {"small", "tiny"} <= big.near_opposites.keys()
    assert "warm" in wordnet().listing("cold", "a").near_opposites
    assert "gloomily" in wordnet().listing("happily", "r").near_opposites


def test_nearness_is_by_sense():
    senses = [sense.key for sense in wordnet().listing("bank", "n").senses]
    paths, wording = wordnet().nearness_of(senses, "n", ["hillside", "lender", "zorp"])
    assert wording[0, 0] > wording[0, 1] and wording[1, 1] > wording[1, 0]
    assert paths[0, 0] > 0 and not paths[:, 2].any() and not wording[:, 2].any()
    assert wordnet().nearness_of([], "n", ["bank"]).shape == (2, 0, 1)


@pytest.mark.parametrize("word", ["wop", "negroes", "bullshit", "piss-up", "paleface", "retard"])
def test_offensive_words(word):
    assert wordnet().is_offensive(word, "n")


@pytest.mark.parametrize("word", ["snigger", "shrimp", "queen", "cocktail", "spices", "class"])
def test_harmless_words(word):
    assert not wordnet().is_offensive(word, "x")


def test_a_harmless_word_has_no_crude_sense():
    assert not {"screw", "bang", "hump"} & {x.word for x in wordnet().listing("know", "v").links}


def test_inverted_rows():
    random = np.random.default_rng(0)
    lists = [random.choice(9, random.integers(5), replace=False).tolist() for _ in range(30)]
    rows = Rows(np.array([*map(len, lists)]), np.array([item for row in lists for item in row]))
    inverted = rows.inverted(10)
    for item in range(10):
        assert list(inverted[item]) == [at for at, row in enumerate(lists) if item in row]
