"""The `edit` commands, each of which makes one change to an entry."""

from collections.abc import Callable
from inspect import Signature, signature
from typing import Annotated

import typer
from typer import Argument, Option

from .. import STATUSES, Entry, Judgements, ThesaurusError
from .entry_output import InSense, Words, judgements_of, show_entry
from .options import AsJson, Folder, NoModel, OneWord, SenseCount, opened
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


def _edit_command(change: Callable[..., Entry]) -> None:
    """Adds a command that passes the judgements to `change`, and prints the entry that it returns.

    The command takes THESAURUS, the other parameters of `change`, and --json.
    """

    def command(folder: Folder, as_json: AsJson = False, **arguments: object) -> None:
        with judgements_of(folder) as judgements:
            show_entry(change(judgements, **arguments), as_json)

    folder, as_json, _ = signature(command).parameters.values()
    _, *own = signature(change).parameters.values()
    command.__signature__ = Signature([folder, *own, as_json])  # type: ignore[attr-defined]
    edit.command(change.__name__.replace("_", "-"), help=change.__doc__)(command)


@_edit_command
def note(judgements: Judgements, word: OneWord, text: Sentence, sense: InSense = "") -> Entry:
    """Set the note of the entry, or of one sense."""
    if sense:
        return judgements.set_sense_note(word, sense, text)
    return judgements.set_note(word, text)


@_edit_command
def move(
    judgements: Judgements, word: OneWord, candidates: Words, to: ToSense, source: FromSense = None
) -> Entry:
    """Move words to another sense."""
    return judgements.move(word, [*candidates], to, source)


@_edit_command
def remove(
    judgements: Judgements, word: OneWord, candidates: Words, source: FromSense = None
) -> Entry:
    """Take words out of the entry."""
    return judgements.remove(word, [*candidates], source)


@_edit_command
def add_example(
    judgements: Judgements,
    word: OneWord,
    text: Sentence,
    document: Annotated[str, Option(metavar="NAME", help="Where it is from.")] = "",
    sense: InSense = "",
    line: Annotated[str, Option(metavar="ID", help="Also tag this line with the sense.")] = "",
) -> Entry:
    """Keep a sentence as an example."""
    return judgements.add_example(word, text, document, sense, line=line)


@_edit_command
def move_example(judgements: Judgements, word: OneWord, text: Sentence, to: ToSense) -> Entry:
    """Move an example to another sense."""
    return judgements.move_example(word, text, to)


@_edit_command
def remove_example(judgements: Judgements, word: OneWord, text: Sentence) -> Entry:
    """Take an example out of the entry."""
    return judgements.remove_example(word, text)


@_edit_command
def add_sense(judgements: Judgements, word: OneWord, sense: SenseName) -> Entry:
    """Add an empty sense."""
    return judgements.add_sense(word, sense)


@_edit_command
def rename_sense(judgements: Judgements, word: OneWord, sense: SenseName, new: str) -> Entry:
    """Rename a sense, or join it to another."""
    return judgements.rename_sense(word, sense, new)


@_edit_command
def remove_sense(judgements: Judgements, word: OneWord, sense: SenseName) -> Entry:
    """Remove a sense. Its judged words and its examples stay, unsorted."""
    return judgements.remove_sense(word, sense)


@_edit_command
def tag(
    judgements: Judgements,
    word: OneWord,
    lines: Annotated[list[str], Argument(metavar="LINE...", help="Ids, as `find` gives them.")],
    sense: Annotated[str, Option("--sense", metavar="SENSE", help="Empty takes the tag off.")],
) -> Entry:
    """Put lines of the word into a sense. `sort-lines` then sorts the rest."""
    earlier, entry = judgements.entry(word).senses, judgements.tag(word, lines, sense)
    if earlier and len(entry.senses) > len(earlier):  # A slip of the pen would make one too.
        say(f"'{entry.senses[-1]}' is a new sense, beside: {', '.join(earlier)}.")
    return entry


