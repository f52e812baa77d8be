"""A start takes keys at once, shows what was kept, and does the rest behind the user's back."""

import os
import shutil
import subprocess
import sys
from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.helpers import KITCHEN, user_folders
from thesaurus_gui import Thesaurus
from thesaurus_gui.engine.base.progress import silent
from thesaurus_gui.engine.base.resources import cache_folder
from thesaurus_gui.gui import application
from thesaurus_gui.gui.shell.state import library, recipes
from thesaurus_gui.gui.shell.state.preferences import Preferences
from thesaurus_gui.gui.shell.window import MainWindow


@pytest.fixture
def kitchen(build):
    return build(KITCHEN).path


@pytest.mark.parametrize("presses_enter", [True, False])
def test_keys_that_come_before_the_thesaurus_are_kept(start, kitchen, presses_enter):
    user = start(kitchen, wait=False)
    user.session.runner._soon.stop()  # Or it might open between two keys.
    box = user.window.search.box
    assert not user.session.opened and box.isVisible() and user.window.focusWidget() is box
    QTest.keyClicks(box, "ste")
    if presses_enter:
        QTest.keyClicks(box, "w")
        QTest.keyClick(box, Qt.Key.Key_Return)
    user.session.runner._soon.start()
    user.wait(lambda: user.session.opened)
    if presses_enter:
        assert (user.session.query.word.word, box.text()) == ("stew", "stew")
    else:
        assert (box.text(), box.selectedText(), box.cursorPosition()) == ("ste", "", 3)
        assert [word.word for word in user.window.search.completions.rows] == ["stew"]


def test_a_window_that_is_closed_before_it_has_its_jobs_ends_the_program(qtbot, tmp_path):
    def close():
        [window] = [w for w in QApplication.topLevelWidgets() if isinstance(w, MainWindow)]
        seen.append((window.isVisible(), window.search.box.isVisible(), window.jobs))
        qtbot.addWidget(window)
        window.close()

    seen = []
    QTimer.singleShot(0, close)
    with pytest.raises(SystemExit):
        application.make_window(Preferences(tmp_path, tmp_path), application._imported_in_sight)
    assert seen == [(True, True, {})]


def test_the_next_start_shows_the_last_screen_without_working_it_out(start, kitchen, monkeypatch):
    first = start(kitchen)
    first.search("soup")
    lists = [first.listed(column) for column in range(4)]
    first.window.close()
    for method in ("neighbors", "explain", "project"):
        monkeypatch.setattr(Thesaurus, method, Mock(side_effect=AssertionError(method)))
    second = start()
    assert second.window.has_answered and all(lists)
    assert [second.listed(column) for column in range(4)] == lists


def test_a_large_corpus_gets_its_indexes_before_they_are_asked_for(start, kitchen, monkeypatch):
    monkeypatch.setattr(library, "_SLOW_TO_INDEX", 10)
    start(kitchen).window.close()
    thesaurus = Thesaurus.open(kitchen)
    entries = {*kitchen.glob("cache/*")}
    assert thesaurus.sketch("soup") and thesaurus.find("the thick soup")
    assert {*kitchen.glob("cache/*")} == entries


def test_a_bundle_s_sample_is_copied_and_not_built(kitchen, tmp_path, monkeypatch):
    place = tmp_path / "data" / "Sample.thesaurus"
    shutil.copytree(kitchen, tmp_path / "shipped" / place.name)
    monkeypatch.setattr(recipes, "SHIPPED_CACHE", tmp_path / "shipped")
    assert recipes.open_sample(place, silent).words() == Thesaurus.open(kitchen).words()
    assert [*place.parent.iterdir()] == [place]


def test_preparing_builds_the_sample_and_leaves_the_settings_alone(tmp_path):
    variables = os.environ | user_folders(tmp_path) | {"THESAURUS_CACHE": str(cache_folder())}
    command = [sys.executable, "-m", "thesaurus_gui.gui", "--prepare"]
    ended = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert (ended.returncode, ended.stderr) == (0, "")
    assert [*cache_folder().glob("tables/*/answers.blocks")]
    assert not [*tmp_path.rglob("window.json"), *tmp_path.rglob("manuscripts")]
    if sys.platform != "darwin":  # There the user's folders cannot be moved.
        assert Thesaurus.open(next(tmp_path.rglob("*.thesaurus"))).has_text
