"""What comes first in a list of replacements, and that a list stays as it was shown."""

import threading
from dataclasses import replace
from itertools import cycle

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from tests.gui.write.writer import STORY
from thesaurus_gui import SOURCE_TITLES, Meaning, Thesaurus
from thesaurus_gui.gui.write.models.word_list import WordGroup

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
            return replace(
                found, replacements=replacements, meanings=(LIKELY, UNLIKELY), partners=()
            )

        monkeypatch.setattr(Thesaurus, "suggest", altered)

    return answer_with


@pytest.mark.parametrize("best", [UNLIKELY, None])
def test_the_best_word_is_first_and_selected_whatever_its_sense(writer, alter, best):
    senses = {"one": best, "two": LIKELY, "three": best}
    alter(*({"text": text, "meaning": sense, "strong": True} for text, sense in senses.items()))
    writer.click("cold")
    assert (writer.listed, writer.words.current.text) == (["one", "three", "two"], "one")
    assert [row.title for row in writer.words.source.rows if isinstance(row, WordGroup)] == [
        "adjective: aloof" if best else "used in a similar way",
        "adjective: of low temperature",
    ]


def test_the_selected_word_is_the_engines_first(writer, general):
    writer.manuscript.document.setPlainText(sentence := "She runs a small shop.")
    writer.click("runs")
    best = general.suggest(sentence, sentence.index("runs"), 40).replacements[0]
    assert writer.words.current.text == writer.listed[0] == best.text


def test_every_source_is_named(writer, alter):
    alter({"sources": tuple(SOURCE_TITLES), "strong": True})
    writer.click("cold")
    assert "From texts" not in writer.card
    writer.chooser.why.click()
    said = writer.card.splitlines()[1].partition(":")[0]
    assert said.startswith("From texts, WordNet, ")
    assert (said.count(", "), said.count(" and ")) == (len(SOURCE_TITLES) - 2, 1)


def test_weak_words_stay_behind_more_and_enter_takes_none(writer, alter):
    alter({"strong": False}, {"strong": False})
    writer.click("cold")
    pane, chooser = writer.list, writer.chooser
    assert (pane.caption.text(), writer.listed) == ("No good match", [])
    assert chooser.more.text() == "More (2)"
    writer.user.press("Ctrl+1", "Return", "M", "Return", "Ctrl+9", "Ctrl+1", "Return")
    assert (pane.caption.text(), len(writer.listed)) == ("No good match", 2)
    assert (writer.words.current, chooser.use.isEnabled()) == (None, False)
    assert writer.manuscript.text == STORY
    chosen = writer.listed[0]
    writer.user.press("Down")
    assert chooser.use.isEnabled()
    alter({"strong": True})
    writer.user.press("Return")
    writer.wait()
    assert f"{chosen} night" in writer.manuscript.text
    assert (pane.caption.text(), chooser.use.isEnabled()) == ("", True)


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
    monkeypatch.setattr(
        Thesaurus, "review", lambda *given, **named: may_end.wait() and review(*given, **named)
    )
    view, chooser = writer.words, writer.chooser
    try:
        writer.manuscript.document.setPlainText("It was a cold night. The hall was chilly.")
        writer.begin_click("cold")
        writer.user.qtbot.waitUntil(lambda: "“cold”" in writer.list.heading.text(), timeout=60_000)
        chooser.more.click()
        chilly = next(word for word in view.source.words if word.text == "chilly")
        view.setCurrentIndex(view.source.index_of(chilly))
        view.picked.emit(chilly)
        writer.user.qtbot.waitUntil(lambda: not chooser.cards.is_busy, timeout=60_000)
        shown = writer.places
        assert "Your text has" not in writer.card
    finally:
        may_end.set()
    writer.wait()
    assert (writer.places, view.current) == (shown, chilly)
    assert "Your text has it once." in writer.card


def test_a_scroll_bar_moves_no_word(writer, alter):
    alter(
        *({"text": "i" * length, "meaning": LIKELY, "strong": length < 9} for length in range(70))
    )
    writer.click("cold")
    bar, shown = writer.words.verticalScrollBar(), writer.places
    assert bar.maximum() == 0
    writer.chooser.more.click()
    assert bar.maximum() > 0
    assert writer.places[: len(shown)] == shown


def test_words_stand_side_by_side_and_the_arrows_reach_them_all(writer):
    writer.user.search("bright")
    heights = [y for row, (_, y) in writer.places if not isinstance(row, WordGroup)]
    assert len(set(heights)) < len(heights) / 2
    writer.user.press("Ctrl+1")
    met = [writer.words.current]
    for _ in writer.listed[1:]:
        QTest.keyClick(writer.words, Qt.Key.Key_Right)
        met.append(writer.words.current)
    assert met == writer.words.source.words
    writer.user.press("Home")
    for _ in range(len(set(heights))):
        QTest.keyClick(writer.words, Qt.Key.Key_Down)
    assert dict(writer.places[-1:]).popitem()[1][1] == next(
        y for row, (_, y) in writer.places if row is writer.words.current
    )


def test_a_marked_word_has_its_label_wherever_it_is_listed(writer, alter):
    alter({"text": "<b>nippy", "labels": ("informal", "dated"), "strong": True})
    writer.click("cold")
    assert writer.words.currentIndex().data() == "<b>nippy (informal, dated)"
    assert "informal, dated" in writer.card
    writer.user.press("Ctrl+1", "Ctrl+Shift+C")
    assert "<b>nippy\tinformal, dated" in QGuiApplication.clipboard().text()
    writer.user.press("Ctrl+C")
    assert QGuiApplication.clipboard().text() == "<b>nippy"
    assert writer.menu_at("cold").actions()[0].text() == "<b>nippy (informal, dated)"


@pytest.mark.parametrize(("keys", "pane"), [("Ctrl+5", "difference"), ("Ctrl+2", "why")])
def test_another_jobs_pane_opens_at_the_selected_replacement(writer, keys, pane):
    user = writer.user
    user.search("table")
    writer.click("cold")
    writer.words.setFocus()
    user.press("Right")
    original = user.write.other_words.found.original_of(word := writer.words.current)
    user.press(keys)
    assert user.window.job is user.explore
    assert user.window.pane(pane).heading.text().split()[::2] == [original.lemma, word.lemma]
    assert user.window.pane(pane).is_filled
    assert user.session.headword.word == original.lemma != "table"
