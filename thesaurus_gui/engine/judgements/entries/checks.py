"""Finds likely mistakes in and between entries, in linear time, and fixes some of them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from . import edits
from .concepts import ConceptLink
from .entry import ACCEPTED, TODO, UNSORTED, Entry, Judgement, LineTag, name_of
from .graph import ConceptGraph, circle_in_words
from .index import EntryIndex

CHECK_KINDS = {
    "conflict": "Conflicts",
    "cycle": "Circles of broader and narrower words",
    "one-way": "One-way synonyms",
    "unjudged": "Not yet judged",
    "unsorted": "Words in no sense",
    "empty-sense": "Empty senses",
    "no-definition": "Senses with no definition",
    "no-example": "Senses with no example",
    "lost-tag": "Tags whose sentence has gone",
    "no-entry": "References to no entry",
}
_CONTRARY = {"antonym": "has it as an antonym", "rejected": "rejects it"}


@dataclass(frozen=True)
class Finding:
    """Something in an entry that may be a mistake.

    `kind` is a key of `CHECK_KINDS`. `word` is the headword, and `other` the word or sense in
    question, if there is one. `key`, `sense` and `other_key` lead to the place. `fix` says what
    `Judgements.fix` would do about it, and is empty if there is no obvious remedy. `line` is the
    id of a lost tag. That has no `fix`, since its sentence may come back: `Judgements.tag` with no
    sense takes it off.
    """

    kind: str
    word: str
    other: str
    message: str
    key: str
    sense: str = UNSORTED
    other_key: str = ""
    fix: str = ""
    line: str = ""


LocatedTags = Callable[[Entry], Iterable[tuple[int | None, LineTag]]]


def check(entries: Sequence[Entry], located: LocatedTags = lambda _: ()) -> list[Finding]:
    """`entries` include those that are only on the worklist: such a word will have an entry."""
    index = EntryIndex(entries)
    found = [each for entry in entries for each in _within(entry)]
    found += (each for entry in entries for each in _lost_tags(entry, located))
    found += _between(entries, index)
    found += _cycles(entries)
    order = list(CHECK_KINDS)
    return sorted(found, key=lambda finding: order.index(finding.kind))


def _about(kind: str, entry: Entry, word: Judgement, message: str, fix: str = "") -> Finding:
    return Finding(kind, entry.word, word.word, message, entry.key, word.sense, word.key, fix)


def _lost_tags(entry: Entry, located: LocatedTags) -> Iterator[Finding]:
    for position, tag in located(entry):
        if position is None and not tag.is_drafted:
            source = f" ({tag.document})" if tag.document else ""
            message = f"“{entry.display}”, sense “{tag.sense}”: {tag.quoted}{source}"
            about = entry.word, tag.quoted, message, entry.key, tag.sense
            yield Finding("lost-tag", *about, line=tag.line)


def _in_sense(entry: Entry, sense: str) -> Iterator[Finding]:
    def lacks(kind: str, what: str, fix: str = "") -> Finding:
        message = f"The sense “{sense}” of “{entry.display}” has no {what}."
        return Finding(kind, entry.word, sense, message, entry.key, sense, fix=fix)

    details, examples = entry.details(sense), entry.examples_in(sense)
    has_example = any(not each.is_drafted for each in examples)
    has_words = any(each.verdict != "rejected" for each in entry.words_in(sense))
    if not (has_words or (details.definition and has_example)):
        is_tagged = any(each.sense == sense for each in entry.tags)
        holds_work = details.definition or details.note or details.labels or examples or is_tagged
        yield lacks("empty-sense", "words", "" if holds_work else "Remove the sense")
    if not details.definition:
        yield lacks("no-definition", "definition")
    if not has_example:
        yield lacks("no-example", "example")


def _within(entry: Entry) -> Iterator[Finding]:
    head = f"“{entry.display}”"
    for sense in entry.senses:
        yield from _in_sense(entry, sense)
    for each in entry.words_in(UNSORTED) if entry.senses else ():
        if each.verdict in ACCEPTED:
            fix = f"Move it to “{entry.senses[0]}”" if len(entry.senses) == 1 else ""
            yield _about(
                "unsorted", entry, each, f"“{each.display}” is in no sense of {head}.", fix
            )
    if waiting := entry.unjudged:
        first, (sense, name) = waiting[0], waiting[0].place
        other = first.word if isinstance(first, Judgement) else first.text
        amount = "a suggestion" if len(waiting) == 1 else f"{len(waiting):,} suggestions"
        message = f"{head} has {amount} still to judge."
        yield Finding("unjudged", entry.word, other, message, entry.key, sense, name)


def _accepted_once(entry: Entry) -> list[Judgement]:
    """A word that stands in several senses is reported once, as a synonym if it is one."""
    words: dict[str, Judgement] = {}
    for each in entry.judgements:
        if each.verdict in ACCEPTED and words.setdefault(each.key, each).verdict != "synonym":
            words[each.key] = each
    return list(words.values())


def _between(entries: Sequence[Entry], index: EntryIndex) -> Iterator[Finding]:
    # The verdicts of one entry on another's headword.
    verdicts_on: dict[tuple[str, str], set[str]] = {}
    for entry in entries:
        for each in entry.judgements:
            if target := index.find(each):
                verdicts_on.setdefault((entry.key, target.key), set()).add(each.verdict)
    for entry in entries:
        for each in _accepted_once(entry):
            head, other = f"“{entry.display}”", f"“{each.display}”"
            if not (target := index.find(each)):
                message = f"{head} refers to {other}, which has no entry."
                yield _about("no-entry", entry, each, message, f"Put {other} on the worklist")
                continue
            verdicts_back = verdicts_on.get((target.key, entry.key), set())
            if each.verdict != "synonym" or "synonym" in verdicts_back or target is entry:
                continue
            start = f"{head} has {other} as a synonym, but {other}"
            if contrary := next((kind for kind in _CONTRARY if kind in verdicts_back), ""):
                yield _about("conflict", entry, each, f"{start} {_CONTRARY[contrary]}.")
            elif judged := sorted(verdicts_back - {""}):
                yield _about("one-way", entry, each, f"{start} has it only as {judged[0]}.")
            else:
                message = f"{start} does not have {head}."
                yield _about("one-way", entry, each, message, f"Add {head} to {other}")


def _cycles(entries: Sequence[Entry]) -> Iterator[Finding]:
    """One circle for each group of words that are all broader than each other."""
    graph = ConceptGraph(entries)
    for circle in graph.circles():
        stated = graph.links[ConceptLink(*circle[:2])]
        yield _about("cycle", stated.entry, stated.half, circle_in_words(circle))


def fixed(finding: Finding, entry: Entry, other: Entry | None) -> Entry | None:
    """The entry that the fix changes, as it then is: `entry`, or `other`, that of the other word.

    None if the finding no longer holds, because the entries have changed since the check.
    """
    if finding.kind in ("empty-sense", "unsorted"):
        if finding not in _within(entry):
            return None
        if finding.kind == "empty-sense":
            return edits.renamed(entry, finding.sense, UNSORTED)
        unsorted = edits.words_at(entry, finding.other_key, UNSORTED)
        return edits.placed(entry, unsorted, entry.senses[0])
    if other is None or entry.verdicts.get(finding.other_key) not in ACCEPTED:
        return None
    if finding.kind == "no-entry":
        return replace(other, status=TODO) if other.is_blank else None
    if entry.key in other.verdicts:
        return None
    is_placed = bool(edits.words_at(other, entry.key, None))
    sense = other.senses[0] if len(other.senses) == 1 and not is_placed else UNSORTED
    return edits.judged(other, Judgement(*name_of(entry), "synonym", sense))
