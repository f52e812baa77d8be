"""Paths as callers give them."""

import os
from collections.abc import Iterable
from pathlib import Path

PathLike = str | os.PathLike[str]


def as_path(given: PathLike) -> Path:
    """The path, with a leading ~ expanded to the home folder."""
    return Path(os.path.expanduser(given))  # noqa: PTH111 (Path.expanduser can raise)


def as_paths(given: PathLike | Iterable[PathLike]) -> list[Path]:
    return list(map(as_path, [given] if isinstance(given, str | os.PathLike) else given))


def settled(path: Path) -> Path:
    """An absolute path that is the same from any current folder. A symlink keeps its own name."""
    path = path.absolute()
    return path.resolve() if path.name == ".." else Path(os.path.realpath(path.parent), path.name)
