"""What a reader is given: one open file, on disk or in an archive."""

import io
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from typing import IO

from ..settings.reading import ReadOptions
from .decoding import decode
from .limits import Allowance
from .report import Report, Skipped

MAX_LISTED_FAULTS = 20


@dataclass
class File:
    name: str  # As shown to the user.
    filename: str  # Its last part, without the extension of a compression that was undone.
    stream: IO[bytes]
    options: ReadOptions
    report: Report
    allowance: Allowance
    depth: int = 0  # How many archives and compressions it is inside.
    is_member: bool = False
    faults: int = 0

    def skip(self, reason: str) -> None:
        self.report.skipped.append(Skipped(self.name, reason))

    def skip_line(self, number: int, reason: str) -> None:
        self.faults += 1
        if self.faults <= MAX_LISTED_FAULTS:
            self.skip(f"line {number}: {reason}")
        elif self.faults == MAX_LISTED_FAULTS + 1:
            self.skip(f"line {number} and later: more faults, which are not listed")

    def blocks(self) -> Iterator[str]:
        return decode(self.stream, self.options.encoding, self.report, self.skip)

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
        return io.BytesIO(self.stream.read()) if self.depth else self.stream

    def zip(self) -> zipfile.ZipFile:
        archive = zipfile.ZipFile(self.seekable())
        # zipfile never returns more than a member declares.
        self.allowance.reserve(sum(member.file_size for member in archive.infolist()))
        return archive
