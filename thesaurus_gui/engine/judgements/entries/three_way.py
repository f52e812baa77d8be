"""Three-way merges, which keep what another program has changed since the user read an entry."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from .entry import Entry, SenseDetails

Record = TypeVar("Record", Entry, SenseDetails)
Value = TypeVar("Value")


def both_texts(typed: str, seen: str | None, stored: str, between: str = "\n\n") -> str:
    """The typed text, followed by whatever someone else has written since the user saw it."""
    if seen is None or stored == seen:
        return typed
    if typed == seen:
        return stored
    theirs = stored.removeprefix(seen).strip()
    return typed if theirs in typed else between.join(filter(None, (typed.strip(), theirs)))


def both_lists(new: Sequence[Value], seen: Sequence[Value], stored: Sequence[Value]) -> tuple:
    """The new list, with what someone else has added or removed since it was seen."""
    removed, known = {*seen} - {*stored}, {*seen, *new}
    kept = (each for each in new if each not in removed)
    return *kept, *(each for each in stored if each not in known)


def replayed(current: Entry, old: Entry, new: Entry) -> Entry:
    """Makes the change from `old` to `new` in the `current` entry, and leaves the rest of it."""
    tags = both_lists(current.tags, old.tags, new.tags)
    if replace(current, tags=old.tags) == old:
        return replace(new, tags=tags)

    def details(sense: str) -> SenseDetails:
        versions = (entry.details(sense) for entry in (current, old, new))
        return _replayed_fields(("definition", "note", "labels", "is_found", "gloss"), *versions)

    return replace(
        _replayed_fields(("note", "status", "synonym_note", "near_synonyms"), current, old, new),
        senses=both_lists(current.senses, old.senses, new.senses),
        sense_details=tuple(map(details, dict.fromkeys((*current.senses, *new.senses)))),
        judgements=both_lists(current.judgements, old.judgements, new.judgements),
        examples=both_lists(current.examples, old.examples, new.examples),
        tags=tags,
    )


def _replayed_fields(names: Sequence[str], current: Record, old: Record, new: Record) -> Record:
    untouched = (name for name in names if getattr(current, name) == getattr(old, name))
    return replace(current, **{name: getattr(new, name) for name in untouched})
