"""What comes first in a list of replacements, and that a list stays as it was shown."""

import threading
from dataclasses import replace
from itertools import cycle

import pytest

from tests.gui.write.writer import STORY
from thesaurus_gui import SOURCE_TITLES, Meaning, Thesaurus

LIKELY, UNLIKELY = Meaning("chilly, icy", "a", "of low temperature"), Meaning("aloof", "a", None)


@pytest.fixture
def alter(monkeypatch):
    """Makes the engine answer with one replacement for each dictionary of changes."""
    suggest = Thesaurus.suggest

    def answer_with(*changes):
        def altered(*arguments, **options):
            found = suggest(*arguments, **options)
            pairs = zip(cycle(found.replacements), changes)
            replacements = tuple(replace(each, **fields) for each, fields in pairs)
            return replace(found, replacements=replacements, meanings=(LIKELY, UNLIKELY))

        monkeypatch.setattr(Thesaurus, "suggest", altered)

    return answer_with


@pytest.mark.parametrize("best", [UNLIKELY, None])
def test_the_best_word_is_first_and_selected_whatever_its_sense(writer, alter, best):
    senses = {"one": best, "two": LIKELY, "three": best}
    alter(*({"text": text, "meaning": sense, "strong": True} for text, sense in senses.items()))
    writer.click("cold")
    tree = writer.list.tree
    assert (writer.listed, tree.current.text) == (["one", "three", "two"], "one")
    assert [group.cells[0] for group in tree.source.rows] == [
        "adjective: aloof" if best else "used in a similar way",
        "adjective: of low temperature",
    ]


def test_the_selected_word_is_the_engines_first(writer, general):
    writer.manuscript.document.setPlainText(sentence := "She runs a small shop.")
    writer.click("runs")
    best = general.suggest(sentence, sentence.index("runs"), 40).replacements[0]
    assert writer.list.tree.current.text == writer.listed[0] == best.text


def test_every_source_is_named(writer, alter):
    alter({"sources": tuple(SOURCE_TITLES), "strong": True})
    writer.click("cold")
    said = writer.list.reasons.text().partition(":")[0]
    assert said.startswith("From texts, WordNet, ")
    assert (said.count(", "), said.count(" and ")) == (len(SOURCE_TITLES) - 2, 1)


def test_weak_words_stay_behind_more_and_enter_takes_none(writer, alter):
    alter({"strong": False}, {"strong": False})
    writer.click("cold")
    pane = writer.list
    assert (pane.caption.text(), writer.listed) == ("No good match", [])
    assert pane.more.text() == "More (2)"
    writer.user.press("Ctrl+1", "Return", "M", "Return", "Ctrl+9", "Ctrl+1", "Return")
    assert (pane.caption.text(), len(writer.listed)) == ("No good match", 2)
    assert (pane.tree.current, pane.use.isEnabled()) == (None, False)
    assert writer.manuscript.text == STORY
    chosen = writer.listed[0]
    writer.user.press("Down")
    assert pane.use.isEnabled()
    alter({"strong": True})
    writer.user.press("Return")
    writer.wait()
    assert f"{chosen} night" in writer.manuscript.text
    assert (pane.caption.text(), pane.use.isEnabled()) == ("", True)


def test_a_search_with_only_weak_words_lists_them(writer, monkeypatch):
    choices = Thesaurus.choices

    def weak(*arguments, **options):
        [group, *_] = choices(*arguments, **options)
        return [replace(group, choices=[replace(each, strong=False) for each in group.choices])]

    monkeypatch.setattr(Thesaurus, "choices", weak)
    writer.user.search("big")
    assert "large" in writer.listed


def test_a_late_review_adds_its_counts_and_moves_no_row(writer, monkeypatch):
    review, may_end = Thesaurus.review, threading.Event()
    monkeypatch.setattr(Thesaurus, "review", lambda *given: may_end.wait() and review(*given))
    tree, words = writer.list.tree, writer.user.write.other_words
    try:
        writer.manuscript.document.setPlainText("It was a cold night. The hall was chilly.")
        writer.begin_click("cold")
        writer.user.qtbot.waitUntil(lambda: words.word == "cold", timeout=60_000)
        writer.list.more.click()
        chilly = tree.source.find(lambda offer: offer.text == "chilly")
        tree.setCurrentIndex(chilly)
        shown, count = writer.places, chilly.siblingAtColumn(3)
        assert tree.source.cell(count).text == ""
    finally:
        may_end.set()
    writer.wait()
    assert (writer.places, tree.current.text) == (shown, "chilly")
    assert tree.source.cell(count).text == "1×"


def test_a_scroll_bar_rewraps_no_heading(writer, alter):
    lengths = range(60, 130)
    senses = (Meaning("", "x", ("i " * length).strip()) for length in lengths)
    alter(*({"meaning": sense, "strong": True} for sense in senses))
    writer.click("cold")
    tree, shown = writer.list.tree, writer.places
    assert tree.verticalScrollBar().isVisible()
    tree.setVerticalScrollBarPolicy(tree.horizontalScrollBarPolicy())  # Always off.
    writer.wait()
    assert writer.places == shown
