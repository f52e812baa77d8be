"""Commands for judgements and exports."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import (
    ACCEPTED,
    EXPORT_FORMATS,
    VERDICTS,
    Entry,
    Judgement,
    Judgements,
    Thesaurus,
    ThesaurusError,
)
from .options import (
    AsJson,
    ContextName,
    DimensionWords,
    FocusWords,
    Folder,
    Limit,
    OneMeasure,
    OneWord,
    Only,
    Without,
    chosen_contexts,
)
from .output import print_json, print_table, print_text, progress_bar, say

commands = typer.Typer()
edit = typer.Typer(help="Change an entry's note, examples and senses.", no_args_is_help=True)
commands.add_typer(edit, name="edit")

Words = Annotated[list[str], Argument(metavar="CANDIDATE...")]
Output = Annotated[Path, Option("--output", "-o", metavar="PATH")]
SenseName = Annotated[str, Argument(metavar="SENSE")]
InSense = Annotated[str, Option("--sense", metavar="SENSE", help="One of your own senses.")]
FromSense = Annotated[str | None, Option("--from", metavar="SENSE", help="Only from this sense.")]
ToSense = Annotated[str, Option("--to", metavar="SENSE", help="Empty for unsorted.")]
Sentence = Annotated[str, Argument(metavar="TEXT")]


@contextmanager
def _judgements(folder: Path) -> Iterator[Judgements]:
    """Any warning that comes up is printed when the command ends."""
    judgements = Thesaurus.open(folder).judgements
    try:
        yield judgements
    finally:
        for warning in judgements.take_warnings():
            say(warning)


def _show(entry: Entry, as_json: bool) -> None:
    if as_json:
        print_json(entry)
    else:
        print_text("\n".join(_lines(entry)))


def _lines(entry: Entry) -> Iterator[str]:
    def remark(word: Entry | Judgement) -> str:
        return f" ({word.remark})" if word.remark else ""

    yield f"{entry.display}/{entry.pos}{remark(entry)}"
    if entry.is_empty:
        yield "Nothing has been judged."
    if entry.note:
        yield f"Note: {entry.note}"
    for sense in (*entry.senses, ""):
        words = [each for each in entry.judgements if each.sense == sense]
        examples = [each for each in entry.examples if each.sense == sense]
        if sense or (entry.senses and (words or examples)):
            yield f"\n{sense or 'Unsorted'}"
        for verdict in (*VERDICTS, ""):
            if listed := [w.display + remark(w) for w in words if w.verdict == verdict]:
                yield f"  {verdict or 'not judged'}: {', '.join(listed)}"
        for each in examples:
            yield f"  example: {each.text}" + (f" [{each.document}]" if each.document else "")


@commands.command()
def judge(
    folder: Folder,
    word: OneWord,
    verdict: Annotated[str, Argument(metavar="VERDICT", help=f"{', '.join(VERDICTS)} or none.")],
    candidates: Words,
    sense: InSense = "",
    add: Annotated[bool, Option("--add", help="Take them as typed, in the corpus or not.")] = False,
    as_json: AsJson = False,
) -> None:
    """Mark candidates in a word's entry."""
    with _judgements(folder) as judgements:
        mark = judgements.add if add else judgements.judge
        _show(mark(word, [*candidates], "" if verdict == "none" else verdict, sense), as_json)


@commands.command()
def entry(folder: Folder, word: OneWord, as_json: AsJson = False) -> None:
    """Show a word's judgements, senses, examples and note."""
    with _judgements(folder) as judgements:
        _show(judgements.entry(word), as_json)
        if others := judgements.other_entries(word):
            say(f"This word has more entries: {', '.join(each.key for each in others)}.")


@commands.command()
def entries(folder: Folder, as_json: AsJson = False) -> None:
    """List the headwords worked on."""
    with _judgements(folder) as judgements:
        listed = judgements.entries()
    if as_json:
        print_json(listed)
        return
    rows = []
    for each in listed:
        accepted = sum(verdict in ACCEPTED for verdict in each.verdicts.values())
        counts = accepted, len(each.verdicts) - accepted, len(each.senses), len(each.examples)
        rows.append((each.display, each.pos, *counts, "yes" if each.in_corpus else "no"))
    print_table(("word", "pos", "accepted", "rejected", "senses", "examples", "in corpus"), rows)


@edit.command()
def note(folder: Folder, word: OneWord, text: Sentence, as_json: AsJson = False) -> None:
    """Set the note."""
    with _judgements(folder) as judgements:
        _show(judgements.set_note(word, text), as_json)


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
    with _judgements(folder) as judgements:
        _show(judgements.move(word, [*candidates], to, source), as_json)


@edit.command()
def remove(
    folder: Folder,
    word: OneWord,
    candidates: Words,
    source: FromSense = None,
    as_json: AsJson = False,
) -> None:
    """Take words out of the entry."""
    with _judgements(folder) as judgements:
        _show(judgements.remove(word, [*candidates], source), as_json)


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
    with _judgements(folder) as judgements:
        _show(judgements.add_example(word, text, document, sense), as_json)


@edit.command()
def move_example(
    folder: Folder, word: OneWord, text: Sentence, to: ToSense, as_json: AsJson = False
) -> None:
    """Move an example to another sense."""
    with _judgements(folder) as judgements:
        _show(judgements.move_example(word, text, to), as_json)


