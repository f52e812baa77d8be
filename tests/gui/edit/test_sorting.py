"""Sorting a word's lines into senses, in the concordance, in Examples and from the sketch."""

import random
import re
import threading
from functools import partialmethod

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QToolButton

from tests.gui.edit.test_entry_editor import LEFT, PLAIN, drop
from thesaurus_gui import Thesaurus
from thesaurus_gui.gui.base.evidence import Evidence
from thesaurus_gui.gui.research.models.line_table import SENSE
from thesaurus_gui.gui.widgets import dragging

SETTINGS = {
    "river": ("bank shore slope ridge", "steep muddy grassy", "climbed reached", "walker angler"),
    "town": ("bank firm company lender", "rich foreign bankrupt", "sued paid", "clerk lawyer"),
}
pytestmark = pytest.mark.usefixtures("no_models")


@pytest.fixture
def banks(build):
    draw, texts = random.Random(0), {}
    for number, (setting, kind) in enumerate([*SETTINGS.items()] * 12):
        rows = ([draw.choice(words.split()) for words in kind] for _ in range(24))
        sentences = (f"The {who} {did} the {how} {what}." for what, how, did, who in rows)
        texts[f"{setting}{number}.txt"] = " ".join(sentences)
    return build(texts, language="en", jobs=1)


@pytest.fixture
def sorter(start, banks):
    """In Edit, at the first line of "bank" in the concordance."""
    user = start(banks.path, layout="edit")
    user.search("bank")
    user.lines, user.sorting = user.window.pane("concordance"), user.window.sorting
    user.click(user.lines.table, user.lines.table.lines.index(0, 0))
    return user


def settings_of(lines):
    return {re.match("[a-z]+", line.document)[0] for line in lines}


def labels(user):
    table = user.lines.table.lines
    return [table.cell(table.index(row, SENSE)) for row in range(table.rowCount())]


def tag_both(user):
    """Three lines of the river, which come first, and the last two, of the town."""
    user.press("Shift+Down", "Shift+Down", "1")
    user.type("shore")
    user.press("Return")
    user.lines.table.setFocus()
    user.press("Ctrl+End", "Shift+Up", "2")
    user.type("lender")
    user.press("Return")
    user.lines.table.setFocus()


def test_a_few_tags_sort_the_rest_and_guesses_are_set_apart(sorter, qtmodeltester):
    assert sorter.lines.table.isColumnHidden(SENSE)
    tag_both(sorter)
    cells, lines = labels(sorter), sorter.lines.found.lines
    assert [c.text for c in cells if not c.is_guess] == ["✓ 1 shore"] * 3 + ["✓ 2 lender"] * 2
    for cell, line in [*zip(cells, lines, strict=True)][3:-2]:
        sense = "1 shore" if line.document.startswith("river") else "2 lender"
        assert (cell.text, cell.figure[-1], "guessed" in cell.value) == (f"? {sense}", "%", True)
    rivers = sum(line.document.startswith("river") for line in lines)
    heading = sorter.window.pane("entry").tree.source.rows[0].cells[0]
    assert heading.figure == f"≈ {rivers} ({rivers / len(lines):.0%}), 3 tagged"
    assert not sorter.lines.table.isColumnHidden(SENSE)
    qtmodeltester.check(sorter.lines.table.lines)

    sorter.press("Ctrl+Home", "0")
    assert labels(sorter)[0].is_guess
    assert sorter.lines.table.currentIndex().row() == 1
    sorter.press("Ctrl+Z")
    assert not labels(sorter)[0].is_guess


def test_the_most_doubtful_line_is_offered_after_each_tag(sorter):
    tag_both(sorter)
    sorter.press("?")
    for tagged in (6, 7, 8):
        doubts = [sorter.sorting.guess_for(line.id).confidence for line in sorter.lines.found.lines]
        assert doubts == sorted(doubts)
        assert len(doubts) == sorter.session.headword.count - tagged + 1
        line = sorter.lines.table.current
        assert line.id == sorter.lines.found.lines[0].id
        sorter.press("1" if line.document.startswith("river") else "2")
        assert len(sorter.edit.workbook.entry.tags) == tagged
        assert sorter.edit.workbook.entry.tags[-1].line == line.id
    sorter.press("?")
    assert len(sorter.lines.found.lines) == sorter.session.headword.count


