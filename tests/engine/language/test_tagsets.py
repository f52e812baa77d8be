import pytest

from thesaurus_gui.engine.language.tags import POS_OF_TAG, TAGS
from thesaurus_gui.engine.language.tagsets import TAGSETS, best_tagset


def test_every_tagset_maps_to_our_tags():
    assert all(set(tagset.values()) <= set(TAGS) for tagset in TAGSETS)


@pytest.mark.parametrize(
    "tags",
    [
        "DET ADJ NOUN VERB ADV ADP PROPN PUNCT",
        "DT JJ NNS VBD RB IN NNP .",
        "DT JJ NNS VVD RB IN NP SENT",
        "ART ADJA NN VVFIN ADV APPR NE $.",
        "AT0 AJ0-NN1 NN2 VVD AV0 PRP NP0 PUN",
    ],
)
def test_the_same_sentence_in_each_tagset(tags):
    tagset = best_tagset(tags.split())
    assert "".join(POS_OF_TAG.get(tagset[tag], "-") for tag in tags.split()) == "-anvr-n-"


def test_an_unknown_tagset_is_not_taken_for_one_that_shares_a_few_tags():
    assert best_tagset(["DET:ART", "NOM", "VER:pres", "PRP", "NAM", "SENT"]) == {}
