"""Draws docs/images/*.png from the sample: `python scripts/screenshots.py [FOLDER] [--dark]`.

The atlas is of the novels in THESAURUS_DATA, and is left out without them.
It needs a display, such as Xvfb's. Set QT_SCALE_FACTOR=2 to see the window at double scale.
"""

import argparse
import os
import tempfile
import time
from functools import partial
from pathlib import Path

import docx
from PySide6.QtCore import QEvent
from PySide6.QtGui import QFont, QImage
from PySide6.QtWidgets import QApplication, QWidget

from thesaurus_gui import Judgements, Thesaurus, Word
from thesaurus_gui.gui.application import open_window
from thesaurus_gui.gui.atlas.models.sides import halves
from thesaurus_gui.gui.base.evidence import Evidence
from thesaurus_gui.gui.research.models.line_filters import Near
from thesaurus_gui.gui.shell.dialogs.build import BuildDialog
from thesaurus_gui.gui.shell.state.preferences import Preferences

QUIET = 0.4  # seconds without work, after which the window is taken to be at rest
AMBIGUOUS = ("duty", "interest", "state", "order")
# Its first line is a heading, and stars mark italics.
STORY = """\
3. The Night Ferry
It was a cold night, and the *Marigold* was very late. Nora stood under the lamp and watched the \
water. She had really meant to leave in the morning, but the morning had just slipped away.
Suddenly a gleam showed far out. It was very small, and she just could not tell whether it was \
moving. She took a deep breath. A man in a big coat walked down the steps and looked at \
the gleam too.
“That’s her,” he said. “She’s *always* slow against the tide.”
Nora nodded. She was very tired, and she had an odd wish to tell him everything: the letter, the \
empty house, the job that she had just given up. Instead she took a deep breath and asked \
him the time.
Then a powerful wind came off the estuary, and the bell rang twice. Suddenly the ferry was there, \
very tall and very bright, and the man picked up her bag as if he had come for nothing else. Nora \
took a deep breath, and suddenly she was not cold at all.
"""
REVISIONS = {"cold": "raw", "big": "heavy", "an odd": "a strange", "very tired": "exhausted"}
SENSES = {  # Each with the number of a line to tag, and its definition.
    "obligation": (1, "what one is bound to do"),
    "tax": (3, "a charge on goods, as in *customs duty*"),
}


def write_entry(thesaurus: Thesaurus, judgements: Judgements, duty: Word) -> None:
    drafted = judgements.entry(duty)
    for old, (name, (line, definition)) in zip(drafted.senses, SENSES.items(), strict=True):
        words = drafted.words_in(old)
        judgements.discard(duty, words[3:])
        judgements.mark(duty, [*words[:3], *drafted.examples_in(old)], "synonym")
        judgements.edit_sense(duty, old, name, definition)
        judgements.tag(duty, thesaurus.lines(duty)[line].id, name)


def write_chapter(path: Path) -> None:
    document, (title, *paragraphs) = docx.Document(), STORY.splitlines()
    document.add_heading(title, 1)
    for text in paragraphs:
        paragraph = document.add_paragraph()
        for number, run in enumerate(text.split("*")):
            paragraph.add_run(run).italic = bool(number % 2)
    document.save(path)


