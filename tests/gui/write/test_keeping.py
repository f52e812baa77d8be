"""Nothing that is typed gets lost, and nobody else can read it."""

import json
import os
import subprocess
import sys
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QTimer

from tests.helpers import user_folders
from thesaurus_gui import Judgements, ThesaurusError
from thesaurus_gui.gui.application import rescue_typing, save_before_logout
from thesaurus_gui.gui.shell.dialogs.unsaved import UnsavedDialog

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no modes and no SIGHUP")

HANG_UP = """
import os, signal, sys
from pathlib import Path
from thesaurus_gui.gui import application

def open_window(*arguments, usual=application.open_window):
    window = usual(*arguments)
    manuscript = window.jobs["write"].manuscript

    def hang_up():
        window.pane("your-text").editor.insertPlainText("Last words")
        os.kill(os.getpid(), signal.SIGHUP)

    manuscript.replaced.connect(hang_up)
    manuscript.restore()
    return window

signal.signal(signal.SIGHUP, signal.SIG_DFL)
application.open_window = open_window
sys.exit(application.run([Path(sys.argv[1])], None))
"""


@pytest.fixture
def folder(tmp_path):
    (data := tmp_path / "home" / "data").mkdir(parents=True)
    return data / "manuscripts"


@pytest.fixture
def write(start, farm):
    """Opens a window at Your text, with a file in it if one is given."""

    def open_window(path=None):
        user = start(farm.path)
        user.press("Ctrl+9")
        if path:
            user.write.manuscript.open(path)
        user.wait(lambda: user.window.pane("your-text").is_filled)
        return user

    return open_window


def stored(folder):
    return json.loads((folder / "current.json").read_text())["text"]


def put_aside(folder):
    return sorted(each.read_bytes() for each in folder.glob("*.txt"))


def save_as(user, path):
    user.press("Ctrl+S")
    user.give_file(path)


def test_typing_is_saved_while_keys_keep_coming(write, farm, folder, qtbot):
    user = write()
    user.search("cat")
    user.press("Ctrl+8")
    keys = QTimer(user.window, interval=50)
    for box in (user.window.pane("your-text").editor, user.window.pane("entry").note):
        keys.timeout.connect(lambda box=box: box.insertPlainText("a"))
    keys.start()
    qtbot.waitUntil(
        lambda: (folder / "current.json").exists() and bool(farm.judgements.entry("cat").note),
        timeout=20_000,
    )
    keys.stop()
    assert set(stored(folder)) == {"a"}


@posix_only
def test_typing_is_saved_when_the_terminal_closes(farm, tmp_path, pytestconfig):
    subprocess.run(
        [sys.executable, "-c", HANG_UP, farm.path],
        cwd=pytestconfig.rootpath,
        env=os.environ | user_folders(tmp_path),
        check=True,
        timeout=400,
    )
    assert stored(tmp_path / "thesaurus-gui" / "manuscripts") == "Last words"


def test_typing_is_saved_before_a_logout(write, folder):
    user = write()
    user.window.pane("your-text").editor.insertPlainText("Last words")
    save_before_logout(user.window, manager := Mock())
    assert (stored(folder), manager.cancel.called) == ("Last words", False)


@pytest.mark.parametrize("types_first", [False, True])
def test_a_deleted_file_outlasts_another_windows_typing(write, folder, tmp_path, types_first):
    (path := tmp_path / "diary.txt").write_bytes(b"Dear\r\ndiary")
    other, one = write(), write(path)

    def type_in_the_other():
        other.type("Mine")
        other.window.close()

    def delete_and_close():
        path.unlink()
        one.window.close()

    for step in (delete_and_close, type_in_the_other)[:: -1 if types_first else 1]:
        step()
    assert (put_aside(folder), stored(folder)) == ([b"Dear\r\ndiary"], "Mine")


