"""The shipped vectors of definitions."""

import numpy as np

from thesaurus_gui.engine.base.npy import read_npz
from thesaurus_gui.engine.base.resources import resource
from thesaurus_gui.engine.neural.runtime import unit_rows
from thesaurus_gui.engine.reference.description_table import description_table
from thesaurus_gui.engine.reference.english import english_reference
from thesaurus_gui.engine.reference.wordnet import wordnet

PATH = resource("english/descriptions.npz")


def test_the_files_for_finding_a_word_take_at_most_8_mb():
    assert PATH.stat().st_size + resource("english/sounds.tsv.gz").stat().st_size <= 8e6


def test_cosines_are_those_of_the_decoded_vectors():
    arrays, random = read_npz(PATH), np.random.default_rng(0)
    rows = random.integers(arrays["codes"].shape[1], size=200)
    parts = zip(arrays["centres"].astype(float), arrays["codes"], strict=True)
    decoded = unit_rows(np.hstack([centres[codes[rows]] for centres, codes in parts]))
    vector = unit_rows(random.standard_normal(decoded.shape[1]))
    assert np.allclose(description_table().cosines(vector)[rows], decoded @ vector, atol=1e-4)


def test_its_senses_are_numbered_as_the_reference_numbers_them():
    """It fails if WordNet's table or the lexicon was made again, and this table was not."""
    table, links, lexicon = description_table(), wordnet().table, english_reference().table
    for word in range(0, len(table.words), 97):
        for row in table.rows[table.entries(word)]:
            lemma, pos = table.words[word].lower(), table.pos[row].decode()
            known = () if (found := links.find(lemma, pos)) is None else links.senses[found]
            added = (lexicon.sense_of[entry] for entry in lexicon.entries_of(lemma, pos))
            assert table.senses[row] in {-1, *added, *(links.synset_of[each] for each in known)}
