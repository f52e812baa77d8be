"""The lists of a text's overused words and its repeats. Each leads through its places."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMenu, QWidget

from .... import Habit
from ...base.wording import counted
from ...shell.state.session import Session
from ...widgets.boxes import holding, row, stack
from ...widgets.controls import action, button, label
from ...widgets.item_views import TreeView
from ..models.habit_rows import Rest, habit_nodes
from ..models.habits import Habits


class HabitLists(QWidget):
    stepped = Signal(int)  # 1 for the current habit's next place, -1 back, or 0 for its first.

    def __init__(self, session: Session, habits: Habits) -> None:
        super().__init__()
        self._habits, self._session = habits, session
        self._opened: set[str] = set()
        self.tree = tree = TreeView(session, "Overused and repeated", ("Word", "Times"), ())
        tree.setHeaderHidden(True)
        tree.setRootIsDecorated(False)
        tree.setItemsExpandable(False)
        tree.setIndentation(4)
        self.place = label(name="muted", wraps=False)
        back = button("‹", partial(self.step, -1), "Shift+F3", "Previous place")
        on = button("›", partial(self.step, 1), "F3", "Next place")
        self.ignore = button("Ignore", self._toggle_ignored, "In this manuscript (Delete)")
        self.ignore.setObjectName("link")
        self.steps = holding(row(back, self.place, on, gap=0))
        self.foot = holding(row(self.steps, None, self.ignore, margins=(2, 0, 2, 3), gap=0))
        self.setLayout(stack(tree, self.foot, gap=0))
        action(tree, "Ignore it, or stop ignoring it", self._toggle_ignored, "Del, Backspace")
        tree.picked.connect(self._pick)
        tree.clicked.connect(lambda: self._open_rest())
        tree.chosen.connect(lambda item: self.step(1) if self.current else self._open_rest())
        habits.changed.connect(self._fill)
        self._fill()

    @property
    def current(self) -> Habit | None:
        item = self.tree.current if self.tree.selectedIndexes() else None
        return item if isinstance(item, Habit) else None

    def step(self, direction: int) -> None:
        if not self.current:
            self.tree.setCurrentIndex(self.tree.source.find(lambda item: isinstance(item, Habit)))
            self._show_foot()
        if self.current:
            self.stepped.emit(direction)

    def show_place(self, number: int, count: int) -> None:
        self.place.setText(f"{number:,} of {count:,}" if number else counted(count, "place"))

    def let_go(self) -> None:
        self.tree.clearSelection()
        self._show_foot()

    def _pick(self) -> None:
        self._show_foot()
        self.stepped.emit(0)

    def _open_rest(self) -> None:
        if isinstance(rest := self.tree.current, Rest):
            self._opened ^= {rest.title}
            self._fill()

    def _toggle_ignored(self) -> None:
        if isinstance(item := self.tree.current, Habit | str):
            self._habits.ignored.toggle(item.text if isinstance(item, Habit) else item)

    def _show_foot(self) -> None:
        is_ignored = bool(self.tree.selectedIndexes()) and isinstance(self.tree.current, str)
        self.steps.setVisible(self.current is not None)
        self.ignore.setText("Stop ignoring" if is_ignored else "Ignore")
        self.foot.setVisible(is_ignored or self.current is not None)

    @property
    def _standard(self) -> str:
        opened = self._session.opened
        return (
            opened.name if opened and not self._habits.uses_general_english else "General English"
        )

    def _fill(self) -> None:
        tree, habits, rows = self.tree, self._habits, self.tree.source
        text = self.current.text if self.current else ""
        title = rows.node(tree.currentIndex().parent()).cells[0] if text else ""
        scrolled = tree.verticalScrollBar().value()
        nothing = "Nothing is overused or repeated." * bool(habits.review.words)
        tree.empty_text = habits.problem or nothing
        ignored = habits.ignored.texts
        rows.set_rows([*habit_nodes(habits.review, ignored, self._opened, text, self._standard)])
        most = max((each.count for each in habits.all), default=0)
        tree.size_columns((0, len(f"{most:,}") + 3))
        tree.expandAll()
        for group in rows.rows:
            tree.setFirstColumnSpanned(group.row, tree.rootIndex(), True)
            for node in group.children:
                if (group.cells[0], node.cells[0]) == (title, text):
                    tree.setCurrentIndex(rows.index(node.row, 0, rows.index(group.row, 0)))
        tree.doItemsLayout()
        tree.verticalScrollBar().setValue(scrolled)
        self._show_foot()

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
