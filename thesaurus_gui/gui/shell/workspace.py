"""All that one window holds."""

import gc
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal

from ... import Opposite
from ..base.tasks import Channel, Pace, Runner, Task
from ..base.wording import source_name
from ..edit.models.workbook import Workbook
from ..edit.models.worklist import Worklist
from ..explore.models.borrowed_text import BorrowedText
from ..explore.models.columns import Columns
from ..research.models.concordance import Concordancer
from ..research.models.subcorpora import Subcorpora
from ..write.models.habits import Habits
from ..write.models.manuscript import ManuscriptDocument
from ..write.models.other_words import OtherWords
from ..write.models.references import References
from .state.library import Library, Partner
from .state.preferences import Preferences
from .state.saving import SavingClock, Unsaved
from .state.session import Session
from .state.upkeep import Checker

_SETTINGS_PAUSE = 2_000  # The settings are saved this many ms after the last change.
_LETTING_GO = 500  # ms after a change of thesaurus, when the tasks on the last one have ended.


class Opposites(QObject):
    """The opposites of the word that is looked up, from the texts and from the reference."""

    changed = Signal()

    def __init__(self, runner: Runner, session: Session, references: References) -> None:
        super().__init__()
        self.keys: dict[str, str] = {}  # For each opposite's key, a remark that gives its source.
        self._session, self._channel = session, Channel(runner, bool, Pace.PATIENT)
        session.word_changed.connect(self._follow_word)
        references.changed.connect(self._follow_word)

    def _follow_word(self) -> None:
        self.keys = {}
        self._channel.drop()
        if word := self._session.headword:
            thesaurus, reference = self._session.thesaurus, self._session.reference
            self._channel.ask(partial(thesaurus.known_opposites, word, reference), self._show)

    def _show(self, opposites: list[Opposite]) -> None:
        def remark(sources: tuple[str, ...]) -> str:
            kind = "likely opposite" if sources == ("corpus",) else "opposite"
            return f"{kind}, from {' and '.join(map(source_name, sources))}"

        self.keys = {each.word.key: remark(each.sources) for each in opposites}
        if opposites:
            self.changed.emit()


class Workspace:
    def __init__(self, preferences: Preferences) -> None:
        self.preferences, self.runner = preferences, Runner()
        self.session = session = Session(self.runner, preferences)
        self.library = Library(self.runner, session, preferences)
        self.checker = Checker(self.runner, session, self.library)
        self.references = References(self.runner, session, preferences)
        self.references.language_met.connect(self.library.offer_language)
        self.borrowed_text = BorrowedText(preferences)
        self.columns = Columns(self.runner, session, preferences)
        self.workbook = Workbook(self.runner, session)
        self.worklist = Worklist(self.runner, session, self.workbook)
        self.opposites = Opposites(self.runner, session, self.references)
        self.exporting = Channel(self.runner, session.complain, Pace.JOB)
        self.other = Partner(self.runner, session, preferences)
        self.subcorpora = Subcorpora(self.runner, session)
        self.concordancer = Concordancer(self.runner, session, preferences)
        self.manuscript = ManuscriptDocument(self.runner, session, preferences.manuscripts)
        self.habits = Habits(self.runner, session, self.manuscript)
        self.other_words = OtherWords(self.runner, session, self.manuscript, self.references)
        self.other_words.language_met.connect(self.library.offer_language)
        self.columns.remarks += [
            lambda word: self.opposites.keys.get(word.key, ""),
            lambda word: self.workbook.verdicts.get(word.key, ""),
        ]
        self._settings_clock = SavingClock(self.runner, _SETTINGS_PAUSE)
        self._settings_clock.struck.connect(self._save_preferences)
        preferences.on_change = self._settings_clock.note_change
        session.thesaurus_changed.connect(self._save_preferences)
        # A thesaurus's parts refer to each other, so only a full collection frees the last one.
        self._collecting = QTimer(self.runner, singleShot=True, interval=_LETTING_GO)
        self._collecting.timeout.connect(lambda: gc.collect())
        session.thesaurus_changed.connect(self._collecting.start)

    def _save_preferences(self) -> None:
        def warn(problem: str) -> None:
            self.session.hinted.emit(f"The window's settings are not being kept. {problem}")

        self._settings_clock.stop()
        self.runner.in_order(Task(lambda _: self.preferences.save(), bool, warn))

    def save_everything(self) -> Unsaved | None:
        """Waits for the disk. Returns the first piece of typing that could not be kept."""
        self.session.leaving.emit()
        self.manuscript.flush()
        self._save_preferences()
        self.runner.finish_edits()
        return self.manuscript.unsaved or self.workbook.notes.unsaved
