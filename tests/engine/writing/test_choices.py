import pytest

from tests.helpers import KITCHEN
from thesaurus_gui import UnknownWord, has_definitions


def test_choices_have_examples_counts_and_opposites_last(sample, build):
    manuscript = build("It was an excellent day and an excellent dinner.", min_count=2)
    choices = [c for group in sample.choices("good/a", manuscript, "none") for c in group.choices]
    for choice in choices:
        start, end = choice.example.keyword
        assert choice.word in sample.readings(choice.example.text[start:end])
        assert choice.manuscript_count == 2 * (choice.word.word == "excellent")
    assert "excellent" in {choice.word.word for choice in choices}
    assert "bad" in {choice.word.word for choice in choices if choice.is_opposite}
    for group in sample.choices("good/a", reference="none"):
        marks = [choice.is_opposite for choice in group.choices]
        assert marks == sorted(marks) and "bad" not in group.label
        assert group.choices[0].manuscript_count is None


def test_without_text_there_are_no_examples(from_counts):
    table = from_counts(["purr", "bark", "fly"], cat=(9, 1, 0), dog=(5, 2, 0), hen=(0, 0, 90))
    (group,) = table.choices("cat", reference="none")
    assert [(choice.word.word, choice.example) for choice in group.choices] == [("dog", None)]


def offered(groups):
    return {c.word.word for group in groups for c in group.choices if not c.is_opposite}


def test_groups_by_part_of_speech_and_sense(general):
    groups = general.choices("cold")
    assert [*dict.fromkeys(group.pos for group in groups)] == ["a", "n"]
    assert {group.pos for group in general.choices("cold/n")} == {"n"}
    assert "chilly" in offered(groups[:1]) and "stale" in offered(groups[1:]) - offered(groups[:1])
    assert "hot" in [choice.word.word for choice in groups[0].choices if choice.is_opposite]
    for group in groups:
        order = [(choice.is_opposite, not choice.strong) for choice in group.choices]
        assert order == sorted(order) and order[0] == (False, False)
        assert all(choice.sources and choice.reasons for choice in group.choices)
    if has_definitions():
        assert "temperature" in groups[0].definition


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("Postponed", "put off"), ("gave up", "abandon"), ("mice", "rodent"), ("very", "really")],
)
def test_words_that_only_the_reference_has(build, typed, expected):
    assert expected in offered(build(KITCHEN).choices(typed))


def test_a_word_that_only_the_corpus_has(build):
    thesaurus = build("We fed the zorp. We fed the glorp. They saw a zorp. They saw a glorp.")
    [group] = thesaurus.choices("zorp")
    assert [(c.word.word, c.sources) for c in group.choices] == [("glorp", ("corpus",))]


def test_a_name_is_not_taken_for_a_common_noun(general):
    assert "london" in offered(general.choices("Paris")[:1])


@pytest.mark.parametrize(
    ("word", "pos"),
    [("gloomy", "a"), ("glum", "a"), ("sly", "a"), ("thrice", "r"), ("rascal", "n")],
)
def test_a_part_of_speech_that_the_tagger_mistook_comes_last(general, word, pos):
    groups, tagged = general.choices(word), general.word(word).pos
    assert tagged != pos
    assert (groups[0].pos, groups[-1].pos, general.card(word).pos) == (pos, tagged, pos)


@pytest.mark.parametrize(("word", "pos"), [("download", "n"), ("Aztec", "a"), ("light", "n")])
def test_a_new_use_or_a_name_is_no_mistake_of_the_tagger(general, word, pos):
    assert general.choices(word)[0].pos == general.word(word).pos == pos


def test_a_word_that_neither_has(build):
    thesaurus = build(KITCHEN)
    with pytest.raises(UnknownWord, match="No other words are known for 'beutiful'") as raised:
        thesaurus.choices("beutiful")
    assert "beautiful" in raised.value.suggestions
    with pytest.raises(UnknownWord, match="function word"):
        thesaurus.choices("it")
    with pytest.raises(UnknownWord, match="not in this thesaurus"):
        thesaurus.choices("beautiful", reference="none")


@pytest.mark.parametrize(
    ("typed", "lemma", "text"),
    [
        ("Walked", "stroll", "strolled"),
        ("bought/v", "purchase", "purchased"),
        ("gave up", "abandon", "abandoned"),
        ("children", "kid", "kids"),
        ("happier", "cheerful", "more cheerful"),
        ("walk", "stroll", "stroll"),
    ],
)
def test_a_choice_has_the_form_that_was_asked_about(general, typed, lemma, text):
    choices = [each for group in general.choices(typed) for each in group.choices]
    assert {each.text for each in choices if each.word.word == lemma} == {text}
