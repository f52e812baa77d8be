import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.gui.conftest import KINDS
from thesaurus_gui import Judgements, ThesaurusError
from thesaurus_gui.gui.edit.views.entry_dialogs import ExampleDialog, LabelsDialog, SenseDialog
from thesaurus_gui.gui.widgets import dragging

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


@pytest.fixture
def editor(start, farm):
    """At the first word of an entry with two senses."""
    farm.judgements.judge("cat", ["dog", "rabbit"], "related", "pet")
    farm.judgements.judge("cat", ["wolf", "fox"], "related", "wild")
    user = start(farm.path)
    user.search("cat")
    user.press("Ctrl+Shift+E", "Ctrl+8", "Home", "Down")
    assert user.window.pane("entry").tree.current.word == "dog"
    return user


def layout(user):
    entry = user.edit.workbook.entry
    rows = ((sense, [each.word for each in entry.words_in(sense)]) for sense in (*entry.senses, ""))
    return " | ".join(" ".join([f"{sense}:", *words]) for sense, words in rows if sense or words)


def test_words_and_senses_are_reordered_by_keyboard(editor, qtmodeltester):
    editor.press("Alt+Down")
    assert layout(editor) == "pet: rabbit dog | wild: wolf fox"
    for _ in range(2):  # With no wait between them.
        QTest.keyClick(editor.focus, Qt.Key.Key_Down, Qt.KeyboardModifier.AltModifier)
    editor.wait()
    assert layout(editor) == "pet: rabbit | wild: wolf dog fox"
    editor.press("Home", "Alt+Down")
    assert layout(editor) == "wild: wolf dog fox | pet: rabbit"
    editor.press("Ctrl+Z")
    assert layout(editor).startswith("pet")
    qtmodeltester.check(editor.window.pane("entry").tree.source)


def test_many_words_are_judged_labelled_moved_and_removed_at_once(editor):
    editor.press("Shift+Down", "L", "1", "2")
    assert layout(editor) == "pet: | wild: wolf fox dog rabbit"
    editor.press("S")
    words = editor.edit.workbook.entry.judgements[2:]
    assert [(each.verdict, each.labels) for each in words] == [("synonym", ("formal",))] * 2
    assert "formal" in editor.window.pane("entry").preview.toPlainText()
    editor.press("Ctrl+A", "Del")
    assert editor.edit.workbook.entry.is_empty
    editor.press("Ctrl+Z")
    assert layout(editor) == "pet: | wild: wolf fox dog rabbit"


def test_a_verdict_steps_over_a_heading_and_a_new_word_goes_where_the_box_says(editor):
    pane = editor.window.pane("entry")
    editor.press("Down", "S", "S")
    assert editor.window.marks.verdicts["wolf/n"] == "synonym"
    editor.press("Ctrl+D")
    assert pane.target.currentText() == "to 2 wild"  # The sense of the selected word.
    editor.press("Down")
    assert pane.target.currentText() == "to no sense"
    editor.type("puss")
    editor.press("Return", "Down")
    assert pane.target.currentText() == "to 1 pet"
    editor.type("moggy")
    editor.press("Return")
    assert layout(editor) == "pet: dog rabbit moggy | wild: wolf fox | : puss"
    editor.search("dog")
    assert pane.target.currentText() == "to no sense"


def test_a_sense_and_an_example_are_written_in_dialogs(editor, monkeypatch):
    def fail(*_):
        raise ThesaurusError("The disk is full.")

    editor.press("D")
    editor.type("a <b>tame</b> cat")
    with monkeypatch.context() as patch:
        patch.setattr(Judgements, "edit_sense", fail)
        editor.press("Return")
        assert editor.dialog(SenseDialog).problem.text() == "The disk is full."
    editor.press("Return", "E")
    editor.type("The cat sat, and sat.")
    editor.press("Tab")
    editor.type("Primer")
    editor.press("Return", "Home", "Down", "Down", "Down", "F2", "Ctrl+A")
    editor.type("The cat sat.")
    judgements = editor.session.thesaurus.judgements
    judgements.add_example("dog", "The dog ran.", "Primer")
    editor.press("Tab")
    editor.type("A Primer")
    editor.press("Alt+R", "Return")
    assert judgements.entry("dog").examples[0].document == "A Primer"
    [example] = editor.edit.workbook.entry.examples
    assert (example.text, example.document, example.sense) == ("The cat sat.", "A Primer", "pet")
    assert "a <b>tame</b> cat" in editor.window.pane("entry").preview.toPlainText()


def drop(user, data, on, below=False):
    tree = user.window.pane("entry").tree
    box = tree.visualRect(tree.source.find(lambda part: getattr(part, "word", part) == on))
    at = QPointF(box.center() + QPoint(0, 4 if below else -4))
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        event = kind(at, Qt.DropAction.CopyAction, data, LEFT, PLAIN)
        QApplication.sendEvent(tree.viewport(), event)
    user.wait()


