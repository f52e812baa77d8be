"""What the user has picked out around the word. Panes of different jobs follow it."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from .... import Contexts, Word, WordSense
from ...base.evidence import Evidence


class Method(NamedTuple):
    measure: str
    contexts: Contexts


class Selection(QObject):
    method_changed = Signal()
    sense_changed = Signal()
    neighbor_changed = Signal()
    evidence_changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.method = Method("recommended", Contexts())  # What "similar" means at present.
        self.sense: WordSense | None = None  # Stands in for the word, while it is chosen.
        self.neighbor: Word | None = None
        self.evidence: Evidence | None = None

    def set_method(self, method: Method) -> None:
        if method != self.method:
            self.method = method
            self.method_changed.emit()

    def set_sense(self, sense: WordSense | None) -> None:
        if sense != self.sense:
            self.sense = sense
            self.sense_changed.emit()

    def set_neighbor(self, word: Word | None) -> None:
        self.neighbor = word
        self.neighbor_changed.emit()

    def pick(self, word: Word) -> None:
        """Selects a neighbour that the user has pointed at, and shows its examples."""
        self.set_neighbor(word)
        self.show_examples(Evidence((word,)))

    def show_examples(self, evidence: Evidence | None) -> None:
        self.evidence = evidence
        self.evidence_changed.emit()
