from thesaurus_gui.gui.shell.dialogs.help import PageDialog, ShortcutsDialog
from thesaurus_gui.gui.shell.menus import Menus
from thesaurus_gui.gui.widgets.form import Form
from thesaurus_gui.gui.widgets.theme import DARK, theme


def test_help_shortcuts_about_and_appearance(start, farm, qtmodeltester):
    user = start(farm.path)
    for title, phrase in (("Help", "neighbours"), ("About", "LGPL")):
        user.choose("Help", title)
        assert phrase in user.dialog(PageDialog).page.toPlainText()
        user.dialog(PageDialog).close()
    user.choose("Help", "Keyboard")
    model = user.dialog(ShortcutsDialog).tree.source
    qtmodeltester.check(model)
    rows = list(model.values())
    assert rows.count(["In Neighbours", "Mark as synonym", "S"]) == 1
    assert ["In Map", "Show every word", "0"] in rows
    menus = user.window.findChild(Menus).all
    keys = [key for menu in menus for a in menu.actions() for key in a.shortcuts()]
    assert len(keys) == len({key.toString() for key in keys})
    user.choose("View", "Appearance", "Dark")
    assert theme() is DARK
    assert user.window.palette().window().color().name() == DARK.window


def test_an_unexpected_error_is_shown_and_logged(start, farm, monkeypatch):
    user, logged = start(farm.path), []
    monkeypatch.setattr("thesaurus_gui.gui.shell.dialogs.help.log_error", logged.append)
    monkeypatch.setattr(user.session.thesaurus, "explain", lambda *_: 1 / 0)
    user.session.search("cat")
    user.wait()
    assert user.dialog(Form).windowTitle() == "Unexpected error"
    assert logged == user.crashes != []
    user.crashes.clear()
