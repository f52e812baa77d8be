"""Installs the models. A worker does the work, since making the graph takes seconds and 1 GB."""

import errno
import os
import shutil
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, wait
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock, Timeout

from ..base.errors import ThesaurusError
from ..base.paths import PathLike, as_path, flush_to_disk, put_in_place
from ..base.progress import Progress, silent
from ..base.spawning import spawned
from . import masked
from .drafts import draft_from_folder, draft_from_hub
from .files import FILES, RECEIPT, ModelFile, lacking, receipt_for, sha256
from .models import models_folder, own_folder

LOCK, SCRATCH = ".thesaurus-models.lock", ".thesaurus-models.part"
SPACE_NEEDED_MB = 490  # The download, and the graph that is made from it.
SECONDS_BETWEEN_REPORTS = 0.1


@dataclass(frozen=True)
class ModelsStatus:
    installed: bool  # Whether every file is there, and whole.
    folder: str


@contextmanager
def _plain_errors(folder: Path) -> Iterator[None]:
    try:
        yield
    except Timeout:
        raise ThesaurusError(
            "Another program is installing the sentence models. Wait until it has finished."
        ) from None
    except (BrokenExecutor, MemoryError):
        raise ThesaurusError(
            "The sentence models could not be prepared, perhaps for lack of memory. "
            "Close other programs, and try again."
        ) from None
    except OSError as error:
        problem = f"Could not install the sentence models in {folder}: {error.strerror or error}."
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            problem += f" Free {SPACE_NEEDED_MB} MB, and try again."
        raise ThesaurusError(problem) from None


@contextmanager
def _scratch_in(folder: Path) -> Iterator[Path]:
    scratch = folder / SCRATCH
    shutil.rmtree(scratch, ignore_errors=True)  # A program that was killed leaves it behind.
    scratch.mkdir(exist_ok=True)
    try:
        yield scratch
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def _bytes_in(folder: Path) -> int:
    total = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):  # The worker has just moved it.
                total += Path(parent, name).stat().st_size
    return total


def _check_is_ours(folder: Path, wanted: list[ModelFile]) -> None:
    """A file with one of our names may be the user's own, if nothing else there is ours."""
    if len(wanted) == len(FILES) and not (folder / RECEIPT).exists():
        for file in wanted:
            if os.path.lexists(path := folder / file.name):
                raise ThesaurusError(
                    f"{path} is damaged or belongs to something else, so it was left alone. "
                    "Move it away, and try again."
                )


def _put_in_place(draft: Path, folder: Path) -> None:
    if draft.name == masked.GRAPH:
        (receipt := draft.with_name(RECEIPT)).write_bytes(receipt_for(sha256(draft)))
        _put_in_place(receipt, folder)
    flush_to_disk(draft)
    put_in_place(draft, folder / draft.name)


def _fetch(wanted: list[ModelFile], folder: Path, source: Path | None, progress: Progress) -> None:
    """Each file is put in place as soon as it is whole, so a retry fetches only the rest."""
    done, total = 0, sum(file.size for file in wanted)
    # The worker ends first, since Windows cannot delete a file that is open.
    with _scratch_in(folder) as scratch, spawned(1) as worker:
        for file in wanted:
            (own := scratch / Path(file.name).stem).mkdir(exist_ok=True)
            if source:
                task = worker.submit(draft_from_folder, file, own, source)
            else:
                task = worker.submit(draft_from_hub, file, own)
            while True:
                arrived = done + min(_bytes_in(own), file.size)
                verb = "Copying" if source else "Downloading" if arrived < total else "Preparing"
                progress(f"{verb} the sentence models", arrived / total)
                if wait([task], SECONDS_BETWEEN_REPORTS).done:
                    break
            task.result()
            if (own / file.name).exists():
                _put_in_place(own / file.name, folder)
            done += file.size


def _install(folder: Path, source: Path | None, progress: Progress) -> None:
    with _plain_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
        with FileLock(folder / LOCK, timeout=0):
            _check_is_ours(folder, wanted := lacking(folder))
            _fetch(wanted, folder, source, progress)
    if source and (missing := lacking(folder)):
        names = "".join(f"\n  {f.name}, or {f.original} of {f.repository.name}" for f in missing)
        raise ThesaurusError(
            f"These files are missing from {source}, or damaged, or of another version:{names}\n"
            "Copy them again. A clone with Git needs Git LFS."
        )


def models(
    download: bool = False, source: PathLike | None = None, progress: Progress = silent
) -> ModelsStatus:
    """Says whether the sentence models are installed, after installing what is lacking if asked.

    `download` goes online. `source` never does: it is a folder that has an installed copy, or the
    original files, at any depth. Raises `ThesaurusError` if they cannot be installed.
    """
    origin = None if source is None else as_path(source).absolute()
    if origin and not os.path.isdir(origin):  # noqa: PTH112 (it never raises)
        raise ThesaurusError(f"{source} is not a folder. Give one that has the sentence models.")
    installed = not lacking(models_folder())
    if not installed and (download or origin):
        _install(own_folder(), origin, progress)
        installed = not lacking(models_folder())
    return ModelsStatus(installed, str(models_folder()))
