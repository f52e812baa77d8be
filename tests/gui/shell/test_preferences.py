import json

import pytest


@pytest.mark.parametrize("stored", ["[" * 100_000, '{"recent": ', "", "3"], ids=len)
def test_unreadable_settings_are_kept_aside_and_the_user_is_told(start, farm, tmp_path, stored):
    (config := tmp_path / "home" / "config").mkdir(parents=True)
    (config / "window.json").write_text(stored)
    user = start(farm.path)
    assert user.session.thesaurus.path == farm.path
    assert "starts with the defaults" in user.notice
    assert (config / "window.damaged.json").read_text() == stored


def test_settings_that_cannot_be_saved_are_reported(start, farm, tmp_path):
    user = start(farm.path)
    (saved := tmp_path / "home" / "config" / "window.json").unlink()
    saved.mkdir()
    user.window.library.open(farm.path)
    user.wait()
    assert "not being kept" in user.window.statusBar().currentMessage()


def test_a_last_thesaurus_that_is_away_is_not_replaced_in_silence(start, farm, build):
    start(build("The cat sat on the mat.").path).window.close()
    start(farm.path).window.close()
    farm.path.rename(farm.path.with_name("away"))
    user = start()
    assert f"{farm.path}, is not there now" in user.notice
    assert farm.path in user.window.preferences.recent


def test_settings_are_saved_without_a_closing_and_two_windows_keep_each_others(start, farm):
    one, other = start(farm.path), start(farm.path)
    saved = one.window.preferences.manuscripts.parents[1] / "config" / "window.json"
    other.window.jobs["write"].text_size.change(1)
    other.qtbot.waitUntil(lambda: json.loads(saved.read_text()).get("text size") == 4)
    other.window.close()
    one.window.close()
    assert json.loads(saved.read_text())["text size"] == 4
