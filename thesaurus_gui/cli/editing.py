"""The `edit` commands, each of which makes one change to an entry."""

from typing import Annotated

import typer
from typer import Argument, Option

from .. import STATUSES, Thesaurus
from .entry_output import InSense, Words, judgements_of, show_entry
from .options import AsJson, Folder, OneWord, opened
from .output import print_json, say

commands = typer.Typer()
edit = typer.Typer(
    help="Change an entry's senses, examples, notes and status.", no_args_is_help=True
)
commands.add_typer(edit, name="edit")

SenseName = Annotated[str, Argument(metavar="SENSE")]
FromSense = Annotated[str | None, Option("--from", metavar="SENSE", help="Only from this sense.")]
OnlyInSense = Annotated[str | None, Option("--sense", metavar="SENSE", help="Only in this sense.")]
ToSense = Annotated[str, Option("--to", metavar="SENSE", help="Empty for unsorted.")]
Sentence = Annotated[str, Argument(metavar="TEXT")]


@edit.command()
def note(
    folder: Folder, word: OneWord, text: Sentence, sense: InSense = "", as_json: AsJson = False
) -> None:
    """Set the note of the entry, or of one sense."""
    with judgements_of(folder) as judgements:
        if sense:
            show_entry(judgements.set_sense_note(word, sense, text), as_json)
        else:
            show_entry(judgements.set_note(word, text), as_json)


@edit.command()
def move(
    folder: Folder,
    word: OneWord,
    candidates: Words,
    to: ToSense,
    source: FromSense = None,
    as_json: AsJson = False,
) -> None:
    """Move words to another sense."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.move(word, [*candidates], to, source), as_json)


@edit.command()
def remove(
    folder: Folder,
    word: OneWord,
    candidates: Words,
    source: FromSense = None,
    as_json: AsJson = False,
) -> None:
    """Take words out of the entry."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.remove(word, [*candidates], source), as_json)


@edit.command()
def add_example(
    folder: Folder,
    word: OneWord,
    text: Sentence,
    document: Annotated[str, Option(metavar="NAME", help="Where it is from.")] = "",
    sense: InSense = "",
    as_json: AsJson = False,
) -> None:
    """Keep a sentence as an example."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.add_example(word, text, document, sense), as_json)


@edit.command()
def move_example(
    folder: Folder, word: OneWord, text: Sentence, to: ToSense, as_json: AsJson = False
) -> None:
    """Move an example to another sense."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.move_example(word, text, to), as_json)


@edit.command()
def remove_example(folder: Folder, word: OneWord, text: Sentence, as_json: AsJson = False) -> None:
    """Take an example out of the entry."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.remove_example(word, text), as_json)


@edit.command()
def add_sense(folder: Folder, word: OneWord, sense: SenseName, as_json: AsJson = False) -> None:
    """Add an empty sense."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.add_sense(word, sense), as_json)


@edit.command()
def rename_sense(
    folder: Folder, word: OneWord, sense: SenseName, new: str, as_json: AsJson = False
) -> None:
    """Rename a sense, or join it to another."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.rename_sense(word, sense, new), as_json)


@edit.command()
def remove_sense(folder: Folder, word: OneWord, sense: SenseName, as_json: AsJson = False) -> None:
    """Remove a sense. Its judged words and its examples stay, unsorted."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.remove_sense(word, sense), as_json)


@edit.command()
def adopt_senses(folder: Folder, word: OneWord, as_json: AsJson = False) -> None:
    """Start your own senses from the found ones."""
    found = {sense.label: sense.neighbors for sense in Thesaurus.open(folder).senses(word)}
    with judgements_of(folder) as judgements:
        show_entry(judgements.adopt_senses(word, found), as_json)


@edit.command()
def clear(folder: Folder, word: OneWord, as_json: AsJson = False) -> None:
    """Empty the whole entry."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.clear(word), as_json)


@edit.command()
def status(
    folder: Folder,
    word: OneWord,
    status: Annotated[str, Argument(metavar="|".join(STATUSES))],
    as_json: AsJson = False,
) -> None:
    """Say how far the entry has come."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.set_status(word, status), as_json)


@edit.command()
def define(
    folder: Folder, word: OneWord, text: Sentence, sense: InSense, as_json: AsJson = False
) -> None:
    """Set a sense's definition."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.define(word, sense, text), as_json)


@edit.command()
def label(
    folder: Folder,
    word: OneWord,
    candidate: Annotated[str, Argument(metavar="CANDIDATE")],
    labels: Annotated[list[str] | None, Argument(metavar="[LABEL...]")] = None,
    sense: OnlyInSense = None,
    as_json: AsJson = False,
) -> None:
    """Set a word's usage labels. With no LABEL, clear them."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.label(word, candidate, labels or (), sense), as_json)


@edit.command()
def order(
    folder: Folder,
    word: OneWord,
    senses: Annotated[list[str], Argument(metavar="SENSE...")],
    as_json: AsJson = False,
) -> None:
    """Put these senses first, in this order."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.order_senses(word, senses), as_json)


@edit.command()
def order_words(
    folder: Folder,
    word: OneWord,
    candidates: Words,
    sense: OnlyInSense = None,
    as_json: AsJson = False,
) -> None:
    """Put these words first in their senses, in this order."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.order_words(word, [*candidates], sense), as_json)


@edit.command()
def correct_example(
    folder: Folder,
    word: OneWord,
    text: Sentence,
    new: str,
    document: Annotated[str | None, Option(metavar="NAME", help="Another source.")] = None,
    as_json: AsJson = False,
) -> None:
    """Shorten or correct an example. It keeps its source."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.edit_example(word, text, new, document), as_json)


@edit.command()
def rename_source(folder: Folder, old: str, new: str, as_json: AsJson = False) -> None:
    """Give all examples from one document another source, such as its title."""
    with judgements_of(folder) as judgements:
        changed = judgements.rename_source(old, new)
    if as_json:
        print_json(changed)
    else:
        say(f"Entries changed: {len(changed):,}.")


@edit.command()
def draft(folder: Folder, word: OneWord, as_json: AsJson = False) -> None:
    """Fill the entry with senses and candidates, none of them judged."""
    with judgements_of(folder) as judgements:
        with opened(folder) as thesaurus:
            drafted = thesaurus.draft(judgements.entry(word))
        show_entry(judgements.add_draft(drafted), as_json)