def test_words_are_dragged_in_and_about(editor, monkeypatch):
    """Off screen there is no real dragging, so the test carries what was picked up."""
    picked_up = []
    monkeypatch.setattr(dragging.QDrag, "exec", lambda drag, _: picked_up.append(drag.mimeData()))

    def pick_up(view, at):
        QTest.mousePress(view, LEFT, PLAIN, at)
        for step in (2, 30):
            QTest.mouseMove(view, at + QPoint(step, 0))
        QTest.mouseRelease(view, LEFT, PLAIN, at)
        return picked_up.pop()

    def on_row(view, index):
        view.scrollTo(index)
        return pick_up(view.viewport(), view.visualRect(index).center())

    window, tree = editor.window, editor.window.pane("entry").tree
    column = window.pane("neighbors").views[0].list
    drop(editor, on_row(column, column.model().index(editor.listed().index("goat"), 0)), "rabbit")
    window.layouts.bring_up("map")
    editor.wait()
    plot = window.pane("map").plot
    metal = next(key for key in plot.labels if key[:-2] in KINDS[1][0])  # The animals overlap.
    from_map = pick_up(plot.viewport(), plot.labels[metal].center().toPoint())
    drop(editor, from_map, "wild")
    metal = from_map.text()
    assert layout(editor) == f"pet: dog goat rabbit | wild: {metal} wolf fox"
    drop(editor, on_row(tree, tree.source.index(0, 0, tree.source.index(0, 0))), "wolf", below=True)
    drop(editor, on_row(tree, tree.source.index(1, 0)), "pet")
    (text := QMimeData()).setText("puss")
    drop(editor, text, "pet")
    assert layout(editor) == f"wild: {metal} wolf dog fox | pet: goat rabbit puss"
    editor.press("Ctrl+Shift+G")
    general = window.pane("general").tree
    offered = on_row(general, general.source.index(0, 0, general.source.index(0, 0)))
    drop(editor, offered, metal)
    assert editor.edit.workbook.entry.words_in("wild")[0].display == offered.text()


def test_a_sentence_without_the_headword_is_kept_only_on_request(editor):
    editor.press("Down", "Ctrl+3", "Down", "K")
    assert "does not have “cat”" in editor.notice
    assert not editor.edit.workbook.entry.examples
    editor.take_offer("Keep it anyway")
    assert "rabbit" in editor.edit.workbook.entry.examples[0].text


def test_after_a_miss_the_box_names_the_word_that_is_judged(editor):
    editor.search("glorpzz")
    assert editor.window.search.box.text() == "glorpzz"
    editor.press("Ctrl+1")
    assert editor.window.search.box.text() == "cat"


def test_a_word_that_the_corpus_lacks_gets_an_entry(editor):
    editor.search("by and large")
    editor.take_offer("Write an entry for it")
    editor.press("Ctrl+D")
    editor.type("mostly")
    editor.press("Return")
    editor.search("cat")
    editor.search("By and large")
    assert (editor.window.marks.verdicts, editor.notice) == ({"mostly/x": "synonym"}, "")


def test_all_entries_are_searched_and_checked(editor, qtmodeltester):
    def listed():
        return [item.word for item in editor.window.pane("headwords").model.rows]

    editor.press("S")
    editor.edit.worklist.add(["dog", "zinc"])
    editor.press("Ctrl+8", "Up", "F")
    assert listed() == ["cat"]
    editor.window.pane("headwords").member_filter.click()
    editor.press("Ctrl+Shift+S")
    editor.type("zin")
    assert listed() == ["zinc"]
    editor.press("Return")
    assert editor.edit.workbook.entry.word == "zinc"
    editor.press("F7", "Home", "Down")
    checks = editor.window.pane("checks")
    qtmodeltester.check(checks.tree.source)
    assert (checks.tree.current.kind, editor.window.pane("entry").tree.current.word) == (
        "one-way",
        "dog",
    )
    editor.press("F")
    assert editor.session.thesaurus.judgements.entry("dog").verdicts == {"cat/n": "synonym"}
    checks.tree.setCurrentIndex(checks.tree.source.find(lambda item: item == "no-entry"))
    editor.press("F")
    assert [each.item for each in checks.tree.source.rows] == ["no-definition", "no-example"]
    editor.edit.workbook.apply(lambda j: j.remove_from_worklist(j.entries()))
    editor.wait()
    assert "nothing to query" in checks.message.text()


def test_no_two_menu_items_share_a_key(editor):
    actions = (each for menu in editor.window.menuBar().actions() for each in menu.menu().actions())
    keys = [QKeySequence.toString(key) for each in actions for key in each.shortcuts()]
    assert len(keys) == len(set(keys))


def test_a_dialog_saves_only_what_was_changed_in_it(editor, farm):
    other = farm.judgements
    editor.press("D")
    editor.focus.insertPlainText("5\u00a0kg")
    other.set_sense_note("cat", "pet", "Theirs")
    editor.press("Return")
    details = other.entry("cat").details("pet")
    assert (details.definition, details.note) == ("5\u00a0kg", "Theirs")

    other.add_example("cat", "A cat.", "a.txt")
    entry = other.entry("cat")
    ExampleDialog(editor.window, editor.edit.workbook, entry, entry.examples[0]).open()
    editor.wait()
    editor.dialog(ExampleDialog).text.insertPlainText("1\u00a0")
    other.rename_source("a.txt", "A Primer")
    editor.press("Return")
    [example] = other.entry("cat").examples
    assert (example.text, example.document) == ("1\u00a0A cat.", "A Primer")

    usual = other.usage_labels()
    editor.window.pane("entry").edit_labels()
    editor.dialog(LabelsDialog).labels.appendPlainText("my\u00a0own")
    other.set_usage_labels([*usual[1:], "theirs"])
    editor.press("Ctrl+Return")
    assert other.usage_labels() == [*usual[1:], "my\u00a0own", "theirs"]


def test_a_no_break_space_stays_in_the_note(editor, farm):
    editor.window.pane("entry").note.insertPlainText("5\u00a0kg")
    editor.edit.workbook.notes.save()
    editor.wait()
    assert farm.judgements.entry("cat").note == "5\u00a0kg"
