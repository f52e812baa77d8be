"""The list of the small window. It leaves the main window's word and history as they are."""

import re

from PySide6.QtCore import Qt

from ...shell.state.session import Session
from .listing import WordListing
from .sentence_models import SentenceModels
from .word_list import OtherWord

_LONGEST = 200  # characters
_NO_WORD = "Type a word, or select one in any program before you look it up."
_TOO_LONG = f"That is too long to look up. The limit is {_LONGEST} characters."
_AROUND = re.compile(r"^[^\w*?]+|[^\w*?]+$")


def as_search(selected: str) -> str:
    """A selection often takes in the comma, quotation marks or question mark beside its word."""
    return _AROUND.sub("", " ".join(selected.replace("\u00ad", "").split())).rstrip("?")


class LookUp(WordListing):
    def __init__(self, session: Session) -> None:
        super().__init__(session, SentenceModels(session), _NO_WORD)
        self.typed = ""
        # Queued, as the reference changes with the thesaurus, and must do so first.
        for changed in (session.thesaurus_changed, session.reference_changed):
            changed.connect(self._ask_again, Qt.ConnectionType.QueuedConnection)

    def search(self, typed: str) -> None:
        self.typed = typed.strip()
        if len(self.typed) > _LONGEST:
            self.typed = ""
            self._asking.drop()
            self._say(_TOO_LONG)
            return
        self._say("Looking…")  # Enter must not copy a word of the last list.
        self._ask()

    def look_up(self, word: OtherWord) -> None:
        self.search(word.lemma)

    def to_paste(self, word: OtherWord) -> str:
        """It will mostly be pasted over the selected word, so it takes that word's capital."""
        is_capitalised = self.typed.istitle() and len(self.typed) > 1
        return word.text[0].upper() + word.text[1:] if is_capitalised else word.text

    def _ask_again(self) -> None:
        if self.typed:
            self._ask()

    def _ask(self) -> None:
        if not self.typed:
            self._asking.drop()
            self._say(_NO_WORD)
        elif self._session.opened:
            self._search(self.typed, lambda: "auto")