def test_a_sense_is_a_word_of_its_own_in_every_pane(sorter):
    tag_both(sorter)
    window = sorter.window
    sorter.lines.tagging.bar.chips[1].click()
    sorter.wait()
    assert settings_of(sorter.lines.found.lines) == {"town"}
    assert set(sorter.listed()[:3]) == {"firm", "company", "lender"}
    assert window.pane("entry").tree.current == sorter.edit.workbook.target == "lender"
    for name in ("sketch", "why", "examples", "spread"):
        window.layouts.bring_up(name)
        sorter.wait()
    assert window.pane("why").heading.text().startswith("bank (lender) and ")
    sketched = {row[1] for row in window.pane("sketch").view.grid.values()}
    assert "bankrupt" in sketched
    assert "muddy" not in sketched
    assert settings_of(window.pane("examples").model.rows) == {"town"}
    spread = window.pane("spread")
    assert {row.value[:4] for row in spread.model.rows if row.count} == {"town"}
    assert spread.caption.text() == "with guesses"

    sorter.choose("Leave the guesses out", menu=sorter.lines.tagging.bar.options.menu())
    assert sum(row.count for row in spread.model.rows) == 2
    window.search.sense.click()
    sorter.wait()
    assert sum(row.count for row in spread.model.rows) == sorter.session.headword.count
    assert not window.search.sense.isVisible()


def test_a_corrected_line_leaves_its_old_sense_and_the_next_is_selected(sorter):
    tag_both(sorter)
    sorter.lines.tagging.bar.chips[0].click()
    sorter.wait()
    table, before = sorter.lines.table, [line.id for line in sorter.lines.found.lines]
    sorter.click(table, table.lines.index(30, 0))
    sorter.press("2")
    now = [line.id for line in sorter.lines.found.lines]
    assert before[30] not in now
    assert table.current.id == before[31] or before[31] not in now
    assert table.viewport().rect().contains(table.visualRect(table.currentIndex()).center())
    sorter.session.thesaurus.judgements.remove_sense("bank", "shore")
    sorter.edit.workbook.apply(bool)
    sorter.wait()
    assert len(sorter.lines.found.lines) == sorter.session.headword.count


def test_a_query_is_tagged_and_narrowed_to_a_sense(sorter):
    tag_both(sorter)
    sorter.lines.run('[pos="a"] "bank"')
    sorter.wait()
    assert all(cell.text for cell in labels(sorter))
    sorter.lines.tagging.bar.chips[1].click()
    sorter.wait()
    assert settings_of(sorter.lines.found.lines) == {"town"}
    assert sorter.lines.chips[0].text().startswith("sense: lender")
    sorter.press("Ctrl+Home", "2")
    assert labels(sorter)[0].text == "✓ 2 lender"
    sorter.lines.run("clerk")
    sorter.wait()
    sorter.click(sorter.lines.table, sorter.lines.table.lines.index(0, 0))
    sorter.press("1")
    assert sorter.notice == "No line was tagged, since none is a use of the noun “bank”."
    sorter.lines.run('"muddy" [pos="n"]')
    sorter.wait()
    sorter.lines.table.setFocus()
    sorter.press("Home", "Ctrl+A", "1")
    banks = len(sorter.session.thesaurus.find("muddy bank"))
    assert sorter.notice.startswith(f"{banks} lines put into “shore”. Left out, as no use of")
    assert sorter.notice.endswith(f": {len(sorter.lines.found.lines) - banks}.")


def test_examples_are_tagged_and_kept_once_in_the_selected_sense(sorter):
    tag_both(sorter)
    sorter.session.thesaurus.judgements.add_sense("bank", "row")
    sorter.edit.workbook.apply(bool)
    sorter.press("Ctrl+8", "End", "Ctrl+3", "Down")
    examples = sorter.window.pane("examples")
    while sorter.sorting.tag_of(examples.table.current.id):
        sorter.press("Down")
    kept = examples.table.current
    sorter.press("K", "K")
    entry = sorter.edit.workbook.entry
    assert [(each.sense, each.text) for each in entry.examples] == [("row", kept.text)]
    assert sorter.sorting.tag_of(kept.id) == "row"
    sorter.press("Down")
    other = examples.table.current
    sorter.press("2")
    assert sorter.sorting.tag_of(other.id) == "lender"
    examples.tagging.bar.all.click()
    sorter.wait()
    sorter.click(examples.table, examples.model.index(0, 0))
    while examples.table.current.id != other.id:
        sorter.press("Down")
    sorter.press("K")
    assert [each.text for each in sorter.edit.workbook.entry.examples_in("lender")] == [other.text]


