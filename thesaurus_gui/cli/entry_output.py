"""What the commands on entries share: their arguments, and how an entry is printed."""

from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from .. import UNSORTED, VERDICTS, ChosenExample, Entry, Judgement, Judgements, Thesaurus
from .output import print_result, say

Words = Annotated[list[str], Argument(metavar="CANDIDATE...")]
InSense = Annotated[str, Option("--sense", metavar="SENSE", help="One of your own senses.")]


@contextmanager
def judgements_of(folder: Path) -> Iterator[Judgements]:
    """Any warning that comes up is printed when the command ends."""
    judgements = Thesaurus.open(folder).judgements
    try:
        yield judgements
    finally:
        say(*judgements.take_warnings())


def show_entry(entry: Entry, as_json: bool) -> None:
    print_result(entry, as_json, *_lines(entry))


def _remark(word: Entry | Judgement) -> str:
    return f" ({word.remark})" if word.remark else ""


def _word(word: Judgement) -> str:
    labels = f" [{', '.join(word.labels)}]" if word.labels else ""
    return word.display + labels + _remark(word)


def _source(example: ChosenExample) -> str:
    source = "; ".join(filter(None, (str(example.citation or ""), example.document)))
    return f" [{source}]" if source else ""


def _lines(entry: Entry) -> Iterator[str]:
    yield f"{entry.display}/{entry.pos}{_remark(entry)}"
    if entry.status:
        yield f"Status: {entry.status}"
    if entry.is_empty:
        yield "Nothing has been judged."
    if entry.note:
        yield f"Note: {entry.note}"
    if entry.near_synonyms:
        yield f"Near-synonyms: {', '.join(each.display for each in entry.near_synonyms)}"
    if entry.synonym_note:
        yield f"Synonym note: {entry.synonym_note}"
    tagged = Counter(each.sense for each in entry.tags if not each.is_drafted)
    for sense in (*entry.senses, UNSORTED):
        words, examples = entry.words_in(sense), entry.examples_in(sense)
        if sense or (entry.senses and (words or examples)):
            yield f"\n{sense or 'Unsorted'}"
        details = entry.details(sense)
        if details.labels:
            yield f"  labels: {', '.join(details.labels)}"
        if details.definition:
            yield f"  definition: {details.definition}"
        for verdict in (*VERDICTS, ""):
            if listed := [_word(each) for each in words if each.verdict == verdict]:
                yield f"  {verdict or 'not judged'}: {', '.join(listed)}"
        for each in examples:
            kind = "example, not judged" if each.is_drafted else "example"
            yield f"  {kind}: {each.text}{_source(each)}"
        if details.note:
            yield f"  note: {details.note}"
        if tagged[sense]:
            yield f"  tagged lines: {tagged[sense]:,}"
