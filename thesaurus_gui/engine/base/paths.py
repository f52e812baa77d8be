"""Paths as callers give them."""

import errno
import os
import secrets
import time
from collections.abc import Iterable, Mapping
from pathlib import Path

PathLike = str | os.PathLike[str]

# Seconds between tries to move a file. Only Windows refuses to move or replace one that is open.
PAUSES = (0.01, 0.05, 0.2, 0.5, 1) if os.name == "nt" else ()


def as_path(given: PathLike) -> Path:
    """The path, with a leading ~ expanded to the home folder."""
    return Path(os.path.expanduser(given))  # noqa: PTH111 (Path.expanduser can raise)


def as_paths(given: PathLike | Iterable[PathLike]) -> list[Path]:
    return list(map(as_path, [given] if isinstance(given, str | os.PathLike) else given))


def settled(path: Path) -> Path:
    """An absolute path that is the same from any current folder. A symlink keeps its own name."""
    path = path.absolute()
    return path.resolve() if path.name == ".." else Path(os.path.realpath(path.parent), path.name)


def missing_files(sizes: Mapping[str, int | None]) -> dict[tuple[str, int | None], str]:
    """Takes sizes by path, and gives the paths that no longer exist, by file name and size.

    Another file with that name and size is taken to be the same file, moved.
    """
    return {(Path(path).name, sizes[path]): path for path in sizes if not Path(path).exists()}


def flush_to_disk(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


def put_in_place(draft: Path, target: Path) -> None:
    """Renames a finished draft, and waits a moment if a virus scanner or a reader is in the way."""
    for pause in PAUSES:
        try:
            draft.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(target)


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