@edit.command()
def adopt_senses(
    folder: Folder,
    word: OneWord,
    senses: SenseCount = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Start your own senses from the found ones."""
    with judgements_of(folder) as judgements:
        with opened(folder) as thesaurus:
            found = thesaurus.senses(word, senses=senses, model=not no_model)
            tags = thesaurus.typical_tags(found, not no_model)
        words = {sense.label: sense.neighbors for sense in found}
        show_entry(judgements.adopt_senses(word, words, tags), as_json)


@_edit_command
def clear(judgements: Judgements, word: OneWord) -> Entry:
    """Empty the whole entry."""
    return judgements.clear(word)


@_edit_command
def status(
    judgements: Judgements,
    word: OneWord,
    status: Annotated[str, Argument(metavar="|".join(STATUSES))],
) -> Entry:
    """Say how far the entry has come."""
    return judgements.set_status(word, status)


@_edit_command
def define(judgements: Judgements, word: OneWord, text: Sentence, sense: InSense) -> Entry:
    """Set a sense's definition."""
    return judgements.define(word, sense, text)


@_edit_command
def label(
    judgements: Judgements,
    word: OneWord,
    candidate: Annotated[str | None, Argument(metavar="[CANDIDATE]")] = None,
    labels: Annotated[list[str] | None, Argument(metavar="[LABEL...]")] = None,
    sense: OnlyInSense = None,
) -> Entry:
    """Set the usage labels of a word, or with only --sense those of a sense. No LABEL clears them.

    To give a sense a label that is not yet on your list, give the headword as the CANDIDATE.
    """
    if sense:
        entry, first = judgements.entry(word), (candidate or "").casefold()
        is_listed = first in map(str.casefold, judgements.usage_labels())
        is_held = any(first in (each.word, each.key) for each in entry.words_in(sense))
        if not is_held and first in ("", entry.word, entry.key):
            return judgements.label_sense(word, sense, labels or ())
        if not is_held and is_listed:
            return judgements.label_sense(word, sense, [first, *(labels or ())])
    if candidate is None:
        raise ThesaurusError("Give the CANDIDATE to label, or a sense after --sense.")
    return judgements.label(word, candidate, labels or (), sense)


@_edit_command
def synonym_note(
    judgements: Judgements,
    word: OneWord,
    text: Sentence,
    words: Annotated[list[str] | None, Argument(metavar="[NEAR-SYNONYM...]")] = None,
) -> Entry:
    """Say how up to five words differ. At first they are the headword and its synonyms."""
    return judgements.set_synonym_note(word, text, words=[*(words or ())])


@_edit_command
def order(
    judgements: Judgements,
    word: OneWord,
    senses: Annotated[list[str], Argument(metavar="SENSE...")],
) -> Entry:
    """Put these senses first, in this order."""
    return judgements.order_senses(word, senses)


@_edit_command
def order_words(
    judgements: Judgements, word: OneWord, candidates: Words, sense: OnlyInSense = None
) -> Entry:
    """Put these words first in their senses, in this order."""
    return judgements.order_words(word, [*candidates], sense)


@_edit_command
def correct_example(
    judgements: Judgements,
    word: OneWord,
    text: Sentence,
    new: str,
    document: Annotated[str | None, Option(metavar="NAME", help="Another source.")] = None,
) -> Entry:
    """Shorten or correct an example. It keeps its source."""
    return judgements.edit_example(word, text, new, document)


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
def draft(
    folder: Folder,
    word: OneWord,
    senses: SenseCount = None,
    no_model: NoModel = False,
    as_json: AsJson = False,
) -> None:
    """Fill the entry with senses and candidates, none of them judged."""
    with judgements_of(folder) as judgements:
        with opened(folder) as thesaurus:
            drafted = thesaurus.draft(judgements.entry(word), senses, not no_model)
        show_entry(judgements.add_draft(drafted), as_json)
