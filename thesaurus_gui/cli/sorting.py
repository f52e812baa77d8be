"""Commands that find a word's senses, and that sort its lines into them."""

from dataclasses import replace
from typing import Annotated

import typer
from typer import Option

from .. import SortedLines, Thesaurus, plain_relation
from .options import (
    AsJson,
    ContextName,
    Folder,
    NoModel,
    OneMeasure,
    OneWord,
    SenseCount,
    Where,
    opened,
)
from .output import TextTable, marked, print_json, print_text, say

commands = typer.Typer()
_SIDE = 45  # characters


@commands.command()
def senses(
    folder: Folder,
    word: OneWord,
    measure: OneMeasure = "recommended",
    contexts: ContextName = "combined",
    count: SenseCount = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Find a word's senses, each with its neighbours, clues and examples."""
    with opened(folder) as thesaurus:
        found = thesaurus.senses(word, measure, contexts, count, not no_model)
        language = thesaurus.settings.language
    if as_json:
        rows = (vars(sense) | {"clues": [c.context for c in sense.clues]} for sense in found)
        print_json([{key: row[key] for key in row if key != "word"} for row in rows])
        return
    if not found:
        say(f"'{word}' has no neighbours to group.")
    for number, sense in enumerate(found, 1):
        clues = (f"{c.display} ({plain_relation(c.relation, language)})" for c in sense.clues)
        share = f" ({sense.share:.0%}, about {sense.count:,} uses)" if sense.share else ""
        print_text(f"{number}. {sense.label}{share}")
        print_text(f"   neighbours: {', '.join(each.display for each in sense.neighbors)}")
        print_text(f"   clues: {', '.join(clues)}")
        print_text(*(f"   - {marked(example)}" for example in sense.examples))


@commands.command()
def sort_lines(
    folder: Folder,
    word: OneWord,
    count: SenseCount = None,
    no_model: NoModel = False,
    every_line: Annotated[
        bool, Option("--all", help="Sort all lines, and not a sample of 1,000.")
    ] = False,
    where: Where = None,
    k: Annotated[int, Option("-k", min=0, help="How many doubtful lines to show; 0 for all.")] = 10,
    as_json: AsJson = False,
) -> None:
    """Sort a word's lines into senses, learning from those that `edit tag` has tagged."""
    with opened(folder, where) as thesaurus:
        sample = {"sample": 0} if every_line else {}
        found = thesaurus.sort_lines(word, count, not no_model, **sample)
        tables = [] if as_json else [_senses(found), *_doubtful(thesaurus, found, k)]
    say(
        *(
            f"The corpus no longer has the line {tag.line}, tagged '{tag.sense}': {tag.quoted}"
            for tag in found.lost
        )
    )
    if as_json:
        lines = [{key: v for key, v in vars(e).items() if key != "position"} for e in found.lines]
        print_json(vars(found) | {"lines": lines})
    print_text(*tables)


def _senses(found: SortedLines) -> TextTable:
    word, size = found.word, len(found.lines)
    amount = f"{size:,} of {word.count:,}" if size < word.count else f"all {size:,}"
    senses = "found senses" if found.is_found else "the entry's senses"
    means = "the sentence models" if found.used_model else "their contexts"
    return TextTable(
        ("sense", "tagged", "guessed", "share %", "estimated uses"),
        [
            (e.sense, e.tagged, e.count - e.tagged, round(100 * e.share), e.estimate)
            for e in found.senses
        ],
        f"{word.display} ({word.pos}): {amount} lines, sorted into {senses} by {means}",
    )


def _doubtful(thesaurus: Thesaurus, found: SortedLines, k: int) -> list[TextTable]:
    if not (doubtful := found.doubtful(k)):
        return []
    shown = replace(found, lines=tuple(sorted(doubtful, key=lambda each: each.position)))
    texts = {
        line.id: f"{line.left[-_SIDE:]} [{line.node}] {line.right[:_SIDE]}"
        for sense in {each.sense for each in doubtful}
        for line in thesaurus.lines(shown.as_word(sense))
    }
    rows = [(e.id, e.sense, round(100 * e.confidence), texts[e.id]) for e in doubtful]
    title = "The most doubtful guesses. `edit tag` takes their ids."
    return [TextTable(("id", "guess", "sure %", "line"), rows, title)]
