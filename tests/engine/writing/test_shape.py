"""Narrowing words by letters, syllables and rhyme."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from thesaurus_gui import ThesaurusError
from thesaurus_gui.engine.language.sounds import english_sounds
from thesaurus_gui.engine.language.word_tables import dictionary
from thesaurus_gui.engine.writing.shape import LONGEST_FILTER, WordShape


def admitted(words, **shape):
    return "|".join(filter(WordShape(**shape).admits, words.split("|")))


def matches(pattern, text):
    if not pattern:
        return not text
    if pattern[0] == "*":
        return any(matches(pattern[1:], text[at:]) for at in range(len(text) + 1))
    return bool(text) and pattern[0] in ("?", text[0]) and matches(pattern[1:], text[1:])


@given(st.text("ab*?[]!.\\", min_size=1, max_size=6), st.text("ab[]!.\\", max_size=5))
def test_only_the_star_and_the_question_mark_are_special(pattern, text):
    assert WordShape(pattern).admits(text) == matches(pattern, text)


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        ("GL*", "gleam"),
        ("caf?", "Cafe\u0301"),
        ("*ée", "fiancee"),
        ("g* up", "gave  up"),
        ("o'c*", "o’clock"),
        ("ubel*", "Übelkeit"),
        ("??", "한국"),
        (" gl* ", "glow"),
    ],
)
def test_case_accents_and_spaces_are_no_obstacle(pattern, text):
    assert WordShape(pattern, language="de").admits(text)


def test_syllables_of_forms_and_phrases():
    words = "strolled|wanted|gave up|every|well-to-do|colour|B52|?"
    assert admitted(words, syllables=1) == "strolled"
    assert admitted(words, syllables=2) == "wanted|gave up|every|colour"
    assert admitted(words, syllables=3) == "every|well-to-do"


@pytest.mark.parametrize(
    ("word", "rhymes", "others"),
    [
        ("night", "bite|Delight|sunlight|sit tight", "night|at night|eight|nights|knit"),
        ("cold", "strolled|foretold", "could|called"),
        ("a cup", "gave up|sup", "cup|up to"),
        ("read", "bed|seed", "road"),
        ("through", "blue|canoe", "though|rough"),
        ("Color", "duller", "colour|collar|doctor"),
        ("here", "near|career", "there"),
        ("go", "although", "tomato|do"),
        ("snight", "kite", "kit"),
    ],
)
def test_rhymes(word, rhymes, others):
    assert admitted(f"{rhymes}|{others}", rhymes=word) == rhymes


@pytest.mark.parametrize("word", ["night", "sea", "nation", "eye", "owe", "ambled"])
def test_the_quick_test_of_endings_loses_no_rhyme(word):
    sounds, words = english_sounds(), [each for each in dictionary() if each.isalpha()][::11]
    plain = [each for each in words if each != word and sounds.rhymes(each) & sounds.rhymes(word)]
    assert [*filter(WordShape(rhymes=word).admits, words)] == plain != []


def test_all_filters_must_hold():
    words = "delight|light|despite|denial|polite"
    assert admitted(words, like="d*", syllables=2, rhymes="night") == "delight|despite"


def test_an_empty_shape_admits_all_and_loads_nothing():
    english_sounds.cache_clear()
    assert not WordShape() and not WordShape(" ", None, " ", "fr") and WordShape().admits("?")
    assert WordShape("a*").admits("and")
    assert english_sounds.cache_info().currsize == 0


@pytest.mark.parametrize(
    ("shape", "problem"),
    [
        ({"syllables": 0}, "at least one syllable"),
        ({"syllables": -2}, "at least one syllable"),
        ({"rhymes": "123"}, "how '123' sounds"),
        ({"rhymes": "*"}, "how '.' sounds"),
        ({"rhymes": "ночь"}, "sounds"),
        ({"like": "*" * (LONGEST_FILTER + 1)}, "at most"),
        ({"rhymes": "nuit", "language": "fr"}, "only for English"),
        ({"syllables": 2, "language": "de"}, "only for English"),
    ],
)
def test_bad_values_are_refused(shape, problem):
    with pytest.raises(ThesaurusError, match=problem):
        WordShape(**shape)