def test_a_collocate_is_dragged_onto_a_sense_and_spares_other_tags(sorter, monkeypatch):
    tag_both(sorter)
    picked_up, thesaurus = [], sorter.session.thesaurus
    monkeypatch.setattr(dragging.QDrag, "exec", lambda drag, _: picked_up.append(drag.mimeData()))
    foreign = [line.id for line in thesaurus.lines("bank", None, "foreign", "grammar")]
    sorter.edit.workbook.edit(lambda judgements, word: judgements.tag(word, foreign[0], "shore"))
    sorter.press("Ctrl+4")
    view = sorter.window.pane("sketch").view

    def cell_of(word):
        slots = (slot for row in view.grid.rows for slot in row if slot and slot.text == word)
        view.scrollTo(index := view.grid.find(next(slots).item))
        return index

    at = view.visualRect(cell_of("foreign")).center()
    QTest.mousePress(view.viewport(), LEFT, PLAIN, at)
    for step in (2, 30):
        QTest.mouseMove(view.viewport(), at + QPoint(step, 0))
    QTest.mouseRelease(view.viewport(), LEFT, PLAIN, at)
    drop(sorter, picked_up.pop(), "lender")
    assert [*map(sorter.sorting.tag_of, foreign)] == ["shore"] + ["lender"] * (len(foreign) - 1)

    sorter.click(view, cell_of("muddy"))
    sorter.press("1")
    assert {sorter.sorting.tag_of(line.id) for line in thesaurus.find("muddy bank")} == {"shore"}


def test_found_senses_are_more_or_fewer_and_the_first_tag_adopts_them(sorter):
    bar, senses = sorter.lines.tagging.bar, sorter.window.pane("senses")
    bar.sort.click()
    sorter.press("Ctrl+6")
    assert len(sorter.sorting.names) == len(senses.tree.source.rows) == 2
    sorter.press("+")
    assert len(sorter.sorting.names) == len(senses.tree.source.rows) == 3
    senses.fewer.click()
    sorter.wait()
    found = sorter.sorting.names
    sorter.click(senses.tree, senses.tree.source.index(1, 0))
    assert len(settings_of(sorter.lines.found.lines)) == 1
    sorter.click(sorter.lines.table, sorter.lines.table.lines.index(0, 0))
    size = len(sorter.lines.found.lines)
    sorter.press("2")
    assert [*sorter.edit.workbook.entry.senses] == found
    assert [(e.tagged, e.count) for e in sorter.sorting.lines.senses][1] == (1, size)


def test_sorting_shows_its_progress_and_can_be_cancelled(sorter, monkeypatch):
    may_end, real = threading.Event(), Thesaurus.sort_lines

    def slow(thesaurus, *arguments, **options):
        while not may_end.wait(0.005):
            sorter.window.runner.report("Reading the lines", 0.5)
        return real(thesaurus, *arguments, **options)

    monkeypatch.setattr(Thesaurus, "sort_lines", slow)
    bar, progress = sorter.lines.tagging.bar, sorter.window.progress
    QTest.mouseClick(bar.sort, Qt.MouseButton.LeftButton)
    sorter.qtbot.waitUntil(lambda: progress.isVisible() and "lines" in progress.stage.text())
    progress.cancel.click()
    sorter.wait()
    assert (bar.advice.text(), bar.sort.isVisible()) == ("Cancelled.", True)
    may_end.set()
    bar.sort.click()
    sorter.wait()
    assert all(cell.is_guess for cell in labels(sorter))
    sorter.search("firm")
    assert sorter.sorting.lines is None
    assert sorter.session.selection.evidence == Evidence((sorter.session.headword,))


@pytest.mark.parametrize("pane", ["why", "difference"])
@pytest.mark.parametrize("word", ["embankment", "the"])
def test_a_title_names_the_selected_word_though_it_is_no_headword(sorter, pane, word):
    sorter.edit.workbook.edit(lambda judgements, head: judgements.add(head, ["shore", word]))
    sorter.window.layouts.bring_up(pane)
    sorter.press("Ctrl+8", "Home", "Down")
    heading = sorter.window.pane(pane).heading
    assert heading.text().split()[::2] == ["bank", "shore"]
    sorter.press("Down")
    assert heading.text().split()[::2] == ["bank", word]
    assert word in sorter.window.pane(pane).message.text()


