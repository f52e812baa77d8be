"""The writer's own text, with its habits and its changes beside it."""

from bisect import bisect_left, bisect_right
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QMenu, QSizePolicy, QSplitter, QTextEdit

from .... import Change
from ...base.tasks import delayed
from ...base.wording import counted
from ...shell.pane import Pane
from ...shell.state.session import Session
from ...widgets.controls import action, button, digits, menu_button, named
from ...widgets.files import ask_for_file, ask_to_save
from ...widgets.theme import series_color
from ..models.finder import Finder
from ..models.habits import Habits
from ..models.manuscript import ManuscriptDocument
from ..models.other_words import OtherWords
from ..models.passages import Span, cursor_over
from .changes import ChangeList
from .find import FindBar
from .habits import HabitLists
from .page import Page
from .text_size import TextSize
from .word_menu import WordMenu

_PAUSE = 250  # Other words are looked for this many ms after the caret last moved by a key.
_MARKED_PLACES = 100  # On each side of the current one. Thousands of marks would slow the typing.
_NARROWEST_MARGIN = 23  # In digits.
_LEFT_BEHIND = "The {} there stays where it was. To move or delete it, use your word processor."
_LONGEST_FIND = 200  # A longer selection is not what the writer means to find.


class _Margin(QSplitter):
    def __init__(self, habits: HabitLists, changes: ChangeList) -> None:
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=1)
        for part in (habits, changes):
            part.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
            part.setMinimumSize(digits(self, _NARROWEST_MARGIN), 3 * self.fontMetrics().height())
            self.addWidget(part)
        self.setObjectName("detail")
        self.setSizes([650, 350])


