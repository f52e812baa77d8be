"""Recognises the senses that were renamed in an exported file, so that their tags can follow."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from ..judgements import ChosenExample, Entry, Judgement, LineTag, SenseDetails

InSense = TypeVar("InSense", Judgement, ChosenExample, LineTag, SenseDetails)


def with_their_names(old: Entry, new: Entry) -> Entry:
    """The old entry, with each sense that the file has under another name renamed."""
    names = _new_names(old, new)

    def moved(parts: Iterable[InSense]) -> tuple[InSense, ...]:
        return tuple(replace(each, sense=names.get(each.sense, each.sense)) for each in parts)

    details = (replace(e, is_found=e.is_found and e.sense not in names) for e in old.sense_details)
    return replace(
        old,
        senses=tuple(names.get(each, each) for each in old.senses),
        sense_details=moved(details),
        judgements=moved(old.judgements),
        examples=moved(old.examples),
        tags=moved(old.tags),
    )


def _new_names(old: Entry, new: Entry) -> dict[str, str]:
    """Two senses are the same if one has at least half of what the other has. Names may swap."""
    before, after = ({s: _contents(entry, s) for s in entry.senses} for entry in (old, new))
    same = {sense for sense, held in before.items() if held & after.get(sense, set())}
    pairs = sorted(
        (-len(mine & theirs) / len(mine | theirs), was, now)
        for was, mine in before.items()
        for now, theirs in after.items()
        if not same & {was, now} and 2 * len(mine & theirs) >= min(len(mine), len(theirs)) > 0
    )
    names: dict[str, str] = {}
    for _, was, now in pairs:
        if was not in names and now not in names.values():
            names[was] = now
    # A name that another sense keeps is not free.
    while taken := [was for was, now in names.items() if now in before and now not in names]:
        del names[taken[0]]
    return names


def _contents(entry: Entry, sense: str) -> set[str]:
    """What a file would show of a sense besides its name."""
    details = entry.details(sense)
    words = (each.key for each in entry.words_in(sense) if each.verdict != "rejected")
    examples = (each.text for each in entry.examples_in(sense) if not each.is_drafted)
    return {*words, *examples, details.definition, details.note} - {""}
