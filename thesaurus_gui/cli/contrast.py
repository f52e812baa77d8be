"""The command that sets the collocates of near-synonyms side by side."""

from typing import Annotated

import typer
from typer import Argument

from .options import AsJson, ContextsOrGrammar, Folder, Limit, Where, opened
from .output import TextTable, print_result, say

commands = typer.Typer()


@commands.command()
def contrast(
    folder: Folder,
    words: Annotated[list[str], Argument(metavar="WORD...")],
    contexts: ContextsOrGrammar = None,
    k: Limit = 3,
    where: Where = None,
    as_json: AsJson = False,
) -> None:
    """Show the collocates of up to five words, or of one and the near-synonyms in its entry."""
    with opened(folder, where) as thesaurus:
        if len(words) == 1:
            chosen = thesaurus.judgements.entry(words[0]).compared_words
            known = [e for e in chosen if e.corpus_key and thesaurus.readings(e.corpus_key)]
            if absent := [each.display for each in chosen if each not in known]:
                say(f"Too few uses: {', '.join(absent)}.")
            words = [each.corpus_key for each in known]
        table = thesaurus.contrast(words, contexts, k)
    names = {each.key: each.display for each in table.words}
    groups = (
        TextTable(
            ("collocate", *names.values(), "typical of"),
            [
                *((e.display, *e.counts, names.get(e.typical_of, "")) for e in group.contexts),
                ("(all)", *group.counts, ""),
            ],
            group.relation,
        )
        for group in table.relations
    )
    print_result(table, as_json, *groups)
