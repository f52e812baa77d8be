import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QPlainTextEdit

from thesaurus_gui import Judgements, Thesaurus, ThesaurusError
from thesaurus_gui.gui.edit.views.entry_dialogs import SenseDialog
from thesaurus_gui.gui.edit.views.export import ExportDialog
from thesaurus_gui.gui.edit.views.italics import offer_italics


@pytest.fixture
def editor(start, farm, no_models):
    farm.judgements.add("cat", ["dog", "moggy", "iron"], sense="pet")
    user = start(farm.path)
    user.search("cat")
    user.press("Ctrl+Shift+E")
    return user


@pytest.mark.parametrize(
    ("text", "start", "end", "expected"),
    [
        ("😀 a fair play", 6, 6, "😀 a *fair*| play"),
        ("a fair play", 3, 9, "a *|*"),
        ("a *fair* play", 4, 4, "a | play"),
        ("a *fair*", 7, 7, "a *fair*|"),
        ("one\na ", 6, 6, "one\na *|*"),
        ("a **", 3, 3, "a |"),
    ],
)
def test_the_italic_key(qtbot, text, start, end, expected):
    """The bar is typed after it, over whatever it leaves selected."""
    qtbot.addWidget(box := QPlainTextEdit(text))
    offer_italics(box)
    cursor = box.textCursor()
    cursor.setPosition(start)
    cursor.setPosition(end, cursor.MoveMode.KeepAnchor)
    box.setTextCursor(cursor)
    qtbot.keyClick(box, "i", Qt.KeyboardModifier.ControlModifier)
    qtbot.keyClicks(box, "|")
    assert box.toPlainText() == expected


def test_a_sense_gets_italics_and_labels_in_its_dialog(editor):
    editor.press("Ctrl+8", "Home", "D")
    editor.type("a small feline")
    editor.press("Ctrl+I")
    editor.dialog(SenseDialog).labels.ticks["informal"].click()
    editor.press("Return")
    about = editor.edit.workbook.entry.details("pet")
    assert (about.definition, about.labels) == ("a small *feline*", ("informal",))


def test_the_note_is_written_beside_the_collocates(editor, farm, qtmodeltester):
    editor.press("Ctrl+Shift+Y")
    pane = editor.window.pane("near-synonyms")
    source = pane.tree.source
    assert source.titles == ("Collocate", "cat", "dog", "iron", "Typical of")
    assert "moggy" in pane.caption.toolTip() + pane.caption.text()
    assert "iron" in [row[-1] for row in source.values() if "molten" in row]
    qtmodeltester.check(source)
    editor.type("Cats purr.")
    editor.search("dog")
    assert farm.judgements.entry("cat").synonym_note == "Cats purr."
    assert (pane.note.toPlainText(), source.rows) == ("", [])
    editor.search("cat")
    editor.press("Ctrl+Shift+Y")
    pane.words.setFocus()
    for typed, problem in (("cat, wolfe", "wolfe"), ("cat, wolf", "")):
        pane.words.selectAll()
        editor.type(typed)
        editor.press("Return")
        assert problem in pane.problem.text() and pane.problem.isVisible() == bool(problem)
    assert [each.word for each in farm.judgements.entry("cat").near_synonyms] == ["cat", "wolf"]
    count = source.index(0, 2, source.index(0, 0))
    expected = source.cell(count).value
    editor.click(pane.tree, count)
    evidence = editor.session.selection.evidence
    assert [each.word for each in evidence.words] == ["wolf"]
    assert len(farm.lines("wolf", evidence.relation, evidence.row)) == expected > 0


def test_a_synonym_note_that_cannot_be_saved_is_not_lost(editor, farm, monkeypatch):
    def refuse(*_):
        raise ThesaurusError("The disk is full.")

    editor.press("Ctrl+Shift+Y")
    with monkeypatch.context() as patch:
        patch.setattr(Judgements, "set_synonym_note", refuse)
        editor.type("Cats purr.")
        editor.search("dog")
        assert editor.edit.unsaved.title == "Your synonym note on “cat”"
    editor.edit.flush()
    editor.wait()
    assert (farm.judgements.entry("cat").synonym_note, editor.edit.unsaved) == ("Cats purr.", None)


def test_checks_fold_a_long_kind_and_take_a_lost_tag_off_only_when_asked(start, farm, texts):
    farm.judgements.add("cat", [f"word{n}" for n in range(12)], sense="pet")
    farm.judgements.tag("cat", farm.lines("cat")[0].id, "pet")
    for name in ("0.txt", "2.txt"):
        (texts / name).write_text("A cat slept. " * 20)
    judgements = Thesaurus.build([], farm.path, refresh=True).judgements
    user = start(farm.path, layout="edit")
    user.press("F7")
    tree = user.window.pane("checks").tree
    groups = {each.item: tree.source.index(each.row, 0) for each in tree.source.rows}
    assert [kind for kind, at in groups.items() if not tree.isExpanded(at)] == ["no-entry"]
    user.click(tree, groups["lost-tag"])
    user.press("F")
    assert judgements.entry("cat").tags
    tree.setCurrentIndex(tree.source.index(0, 0, groups["lost-tag"]))
    user.press("F")
    assert not judgements.entry("cat").tags


def test_the_tick_for_counts_is_for_books_and_is_remembered(editor, farm, tmp_path):
    farm.judgements.tag("cat", farm.lines("cat")[0].id, "pet")
    editor.press("Ctrl+E")
    dialog = editor.dialog(ExportDialog)
    assert not dialog.counts.isVisible()
    dialog.format.setCurrentIndex(dialog.format.findData("html"))
    dialog.counts.click()
    dialog.path.setText(str(book := tmp_path / "book.html"))
    editor.press("Return")
    assert 'class="frequency"' in book.read_text("utf-8")
    editor.press("Ctrl+E")
    assert editor.dialog(ExportDialog).counts.isChecked()
