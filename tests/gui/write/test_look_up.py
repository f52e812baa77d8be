"""A look-up from another program: the small window, the socket and the command."""

import os
import queue
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import closing, suppress
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from tests.helpers import user_folders
from thesaurus_gui import gui
from thesaurus_gui.gui.jobs import LookUps
from thesaurus_gui.gui.look_up_socket import LookUpListener, ask_running_program

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has pipes, and no modes")

ALONE = """
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QMainWindow
from thesaurus_gui.gui import main

def watch(application, run=QApplication.exec):
    def look():
        [window] = [each for each in application.topLevelWidgets() if each.isVisible()]
        if word := window.chooser.words.current:
            clock.stop()
            window.box.returnPressed.emit()
            has_main = any(isinstance(each, QMainWindow) for each in application.allWidgets())
            print(window.box.text(), application.clipboard().text() == word.text, has_main)
    clock = QTimer(interval=20, timeout=look)
    clock.start()
    return run()

QApplication.exec = watch
main()
"""


@pytest.fixture(autouse=True)
def runtime(monkeypatch):
    """A socket's path must be short, which that of `tmp_path` may not be."""
    with tempfile.TemporaryDirectory() as folder:
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        yield Path(folder)


@pytest.fixture
def small(start):
    """The small window of a running program, and a function that looks up through its socket."""
    user = start()
    look_ups = LookUps(user.session, user.window.preferences)

    def look_up(text):
        assert ask_running_program(text)
        user.wait(look_ups.window.isVisible)
        return [word.text for word in look_ups.window.chooser.words.source.words]

    with closing(LookUpListener(look_ups.requested.emit)):
        yield user, look_ups.window, look_up
    look_ups.window.close()
    look_ups.window.deleteLater()


def test_enter_copies_the_chosen_word_and_closes(small):
    user, window, look_up = small
    before = user.session.query
    listed = look_up("happy")
    assert {"glad", "cheerful"} & {*listed}
    for key in (Qt.Key.Key_Right, Qt.Key.Key_Return):
        QTest.keyClick(window.focusWidget(), key)
    assert (QGuiApplication.clipboard().text(), window.isVisible()) == (listed[1], False)
    assert (user.session.query, user.session.before) == (before, [])


def test_the_copied_word_has_the_form_and_the_capital_of_the_selected_one(small):
    _, window, look_up = small
    listed = look_up("Bought")
    assert "purchased" in listed
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    assert QGuiApplication.clipboard().text() == listed[0].capitalize()


def test_with_no_word_it_takes_the_clipboard_and_escape_leaves_that(small):
    _, window, look_up = small
    QGuiApplication.clipboard().setText(copied := " “big,”\n")
    assert "large" in look_up("")
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Escape)
    assert (QGuiApplication.clipboard().text(), window.isVisible()) == (copied, False)


@pytest.mark.parametrize(
    ("copied", "message"),
    [("", "Type a word"), ("word " * 500, "too long"), ("qqqzzz", "qqqzzz")],
)
def test_what_cannot_be_looked_up_is_said_and_enter_copies_nothing(small, copied, message):
    user, window, look_up = small
    look_up("happy")
    QGuiApplication.clipboard().setText(copied)
    assert look_up("") == []
    assert message in window.message.text()
    QTest.keyClick(window.focusWidget(), Qt.Key.Key_Return)
    user.wait()
    assert (QGuiApplication.clipboard().text(), window.isVisible()) == (copied, True)
    QTest.keyClicks(window.focusWidget(), "cold\r")
    user.wait()
    assert "chilly" in [word.text for word in window.chooser.words.source.words]


def test_letters_begin_a_new_search_and_a_misspelling_leads_to_its_word(small):
    user, window, look_up = small
    look_up("big")
    for letter in "monney\r":
        QTest.keyClicks(window.focusWidget(), letter)
    user.wait()
    words = window.chooser.words
    assert (words.source.words[0].text, words.current, window.isVisible()) == ("money", None, True)
    QTest.keyClick(words, Qt.Key.Key_Down)
    window.chooser.look_up()
    user.wait()
    assert "cash" in [word.text for word in words.source.words]


def test_the_latest_program_of_this_desktop_answers(monkeypatch):
    first, second = queue.Queue(), queue.Queue()
    assert not ask_running_program("nobody")
    with closing(LookUpListener(first.put)):
        time.sleep(0.002)
        with closing(LookUpListener(second.put)):
            assert ask_running_program("naïve")
        assert ask_running_program("")
        monkeypatch.setenv("DISPLAY", "another")
        assert not ask_running_program("elsewhere")
    assert ([*first.queue], [*second.queue]) == ([""], ["naïve"])


@posix_only
def test_only_the_user_can_reach_the_socket(runtime):
    with closing(LookUpListener(heard := Mock())):
        [folder] = runtime.iterdir()
        [entry] = folder.iterdir()
        assert entry.is_socket()
        assert [path.stat().st_mode & 0o77 for path in (folder, entry)] == [0, 0]
        folder.chmod(0o777)
        assert not ask_running_program("secret")
        with pytest.raises(OSError, match="not private"):
            LookUpListener(heard)
    assert (heard.called, [*folder.iterdir()]) == (False, [])


@posix_only
def test_a_killed_program_and_a_garbled_request_do_no_harm(runtime):
    with closing(LookUpListener(heard := Mock())):
        [entry] = runtime.glob("*/*")
        with socket.socket(socket.AF_UNIX) as other:
            other.bind(f"{entry}z")
        with socket.socket(socket.AF_UNIX) as client:
            client.connect(str(entry))
            client.sendall(b"\x7f" * 100)
        assert ask_running_program("happy")
        assert [*runtime.glob("*/*")] == [entry]
    heard.assert_called_once_with("happy")


@pytest.mark.parametrize(
    ("arguments", "asked"),
    [
        (["--look-up", "happy"], "happy"),
        (["--look-up"], ""),
        (["--look-up", "letters"], "letters"),
        (["happy"], "happy"),
        (["give", "up"], "give up"),
        (["letters"], None),
        (["novel.txt"], None),
        (["texts/novel"], None),
        (["builtin:english"], None),
        ([], None),
    ],
)
def test_a_word_that_names_no_file_is_looked_up(monkeypatch, tmp_path, arguments, asked):
    (tmp_path / "letters").mkdir()
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "argv", ["thesaurus-gui", *arguments])
    monkeypatch.setattr(gui, "gc", Mock())
    monkeypatch.setattr(os, "environ", os.environ.copy())
    monkeypatch.setattr("thesaurus_gui.gui.application.run", Mock(side_effect=StopIteration))
    with closing(LookUpListener(heard := Mock())), suppress(StopIteration):
        gui.main()
    assert [call.args[0] for call in heard.call_args_list] == [asked] * (asked is not None)


def test_with_no_program_running_the_small_window_comes_alone(tmp_path, pytestconfig):
    ended = subprocess.run(
        [sys.executable, "-c", ALONE, "happy"],
        cwd=pytestconfig.rootpath,
        env=os.environ | user_folders(tmp_path) | {"QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        text=True,
        timeout=400,
    )
    assert (ended.returncode, ended.stdout) == (0, "happy True False\n"), ended.stderr
    assert not [*tmp_path.rglob("window.json")]
