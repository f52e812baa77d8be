"""Checks a path that the user chose to write to, so that no source or thesaurus is replaced.

It remembers every thesaurus that this program has opened, so no caller has to name their sources.
"""

import os
from collections.abc import Callable, Iterable
from pathlib import Path

from .errors import ThesaurusError
from .paths import missing_files
from .thesaurus_folder import is_thesaurus

# Lists the files that a thesaurus has read, with their sizes. It gives None if that list is lost.
SourceLister = Callable[[Path], dict[str, int | None] | None]
_opened: dict[Path, tuple[set[Path], SourceLister]] = {}  # The set has the paths given to a build.


def protect_sources(folder: Path, given: Iterable[Path], list_sources: SourceLister) -> None:
    """From now on, nothing replaces a file that this thesaurus has read."""
    earlier = _opened[folder][0] if folder in _opened else ()
    _opened[folder] = {*earlier, *given}, list_sources


def check_outside_thesauri(path: Path) -> None:
    for folder in Path(os.path.realpath(path)).parents:
        if is_thesaurus(folder):
            raise ThesaurusError(
                f"{path} belongs to a thesaurus. Choose a place outside {folder.name}."
            )


def check_destination(path: Path, sources: Iterable[Path] = ()) -> None:
    """Refuses a path in a thesaurus, a source of an opened one, and any of the further `sources`.

    A folder is refused if it holds such a source.
    """
    check_outside_thesauri(path)
    if not path.exists():
        return
    sources = [*sources]
    for file in filter(Path.is_file, path.iterdir() if path.is_dir() else [path]):
        if any(_is_same(file, source) for source in sources):
            raise ThesaurusError(
                f"{file.name} is your original, which is never written over. Choose another name."
            )
        for folder in [*_opened]:
            if _has_read(folder, file):
                raise ThesaurusError(
                    f"{file} is a source of {folder.name}, and is never written over. "
                    "Choose another name."
                )


def _is_same(file: Path, other: Path) -> bool:
    return other.exists() and file.samefile(other)


def _has_read(folder: Path, file: Path) -> bool:
    given, list_sources = _opened[folder]
    if any(_is_same(file, path) for path in given):
        return True
    if (sizes := list_sources(folder)) is None:
        # Without the list of files, anything in a source folder may be one of them.
        return any(_is_same(parent, path) for parent in file.resolve().parents for path in given)
    has_moved = (file.name, file.stat().st_size) in missing_files(sizes)
    return has_moved or any(_is_same(file, Path(path)) for path in sizes)
