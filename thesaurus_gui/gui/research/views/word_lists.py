"""The word list, and what it shares with the keywords: both lead to lines and feed the worklist."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QItemSelectionModel
from PySide6.QtWidgets import QAbstractItemView, QMenu

from .... import PARTS_OF_SPEECH, Keyword, Word
from ...base.commands import Commands
from ...base.evidence import Evidence
from ...base.tables import Cell, Row, TableModel, count_cell, noted
from ...base.wording import counted
from ...shell.pane import Pane
from ...shell.state.session import Session
from ...widgets.boxes import row
from ...widgets.controls import action, field, label, menu_button
from ...widgets.form import Form, choice, number
from ...widgets.item_views import TableView

if TYPE_CHECKING:
    from .... import ListedWord

KINDS = [("any kind", None), *((name, pos) for pos, name in PARTS_OF_SPEECH.items() if pos != "x")]
_USUAL_BATCH = 100


class FirstWordsDialog(Form):
    def __init__(self, pane: ListPane) -> None:
        super().__init__(pane, "Add to the worklist", "Add", 44)
        self._pane, self._rows = pane, pane.model.rows
        size = len(self._rows)
        self.words = number("Words", min(size, _USUAL_BATCH), 1, size)
        self.form.addRow(label(f"How many of the {size:,} listed, from the top?"))
        self.form.addRow(self.words)
        self.words.setFocus()
        self.words.selectAll()

    def apply(self) -> None:
        self._pane.add_to_worklist(self._rows[: self.words.value()])
        self.accept()


class ListPane(Pane):
    """A table of words, which a click on a column's title sorts."""

    sort_keys: Sequence[str] = ()  # For each column, the field of a row that it is sorted by.
    sorted_by = 0  # A column.
    is_reversed = False

    def __init__(
        self,
        session: Session,
        commands: Commands,
        cells: Callable[[Any], Row],
        widths: Sequence[int],
    ) -> None:
        super().__init__(session)
        self.model = TableModel([""] * len(widths), cells, parent=self)
        self.table = table = TableView(self.session, self.title, self.model, widths)
        table.hideColumn(1)  # The part of speech is drawn after the word, but exported by itself.
        table.setSelectionMode(QAbstractItemView.SelectionMode.ExtendedSelection)
        # A header that knew the selection would go through every selected row at each painting.
        for header in (table.horizontalHeader(), table.verticalHeader()):
            header.setSelectionModel(QItemSelectionModel(self.model, self))
        table.horizontalHeader().sectionClicked.connect(self.sort_by)
        table.picked.connect(self.show_lines)
        table.chosen.connect(lambda item: self.session.search(self.word_of(item)))
        table.count_clicked.connect(commands.open_lines)
        if commands.add_headwords:
            self._add_headwords = commands.add_headwords
            action(table, "Add the selected words to the worklist", self._add_selected, "W")
            action(table, "Add the listed words to the worklist…", self._add_listed, "Shift+W")
            self.worklist = menu_button(
                "Worklist ▾", self._fill_worklist_menu, "Add to the worklist"
            )
            self.bar.addWidget(self.worklist)

    def word_of(self, item: Any) -> Word | str:
        return item

    def show_lines(self, item: Any) -> None:
        self.selection.show_examples(Evidence((item,)))

    def sort_by(self, column: int) -> None:
        self.is_reversed = column == self.sorted_by and not self.is_reversed
        self.sorted_by = column
        self.invalidate()

    def sorter(self) -> Callable[[Sequence[Any]], list[Any]]:
        """A function for a task. Text goes from A to Z at first, and figures from the largest."""
        key = self.sort_keys[self.sorted_by]
        return partial(sorted, key=attrgetter(key), reverse=self._is_falling)

    @property
    def _is_falling(self) -> bool:
        return (self.sort_keys[self.sorted_by] == "word") == self.is_reversed

    def fill(self, rows: Sequence[Any], titles: Sequence[str], if_empty: str) -> None:
        mark = " ▾" if self._is_falling else " ▴"
        self.model.sort_mark = self.sorted_by, mark
        self.model.set_rows(rows, titles)
        if not rows:
            self.say(if_empty)

    def _fill_worklist_menu(self, menu: QMenu) -> None:
        selected, is_listed = len(self._selected()), self.is_filled
        text = (
            f"Add the {counted(selected, 'selected word')}"
            if selected
            else "Add the selected words"
        )
        action(menu, text, self._add_selected, enabled=is_listed and selected > 0)
        action(menu, "Add the listed words…", self._add_listed, enabled=is_listed)

    def _selected(self) -> list[Any]:
        selection = self.table.selectionModel().selection()
        ranges = map(selection.at, range(selection.count()))
        rows = {row for each in ranges for row in range(each.top(), each.bottom() + 1)}
        return [self.model.rows[row] for row in sorted(rows)]

    def _add_selected(self) -> None:
        self.add_to_worklist(self._selected())

    def _add_listed(self) -> None:
        FirstWordsDialog(self).open()

    def add_to_worklist(self, items: Sequence[Any]) -> None:
        if items:
            self._add_headwords(tuple(map(self.word_of, items)))


def word_cells(word: ListedWord | Keyword, with_kind: bool = True) -> Row:
    kind = PARTS_OF_SPEECH.get(word.pos, "") if with_kind and word.pos != "x" else ""
    return noted(word.display, kind), kind


class WordListPane(ListPane):
    identifier, title = "word-list", "Word list"
    sort_keys, sorted_by = ("word", "pos", "count", "per_million", "documents"), 2

    def __init__(self, session: Session, commands: Commands) -> None:
        super().__init__(session, commands, self._row, (0, 1, 10, 12, 13))
        self.pattern = field("Words like", "un, *ness, colo?r")
        self.pattern.setToolTip("The start of a word, or a pattern: * is any letters, ? is one.")
        self.kind = choice("Part of speech", KINDS)
        self.fewest = number("Fewest uses", 1, 1, 10**7, "any count")
        self.fewest.setPrefix("≥ ")
        self.rows.insertLayout(
            1, row(self.pattern, self.kind, self.fewest, margins=(8, 0, 6, 4), gap=4)
        )
        self.set_body(self.table)
        self.watch(
            self.pattern.textChanged, self.kind.currentIndexChanged, self.fewest.valueChanged
        )
        self.watch(self.session.thesaurus_changed, self.session.part_changed)

    @staticmethod
    def _row(word: ListedWord) -> Row:
        rate = Cell(word.per_million, f"{word.per_million:,.1f}", True)
        return *word_cells(word), count_cell(word.count), rate, word.documents or None

    def refresh(self) -> None:
        part, sort, pattern = self.session.part, self.sorter(), self.pattern.text().strip()
        pattern += "*" * bool(pattern and not set(pattern) & set("*?"))
        words = partial(part.word_list, pattern, self.kind.currentData(), self.fewest.value())

        def show(rows: list[ListedWord]) -> None:
            self.caption.setText(counted(len(rows), "headword"))
            self.table.setColumnHidden(4, not part.has_text)
            titles = "Word", "Kind", "Uses", "Per million", "Documents"
            self.fill(
                rows,
                titles,
                "No headword fits. The concordance also finds stop words and rare words.",
            )

        self.ask(lambda: sort(words()), show)
