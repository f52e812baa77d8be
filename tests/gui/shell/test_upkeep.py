"""Checking for damage, meeting it in a query, and upgrading."""

import shutil
import threading

import pytest
from PySide6.QtGui import QAction

from tests.released.reading import EDITED, FIXTURES
from thesaurus_gui import FORMAT_VERSION, Thesaurus, upgrade
from thesaurus_gui.gui.shell.dialogs.upkeep import UpgradeDialog, VerificationDialog

DAMAGED = "“farm” is damaged"


def spoil(thesaurus, name):
    """Changes a byte in a file's first block, which only reading that block will notice."""
    [path] = thesaurus.path.glob(f"generation-*/{name}.blocks")
    with path.open("r+b") as file:
        first = file.read(1)[0]
        file.seek(0)
        file.write(bytes([first ^ 1]))


def can_upgrade(user):
    [item] = [each for each in user.window.findChildren(QAction) if "pgrade the" in each.text()]
    assert item.isVisible() == user.window.status.upgrade.isVisible()
    return item.isVisible()


def ask_to_upgrade(user):
    user.choose("File", "Upgrade")
    user.dialog(UpgradeDialog).apply()


@pytest.fixture
def old(tmp_path):
    return shutil.copytree(FIXTURES / EDITED, tmp_path / "old.thesaurus")


@pytest.fixture
def held(monkeypatch):
    """Holds an upgrade at its first report of progress, until the event is set."""
    event = threading.Event()

    def slowly(path, progress):
        return upgrade(path, lambda *state: (progress(*state), event.wait(60)))

    monkeypatch.setattr("thesaurus_gui.upgrade", slowly)
    yield event
    event.set()


def test_a_sound_thesaurus_is_reported_so_and_needs_no_upgrade(start, farm):
    user = start(farm.path)
    user.choose("File", "Check for damage")
    report = user.dialog(VerificationDialog)
    assert report.verdict.text().startswith("No damage was found")
    assert [each.text() for each in report.buttons.buttons()] == ["Close"]
    assert not can_upgrade(user)


def test_damage_is_met_reported_and_mended(start, farm):
    farm.judgements.judge("zinc", "copper", "related")
    spoil(farm, "corpus/text")
    user = start(farm.path)
    user.search("zinc")
    assert "copper" in user.listed()
    assert DAMAGED in user.window.pane("examples").message.text()
    assert not user.window.pane("examples").is_filled
    assert DAMAGED in user.notice
    user.take_offer("Check for damage")
    report = user.dialog(VerificationDialog)
    assert report.verdict.text().startswith("1 of the ")
    assert report.model.rows[0].file.endswith("corpus/text.blocks")
    next(each for each in report.buttons.buttons() if each.text() == "Build it again").click()
    user.wait(lambda: user.window.pane("examples").is_filled)
    assert "zinc" in user.window.pane("examples").model.rows[0].text
    assert user.window.marks.verdicts == {"copper/n": "related"}


@pytest.mark.parametrize("name", ["corpus/text", "corpus/tokens", "corpus/links"])
def test_damage_leaves_no_pane_empty_and_crashes_none(start, farm, name):
    spoil(farm, name)
    user, messages = start(farm.path), []
    for name in user.window.layouts.side_panes:
        user.window.layouts.bring_up(name)
        user.wait()
        if not user.window.pane(name).is_filled:
            messages.append(user.window.pane(name).message.text())
    assert all(messages)
    assert any(DAMAGED in each for each in messages)
    assert DAMAGED in user.notice


def test_a_line_that_cannot_be_read_is_not_shown_as_blank(start, farm):
    spoil(farm, "corpus/text")
    user = start(farm.path)
    user.window.layouts.bring_up("concordance")
    pane = user.window.pane("concordance")
    pane.run("zinc")
    user.wait()
    assert not pane.is_filled
    assert DAMAGED in pane.message.text()


def test_a_thesaurus_too_damaged_to_open_can_be_built_again(start, farm):
    spoil(farm, "lexicon/names")
    user = start(farm.path)
    assert DAMAGED in user.notice
    assert not user.session.opened
    user.take_offer("Build it again")
    assert user.session.opened.info.words == farm.info().words


def test_an_upgrade_keeps_the_judgements_and_the_words_visited_meanwhile(start, old, held, qtbot):
    user = start(old)
    entries = user.session.thesaurus.judgements.entries()
    user.search("zinc")
    assert entries
    assert can_upgrade(user)
    ask_to_upgrade(user)
    user.session.search("cat")
    qtbot.waitUntil(lambda: "dog" in user.listed() and user.window.progress.isVisible())
    neighbors = user.listed()
    held.set()
    user.wait()
    assert user.notice == "“old” is upgraded."
    assert user.session.opened.info.format_version == FORMAT_VERSION
    assert [query.word.word for query in user.session.visited[-2:]] == ["zinc", "cat"]
    assert user.listed() == neighbors
    assert user.window.pane("examples").is_filled
    assert user.session.thesaurus.judgements.entries() == entries
    assert not can_upgrade(user)


def test_an_upgrade_can_be_cancelled(start, old, held, qtbot):
    user = start(old)
    ask_to_upgrade(user)
    qtbot.waitUntil(user.window.progress.isVisible)
    user.window.progress.cancel.click()
    held.set()
    user.wait()
    assert user.notice == "Cancelled. Nothing was changed."
    assert Thesaurus.open(old).info().format_version == 1
    assert can_upgrade(user)


def test_an_upgrade_does_not_lead_back_from_another_thesaurus(start, old, farm, held, qtbot):
    user = start(old)
    ask_to_upgrade(user)
    user.window.library.open(farm.path)
    qtbot.waitUntil(lambda: user.session.thesaurus.path == farm.path)
    held.set()
    user.wait()
    assert (user.notice, user.session.thesaurus.path) == ("“old” is upgraded.", farm.path)


def test_a_read_only_thesaurus_says_why_it_is_not_upgraded(start, old, monkeypatch):
    user = start(old)
    monkeypatch.setattr("thesaurus_gui.engine.upkeep.upgrading.is_writable", lambda _: False)
    ask_to_upgrade(user)
    user.wait()
    assert "is read-only, so it cannot be upgraded" in user.notice
    assert Thesaurus.open(old).info().format_version == 1