def test_lines_outside_the_sample_say_so_until_all_are_sorted(sorter, monkeypatch):
    monkeypatch.setattr(Thesaurus, "sort_lines", partialmethod(Thesaurus.sort_lines, sample=50))
    bar = sorter.lines.tagging.bar
    tag_both(sorter)
    unsorted = [each for each in labels(sorter) if each.text == "not sorted"]
    assert 50 <= sorter.session.headword.count - len(unsorted) <= 55
    assert bar.sort_all.isVisible()
    sorter.sorting.show_lines("shore")
    sorter.wait()
    assert sorter.lines.caption.text().endswith(" in the sample")
    bar.all.click()
    bar.sort_all.click()
    sorter.wait()
    assert {each.text[0] for each in labels(sorter)} == {"✓", "?"}
    assert not bar.sort_all.isVisible()


def test_a_draft_has_more_or_fewer_senses_until_work_begins(sorter):
    pane, book = sorter.window.pane("entry"), sorter.edit.workbook
    sorter.press("Ctrl+Shift+D")
    assert len(book.entry.senses) == 2
    assert len(sorter.lines.found.lines) == sorter.session.headword.count
    for button, senses in (pane.more, 3), (pane.fewer, 2), (pane.fewer, 1):
        assert button.isVisible()
        button.click()
        sorter.wait()
        assert len(book.entry.senses) == len(sorter.sorting.lines.senses) == senses
    book.edit(lambda judgements, word: judgements.add_sense(word, "row"))
    sorter.press("Ctrl+Shift+D")
    assert not pane.more.isVisible()
    assert sorter.notice.startswith("No line is in “row” yet.")


def test_a_draft_is_finished_while_another_word_is_shown(sorter):
    sorter.edit.drafter.draft()
    sorter.session.search("firm")
    sorter.wait()
    assert sorter.edit.workbook.entry.is_empty
    assert len(sorter.session.thesaurus.judgements.entry("bank").senses) == 2


def test_keeping_a_line_of_another_sense_asks_first(sorter):
    tag_both(sorter)
    sorter.edit.workbook.set_target("lender")
    sorter.press("Home", "K")
    assert "in the sense “shore”" in sorter.notice
    assert not sorter.edit.workbook.entry.examples
    sorter.take_offer("In “shore”")
    assert [each.sense for each in sorter.edit.workbook.entry.examples] == ["shore"]
    assert labels(sorter)[0].text == "✓ 1 shore"


def test_a_renamed_sense_stays_chosen_and_another_word_starts_afresh(sorter):
    tag_both(sorter)
    sorter.sorting.show_lines("lender")
    sorter.edit.workbook.edit(lambda j, word: j.rename_sense(word, "lender", "firm"))
    sorter.wait()
    assert sorter.lines.heading.text() == "bank (firm)"
    assert settings_of(sorter.lines.found.lines) == {"town"}
    sorter.sorting.toggle_tagged_only()
    sorter.search("shore")
    assert not sorter.sorting.tagged_only


def test_a_notice_leaves_the_panes_where_they_are(sorter):
    widths = [sorter.window.pane(name).width() for name in ("entry", "concordance")]
    sorter.search("hungry wolves")
    buttons = sorter.window.notice.offers.findChildren(QToolButton)
    assert len(buttons) > 2
    assert all(each.width() >= each.sizeHint().width() for each in buttons)
    assert [sorter.window.pane(name).width() for name in ("entry", "concordance")] == widths


def test_a_phrase_that_is_no_headword_shows_its_lines_and_says_why_they_take_no_tag(sorter):
    sorter.edit.worklist.add(["muddy bank"], goes_there=True)
    sorter.wait()
    assert {line.node for line in sorter.lines.found.lines} == {"muddy bank"}
    sorter.click(sorter.lines.table, sorter.lines.table.lines.index(0, 0))
    sorter.press("1")
    assert "add it to the terms" in sorter.notice
    sorter.press("Ctrl+4")
    assert sorter.window.pane("sketch").message.text() == "The corpus has no such headword."
