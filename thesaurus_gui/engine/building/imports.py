"""Which paths an addition or a refresh reads, and with which options.

An `Import` is one request by the user: some paths, and how to read them. Throughout this module,
`stored` are the imports in the manifest, `named` is the one that the user asks for now, and
`reading` holds the reading options that the user gives now.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import chain
from pathlib import Path
from typing import Any

from ..base.errors import Message, Remedy, ThesaurusError
from ..store.manifest import Import


def _with_options(earlier: Import, reading: Mapping[str, Any]) -> Import:
    return replace(earlier, options=replace(earlier.options, **reading))


def _split_by_options(earlier: Import, named: Import, reading: Mapping[str, Any]) -> list[Import]:
    """Splits an import: the paths that are named again get the new options; the rest do not."""
    if not reading:
        return [earlier]
    both = tuple(path for path in earlier.paths if path in named.paths)
    rest = tuple(path for path in earlier.paths if path not in named.paths)
    return [
        _with_options(Import(both, earlier.sample and named.sample, earlier.options), reading),
        Import(rest, earlier.sample and not named.sample, earlier.options),
    ]


def _covers(earlier: Import, named: Import) -> bool:
    """Whether a named path lies in a place that was read before, or is that place after a move."""
    is_below = (Path(path).is_relative_to(top) for path in named.paths for top in earlier.paths)
    has_moved = _names(named.paths) & _names(_missing(earlier))
    return (earlier.sample and named.sample) or any(is_below) or bool(has_moved)


def _names(paths: Iterable[str]) -> set[str]:
    return {Path(path).name for path in paths}


def _missing(earlier: Import) -> list[str]:
    return [path for path in earlier.paths if not Path(path).exists()]


def to_add(stored: list[Import], named: Import, reading: Mapping[str, Any]) -> list[Import]:
    """The imports of an addition. A place that was read before keeps the options it had then."""
    if not named.is_empty:
        alike = [each for each in stored if _covers(each, named)]
        return [
            _with_options(replace(named, options=alike[-1].options) if alike else named, reading)
        ]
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
    """The imports of a refresh, which reads everything again.

    A path that no longer exists is an error, unless the user names paths. Then the new ones
    take its place, and inherit its options.
    """
    if named.is_empty:
        if lost := lost_paths(stored):
            raise ThesaurusError(
                f"'{lost[0]}' is no longer there. Put it back, or name the texts as they are now."
            )
        return [_with_options(each, reading) for each in stored]
    new = [path for path in named.paths if not any(path in each.paths for each in stored)]

    def successors(path: str) -> list[str]:
        if Path(path).exists():
            return [path]
        return [each for each in new if Path(each).name == Path(path).name] or new

    kept = []
    for each in stored:
        paths = tuple(dict.fromkeys(chain.from_iterable(map(successors, each.paths))))
        kept += _split_by_options(replace(each, paths=paths), named, reading)
    others = Import(
        tuple(path for path in new if not any(path in each.paths for each in kept)),
        named.sample and not any(each.sample for each in stored),
    )
    # A file is read by the first import that reaches it, so the newly named paths go first.
    first = [] if others.is_empty else to_add(stored, others, reading)
    return [*first, *(each for each in kept if not each.is_empty)]
