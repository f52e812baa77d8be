from thesaurus_gui.gui.edit.views.export import ExportDialog


def test_the_format_and_done_only_are_remembered(start, farm):
    farm.judgements.judge("cat", "dog", "synonym")
    farm.judgements.set_status("cat", "done")
    user = start(farm.path)
    user.press("Ctrl+E")
    dialog = user.dialog(ExportDialog)
    dialog.format.setCurrentIndex(dialog.format.findData("html"))
    dialog.done_only.click()
    user.press("Return")
    user.press("Ctrl+E")
    dialog = user.dialog(ExportDialog)
    assert (dialog.format.currentData(), dialog.path.text()[-9:]) == ("html", "farm.html")
    assert (dialog.done_only.isChecked(), dialog.accepted_only.isChecked()) == (True, True)
