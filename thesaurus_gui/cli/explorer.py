"""Commands for opposites, maps, comparisons and overused words."""

from itertools import zip_longest
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import Thesaurus, Word
from .options import (
    AsJson,
    ContextName,
    Folder,
    Limit,
    OneMeasure,
    OneWord,
    Where,
    narrowed,
    prepare,
    prepared,
)
from .output import TextTable, print_result, progress_bar, say

commands = typer.Typer()


@commands.command()
def opposites(folder: Folder, word: OneWord, as_json: AsJson = False) -> None:
    """List a word's likely opposites."""
    found = prepared(folder).opposites(word)
    if found or as_json:
        rows = ((w.display, w.pos, w.count) for w in found)
        print_result(found, as_json, TextTable(("opposite", "pos", "count"), rows))
    else:
        say(f"This thesaurus shows no opposite of '{word}'.")


@commands.command("map")
def map_(
    folder: Folder,
    words: Annotated[
        list[str], Argument(metavar="WORD...", help="One alone brings its neighbours.")
    ],
    method: Annotated[str, Option(help="pca, mds or tsne.")] = "pca",
    axes: Annotated[
        tuple[str, str] | None, Option(metavar="X Y", help="Use two context words as the axes.")
    ] = None,
    weighting: Annotated[str, Option(help="What --axes shows.")] = "freq",
    measure: OneMeasure = "recommended",
    contexts: Annotated[
        str | None,
        Option(
            "--contexts", "-c", help="The default is combined; with --axes, topic:10 or window:2."
        ),
    ] = None,
    k: Limit = 20,
    as_json: AsJson = False,
) -> None:
    """Place words in a plane, similar ones close together."""
    thesaurus, usual = Thesaurus.open(folder), contexts or "combined"
    placed: list[str | Word] = [*words]
    if len(words) == 1:
        prepare(thesaurus, measure, usual)
        placed += thesaurus.neighbors(words[0], measure, usual, k)
    with progress_bar() as progress:
        thesaurus = thesaurus.reporting_to(progress)
        if axes:
            around = contexts or thesaurus.axis_contexts
            points = thesaurus.word_axes(placed, *axes, weighting, around)
        else:
            points = thesaurus.project(placed, method, measure, usual)
    if axes:
        first = points[0]
        table = TextTable(
            ("word", *axes, f"angle to {first.word.display}", "cosine"),
            ((p.word.display, p.x, p.y, p.angle_to(first), p.cosine_to(first)) for p in points),
        )
    else:
        table = TextTable(("word", "x", "y"), ((p.word.display, p.x, p.y) for p in points))
    print_result([vars(p.word) | {"x": p.x, "y": p.y} for p in points], as_json, table)


@commands.command()
def compare(
    folder: Folder,
    other: Annotated[Path, Argument(metavar="OTHER", help="A second thesaurus, or the same.")],
    word: OneWord,
    measure: OneMeasure = "recommended",
    contexts: ContextName = "combined",
    k: Limit = 20,
    where: Where = None,
    other_where: Annotated[
        str | None, Option(metavar="CONDITION", help="Only these documents of OTHER.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Show how a word's neighbours and contexts differ between two thesauri or subcorpora."""
    first = narrowed(Thesaurus.open(folder), where)
    second = narrowed(Thesaurus.open(other), other_where)
    for thesaurus in (first, second):
        prepare(thesaurus, measure, contexts)
    found = first.compare(second, word, measure, contexts, k)
    names = first.where or first.path.name, second.where or second.path.name
    columns = ([n.display + " *" * (n.key in found.shared) for n in ns] for ns in found.neighbors)
    headers = [f"{name} ({each.count:,})" for name, each in zip(names, found.words, strict=True)]
    title = f"Neighbours of {found.words[0].display} (* in both)"
    tables = [TextTable(headers, zip_longest(*columns, fillvalue=""), title)]
    for each in found.contexts:
        rows = [(c.display, *c.counts) for c in (*each.shared, *each.only_first, *each.only_second)]
        tables.append(TextTable(("context", *names), rows, each.relation))
    print_result(vars(found) | {"shared": sorted(found.shared)}, as_json, *tables)


@commands.command()
def overused(
    manuscript: Annotated[Path, Argument(help="A thesaurus of your own text.")],
    reference: Annotated[
        Path | None,
        Argument(help="A thesaurus of a larger corpus. The default is General English."),
    ] = None,
    k: Limit = 50,
    as_json: AsJson = False,
) -> None:
    """List the words that a manuscript uses far more than a larger corpus does."""
    found = Thesaurus.open(manuscript).overused(Thesaurus.open(reference) if reference else None, k)
    rows = [(o.word.display, o.word.count, o.reference_count, round(o.ratio)) for o in found]
    table = TextTable(("word", "in manuscript", "in reference", "times as often"), rows)
    print_result([vars(each) | vars(each.word) for each in found], as_json, table)
