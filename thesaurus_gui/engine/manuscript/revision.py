"""Keeps track of how a text differs from its source, edit by edit."""

from collections.abc import Iterator, Sequence
from copy import copy
from datetime import UTC, datetime
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from ..base.errors import ThesaurusError
from .alignment import Alignment, Span
from .files import check_length
from .moves import Moves
from .rope import Rope
from .source import ManuscriptSource, NewLine, SourceEdit
from .style import Stretch, Style
from .word_diff import Difference, differences, is_in_word, swapped

# Shared words are sought in so many characters, and in so many more for each one that is typed.
_SEARCHED, _SEARCHED_PER_CHARACTER = 2_000, 20
_NEIGHBOURS = 2  # An edit may cancel so many changes on each side without touching them.
_LONGEST_WORD = 50


class _Step(NamedTuple):
    """How to get the alignment from before an edit, when the text had this length."""

    first: int
    last: int
    differences: list[Difference]
    length: int


class Revision:
    def __init__(self, source: ManuscriptSource) -> None:
        self.source, self.text, self.alignment = source, Rope(source.text), Alignment()
        self.edited_at = datetime.now(UTC)  # The date of its tracked changes.
        self._moves = Moves(source)
        self._history: list[_Step] = []
        self._typed = range(0)  # What the last key rewrote, up to the caret.

    def copy(self) -> "Revision":
        other = copy(self)
        other._history, other._moves = [], Moves(self.source)
        return other

    def restore(self, text: str, changes: Sequence[Difference], edited_at: datetime) -> None:
        """Raises `ValueError` if these changes do not turn the source into this text."""
        if not self._is_allowed(alignment := Alignment(changes), rope := Rope(text)):
            raise ValueError("The changes belong to another text.")
        self.text, self.alignment = rope, alignment
        self.edited_at = edited_at

    def edits(self) -> list[SourceEdit]:
        return [
            SourceEdit(*span[:2], self.text.part(*span[2:]), list(self._lines(span, *span[2:])))
            for span in self.alignment.spans()
        ]

    def _lines(self, change: Span, start: int, end: int) -> Iterator[NewLine]:
        """The whole lines of a change's new text that touch a range. Only formats need them."""
        if not self.source.has_formats:
            return
        text = self.text.whole
        self._moves.follow(self.alignment, text)
        low = max(text.rfind("\n", change.start, start) + 1, change.start)
        while low <= min(end, change.end):
            high = self.text.end_of_line(low, change.end)
            origins = self._moves.origins(change, low, high)
            yield NewLine(low, high, low == change.start, high == change.end, origins)
            low = high + 1

    def styles(self, start: int, end: int) -> Iterator[Stretch]:
        """Those of the source and of the changes. They may reach beyond the range."""
        for span in self.alignment.kept(start, end):
            shift = span.start - span.old_start
            for low, high, style in self.source.styles(span.old_start, span.old_end):
                yield low + shift, high + shift, style
        for span in self.alignment.spans(*self.alignment.touching(start, end)):
            yield span.start, span.end, Style.CHANGED
            for line in self._lines(span, start, end):
                yield from self.source.new_styles(span.old_start, span.old_end, line)

    def anchors(self, start: int, end: int) -> list[tuple[int, str]]:
        alignment, found = self.alignment, []
        low = start - 1  # One in a deleted paragraph goes to the start of the next.
        around = alignment.around(low, end, *alignment.touching(low, end))
        for anchor in self.source.anchors(around.old_start, around.old_end):
            first, last = alignment.touching_original(anchor.offset, anchor.offset)
            offset = anchor.offset + alignment.shift(first)
            for span in alignment.spans(first, last):
                edit = SourceEdit(
                    span.old_start, span.old_end, self.text.part(span.start, span.end)
                )
                offset = span.start + self.source.place_of(anchor, edit)
            if start <= offset <= end:
                found.append((offset, anchor.kind))
        return sorted(found, key=itemgetter(0))

    def replace(self, start: int, end: int, new: str) -> None:
        if end - start == len(new) and self.text.matches(start, end, new, 0):
            return
        text = self.text.replaced(start, end, new)
        growth = len(text) - len(self.text)
        start, caret = self._start_of_typing(start, end, text), end + growth
        self._typed = range(0)
        first, last = self.alignment.touching(start, end)
        for low, high in self._ranges_around(first, last):
            span = self.alignment.around(start, end, low, high)
            if self._is_original(text, span._replace(end=span.end + growth)):
                self._splice(text, low, high, [])
                return
        if not growth and self._drag(start, end, text):
            return
        self.source.check_characters(new)
        if growth > 0:
            check_length(len(text))
        span = self.alignment.around(start, end, first, last)
        old = self.source.text[span.old_start : span.old_end]
        rewritten = text.part(span.start, span.end + growth)
        longest = _SEARCHED + _SEARCHED_PER_CHARACTER * len(new)
        found = list(differences(old, rewritten, longest, span.old_start))
        if not (refusal := self._refusal(found)):
            self._splice(text, first, last, found)
            self._typed = range(span.start, caret) if len(new) == 1 else range(0)
        elif earlier := self._earlier_alignment(text):
            self._splice(text, 0, len(self.alignment), earlier.differences())
        else:
            raise ThesaurusError(refusal)

    def _drag(self, start: int, end: int, text: Rope) -> bool:
        """Two parts that swap places are a cut and a paste. A diff would mix up their words."""
        old, new = self.text.part(start, end), text.part(start, end)
        if not (parts := swapped(old, new)):
            return False
        first, second = parts
        trial = self.copy()
        try:
            if len(first) <= len(second):
                trial.replace(start, start + len(first), "")
                trial.replace(start + len(second), start + len(second), first)
            else:
                trial.replace(end - len(second), end, "")
                trial.replace(start, start, second)
        except ThesaurusError:
            return False
        self._splice(text, 0, len(self.alignment), trial.alignment.differences())
        return True

    def _start_of_typing(self, start: int, end: int, text: Rope) -> int:
        """The "a" of "an" may have been matched with an old word, so it is looked at again."""
        if end != self._typed.stop or start <= self._typed.start:
            return start
        lowest = max(self._typed.start, start - _LONGEST_WORD)
        letters = text.part(lowest, start + 1)
        while is_in_word(letters, start - lowest):
            start -= 1
        return start

    def _ranges_around(self, first: int, last: int) -> Iterator[tuple[int, int]]:
        """Deleting "very " and typing " very" before the space are changes that cancel."""
        count = len(self.alignment)
        lows = range(first, max(first - _NEIGHBOURS, 0) - 1, -1)
        yield 0, count
        yield from product(lows, range(last, min(last + _NEIGHBOURS, count) + 1))

    def _is_original(self, text: Rope, span: Span) -> bool:
        is_as_long = span.end - span.start == span.old_end - span.old_start
        return is_as_long and text.matches(span.start, span.end, self.source.text, span.old_start)

    def _refusal(self, found: Sequence[Difference]) -> str:
        return next(filter(None, (self.source.refusal(*each[:2]) for each in found)), "")

    def _earlier_alignment(self, text: Rope) -> Alignment | None:
        """Undoing and redoing must always work, even where a diff would cross a table's cells."""
        earlier = self.alignment.differences()
        for step in reversed(self._history):
            earlier[step.first : step.last] = step.differences
            if step.length == len(text) and self._is_allowed(found := Alignment(earlier), text):
                return found
        return None

    def _is_allowed(self, alignment: Alignment, text: Rope) -> bool:
        return alignment.fits(self.source.text, text) and not any(
            self._is_original(text, span) or self.source.refusal(span.old_start, span.old_end)
            for span in alignment.spans()
        )

    def _splice(self, text: Rope, first: int, last: int, found: Sequence[Difference]) -> None:
        replaced = self.alignment.differences(first, last)
        self._history.append(_Step(first, first + len(found), replaced, len(self.text)))
        self.text, self.alignment = text, self.alignment.spliced(first, last, found)
        self.edited_at = datetime.now(UTC)
