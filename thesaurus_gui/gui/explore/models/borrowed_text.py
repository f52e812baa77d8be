"""General English has no sentences, so its examples are borrowed from another thesaurus."""

import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from .... import Progress, Thesaurus, ThesaurusError
from ...shell.state.preferences import Preferences
from ...shell.state.recipes import open_sample


class BorrowedText:
    """The user's last English corpus, or else the sample."""

    def __init__(self, preferences: Preferences) -> None:
        self._preferences, self._lock = preferences, threading.Lock()
        self._recent: list[Path] = []
        self._lender: Thesaurus | None = None

    def opener(self) -> Callable[[Progress], Thesaurus]:
        """A function to call in a task. The first call may have to build the sample."""
        recent = [*self._preferences.recent]

        def lender(progress: Progress) -> Thesaurus:
            with self._lock:
                if self._lender is None or recent != self._recent:
                    self._lender, self._recent = self._open(recent, progress), recent
                return self._lender

        return lender

    def _open(self, recent: list[Path], progress: Progress) -> Thesaurus:
        for path in recent:
            with suppress(ThesaurusError):  # The pane names the one that it does use.
                thesaurus = Thesaurus.open(path)
                if thesaurus.has_text and thesaurus.settings.language == "en":
                    return thesaurus
        return open_sample(self._preferences.sample, progress)
