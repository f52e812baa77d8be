"""What a reader is given: one open file, on disk or in an archive."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import chain
from typing import IO

from ..base.errors import Message, Remedy
from ..settings.reading import ReadOptions
from .decoding import decode
from .limits import Allowance
from .mojibake import repair_mojibake
from .report import Report, Skipped

MAX_LISTED_FAULTS = 20
_PEEKED_BYTES = 4096
# A point in a name does not always begin an extension: "Mr. Smith" and "news.1987" have none.
_EXTENSION = re.compile(r"\.((?!\d+$)[a-z0-9]{1,8})$")


def split_lines(blocks: Iterable[str]) -> Iterator[str]:
    """The lines of a text that comes in blocks, without their ends."""
    unfinished: list[str] = []
    for block in blocks:
        *lines, rest = block.split("\n")
        if lines:
            lines[0] = "".join([*unfinished, lines[0]])
            unfinished.clear()
            yield from lines
        unfinished.append(rest)
    if last := "".join(unfinished):
        yield last


@dataclass
class File:
    """An open file, with the user's options and the report in which to record its faults."""

    name: str  # As shown to the user.
    filename: str  # The name that tells its format: "a.csv" for "texts/a.csv.gz".
    stream: IO[bytes]
    options: ReadOptions
    report: Report
    allowance: Allowance
    depth: int = 0  # How many archives and compressions it is inside.
    is_member: bool = False  # Whether it is inside an archive.
    faults: int = 0  # How many of its lines were skipped.
    encoding: str = ""  # Set once it has been read as text.

    format: str = ""  # Set once its reader has been chosen.
    language: str | None = None  # The corpus's, which chooses among the translations in a file.
    list_language: str = ""  # That of a user's list or sheet, which helps to tell its encoding.
    _first_bytes: bytes | None = field(default=None, init=False)
    _opening: str | None = field(default=None, init=False)
    _rest: Iterator[str] = field(init=False, repr=False)

    @property
    def extension(self) -> str:
        """In lower case, and without its point."""
        match = _EXTENSION.search(self.filename.lower())
        return match[1] if match else ""

    @property
    def is_automatic(self) -> bool:
        """Whether layouts are recognised and text is tidied, which naming a format turns off."""
        return self.options.format is None

    def note_left_out(self, remark: str, format_: str = "") -> None:
        """A `note` on text that was left out, which naming this format, or its own, would keep."""
        self.note(Message(remark, Remedy("To keep everything", "format", format_ or self.format)))

    def note(self, remark: str) -> None:
        """Reports something that the user should know about how the file was read."""
        self.report.notes.setdefault(remark, {})[self.name] = None

    def skip(self, reason: str) -> None:
        """Reports that the file, or some part of it, could not be read."""
        self.report.skipped.append(Skipped(self.name, reason))

    def skip_line(self, number: int, reason: str) -> None:
        self.faults += 1
        if self.faults <= MAX_LISTED_FAULTS:
            self.skip(f"line {number}: {reason}")
        elif self.faults == MAX_LISTED_FAULTS + 1:
            self.skip(f"line {number} and later: more faults, which are not listed")

    def first_bytes(self) -> bytes:
        """Some bytes from the beginning, which stay in the stream for the reader."""
        if self._first_bytes is None:
            self._first_bytes = self.stream.peek(_PEEKED_BYTES)  # type: ignore[attr-defined]
        return self._first_bytes or b""

    def blocks(self) -> Iterator[str]:
        """The text, in blocks that may end anywhere."""
        return chain([self.opening()], self._rest)

    def opening(self) -> str:
        """The first block of the text, or all of a short one. `blocks` still begins with it."""
        if self._opening is None:
            self.first_bytes()
            listeners = self._set_encoding, self.skip
            blocks = decode(self.stream, self.options.encoding, *listeners, self.list_language)
            self._rest = map(self.repair, blocks)
            self._opening = next(self._rest, "")
        return self._opening

    def _set_encoding(self, name: str) -> None:
        self.encoding = name

    def repair(self, text: str) -> str:
        """Repairs text that was encoded twice, unless the user has said what the text is."""
        if self.options.encoding or self.options.format == "text" or self.options.is_verbatim:
            return text
        if (result := repair_mojibake(text)) != text:
            keep = Remedy("To keep it as it is", "encoding", self.encoding or "utf-8")
            self.note(Message("text that was encoded twice, as in 'cafÃ©', was repaired", keep))
        return result

    def text(self) -> str:
        return "".join(self.blocks())

    def lines(self) -> Iterator[str]:
        """Lines without their ends."""
        return split_lines(self.blocks())

    def seekable(self) -> IO[bytes]:
        """The bytes, for a reader that jumps about. A packed file is loaded into memory for it."""
        return io.BytesIO(self.stream.read()) if self.depth else self.stream

    def zip(self) -> zipfile.ZipFile:
        archive = zipfile.ZipFile(self.seekable())
        # The declared sizes can be trusted: zipfile never returns more than a member declares.
        self.allowance.reserve(sum(member.file_size for member in archive.infolist()))
        return archive
