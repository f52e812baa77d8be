"""What must be known of a document while it is edited: its styles, and what cannot be changed."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from ..source import TYPED, Anchor, NewLine
from ..style import Stretch, Style
from .looks import Format


class Wall(NamedTuple):
    """A locked range, in half steps: 2n + 1 is character n, and 2n is the gap before it."""

    start: int
    end: int
    reason: str


@dataclass
class BodyLayout:
    """The text lies in pieces, one for each element. The last is a mark past the text's end."""

    starts: list[int] = field(default_factory=list)
    formats: list[Format] = field(default_factory=list)
    marks: list[int] = field(default_factory=list)  # The offset at which each paragraph ends.
    walls: list[Wall] = field(default_factory=list)
    anchors: list[Anchor] = field(default_factory=list)
    # Links, fields and content controls are enclosures. Typing at their edges stays outside them.
    enclosure_ends: dict[int, int] = field(default_factory=dict)  # By their starts.
    enclosure_starts: dict[int, int] = field(default_factory=dict)  # By their ends.

    def refusal(self, start: int, end: int) -> str:
        low, high = (2 * start + 1, 2 * end) if start < end else (2 * start, 2 * start + 1)
        index = bisect_right(self.walls, low, key=attrgetter("end"))
        is_hit = index < len(self.walls) and self.walls[index].start < high
        return self.walls[index].reason if is_hit else ""

    def piece_at(self, offset: int) -> int:
        return bisect_right(self.starts, offset) - 1

    def style_at(self, offset: int) -> Style:
        return self.formats[self.piece_at(offset)].style

    def stretches(self, start: int, end: int) -> Iterator[Stretch]:
        for piece in range(self.piece_at(start), bisect_left(self.starts, end)):
            if style := self.formats[piece].style:
                yield max(self.starts[piece], start), min(self.starts[piece + 1], end), style

    def new_stretches(self, start: int, end: int, line: NewLine) -> Iterator[Stretch]:
        """Those of a line of the new text for this range, and of the line feed before it."""
        model = self.model(start, end) if line.is_first else self.later_model(start, end)
        if not line.is_first:
            yield line.start - 1, line.start, self.style_at(model)
        mark, at = self.moved_mark(start, end, line), line.start
        paragraph = self.formats[self.piece_at(model if mark == TYPED else mark)].paragraph
        for piece, length in self.runs(line.origins, model):
            yield at, at + length, self.formats[piece]._replace(paragraph=paragraph).style
            at += length

    def runs(self, origins: Sequence[int], model: int) -> Iterator[tuple[int, int]]:
        """The pieces whose formats some new text takes, each with a number of characters."""
        offsets = (model if origin == TYPED else origin for origin in origins)
        return ((piece, len(list(same))) for piece, same in groupby(offsets, self.piece_at))

    def moved_mark(self, start: int, end: int, line: NewLine) -> int:
        """The mark of the paragraph that a new line is, if that was moved and stands alone."""
        if line.is_first and (line.is_last or self._start_of_paragraph(start) < start):
            return TYPED
        if line.is_last and not self._can_add_below(start, end):
            return TYPED
        if not (moved := [origin for origin in line.origins if origin != TYPED]):
            return TYPED
        mark = self.next_mark(moved[len(moved) // 2])
        longest = max(len(line.origins), mark - self._start_of_paragraph(mark))
        return mark if 2 * len(moved) > longest else TYPED

    def _start_of_paragraph(self, offset: int) -> int:
        index = bisect_left(self.marks, offset)
        return self.marks[index - 1] + 1 if index else 0

    def _can_add_below(self, start: int, end: int) -> bool:
        return self.next_mark(start) == end and self.is_removable_mark(end)

    def anchors_in(self, start: int, end: int) -> list[Anchor]:
        anchors, offset = self.anchors, attrgetter("offset")
        first = bisect_left(anchors, start, key=offset)
        return anchors[first : bisect_right(anchors, end, key=offset)]

    def next_mark(self, offset: int) -> int:
        return self.marks[bisect_left(self.marks, offset)]

    def is_removable_mark(self, offset: int) -> bool:
        is_mark = self.next_mark(offset) == offset != self.marks[-1]
        return is_mark and not self.refusal(offset, offset + 1)

    def kept_mark(self, start: int, end: int) -> int:
        """Where the new text ends: at the range's end, or at a mark that is kept for the one there.

        A mark holds its paragraph's style, so deleting "¶Body" after a heading deletes "Body¶".
        """
        mark = self.next_mark(start)
        return mark if mark < end and self.is_removable_mark(end) else end

    def replaces_text(self, start: int, end: int) -> bool:
        """Whether the range begins with text, and not with a paragraph's end."""
        return start < min(end, self.next_mark(start))

    def model(self, start: int, end: int) -> int:
        """The character whose format the new text for this range takes."""
        if self.replaces_text(start, end):
            return start
        before = self.enclosure_starts.get(start, start) - 1
        if before >= 0 and self.next_mark(before) != before:
            return before
        return self.enclosure_ends.get(start, start)

    def later_model(self, start: int, end: int) -> int:
        """Likewise for its later paragraphs, which do not go on with a heading or a link."""
        if self.ends_heading(start, end):
            return self.model(end + 1, end + 1)
        return self.model(end if end in self.enclosure_starts else start, end)

    def ends_heading(self, start: int, end: int) -> bool:
        """Whether paragraphs that are added here follow a heading, and so belong to its text."""
        return self._can_add_below(start, end) and Style.HEADING in self.style_at(
            end
        ) & ~self.style_at(end + 1)
