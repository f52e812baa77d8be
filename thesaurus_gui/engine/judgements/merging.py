"""Merges a colleague's entry into the user's own. It fills blanks, and replaces nothing."""

from dataclasses import dataclass, replace

from .entry import UNSORTED, Entry, Judgement


@dataclass(frozen=True)
class Disagreement:
    """A point on which a colleague's entry differs from the user's own.

    `headword` and `word` are keys, such as "copper/n", and `sense` is where the user has the word.
    `mine` and `theirs` are the two verdicts. If `word` is empty, they are the two notes.
    """

    headword: str
    word: str
    sense: str
    mine: str
    theirs: str


@dataclass(frozen=True)
class Merge:
    """What came of importing a colleague's judgements.

    `entries` is how many the file holds, and `changed` how many of the user's were made or added
    to. Pass any of the `disagreements` to `Judgements.take_theirs` to give way on them.
    """

    entries: int
    changed: int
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
    # Words on which both agree go first, because they may move an unsorted word into a sense.
    for their in sorted(theirs.judgements, key=lambda j: j.verdict != verdicts.get(j.key)):
        own = words.setdefault(their.key, {})
        # Their verdict is compared with the user's in the sense of the same name. But two people
        # seldom name senses alike, so otherwise it is compared in the senses that they lack.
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
    # The user's words keep their order, and the colleague's follow.
    merged = {each.place: each for own in words.values() for each in own.values()}
    kept = [merged.pop(each.place) for each in mine.judgements if each.place in merged]
    return (*kept, *merged.values()), list(dict.fromkeys(disagreements))


def conceded(entry: Entry, point: Disagreement) -> Entry:
    """Takes the colleague's verdict, or adds their note below the user's."""
    if not point.word:
        if point.theirs in entry.note:
            return entry
        return replace(entry, note=f"{entry.note}\n\n{point.theirs}".strip())
    judgements = (
        replace(each, verdict=point.theirs) if each.place == (point.sense, point.word) else each
        for each in entry.judgements
    )
    return replace(entry, judgements=tuple(judgements))
