import json
import os
import shutil
import subprocess
import sys

from tests.helpers import user_folders
from tests.released.reading import EDITED, FIXTURES, HOME


def test_every_stored_setting_takes_effect(tmp_path, pytestconfig):
    for name in (EDITED, "older.thesaurus"):
        shutil.copytree(FIXTURES / EDITED, tmp_path / name)
    (tmp_path / "exports").mkdir()
    (config := tmp_path / "thesaurus-gui").mkdir()
    stored = (FIXTURES / "window-1.json").read_text("utf-8")
    (config / "window.json").write_text(stored.replace(HOME, tmp_path.as_posix()), "utf-8")

    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.released.watch_window"],
        cwd=pytestconfig.rootpath,
        env=os.environ | user_folders(tmp_path) | {"QT_QPA_PLATFORM": "offscreen"},
        timeout=400,
    )
    seen = json.loads(printed)

    assert "format-1-edited" in seen["title"]
    assert "goat" in seen["fields"]
    assert seen["recent"][:2] == ["format-1-edited", "older"]
    assert (seen["is dark"], seen["height"]) == (True, 640)
    [first, second] = seen["columns"]
    assert "Cosine" in first
    assert "Jensen-Shannon" in second
    assert any("3" in text for text in seen["column texts"] if text)  # Its own window:3.
    panes = seen["panes"]
    assert {"Entry", "Compare"} <= set(panes["at the start"])
    assert "Map" not in panes["at the start"]
    assert {"Map", "Headwords"} <= set(panes["Explore"])
    assert {"In a sentence", "Sketch"} <= set(panes["Write"])
    assert any(text.startswith(str(tmp_path / "exports")) for text in seen["export"])
