"""The sentence models in the window: their loading, their download, and doing without them."""

import shutil
import threading
from pathlib import Path
from unittest.mock import Mock

import pytest
from PySide6.QtWidgets import QMenu

from tests.gui.write.writer import Writer
from thesaurus_gui import MODELS_DOWNLOAD_MB, Thesaurus, ThesaurusError, models
from thesaurus_gui.engine.neural.files import FILES

DOWNLOADS = "thesaurus_gui.gui.write.models.downloads"


class Server:
    """Stands in for both downloads, so that no test goes online."""

    def __init__(self, monkeypatch):
        self.installed, self.asked, self.failing = set(), [], set()
        self.may_end = threading.Event()
        self.may_end.set()
        for name, stand_in in {
            "has_models": lambda: "models" in self.installed,
            "has_definitions": lambda: "definitions" in self.installed,
            "models": self._models,
            "download_definitions": lambda: self._fetch("definitions"),
        }.items():
            monkeypatch.setattr(f"{DOWNLOADS}.{name}", stand_in)

    def _models(self, progress, download):
        while not self.may_end.wait(0.01):
            progress("Downloading the sentence models", 0.5)
        self._fetch("models")

    def _fetch(self, what):
        self.asked.append(what)
        if what in self.failing:
            raise ThesaurusError(f"Could not download the <b>{what}</b>.")
        self.installed.add(what)


@pytest.fixture
def server(monkeypatch, no_models):
    return Server(monkeypatch)


@pytest.fixture
def loads(monkeypatch):
    """The threads on which the engine was asked for the models. It is given none."""
    threads = []
    note = Mock(side_effect=lambda: threads.append(threading.current_thread()))
    monkeypatch.setattr("thesaurus_gui.engine.api.tools.sentence_models", note)
    return threads


@pytest.fixture
def answers(monkeypatch):
    """Every `Suggestions` that the engine has given."""
    given, suggest = [], Thesaurus.suggest

    def note(*arguments, **options):
        given.append(suggest(*arguments, **options))
        return given[-1]

    monkeypatch.setattr(Thesaurus, "suggest", note)
    return given


@pytest.fixture
def installed(sentence_models):
    return Path(models().folder)


@pytest.fixture
def damaged(no_models):
    for file in FILES:
        (no_models / file.name).write_text("damaged")


def said(writer):
    foot = writer.list.foot
    return "".join(each.text() for each in (foot.text, foot.remark) if each.isVisible())


def test_only_write_loads_the_models_and_only_after_its_first_screen(start, monkeypatch, loads):
    user = start()
    assert (user.window.job.layout.title, loads) == ("Explore", [])
    load, screens = user.write.models.load, []

    def note_screen():
        screens.append(user.window.has_answered)
        load()

    monkeypatch.setattr(user.write.models, "load", note_screen)
    user.press("Ctrl+Shift+W")
    assert screens == [True]
    assert len(loads) == 1
    assert loads[0] is not threading.main_thread()


def test_another_language_loads_no_models_and_says_what_would_help(start, build, server, loads):
    german = build("Der Garten ist schön.", language="de", analyzer="plain")
    writer = Writer(start(german.path, layout="write"))
    assert "only English. A MyThes file" in said(writer)
    assert (loads, writer.list.foot.link.isVisible()) == ([], False)


def test_a_click_waits_for_the_models_that_are_loading(
    start, sentence_models, monkeypatch, answers
):
    has_begun, may_end = threading.Event(), threading.Event()

    def load():
        has_begun.set()
        return may_end.wait() and sentence_models

    monkeypatch.setattr("thesaurus_gui.engine.api.tools.sentence_models", load)
    user = start(layout="write", wait=False)
    try:
        user.qtbot.waitUntil(has_begun.is_set, timeout=180_000)
        writer = Writer(user)
        user.qtbot.waitUntil(lambda: writer.pane.is_filled)
        writer.manuscript.document.setPlainText("It was a cold night.")
        writer.begin_click("cold")
        user.qtbot.waitUntil(lambda: writer.list.message.text() == "Working…")
        assert answers == []
    finally:
        may_end.set()
    writer.wait()
    [found] = answers
    assert found.used_model
    assert writer.words.current.replacement is found.replacements[0]


