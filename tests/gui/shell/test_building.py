import multiprocessing
import os
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QComboBox

from tests.helpers import user_folders
from thesaurus_gui import Thesaurus
from thesaurus_gui.gui.shell.dialogs.build import BuildDialog, ReportDialog, SettingsDialog
from thesaurus_gui.gui.shell.state.recipes import Recipe, free_place, recipe_for


def test_the_sample_is_one_click_away_and_the_next_start_resumes(start):
    user = start()
    user.window.status.sample.click()
    user.wait(lambda: user.session.opened.name == "State of the Union")
    user.window.layouts.show("explore")
    user.wait(lambda: user.window.has_answered)
    assert "freedom" in user.listed()
    assert user.window.pane("examples").is_filled
    user.search("war")
    user.columns.remove(user.columns.all[1])
    user.window.layouts.show("edit")
    user.window.close()

    again = start()
    assert again.session.query.word.key == "war/n"
    assert len(again.columns.all) == 3
    assert again.window.pane("entry").isVisible()


def test_dropped_texts_are_previewed_built_and_reported(start, farm, texts, qtmodeltester):
    (texts / "picture.png").write_bytes(b"\x89PNG")
    user, dropped = start(farm.path), QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(texts)])
    keys = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    user.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, *keys))
    user.wait()
    dialog = user.dialog(BuildDialog)
    assert dialog.preview.toPlainText().startswith("TheDT ")
    dialog.options.min_count.setValue(3)
    user.press("Return")
    assert user.session.thesaurus.path == user.window.preferences.thesauri / "farm.thesaurus"
    assert user.session.opened.info.settings["min_count"] == 3
    assert "4 documents" in user.notice
    assert "1 skipped" in user.notice
    user.take_offer("Report…")
    report = user.dialog(ReportDialog)
    qtmodeltester.check(report.model)
    assert report.model.index(0, 0).data() == "picture.png"
    assert "set “Format” to text" in report.model.index(0, 1).data()
    report.close()
    user.choose("File", "Open recent", "farm")
    assert list(user.window.preferences.recent)[1] == farm.path


def test_the_text_column_is_asked_for_only_when_it_is_unclear(start, tmp_path):
    table = tmp_path / "letters.csv"
    table.write_text("a,b\n" + "the cat sat on the mat,the dog ate the big bone\n" * 9)
    user = start(table)
    dialog = user.dialog(BuildDialog)
    [box] = [each for each in dialog.findChildren(QComboBox) if each.isVisible()]
    box.setCurrentIndex(box.findData("b"))
    user.wait(lambda: "dog" in dialog.preview.toPlainText())
    dialog.apply()
    user.wait()
    words = {word.word for word in user.session.thesaurus.words()}
    assert "bone" in words
    assert "mat" not in words


def test_the_preview_shows_the_text_as_it_will_be_read(start, farm, tmp_path):
    (book := tmp_path / "book.txt").write_text(
        "Licence\n\n*** START OF THE PROJECT GUTENBERG EBOOK X ***\n\nThe _miller_ slept."
    )
    user = start(farm.path)
    dialog = BuildDialog(
        user.window, user.session, user.window.library, user.window.preferences, [book]
    )
    dialog.show()
    user.wait(lambda: dialog.preview.toPlainText().startswith("TheDT millerNN"))
    assert "licence were left out. To keep everything, set “Format” to text" in dialog.notes.text()
    dialog.options.format.setCurrentText("text")
    user.wait(lambda: dialog.preview.toPlainText().startswith("Licence"))
    assert not dialog.notes.isVisible()
    dialog.close()


def test_the_column_order_is_asked_for_when_it_is_unclear(start, tmp_path):
    corpus = tmp_path / "tagged.vrt"
    corpus.write_text("<s>\ncats\tcat\tNNS\nchased\tchase\tVBD\nmice\tmouse\tNNS\n</s>\n" * 9)
    user = start(corpus)
    dialog = user.dialog(BuildDialog)
    boxes = [each for each in dialog.findChildren(QComboBox) if each.isVisible()]
    for box, role in zip(boxes, ("word", "lemma", "tag"), strict=True):
        box.setCurrentIndex(box.findData(role))
    user.wait(lambda: "chasedVBD" in dialog.preview.toPlainText())
    assert dialog.options.values["columns"] == ("word", "lemma", "tag")


def test_a_wrong_option_is_refused_in_the_dialog(start, farm, texts):
    user = start(farm.path)
    user.window.load([texts])
    dialog = user.dialog(BuildDialog)
    dialog.options.encoding.setText("klingon")
    user.press("Return")
    assert "Unknown encoding 'klingon'" in dialog.problem.text()
    assert dialog.isVisible()


def test_an_empty_folder_and_a_missing_path_get_plain_messages(start, tmp_path):
    (tmp_path / "empty").mkdir()
    assert "There is no text in" in start(tmp_path / "empty").notice
    user = start(tmp_path / "<b>missing")
    assert "There is no file or folder" in user.notice
    assert user.window.welcome.isVisible()


