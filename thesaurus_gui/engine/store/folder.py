"""Replaces a thesaurus in one step, so that a failed build leaves the old one whole.

A build writes a new generation, which is a folder of arrays. Then it points the manifest at it.
"""

import gc
import json
import secrets
import shutil
import traceback
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

from ..base.errors import ThesaurusError
from ..base.paths import flush_to_disk, put_in_place
from ..base.thesaurus_folder import MANIFEST
from .block_files import SUFFIX
from .damage import DAMAGE
from .manifest import FORMAT, FORMAT_VERSION, GENERATION, Manifest, read_versioned

LOCK = "build.lock"
CACHE = "cache"
_NEW_MANIFEST = "thesaurus.json.new"


def _check_target(folder: Path) -> None:
    """Refuses to build into anything but a thesaurus, an empty folder or a new one."""
    if not folder.exists():
        return
    if folder.is_dir():
        with suppress(*DAMAGE):
            read_versioned(folder)
            return
        names = {path.name for path in folder.iterdir()}
        if names <= {LOCK, _NEW_MANIFEST} or any(map(GENERATION.fullmatch, names)):
            return
    raise ThesaurusError(
        f"{folder} exists and is not a thesaurus, so it was left alone. Choose another name."
    )


def _locked(folder: Path) -> AbstractContextManager[object]:
    from filelock import FileLock, Timeout

    try:
        return FileLock(folder / LOCK).acquire(blocking=False)
    except Timeout:
        raise ThesaurusError(f"Another build is writing to {folder}. Wait for it to end.") from None


@contextmanager
def new_generation(folder: Path) -> Iterator[Path]:
    """An empty generation folder, which is removed again unless `switch_to` made it current."""
    _check_target(folder)
    was_new = not folder.exists()
    folder.mkdir(parents=True, exist_ok=True)
    lock = _locked(folder)
    generation = folder / f"generation-{secrets.token_hex(8)}"
    try:
        with lock:
            try:
                if not (folder / MANIFEST).exists():
                    _write_manifest(
                        folder, json.dumps({"format": FORMAT, "format_version": FORMAT_VERSION})
                    )
                _remove_unused(folder)
                generation.mkdir()
                yield generation
            except BaseException as error:
                traceback.clear_frames(error.__traceback__)  # Their variables hold files open.
                if _current(folder) != generation.name:
                    _delete(generation)
                raise
            _remove_unused(folder)
    except BaseException:
        if was_new and not _current(folder):
            shutil.rmtree(folder, ignore_errors=True)
        raise


def delete_stale_generations(folder: Path) -> None:
    """Deletes generations that a killed build left behind, or that were in use on Windows."""
    with suppress(OSError, ThesaurusError):  # It is read-only, or a build is running.
        if sum(bool(GENERATION.fullmatch(path.name)) for path in folder.iterdir()) > 1:
            with _locked(folder):
                _remove_unused(folder)


def switch_to(folder: Path, manifest: Manifest) -> None:
    """First forces the files to disk, so that a power cut after the switch cannot empty them."""
    for path in (folder / manifest.generation).rglob(f"*{SUFFIX}"):
        flush_to_disk(path)
    _write_manifest(folder, manifest.dumps())


def _write_manifest(folder: Path, text: str) -> None:
    (folder / _NEW_MANIFEST).write_text(text, encoding="utf-8")
    flush_to_disk(folder / _NEW_MANIFEST)
    put_in_place(folder / _NEW_MANIFEST, folder / MANIFEST)


def _current(folder: Path) -> str | None:
    """The current generation's name. It is empty before the first, and None if unreadable."""
    try:
        return str(read_versioned(folder).get("generation", ""))
    except DAMAGE:
        return None


def _remove_unused(folder: Path) -> None:
    """Deletes other generations and their cached tables.

    Windows will not delete a file that is open, so what is left goes at a later opening.
    """
    if (current := _current(folder)) is None:
        return
    cached = () if (folder / CACHE).is_symlink() else folder.glob(f"{CACHE}/*")
    for path in [*folder.iterdir(), *cached]:
        if (owner := GENERATION.match(path.name)) and owner[0] != current:
            _delete(path)


def _delete(path: Path) -> None:
    shutil.rmtree(path, ignore_errors=True)
    if path.is_dir():
        gc.collect()  # A thesaurus that is no longer used keeps its files open until then.
        shutil.rmtree(path, ignore_errors=True)
