"""The writer's own text, with its overused and repeated words beside it."""

from bisect import bisect_right
from functools import partial
from pathlib import Path

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QMenu, QPlainTextDocumentLayout, QPlainTextEdit, QSplitter, QTextEdit

from .... import Habit
from ...base.tasks import delayed
from ...base.wording import counted
from ...shell.pane import Pane
from ...shell.state.session import Session
from ...widgets.controls import action, button, menu_button, named
from ...widgets.files import ask_for_file, ask_to_save
from ...widgets.theme import series_color
from ..models.habits import Habits
from ..models.manuscript import ManuscriptDocument
from ..models.other_words import OtherWords
from ..models.passages import cursor_over
from .habits import HabitLists
from .text_size import TextSize

_PAUSE = 250  # Other words are looked for this many ms after the caret last moved by a key.
_MARKED_PLACES = 100  # On each side of the current one. Thousands of marks would slow the typing.
_PLACEHOLDER = (
    "Type or paste your own text here, or open a manuscript. "
    "Then click any word to see what could replace it."
)


class _Editor(QPlainTextEdit):
    clicked = Signal()
    file_dropped = Signal(object)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        self.clicked.emit()

    def insertFromMimeData(self, source: QMimeData) -> None:
        """A dropped file is opened. Qt would insert its address."""
        if files := [url.toLocalFile() for url in source.urls() if url.isLocalFile()]:
            self.file_dropped.emit(Path(files[0]))
        else:
            super().insertFromMimeData(source)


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
        document = self._manuscript.document
        document.setDocumentLayout(QPlainTextDocumentLayout(document))
        document.setDocumentMargin(10)
        self.editor = named(_Editor(placeholderText=_PLACEHOLDER, readOnly=True), self.title)
        self.editor.setObjectName("page")
        self.editor.setTabChangesFocus(True)
        self.editor.setDocument(document)
        self.habits = HabitLists(session, habits)
        sides = QSplitter(childrenCollapsible=False, handleWidth=1)
        sides.addWidget(self.editor)
        sides.addWidget(self.habits)
        sides.setStretchFactor(0, 1)
        self.set_body(sides, self.editor)
        self.reveal()
        self.bar.addWidget(button("Open…", self.ask_to_open, name="Open a manuscript"))
        self.bar.addWidget(menu_button("⋯", self._fill_menu, "More about the text"))
        self._marked: list[tuple[int, int]] = []  # The places of the chosen habit.
        self._shown_file: Path | None = None
        self._left_at = 0, 0  # The caret and the scroll bar, when the last text gave way.
        self._pause = delayed(self, _PAUSE, self._ask_for_words)
        self.editor.cursorPositionChanged.connect(self._follow_caret)
        self.editor.clicked.connect(self._ask_for_words)
        self.editor.file_dropped.connect(self._manuscript.open)
        document.contentsChanged.connect(self._follow_edit)
        self._words.changed.connect(self._mark)
        self._words.accepted.connect(self._follow_replacement)
        self.habits.stepped.connect(self._go_to_place)
        self._manuscript.leaving.connect(self._note_place)
        self._manuscript.replaced.connect(self._follow_new_text)
        habits.changed.connect(self._show_name)
        text_size.govern(self.editor, self.habits.table)

    @property
    def is_filled(self) -> bool:
        return self._manuscript.is_restored and not self._pause.isActive()

    def refresh(self) -> None:
        self._manuscript.restore()

    def ask_to_open(self) -> None:
        ask_for_file(self, "Open a manuscript", self._manuscript.open)

    def ask_to_save(self) -> None:
        source, name = self._manuscript.source, self._manuscript.new_name
        kinds = {"Plain text": ".txt", "Markdown": ".md"}
        if source and source.suffix.lower() in (".md", ".markdown"):
            kinds = dict(reversed(kinds.items()))
        ask_to_save(self, "Save the text as a new file", name, kinds, self._manuscript.save_as)

    def _copy(self) -> None:
        QGuiApplication.clipboard().setText(self._manuscript.text)
        self.session.hinted.emit("Copied the whole text")

    def _fill_menu(self, menu: QMenu) -> None:
        has_text = not self._manuscript.document.isEmpty()
        action(menu, "Copy the whole text", self._copy, enabled=has_text)
        action(menu, "Save as a new file…", self.ask_to_save, enabled=has_text)
        action(menu, "Close the text", self._manuscript.clear, enabled=has_text)
        menu.addSeparator()
        self.habits.offer_standards(menu)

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
        self._marked = []
        self._show_name()

    def _show_name(self) -> None:
        source, words = self._manuscript.source, self._habits.review.words
        self.heading.setText(source.name if source else self.title)
        self.caption.setText(counted(words, "word") if words else "")
        habit = self.habits.current
        self._marked = self._habits.places_of(habit) if habit and self._marked else []
        self._mark()

    def _follow_caret(self) -> None:
        if self.editor.hasFocus():
            self._pause.start()

    def _follow_edit(self) -> None:
        """Undo also edits the text while the keyboard is elsewhere."""
        if self.editor.hasFocus() or self._words.follows_caret:
            self._pause.start()

    def _ask_for_words(self) -> None:
        self._pause.stop()
        if self._words.follows_caret or not self._manuscript.document.isEmpty():
            cursor = self.editor.textCursor()
            self._words.follow_caret(cursor.selectionStart(), len(cursor.selectedText()))

    def _follow_replacement(self, position: int) -> None:
        """The editor takes the keyboard, so that Ctrl+Z takes the replacement back."""
        self.editor.setTextCursor(cursor_over(self.editor.document(), position, position))
        self.editor.setFocus(Qt.FocusReason.OtherFocusReason)
        self._ask_for_words()

    def _go_to_place(self, habit: Habit, step: int) -> None:
        """To the habit's next or previous use from the caret, going round at the end."""
        self._marked = places = self._habits.places_of(habit)
        if not places:
            return
        caret, starts = self.editor.textCursor().selectionStart(), [start for start, _ in places]
        passed = bisect_right(starts, caret if step > 0 else caret - 1)
        number = (passed if step > 0 else passed - 1) % len(places) if step else 0
        self.editor.setTextCursor(cursor_over(self.editor.document(), *[starts[number]] * 2))
        self.editor.centerCursor()
        self.habits.show_place(number + 1, len(places))
        self._ask_for_words()

    def _mark(self) -> None:
        def mark(tone: int, span: tuple[int, int]) -> QTextEdit.ExtraSelection:
            marked = QTextEdit.ExtraSelection()
            marked.cursor = cursor_over(self.editor.document(), *span)
            marked.format.setBackground(series_color(tone, 90))
            return marked

        span = self._words.span
        if habit := self._marked and self.habits.current:
            self._marked = self._habits.places_of(habit)
        near = bisect_right(self._marked, (self.editor.textCursor().position(), 0))
        others = self._marked[max(near - _MARKED_PLACES, 0) : near + _MARKED_PLACES]
        marks = [*map(partial(mark, 1), (each for each in others if each != span))]
        self.editor.setExtraSelections([*marks, mark(0, span)] if span else marks)
