from tests.engine.building.test_detection import GERMAN
from thesaurus_gui.engine.reference import installed
from thesaurus_gui.gui.shell.dialogs.build import BuildDialog, SettingsDialog


def test_the_build_dialog_detects_the_language_and_lists_the_others(start, farm, tmp_path):
    (book := tmp_path / "buch.txt").write_text(GERMAN * 3, encoding="utf-8")
    user = start(farm.path)
    dialog = BuildDialog(
        user.window, user.session, user.window.library, user.window.preferences, [book]
    )
    dialog.show()
    user.wait(lambda: dialog.preview.toPlainText().startswith("DerDET BäckerNOUN"))
    box = dialog.options.language
    assert box.itemText(box.findData("it")) == "Italian: lemmas and a stop list"
    for typed, code in (("french", "fr"), ("CY", "cy"), ("Detect", "auto")):
        box.setEditText(typed)
        assert dialog.options.values["language"] == code
    dialog.apply()
    user.wait(lambda: user.session.thesaurus.settings.language == "de")
    settings = SettingsDialog(user.window, user.session, user.window.library)
    assert settings.options.language.currentText().startswith("German: parts of speech")
    assert settings.options.language.findData("auto") == -1
    settings.close()


def test_an_installed_mythes_file_is_among_the_references(start, build, tmp_path, monkeypatch):
    (folder := tmp_path / "share" / "mythes").mkdir(parents=True)
    (folder / "th_de_DE_v2.dat").write_text("UTF-8\nbrot|1\n-|Laib\n", encoding="utf-8")
    monkeypatch.setattr(installed, "_roots", lambda: [folder.parent])
    user = start(build(GERMAN).path)
    user.wait(lambda: user.write.references.installed)
    assert [path.name for path in user.write.references.installed] == ["th_de_DE_v2.dat"]


def test_a_mythes_file_of_another_language_leads_to_a_thesaurus_of_it(start, farm, build, tmp_path):
    (path := tmp_path / "th_de_DE_v2.dat").write_text("UTF-8\nhappy|1\n-|froh\n", encoding="utf-8")
    user, german = start(farm.path), build(GERMAN)
    user.window.preferences.remember(german.path, "")
    user.write.references.add(path)
    user.wait(lambda: "is German, and that of this thesaurus is English" in user.notice)
    assert (user.session.reference, user.write.references.files) == (None, [])
    user.take_offer(f"Open {german.path.stem}")
    user.wait(lambda: user.session.thesaurus.path == german.path)
    assert (user.session.reference, user.write.references.files) == (str(path), [path])


def test_such_a_file_that_an_earlier_version_took_is_put_by(start, farm, tmp_path):
    (path := tmp_path / "th_de_DE_v2.dat").write_text("UTF-8\ncat|1\n-|Katze\n", encoding="utf-8")
    user = start(farm.path)
    user.wait(lambda: user.session.opened)
    user.write.references.choose(str(path))
    user.press("Ctrl+Shift+W")
    user.wait(lambda: "is German" in user.notice)
    assert user.session.reference is None
