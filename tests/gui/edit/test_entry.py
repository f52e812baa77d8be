import csv

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from thesaurus_gui import Judgements, Thesaurus, ThesaurusError
from thesaurus_gui.gui.edit.views.exchange import MergeDialog
from thesaurus_gui.gui.edit.views.export import ExportDialog


def test_a_whole_entry_by_keyboard_alone(start, farm, tmp_path, qtmodeltester):
    user = start(farm.path)
    user.press("Ctrl+Shift+E")
    user.search("cats")
    candidates = user.listed()[:5]

    user.press("Ctrl+2", "Home", "Down")
    assert user.window.pane("why").heading.text() == f"cat and {candidates[0]}"
    user.press("Ctrl+3", "Down", "Return")
    assert user.window.pane("examples").table.current.context
    user.press("H", "Down", "K")
    example = user.window.pane("examples").table.current

    user.press("Ctrl+1", "S", "R", "A", "X", "B", "Ctrl+Z")
    verdicts = dict(zip(candidates, ("synonym", "related", "antonym", "rejected"), strict=False))
    for column in user.columns.all:
        assert (
            "synonym" in column.index([w.word for w in column.rows].index(candidates[0]), 4).data()
        )
    user.press("Ctrl+D")
    user.type("house cat")
    user.press("Return", "Ctrl+T")
    user.type("Check the plural.")
    qtmodeltester.check(user.window.pane("entry").tree.source)

    generation = {path.name for path in farm.path.glob("generation-*")}
    user.press("F5")
    assert {path.name for path in farm.path.glob("generation-*")} != generation
    user.window.close()

    user = start()
    entry = user.edit.workbook.entry
    assert user.window.pane("entry").note.toPlainText() == "Check the plural."
    assert [each.text for each in entry.examples] == [example.text]
    assert entry.verdicts == {f"{w}/n": v for w, v in (verdicts | {"house cat": "synonym"}).items()}
    user.press("Ctrl+E", "Alt+A", "Alt+S")
    user.press("Ctrl+A")
    user.type(str(tmp_path / "accepted.csv"))
    user.press("Return")
    with (tmp_path / "accepted.csv").open(encoding="utf-8-sig") as file:
        pairs = {(row["word"], row["neighbor"]) for row in csv.DictReader(file)}
    assert pairs == {("cat", word) for word in (*candidates[:3], "house cat")}


def test_senses_of_ones_own(start, farm, qtmodeltester):
    user = start(farm.path)
    user.window.layouts.show("edit")
    user.search("cat")
    user.choose("Entry", "Start from the found")
    tree, book = user.window.pane("entry").tree, user.edit.workbook
    assert book.entry.senses == tuple(sense.label for sense in farm.senses("cat"))
    user.click(tree, tree.source.find(lambda item: getattr(item, "word", "") == "dog"))
    user.press("M", "N")
    user.type("pet")
    user.press("Return")
    user.click(tree, tree.source.find(lambda item: getattr(item, "word", "") == "dog"))
    user.press("S")
    assert [(j.word, j.verdict) for j in book.entry.judgements if j.sense == "pet"] == [
        ("dog", "synonym")
    ]
    user.choose("Edit", "Undo")
    assert user.window.marks.verdicts == {}
    user.choose("Edit", "Redo")
    user.search("zinc")
    user.choose("Go", "Headwords")
    model = user.window.pane("headwords").model
    qtmodeltester.check(model)
    assert [model.index(0, column).data() for column in range(3)] == ["cat", "n.", "draft"]
    user.click(user.window.pane("headwords").table, model.index(0, 0))
    assert user.window.marks.verdicts == {"dog/n": "synonym"}


def test_a_note_stays_with_its_word_however_quickly_one_leaves(start, farm):
    user = start(farm.path)
    user.window.layouts.show("edit")
    for word in ("cat", "dog"):
        user.session.search(word)
        user.wait()
        user.window.pane("entry").note.setFocus()
        user.window.pane("entry").note.insertPlainText(f"On {word}s")
    user.window.close()
    assert [entry.note for entry in farm.judgements.entries()] == ["On cats", "On dogs"]


def test_merging_shows_disagreements(start, farm, texts, tmp_path, qtmodeltester):
    colleague = Thesaurus.build([texts], tmp_path / "theirs").judgements
    colleague.judge("cat", ["dog", "fox"], "related")
    colleague.export(tmp_path / "theirs.json")
    farm.judgements.judge("cat", "dog", "antonym")
    user = start(farm.path)
    user.search("cat")
    user.choose("File", "Merge")
    user.give_file(tmp_path / "theirs.json")
    dialog = user.dialog(MergeDialog)
    qtmodeltester.check(dialog.model)
    assert list(dialog.model.values())[1:] == [["cat/n", "dog/n", "antonym", "related"]]
    user.press("Alt+T", "Esc")
    assert user.window.marks.verdicts == {"dog/n": "related", "fox/n": "related"}
    user.choose("File", "Save judgements")
    user.give_file(tmp_path / "mine.json")
    assert colleague.merge(tmp_path / "mine.json").disagreements == ()


