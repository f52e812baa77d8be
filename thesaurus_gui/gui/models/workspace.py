"""All that one window holds."""

from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject, Signal

from ... import ThesaurusError, Word
from .columns import Columns
from .library import Library, Partner
from .preferences import Preferences
from .session import Session
from .tasks import Channel, Pace, Runner, Task
from .workbook import Workbook


class Opposites(QObject):
    """The keys of the likely opposites of the word that is looked up."""

    changed = Signal()

    def __init__(self, runner: Runner, session: Session) -> None:
        super().__init__()
        self.keys: set[str] = set()
        self._session, self._channel = session, Channel(runner, bool, Pace.PATIENT)
        session.word_changed.connect(self._follow_word)

    def _follow_word(self) -> None:
        self.keys = set()
        self._channel.drop()
        if word := self._session.headword:
            self._channel.ask(partial(self._session.thesaurus.opposites, word), self._show)

    def _show(self, words: list[Word]) -> None:
        self.keys = {word.key for word in words}
        if words:
            self.changed.emit()


class Workspace:
    def __init__(self, preferences: Preferences) -> None:
        self.preferences, self.runner = preferences, Runner()
        self.session = session = Session(self.runner, preferences)
        self.library = Library(self.runner, session, preferences)
        self.columns = Columns(self.runner, session, preferences)
        self.workbook = Workbook(self.runner, session)
        self.opposites = Opposites(self.runner, session)
        self.exporting = Channel(self.runner, session.complain, Pace.JOB)
        self.other = Partner(self.runner, session, preferences)
        self.manuscript = Partner(self.runner, session, preferences)
        self.columns.remarks += [
            lambda word: "likely opposite" * (word.key in self.opposites.keys),
            lambda word: self.workbook.verdicts.get(word.key, ""),
        ]
        session.thesaurus_changed.connect(self._save_preferences)

    def _save_preferences(self) -> None:
        """Saving now keeps a thesaurus among the recent ones even if the program is killed."""

        def warn(problem: str) -> None:
            self.session.hinted.emit(f"The window's settings are not being kept. {problem}")

        self.runner.in_order(Task(lambda _: self.preferences.save(), bool, warn))

    def close(self) -> None:
        self.session.leaving.emit()
        self.runner.close()
        with suppress(ThesaurusError):  # The user was told of this when a thesaurus was opened.
            self.preferences.save()
