"""Merges a colleague's entry into one's own, filling blanks and replacing nothing."""

from dataclasses import dataclass, replace

from .entry import UNSORTED, Entry, Judgement


@dataclass(frozen=True)
class Disagreement:
    """A point on which a colleague's entry differs from the user's own."""

    headword: str  # A key, such as "copper/n".
    word: str  # A key too, or empty where the notes differ.
    sense: str  # The user's own.
    mine: str  # The verdict, or the note.
    theirs: str


@dataclass(frozen=True)
class Merge:
    """What came of importing a colleague's judgements."""

    entries: int  # How many the file holds.
    changed: int  # How many of one's own gained something, new ones included.
    disagreements: tuple[Disagreement, ...]


def merge_entry(mine: Entry, theirs: Entry) -> tuple[Entry, list[Disagreement]]:
    judgements, disagreements = _merged_judgements(mine, theirs)
    if mine.note and theirs.note not in mine.note:
        disagreements.append(Disagreement(mine.key, "", UNSORTED, mine.note, theirs.note))
    chosen = {each.text for each in mine.examples}
    merged = replace(
        mine,
        note=mine.note or theirs.note,
        senses=mine.senses + theirs.senses,
        judgements=judgements,
        examples=mine.examples + tuple(each for each in theirs.examples if each.text not in chosen),
    )
    return merged, disagreements


def _merged_judgements(
    mine: Entry, theirs: Entry
) -> tuple[tuple[Judgement, ...], list[Disagreement]]:
    words: dict[str, dict[str, Judgement]] = {}  # By key, and then by sense.
    for each in mine.judgements:
        words.setdefault(each.key, {})[each.sense] = each
    their_places, verdicts = {each.place for each in theirs.judgements}, mine.verdicts
    disagreements = []
    # Agreements first, since they may sort a word into a sense.
    for their in sorted(theirs.judgements, key=lambda j: j.verdict != verdicts.get(j.key)):
        own = words.setdefault(their.key, {})
        # Two people seldom name their senses alike, so one that they lack serves as a match.
        unmatched = [each for each in own.values() if each.place not in their_places]
        rivals = [own[their.sense]] if their.sense in own else unmatched
        decided = [each for each in rivals if each.verdict]
        if their.verdict and decided and all(each.verdict != their.verdict for each in decided):
            first = decided[0]
            disagreements.append(
                Disagreement(mine.key, their.key, first.sense, first.verdict, their.verdict)
            )
        elif their.sense or not rivals:
            verdict = their.verdict or next((each.verdict for each in decided), "")
            unsorted = own.get(UNSORTED)
            if unsorted and unsorted in rivals and unsorted.verdict in ("", verdict):
                del own[UNSORTED]
            own[their.sense] = replace([*rivals, their][0], verdict=verdict, sense=their.sense)
        elif not decided:
            own |= {each.sense: replace(each, verdict=their.verdict) for each in rivals}
    # One's own keep their order.
    merged = {each.place: each for own in words.values() for each in own.values()}
    kept = [merged.pop(each.place) for each in mine.judgements if each.place in merged]
    return (*kept, *merged.values()), list(dict.fromkeys(disagreements))


def conceded(entry: Entry, point: Disagreement) -> Entry:
    """Takes their verdict, or adds their note below one's own."""
    if not point.word:
        if point.theirs in entry.note:
            return entry
        return replace(entry, note=f"{entry.note}\n\n{point.theirs}".strip())
    judgements = (
        replace(each, verdict=point.theirs) if each.place == (point.sense, point.word) else each
        for each in entry.judgements
    )
    return replace(entry, judgements=tuple(judgements))