def test_an_export_asks_before_replacing_and_can_be_cancelled(user, tmp_path, qtbot):
    (target := tmp_path / "all.csv").write_text("earlier")
    user.press("Ctrl+E")
    dialog = user.dialog(ExportDialog)
    dialog.path.setText(str(target))
    dialog.apply()
    assert "already there" in dialog.problem.text()
    with qtbot.waitSignal(user.window.runner.long_tasks_changed):
        dialog.apply()
    user.window.progress.cancel_task()
    user.wait()
    assert "Cancelled" in user.notice
    assert target.read_text() == "earlier"


def test_evidence_follows_the_entry_and_returns_to_the_headword(start, farm):
    farm.judgements.judge("cat", ["wolf", "goat"], "related")
    user = start(farm.path)
    user.search("cat")
    user.press("Ctrl+Shift+E", "Ctrl+2", "Ctrl+3", "Ctrl+8", "Down")
    window = user.window
    assert window.pane("why").heading.text() == "cat and wolf"
    user.press("S")
    assert window.pane("examples").caption.text().startswith("goat")
    assert window.pane("examples").own.isVisible()
    user.press("Ctrl+3", "H")
    assert window.pane("examples").caption.text().startswith("cat")
    assert not window.pane("examples").own.isVisible()


def verdicts(user):
    return user.session.thesaurus.judgements.entry("cat").verdicts


def test_the_right_click_menu_judges_the_word_that_was_clicked(start, farm):
    user = start(farm.path)
    user.search("cat")
    view = user.window.pane("neighbors").views[1].list
    at = view.visualRect(view.column.index(3, 0)).center()
    QTest.mouseClick(view.viewport(), Qt.MouseButton.RightButton, pos=at)
    view.customContextMenuRequested.emit(at)
    menu = user.focus
    user.choose("Mark as synonym", menu=menu)
    menu.close()
    assert verdicts(user) == {view.column.rows[3].key: "synonym"}


def test_undo_reaches_the_entry_from_a_text_box(start, farm):
    user = start(farm.path)
    user.search("cat")
    user.press("Ctrl+D")
    user.type("feline")
    user.press("Return")
    assert "feline/n" in verdicts(user)
    user.press("Ctrl+Z", "Ctrl+T")
    assert not verdicts(user)
    user.type("Purrs")
    user.wait(lambda: user.edit.workbook.entry.note == "Purrs")
    user.choose("Edit", "Undo")
    assert user.window.pane("entry").note.toPlainText() == ""


def test_a_shortcut_takes_the_keyboard_to_a_floating_pane_and_back(start, farm):
    user = start(farm.path)
    user.window.layouts.show("edit")
    user.wait()
    user.window.layouts.docks["entry"].setFloating(True)
    user.wait()
    user.choose("Edit", "Write a note")
    assert user.focus is user.window.pane("entry").note
    user.choose("Go", "Search")
    assert user.focus is user.window.search.box


def test_a_note_typed_while_the_disk_is_full_is_kept_and_saved_later(start, farm, monkeypatch):
    def fail(*_):
        raise ThesaurusError("Could not save: the disk is full.")

    user = start(farm.path)
    user.search("cat")
    with monkeypatch.context() as patch:
        patch.setattr(Judgements, "set_note", fail)
        user.press("Ctrl+T")
        user.type("Purrs")
        user.wait(lambda: "disk is full" in user.notice)
        assert user.window.pane("entry").note.toPlainText() == "Purrs"
        user.search("dog")
        user.search("cat")
        assert user.window.pane("entry").note.toPlainText() == "Purrs"
        assert not user.window.close()
    user.wait(lambda: farm.judgements.entry("cat").note == "Purrs")


def test_a_note_changed_from_outside_is_kept_beside_the_typing(start, farm):
    user = start(farm.path)
    user.search("cat")
    user.press("Ctrl+T")
    farm.judgements.set_note("cat", "Theirs")
    user.type("Mine")
    user.wait(lambda: "Mine" in user.edit.workbook.entry.note)
    assert user.window.pane("entry").note.toPlainText() == "Mine\n\nTheirs"
    assert "Both texts" in user.notice
    user.type(" too")
    user.wait(lambda: "too" in user.edit.workbook.entry.note)
    assert farm.judgements.entry("cat").note == "Mine too\n\nTheirs"


def test_a_button_restores_the_backup_and_a_list_adds_several_words(start, farm):
    farm.judgements.judge("cat", "dog", "related")
    farm.judgements.path.write_bytes(b"")
    user = start(farm.path)
    user.search("cat")
    assert "is empty" in user.notice
    user.take_offer("Restore the backup")
    user.press("Ctrl+D")
    user.type("puss, moggy")
    user.press("Return")
    assert [*user.window.marks.verdicts] == ["dog/n", "puss/n", "moggy/n"]
