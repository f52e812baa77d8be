"""An import from start to end: read the file, work out the changes, and save them."""

import dataclasses
from dataclasses import dataclass
from pathlib import Path

from ..base.errors import ThesaurusError
from ..base.progress import Progress
from ..judgements import UNSORTED, Batch, Disagreement, Entry, Judgements
from ..judgements.edits import tidy
from .assembly import Assembler
from .changes import EntryChange, change_of
from .mythes import read_extension
from .parts import Contents
from .sheets import read_sheet

LARGEST_FILE = 2**28  # bytes. The readers of sheets and of MyThes have lower limits of their own.
_TEI, _MYTHES = (".xml", ".tei"), (".oxt", ".dat", ".idx")
_NOT_READ = (".html", ".htm", ".docx", ".doc", ".odt", ".pdf", ".rdf", ".vec")


@dataclass(frozen=True)
class EntryImport:
    """What an import changes, or would change.

    `entries` is how many headwords the file has anything for, and `changes` describes those that
    differ from the user's. In the `disagreements` the user's own judgement stands. `unjudged`
    counts the neighbours that were left out because no person has judged them, and `warnings` say
    this and whatever else was left out or assumed. After a dry run,
    `Judgements.apply(batch, step)` saves exactly what was shown.
    """

    entries: int
    changes: tuple[EntryChange, ...]
    disagreements: tuple[Disagreement, ...]
    unjudged: int
    warnings: tuple[str, ...]
    batch: Batch = dataclasses.field(repr=False)
    step: str

    @property
    def summary(self) -> str:
        """One sentence with the numbers of new, changed and unchanged entries."""
        new = sum(each.is_new for each in self.changes)
        same = self.entries - len(self.changes)
        return f"Entries: {new:,} new, {len(self.changes) - new:,} changed, {same:,} unchanged."


def import_entries(
    judgements: Judgements,
    path: Path,
    language: str,
    replace: bool,
    dry_run: bool,
    progress: Progress,
) -> EntryImport:
    progress("Reading the file", 0)
    contents = _read(path, language)
    assembler = Assembler(judgements, contents)
    batch = judgements.preview(assembler.entries(progress), replace)
    changes = []
    for old, new in batch.changes:
        # A bare headword goes on the worklist. It is no order to empty an entry.
        if old.is_blank or not new.is_empty:
            new = _with_rejected(old, new) if replace else new
            if (change := change_of(old, new)).details:
                changes.append(((old, new), change))
    batch = dataclasses.replace(batch, changes=tuple(pair for pair, _ in changes))
    warnings = contents.warnings
    if assembler.unjudged:
        warnings.append(f"Neighbours that nobody has judged are left out: {assembler.unjudged:,}.")
    step = f"Import {path.name}"
    progress("Saving the entries", 1)
    if changes and not dry_run:
        judgements.apply(batch, step)
    described = tuple(change for _, change in changes)
    found = batch.disagreements, assembler.unjudged, tuple(warnings)
    return EntryImport(batch.entries, described, *found, batch, step)


def _read(path: Path, language: str) -> Contents:
    suffix = path.suffix.lower()
    if suffix == ".json":
        raise ThesaurusError(f"{path.name} is not a sheet. Merge it as a colleague's judgements.")
    if suffix in _NOT_READ or path.is_dir():
        raise ThesaurusError(
            f"{path.name} cannot be imported. Give a spreadsheet, a TEI file or a MyThes file."
        )
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise ThesaurusError(f"{path} is larger than the limit of {LARGEST_FILE // 2**20} MB.")
        if suffix in _TEI:
            from .tei import read_tei  # Loading lxml would slow every start.

            return read_tei(path)
        return (read_extension if suffix in _MYTHES else read_sheet)(path, language)
    except OSError as error:
        raise ThesaurusError(f"Could not read {path}: {error.strerror or error}.") from None


def _with_rejected(old: Entry, new: Entry) -> Entry:
    """No export holds rejected words, so their absence from a file does not clear them."""
    held = {each.key for each in new.judgements if each.verdict}
    rejected = (
        each if each.sense in new.senses else dataclasses.replace(each, sense=UNSORTED)
        for each in old.judgements
        if each.verdict == "rejected" and each.key not in held
    )
    return tidy(dataclasses.replace(new, judgements=(*new.judgements, *rejected)))