@edit.command()
def remove_example(folder: Folder, word: OneWord, text: Sentence, as_json: AsJson = False) -> None:
    """Take an example out of the entry."""
    with _judgements(folder) as judgements:
        _show(judgements.remove_example(word, text), as_json)


@edit.command()
def add_sense(folder: Folder, word: OneWord, sense: SenseName, as_json: AsJson = False) -> None:
    """Add an empty sense."""
    with _judgements(folder) as judgements:
        _show(judgements.add_sense(word, sense), as_json)


@edit.command()
def rename_sense(
    folder: Folder, word: OneWord, sense: SenseName, new: str, as_json: AsJson = False
) -> None:
    """Rename a sense, or join it to another."""
    with _judgements(folder) as judgements:
        _show(judgements.rename_sense(word, sense, new), as_json)


@edit.command()
def remove_sense(folder: Folder, word: OneWord, sense: SenseName, as_json: AsJson = False) -> None:
    """Remove a sense. Its judged words and its examples stay, unsorted."""
    with _judgements(folder) as judgements:
        _show(judgements.remove_sense(word, sense), as_json)


@edit.command()
def adopt_senses(folder: Folder, word: OneWord, as_json: AsJson = False) -> None:
    """Start your own senses from the found ones."""
    found = {sense.label: sense.neighbors for sense in Thesaurus.open(folder).senses(word)}
    with _judgements(folder) as judgements:
        _show(judgements.adopt_senses(word, found), as_json)


@edit.command()
def clear(folder: Folder, word: OneWord, as_json: AsJson = False) -> None:
    """Empty the whole entry."""
    with _judgements(folder) as judgements:
        _show(judgements.clear(word), as_json)


def _report_step(action: str, label: str, changed: list[Entry], as_json: bool) -> None:
    if not changed:
        raise ThesaurusError(f"There is nothing to {action}.")
    if as_json:
        print_json({"step": label, "entries": changed})
    else:
        print_text(f"{action.capitalize()}ne: {label}")


@commands.command()
def undo(folder: Folder, as_json: AsJson = False) -> None:
    """Undo the last change to the judgements."""
    with _judgements(folder) as judgements:
        _report_step("undo", judgements.undo_label(), judgements.undo(), as_json)


@commands.command()
def redo(folder: Folder, as_json: AsJson = False) -> None:
    """Redo what was undone."""
    with _judgements(folder) as judgements:
        _report_step("redo", judgements.redo_label(), judgements.redo(), as_json)


@commands.command()
def export_judgements(folder: Folder, output: Output, as_json: AsJson = False) -> None:
    """Write the judgements to a JSON file for a colleague."""
    with _judgements(folder) as judgements:
        written = judgements.export(output)
    if as_json:
        print_json({"path": str(output), "entries": written})
    else:
        say(f"Wrote {output}. Entries: {written:,}.")


@commands.command()
def import_judgements(
    folder: Folder,
    file: Annotated[Path, Argument(metavar="FILE")],
    take_theirs: Annotated[
        bool, Option("--take-theirs", help="Where you disagree, take their verdict.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Merge a colleague's judgements. Where you disagree, yours stand."""
    with _judgements(folder) as judgements:
        merge = judgements.merge(file)
        points = merge.disagreements
        if take_theirs:
            judgements.take_theirs(points)
    if as_json:
        print_json(merge)
        return
    say(f"Entries read: {merge.entries:,}. Added to: {merge.changed:,}.")
    if points:
        rows = [(p.headword, p.word or "(note)", p.sense, p.mine, p.theirs) for p in points]
        title = f"Disagreements ({'theirs were taken' if take_theirs else 'yours stand'})"
        print_table(("headword", "word", "sense", "yours", "theirs"), rows, title)


@commands.command()
def restore_judgements(
    folder: Folder,
    afresh: Annotated[bool, Option("--afresh", help="Begin again with no entries.")] = False,
    as_json: AsJson = False,
) -> None:
    """Go back to the newest backup of the judgements. The present file is kept aside."""
    with _judgements(folder) as judgements:
        aside = judgements.start_afresh() if afresh else judgements.restore()
        count = len(judgements.entries())
    if as_json:
        print_json({"entries": count, "set_aside": aside and str(aside)})
    else:
        say("Began afresh." if afresh else f"Restored the backup. Entries: {count:,}.")
        if aside:
            say(f"The earlier file is kept as {aside}.")


@commands.command()
def export(
    folder: Folder,
    format: Annotated[str, Option(metavar="NAME", help=f"{', '.join(EXPORT_FORMATS)}.")],
    output: Output,
    k: Limit = 20,
    measure: OneMeasure = "recommended",
    contexts: ContextName = "combined",
    accepted_only: Annotated[
        bool, Option("--accepted-only", help="Only the words that you have accepted.")
    ] = False,
    exact: Annotated[bool, Option("--exact", help="Slower, and misses no neighbour.")] = False,
    without: Without = None,
    only: Only = None,
    dimension_words: DimensionWords = None,
    focus_words: FocusWords = None,
    as_json: AsJson = False,
) -> None:
    """Write the thesaurus in the format of another program."""
    thesaurus = Thesaurus.open(folder)
    chosen = chosen_contexts(contexts, without, only, dimension_words, focus_words)
    with progress_bar() as progress:
        thesaurus.export(output, format, k, measure, chosen, accepted_only, exact, progress)
    for warning in thesaurus.judgements.take_warnings():
        say(warning)
    if as_json:
        print_json({"path": str(output), "format": format})
    else:
        say(f"Wrote {output}.")
