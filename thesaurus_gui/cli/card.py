"""The command that shows the card of a word."""

from typing import Annotated

import typer
from typer import Option

from .. import (
    PARTS_OF_SPEECH,
)
from .options import AsJson, Folder, OneWord
from .output import print_json, print_text
from .writing_options import Reference, labelled, writing_with

commands = typer.Typer()


@commands.command()
def card(
    folder: Folder,
    word: OneWord,
    instead_of: Annotated[
        str, Option(metavar="WORD", help="The word that it would replace, to compare the two.")
    ] = "",
    reference: Reference = None,
    as_json: AsJson = False,
) -> None:
    """Show what a word means, how it is used, and how it differs from another."""
    with writing_with(folder, reference) as thesaurus:
        found = thesaurus.card(word, instead_of, reference)
    if as_json:
        print_json(found)
        return
    print_text(labelled(f"{found.word}, {PARTS_OF_SPEECH[found.pos]}", found))
    if found.definition:
        print_text(found.definition)
    print_text(*(f"  {example}" for example in found.examples))
    named = {*found.verbs, *found.adjectives}
    lists = {
        "Prepositions": [f"{found.word} {each}" for each in found.prepositions],
        "Verbs": found.verbs,
        "Adjectives": found.adjectives,
        "Often with": [each for each in found.collocates if each not in named],
        f"More than “{instead_of}”": found.more_than,
        f"Less than “{instead_of}”": found.less_than,
    }
    print_text(*(f"{title}: {', '.join(words)}" for title, words in lists.items() if words))
