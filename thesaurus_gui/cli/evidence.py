"""Commands that show how a word is used."""

from typing import Annotated

import typer
from typer import Argument, Option

from .. import Thesaurus
from .options import (
    AsJson,
    ContextName,
    ContextsOrGrammar,
    Folder,
    Limit,
    OfSense,
    OneMeasure,
    OneWord,
    TaggedOnly,
    Where,
    narrowed,
    opened,
    subject,
)
from .output import TextTable, marked, print_json, print_result, print_table, say

commands = typer.Typer()


@commands.command()
def sketch(
    folder: Folder,
    word: OneWord,
    other: Annotated[str | None, Argument(metavar="[WORD]")] = None,
    contexts: ContextsOrGrammar = None,
    k: Limit = 10,
    where: Where = None,
    sense: OfSense = None,
    tagged_only: TaggedOnly = False,
    as_json: AsJson = False,
) -> None:
    """Show the strongest contexts of a word or a pair ('heavy tax'), or how two words differ."""
    with opened(folder, where) as thesaurus:
        first = subject(thesaurus, word, sense, tagged_only)
        differences = thesaurus.difference(first, other, contexts, k) if other else []
        groups = [] if other else thesaurus.sketch(first, contexts, k)
    if as_json:
        print_json(differences or groups)
    elif other:
        for each in differences:
            parts = ("both", each.shared), (word, each.only_first), (other, each.only_second)
            compared = [(c.display, used_by, *c.counts) for used_by, part in parts for c in part]
            print_table(("context", "used by", word, other), compared, each.relation)
    else:
        for group in groups:
            title = f"{group.relation} ({group.count:,})" + f": {group.phrase}" * bool(group.phrase)
            if thesaurus.has_text:
                rows = [
                    (c.display, c.count, c.documents, c.score, c.phrase) for c in group.contexts
                ]
                print_table(
                    ("context", "count", "documents", "logDice", "commonest phrase"), rows, title
                )
            else:
                counts = [(c.display, c.count, c.score) for c in group.contexts]
                print_table(("context", "count", "logDice"), counts, title)


@commands.command()
def examples(
    folder: Folder,
    word: OneWord,
    relation: Annotated[str | None, Option(metavar="R", help="Such as object-of.")] = None,
    context: Annotated[str | None, Option(metavar="WORD", help="The other word.")] = None,
    contexts: ContextName = "combined",
    k: Limit = 20,
    wider: Annotated[int, Option(min=0, metavar="N", help="Add N sentences on each side.")] = 0,
    where: Where = None,
    sense: OfSense = None,
    tagged_only: TaggedOnly = False,
    as_json: AsJson = False,
) -> None:
    """Show a word's sentences, the best examples first."""
    thesaurus = narrowed(Thesaurus.open(folder), where)
    chosen = subject(thesaurus, word, sense, tagged_only)
    found = thesaurus.examples(chosen, relation, context, contexts)
    listed = [found.wider(index, wider) for index in range(len(found))[: k or None]]
    say(f"Uses: {len(found):,}. Documents: {found.documents:,}.")
    print_result(listed, as_json, *(f"{each.document}: {marked(each)}" for each in listed))


@commands.command()
def estimate(
    folder: Folder,
    word: OneWord,
    relation: Annotated[str, Argument(metavar="RELATION", help="Such as subject-of.")],
    context: Annotated[str, Argument(metavar="CONTEXT", help="The other word.")],
    measure: OneMeasure = "avg-kl",
    contexts: ContextName = "combined",
    k: Limit = 10,
    as_json: AsJson = False,
) -> None:
    """Estimate a pair's probability from similar words, even if it was never seen."""
    with opened(folder) as thesaurus:
        found = thesaurus.estimate(word, relation, context, measure, contexts, k)
    title = (
        f"P({relation} {context} | {word}) = {found.probability:.3g}. Times seen: {found.count:,}."
    )
    rows = [(s.display, s.weight, s.probability, f"{s.share:6.1%}") for s in found.support]
    headers = "supported by", "weight", "its probability", "share"
    print_result(found, as_json, TextTable(headers, rows, title))
