"""Writes what a user of the release has stored, into tests/fixtures. See README.md."""

import dataclasses
import json
import os
import shutil
import subprocess
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import thesaurus_gui
from tests.released.corpus import ANIMALS, METALS, sentences
from tests.released.reading import EDITED, FIXTURES, HOME, RECORD
from thesaurus_gui import Thesaurus

# The release hides steps that are dated later than the clock, so these lie well in the past.
LONG_AGO = 1_700_000_000.0


def check_release(release):
    folder = Path(thesaurus_gui.__file__).parent
    commit = subprocess.check_output(["git", "rev-parse", "HEAD"], cwd=folder, text=True)
    assert commit.startswith(release), f"{folder} is not at commit {release}"


def write(name, record):
    text = json.dumps(record, ensure_ascii=False, indent=1)
    (RECORD / name).write_text(text + "\n", encoding="utf-8")


def build():
    Path("animals.txt").write_text(sentences(ANIMALS, 60, 1), encoding="utf-8")
    Path("metals.txt").write_text(sentences(METALS, 60, 2), encoding="utf-8")
    Thesaurus.build("animals.txt", EDITED, terms=["wild horse"], min_count=2, jobs=1)
    thesaurus = Thesaurus.build("metals.txt", EDITED, add=True, jobs=1)
    thesaurus.prepare()  # A thesaurus that has been used holds cached tables.
    return thesaurus


def edits(judgements):
    """Pauses after each step."""
    yield judgements.add_sense("cat", "pet")
    yield judgements.add_sense("cat", "wild beast")
    yield judgements.add("cat", "moggy", "synonym", "pet")
    yield judgements.judge("cat", ["dog", "rabbit"], "related", "pet")
    yield judgements.add("cat", "Félidé", "broader", "wild beast")
    yield judgements.add("cat", "snow leopard", "narrower", "wild beast")
    yield judgements.judge("cat", "duck", "rejected")
    yield judgements.move("cat", "fox", "wild beast")
    yield judgements.add_example("cat", "The cat dozed by the stove.", "diary.txt", "pet")
    yield judgements.add_example("cat", "A cat’s tracks crossed the snow.")
    yield judgements.set_note("cat", "Informal: “moggy”.\nCompare γάτα.")
    yield judgements.judge("tame/a", "wild/a", "antonym")
    yield judgements.rename_sense("cat", "pet", "house pet")
    yield judgements.judge("copper", "zinc", "related")
    yield judgements.remove("cat", "rabbit")
    yield judgements.clear("tame/a")


def write_judgements(judgements):
    """Records the entries after each step. The last two steps are left to redo."""
    states = [{"step": "", "entries": []}]
    for _ in edits(judgements):
        entries = [*map(dataclasses.asdict, judgements.entries())]
        states.append({"step": judgements.undo_label(), "entries": entries})
    judgements.undo()
    judgements.undo()
    judgements.export(FIXTURES / "judgements-1.json")
    write("history.json", {"current": len(states) - 3, "states": states})


def write_contents(thesaurus):
    counts = {word.key: word.count for word in thesaurus.words()}
    examples = [[each.document, each.text] for each in thesaurus.examples("wild horse")]
    write("contents.json", {"counts": counts, "examples": sorted(examples)})


def write_window_settings(home):
    """Uses the release's own window, whose modules later commits need not have."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from thesaurus_gui import Contexts
    from thesaurus_gui.gui.application import open_window
    from thesaurus_gui.gui.explore.models.columns import Choice
    from thesaurus_gui.gui.shell.state.preferences import Preferences

    def settle():
        QTest.qWait(300)
        while not space.runner.is_idle:
            QTest.qWait(50)

    _application = QApplication([])
    preferences = Preferences(home / "config", home / "data")
    preferences.remember(home / "older.thesaurus", "zinc/n")
    preferences.set("export", str(home / "exports"))
    window = open_window(preferences, [home / EDITED])
    space = window.workspace
    settle()
    window.showNormal()
    window.resize(780, 640)
    window.set_appearance("Dark")
    space.session.search("goat")
    for column in space.columns.all[2:]:
        space.columns.remove(column)
    space.columns.change(space.columns.all[0], Choice("cosine-ppmi", Contexts("window:3")))
    # Each layout gets a pane that it lacks by default.
    for layout, pane in (("Explore", "Headwords"), ("Write", "Sketch"), ("Edit", "Compare")):
        window.show_layout(layout)
        window.bring_up(pane)
        settle()
    window.docks.all["Map"].close()
    window.close()
    text = (home / "config" / "window.json").read_text("utf-8")
    assert len(json.loads(text)["columns"]) == 2
    (FIXTURES / "window-1.json").write_text(text.replace(str(home), HOME), "utf-8")


if __name__ == "__main__":
    check_release("6445bda")
    with TemporaryDirectory() as scratch, chdir(scratch):
        thesaurus = build()
        with patch("time.time", return_value=LONG_AGO):
            write_judgements(thesaurus.judgements)
        write_contents(thesaurus)
        shutil.rmtree(FIXTURES / EDITED, ignore_errors=True)
        shutil.copytree(EDITED, FIXTURES / EDITED, ignore=shutil.ignore_patterns("*.lock"))
        for file in (FIXTURES / EDITED).rglob("*.json"):
            file.write_text(file.read_text("utf-8").replace(scratch, HOME), "utf-8")
        write_window_settings(Path(scratch))
