"""Keeping a sentence in an entry once, however often it is offered."""

from collections.abc import Sequence
from dataclasses import replace

from .edits import changed, discarded
from .entry import UNSORTED, ChosenExample, Entry


def kept(entry: Entry, new: ChosenExample, is_source_typed: bool) -> Entry:
    """A sentence that is unsorted moves into the sense. One that has a sense never leaves it.

    It keeps its source, which the user may have renamed, unless they have typed another.
    """
    same = [each for each in entry.examples if each.text.split() == new.text.split()]
    there = [each for each in same if each.sense == new.sense]
    unsorted = [each for each in same if each.sense == UNSORTED]
    if not (held := there + unsorted if new.sense else there or same):
        return replace(entry, examples=(*entry.examples, new))
    first = held[0]
    if new.sense:
        entry = discarded(entry, [each for each in unsorted if each is not first])
    if is_source_typed or not first.document:
        entry = with_source(entry, [first], new.document)
    return changed(entry, [first], sense=new.sense or first.sense, is_drafted=False)


def with_source(entry: Entry, examples: Sequence[ChosenExample], document: str) -> Entry:
    """The citation of the earlier source goes with it."""
    renamed = [each for each in examples if each.document != document]
    return changed(entry, renamed, document=document, citation=None)
