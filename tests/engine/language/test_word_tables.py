import pytest

from thesaurus_gui.engine.language.word_tables import (
    dictionary,
    irregular_forms,
    listed_forms,
    listed_lemmas,
)


def test_a_form_has_lemmas_by_part_of_speech():
    assert [listed_lemmas("wound", pos) for pos in "nva"] == [["wound"], ["wind", "wound"], []]
    assert listed_lemmas("glorb", "n") == []
    assert len(dictionary()) > 60_000


@pytest.mark.parametrize(
    ("lemma", "tag", "form"),
    [("sneak", "VBD", "snuck"), ("sting", "VBG", "stinging"), ("get", "VBN", "got")],
)
def test_forms_lead_back_to_their_lemma(lemma, tag, form):
    assert form in listed_forms(lemma, tag)
    assert lemma in listed_lemmas(form, "v")


def test_irregular_forms():
    assert {"knelt", "fled", "sped", "bit"} <= irregular_forms("VBD")
    assert not {"walked", "stopped", "put", "bitten"} & irregular_forms("VBD")
