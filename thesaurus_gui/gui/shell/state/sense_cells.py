"""How a line's sense and a sense's size are worded. A guess never looks like the user's tag."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...base.tables import Cell
from ...base.wording import counted

if TYPE_CHECKING:
    from .... import SortedSense
    from .sorting import Sorting

NUMBERED = 9  # So many senses and labels have a digit as their key.


def short_name(sense: str) -> str:
    """A found sense is named after two words, and beside its number the first is enough."""
    return sense.partition(", ")[0]


def sense_cell(sorting: Sorting, line: str) -> Cell:
    guess, names = sorting.guess_for(line), sorting.names
    sense = (tag := sorting.tag_of(line)) or (guess.sense if guess else "")
    if sense not in names:
        is_left_out = sorting.is_sample and not sorting.is_busy
        return Cell("", "not sorted" * is_left_out, is_muted=True)
    number = names.index(sense)
    if tag or not guess:
        return Cell(sense, f"✓ {number + 1} {short_name(sense)}", bar=1, tone=number)
    sure = f"{min(guess.confidence, 0.99):.0%}"
    shown = Cell(f"{sense} (guessed, {sure})", f"? {number + 1} {short_name(sense)}", figure=sure)
    return shown._replace(bar=guess.confidence, tone=number, is_muted=True, is_guess=True)


def size_of(figures: SortedSense) -> str:
    """Such as "about 412 (72%), 6 tagged"."""
    if not figures.count:
        return "no lines"
    if figures.tagged == figures.estimate:
        return f"{figures.tagged:,} tagged ({share_of(figures)})"
    tagged = f", {figures.tagged:,} tagged" * bool(figures.tagged)
    return f"≈ {figures.estimate:,} ({share_of(figures)}){tagged}"


def share_of(figures: SortedSense) -> str:
    return "<1%" if 0 < figures.share < 0.005 else f"{figures.share:.0%}"


def about_size(figures: SortedSense) -> str:
    guessed = counted(figures.count - figures.tagged, "line")
    return (
        f"You tagged {figures.tagged:,}, and the program guessed {guessed}. That makes about "
        f"{counted(figures.estimate, 'use')}, or {share_of(figures)} of the word's."
    )
