"""The bar at the top: history, the search box, the word's readings, and the jobs' tools."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QEvent, QModelIndex, QObject, Qt
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QCompleter, QSizePolicy, QTableView, QToolButton, QWidget

from ... import PARTS_OF_SPEECH, Word
from ..base.tables import TableModel, muted
from ..base.tasks import Channel, Pace
from ..base.wording import about_word, tooltip
from ..widgets.boxes import holding, row
from ..widgets.controls import button, digits, field, label, literal, toggle
from ..widgets.delegates import row_height
from .state.session import Session
from .state.sorting import Sorting

_MOST_READINGS = 4
_LONGEST_SENSE = 14  # digits
_PASSING = (Qt.FocusReason.PopupFocusReason, Qt.FocusReason.ActiveWindowFocusReason)


class SearchBar(QWidget):
    def __init__(self, session: Session, sorting: Sorting) -> None:
        super().__init__()
        self._session = session
        self._is_ahead = False  # Whether the user has typed before a thesaurus was open.
        self._has_searched_ahead = False
        self._tools = row(gap=4)
        self.tools = holding(self._tools)
        self.tools.hide()
        self.back = button("←", self._session.go_back, "Back", "Back")
        self.forward = button("→", self._session.go_forward, "Forward", "Forward")
        self.box = field("Search")
        self.box.setObjectName("search")
        self.readings = [toggle("", partial(self._read_as, n)) for n in range(_MOST_READINGS)]
        self.thin = label("thin evidence", "muted", wraps=False)
        self.thin.setToolTip("With so few uses, its neighbours are little more than guesses.")
        self.sense = button("", partial(sorting.show_lines, ""))
        self.sense.setObjectName("chip")
        parts = self.back, self.forward, self.box, *self.readings, self.sense, self.thin
        self.setLayout(line := row(*parts, None, self.tools, gap=4))
        # In a narrow window these two give way, so that choosing a sense never widens it.
        line.setStretchFactor(self.box, 1_000)
        self.box.setMinimumWidth(digits(self, 7))
        self.sense.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.sense.setMinimumWidth(digits(self, 6))
        self.setFocusProxy(self.box)
        self._completing = Channel(session.runner, bool, Pace.URGENT)
        self.completions = TableModel(
            ("Word", "About"), lambda word: (word.display, muted(self._about(word))), parent=self
        )
        self.completer = self._make_completer()
        self.box.textEdited.connect(self._complete)
        self.box.returnPressed.connect(self._search)
        self._session.word_changed.connect(self.show_word)
        self._session.selection.sense_changed.connect(self._show_sense)
        self._session.missed.connect(self._follow_miss)
        self._session.word_left.connect(self._follow_leaving)
        self.box.installEventFilter(self)
        self.show_word()

    def add_tools(self, tools: Sequence[QWidget]) -> None:
        for each in tools:
            self._tools.addWidget(each)

    def catch_up(self) -> None:
        """Goes on with what was typed while the first thesaurus opened."""
        if self._is_ahead:
            self._is_ahead = False
            if self._has_searched_ahead:
                self._search()
            else:
                self._complete(self.box.text())

    def _make_completer(self) -> QCompleter:
        completer, self._popup = QCompleter(self.completions, self), QTableView(showGrid=False)
        popup = self._popup
        completer.setPopup(popup)
        completer.setWidget(self.box)
        completer.setCompletionMode(QCompleter.CompletionMode.UnfilteredPopupCompletion)
        completer.setCompletionRole(Qt.ItemDataRole.DisplayRole)
        completer.setMaxVisibleItems(12)
        popup.setObjectName("completions")
        popup.setAccessibleName("Completions")
        popup.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        popup.horizontalHeader().hide()
        popup.horizontalHeader().setSectionResizeMode(popup.horizontalHeader().ResizeMode.Stretch)
        popup.verticalHeader().hide()
        popup.verticalHeader().setDefaultSectionSize(row_height(self))
        completer.activated[QModelIndex].connect(self._take_completion)  # type: ignore[index]
        return completer

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Once the keyboard leaves the box, the box names the word that a verdict would go to."""
        if isinstance(event, QFocusEvent) and event.lostFocus() and event.reason() not in _PASSING:
            self.show_word()
        return False

    def _follow_miss(self) -> None:
        if not self.box.hasFocus():
            self.show_word()

    def _follow_leaving(self) -> None:
        if not self.box.hasFocus():
            self.box.clear()

    def _about(self, word: Word) -> str:
        shows_counts = self._session.search_rules.shows_counts
        return about_word(word) if shows_counts else PARTS_OF_SPEECH[word.pos]

    def begin(self) -> None:
        self.box.setFocus()
        if not self._is_ahead:
            self.box.selectAll()

    def _complete(self, text: str) -> None:
        if not self._session.opened:
            self._is_ahead, self._has_searched_ahead = bool(text), False
            return
        self._completing.ask(partial(self._session.part.completions, text), self._offer)

    def _offer(self, words: list[Word]) -> None:
        self.completions.set_rows(words)
        if words and self.box.hasFocus():
            self.completer.complete(self.box.rect().adjusted(0, 0, self.box.width() // 3, 0))
            self._popup.setCurrentIndex(QModelIndex())
        else:
            self._popup.hide()

    def _take_completion(self, index: QModelIndex) -> None:
        if index.isValid():
            self._session.search(self.completions.rows[index.row()])

    def _search(self) -> None:
        self._has_searched_ahead = self._is_ahead
        self._completing.drop()
        self._popup.hide()
        self._session.search(self.box.text())
        self.box.selectAll()

    def _read_as(self, number: int) -> None:
        if self._session.query:
            self._session.search(self._session.query.readings[number])

    def show_word(self) -> None:
        query = self._session.query
        self.back.setEnabled(bool(self._session.before))
        self.forward.setEnabled(bool(self._session.after))
        self.box.setPlaceholderText(hint := self._session.search_rules.hint)
        needed = self.fontMetrics().horizontalAdvance(hint) + digits(self, 4)
        self.box.setMaximumWidth(max(digits(self, 30), needed))
        if not self._is_ahead:
            self.box.setText(query.word.display if query else "")
            if self.box.hasFocus():
                self.box.selectAll()
        counted = query if self._session.search_rules.shows_counts else None
        self._show_sense()
        for number, chip in enumerate(self.readings):
            if counted and number < len(counted.readings):
                self._label(chip, counted.readings[number], counted.word)
            chip.setVisible(bool(counted and number < len(counted.readings)))

    def _show_sense(self) -> None:
        query, sense = self._session.query, self._session.selection.sense
        is_counted = self._session.search_rules.shows_counts
        self.thin.setVisible(bool(is_counted and query and (sense or query.word).is_thin))
        self.sense.setVisible(is_counted and sense is not None)
        if sense:
            name = self.fontMetrics().elidedText(
                sense.sense, Qt.TextElideMode.ElideRight, digits(self, _LONGEST_SENSE)
            )
            self.sense.setText(literal(f"{name}  ✕"))
            self.sense.setAccessibleName(f"Back from the sense “{sense.sense}” to the whole word")
            self.sense.setToolTip(tooltip(self.sense.accessibleName()))

    def _label(self, chip: QToolButton, reading: Word, shown: Word) -> None:
        lemma = f"{reading.display}, " if reading.word != shown.word else ""
        chip.setText(literal(f"{lemma}{PARTS_OF_SPEECH[reading.pos]} {reading.count:,}"))
        chip.setAccessibleName(f"{reading.display}: {about_word(reading)}")
        chip.setToolTip(tooltip(chip.accessibleName()))
        chip.setChecked(reading.key == shown.key)
