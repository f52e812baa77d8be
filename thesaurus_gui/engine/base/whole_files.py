"""Writes a draft beside the target and then renames it, so that no file is left half written."""

import io
import os
import secrets
import shutil
import stat
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from .destinations import check_destination
from .errors import ThesaurusError
from .paths import flush_to_disk, put_in_place


@contextmanager
def whole_file(path: Path, *, sources: Iterable[Path] = ()) -> Iterator[BinaryIO]:
    """Opens a binary file to write, which replaces the one at `path` only when it is complete.

    Raises `ThesaurusError` if it cannot be written, or lies in a thesaurus, or is a source of any
    thesaurus that has been opened. `sources` are further files to protect, such as a manuscript.
    """
    with _draft_of(path) as (target, draft):
        if path.exists() and not path.is_file():
            kind = "a folder" if path.is_dir() else "not a regular file"
            raise ThesaurusError(f"{path} is {kind}. Give the name of a file.")
        check_destination(path, sources)
        with _replacing(target, draft, _mode_of(target)) as file:
            yield file


@contextmanager
def whole_text(
    path: Path, encoding: str = "utf-8", *, sources: Iterable[Path] = ()
) -> Iterator[TextIO]:
    """Like `whole_file`, for text. Line ends are written as they are given."""
    with whole_file(path, sources=sources) as file, _as_text(file, encoding) as text:
        yield text


@contextmanager
def own_text(path: Path, *, private: bool = True) -> Iterator[TextIO]:
    """Like `whole_text`, for a file whose name the program chose, so that it needs no guard.

    Only the user can read a `private` file or its folder, which is made if it is missing.
    """
    with _draft_of(path) as (target, draft):
        if private:
            target.parent.mkdir(0o700, parents=True, exist_ok=True)
            target.parent.chmod(stat.S_IMODE(target.parent.stat().st_mode) & 0o700)
        mode = 0o600 if private else _mode_of(target)
        with _replacing(target, draft, mode) as file, _as_text(file, "utf-8") as text:
            yield text


def _as_text(file: BinaryIO, encoding: str) -> TextIO:
    return io.TextIOWrapper(file, encoding, newline="")


def _mode_of(path: Path) -> int | None:
    return stat.S_IMODE(path.stat().st_mode) if path.exists() else None


@contextmanager
def _replacing(target: Path, draft: Path, mode: int | None) -> Iterator[BinaryIO]:
    """With a `mode`, the draft is private until it is complete. Without, the umask applies."""
    draft.touch(0o666 if mode is None else 0o600, exist_ok=False)
    with draft.open("wb") as file:
        yield file
    flush_to_disk(draft)
    if mode is not None:
        draft.chmod(mode)
    put_in_place(draft, target)


@contextmanager
def whole_folder(path: Path, is_earlier_export: Callable[[Path], bool]) -> Iterator[Path]:
    """Like `whole_file`, for a folder. It replaces only an empty one or an earlier export."""

    def check() -> None:
        if path.exists() and not (
            path.is_dir() and (not any(path.iterdir()) or is_earlier_export(path))
        ):
            raise ThesaurusError(
                f"{path} holds something other than an earlier export, so it was left alone. "
                "Give the name of a new or empty folder."
            )
        check_destination(path)

    with _draft_of(path) as (target, draft):
        check()
        if target == Path.cwd():
            raise ThesaurusError("An export cannot replace the current folder. Name a new one.")
        draft.mkdir()
        yield draft
        for file in draft.iterdir():
            flush_to_disk(file)
        check()  # Again, because minutes may have passed.
        earlier = draft.with_suffix(".earlier")
        try:
            if target.exists():
                target.rename(earlier)
            put_in_place(draft, target)
        finally:
            if earlier.exists() and not target.exists():
                earlier.rename(target)
        shutil.rmtree(earlier, ignore_errors=True)


@contextmanager
def _draft_of(path: Path) -> Iterator[tuple[Path, Path]]:
    target = Path(os.path.realpath(path))
    draft = target.parent / f".export-{secrets.token_hex(8)}.part"
    try:
        yield target, draft
    except OSError as error:
        raise ThesaurusError(f"Could not write {path}: {error.strerror or error}.") from None
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        with suppress(OSError):
            draft.unlink()
