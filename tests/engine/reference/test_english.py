"""WordNet with what we add to it, and the vectors of the senses."""

import numpy as np
import pytest

from scripts.lexicon.linking import glosses_in, labels_of
from scripts.lexicon.own_lists import own_senses
from thesaurus_gui.engine.reference.english import SHARE_WEIGHT, SHARPNESS, english_reference
from thesaurus_gui.engine.reference.lexicon_table import Label
from thesaurus_gui.engine.reference.listings import Kind
from thesaurus_gui.engine.reference.wordnet import wordnet

WORDS = [("bright", "a"), ("bank", "n"), ("run", "v"), ("app", "n"), ("about", "x")]


@pytest.mark.parametrize(("word", "pos"), WORDS)
def test_a_listing_s_senses_are_in_order_and_share_all_use(word, pos):
    listing = english_reference().listing(word, pos)
    shares = [sense.share for sense in listing.senses]
    assert shares == sorted(shares, reverse=True) and sum(shares) == pytest.approx(1)
    assert all(-1 <= link.sense < len(shares) and link.word != word for link in listing.links)


@pytest.mark.parametrize(("word", "pos"), WORDS[:3])
def test_wordnet_s_links_keep_their_senses(word, pos):
    def synonyms(listing):
        links = (each for each in listing.links if each.kind == Kind.SYNONYM)
        return {(each.word, listing.senses[each.sense].number) for each in links}

    assert synonyms(english_reference().listing(word, pos)) == synonyms(
        wordnet().listing(word, pos)
    )


def test_the_shipped_table_has_every_line_of_our_lists():
    english = english_reference()
    for sense in own_senses():
        for word in map(str.lower, sense.words):
            assert english.standing(word, sense.pos).is_ours, f"{word}: run scripts.lexicon"


def test_likeness_against_a_plain_reference():
    english, words = english_reference(), ["clever", "shiny", "dull", "zzz"]
    vectors = english.vectors.of([each.key for each in english.listing("bright", "a").senses])

    def plain(vector, word):
        total = sum(
            sense.share**SHARE_WEIGHT
            * np.exp(SHARPNESS * english.vectors.of([sense.key])[0] @ vector)
            for sense in english.listing(word, "a").senses
        )
        return np.log(max(total, 1)) / SHARPNESS

    expected = np.array([[plain(vector, word) for word in words] for vector in vectors])
    assert english.likeness(vectors, "a", words) == pytest.approx(expected, abs=1e-4)


def test_the_nearest_senses_against_a_plain_reference():
    vectors = english_reference().vectors
    own, rivals = (
        [sense.key for sense in english_reference().listing(word, "a").senses]
        for word in ("clever", "smart")
    )
    for sense, near in zip(own, vectors.nearest(own, "a", 5), strict=True):
        [vector] = vectors.of([sense])
        assert len(near) == 5 and near.keys().isdisjoint(own)
        assert [*near.values()] == pytest.approx(vectors.of([*near]) @ vector, abs=1e-5)
        others = [each for each in rivals if each not in own and each not in near]
        assert (vectors.of(others) @ vector).max() <= min(near.values()) + 1e-5


@pytest.mark.parametrize(
    ("definition", "pos", "glosses"),
    [
        ("To dismiss; to lay off.", "v", ["dismiss", "lay off"]),
        ("A jar for oil, wine or water", "n", []),
        ("A jug or pitcher (for wine).", "n", ["jug", "pitcher"]),
        ("Not bright or shiny", "a", []),
    ],
)
def test_a_definition_s_glosses(definition, pos, glosses):
    names = {"dismiss/v", "lay off/v", "wine/n", "water/n", "jug/n", "pitcher/n", "shiny/a"}
    assert [*glosses_in(definition, pos, names)] == glosses


@pytest.mark.parametrize(
    ("text", "labels"),
    [
        ("transitive, figuratively", Label(0)),
        ("UK, slang", Label.BRITISH | Label.INFORMAL),
        ("nautical", Label.TECHNICAL),
        ("vulgar", Label.OFFENSIVE | Label.DEROGATORY),
    ],
)
def test_usage_labels(text, labels):
    assert labels_of(text) == labels
