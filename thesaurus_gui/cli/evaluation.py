"""The command that compares measures and context types."""

from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import PSEUDO_WORD_MEASURES, Thesaurus
from .options import (
    AsJson,
    DimensionWords,
    FocusWords,
    Folder,
    Measures,
    Only,
    Without,
    chosen_contexts,
)
from .output import print_json, print_table, progress_bar

commands = typer.Typer()

_HEADERS = {"p_at_1": "P@1", "p_at_10": "P@10"}


@commands.command()
def evaluate(
    folder: Folder,
    gold: Annotated[
        list[Path] | None, Argument(metavar="GOLD...", help="Ratings or word lists.")
    ] = None,
    pseudo_words: Annotated[
        bool, Option("--pseudo-words", help="Test without a gold file.")
    ] = False,
    measures: Measures = None,
    contexts: Annotated[
        list[str] | None, Option("--contexts", "-c", help="A context type. Repeatable.")
    ] = None,
    without: Without = None,
    only: Only = None,
    dimension_words: DimensionWords = None,
    focus_words: FocusWords = None,
    as_json: AsJson = False,
) -> None:
    """Compare measures and context types on this corpus."""
    if not gold and not pseudo_words:
        raise typer.BadParameter("give a GOLD file, or --pseudo-words.")
    thesaurus, limits = Thesaurus.open(folder), (without, only, dimension_words, focus_words)
    chosen = [chosen_contexts(thesaurus, name, *limits) for name in contexts or ["combined"]]
    with progress_bar() as progress:
        rows = thesaurus.evaluate(gold or [], measures or ["recommended"], chosen, progress)
        if pseudo_words:
            rows += thesaurus.pseudo_words(measures or PSEUDO_WORD_MEASURES, chosen, progress)
    if as_json:
        print_json(
            [
                {"test": r.test, "measure": r.measure, "contexts": r.contexts, **r.figures}
                for r in rows
            ]
        )
        return
    for test, group in groupby(rows, lambda row: row.test):
        results = list(group)
        titles = (_HEADERS.get(name, name) for name in results[0].figures)
        figures = (
            [r.measure, r.contexts, *("-" if v is None else v for v in r.figures.values())]
            for r in results
        )
        print_table(["measure", "contexts", *titles], figures, test)
