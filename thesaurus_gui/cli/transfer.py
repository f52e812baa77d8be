"""Commands that export the thesaurus and import entries."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from .. import EXPORT_FORMATS, Thesaurus
from .options import (
    AsJson,
    ContextName,
    DimensionWords,
    FocusWords,
    Folder,
    Limit,
    OneMeasure,
    Only,
    Without,
    chosen_contexts,
)
from .output import print_json, progress_bar, say

commands = typer.Typer()


@commands.command()
def export(
    folder: Folder,
    format: Annotated[str, Option(metavar="NAME", help=f"{', '.join(EXPORT_FORMATS)}.")],
    output: Annotated[Path, Option("--output", "-o", metavar="PATH")],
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
    exact: Annotated[bool, Option("--exact", help="Slower, and misses no neighbour.")] = False,
    without: Without = None,
    only: Only = None,
    dimension_words: DimensionWords = None,
    focus_words: FocusWords = None,
    as_json: AsJson = False,
) -> None:
    """Write the thesaurus as a book, or in the format of another program."""
    thesaurus = Thesaurus.open(folder)
    chosen = chosen_contexts(contexts, without, only, dimension_words, focus_words)
    with progress_bar() as progress:
        options = k, measure, chosen, accepted_only, exact, progress
        thesaurus.export(output, format, *options, done_only=done_only, title=title)
    for warning in thesaurus.judgements.take_warnings():
        say(warning)
    if as_json:
        print_json({"path": str(output), "format": format})
    else:
        say(f"Wrote {output}.")
