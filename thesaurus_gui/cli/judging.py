"""Commands that judge words, undo, and exchange or restore the judgements."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import VERDICTS, Entry, ThesaurusError
from .entry_output import InSense, Words, judgements_of, show_entry
from .options import AsJson, Folder, OneWord, Output
from .output import print_json, print_result, print_table, say

commands = typer.Typer()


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
    with judgements_of(folder) as judgements:
        mark = judgements.add if add else judgements.judge
        show_entry(mark(word, [*candidates], "" if verdict == "none" else verdict, sense), as_json)


@commands.command()
def entry(folder: Folder, word: OneWord, as_json: AsJson = False) -> None:
    """Show a word's judgements, senses, examples and note."""
    with judgements_of(folder) as judgements:
        show_entry(judgements.entry(word), as_json)
        if others := judgements.other_entries(word):
            say(f"This word has more entries: {', '.join(each.key for each in others)}.")


def _report_step(action: str, label: str, changed: list[Entry], as_json: bool) -> None:
    if not label:
        raise ThesaurusError(f"There is nothing to {action}.")
    print_result({"step": label, "entries": changed}, as_json, f"{action.capitalize()}ne: {label}")


@commands.command()
def undo(folder: Folder, as_json: AsJson = False) -> None:
    """Undo the last change to the judgements."""
    with judgements_of(folder) as judgements:
        _report_step("undo", judgements.undo_label(), judgements.undo(), as_json)


@commands.command()
def redo(folder: Folder, as_json: AsJson = False) -> None:
    """Redo what was undone."""
    with judgements_of(folder) as judgements:
        _report_step("redo", judgements.redo_label(), judgements.redo(), as_json)


@commands.command()
def export_judgements(folder: Folder, output: Output, as_json: AsJson = False) -> None:
    """Write the judgements to a JSON file for a colleague."""
    with judgements_of(folder) as judgements:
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
        bool, Option("--take-theirs", help="Where you disagree, take their side.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Merge a colleague's judgements. Where you disagree, yours stand."""
    with judgements_of(folder) as judgements:
        merge = judgements.merge(file)
        points = merge.disagreements
        if take_theirs:
            judgements.take_theirs(points)
    if as_json:
        print_json(merge)
        return
    say(f"Entries read: {merge.entries:,}. Added to: {merge.changed:,}.")
    if points:
        rows = [(p.headword, p.subject, "" if p.line else p.sense, *p.sides) for p in points]
        title = f"Disagreements ({'theirs were taken' if take_theirs else 'yours stand'})"
        print_table(("headword", "about", "sense", "yours", "theirs"), rows, title)


@commands.command()
def restore_judgements(
    folder: Folder,
    afresh: Annotated[bool, Option("--afresh", help="Begin again with no entries.")] = False,
    as_json: AsJson = False,
) -> None:
    """Go back to the newest backup of the judgements. The present file is kept aside."""
    with judgements_of(folder) as judgements:
        aside = judgements.start_afresh() if afresh else judgements.restore()
        count = len(judgements.entries())
    if as_json:
        print_json({"entries": count, "set_aside": aside and str(aside)})
    else:
        say("Began afresh." if afresh else f"Restored the backup. Entries: {count:,}.")
        if aside:
            say(f"The earlier file is kept as {aside}.")
