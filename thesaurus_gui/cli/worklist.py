"""Commands that look over all the entries: the worklist, searches and the checks."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from .. import ACCEPTED, CHECK_KINDS, STATUSES, Entry, Finding, ThesaurusError, read_headwords
from .entry_output import judgements_of
from .options import AsJson, Folder
from .output import TextTable, print_result, say

commands = typer.Typer()
_FINDINGS_SHOWN = 10  # Of each kind, so that a long list does not bury the others.


@commands.command()
def worklist(
    folder: Folder,
    words: Annotated[list[str] | None, Argument(metavar="[WORD...]")] = None,
    add: Annotated[bool, Option("--add", help="Add the WORDs, as to do.")] = False,
    remove: Annotated[
        bool, Option("--remove", help="Remove the WORDs, with their entries.")
    ] = False,
    file: Annotated[
        Path | None, Option("--from", metavar="FILE", help="Add the words of a list.")
    ] = None,
    status: Annotated[
        str, Option("--status", metavar="|".join(STATUSES), help="List only these.")
    ] = "",
    as_json: AsJson = False,
) -> None:
    """List the headwords and how far each has come, or add some."""
    if add + remove != bool(words):
        raise ThesaurusError("Give the words after either --add or --remove.")
    if status not in ("", *STATUSES):
        raise ThesaurusError(f"Unknown status '{status}'. Choose from: {', '.join(STATUSES)}.")
    with judgements_of(folder) as judgements:
        if remove:
            judgements.remove_from_worklist(words or ())
        if add or file:
            listed = [*(words or () if add else ())]
            listed += read_headwords(file, judgements.language, say) if file else ()
            added = judgements.add_to_worklist([*listed])
            say(f"Added: {len(added):,}.")
            if absent := [each.display for each in added if not each.in_corpus]:
                say(f"Not in the corpus: {', '.join(absent)}.")
        items = judgements.worklist(status)
    headers = "word", "pos", "status", "senses", "accepted", "to judge"
    rows = ((i.display, i.pos, i.status, i.senses, i.accepted, i.to_judge) for i in items)
    print_result(items, as_json, TextTable(headers, rows))
    if items and not (status or as_json):
        say(f"Done: {sum(item.status == 'done' for item in items):,} of {len(items):,}.")


@commands.command()
def entries(
    folder: Folder,
    search: Annotated[
        str, Option(metavar="TEXT", help="Only those with this text anywhere in them.")
    ] = "",
    word: Annotated[
        str, Option("--with", metavar="WORD", help="Only those in which this word stands.")
    ] = "",
    as_json: AsJson = False,
) -> None:
    """List the headwords worked on."""
    with judgements_of(folder) as judgements:
        listed = judgements.entries_with(word) if word else judgements.entries()
        if search:
            found = {entry.key for entry in judgements.search(search)}
            listed = [entry for entry in listed if entry.key in found]
    headers = "word", "pos", "accepted", "rejected", "senses", "examples", "in corpus"
    print_result(listed, as_json, TextTable(headers, map(_entry_row, listed)))


def _entry_row(entry: Entry) -> tuple[object, ...]:
    accepted = sum(verdict in ACCEPTED for verdict in entry.verdicts.values())
    counts = accepted, len(entry.verdicts) - accepted, len(entry.senses), len(entry.examples)
    return entry.display, entry.pos, *counts, "yes" if entry.in_corpus else "no"


@commands.command()
def check(
    folder: Folder,
    fix: Annotated[
        list[str] | None,
        Option(metavar="KIND", help="First make the obvious fixes of this kind. Repeatable."),
    ] = None,
    kinds: Annotated[
        list[str] | None,
        Option("--kind", metavar="KIND", help="List just this kind, in full. Repeatable."),
    ] = None,
    in_full: Annotated[bool, Option("--all", help="List every finding of every kind.")] = False,
    as_json: AsJson = False,
) -> None:
    """Look for one-way synonyms, senses with no definition or example, and other slips."""
    if unknown := {*(fix or ()), *(kinds or ())} - set(CHECK_KINDS):
        raise ThesaurusError(
            f"Unknown kind '{min(unknown)}'. Choose from: {', '.join(CHECK_KINDS)}."
        )
    with judgements_of(folder) as judgements:
        findings = judgements.check()
        if fix:
            changed = judgements.fix(each for each in findings if each.kind in fix)
            say(f"Entries changed: {len(changed):,}.")
            findings = judgements.check()
    findings = [each for each in findings if not kinds or each.kind in kinds]
    groups = (
        "\n".join(_group(kind, [*members], None if kinds or in_full else _FINDINGS_SHOWN))
        for kind, members in groupby(findings, lambda finding: finding.kind)
    )
    print_result(findings, as_json, "\n\n".join(groups) or "Nothing was found.")


def _group(kind: str, findings: list[Finding], most: int | None) -> Iterator[str]:
    yield f"{CHECK_KINDS[kind]} ({kind}): {len(findings):,}"
    for each in (shown := findings[:most]):
        remedy = f"Fix: {each.fix}" if each.fix else f"Line: {each.line}" if each.line else ""
        yield f"  {' '.join(each.message.split())}  {remedy}".rstrip()
    if hidden := len(findings) - len(shown):
        yield f"  And {hidden:,} more, which --kind {kind} lists."
    if kind == "lost-tag":
        yield '  To take one off, run: thesaurus edit tag THESAURUS WORD --sense "" LINE'


@commands.command()
def usage_labels(
    folder: Folder,
    labels: Annotated[list[str] | None, Argument(metavar="[LABEL...]")] = None,
    as_json: AsJson = False,
) -> None:
    """Show your list of usage labels, or replace it."""
    with judgements_of(folder) as judgements:
        listed = judgements.set_usage_labels(labels) if labels else judgements.usage_labels()
    print_result(listed, as_json, "\n".join(listed))
