"""Changes to the tags of an entry, and merging a colleague's."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from .entry import ChosenExample, Entry, LineTag


def tagged(entry: Entry, tags: Iterable[LineTag], untagged: Container[str] = ()) -> Entry:
    """With these tags, and without those of the lines that are named. The newest come last."""
    new = {each.line: each for each in tags}
    kept = (each for each in entry.tags if each.line not in new and each.line not in untagged)
    return replace(entry, tags=(*kept, *new.values()))


def with_examples_following(entry: Entry, tags: Sequence[LineTag]) -> Entry:
    """Moves an example to the sense that its line has just got.

    It stays if another use in the same sentence is tagged with its present sense.
    """

    def moved(example: ChosenExample) -> ChosenExample:
        new = next((each.sense for each in tags if each.is_line_of(example)), "")
        held = (e for e in entry.tags if e.sense == example.sense and not e.is_drafted)
        stays = not (new and example.sense) or any(each.is_line_of(example) for each in held)
        return example if stays else replace(example, sense=new)

    return replace(entry, examples=tuple(map(moved, entry.examples)))


def renamed_senses(mine: Entry, theirs: Entry) -> dict[str, str]:
    """The colleague's senses that came from the same draft as one of the user's of another name."""
    drafted = {each.line: each.sense for each in mine.tags if each.is_drafted}
    shared: dict[str, set[str]] = {}
    for each in theirs.tags:
        if each.is_drafted and each.line in drafted and each.sense not in mine.senses:
            shared.setdefault(each.sense, set()).add(drafted[each.line])
    matches = {sense: own for sense, (own, *others) in shared.items() if not others}
    # Several that match one sense divide it more finely, and stay apart.
    times = Counter(matches.values())
    return {s: own for s, own in matches.items() if times[own] == 1 and own not in theirs.senses}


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
