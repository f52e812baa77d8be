"""The row of senses above a list of lines, and the keys that put its lines into them."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QKeySequence, QPixmap, QResizeEvent, QShortcut
from PySide6.QtWidgets import QAbstractItemView, QMenu, QSizePolicy, QToolButton, QWidget

from ..base.wording import counted, tooltip
from ..widgets.boxes import row
from ..widgets.controls import ElidedLabel, action, button, literal, live_menu, menu_button, toggle
from ..widgets.theme import series_color
from .state.sense_cells import NUMBERED, about_size, share_of, short_name
from .state.sorting import Sorting

_SWATCH = 8  # pixels
_FEWEST_LETTERS = 4
_HOW_TO_TAG = "Select lines, and press 1 to 9 to put them into a sense."


def offer_tagging(view: QAbstractItemView, sorting: Sorting, tag: Callable[[int], object]) -> None:
    """`tag` gets a sense's number, which is 0 to take a tag off."""

    def fill(menu: QMenu) -> None:
        for number, sense in enumerate(names := sorting.names, 1):
            key = f"\t{number}" * (number <= NUMBERED)
            action(menu, literal(sense) + key, partial(tag, number))
        action(menu, "A new sense…", partial(tag, len(names) + 1))
        action(menu, "Take the tag off\t0", partial(tag, 0))

    view.addAction(live_menu(QMenu("Put into the sense", view), fill).menuAction())
    for number in range(NUMBERED + 1):
        digit = QShortcut(QKeySequence(str(number)), view, partial(tag, number))
        digit.setContext(Qt.ShortcutContext.WidgetShortcut)


def _swatch(color: QColor) -> QIcon:
    pixmap = QPixmap(_SWATCH, _SWATCH)
    pixmap.fill(color)
    return QIcon(pixmap)


class SenseBar(QWidget):
    """`show_lines` gets a sense's name or "", and whether the doubtful lines are wanted."""

    def __init__(self, sorting: Sorting, show_lines: Callable[[str, bool], object]) -> None:
        super().__init__()
        self._sorting, self._show_lines = sorting, show_lines
        self._shown: tuple[str | None, bool] = None, False
        self.all = toggle("All", partial(self._choose, 0), "All the lines of the word")
        self.chips = [toggle("", partial(self._choose, n)) for n in range(1, NUMBERED + 1)]
        for chip in self.chips:
            chip.setObjectName("tight")
            chip.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
            chip.setIconSize(QPixmap(_SWATCH, _SWATCH).size())
        self.advice = ElidedLabel("", "muted")
        self.sort = button("", sorting.start, "Have the program sort the lines")
        self.sort.setObjectName("link")
        tip = "The guesses that are least sure. Tagging these teaches most. (?)"
        self.doubtful = toggle("Doubtful", self.toggle_doubtful, tip)
        self.options = menu_button("⋯", self._fill_options, "Sorting")
        self.sort_all = button("Sort all", sorting.sort_all)
        self.sort_all.setObjectName("link")
        self._fixed = self.all, self.sort, self.sort_all, self.doubtful, self.options
        parts = self.all, *self.chips, self.advice, None, *self._fixed[1:]
        self.setLayout(row(*parts, margins=(4, 0, 4, 2), gap=2))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        sorting.changed.connect(self._update)
        self.hide()

    def mark(self, sense: str | None, by_doubt: bool) -> None:
        """Says which lines are listed: a sense's, all of the word's (""), or others (None)."""
        self._shown = sense, by_doubt
        self._update()

    def toggle_doubtful(self) -> None:
        sense, by_doubt = self._shown
        if self._sorting.lines:
            self._show_lines(sense or "", not by_doubt)

    def _choose(self, number: int) -> None:
        self._show_lines(["", *self._sorting.names][number], False)
        self._update()

    def _update(self) -> None:
        sorting, (shown, by_doubt) = self._sorting, self._shown
        names, has_lines = sorting.names, sorting.lines is not None
        self.setVisible(bool(sorting.word and (has_lines or sorting.is_tagging or sorting.is_busy)))
        self.all.setChecked(shown == "")
        self.advice.setText(self._advice())
        is_wanting = not has_lines or bool(sorting.problem)
        self.advice.setVisible(is_wanting)
        self.sort.setText("Sort the lines" if names else "Find senses")
        self.sort.setAccessibleName(self.sort.text())
        self.sort.setVisible(is_wanting and sorting.can_sort and not sorting.is_busy)
        self.sort_all.setVisible(sorting.is_sample and not (is_wanting or sorting.sorts_all))
        if lines := sorting.lines:
            sizes = len(lines.lines), counted(lines.word.count, "line")
            self.sort_all.setToolTip("A sample of {:,} is sorted. Sort all {}.".format(*sizes))
        self.doubtful.setChecked(by_doubt)
        for each in (self.doubtful, self.options):
            each.setVisible(has_lines)
        for number, chip in enumerate(self.chips):
            chip.setVisible(number < len(names))
            if number < len(names):
                self._describe(chip, number, names[number])
        self._fit()

    def _advice(self) -> str:
        sorting = self._sorting
        return "Sorting the lines…" if sorting.is_busy else sorting.problem or _HOW_TO_TAG

    def _describe(self, chip: QToolButton, number: int, sense: str) -> None:
        figures = self._sorting.figures(sense)
        chip.setIcon(_swatch(series_color(number)))
        chip.setChecked(sense == self._shown[0])
        chip.setEnabled(bool(figures and figures.count))
        chip.setAccessibleName(f"Sense {number + 1}: {sense}")
        chip.setToolTip(tooltip(sense, about_size(figures) if figures else _HOW_TO_TAG))

    def _fit(self) -> None:
        """The chips get the fullest wording that fits, down to their numbers alone."""
        names = self._sorting.names[:NUMBERED]
        shares = [share_of(each) if each else "" for each in map(self._sorting.figures, names)]
        short = [*map(short_name, names)]
        room = self.width() - sum(e.sizeHint().width() + 4 for e in self._fixed if not e.isHidden())
        for wording in (
            [f"{name}  {share}" for name, share in zip(names, shares, strict=True)],
            [f"{name}  {share}" for name, share in zip(short, shares, strict=True)],
            short,
            [name[:_FEWEST_LETTERS] + "…" * (len(name) > _FEWEST_LETTERS) for name in short],
            [""] * len(names),
        ):
            for number, text in enumerate(wording):
                self.chips[number].setText(literal(f"{number + 1} {text}".strip()))
            needed = sum(chip.sizeHint().width() + 2 for chip in self.chips[: len(names)])
            if needed <= (room if self.advice.isHidden() else room / 2):
                break

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fill_options(self, menu: QMenu) -> None:
        sorting = self._sorting
        if not (lines := sorting.lines):
            return
        for sense in sorting.names[NUMBERED:]:
            action(menu, literal(f"Lines of “{sense}”"), partial(self._show_lines, sense, False))
        if lines.is_found:
            count = len(lines.senses)
            action(menu, "More senses", partial(sorting.set_count, count + 1))
            action(menu, "Fewer senses", partial(sorting.set_count, count - 1), enabled=count > 1)
        only = "Leave the guesses out of a sense"
        action(menu, only, sorting.toggle_tagged_only, checked=sorting.tagged_only)
        if lost := len(lines.lost):
            action(menu, f"{counted(lost, 'tag')} lost: see Checks", bool, enabled=False)
