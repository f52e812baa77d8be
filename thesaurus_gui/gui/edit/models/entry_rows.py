"""An entry as a tree, with a group for each sense, and where its parts can move to."""

from collections.abc import Container, Sequence

from PySide6.QtCore import Qt

from .... import UNSORTED, ChosenExample, Entry, Judgement, plain_text
from ...base.tables import Cell, Index, Node, TreeModel, muted
from ...shell.state.sense_cells import about_size, size_of
from ...shell.state.sorting import Sorting

Member = Judgement | ChosenExample
Part = Member | str  # A sense is its name.
Destination = tuple[str, Member | None]  # A sense, and what to stand before in it; None is last.


class EntryModel(TreeModel):
    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsDragEnabled if index.isValid() else flags


def identity(part: Part) -> object:
    """What stays the same when the entry is read again."""
    return part if isinstance(part, str) else part.place


def sense_of(part: Part | None) -> str:
    return part if isinstance(part, str) else part.sense if part else UNSORTED


def entry_groups(entry: Entry, opposites: Container[str], sorting: Sorting) -> list[Node]:
    groups = []
    for number, sense in enumerate((*entry.senses, UNSORTED), 1):
        rows = [_word(each, each.key in opposites) for each in entry.words_in(sense)]
        rows += map(_example, entry.examples_in(sense))
        if sense:
            details = entry.details(sense)
            meaning = plain_text(details.definition)
            hint = "" if meaning else details.gloss
            labels = f" ({', '.join(details.labels)})" if details.labels else ""
            title = f"{number}  {sense}{labels}" + (f": {meaning}" if meaning else "")
            size, about = _size(entry, sense, sorting)
            tip = "\n".join(filter(None, (sense, meaning or hint, plain_text(details.note), about)))
            groups.append(Node((Cell(sense, title, note=hint, figure=size),), sense, rows, tip))
        elif rows:
            groups.append(Node(("Not in a sense",), UNSORTED, rows))
    return groups


def _size(entry: Entry, sense: str, sorting: Sorting) -> tuple[str, str]:
    """In short and in full. Until the lines are sorted, only the user's tags are known."""
    if figures := sorting.figures(sense):
        return size_of(figures), about_size(figures)
    tagged = sum(each.sense == sense and not each.is_drafted for each in entry.tags)
    return f"{tagged:,} tagged" * bool(tagged), ""


def _word(word: Judgement, is_opposite: bool) -> Node:
    is_accepted = word.verdict not in ("", "rejected")
    name = word.display if is_accepted else muted(word.display)
    warning = "likely opposite" * (is_opposite and word.verdict not in ("antonym", "rejected"))
    remark = "; ".join(filter(None, (", ".join(word.labels), warning, word.remark)))
    verdict = Cell("", "? to judge", bar=1, tone=1) if not word.verdict else word.verdict
    return Node(
        (name, muted(word.verdict) if word.verdict == "rejected" else verdict, muted(remark)), word
    )


def _example(example: ChosenExample) -> Node:
    source = f"  [{example.document}]" if example.document else ""
    text = Cell(example.text, f"“{example.text}”{source}")
    if example.is_drafted:
        text = Cell(example.text, f"? {text.text}", bar=1, tone=1)
    return Node((text, "example", example.document), example, tip=example.text + source)


def one_step_on(entry: Entry, members: Sequence[Member], step: int) -> Destination | None:
    """Where words or examples go when moved up (-1) or down (1). They cross into the next sense."""
    edge = members[0] if step < 0 else members[-1]

    def siblings(sense: str) -> Sequence[Member]:
        return entry.words_in(sense) if isinstance(edge, Judgement) else entry.examples_in(sense)

    row = siblings(edge.sense)
    at = [each.place for each in row].index(edge.place) + step
    if 0 <= at < len(row):
        return edge.sense, next(iter(row[at + (step > 0) :]), None)
    senses = (*entry.senses, UNSORTED)
    at = senses.index(edge.sense) + step
    # A word that is not yet judged would be dropped from the entry if it had no sense.
    is_unjudged = any(isinstance(each, Judgement) and not each.verdict for each in members)
    if not 0 <= at < len(senses) - is_unjudged:
        return None
    return senses[at], next(iter(siblings(senses[at])), None) if step > 0 else None


def senses_moved(senses: Sequence[str], moving: Sequence[str], to: int) -> list[str]:
    """The senses, with some of them moved to stand before the one that is now at `to`."""
    earlier = [each for each in senses[: max(to, 0)] if each not in moving]
    return list(dict.fromkeys([*earlier, *moving, *senses]))
