"""The word card, and finding a word that will not come."""

from dataclasses import replace

import pytest

from thesaurus_gui import Thesaurus
from thesaurus_gui._front_end import description_and_pattern


def line(writer, lead):
    [found] = [each for each in writer.card.splitlines() if each.startswith(f"{lead}:")]
    return found.partition(": ")[2].split(", ")


def test_the_card_has_the_sentence_and_tells_the_two_words_apart(writer, general):
    writer.manuscript.document.setPlainText("Nobody came. It is a powerful argument. We left.")
    writer.click("powerful")
    writer.pick("strong")
    card = general.card("strong/a", "powerful/a", sense=writer.words.current.sense)
    assert writer.card.startswith("strong  adjective")
    assert "\nIt is a strong argument.\n" in writer.card
    assert line(writer, "strong more than powerful")[:3] == [*card.more_than[:3]]
    assert line(writer, "powerful more than strong")[:3] == [*card.less_than[:3]]
    assert len(card.more_than) >= 3


def test_a_noun_leads_to_its_verbs_from_either_word(writer):
    writer.manuscript.document.setPlainText("We made an experiment.")
    writer.click("experiment")
    writer.user.press("Ctrl+1", "O")
    assert writer.card.startswith("experiment  noun")
    assert "conduct" in line(writer, "verbs")
    assert line(writer, "adjectives")
    writer.user.press("Right")
    assert not writer.card.startswith("experiment ")
    writer.click("made")
    writer.chooser.more.click()
    assert len({*writer.listed}) == len(writer.listed)
    writer.chooser.more.click()
    writer.accept("conducted")
    assert writer.manuscript.text == "We conducted an experiment."


def test_nothing_on_the_card_is_read_as_markup(writer, monkeypatch):
    card, marked = Thesaurus.card, "<i>a</i>&amp;"
    fields = dict.fromkeys(("examples", "labels", "more_than", "verbs"), (marked,))

    def altered(*arguments, **options):
        return replace(card(*arguments, **options), word=marked, definition=marked, **fields)

    monkeypatch.setattr(Thesaurus, "card", altered)
    writer.manuscript.document.setPlainText("It was a cold <b>night.")
    writer.click("cold")
    assert writer.card.count(marked) >= 7
    assert "<b>night" in writer.card


@pytest.mark.parametrize(
    ("typed", "parts"),
    [
        ("happy", ("happy", "")),
        ("gl*", ("", "gl*")),
        ("ca?", ("", "ca?")),
        ("what is a young cow?", ("what is a young cow", "")),
        ("gl* shine faintly", ("shine faintly", "gl*")),
        ("give *", ("", "give *")),
    ],
)
def test_what_is_typed_is_a_pattern_or_not(typed, parts):
    assert description_and_pattern(typed) == parts


def test_the_one_box_takes_a_description_or_a_pattern(sentence_models, writer):
    writer.user.search("fear of heights")
    assert "acrophobia" in writer.listed[:3]
    assert (writer.list.heading.text(), writer.user.notice) == ("Words for “fear of heights”", "")
    writer.user.search("gl*")
    assert "glass" in writer.listed[:10]
    assert all(word.lower().startswith("gl") for word in writer.listed)
    for typed, word in (("gave up", "gave up"), ("happy?", "happy"), ('"bright"', "bright")):
        writer.user.search(typed)
        assert writer.list.heading.text() == f"Other words for “{word}”"


def test_another_layout_offers_to_find_words_for_a_description(start):
    user = start()
    user.search("a person who collects stamps")
    user.take_offer("Find words for it")
    assert user.window.pane("other-words").heading.text().startswith("Words for “a person")


def test_any_list_narrows_until_the_fields_are_closed(writer):
    bar = writer.chooser.narrowing
    writer.click("cold")
    whole = writer.listed
    writer.user.press("Ctrl+1", "N")
    writer.user.type("fr")
    writer.user.press("Return")
    assert {"frosty", "frigid"} <= {*writer.listed}
    assert all(word.startswith("fr") for word in writer.listed)
    writer.user.type("zz")
    writer.user.press("Return")
    assert (writer.list.message.text()[:16], bar.isVisible()) == ("No word is left.", True)
    writer.chooser.narrow.click()
    writer.wait()
    assert writer.listed == whole

    writer.user.search("bright")
    writer.chooser.narrow.click()
    bar.syllables.setCurrentIndex(3)
    writer.wait()
    assert ("luminous" in writer.listed, "shiny" in writer.listed) == (True, False)
    bar.syllables.setCurrentIndex(0)
    bar.rhyme.setFocus()
    writer.user.type("heart")
    writer.user.press("Return")
    assert {*writer.listed} == {"smart"}
