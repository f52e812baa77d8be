"""Vectors of sentences, and the part of a sentence that the models see."""

import numpy as np
import pytest

from thesaurus_gui.engine.neural import encoder
from thesaurus_gui.engine.neural.place import Place

CHILLY, HOT, TAX = (
    Place("It was a ", "chilly", " night."),
    Place("It was a ", "sweltering", " night."),
    Place("The ", "tax", " on imported grain is due at the end of each quarter."),
)


def test_a_synonym_changes_a_sentence_least(sentence_models):
    cold = Place("It was a ", "cold", " night.")
    whole, word, _ = sentence_models.encoder.encode([cold, CHILLY, HOT, TAX])
    for vectors in (whole, word):
        assert np.argsort(-vectors @ vectors[0]).tolist() == [0, 1, 2, 3]
        assert np.linalg.norm(vectors, axis=1) == pytest.approx(1, abs=1e-5)


def test_padding_and_batches_change_no_vector(sentence_models, monkeypatch):
    together = sentence_models.encoder.encode([CHILLY, TAX, HOT])
    monkeypatch.setattr(encoder, "TEXTS_AT_ONCE", 1)
    alone = sentence_models.encoder.encode([CHILLY, TAX, HOT])
    assert (np.array(together) * np.array(alone)).sum(axis=2).min() > 0.98


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        (("a b c d ", "e", " f g h"), ("c d ", "e", " f g")),
        (("a b “", "e", "”, f\n\ng h"), ("a b “", "e", "”, f g")),
        (("", "e", ""), ("", "e", "")),
        (("x" * 99, "e", "y" * 99), ("x" * 40, "e", "y" * 40)),
    ],
)
def test_a_place_is_cut_to_the_words_nearby(place, expected):
    assert Place(*place).within(2) == expected