def test_closing_asks_about_a_text_that_cannot_be_kept(write, folder, tmp_path):
    folder.write_text("This is in the folder's place.")
    user = write()
    user.window.pane("your-text").editor.insertPlainText("My words")
    assert not user.window.close()
    user.press("Esc")
    save_before_logout(user.window, manager := Mock())
    assert manager.cancel.called
    for name in ("gone/a.txt", "a.docx"):
        user.dialog(UnsavedDialog).apply()
        user.give_file(tmp_path / name)
        assert user.window.isVisible()
    user.dialog(UnsavedDialog).apply()
    user.give_file(tmp_path / "a.txt")
    assert (user.window.isVisible(), (tmp_path / "a.txt").read_text()) == (False, "My words")


def test_a_text_that_nobody_can_be_asked_about_is_rescued(
    write, folder, tmp_path, monkeypatch, capsys
):
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    folder.write_text("This is in the folder's place.")
    user = write()
    user.type("My words")
    rescue_typing(user.window)
    [kept] = tmp_path.glob("thesaurus-gui-*/*")
    assert (kept.read_text(), str(kept) in capsys.readouterr().err) == ("My words", True)


def test_a_text_is_kept_once_there_is_room_again(write, folder):
    folder.write_text("This is in the folder's place.")
    user = write()
    user.type("My words")
    assert not user.window.close()
    folder.unlink()
    assert user.window.close()
    assert stored(folder) == "My words"


def test_closing_asks_about_a_note_that_cannot_be_saved(start, farm, tmp_path, monkeypatch):
    monkeypatch.setattr(Judgements, "set_note", Mock(side_effect=ThesaurusError("No room.")))
    user = start(farm.path)
    for word in ("cat", "dog"):
        user.search(word)
        user.press("Ctrl+T")
        user.window.pane("entry").note.insertPlainText(f"On the {word}")
    assert not user.window.close()
    user.dialog(UnsavedDialog).discard.click()
    user.wait()
    user.dialog(UnsavedDialog).apply()
    user.give_file(tmp_path / "a.txt")
    assert (user.window.isVisible(), (tmp_path / "a.txt").read_text()) == (False, "On the dog")


@posix_only
def test_only_the_user_can_read_new_and_earlier_texts(start, write, farm, folder):
    def shared():
        return [path.name for path in (folder, *folder.iterdir()) if path.stat().st_mode & 0o77]

    folder.mkdir()
    (folder / "Earlier.txt").write_text("A secret")
    for path in (folder, folder / "Earlier.txt"):
        path.chmod(0o755)
    start(farm.path)
    assert shared() == []
    user = write()
    user.type("Another")
    user.write.manuscript.clear()
    user.wait()
    assert (shared(), put_aside(folder)) == ([], [b"A secret", b"Another"])


def test_plain_text_is_not_saved_under_another_formats_name_or_over_a_source(write, texts):
    user = write()
    user.type("Mine")
    for name in ("a.docx", "a.ODT", "a.doc", "a.rtf", "a.pdf", "a.epub", "a.txt.gz"):
        save_as(user, texts / name)
        assert ("Nothing was saved" in user.notice, (texts / name).exists()) == (True, False)
    save_as(user, texts / "0.txt")
    assert "never written over" in user.notice
    for name in ("a.fountain", "Mr. Smith 1.2"):
        save_as(user, texts / name)
        assert (texts / name).read_text() == "Mine"


@pytest.mark.parametrize("is_from_1_1", [False, True])
def test_lines_end_as_the_files_do_after_a_restart(write, folder, tmp_path, is_from_1_1):
    (path := tmp_path / "a.txt").write_bytes(b"One\r\ntwo\r\n")
    user = write(path)
    user.press("Shift+Return", "Return")
    user.window.close()
    if is_from_1_1:
        version = json.loads((folder / "current.json").read_text())["version"]
        draft = {"source": str(path), "version": version, "is_edited": True, "skipped": ""}
        (folder / "current.json").write_text(json.dumps(draft | {"text": "\u2028\nOne\ntwo\n"}))
    else:
        path.unlink()
    save_as(write(), tmp_path / "b.txt")
    assert (tmp_path / "b.txt").read_bytes() == b"\r\n\r\nOne\r\ntwo\r\n"
