"""The fields that narrow a list by first letters, syllables or rhyme."""

from PySide6.QtWidgets import QComboBox, QWidget

from ...base.tasks import delayed
from ...widgets.boxes import row
from ...widgets.controls import field, named
from ..models.listing import WordListing
from ..models.search import Narrowing

_PAUSE = 250  # The list is narrowed this many ms after the last key.
_MOST_SYLLABLES = 6


class NarrowingBar(QWidget):
    """It narrows only while it is in sight, so no list is ever short for an unseen reason."""

    def __init__(self, listing: WordListing) -> None:
        super().__init__()
        self._listing = listing
        self.letters = field("First letters", "Begins with")
        self.rhyme = field("Rhymes with", "Rhymes with")
        self.syllables = named(QComboBox(), "Syllables")
        several = (f"{count} syllables" for count in range(2, _MOST_SYLLABLES + 1))
        self.syllables.addItems(["Any length", "1 syllable", *several])
        self.setLayout(row(self.letters, self.syllables, self.rhyme, margins=(10, 0, 10, 4)))
        self._pause = delayed(self, _PAUSE, self._narrow)
        for box in (self.letters, self.rhyme):
            box.textEdited.connect(lambda: self._pause.start())
            box.returnPressed.connect(self._narrow)
        self.syllables.currentIndexChanged.connect(lambda: self._narrow())
        self.hide()

    def set_open(self, is_open: bool) -> None:
        self.setVisible(is_open)
        if is_open:
            self.letters.setFocus()
            return
        self.letters.clear()
        self.rhyme.clear()
        self.syllables.setCurrentIndex(0)
        self._narrow()

    def _narrow(self) -> None:
        self._pause.stop()
        letters, rhyme = self.letters.text().strip(), self.rhyme.text().strip()
        self._listing.narrow(Narrowing(letters, self.syllables.currentIndex() or None, rhyme))
