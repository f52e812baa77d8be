import threading

from thesaurus_gui import ThesaurusError
from thesaurus_gui.gui.base.tasks import Channel, Pace, Runner
from thesaurus_gui.gui.explore.views.tools import EstimateDialog, EvaluateDialog, ExpandDialog
from thesaurus_gui.gui.shell.dialogs.help import PageDialog, ShortcutsDialog
from thesaurus_gui.gui.shell.menus import Menus
from thesaurus_gui.gui.widgets.form import Form
from thesaurus_gui.gui.widgets.theme import DARK, theme


def test_estimate_expand_and_evaluate(start, farm, tmp_path, qtmodeltester):
    user = start(farm.path)
    user.search("cat")
    user.choose("Tools", "Estimate")
    dialog = user.dialog(EstimateDialog)
    dialog.context.setText("feed")
    dialog.apply()
    user.wait()
    qtmodeltester.check(dialog.model)
    assert dialog.model.rows == farm.estimate("cat", "object-of", "feed").support != ()

    user.choose("Tools", "Expand")
    dialog = user.dialog(ExpandDialog)
    dialog.query.setText("cheap zinc")
    dialog.apply()
    user.wait()
    assert dialog.answer.toPlainText() == farm.expand("cheap zinc").expanded

    (gold := tmp_path / "ratings.tsv").write_text("cat\tdog\t9\ncat\tzinc\t1\niron\tzinc\t8\n")
    user.choose("Tools", "Evaluate")
    dialog = user.dialog(EvaluateDialog)
    dialog.set_gold([gold])
    dialog.apply()
    user.wait()
    qtmodeltester.check(dialog.model)
    assert {row.measure for row in dialog.model.rows} == {
        c.choice.measure for c in user.columns.all
    }
    assert "rho" in dialog.model.titles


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


def test_a_channel_drops_stale_answers_and_patient_work_waits(qtbot):
    runner, gate, heard = Runner(), threading.Event(), []
    urgent, patient = (Channel(runner, heard.append, pace) for pace in (Pace.URGENT, Pace.PATIENT))

    def refuse():
        raise ThesaurusError("refused")

    patient.ask(refuse, heard.append)
    urgent.ask(lambda: gate.wait() and "stale", heard.append)
    qtbot.wait(20)
    urgent.ask(lambda: "fresh", heard.append)
    gate.set()
    qtbot.waitUntil(lambda: runner.is_idle)
    runner.close()
    urgent.ask(lambda: "too late", heard.append)
    assert heard == ["fresh", "refused"]
    assert runner.is_idle
