"""Syllables and rhymes of the words that the table lacks."""

import random
import re

from thesaurus_gui.engine.language.sounds import Sounds, english_sounds, spelt_syllables
from thesaurus_gui.engine.language.word_tables import dictionary


def test_spelling_tells_the_syllables_far_better_than_groups_of_vowels_do():
    sounds = english_sounds()
    words = random.Random(2).sample([*filter(sounds.listed, dictionary())], 2_000)
    right = sum(spelt_syllables(word) in sounds.syllables(word) for word in words)
    plain = sum(len(re.findall("[aeiouy]+", word)) in sounds.syllables(word) for word in words)
    assert right > 0.93 * len(words) > 1.2 * plain


def test_a_missing_word_rhymes_as_the_word_that_ends_most_like_it():
    sounds = Sounds({"rough": "1Vf", "though": "1O", "nation": "2ZaVn"})
    assert sounds.rhymes("although") == {"O"}
    assert sounds.rhymes("ovation") == {"ZaVn"}


def test_an_ending_that_lacks_the_stressed_vowel_gives_no_rhyme():
    sounds = Sounds({"nation": "2ZaVn", "lamp": "1Amp"})
    assert sounds.rhymes("potion") == sounds.rhymes("lump") == sounds.rhymes("") == set()
