"""Recognises the senses that were renamed in an exported file, so that their tags can follow."""

from dataclasses import replace

from ..export.articles import article_of
from ..judgements import Entry
from ..judgements.entries.edits import renamed, with_details


def with_their_names(old: Entry, new: Entry) -> Entry:
    """The old entry, with each sense that the file has under another name renamed."""
    exported = [each.sense for each in article_of(old, old, accepted_only=False).sections]
    gone = {each: _contents(old, each) for each in exported if each and each not in new.senses}
    added = {each: _contents(new, each) for each in new.senses if each not in old.senses}
    pairs = [
        (-len(mine & theirs) / len(mine | theirs), was, now)
        for was, mine in gone.items()
        for now, theirs in added.items()
        if mine and 2 * len(mine & theirs) >= min(len(mine), len(theirs)) > 0
    ]
    for _, was, now in sorted(pairs):
        if was in old.senses and now not in old.senses:
            details = replace(old.details(was), sense=now, is_found=False)
            old = with_details(renamed(old, was, now), details)
    return old


def _contents(entry: Entry, sense: str) -> set[str]:
    """What a file would show of a sense besides its name."""
    details = entry.details(sense)
    words = (each.key for each in entry.words_in(sense) if each.verdict != "rejected")
    examples = (each.text for each in entry.examples_in(sense) if not each.is_drafted)
    return {*words, *examples, details.definition, details.note} - {""}
