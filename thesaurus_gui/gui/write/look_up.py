"""Look-ups from other programs, with the main window or without it."""

from functools import cached_property

from PySide6.QtCore import QObject, Signal

from ..base.commands import Commands
from ..base.tasks import Runner
from ..shell.state.library import Library
from ..shell.state.preferences import Preferences
from ..shell.state.search import SearchRules
from ..shell.state.session import Session
from .models.references import References
from .views.look_up import LookUpWindow
from .views.text_size import TextSize


class LookUps(QObject):
    requested = Signal(str)  # It may be sent from any thread.

    def __init__(self, session: Session, preferences: Preferences) -> None:
        super().__init__()
        self.session, self._preferences = session, preferences
        self.requested.connect(self._show)

    @cached_property
    def window(self) -> LookUpWindow:
        return LookUpWindow(self.session, TextSize(self._preferences))

    def _show(self, text: str) -> None:
        self.window.look_up(text)


class LoneLookUps(LookUps):
    """It opens the last thesaurus itself, and saves no settings."""

    def __init__(self, preferences: Preferences) -> None:
        session = Session(Runner(), preferences, SearchRules(Commands()))
        super().__init__(session, preferences)
        self._library, self._references = (
            Library(session, preferences),
            References(session, preferences),
        )
        session.notified.connect(self._follow_notice)
        self._library.resume()

    def _follow_notice(self, text: str, _: object, is_problem: bool) -> None:
        if is_problem and not self.session.opened:
            self.window.say(text)
