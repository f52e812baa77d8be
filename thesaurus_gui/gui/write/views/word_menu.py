"""The menu of a right click in the text, which begins with the word's replacements."""

from functools import partial

from PySide6.QtCore import QObject, QPoint, Qt
from PySide6.QtWidgets import QMenu

from ...base.tasks import delayed
from ...widgets.controls import action, literal
from ..models.changes import about_change
from ..models.habits import Habits
from ..models.manuscript import ManuscriptDocument
from ..models.other_words import OtherWords
from .page import Page

_MOST_WORDS = 5  # of one group
_MOST_GROUPS = 2
_PATIENCE = 1_000  # ms. The menu waits for its words, so that no item moves under the pointer.


class WordMenu(QObject):
    def __init__(
        self, page: Page, manuscript: ManuscriptDocument, words: OtherWords, habits: Habits
    ) -> None:
        super().__init__(page)
        self._page, self._manuscript, self._words, self._habits = page, manuscript, words, habits
        self._at = QPoint()
        self._waiting = delayed(self, _PATIENCE, self._pop_up)
        words.changed.connect(self._follow_words)
        page.cursorPositionChanged.connect(self._waiting.stop)

    def open_at(self, point: QPoint) -> None:
        self._at = point
        self._waiting.start(_PATIENCE if self._words.is_busy else 0)

    def _follow_words(self) -> None:
        if self._waiting.isActive():
            self._waiting.start(0)

    def _add_words(self, menu: QMenu) -> None:
        words = self._words
        if words.is_busy:
            action(menu, "Still looking for other words…", bool, enabled=False)
            return
        groups = (
            [w for w in group.words if w.strong and w.replacement] for group in words.found.groups
        )
        listed = {
            w.text: w
            for group in [*filter(None, groups)][:_MOST_GROUPS]
            for w in group[:_MOST_WORDS]
        }
        for word in listed.values():
            action(menu, literal(word.labelled), partial(words.accept, word))
        if words.span and not listed:
            action(menu, "No good match", bool, enabled=False)

    def _pop_up(self) -> None:
        menu, position = QMenu(self._page), self._page.textCursor().position()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._add_words(menu)
        menu.addSeparator()
        if change := self._page.change_at(position):
            title = f"Take back “{about_change(change, self._manuscript.text)}”"
            action(menu, literal(title), partial(self._manuscript.take_back, change))
        for habit in self._habits.at(position):
            ignore = partial(self._habits.ignored.toggle, habit.text)
            action(menu, literal(f"Ignore “{habit.text}” in this text"), ignore)
        menu.addSeparator()
        usual = self._page.createStandardContextMenu()
        usual.setParent(menu, usual.windowFlags())
        menu.addActions(usual.actions())
        menu.popup(self._at)