class YourTextPane(Pane):
    identifier, title, keys = "your-text", "Your text", "Ctrl+9"

    def __init__(
        self,
        session: Session,
        manuscript: ManuscriptDocument,
        words: OtherWords,
        habits: Habits,
        text_size: TextSize,
    ) -> None:
        super().__init__(session)
        self._manuscript, self._words, self._habits = manuscript, words, habits
        self._finder = Finder(session, manuscript)
        self.editor, self.find_bar = named(Page(manuscript), self.title), FindBar(self._finder)
        self.habits, self.changes = HabitLists(session, habits), ChangeList(session, manuscript)
        self.margin = _Margin(self.habits, self.changes)
        self._menu = WordMenu(self.editor, manuscript, words, habits)
        sides = QSplitter(childrenCollapsible=False, handleWidth=1)
        sides.addWidget(self.editor)
        sides.addWidget(self.margin)
        sides.setSizes([760, 240])
        self.margin.hide()
        self.set_body(sides, self.editor)
        self.rows.insertWidget(1, self.find_bar)
        self.reveal()
        self.save = button("Save a copy…", self.ask_to_save, "Your original is never written over")
        self.bar.addWidget(button("Open…", self.ask_to_open, name="Open a manuscript"))
        self.bar.addWidget(self.save)
        self.bar.addWidget(menu_button("⋯", self._fill_menu, "More about the text"))
        self._is_notice_ours, self._wants_margin = False, True
        self._shown_file: Path | None = None
        self._left_at = 0, 0  # The caret and the scroll bar, when the last text gave way.
        self._pause = delayed(self, _PAUSE, self._ask_for_words)
        self._connect()
        self._show_name()
        text_size.govern(self.editor)

    def _connect(self) -> None:
        self.editor.cursorPositionChanged.connect(self._follow_caret)
        self.editor.clicked.connect(self._ask_for_words)
        self.editor.menu_wanted.connect(lambda: self._ask_for_words())
        self.editor.menu_wanted.connect(self._menu.open_at)
        self._words.changed.connect(self._mark)
        self._words.accepted.connect(self._follow_replacement)
        self.habits.stepped.connect(self._follow_habit)
        self.changes.table.picked.connect(self._go_to_change)
        self.find_bar.stepped.connect(self._go_to_place)
        self.find_bar.closed.connect(self.editor.setFocus)
        self._finder.found.connect(self._follow_finds)
        self._manuscript.edited.connect(lambda: self._follow_edit())
        self._manuscript.refused.connect(self._tell)
        self._manuscript.left_behind.connect(lambda kind: self._tell(_LEFT_BEHIND.format(kind)))
        self._manuscript.leaving.connect(self._note_place)
        self._manuscript.replaced.connect(self._follow_new_text)
        self._habits.changed.connect(self._show_name)

    @property
    def is_filled(self) -> bool:
        return self._manuscript.is_restored and not self._pause.isActive()

    def refresh(self) -> None:
        self._manuscript.restore()

    def ask_to_open(self) -> None:
        ask_for_file(self, "Open a manuscript", self._manuscript.open)

    def ask_to_save(self) -> None:
        manuscript = self._manuscript
        kinds, folder = dict([manuscript.kind]), manuscript.source and manuscript.source.parent
        kinds.setdefault("Plain text", ".txt")
        ask_to_save(self, "Save a copy", manuscript.new_name, kinds, manuscript.save_as, folder)

    def begin_finding(self) -> None:
        selected = self.editor.textCursor().selectedText()
        self.habits.let_go()
        self.find_bar.begin(" ".join(selected.split()) if len(selected) <= _LONGEST_FIND else "")

    def step(self, direction: int) -> None:
        """Through what is being found, or else through the places of a habit."""
        if self._finder.wanted:
            self._go_to_place(direction)
        else:
            self.habits.step(direction)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.find_bar.leave()
            self.habits.let_go()
            self._mark()
        else:
            super().keyPressEvent(event)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._manuscript.text)
        self.session.hinted.emit("Copied the whole text")

    def _fill_menu(self, menu: QMenu) -> None:
        manuscript, has_text = self._manuscript, bool(self._manuscript.text)
        action(menu, "Find in the text", self.begin_finding, enabled=has_text)
        action(menu, "Copy the whole text", self._copy, enabled=has_text)
        action(
            menu, "Close the text", manuscript.clear, enabled=has_text or bool(manuscript.source)
        )
        if manuscript.is_docx:
            tracks = manuscript.tracks_changes
            switch = partial(setattr, manuscript, "tracks_changes", not tracks)
            action(menu, "Save as tracked changes", switch, checked=tracks)
        menu.addSeparator()
        action(menu, "Show habits and changes", self._toggle_margin, checked=self._wants_margin)
        self.habits.offer_standards(menu)

    def _toggle_margin(self) -> None:
        self._wants_margin = not self._wants_margin
        self._show_tools()

    def _note_place(self) -> None:
        self._left_at = self.editor.textCursor().position(), self.editor.verticalScrollBar().value()

    def _follow_new_text(self) -> None:
        self.editor.setReadOnly(False)
        is_read_again = self._manuscript.source and self._manuscript.source == self._shown_file
        caret, scrolled = self._left_at if is_read_again else (0, 0)
        self._shown_file = self._manuscript.source
        self.editor.setTextCursor(cursor_over(self.editor.document(), caret, caret))
        self.editor.verticalScrollBar().setValue(scrolled)
        self._pause.stop()
        self._show_name()

    def _show_name(self) -> None:
        source, words = self._manuscript.source, self._habits.review.words
        self.heading.setText(source.name if source else self.title)
        self.caption.setText(counted(words, "word") if words else "")
        self._show_tools()
        self._mark()

    def _show_tools(self) -> None:
        """The margin comes with the text, so that no line moves when the review arrives."""
        has_text = bool(self._manuscript.text or self._manuscript.source)
        self.margin.setVisible(has_text and self._wants_margin)
        self.save.setVisible(has_text)

    def _follow_caret(self) -> None:
        if self.editor.hasFocus():
            self._pause.start()

    def _tell(self, text: str) -> None:
        self._is_notice_ours = True
        self.session.complain(text)

    def _follow_edit(self) -> None:
        """Undo also edits the text while the keyboard is elsewhere."""
        self._show_tools()
        if self._is_notice_ours:
            self._is_notice_ours = False
            self.session.notify()
        if self.editor.hasFocus() or self._words.follows_caret:
            self._pause.start()

    def _ask_for_words(self) -> None:
        self._pause.stop()
        if self._words.follows_caret or self._manuscript.text:
            cursor = self.editor.textCursor()
            self._words.follow_caret(cursor.selectionStart(), len(cursor.selectedText()))

    def _follow_replacement(self, position: int) -> None:
        """The editor takes the keyboard, so that Ctrl+Z takes the replacement back."""
        self.editor.go_to(position)
        self.editor.setFocus(Qt.FocusReason.OtherFocusReason)
        self._ask_for_words()

    def _go_to_change(self, change: Change) -> None:
        self.editor.go_to(*self._manuscript.span_of(change))

    @property
    def _places(self) -> list[Span]:
        """Those that are marked, and that F3 goes through."""
        habit = self.habits.current
        return self._habits.places_of(habit) if habit else self._finder.places

    def _follow_habit(self, step: int) -> None:
        self.find_bar.leave()
        self._go_to_place(step, start=None if step else 0)

    def _follow_finds(self, is_new: bool) -> None:
        if is_new:
            self._go_to_place(0)
        else:
            self._mark()

    def _go_to_place(self, step: int, start: int | None = None) -> None:
        """To the next or previous place, going round at the end. Step 0 may stay where it is."""
        if not (places := self._places):
            self._mark()
            return
        caret = self.editor.textCursor().selectionStart() if start is None else start
        passed = bisect_left(places, (caret + (step > 0), 0))
        first, last = places[(passed - (step < 0)) % len(places)]
        # A selected word would be lost to the next key, but a find is always selected.
        self.editor.go_to(first, last if self._finder.wanted and not self.habits.current else first)
        if step or self.habits.current:  # Not for half a word that is still being typed.
            self._ask_for_words()
        self._mark()

    def _mark(self) -> None:
        def mark(tone: int, span: Span) -> QTextEdit.ExtraSelection:
            marked = QTextEdit.ExtraSelection()
            marked.cursor = cursor_over(self.editor.document(), *span)
            marked.format.setBackground(series_color(tone, 70))
            return marked

        span, places = self._words.span, self._places
        caret = self.editor.textCursor().selectionStart()
        near = bisect_right(places, (caret + 1, 0))
        number = near if near and caret <= places[near - 1][1] else 0
        (self.habits if self.habits.current else self.find_bar).show_place(number, len(places))
        others = places[max(near - _MARKED_PLACES, 0) : near + _MARKED_PLACES]
        marks = [*map(partial(mark, 1), (each for each in others if each != span))]
        self.editor.setExtraSelections([*marks, mark(0, span)] if span else marks)
