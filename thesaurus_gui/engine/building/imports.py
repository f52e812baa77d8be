"""Which texts a build reads, given those that the thesaurus has read before."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from ..base.errors import Message, Remedy, ThesaurusError
from ..reading import Source
from ..store.manifest import Import

_FILES = "files.json"
_EVERYTHING = ""  # The condition of a file that was read whole.


def _told(earlier: Import, reading: Mapping[str, Any]) -> Import:
    return replace(earlier, options=replace(earlier.options, **reading))


def _partly_told(earlier: Import, named: Import, reading: Mapping[str, Any]) -> list[Import]:
    """Only what is named again is read in the new way."""
    if not reading:
        return [earlier]
    both = tuple(path for path in earlier.paths if path in named.paths)
    rest = tuple(path for path in earlier.paths if path not in named.paths)
    return [
        _told(Import(both, earlier.sample and named.sample, earlier.options), reading),
        Import(rest, earlier.sample and not named.sample, earlier.options),
    ]


def _covers(earlier: Import, named: Import) -> bool:
    is_below = (Path(path).is_relative_to(top) for path in named.paths for top in earlier.paths)
    has_moved = _names(named.paths) & _names(_missing(earlier))
    return (earlier.sample and named.sample) or any(is_below) or bool(has_moved)


def _names(paths: Iterable[str]) -> set[str]:
    return {Path(path).name for path in paths}


def _missing(earlier: Import) -> list[str]:
    return [path for path in earlier.paths if not Path(path).exists()]


def to_add(stored: list[Import], named: Import, reading: Mapping[str, Any]) -> list[Import]:
    """Texts from a place that was read before are read in the same way."""
    if not named.is_empty:
        alike = [each for each in stored if _covers(each, named)]
        return [_told(replace(named, options=alike[-1].options) if alike else named, reading)]
    if reading and stored:
        raise ThesaurusError(
            Message(
                "The texts have been read already, in another way.",
                Remedy("To read them again", "refresh"),
            )
        )
    return []


def lost_paths(stored: list[Import]) -> list[str]:
    return [*dict.fromkeys(path for each in stored for path in _missing(each))]


def to_refresh(stored: list[Import], named: Import, reading: Mapping[str, Any]) -> list[Import]:
    """A lost source is given up only when the user names texts. New ones take its place."""
    if named.is_empty:
        if lost := lost_paths(stored):
            raise ThesaurusError(
                f"'{lost[0]}' is no longer there. Put it back, or name the texts as they are now."
            )
        return [_told(each, reading) for each in stored]
    new = [path for path in named.paths if not any(path in each.paths for each in stored)]

    def successors(path: str) -> list[str]:
        if Path(path).exists():
            return [path]
        return [each for each in new if Path(each).name == Path(path).name] or new

    kept = []
    for each in stored:
        paths = tuple(dict.fromkeys(chain.from_iterable(map(successors, each.paths))))
        kept += _partly_told(replace(each, paths=paths), named, reading)
    others = Import(
        tuple(path for path in new if not any(path in each.paths for each in kept)),
        named.sample and not any(each.sample for each in stored),
    )
    # The first import to reach a file reads it.
    first = [] if others.is_empty else to_add(stored, others, reading)
    return [*first, *(each for each in kept if not each.is_empty)]


class _Reading(NamedTuple):
    size: int
    conditions: tuple[str, ...]  # Those under which the file's documents were taken.


class FilesRead:
    """Sees to it that no document is read twice."""

    def __init__(self, generation: Path | None) -> None:
        stored = json.loads((generation / _FILES).read_bytes()) if generation else {}
        self._files = {path: _Reading(size, tuple(where)) for path, (size, where) in stored.items()}
        self._lost = {
            (Path(path).name, reading.size): path
            for path, reading in self._files.items()
            if not Path(path).exists()
        }
        self.changed: list[str] = []

    def take_new(self, sources: list[Source], where: str | None) -> Iterator[Source]:
        """Those that may have documents which were not taken yet."""
        condition = where or _EVERYTHING
        for source in sources:
            size, conditions = self._earlier(source)
            if size != source.size:
                self.changed.append(source.name)
            if not {_EVERYTHING, condition} & {*conditions}:
                yield replace(source, taken=conditions) if conditions else source
                conditions += (condition,)
            self._files[str(source.path)] = _Reading(size, conditions)

    def _earlier(self, source: Source) -> _Reading:
        """A file with the name and size of a lost one has only moved."""
        path = str(source.path)
        if path not in self._files:
            path = self._lost.pop((source.path.name, source.size), path)
        return self._files.pop(path, _Reading(source.size, ()))

    def save(self, generation: Path) -> None:
        (generation / _FILES).write_text(json.dumps(self._files), encoding="utf-8")
