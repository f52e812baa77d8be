"""Writes a draft beside the target and then renames it, so that no file is left half written."""

import io
import os
import secrets
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO, TextIO

from ..base.errors import ThesaurusError
from ..base.paths import put_in_place
from .manifest import MANIFEST


@contextmanager
def whole_file(path: Path) -> Iterator[BinaryIO]:
    """Opens a binary file to write, which replaces the one at `path` only when it is complete.

    Raises `ThesaurusError` if it cannot be written, or is a folder or a thesaurus's own file.
    """
    with _draft_of(path) as (target, draft):
        if path.exists() and not path.is_file():
            kind = "a folder" if path.is_dir() else "not a regular file"
            raise ThesaurusError(f"{path} is {kind}. Give the name of a file.")
        is_reserved = target.name == MANIFEST or target.suffix == ".sqlite"
        if is_reserved and target.with_name(MANIFEST).exists():
            raise ThesaurusError(f"{path} belongs to a thesaurus. Choose another name.")
        with draft.open("xb") as file:
            yield file
        _flush(draft)
        if target.exists():
            shutil.copymode(target, draft)
        put_in_place(draft, target)


@contextmanager
def whole_text(path: Path, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Like `whole_file`, for text. Line ends are written as they are given."""
    with whole_file(path) as file, io.TextIOWrapper(file, encoding, newline="") as text:
        yield text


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

    with _draft_of(path) as (target, draft):
        check()
        if target == Path.cwd():
            raise ThesaurusError("An export cannot replace the current folder. Name a new one.")
        draft.mkdir()
        yield draft
        for file in draft.iterdir():
            _flush(file)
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


def _flush(path: Path) -> None:
    with path.open("r+b") as file:
        os.fsync(file.fileno())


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
