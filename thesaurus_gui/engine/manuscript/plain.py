"""A text or Markdown file, whose copy keeps its encoding and the end of each line."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from datetime import datetime
from io import BytesIO

from ..base.errors import ThesaurusError
from ..reading.decoding import decode_as_written
from ..reading.report import Unreadable
from .source import Anchor, NewLine, SourceEdit
from .style import Stretch

_LINE_END = re.compile(r"\r\n?|\n")
# The mark of UTF-32 begins like that of UTF-16, so it comes first.
_MARKED = ("utf-8", "utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be")
_MARK = "\ufeff"


def with_line_feeds(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _marked_encoding(data: bytes) -> str | None:
    return next((each for each in _MARKED if data.startswith(_MARK.encode(each))), None)


def encoding_of(data: bytes, name: str) -> str:
    """An encoding that reads every byte, and that adds no byte order mark of its own."""

    def refuse(_: str) -> None:
        raise ThesaurusError(f"Some bytes in {name} are not text. Save it as UTF-8.")

    found = ["ascii"]
    try:
        "".join(decode_as_written(BytesIO(data), _marked_encoding(data), found.append, refuse))
    except Unreadable:
        raise ThesaurusError(f"{name} is not a text file. Save it as plain text.") from None
    return "utf-8" if found[-1] == "ascii" else found[-1]


def remark_on_guess(data: bytes, encoding: str, name: str) -> str:
    if encoding == "utf-8" or _marked_encoding(data):
        return ""
    return (
        f"The encoding of {name} was guessed to be {encoding}. If letters look wrong, "
        "save the file as UTF-8 in another program, and open it again."
    )


class PlainSource:
    has_formats = False

    def __init__(self, data: bytes, encoding: str = "utf-8") -> None:
        self.data, self.encoding = data, encoding
        written = data.decode(encoding)
        self._mark = _MARK if written.startswith(_MARK) else ""
        self._written = written.removeprefix(_MARK)
        self.text = with_line_feeds(self._written)

    def check_characters(self, text: str) -> None:
        if self._can_hold(text):
            return
        lacking = next((each for each in text if not self._can_hold(each)), text[0])
        if self.encoding.startswith("utf") or lacking == "\0":
            raise ThesaurusError(f"A text file cannot hold the character U+{ord(lacking):04X}.")
        raise ThesaurusError(
            f"This file's encoding, {self.encoding}, has no {lacking!r}. "
            "To use that, save the file as UTF-8 in another program."
        )

    def _can_hold(self, text: str) -> bool:
        encoded = text.encode(self.encoding, "replace")
        return "\0" not in text and encoded.decode(self.encoding, "replace") == text

    def refusal(self, start: int, end: int) -> str:
        return ""

    def styles(self, start: int, end: int) -> Iterable[Stretch]:
        return ()

    def new_styles(self, start: int, end: int, line: NewLine) -> Iterable[Stretch]:
        return ()

    def anchors(self, start: int, end: int) -> Sequence[Anchor]:
        return ()

    def place_of(self, anchor: Anchor, edit: SourceEdit) -> int:
        return 0

    def edited(self, edits: Sequence[SourceEdit], tracked_at: datetime | None) -> bytes:
        """A new line ends like the one that it was typed in."""
        ends = _LINE_END.findall(self._written)
        ends.append(ends[-1] if ends else "\n")
        feeds = [found.start() for found in re.finditer("\n", self.text)]
        parts, new_ends, done = [], [], 0
        for start, end, new, _ in [*edits, SourceEdit(len(self.text), len(self.text), "")]:
            line = bisect_left(feeds, start)
            parts += [self.text[done:start], new]
            new_ends += ends[bisect_left(feeds, done) : line] + [ends[line]] * new.count("\n")
            done = end
        lines = "".join(parts).split("\n")
        written = [self._mark]
        for text, line_end in zip(lines, [*new_ends, ""], strict=True):
            # After a lone "\r", an empty line's "\n" would be read as part of the same line end.
            fuses = text + line_end == "\n" and written[-1].endswith("\r")
            written.append("\r\n" if fuses else text + line_end)
        return "".join(written).encode(self.encoding)
