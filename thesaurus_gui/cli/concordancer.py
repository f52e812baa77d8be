"""Commands that search the text, and that count by documents."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import KEYNESS, Concordance, Thesaurus, write_table
from .options import (
    AsJson,
    Folder,
    Limit,
    OfSense,
    OneWord,
    TaggedOnly,
    Where,
    narrowed,
    opened,
    subject,
)
from .output import TextTable, print_json, print_lines, print_result, print_table, say

commands = typer.Typer()
_LINES = 20


@commands.command()
def find(
    folder: Folder,
    query: Annotated[
        str,
        Argument(metavar="QUERY", help="""Words, wildcards, or CQL such as '[pos="a"] "tax"'."""),
    ],
    where: Where = None,
    sort: Annotated[str | None, Option(metavar="left|node|right|document")] = None,
    sample: Annotated[int | None, Option(min=1, metavar="N", help="N lines at random.")] = None,
    seed: Annotated[int, Option(min=0, metavar="N", help="Picks another sample.")] = 0,
    near: Annotated[
        list[str] | None, Option(metavar="QUERY", help="Only lines with this nearby. Repeatable.")
    ] = None,
    not_near: Annotated[
        list[str] | None, Option(metavar="QUERY", help="Only lines without it. Repeatable.")
    ] = None,
    span: Annotated[int, Option(metavar="N", help="How many tokens away is nearby.")] = 5,
    count_by: Annotated[str | None, Option(metavar="word|lemma|tag|FIELD")] = None,
    collocates: Annotated[bool, Option("--collocates", help="List the words nearby.")] = False,
    output: Annotated[
        Path | None, Option("--output", "-o", help="Write all lines to a .csv, .tsv or .xlsx file.")
    ] = None,
    k: Annotated[
        int | None, Option("-k", min=0, help="How many to list: 20, or the sample; 0 for all.")
    ] = None,
    ids: Annotated[bool, Option("--ids", help="Show the ids that `edit tag` takes.")] = False,
    as_json: AsJson = False,
) -> None:
    """Search the text, and show each match in its context."""
    k = (sample or _LINES) if k is None else k
    with opened(folder, where) as thesaurus:
        found = thesaurus.find(query)
        for queries, absent in ((near, False), (not_near, True)):
            for each in queries or ():
                found = found.near(each, span, span, absent=absent)
        frequencies = found.count_by(count_by, 0 if as_json else k) if count_by else []
        nearby = found.collocates(span, span, k) if collocates else []
        lines = found.sample(sample, seed) if sample else found
        lines = lines.sorted_by(sort) if sort else lines
        if output:
            write_table(output, *lines.table())
    say(*found.notes)
    figures = {"count": len(found), "per_million": found.per_million, "documents": found.documents}
    if as_json:
        print_json(
            figures
            | {"lines": _line_records(lines, k), "frequencies": frequencies, "notes": found.notes}
            | ({"collocates": nearby} if collocates else {})
        )
        return
    say(
        "Matches: {count:,}, or {per_million:,.1f} per million tokens. "
        "Documents: {documents:,}.".format_map(figures)
    )
    if count_by:
        print_table((count_by, "count"), [(each.value, each.count) for each in frequencies])
    if collocates:
        rows = [(each.lemma, each.count, each.total, each.score) for each in nearby]
        print_table(("collocate", "lines", "in all", "logDice"), rows)
    if not (count_by or collocates or output):
        print_lines(lines[: k or None], ids)


def _line_records(lines: Concordance, k: int) -> list[dict[str, str]]:
    names = "id", "document", "left", "node", "right"
    return [{name: getattr(line, name) for name in names} for line in lines[: k or None]]


@commands.command()
def spread(
    folder: Folder,
    word: OneWord,
    by: Annotated[str, Option(metavar="FIELD", help="A metadata field, such as year or file.")],
    where: Where = None,
    sense: OfSense = None,
    tagged_only: TaggedOnly = False,
    as_json: AsJson = False,
) -> None:
    """Show how often a word occurs for each value of a metadata field."""
    with opened(folder, where) as thesaurus:
        found = thesaurus.spread(subject(thesaurus, word, sense, tagged_only), by)
    step = max((row.per_million for row in found), default=0) / 30 or 1
    rows = (
        (r.value, r.count, round(r.per_million), "█" * round(r.per_million / step)) for r in found
    )
    print_result(found, as_json, TextTable((by, "count", "per million", ""), rows))


@commands.command()
def keywords(
    folder: Folder,
    reference: Annotated[
        Path | None,
        Argument(metavar="[REFERENCE]", help="By default the rest, or else General English."),
    ] = None,
    where: Where = None,
    reference_where: Annotated[
        str | None, Option(metavar="CONDITION", help="The reference's documents.")
    ] = None,
    terms: Annotated[bool, Option("--terms", help="List phrases of two or three words.")] = False,
    no_names: Annotated[
        bool, Option("--no-names", help="Leave out names, titles, units and the labels of tables.")
    ] = False,
    pos: Annotated[str | None, Option(metavar="LETTERS", help="Such as n, or nv.")] = None,
    min_documents: Annotated[
        int, Option(min=1, metavar="N", help="Leave out what fewer documents have.")
    ] = 1,
    k: Limit = 50,
    as_json: AsJson = False,
) -> None:
    """List the words that a corpus or subcorpus uses more than a reference does."""
    with opened(folder, where) as thesaurus:
        other = Thesaurus.open(reference) if reference else None
        if reference_where:
            other = narrowed(other or thesaurus, reference_where)
        found = thesaurus.keywords(
            other, k, terms=terms, names=not no_names, pos=pos, min_documents=min_documents
        )
    if not as_json:
        say(KEYNESS)
    figures = "count", "documents", "in reference", "times as often", "G²"
    rows = (
        (w.display, w.pos, w.count, w.documents, w.reference_count, round(w.ratio), round(w.score))
        for w in found
    )
    print_result(found, as_json, TextTable(("term" if terms else "word", "pos", *figures), rows))
