"""Commands that export the thesaurus and import entries."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import EXPORT_FORMATS, Thesaurus
from .._front_end import COLUMN_KINDS
from .options import (
    AsJson,
    ContextName,
    DimensionWords,
    FocusWords,
    Folder,
    Limit,
    OneMeasure,
    Only,
    Output,
    Without,
    chosen_contexts,
)
from .output import print_json, print_table, print_text, progress_bar, say

commands = typer.Typer()


@commands.command()
def export(
    folder: Folder,
    format: Annotated[str, Option(metavar="NAME", help=f"{', '.join(EXPORT_FORMATS)}.")],
    output: Output,
    k: Limit = 20,
    measure: OneMeasure = "recommended",
    contexts: ContextName = "combined",
    accepted_only: Annotated[
        bool, Option("--accepted-only", help="Only the words that you have accepted.")
    ] = False,
    done_only: Annotated[
        bool, Option("--done-only", help="Like --accepted-only, for the entries that are done.")
    ] = False,
    title: Annotated[str, Option(metavar="TEXT", help="By default, the thesaurus's name.")] = "",
    counts: Annotated[
        bool, Option("--counts", help="In a book, the uses of each sense that has sorted lines.")
    ] = False,
    exact: Annotated[bool, Option("--exact", help="Slower, and misses no neighbour.")] = False,
    without: Without = None,
    only: Only = None,
    dimension_words: DimensionWords = None,
    focus_words: FocusWords = None,
    as_json: AsJson = False,
) -> None:
    """Write the thesaurus as a book, or in the format of another program."""
    thesaurus = Thesaurus.open(folder)
    chosen = chosen_contexts(thesaurus, contexts, without, only, dimension_words, focus_words)
    with progress_bar() as progress:
        options = k, measure, chosen, accepted_only, exact, progress
        thesaurus.export(output, format, *options, done_only=done_only, title=title, counts=counts)
    say(*thesaurus.judgements.take_warnings())
    if as_json:
        print_json({"path": str(output), "format": format})
    else:
        say(f"Wrote {output}.")


@commands.command()
def import_entries(
    folder: Folder,
    file: Annotated[
        Path, Argument(metavar="FILE", help="A spreadsheet, CSV, TSV, TEI, SKOS or MyThes.")
    ],
    dry_run: Annotated[bool, Option("--dry-run", help="Only show what would change.")] = False,
    replace: Annotated[
        bool, Option("--replace", help="The file's entries take the place of yours.")
    ] = False,
    columns: Annotated[
        str,
        Option(
            metavar="COLUMN=KIND,...",
            help=f"What columns of a sheet hold, by heading or number: {', '.join(COLUMN_KINDS)}.",
        ),
    ] = "",
    headings: Annotated[
        str, Option(metavar="auto|yes|no", help="Whether a sheet begins with a row of headings.")
    ] = "auto",
    as_json: AsJson = False,
) -> None:
    """Add the entries in a file, as one step of undo. Where you differ, yours stand."""
    thesaurus = Thesaurus.open(folder)
    with progress_bar() as progress:
        found = thesaurus.import_entries(
            file, replace, dry_run, progress, columns=columns, headings=headings
        )
    say(*found.warnings, *thesaurus.judgements.take_warnings())
    if as_json:
        names = "entries", "changes", "disagreements", "unjudged", "warnings", "layout"
        print_json({name: getattr(found, name) for name in names} | {"dry_run": dry_run})
        return
    if found.layout and dry_run:
        read = [(c.number, c.heading, c.kind) for c in found.layout.columns]
        print_table(("column", "heading", "read as"), read)
        print_text("")
    if found.changes:
        changes = [
            (each.display, each.pos, "new" if each.is_new else "changed", "; ".join(each.details))
            for each in found.changes
        ]
        print_table(("word", "pos", "entry", "change"), changes)
    if found.disagreements:
        points = [(p.headword, p.word or p.about, p.mine, p.theirs) for p in found.disagreements]
        print_table(("headword", "word", "yours", "the file's"), points, "\nYours stand")
    say(found.summary + (" This was a dry run, so nothing was saved." if dry_run else ""))