def test_the_offer_is_made_once_and_then_stays_in_a_menu(server, writer, start):
    assert f"({MODELS_DOWNLOAD_MB + 11} MB) goes online once" in said(writer)
    assert writer.user.notice == ""
    writer.list.foot.decline.click()
    assert said(writer).startswith("With the sentence models")
    writer.user.window.close()

    again = Writer(start())
    assert said(again).startswith("With the sentence models")
    [menu] = again.list.findChildren(QMenu)
    again.user.choose("Get the sentence models", menu=menu)
    assert again.list.foot.download.isVisible()
    assert server.asked == []


def test_a_download_ends_and_the_list_stays_as_it_was(server, writer, loads, answers):
    writer.click("cold")
    shown = writer.places
    loads.clear()
    writer.list.foot.download.click()
    writer.wait()
    assert server.asked == ["models", "definitions"]
    assert (writer.places, len(answers), len(loads)) == (shown, 1, 1)
    assert said(writer).startswith("Installed")
    writer.click("night")
    assert said(writer) == ""


def test_a_download_shows_its_progress_and_can_be_cancelled(server, writer):
    progress = writer.user.window.progress
    server.may_end.clear()
    writer.list.foot.download.click()
    writer.user.qtbot.waitUntil(lambda: progress.bar.value() == progress.bar.maximum() / 2)
    assert progress.stage.text() == "Downloading the sentence models"
    assert said(writer).startswith("Installing")
    progress.cancel.click()
    writer.wait()
    assert (server.asked, writer.list.foot.download.isVisible()) == ([], True)


def test_a_failure_is_told_and_a_retry_fetches_only_the_rest(server, writer):
    writer.click("cold")
    shown, foot = writer.places, writer.list.foot
    for failing in ("models", "definitions"):
        server.failing = {failing}
        foot.download.click()
        writer.wait()
        assert said(writer).startswith(f"Could not download the <b>{failing}</b>.")
        assert (foot.download.text(), writer.places) == ("Download again", shown)
    assert "(11 MB)" in said(writer)
    assert not foot.folder.isVisible()
    server.failing = set()
    foot.download.click()
    writer.wait()
    assert server.asked == ["models", "models", "definitions", "definitions"]
    assert said(writer).startswith("Installed")


def test_the_models_come_from_a_folder(installed, no_models, writer, answers, tmp_path):
    writer.click("cold")
    writer.list.foot.folder.click()
    writer.user.give_file(tmp_path)
    assert said(writer).startswith("These files are missing")
    writer.list.foot.folder.click()
    writer.user.give_file(installed)
    writer.click("night")
    assert [each.used_model for each in answers] == [False, True]
    assert "sentence models" not in said(writer)


def test_damaged_models_are_done_without_until_they_are_mended(
    installed, damaged, writer, answers, monkeypatch
):
    def mend(download, progress):
        shutil.copytree(installed, models().folder, dirs_exist_ok=True)

    monkeypatch.setattr(f"{DOWNLOADS}.models", mend)
    monkeypatch.setattr(f"{DOWNLOADS}.download_definitions", Mock())
    foot = writer.list.foot
    assert "are damaged or out of date" in said(writer)
    assert "the lists do without" in said(writer)
    foot.decline.click()
    writer.click("cold")
    assert writer.listed
    assert "do without" in said(writer)
    foot.link.click()
    assert foot.download.text() == "Download again"
    foot.download.click()
    writer.wait()
    writer.click("night")
    assert [each.used_model for each in answers] == [False, True]
    assert said(writer).count("damaged") == 0


def test_a_click_that_meets_the_damage_first_gets_its_list(damaged, start, monkeypatch):
    monkeypatch.setattr("thesaurus_gui.gui.write.job.SentenceModels.load", Mock())
    writer = Writer(start(layout="write"))
    writer.wait()
    writer.manuscript.document.setPlainText("It was a cold night.")
    writer.click("cold")
    assert writer.listed
    assert "are damaged" in said(writer)


def test_another_failure_is_not_blamed_on_the_models(writer, monkeypatch):
    monkeypatch.setattr(Thesaurus, "suggest", Mock(side_effect=ThesaurusError("No such file.")))
    writer.click("cold")
    assert (writer.list.message.text(), writer.user.write.models.damage) == ("No such file.", "")


def test_the_offer_fits_a_small_screen(server, writer):
    writer.click("cold")
    assert writer.list.foot.offer.isVisible()
    size = writer.user.window.minimumSizeHint()
    assert (size.width() <= 910, size.height() <= 440) == (True, True)
