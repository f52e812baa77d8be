"""An import from start to end: read the file, work out the changes, and save them."""

import dataclasses
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from ..base.errors import ThesaurusError
from ..base.progress import Progress
from ..judgements import Batch, Disagreement, Judgements
from ..judgements.entries.entry import UNTAGGED
from ..judgements.entries.graph import ConceptGraph, circle_in_words
from ..judgements.entries.links import halves_in
from ..language.spelling import fold
from .assembly import Assembler
from .changes import EntryChange, change_of
from .columns import SheetLayout
from .formats import foreign_format, is_tei, rdf_syntax
from .layout import Columns
from .mythes import read_extension
from .own_extension import read_own_extension
from .parts import Contents, Remarks
from .replacing import replaced
from .sheets import read_sheet

LARGEST_FILE = 2**28  # bytes. The readers of sheets and of MyThes have lower limits of their own.
_MOST_CIRCLES = 3
_MYTHES = (".oxt", ".dat", ".idx")


@dataclass(frozen=True)
class EntryImport:
    """What an import changes, or would change.

    `entries` is how many headwords the file has anything for, and `changes` describes those that
    differ from the user's. In the `disagreements` the user's own judgement stands. `unjudged`
    counts the neighbours that were left out because no person has judged them, and `warnings` say
    this and whatever else was left out or assumed. `layout` is how a sheet was read. After a dry
    run, `Judgements.apply(batch, step)` saves exactly what was shown.
    """

    entries: int
    changes: tuple[EntryChange, ...]
    disagreements: tuple[Disagreement, ...]
    unjudged: int
    warnings: tuple[str, ...]
    batch: Batch = dataclasses.field(repr=False)
    step: str
    layout: SheetLayout | None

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
    columns: Columns,
    headings: str,
) -> EntryImport:
    progress("Reading the file", 0)
    contents = _read(judgements, path, language, columns, headings, progress)
    assembler = Assembler(judgements, contents)
    entries = assembler.entries(progress)
    batch = judgements.preview(entries, replace)
    changes = []
    for old, new in batch.changes:
        # A bare headword goes on the worklist. It never empties an existing entry.
        if old.is_blank or not new.is_empty:
            new = replaced(old, new, contents.lacks) if replace and not old.is_empty else new
            if (change := change_of(old, new)).details:
                changes.append(((old, new), change))
    batch = dataclasses.replace(batch, changes=tuple(pair for pair, _ in changes))
    if not replace:
        assembler.report_unmerged(entries)
    _report_circles(judgements, batch, contents.remarks)
    step = f"Import {path.name}"
    progress("Saving the entries", 1)
    if changes and not dry_run:
        judgements.apply(batch, step)
    described = tuple(change for _, change in changes)
    found = batch.disagreements, assembler.unjudged, tuple(contents.remarks.sentences())
    return EntryImport(batch.entries, described, *found, batch, step, contents.layout)


def _report_circles(judgements: Judgements, batch: Batch, remarks: Remarks) -> None:
    """Those that the import would leave its entries in. They are kept, for the user to break."""
    changed = {new.key: new for _, new in batch.changes}
    if any(map(halves_in, changed.values())):
        entries = {entry.key: entry for entry in judgements.entries()} | changed
        circles = ConceptGraph(entries.values()).circles()
        ours = (circle for circle in circles if any(each.key in changed for each in circle))
        for circle in islice(ours, _MOST_CIRCLES):
            remarks.say(f"Some words make a circle, which Checks lists. {circle_in_words(circle)}")


def _read(
    judgements: Judgements,
    path: Path,
    language: str,
    columns: Columns,
    headings: str,
    progress: Progress,
) -> Contents:
    def is_name(text: str) -> bool:
        word = judgements.spelling(text) if fold(text) else None
        return bool(word and not word.is_as_typed and word.display != word.word)

    def pos_of(label: str) -> str:
        """A concept is a noun if the corpus allows. "A/V" is a whole label."""
        word = judgements.spelling(label, usual_pos="n")
        return UNTAGGED if word.is_as_typed or word.word != fold(label) else word.pos

    suffix = path.suffix.lower()
    if suffix == ".json":
        raise ThesaurusError(f"{path.name} is not a sheet. Merge it as a colleague's judgements.")
    if kind := foreign_format(path):
        raise ThesaurusError(
            f"{path.name} is {kind}, which cannot be imported. Give a spreadsheet (XLSX, XLS, ODS, "
            "CSV or TSV), a TEI dictionary, a SKOS vocabulary or a MyThes thesaurus."
        )
    try:
        if path.stat().st_size > LARGEST_FILE:
            raise ThesaurusError(f"{path} is larger than the limit of {LARGEST_FILE // 2**20} MB.")
        syntax = rdf_syntax(path)
        if not (syntax or suffix in _MYTHES or is_tei(path)):
            return read_sheet(path, language, columns, headings, is_name)
        if columns or headings != "auto":
            raise ThesaurusError(f"{path.name} is not a sheet, so it has no columns or headings.")
        if syntax:
            from .skos import read_skos  # Loading rdflib would slow every start.

            return read_skos(path, syntax == "xml", language, pos_of, progress)
        if suffix in _MYTHES:
            return read_own_extension(path, judgements) or read_extension(path, language)
        from .tei import read_tei  # Loading lxml would slow every start.

        return read_tei(path)
    except OSError as error:
        raise ThesaurusError(f"Could not read {path}: {error.strerror or error}.") from None
