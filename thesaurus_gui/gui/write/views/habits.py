"""The lists of a text's overused and repeated words. Each word leads through its places."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Signal
from PySide6.QtWidgets import QMenu, QSizePolicy, QTabBar, QWidget

from .... import Habit
from ...base.tables import Cell, Row, TableModel
from ...base.wording import tooltip
from ...shell.state.session import Session
from ...widgets.boxes import row, stack
from ...widgets.controls import action, button, digits, label, named
from ...widgets.item_views import TableView
from ..models.habits import Habits

_OVERUSED, _REPEATED = "Overused", "Repeated"
_COLUMNS = 0, 7  # In digits.
_WIDTH = 22  # In digits. It leaves room for a word such as "immediately".


def _row(habit: Habit) -> Row:
    count = len(habit.places)
    return habit.word.display, Cell(count, f"{count:,}×", is_number=True, is_muted=True)


class _HabitTable(TableView):
    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.horizontalHeader().setFont(self.font())
            self.size_columns(_COLUMNS)


class HabitLists(QWidget):
    stepped = Signal(object, int)  # A habit, and 1 for its next place, -1 back, or 0 for its first.

    def __init__(self, session: Session, habits: Habits) -> None:
        super().__init__()
        self._habits, self._session = habits, session
        self.kind = named(QTabBar(expanding=False, usesScrollButtons=False), "Kind of habit")
        self.kind.setObjectName("compact")
        for title, tip in (
            (_OVERUSED, "Words that you use far more than other writers do"),
            (_REPEATED, "Words that come back within a few lines"),
        ):
            self.kind.setTabToolTip(self.kind.addTab(title), tip)
        self.model = TableModel(("Word", "Times"), _row, self._about, self)
        self.table = _HabitTable(session, "Overused or repeated words", self.model, _COLUMNS)
        self.table.horizontalHeader().hide()
        self.place = label(name="muted", wraps=False)
        back = button(
            "‹", partial(self.step, -1), "Its previous place (Shift+F3)", "Previous place"
        )
        on = button("›", partial(self.step, 1), "Its next place (F3)", "Next place")
        steps = row(back, None, self.place, None, on, margins=(2, 0, 2, 3), gap=0)
        self.setLayout(stack(self.kind, self.table, steps, gap=0))
        self.table.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.table.picked.connect(lambda habit: self.stepped.emit(habit, 0))
        self.table.chosen.connect(lambda habit: self.stepped.emit(habit, 1))
        self.kind.currentChanged.connect(self._fill)
        self._habits.changed.connect(self._fill)
        self.hide()

    def sizeHint(self) -> QSize:
        return QSize(digits(self.table, _WIDTH), 0)

    @property
    def current(self) -> Habit | None:
        habit: Habit | None = self.table.current if self.table.selectedIndexes() else None
        return habit

    def step(self, direction: int) -> None:
        if not self.current:
            self.table.selectRow(0)
        if habit := self.current:
            self.stepped.emit(habit, direction)

    def show_place(self, number: int, count: int) -> None:
        self.place.setText(f"{number:,} of {count:,}")

    @property
    def _is_overused(self) -> bool:
        return self.kind.tabText(self.kind.currentIndex()) == _OVERUSED

    @property
    def _standard(self) -> str:
        opened = self._session.opened
        return (
            opened.name if opened and not self._habits.uses_general_english else "General English"
        )

    def _about(self, habit: Habit) -> str:
        if self._is_overused:
            return tooltip(f"You use it {habit.ratio:,.0f} times as much as {self._standard} does.")
        return tooltip(
            f"{len(habit.places):,} of its {habit.word.count:,} uses are close together."
        )

    def _fill(self) -> None:
        review, before = self._habits.review, self.current
        scrolled = self.table.verticalScrollBar().value()
        rows = review.overused if self._is_overused else review.repeated
        nothing = "No word is overused." if self._is_overused else "No word comes back too soon."
        self.table.empty_text = self._habits.problem or nothing
        self.model.set_rows(rows)
        words = [habit.word.word for habit in rows]
        if before and before.word.word in words:
            self.table.selectRow(words.index(before.word.word))
            self.table.verticalScrollBar().setValue(scrolled)
        else:
            self.place.setText("")
        self.setVisible(bool(review.overused or review.repeated or self._habits.problem))

    def offer_standards(self, menu: QMenu) -> None:
        habits, opened = self._habits, self._session.opened
        if habits.may_use_general_english:
            choose = partial(habits.compare_with_open_thesaurus, False)
            action(
                menu, "Compare with General English", choose, checked=habits.uses_general_english
            )
        if opened and not opened.is_general_english:
            choose = partial(habits.compare_with_open_thesaurus, True)
            title = "Compare with the open thesaurus"
            action(menu, title, choose, checked=not habits.uses_general_english)
