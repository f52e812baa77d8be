"""Changes to the tags of an entry, and merging a colleague's."""

from collections.abc import Container, Iterable
from dataclasses import replace

from .entry import Entry, LineTag


def tagged(entry: Entry, tags: Iterable[LineTag], untagged: Container[str] = ()) -> Entry:
    """With these tags, and without those of the lines that are named. The newest come last."""
    new = {each.line: each for each in tags}
    kept = (each for each in entry.tags if each.line not in new and each.line not in untagged)
    return replace(entry, tags=(*kept, *new.values()))


def merged_tags(
    mine: Entry, theirs: Entry
) -> tuple[tuple[LineTag, ...], list[tuple[LineTag, str]]]:
    """The tags of both, and each of the user's that the colleague gave another sense.

    Their file may have another name, so a line is also known by its sentence.
    """
    own = [each for each in mine.tags if not each.is_drafted]
    by_line = {each.line: each for each in own}
    their_lines = {each.line for each in theirs.tags}
    by_sentence = {each.quoted: each for each in own if each.line not in their_lines}
    added, disputed = [], []
    for their in theirs.tags:
        if not (same := by_line.get(their.line) or by_sentence.get(their.quoted)):
            added.append(their)
        elif same.sense != their.sense and not their.is_drafted:
            disputed.append((same, their.sense))
    drafted = {each.line for each in mine.tags if each.is_drafted}
    added = [each for each in added if not (each.is_drafted and each.line in drafted)]
    return tagged(mine, added).tags, disputed