class Studio:
    def __init__(self, home: Path, folder: Path, appearance: str) -> None:
        self.home, self.folder = home, folder
        preferences = Preferences(home, home)
        preferences.set("appearance", appearance)
        self.window = open_window(preferences, [])
        self.settle()

    def settle(self) -> None:
        busy = time.monotonic()
        while time.monotonic() - busy < QUIET:
            QApplication.processEvents()
            # Only a running event loop would delete the tab bars of the last layout.
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            time.sleep(0.01)
            is_idle = self.window.runner.is_idle and self.window.jobs["write"].habits.is_current
            busy = busy if is_idle else time.monotonic()

    def search(self, word: str) -> None:
        self.window.session.search(word)
        self.settle()

    def take(self, name: str, widget: QWidget | None = None) -> None:
        self.settle()
        self.window.statusBar().clearMessage()
        picture = (widget or self.window).grab().toImage()
        if not picture.convertToFormat(QImage.Format.Format_RGB888).save(
            str(self.folder / f"{name}.png"), None, 0
        ):
            raise OSError(f"Could not write to {self.folder}.")

    def explore(self) -> None:
        tree = self.window.pane("why").tree
        tree.setCurrentIndex(
            tree.source.find(lambda item: isinstance(item, Evidence) and item.display == "blessing")
        )
        tree.picked.emit(tree.current)
        self.take("explore")
        thesaurus = self.window.session.thesaurus
        self.search(next(word for word in AMBIGUOUS if len(thesaurus.senses(word)) > 1))
        self.window.layouts.bring_up("senses")
        self.window.pane("map").by_sense.click()
        self.take("senses")

    def edit(self) -> None:
        window, book = self.window, self.window.jobs["edit"].workbook
        self.search("duty")
        window.layouts.show("edit")
        window.jobs["edit"].drafter.draft()
        self.settle()
        book.edit(partial(write_entry, window.session.thesaurus))
        window.sorting.sort_all()
        window.layouts.bring_up("sketch")
        book.apply(lambda judgements: judgements.add_to_worklist("liberty, power, war, give up"))
        self.take("entry")

    def write(self) -> None:
        self.window.layouts.show("write")
        write_chapter(path := self.home / "Chapter 3.docx")
        manuscript = self.window.jobs["write"].manuscript
        page = self.window.pane("your-text").editor
        manuscript.open(path)
        self.settle()
        page.setFocus()
        for old, new in REVISIONS.items():
            manuscript.document.find(old).insertText(new)
        page.go_to(manuscript.text.index("powerful") + 1)
        page.clicked.emit()
        self.take("write")
        self.window.library.open_sample()
        self.window.layouts.show("explore")
        self.settle()

    def research(self) -> None:
        window, concordancer = self.window, self.window.jobs["research"].concordancer
        window.layouts.show("research")
        self.window.jobs["research"].subcorpora.choose("year>=1900")
        self.search("tax/n")
        window.pane("concordance").run('[pos="a"] [lemma="tax"]')
        concordancer.narrow(Near("income", 5, 5, is_absent=True))
        concordancer.set_order("node")
        window.layouts.bring_up("keywords")
        window.layouts.bring_up("spread")
        self.take("research")
        self.window.jobs["research"].subcorpora.choose("")

    def compare(self) -> None:
        self.window.layouts.show("explore")
        self.window.jobs["research"].subcorpora.choose("year<1900")
        self.window.jobs["research"].compared.open_part("year>=1900")
        self.settle()
        self.search("power")
        self.window.layouts.bring_up("difference")
        self.window.layouts.bring_up("compare")
        self.take("compare")
        self.window.jobs["research"].subcorpora.choose("")

    def atlas(self) -> None:
        if not (data := os.environ.get("THESAURUS_DATA")):
            return
        novels = Thesaurus.build(Path(data, "corpora/novels.tar.xz"), self.home / "novels")
        novels.metadata_from_names("ENG{year:4}{}_{author}")
        window, survey = self.window, self.window.jobs["atlas"].survey
        window.library.open(novels.path)
        self.settle()
        window.layouts.show("atlas")
        self.settle()
        survey.pick_theme(next(each for each in survey.atlas.themes if "ship" in each.words))
        (documents := window.pane("theme-documents").table).setFocus()
        self.settle()
        documents.setCurrentIndex(documents.source.index(0, 0))
        documents.picked.emit(documents.current)
        self.take("atlas")
        survey.drop_rings()
        survey.compare(halves(novels.fields())[0])
        self.take("halves")

    def build(self) -> None:
        window = self.window
        dialog = BuildDialog(window, window.session, window.library, window.preferences)
        dialog.sample.setChecked(True)
        dialog.output.setText("Sample.thesaurus")
        dialog.more.click()
        dialog.open()
        self.take("build", dialog)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "folder", nargs="?", type=Path, default=Path(__file__).parents[1] / "docs/images"
    )
    parser.add_argument("--dark", action="store_true")
    arguments, application = parser.parse_args(), QApplication([])
    font = application.font()
    font.setStyleStrategy(QFont.StyleStrategy.NoSubpixelAntialias)  # Which makes smaller files.
    application.setFont(font)
    arguments.folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        studio = Studio(Path(home), arguments.folder, "Dark" if arguments.dark else "Light")
        for scene in (
            studio.write,
            studio.explore,
            studio.edit,
            studio.research,
            studio.compare,
            studio.atlas,
            studio.build,
        ):
            scene()
        studio.window.close()
    application.quit()


if __name__ == "__main__":
    main()