def test_a_build_can_be_cancelled_and_the_open_thesaurus_answers_meanwhile(start, farm, qtbot):
    user = start(farm.path)
    user.window.library.build(Recipe(farm.path, sample=True))
    user.session.search("zinc")
    qtbot.waitUntil(lambda: "copper" in user.listed() and user.window.progress.isVisible())
    assert user.window.progress.stage.text()
    user.window.progress.cancel.click()
    user.wait()
    assert "Cancelled" in user.notice
    assert not user.window.progress.isVisible()
    assert Thesaurus.open(farm.path).info() == farm.info()


def test_closing_during_a_build_leaves_nothing_behind(start, qtbot):
    user = start(wait=False)
    user.window.library.open_sample()
    qtbot.waitUntil(lambda: bool(multiprocessing.active_children()), timeout=30_000)
    user.window.close()
    assert multiprocessing.active_children() == []
    assert not user.window.preferences.sample.exists()


def test_adding_refreshing_and_changing_settings(start, farm, texts, tmp_path):
    user, more = start(farm.path), tmp_path / "more.txt"
    more.write_text("The child fed the hungry llama. " * 5)
    user.choose("File", "Add texts")
    user.dialog(BuildDialog).add_paths([more])
    user.press("Return")
    user.search("llama")
    assert "cat" in user.listed()

    more.write_text("The child fed the hungry camel. " * 5)
    user.press("F5")
    assert user.session.thesaurus.readings("camel")
    assert not user.session.thesaurus.readings("llama")

    more.unlink()
    user.choose("File", "Thesaurus settings")
    user.dialog(SettingsDialog).options.corrections.editor.setPlainText("camel dromedary")
    user.dialog(SettingsDialog).apply()
    user.wait()
    assert user.session.thesaurus.readings("dromedary")


def test_a_default_place_never_takes_another_corpus(farm, texts, tmp_path):
    (texts / "more.txt").write_text("The child fed the llama.")
    Thesaurus.build(texts, farm.path, add=True)
    assert recipe_for([texts], tmp_path) == Recipe(farm.path, refresh=True)
    assert recipe_for([tmp_path / "other" / "farm"], tmp_path).output.name == "farm 2.thesaurus"
    assert free_place([texts], tmp_path).name == "farm 2.thesaurus"


def test_a_thesaurus_is_replaced_only_when_asked_twice(start, farm, texts):
    user = start(farm.path)
    user.window.load([texts / "1.txt"])
    user.wait()
    user.dialog(BuildDialog).output.setText(str(farm.path))
    user.press("Return")
    assert "already there" in user.dialog(BuildDialog).problem.text()
    assert Thesaurus.open(farm.path).info().documents == 4
    user.press("Return")
    assert user.session.opened.info.documents == 1


def test_a_finished_build_takes_the_keyboard_from_the_verdicts_but_not_a_note(start, farm):
    user = start(farm.path)
    user.press("Ctrl+1", "F5")
    assert user.focus is user.window.search.box
    user.press("Ctrl+T", "F5")
    assert user.focus is user.window.pane("entry").note


def test_a_table_of_counts_takes_new_settings(start, from_counts):
    user = start(from_counts(["a", "b"], cat=(5, 1), dog=(4, 1), fox=(1, 1)).path)
    user.choose("File", "Thesaurus settings")
    user.dialog(SettingsDialog).options.min_count.setValue(3)
    user.dialog(SettingsDialog).apply()
    user.wait()
    assert user.notice == "Built from a table of counts: 2 headwords."


def test_recent_thesauri_take_no_room_from_the_panes(start, farm, tmp_path):
    user = start(farm.path)
    least, size = user.window.centralWidget().minimumSizeHint(), user.window.size()
    for number in range(6):
        user.window.preferences.remember(tmp_path / str(number), "")
    user.window.close()
    again = start(farm.path)
    again.window.resize(size)  # Qt restores it to fit the screen, and narrow columns are lower.
    again.wait()
    assert again.window.centralWidget().minimumSizeHint() == least


def run(home, *arguments, platform):
    display = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "QT_QPA_PLATFORM": platform}
    command = [sys.executable, "-m", "thesaurus_gui.gui", *map(str, arguments)]
    return subprocess.run(
        command, env=os.environ | user_folders(home) | display, capture_output=True, text=True
    )


class TestTheCommand:
    @pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
    def test_without_a_display_it_prints_neighbors(self, tmp_path):
        ended = run(tmp_path, platform="")
        assert ended.returncode == 0
        assert "glad" in ended.stdout

    def test_the_smoke_test_passes_on_a_known_word_alone(self, tmp_path, farm):
        passed = run(tmp_path, farm.path, "--smoke-test", "copper", platform="offscreen")
        assert (passed.returncode, "zinc" in passed.stdout) == (0, True)
        failed = run(tmp_path, farm.path, "--smoke-test", "coper", platform="offscreen")
        assert (failed.returncode, "not in this thesaurus" in failed.stderr) == (1, True)
