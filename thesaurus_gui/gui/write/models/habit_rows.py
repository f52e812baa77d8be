"""The review as a tree: a group for each kind of habit, and one for what is ignored."""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from .... import Habit, Review
from ...base.tables import Cell, Node, muted

_AT_FIRST = 5  # rows of a group
OVERUSED, PHRASES, REPEATED, IGNORED = "Overused", "Repeated phrases", "Close together", "Ignored"
_ABOUT = {
    OVERUSED: "Words that you use far more than other writers do",
    PHRASES: "Phrases that come back again and again",
    REPEATED: "Words that come back within a few lines",
    IGNORED: "What you have chosen to keep in this manuscript",
}


class Rest(NamedTuple):
    """The row that shows or hides the rest of a group."""

    title: str


def _habit_node(title: str, habit: Habit, standard: str) -> Node:
    about = {
        OVERUSED: f"You use it {habit.ratio:,.0f} times as much as {standard} does.",
        REPEATED: f"{habit.count:,} of its {habit.word.count:,} uses are close together.",
    }
    count = Cell(habit.count, f"{habit.count:,}×", is_number=True, is_muted=True)
    return Node((habit.text, count), habit, tip=about.get(title, habit.text))


def habit_nodes(
    review: Review, ignored: Sequence[str], opened: Collection[str], current: str, standard: str
) -> Iterator[Node]:
    """The groups in `opened` have all their rows. `standard` is what overuse is measured by.

    The `current` habit stays in sight, though it sinks as the writer replaces its uses.
    """
    kinds = {OVERUSED: review.overused, PHRASES: review.phrases, REPEATED: review.repeated}
    groups = {
        title: [_habit_node(title, habit, standard) for habit in habits]
        for title, habits in kinds.items()
    }
    groups[IGNORED] = [Node((muted(text),), text) for text in ignored]
    for title, rows in groups.items():
        first = [row for n, row in enumerate(rows) if n < _AT_FIRST or row.cells[0] == current]
        if (rest := len(rows) - len(first)) > 1:
            shown, more = (rows, "fewer") if title in opened else (first, f"{rest:,} more…")
            rows = [*shown, Node((muted(more),), Rest(title))]
        if rows:
            yield Node((title,), None, rows, _ABOUT[title])
