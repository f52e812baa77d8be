"""Merges a thesaurus's own file of judgements into the copy in the user's data folder.

The two can differ for two reasons. The owner of a read-only thesaurus may have gone on
working. And version 1.0.0 began an empty copy whenever the thesaurus's drive was away.
"""

import hashlib
import json
from dataclasses import replace
from sqlite3 import Connection

from ..entries.edits import tidy
from ..entries.entry import Entry
from ..entries.merging import merge_entry, with_theirs
from .history import changes_of
from .records import to_record
from .rows import all_entries, load, save


def digest(entry: Entry) -> str:
    """Identifies one state of an entry. Blank fields are left out, so new fields change nothing."""

    def filled(value: object) -> object:
        if isinstance(value, dict):
            return {name: filled(each) for name, each in value.items() if each}
        return [*map(filled, value)] if isinstance(value, list | tuple) else value

    text = json.dumps(filled(to_record(entry)), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:20]


def merge_into_copy(copy: Connection, original: Connection, known_digests: set[str]) -> int:
    """Adds the original's entries to the copy, and returns how many of the copy's changed.

    An entry is skipped if the copy has had it before, as `known_digests` or its history shows: the
    user may have deleted words from it since. Where both have a verdict on a word, the copy's
    stands, since it is the one that the user last saw. Two different notes are both kept.
    """
    if not (
        unseen := [each for each in all_entries(original) if digest(each) not in known_digests]
    ):
        return 0
    steps = copy.execute("SELECT changes FROM steps")
    states = [entry for (text,) in steps for pair in changes_of(text) for entry in pair]
    past = {digest(replace(entry, tags=())) for entry in states}
    past_tags = {tag for entry in states for tag in entry.tags}
    changed = 0
    for theirs in unseen:
        mine = load(copy, theirs.key)
        has_new_tags = {*theirs.tags} - past_tags - {*(mine.tags if mine else ())}
        if digest(replace(theirs, tags=())) in past and not has_new_tags:
            continue
        merged = _joined(mine, theirs) if mine else theirs
        if merged != mine:
            save(copy, merged)
            changed += 1
    if changed:
        _add_earlier_steps(copy, original)
    return changed


def _joined(mine: Entry, theirs: Entry) -> Entry:
    merged, disagreements = merge_entry(mine, theirs)
    for point in disagreements:
        if not (point.word or point.line):
            merged = with_theirs(merged, point, keeps_mine=True)
    return tidy(merged)


def _add_earlier_steps(copy: Connection, original: Connection) -> None:
    """Numbers the original's steps before the copy's, so that undo reaches them last."""
    known = set(copy.execute("SELECT author, time FROM steps"))
    (number,) = copy.execute("SELECT coalesce(min(id), 1) FROM steps").fetchone()
    for _, *step in original.execute("SELECT * FROM steps WHERE NOT undone ORDER BY id DESC"):
        if (step[0], step[1]) not in known:
            number -= 1
            copy.execute("INSERT INTO steps VALUES (?, ?, ?, ?, ?, ?)", (number, *step))
