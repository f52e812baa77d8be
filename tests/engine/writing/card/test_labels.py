import pytest

from tests.helpers import KITCHEN
from thesaurus_gui.engine.language.word_lists import sections
from thesaurus_gui.engine.reference.english_labels import (
    NAMES,
    PLAIN,
    cued_senses,
    english_labels,
    own_list,
)
from thesaurus_gui.engine.reference.english_senses import sense_shares
from thesaurus_gui.engine.reference.offensive import listed


def offered(thesaurus, word, **options):
    groups = thesaurus.choices(word, **options)
    return {c.word.word: c for group in reversed(groups) for c in group.choices}


@pytest.mark.parametrize(
    ("word", "other", "label"),
    [
        ("kid", "child/n", "informal"),
        ("guy", "man/n", "informal"),
        ("booze", "alcohol", "informal"),
        ("commence", "begin", "formal"),
        ("lorry", "truck/n", "British"),
        ("idiotic", "stupid/a", "derogatory"),
        ("motorcar", "car", "dated"),
    ],
)
def test_a_listed_word_has_the_labels_of_its_card(general, word, other, label):
    choice = offered(general, other)[word]
    assert label in choice.labels
    assert general.card(choice.word, other, sense=choice.sense).labels == choice.labels


@pytest.mark.parametrize(
    ("word", "marked_as", "plain_as"),
    [
        ("dough", "money", "pastry"),
        ("cool", "excellent", "chilly"),
        ("kid", "child", "goat"),
        ("fire/v", "dismiss", "shoot"),
        ("bread", "money", "loaf"),
    ],
)
def test_a_label_holds_in_its_sense_only(general, word, marked_as, plain_as):
    assert "informal" in general.card(word, marked_as).labels
    assert general.card(word, plain_as).labels == ()


def test_the_commonest_words_are_plain(general):
    words = [each for each in general.words(600) if not each.is_name]
    marked = {each.key for each in words if english_labels(each.word, each.pos, None)}
    assert marked == {"thus/r"}


def test_every_offensive_word_is_labelled_in_every_sense():
    for word in listed("always") | listed("sometimes"):
        for pos in "nva":
            for sense in (None, *sense_shares(word, pos)):
                assert "offensive" in " ".join(english_labels(word, pos, sense)), word


def test_each_word_of_our_list_gets_its_label():
    assert set(sections("labels")) == {*NAMES.values(), PLAIN}
    for (word, pos), items in own_list().items():
        for label, cue in items:
            senses = cued_senses(word, pos, cue) if cue else [*sense_shares(word, pos)]
            assert senses or pos == "x", word
            for sense in senses * (label != PLAIN):
                labels = english_labels(word, pos, sense)
                assert label in labels or {"offensive", "informal", "formal"} & {*labels}, word


def test_replacements_and_opposites_have_labels(general, no_models):
    found = general.suggest("The [children] played outside.")
    [kid] = [each for each in found.replacements if each.text == "kids"]
    assert kid.labels == ("informal",)
    assert kid.sense in sense_shares("kid", "n") and found.sense in sense_shares("child", "n")
    opposite = offered(general, "ascend")["descend"]
    assert opposite.is_opposite and opposite.labels == ("formal",)


@pytest.mark.parametrize("options", [{"unit": "form"}, {"analyzer": "plain"}, {}])
def test_english_words_have_labels_in_any_thesaurus(build, options):
    text = "The children ate the soup. The kids ate the soup. The kids ran. The children ran."
    choices = offered(build(text, **options), "children", reference="none")
    assert [c.labels for word, c in choices.items() if word.startswith("kid")] == [("informal",)]


def test_a_mythes_file_s_remarks_are_labels(build, tmp_path):
    path = tmp_path / "th_de.dat"
    path.write_text(
        "UTF-8\ngeld|2\n-|Geld (Hauptform)|Kohle (ugs., salopp)|Mittel|Miese (Gegenwort, ugs.)\n"
        "(geh.)|Mammon\nkohle|2\n-|Kohle|Brennstoff\n-|Kohle (ugs.)|Geld\n",
        encoding="utf-8",
    )
    thesaurus = build("Das Geld ist weg. Die Kohle ist weg.", language="de")
    labels = {w: c.labels for w, c in offered(thesaurus, "Geld", reference=path).items()}
    assert labels == {
        "kohle": ("ugs.", "salopp"),
        "mittel": (),
        "miese": ("ugs.",),
        "mammon": ("geh",),
    }
    assert thesaurus.card("Kohle", "Geld", path).labels == ("ugs.", "salopp")
    assert thesaurus.card("Kohle", reference=path).labels == ()


def test_a_word_that_only_the_reference_has_is_labelled(build):
    assert build(KITCHEN).card("forsooth").labels == ("dated",)
