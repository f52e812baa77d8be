"""Arguments and options that several commands share."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

import thesaurus_gui

from .. import GENERAL_ENGLISH, Contexts, Thesaurus, Word, as_path
from .output import progress_bar, say

Folder = Annotated[
    Path, Argument(metavar="THESAURUS", help=f"A thesaurus folder, or {GENERAL_ENGLISH}.")
]
OneWord = Annotated[str, Argument(metavar="WORD", help="Such as copper, Shipments or boost/v.")]
AsJson = Annotated[bool, Option("--json", help="Print JSON.")]
Output = Annotated[Path, Option("--output", "-o", metavar="PATH")]
Limit = Annotated[int, Option("-k", min=0, help="How many to list; 0 for all.")]
_MEASURE_HELP = "A named measure, or SIMILARITY:WEIGHTING. See 'thesaurus measures'."
OneMeasure = Annotated[str, Option("--measure", "-m", help=_MEASURE_HELP)]
Measures = Annotated[
    list[str] | None, Option("--measure", "-m", help=f"{_MEASURE_HELP} Repeatable.")
]
ContextName = Annotated[
    str, Option("--contexts", "-c", help="A context type, or several joined by +.")
]
ContextsOrGrammar = Annotated[
    str | None, Option("--contexts", "-c", help="The default is grammar.")
]
Where = Annotated[
    str | None,
    Option(metavar="CONDITION", help="Only these documents: 'year<1900', or a saved name."),
]
Without = Annotated[
    list[str] | None, Option(metavar="RELATION", help="Switch a relation off. Repeatable.")
]
Only = Annotated[
    list[str] | None, Option(metavar="RELATION", help="Use just this relation. Repeatable.")
]
DimensionWords = Annotated[
    str | None,
    Option(metavar="N|FILE", help="As contexts, only the N most frequent or the listed words."),
]
Like = Annotated[
    str, Option(metavar="PATTERN", help="Only words spelt so. * is any letters, and ? is one.")
]
Syllables = Annotated[int | None, Option(metavar="N", min=1, help="Only words of N syllables.")]
Rhymes = Annotated[str, Option(metavar="WORD", help="Only words that rhyme with this one.")]
NoModel = Annotated[bool, Option("--no-model", help="Do without the sentence models.")]
SenseCount = Annotated[
    int | None, Option("--senses", metavar="N", help="Find N senses, in place of the usual number.")
]
OfSense = Annotated[
    str | None,
    Option("--sense", metavar="SENSE", help="Only the lines that `sort-lines` puts in this sense."),
]
TaggedOnly = Annotated[
    bool, Option("--tagged-only", help="With --sense, only the lines that you tagged.")
]
FocusWords = Annotated[
    str | None,
    Option(metavar="N|FILE", help="Compare only the N most frequent or the listed words."),
]


def _word_limit(value: str | None, language: str) -> int | list[str] | None:
    if value is None:
        return None
    is_number = value.removeprefix("-").isdecimal()
    return int(value) if is_number else thesaurus_gui.read_list(as_path(value), language)


def chosen_contexts(
    thesaurus: Thesaurus,
    name: str,
    without: list[str] | None,
    only: list[str] | None,
    dimension_words: str | None,
    focus_words: str | None,
) -> Contexts:
    language = thesaurus.settings.language
    limits = (_word_limit(each, language) for each in (dimension_words, focus_words))
    return Contexts(name, without or (), only or (), *limits)


def narrowed(thesaurus: Thesaurus, where: str | None) -> Thesaurus:
    """The subcorpus. Warns of any documents that the condition could not be tested on."""
    part = thesaurus.within(where)
    say(*part.where_warnings)
    return part


def subject(thesaurus: Thesaurus, word: str, sense: str | None, tagged_only: bool) -> str | Word:
    """The word, or one sense of it. Says how many of the sense's lines are guesses."""
    if sense is None:
        if tagged_only:
            raise BadParameter("--tagged-only needs --sense.")
        return word
    with progress_bar() as progress:
        lines = thesaurus.reporting_to(progress).sort_lines(word)
    chosen = lines.as_word(sense, tagged_only)
    tagged = next(each.tagged for each in lines.senses if each.sense == chosen.sense)
    sample = f" The sample is {len(lines.lines):,} of {lines.word.count:,} lines."
    say(f"Lines tagged: {tagged:,}. Guessed: {chosen.count - tagged:,}.{sample * chosen.is_sample}")
    return chosen


@contextmanager
def opened(folder: Path, where: str | None = None) -> Iterator[Thesaurus]:
    """The thesaurus, with a bar for any table that a query has to wait for."""
    with progress_bar() as progress:
        yield narrowed(Thesaurus.open(folder), where).reporting_to(progress)


def prepare(thesaurus: Thesaurus, measure: str, contexts: str | Contexts) -> None:
    """Shows a bar if the table or its index has yet to be made."""
    with progress_bar() as progress:
        thesaurus.prepare(measure, contexts, progress)


def prepared(folder: Path, measure: str = "recommended", contexts: str = "combined") -> Thesaurus:
    thesaurus = Thesaurus.open(folder)
    prepare(thesaurus, measure, contexts)
    return thesaurus
