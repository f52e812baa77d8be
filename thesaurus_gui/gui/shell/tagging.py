"""What the concordance and Examples share: a column of senses, their bar, and keys to tag with."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QItemSelectionModel, QObject, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractItemView

from ... import WordSense
from ..base.commands import Commands, LineIds
from ..base.evidence import Evidence
from ..widgets.controls import action, digits
from ..widgets.item_views import TableView
from ..widgets.passage import PassageView
from .sense_bar import SenseBar, offer_tagging
from .state.sorting import Sorting

_ROOM_FOR_BOTH = 120  # digits


class TaggableLines(QObject):
    """`ids_of` is given rows, and returns what reads their ids on another thread."""

    def __init__(
        self,
        table: TableView,
        column: int,
        document_column: int,
        sorting: Sorting,
        commands: Commands,
        ids_of: Callable[[Sequence[int]], LineIds],
        show_lines: Callable[[str, bool], object],
    ) -> None:
        super().__init__(table)
        self._table, self._column, self._sorting = table, column, sorting
        self._commands, self._ids_of, self._show_lines = commands, ids_of, show_lines
        self._document_column = document_column
        table.installEventFilter(self)
        self._may_have_word = self.by_doubt = False
        self.bar = SenseBar(sorting, self._choose)
        table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        if commands.tag_lines:
            offer_tagging(table, sorting, self._tag)
        action(table, "The most doubtful lines", self.bar.toggle_doubtful, "?")
        sorting.changed.connect(self._redraw)
        self._redraw()

    def follow(self, source: Evidence | str | None, sense: WordSense | None = None) -> None:
        """Takes note of what is listed. A query may be narrowed to a `sense`."""
        word, evidence = self._sorting.word, source if isinstance(source, Evidence) else None
        own = [e for e in evidence.words if word and e.key == word.key] if evidence else []
        self._may_have_word = bool(own and not evidence.source if evidence else source)
        self.by_doubt = bool(evidence and evidence.by_doubt)
        is_alone = evidence and own and evidence == Evidence((own[0],), by_doubt=self.by_doubt)
        listed = own[0] if is_alone else sense
        self.bar.mark(getattr(listed, "sense", "") if listed else None, self.by_doubt)
        self._redraw()

    def begin(self, passage: PassageView) -> None:
        """For a new list. The most doubtful line is offered at once."""
        passage.put_away()
        if self.by_doubt:
            self.select(0)

    def keep_place(self, row: int, rows_above: int) -> None:
        """For a list that was sorted again. The selected line stays where the eye is."""
        row, rows_above = (0, 0) if self.by_doubt else (row, rows_above)
        self._table.updateGeometries()
        self._table.verticalScrollBar().setValue(row - rows_above)
        self.select(row)

    def select(self, row: int) -> None:
        table = self._table
        if rows := table.source.rowCount():
            flag, index = (
                QItemSelectionModel.SelectionFlag,
                table.source.index(min(row, rows - 1), 0),
            )
            table.selectionModel().setCurrentIndex(index, flag.ClearAndSelect | flag.Rows)
            table.picked.emit(table.current)

    def _choose(self, sense: str, by_doubt: bool) -> None:
        self._show_lines(sense, by_doubt)
        self._table.setFocus()

    def _redraw(self) -> None:
        is_shown = self._may_have_word and bool(self._sorting.names)
        self._table.setColumnHidden(self._column, not is_shown)
        # A sense is judged by the words around, so in a narrow pane those get the room.
        is_narrow = self._table.width() < digits(self._table, _ROOM_FOR_BOTH)
        self._table.setColumnHidden(self._document_column, is_shown and is_narrow)
        self._table.viewport().update()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._redraw()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            # Where several rows can be selected, Qt's own Home and End would select none.
            is_extending = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
            if event.key() in (Qt.Key.Key_Home, Qt.Key.Key_End) and not is_extending:
                self.select(self._table.source.rowCount() * (event.key() == Qt.Key.Key_End))
                return True
        return False

    def _tag(self, number: int) -> None:
        """The selection steps on. Among doubtful lines, the next comes with the new sorting."""
        rows = sorted(index.row() for index in self._table.selectionModel().selectedRows())
        if rows and self._commands.tag_lines:
            self._commands.tag_lines(self._ids_of(rows), number, False)
            if not self.by_doubt:
                self.select(rows[-1] + 1)
