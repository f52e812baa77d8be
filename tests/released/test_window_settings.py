import json
import os
import shutil
import subprocess
import sys

import pytest

from tests.helpers import user_folders
from tests.released.reading import EDITED, EDITED_2, FIXTURES, HOME


def watch(home, settings, pytestconfig):
    """What the window shows when it starts with these settings."""
    (home / "exports").mkdir()
    (config := home / "thesaurus-gui").mkdir(exist_ok=True)
    copy_from_home(FIXTURES / settings, config / "window.json", home)
    printed = subprocess.check_output(
        [sys.executable, "-m", "tests.released.watch_window"],
        cwd=pytestconfig.rootpath,
        env=os.environ | user_folders(home) | {"QT_QPA_PLATFORM": "offscreen"},
        timeout=400,
    )
    return json.loads(printed)


def copy_from_home(source, target, home):
    target.write_text(source.read_text("utf-8").replace(HOME, home.as_posix()), "utf-8")


def test_the_settings_and_the_draft_of_version_1_1(tmp_path, pytestconfig):
    shutil.copytree(FIXTURES / EDITED_2, tmp_path / EDITED_2)
    (tmp_path / "th_en.dat").write_text("UTF-8\ngoat|1\n(noun)|billy|nanny\n")
    drafts = shutil.copytree(FIXTURES / "manuscripts-1.1", tmp_path / "thesaurus-gui/manuscripts")
    copy_from_home(drafts / "current.json", drafts / "current.json", tmp_path)
    seen = watch(tmp_path, "window-1.1.json", pytestconfig)

    assert "format-2-edited" in seen["title"]
    assert "goat" in seen["fields"]
    assert (seen["is dark"], seen["height"], len(seen["columns"])) == (True, 640, 2)
    assert "Cosine" in seen["columns"][0]
    assert "Headwords" in seen["panes"]["Explore"]
    assert {"Counts", "Spread"} & set(seen["panes"]["Research"]) == {"Counts"}
    assert seen["text"] == "The night was cold.\n\nWe stayed in the café.\nIt cost 5\xa0€ — “dear”."
    assert seen["text scale"] == pytest.approx(1.12**5, 0.02)
    assert "billy" in seen["other words"][0]  # It is only in the user's MyThes file.
    assert seen["last query"] == '[lemma="cat"]'
    assert any(text.startswith(str(tmp_path / "exports")) for text in seen["export"])
    [put_aside] = drafts.glob("letter *.txt")
    assert put_aside.read_text() == "The farmer fed the happy goat.\nYours truly"


def test_the_settings_of_version_1_0(tmp_path, pytestconfig):
    for name in (EDITED, "older.thesaurus"):
        shutil.copytree(FIXTURES / EDITED, tmp_path / name)
    seen = watch(tmp_path, "window-1.json", pytestconfig)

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
    assert {"Your text", "Sketch"} <= set(panes["Write"])
    assert any(text.startswith(str(tmp_path / "exports")) for text in seen["export"])
