from thesaurus_gui.gui.edit.views.export import ExportDialog
from thesaurus_gui.gui.edit.views.importing import ImportDialog


def test_from_a_sheet_to_a_book(start, farm, tmp_path, qtmodeltester):
    (sheet := tmp_path / "sheet.csv").write_text("Headword;Synonyms\ncat;dog, moggy\n;wolf\n")
    farm.judgements.judge("cat", "dog", "antonym")
    user = start(farm.path)
    user.search("cat")
    user.choose("File", "Import entries")
    user.give_file(sheet)
    dialog = user.dialog(ImportDialog)
    assert "Row 3" in dialog.problem.text()
    assert not dialog.buttons.button(dialog.buttons.StandardButton.Ok).isEnabled()

    sheet.write_text("Headword;Synonyms\ncat;dog, moggy\n")
    user.press("Alt+R")
    qtmodeltester.check(dialog.model)
    assert list(dialog.model.values())[1:] == [
        ["cat", "noun", "changed", "synonym: moggy"],
        ["cat", "noun", "mine stands", "dog: antonym. The file has: synonym"],
    ]
    assert farm.judgements.entry("cat").verdicts == {"dog/n": "antonym"}
    user.press("Return")
    assert user.window.marks.verdicts == {"dog/n": "antonym", "moggy/n": "synonym"}
    assert user.edit.workbook.undo_label == "Import sheet.csv"

    user.press("Ctrl+E")
    dialog = user.dialog(ExportDialog)
    dialog.path.setText(str(tmp_path / "book.csv"))
    dialog.format.setCurrentIndex(dialog.format.findData("html"))
    assert dialog.accepted_only.isChecked()
    assert "(0 of 1)" in dialog.done_only.text()
    dialog.title.setText("Beasts")
    user.press("Return")
    page = (tmp_path / "book.html").read_text(encoding="utf-8")
    assert (page.count("<article "), "<h1>Beasts</h1>" in page, "moggy" in page) == (1, True, True)


def test_the_preview_asks_what_unknown_columns_hold(start, farm, tmp_path):
    (sheet := tmp_path / "sheet.csv").write_text("Parola;Inversi <b>;Note\ncat;dog;Purrs\n")
    user = start(farm.path)
    user.search("cat")
    user.choose("File", "Import entries")
    user.give_file(sheet)
    dialog = user.dialog(ImportDialog)
    boxes, ok = dialog.sheet.boxes, dialog.buttons.button(dialog.buttons.StandardButton.Ok)
    assert "may be headings" in dialog.problem.text()
    assert [box.currentData() for box in boxes] == [None, None, "note"]
    for box, key in zip(boxes, "HA", strict=False):
        assert not ok.isEnabled()
        box.setFocus()
        user.press(key)
    assert dialog.sheet.first_row.currentText() == "headings"
    assert [row[3] for row in dialog.model.values()][1:] == ["antonym: dog", "sets the note"]
    user.press("Return")
    assert user.window.marks.verdicts == {"dog/n": "antonym"}
