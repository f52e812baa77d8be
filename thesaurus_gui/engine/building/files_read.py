"""The record of the files that a thesaurus has read, so that no document is read twice."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from ..base.paths import missing_files
from ..model.model import Model
from ..reading import Report, Source
from ..reading.report import Unread
from ..reading.sources import EVERYTHING
from ..store.stored import Stored


class _Reading(NamedTuple):
    """What was read of one file on disk."""

    size: int
    conditions: tuple[str, ...] = ()  # Each `where` with which the file was read.
    unread: tuple[Unread, ...] = ()  # The file itself, or the members of it, that were skipped.


class FilesRead:
    """Starts from what the `earlier` thesaurus has read, or from nothing."""

    def __init__(self, earlier: Model | None) -> None:
        self._files = _load(earlier) if earlier else {}
        self._missing = missing_files({path: each.size for path, each in self._files.items()})
        self.changed: dict[Path, str] = {}  # The files whose size has changed, with their names.

    def still_to_read(self, sources: list[Source], where: str | None) -> Iterator[Source]:
        """The sources that may hold new documents, each marked with what was taken from it."""
        for source in sources:
            size, conditions, unread = self._earlier(source)
            if size != source.size:
                self.changed[source.path] = source.name
            if conditions:
                source = replace(source, taken=conditions, unread=unread)
            members = ["", *(each.member for each in unread)]
            if not all(source.was_read(member, where) for member in members):
                yield source

    def record(self, sources: list[Source], where: str | None, report: Report) -> None:
        """Notes that the sources have now been read, except the parts that the report lists."""
        for source in sources:
            now = (where or EVERYTHING,)
            unread = {each.member: each._replace(taken=each.taken + now) for each in source.unread}
            unread |= {each.member: each for each in report.unread.get(source.path, ())}
            self._files[str(source.path)] = _Reading(
                self._earlier(source).size,
                tuple(dict.fromkeys(source.taken + now)),
                tuple(each for each in unread.values() if {*each.taken} != {*source.taken, *now}),
            )

    def _earlier(self, source: Source) -> _Reading:
        path, name_and_size = str(source.path), (source.path.name, source.size)
        if path not in self._files and (moved := self._missing.pop(name_and_size, "")):
            self._files[path] = self._files.pop(moved)
        reading = self._files.get(path, _Reading(source.size))
        # If nothing was ever taken from a file, a change to it does not matter.
        is_untouched = any(not each.member and not each.taken for each in reading.unread)
        return reading._replace(size=source.size) if is_untouched else reading

    def save(self, generation: Path) -> None:
        files = {path: (each.size, each.conditions) for path, each in self._files.items()}
        unread = {path: each.unread for path, each in self._files.items() if each.unread}
        Stored.write(generation, files=files, unread=unread)


def _load(earlier: Model) -> dict[str, _Reading]:
    skipped = {row["path"] for row in earlier.manifest.skipped}
    unread = {
        path: tuple(Unread(member, name, tuple(taken)) for member, name, taken in parts)
        for path, parts in earlier.reader.parts_skipped(earlier.corpus, skipped).items()
    }
    return {
        path: _Reading(size, tuple(conditions), unread.get(path, ()))
        for path, (size, conditions) in earlier.reader.files_read().items()
    }
