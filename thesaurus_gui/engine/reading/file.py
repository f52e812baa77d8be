"""What a reader is given: one open file, on disk or in an archive."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import IO

from ..settings.reading import ReadOptions
from .decoding import decode
from .limits import Allowance
from .report import Report, Skipped

MAX_LISTED_FAULTS = 20
_PEEKED_BYTES = 4096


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

    _first_bytes: bytes | None = field(default=None, init=False)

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

        def found(encoding: str) -> None:
            self.encoding = encoding

        return decode(self.stream, self.options.encoding, found, self.skip)

    def text(self) -> str:
        return "".join(self.blocks())

    def lines(self) -> Iterator[str]:
        """Lines without their ends."""
        unfinished: list[str] = []
        for block in self.blocks():
            *lines, rest = block.split("\n")
            if lines:
                lines[0] = "".join([*unfinished, lines[0]])
                unfinished.clear()
                yield from lines
            unfinished.append(rest)
        if last := "".join(unfinished):
            yield last

    def seekable(self) -> IO[bytes]:
        """The bytes, for a reader that jumps about. A packed file is loaded into memory for it."""
        return io.BytesIO(self.stream.read()) if self.depth else self.stream

    def zip(self) -> zipfile.ZipFile:
        archive = zipfile.ZipFile(self.seekable())
        # The declared sizes can be trusted: zipfile never returns more than a member declares.
        self.allowance.reserve(sum(member.file_size for member in archive.infolist()))
        return archive
