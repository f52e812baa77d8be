"""Writes what a user of version 1.1.0 has stored, into tests/fixtures. See README.md."""

import dataclasses
import os
import shutil
from contextlib import chdir
from pathlib import Path
from unittest.mock import patch

from tests.released.corpus import ANIMALS, METALS, THINGS, sentences
from tests.released.reading import EDITED_2, FIXTURES, HOME
from tests.released.write_fixtures import LONG_AGO, check_release, write
from thesaurus_gui import Thesaurus

FILES = {
    "texts/animals.txt": sentences(ANIMALS, 60, 1),
    "texts/metals.txt": sentences(METALS, 60, 2),
    "texts/later/things.txt": sentences(THINGS, 30, 3),
    "texts/notes.csv": "date,text\n1899-12-31,The child fed the cat.\n1900-01-01,A cat slept.\n",
    "sheet.csv": "file,author,year,date\nanimals,Brontë,1847,1847-10-16\nmetals,Verne,1864,\n"
    "later/things.txt,Wells,1901,1901-05-02\n",
    "diary.txt": "The night was cold.\n\nWe stayed in the café.\n",
    "letter.txt": "The farmer fed the happy goat.\n",
    "th_en.dat": "UTF-8\ngoat|1\n(noun)|billy|nanny\n",
}
SUBCORPORA = {
    "early": "year<1900",
    "Brontë or Wells": 'author="Brontë" or author=W*',
    "new century": "date>=1900-01-01",
}


def build():
    for name, text in FILES.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")
    thesaurus = Thesaurus.build("texts", EDITED_2, terms=["wild horse"], min_count=2, jobs=1)
    thesaurus.import_metadata("sheet.csv")
    for name, where in SUBCORPORA.items():
        thesaurus.save_subcorpus(name, where)
    # A thesaurus that has been used holds cached tables.
    thesaurus.prepare()
    thesaurus.find("cat")
    return thesaurus


def edits(judgements):
    """Pauses after each step."""
    yield judgements.add_to_worklist(["cat", "copper", "unicorn"])
    yield judgements.add_sense("cat", "pet")
    yield judgements.add_sense("cat", "wild beast")
    yield judgements.define("cat", "pet", "A small animal that is kept at home.")
    yield judgements.set_sense_note("cat", "pet", "See ¶ 4.\nCompare γάτα.")
    yield judgements.add("cat", "moggy, puss", "synonym", "pet")
    yield judgements.label("cat", "moggy", ["informal", "Yorkshire"])
    yield judgements.order_words("cat", ["puss", "moggy"], "pet")
    yield judgements.add("cat", "Félidé", "broader", "wild beast")
    yield judgements.judge("cat", "duck", "rejected")
    yield judgements.add_example("cat", "The cat dozed by the stove.", "diary.txt", "pet")
    yield judgements.order_senses("cat", ["wild beast", "pet"])
    yield judgements.set_note("cat", "Informal: “moggy”.")
    yield judgements.set_status("cat", "done")
    yield judgements.judge("copper", "zinc", "related")
    yield judgements.remove("cat", "puss")


def write_judgements(judgements):
    """Records the entries after each step. The last two steps are left to redo."""
    states = [{"step": "", "entries": []}]
    for _ in edits(judgements):
        entries = [*map(dataclasses.asdict, judgements.entries())]
        states.append({"step": judgements.undo_label(), "entries": entries})
    judgements.undo()
    judgements.undo()
    judgements.export(FIXTURES / "judgements-2.json")
    history = {"current": len(states) - 3, "labels": judgements.usage_labels(), "states": states}
    write("history-1.1.json", history)


def write_contents(thesaurus):
    def documents(name):
        return [each.value for each in thesaurus.within(name).spread("the", "document")]

    contents = {
        "counts": {word.key: word.count for word in thesaurus.words()},
        "neighbors": {each.key: each.score for each in thesaurus.neighbors("cat", k=0)},
        "fields": {f.name: {v.value: v.documents for v in f.values} for f in thesaurus.fields()},
        "subcorpora": {name: [where, documents(name)] for name, where in SUBCORPORA.items()},
    }
    write("contents-1.1.json", contents)


def use_the_window(home):
    """Uses the release's own window, whose modules later commits need not have."""
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from PySide6.QtGui import QTextCursor
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from thesaurus_gui import Contexts
    from thesaurus_gui.gui.application import open_window
    from thesaurus_gui.gui.explore.models.columns import ColumnChoice
    from thesaurus_gui.gui.shell.state.preferences import Preferences

    def settle():
        QTest.qWait(300)
        while not space.runner.is_idle:
            QTest.qWait(50)

    _application = QApplication([])
    preferences = Preferences(home / "config", home / "data")
    preferences.set("export", str(home / "exports"))
    preferences.set("text size", 5)
    window = open_window(preferences, [home / EDITED_2])
    space = window.workspace
    settle()
    window.showNormal()
    window.resize(780, 640)
    window.set_appearance("Dark")
    space.references.add(home / "th_en.dat")
    window.show_layout("Write")
    for name, typed in (("letter.txt", "Yours truly"), ("diary.txt", "It cost 5\xa0€ — “dear”.")):
        space.manuscript.open(home / name)  # The second text puts the edited first one aside.
        settle()
        cursor = QTextCursor(space.manuscript.document)
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.insertText(typed)
    window.show_layout("Research")
    space.concordancer.find('[lemma="cat"]')
    settle()
    window.docks.all["Spread"].close()
    window.show_layout("Explore")
    space.session.search("goat")
    for column in space.columns.all[2:]:
        space.columns.remove(column)
    space.columns.change(space.columns.all[0], ColumnChoice("cosine-ppmi", Contexts("window:3")))
    window.bring_up("Headwords")
    settle()
    window.close()


def keep(source, name):
    shutil.rmtree(FIXTURES / name, ignore_errors=True)
    shutil.copytree(source, FIXTURES / name, ignore=shutil.ignore_patterns("*.lock"))


if __name__ == "__main__":
    check_release("ec299bf")
    # Stored paths have checksums, so they cannot be rewritten: the work is really done in HOME.
    (home := Path(HOME)).mkdir()
    with chdir(home):
        thesaurus = build()
        with patch("time.time", return_value=LONG_AGO):
            write_judgements(thesaurus.judgements)
        write_contents(thesaurus)
        keep(EDITED_2, EDITED_2)
        use_the_window(home)
        keep("data/manuscripts", "manuscripts-1.1")
        shutil.copy("config/window.json", FIXTURES / "window-1.1.json")
    shutil.rmtree(home)
