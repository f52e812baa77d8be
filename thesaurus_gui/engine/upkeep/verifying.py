"""Checks every file of a thesaurus for damage, and changes none."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from ..base.errors import ThesaurusError
from ..base.paths import PathLike, as_path
from ..base.progress import Progress, part_of, silent
from ..base.thesaurus_folder import MANIFEST
from ..base.threads import thread_map
from ..building.files_read import FilesRead
from ..judgements.storage.backups import Backups, is_sound
from ..judgements.storage.database import FILE_NAME
from ..model.file_names import pattern_record
from ..model.general import FOLDER, is_general_english
from ..model.model import Model
from ..model.sheet import sheet_record
from ..model.subcorpus import subcorpora_record
from ..store.block_arrays import ARRAY_FILES
from ..store.cache import cached_files
from ..store.checking import index_agrees, is_rising, read_file, read_record
from ..store.damage import DAMAGE, DamagedThesaurus, reading_generation
from ..store.manifest import GENERATION, Manifest
from ..store.packed import Packed

STAGE = "Checking files"
_REBUILD = "Build the thesaurus again, or restore it from a copy. A build keeps the judgements."
_RECOUNT = "Delete the cache folder, or leave it: a damaged table is counted again when it is read."
_RESTORE = "Restore the judgements from their newest backup."
_MEND = "Mend the file, or move it away to start again."
_REINSTALL = "Install the program again. Your judgements are kept."
_NO_CHECKSUMS = "Format 1 has no checksums, so some damage cannot be seen. Upgrading adds them."


@dataclass(frozen=True)
class Damage:
    """A `file` of the thesaurus, named from its folder; what is wrong, and what to do about it."""

    file: str
    problem: str
    advice: str


@dataclass(frozen=True)
class Verification:
    """What `verify` found: how many `files` it read, which are `damaged`, and any caveats."""

    files: int
    damaged: list[Damage]
    notes: list[str]

    @property
    def needs_building(self) -> bool:
        """Whether any of the damage is of a kind that only a build can repair."""
        return any(each.advice == _REBUILD for each in self.damaged)


def verify(path: PathLike, progress: Progress = silent) -> Verification:
    """Reads a whole thesaurus, even one that does not open, and lists the damaged files.

    It raises `ThesaurusError` only if the path holds no thesaurus, or one of a newer format.
    """
    if is_general_english(as_path(path)):
        return _verify_general_english(progress)
    folder, manifest, found = as_path(path).absolute(), None, []
    try:
        manifest = Manifest.read(folder)
    except DamagedThesaurus as error:
        found.append(Damage(MANIFEST, error.cause.removeprefix(f"{MANIFEST}: "), _REBUILD))
    files = _files_of(folder, manifest)
    found += _damaged_files(folder, files, part_of(progress, 0, 0.5))
    if manifest and all(each.advice != _REBUILD for each in found):
        try:
            _read_together(folder, manifest, part_of(progress, 0.5, 1))
        except DamagedThesaurus as error:
            found.append(Damage(manifest.generation, error.cause, _REBUILD))
    own = [*_user_files(folder)]
    notes = [_NO_CHECKSUMS] if manifest and not manifest.reader(folder).has_checksums else []
    return Verification(1 + len(files) + len(own), [*found, *filter(None, own)], notes)


def _files_of(folder: Path, manifest: Manifest | None) -> dict[Path, str]:
    """The files that are or should be there, each with the advice in case it is damaged."""
    if manifest:
        generations = [folder / manifest.generation]
        expected = manifest.reader(folder).expected_files()
    else:
        generations, expected = [p for p in folder.iterdir() if GENERATION.fullmatch(p.name)], set()
    suffixes = {path.suffix for path in expected} or ARRAY_FILES.keys()
    present = [
        path
        for each in generations
        for path in each.rglob("*")
        # Systems leave files of their own, such as ._tokens.blocks, in a folder that is copied.
        if path.suffix in suffixes and not path.name.startswith(".")
    ]
    cached = [path for each in generations for path in cached_files(folder, each.name)]
    return dict.fromkeys(sorted({*expected, *present}), _REBUILD) | dict.fromkeys(cached, _RECOUNT)


def _damaged_files(folder: Path, files: dict[Path, str], progress: Progress) -> Iterator[Damage]:
    problems = zip(files.items(), thread_map(_problem_of, files), strict=True)
    for done, ((path, advice), problem) in enumerate(problems):
        progress(STAGE, done / len(files))
        # Another program may have trimmed the cache meanwhile.
        if problem and (advice == _REBUILD or path.exists()):
            name = path.relative_to(folder) if path.is_relative_to(folder) else path
            yield Damage(name.as_posix(), problem, advice)


def _problem_of(path: Path) -> str:
    if not path.exists():
        return "it is missing"
    try:
        read_file(path)
    except DAMAGE as error:
        return str(error).rpartition(f"{path.name}: ")[2] or "it cannot be read"
    return ""


def _read_together(folder: Path, manifest: Manifest, progress: Progress) -> None:
    """Files that are each sound may still not fit one another."""
    model = Model(folder, manifest)
    corpus = model.corpus
    records = corpus.stored, corpus.places, corpus.lexicon
    with reading_generation(folder):
        for done, record in enumerate(records):
            progress(STAGE, done / (len(records) + 1))
            read_record(record)
        FilesRead(model)
        corpus.document_records()
        corpus.document_sizes()
        if not is_rising(corpus.stored.link_starts):
            raise ValueError("the links are out of order")
        if model.has_text and not index_agrees(corpus):
            raise ValueError("lexicon/positions and the tokens' units disagree")


def _user_files(folder: Path) -> Iterator[Damage | None]:
    """For each file of the user's own work that is there, its damage if it has any."""
    judgements = folder / FILE_NAME
    if (judgements.exists() and judgements.stat().st_size) or Backups(judgements).all():
        problem = "it cannot be read as judgements" if judgements.exists() else "it is missing"
        yield None if is_sound(judgements) else Damage(FILE_NAME, problem, _RESTORE)
    for record in (subcorpora_record(folder), sheet_record(folder), pattern_record(folder)):
        if record.path.exists():
            try:
                record.read()
            except ThesaurusError:
                yield Damage(record.path.name, "it cannot be read", _MEND)
            else:
                yield None


def _verify_general_english(progress: Progress) -> Verification:
    packed, parts, found = Packed(FOLDER), sorted(FOLDER.glob("*.npz")), []
    for done, part in enumerate(parts):
        progress(STAGE, done / len(parts))
        try:
            packed.read(part.stem)
        except ThesaurusError:
            found.append(Damage(str(part), "it fails its checksum", _REINSTALL))
    cached = dict.fromkeys(cached_files(None, f"generation-{packed.header['digest']}"), _RECOUNT)
    found += _damaged_files(FOLDER, cached, silent)
    return Verification(1 + len(parts) + len(cached), found, [])
