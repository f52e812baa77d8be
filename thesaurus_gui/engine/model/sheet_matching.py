"""Which row of a sheet of metadata belongs to which document."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from pathlib import PurePosixPath

from ..language.spelling import fold

Records = list[tuple[str, dict[str, str]]]  # Each document's name and its own metadata.
# How well a row's name matches a file, as a sort key: the number of path parts that they share;
# 2 if neither has more parts, 1 if the file has and 0 if the row has; whether the row has the
# file's suffix; and whether the letter case is the same.
Closeness = tuple[int, int, bool, bool]


def files_of(records: Records) -> list[str]:
    return [own.get("file", document) for document, own in records]


def _endings(name: str) -> list[str]:
    """A path, and what is left as one folder after another is taken from its start."""
    parts = fold(name).replace("\\", "/").split("/")
    return ["/".join(parts[start:]) for start in range(len(parts))]


class SheetMatch:
    """A row names a document, or a file with more or fewer folders and perhaps no suffix.

    The closest names are paired first, and a row that has found its file fits no other.
    """

    def __init__(self, names: Collection[str], records: Records) -> None:
        self.unclear: dict[str, list[str]] = {}  # The rows that fit several files equally well.
        files = files_of(records)
        by_file = self._paired(names, dict.fromkeys(files)) if names else {}
        folded = {fold(name): name for name in names}
        # For each document, the name in its row.
        self.rows: list[str | None] = [
            (folded.get(fold(document)) if folded and document != file else None)
            or by_file.get(file)
            for (document, _), file in zip(records, files, strict=True)
        ]

    @property
    def doubts(self) -> list[str]:
        return [
            f"The sheet's row for {name} fits both {first} and {second}, so it is used for "
            "neither. Write its folder too."
            for name, (first, second, *_) in self.unclear.items()
        ]

    def _paired(self, names: Collection[str], files: Collection[str]) -> dict[str, str]:
        by_file: dict[str, str] = {}
        used: set[str] = set()
        levels = defaultdict(list)
        for closeness, name, file in _fits(names, files):
            levels[closeness].append((name, file))
        for closeness in sorted(levels, reverse=True):
            files_by_name, names_by_file = defaultdict(list), defaultdict(list)
            for name, file in levels[closeness]:
                if name not in used and file not in by_file:
                    files_by_name[name].append(file)
                    names_by_file[file].append(name)
            for name, fitting in files_by_name.items():
                used.add(name)
                # One text may be there in several formats, but another folder holds another text.
                if len({PurePosixPath(file).parent for file in fitting}) > 1:
                    self.unclear[name] = fitting
                else:
                    by_file.update({f: name for f in fitting if len(names_by_file[f]) == 1})
        return by_file


def _fits(names: Collection[str], files: Collection[str]) -> Iterator[tuple[Closeness, str, str]]:
    """Each pair of a row's name and a file, where one path ends with the other."""
    whole, longer = defaultdict[str, list[str]](list), defaultdict[str, list[str]](list)
    for name in names:
        for dropped, ending in enumerate(_endings(name)):
            (longer if dropped else whole)[ending].append(name)
    for file in files:
        endings = _endings(file)
        suffix = PurePosixPath(endings[-1]).suffix
        for dropped, ending in enumerate(endings):
            shared = len(endings) - dropped
            for spelling in dict.fromkeys((ending, ending.removesuffix(suffix))):
                for name in whole.get(spelling, ()):
                    closeness = shared, 1 if dropped else 2, spelling == ending, name == file
                    yield closeness, name, file
                for name in () if dropped else longer.get(spelling, ()):
                    yield (shared, 0, spelling == ending, False), name, file
