"""Finds the elements that each edit deletes, and the places where its new text goes."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import itemgetter
from typing import NamedTuple

from ..source import TYPED, Anchor, SourceEdit
from ..word_diff import is_in_word, rest_of_word
from .body import Body
from .elements import Element, child, name_of, properties
from .layout import BodyLayout
from .surgery import Surgeon, put_first, set_text

_BREAKS = {"\t": "tab", "\n": "br"}
_PART = re.compile(r"[\t\n]|[^\t\n]+")


class _PlannedLine(NamedTuple):
    text: str = ""
    origins: Sequence[int] = ()
    mark: int = TYPED  # The origin of the mark that ends it.

    def parted(self, at: int) -> tuple["_PlannedLine", "_PlannedLine"]:
        head = _PlannedLine(self.text[:at], self.origins[:at])
        return head, _PlannedLine(self.text[at:], self.origins[at:], self.mark)


class Editor:
    def __init__(self, body: Body, surgeon: Surgeon) -> None:
        self._body, self._layout, self._surgeon = body, body.layout, surgeon
        self._starts: list[int] = []  # Of the pieces, once they are cut where the edits end.
        self._elements: list[Element] = []
        self._added: list[Element] = []

    def apply(self, edits: Sequence[SourceEdit]) -> None:
        self._cut(sorted({offset for edit in edits for offset in edit[:2]}))
        deleted = [element for edit in edits for element in self._deleted(edit)]
        for edit in reversed(edits):  # What is put at a place later comes first there.
            self._insert(edit)
        self._surgeon.settle(self._added, [each for each in deleted if name_of(each) != "p"])
        self._surgeon.delete_marks([each for each in deleted if name_of(each) == "p"])

    def _cut(self, cuts: list[int]) -> None:
        ranges = pairwise([*self._layout.starts, len(self._body.text) + 1])
        for (start, end), element in zip(ranges, self._body.elements, strict=True):
            self._starts.append(start)
            self._elements.append(element)
            if inner := cuts[bisect_right(cuts, start) : bisect_left(cuts, end)]:
                text = element.text
                set_text(element, text[: inner[0] - start])
                for low, high in pairwise([*inner, end]):
                    set_text(rest := self._surgeon.new("t"), text[low - start : high - start])
                    self._elements[-1].addnext(rest)
                    self._starts.append(low)
                    self._elements.append(rest)

    def _index(self, offset: int) -> int:
        return bisect_right(self._starts, offset) - 1

    def _deleted(self, edit: SourceEdit) -> Iterator[Element]:
        kept = self._index(self._layout.kept_mark(edit.start, edit.end))
        yield from self._elements[self._index(edit.start) : kept]
        yield from self._elements[kept + 1 : self._index(edit.end) + 1]
        hyphens, offset = self._body.soft_hyphens, itemgetter(0)
        first = bisect_right(hyphens, edit.start, key=offset)
        yield from map(itemgetter(1), hyphens[first : bisect_left(hyphens, edit.end, key=offset)])

    def _insert(self, edit: SourceEdit) -> None:
        start, end, text, lines = edit
        layout, body = self._layout, self._body
        new = [
            _PlannedLine(words, line.origins, layout.moved_mark(start, end, line))
            for words, line in zip(text.split("\n"), lines, strict=True)
        ]
        model, later_model = layout.model(start, end), layout.later_model(start, end)
        # Lines that are not to have this paragraph's mark go before the next paragraph.
        staying = 1 if layout.ends_heading(start, end) else len(new) - (new[-1].mark != TYPED)
        if below := new[staying:]:
            self._put([*below, _PlannedLine()], body.earliest[end + 1], later_model)
        first, *others = new[:staying]
        # A note's mark stays with its word, so the new text may go on both sides of it.
        if layout.replaces_text(start, end):
            head, rest = first.parted(len(first.text))
            kept = layout.kept_mark(start, end)
            self._put([rest, *others], self._place(body.latest, kept), later_model)
            self._put([head], self._end_of_first_part(start, end), model)
        else:
            head, rest = first.parted(rest_of_word(body.text[max(start - 1, 0) : start], text))
            self._put([rest, *others], self._place(body.latest, start), model)
            self._put([head], self._place(body.earliest, start), model)

    def _place(self, places: dict[int, Element], offset: int) -> Element:
        return places[offset] if offset in places else self._elements[self._index(offset - 1)]

    def _end_of_first_part(self, start: int, end: int) -> Element:
        """The last element of the old text before any note's mark, or any edge of a link."""
        layout, index = self._layout, self._index(start)
        end = min(end, layout.next_mark(start))
        while (offset := self._starts[index + 1]) < end and not (
            offset in layout.enclosure_ends
            or offset in layout.enclosure_starts
            or layout.anchors_in(offset, offset)
            or (offset in self._body.latest and not is_in_word(self._body.text, offset))
        ):
            index += 1
        return self._elements[index]

    def _put(self, lines: Sequence[_PlannedLine], place: Element, model: int) -> None:
        if len(lines) == 1 and not lines[0].text:
            return
        paragraph = place if name_of(place) == "p" else next(place.iterancestors("{*}p"))
        self._surgeon.enter(paragraph)
        if _is_in_one_paragraph(place):
            origins = [origin for line in lines for origin in (*line.origins, TYPED)]
            lines = [_PlannedLine("\n".join(line.text for line in lines), origins[:-1])]
        added = []
        for line in lines[:-1]:
            like = paragraph if line.mark == TYPED else self._elements[self._index(line.mark)]
            added += [*self._runs(line, model), self._surgeon.new_mark(like)]
        added += self._runs(lines[-1], model)
        self._added += added
        if place is paragraph:
            put_first(paragraph, added)
        else:
            for element in reversed(added):
                place.addnext(element)

    def _runs(self, line: _PlannedLine, model: int) -> Iterator[Element]:
        at = 0
        for piece, length in self._layout.runs(line.origins, model):
            source = self._body.elements[piece]
            is_mark = name_of(source) == "p"
            look = child(properties(source), "rPr") if is_mark else properties(source.getparent())
            parts = _PART.findall(line.text, at, at + length)
            yield self._surgeon.new_run(look, map(self._content, parts))
            at += length

    def _content(self, part: str) -> Element:
        element = self._surgeon.new(_BREAKS.get(part, "t"))
        if part not in _BREAKS:
            set_text(element, part)
        return element


def place_of(anchor: Anchor, edit: SourceEdit, layout: BodyLayout, original: str) -> int:
    """How far from the start of the new text `Editor` leaves an anchor that the edit touches."""
    start, end, new, _ = edit
    is_replacement, kept = layout.replaces_text(start, end), layout.kept_mark(start, end)
    if anchor.offset == start:
        is_passed = is_replacement or anchor.is_closed
        return 0 if is_passed else rest_of_word(original[max(start - 1, 0) : start], new)
    if anchor.offset > kept:
        return len(new) + 1
    return len(new.partition("\n")[0] if is_replacement else new)


def _is_in_one_paragraph(place: Element) -> bool:
    """Whether it is in a content control that can hold line breaks, but no more paragraphs."""
    return any(
        child(properties(control), "text") is not None
        or next(control.iterancestors("{*}p"), None) is not None
        for control in place.iterancestors("{*}sdt")
    )
