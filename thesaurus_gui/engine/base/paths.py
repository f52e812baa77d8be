"""Paths as callers give them."""

import errno
import os
import secrets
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


def is_writable(folder: Path) -> bool:
    """Finds out by making a file there: on Windows, `os.access` calls every folder writable.

    A full disk counts as writable, so that the real write fails with that as its message.
    """
    probe = folder / f".probe-{secrets.token_hex(8)}"
    try:
        probe.touch(exist_ok=False)
        probe.unlink()
    except OSError as error:
        return error.errno in (errno.ENOSPC, errno.EDQUOT)
    return True
