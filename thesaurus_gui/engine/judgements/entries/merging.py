"""Merges a colleague's entry into the user's own. It fills blanks, and replaces nothing."""

from dataclasses import dataclass, replace

from .edits import changed, renamed, with_details, words_at
from .entry import TODO, UNSORTED, ChosenExample, Entry, Judgement, SenseDetails
from .tagging import merged_tags, renamed_senses, tagged


@dataclass(frozen=True)
class Disagreement:
    """A point on which a colleague's entry differs from the user's own.

    `headword` and `word` are keys, such as "copper/n", and `sense` is where the user has the word.
    `mine` and `theirs` are the two verdicts. If `word` is empty, they are two texts, and `about`
    says which: the entry's "note" or "synonym note", or the "definition" or "sense note" of
    `sense`. If `about` is "line", they are two senses for the tagged line with the id `line` and
    the `sentence`.
    """

    headword: str
    word: str
    sense: str
    mine: str
    theirs: str
    about: str = ""
    line: str = ""
    sentence: str = ""

    @property
    def subject(self) -> str:
        """What it is about, for showing: a word's key, a line, or such as "(the note)"."""
        return self.word or (_shortened(self.sentence) if self.line else f"(the {self.about})")

    @property
    def sides(self) -> tuple[str, str]:
        """`mine` and `theirs`, for showing. A sense is called one, since it may have any name."""
        form = "sense “{}”" if self.line else "{}"
        return form.format(self.mine), form.format(self.theirs)


def _shortened(sentence: str, reach: int = 6) -> str:
    """A line's word, which is in brackets, with so many others on each side."""
    words = sentence.split()
    at = next((at for at, word in enumerate(words) if "[" in word), 0)
    start, end = max(at - reach, 0), at + reach + 1
    return " ".join(["…"] * (start > 0) + words[start:end] + ["…"] * (end < len(words)))


@dataclass(frozen=True)
class Merge:
    """What came of importing a colleague's judgements.

    `entries` is how many the file holds, and `changed` how many of the user's were made or added
    to. Pass any of the `disagreements` to `Judgements.take_theirs` to accept their side.
    """

    entries: int
    changed: int
    disagreements: tuple[Disagreement, ...]


@dataclass(frozen=True)
class Batch:
    """What taking in some whole entries would change. Pass it to `Judgements.apply`.

    `changes` has a pair of the present and the new entry for each that would differ. `entries`
    is how many were given. In the `disagreements`, the user's own judgement is kept.
    """

    changes: tuple[tuple[Entry, Entry], ...]
    entries: int
    disagreements: tuple[Disagreement, ...]


def replaced_by(mine: Entry, theirs: Entry) -> Entry:
    """Their entry under the user's headword, which stays on the worklist if it is there.

    A table or a book holds no tags, so the user's own stay, with their senses.
    """
    status = theirs.status or mine.status
    own = tuple(e for e in mine.tags if e.sense in theirs.senses or not e.is_drafted)
    return tagged(
        replace(theirs, word=mine.word, pos=mine.pos, status=status, tags=own), theirs.tags
    )


def merge_entry(mine: Entry, theirs: Entry) -> tuple[Entry, list[Disagreement]]:
    if mine.is_empty:
        return replaced_by(mine, theirs), []
    for their_name, own_name in renamed_senses(mine, theirs).items():
        theirs = renamed(theirs, their_name, own_name)
    judgements, disagreements = _merged_judgements(mine, theirs)
    for about, one, other in (
        ("note", mine.note, theirs.note),
        ("synonym note", mine.synonym_note, theirs.synonym_note),
    ):
        if one and other not in one:
            disagreements.append(Disagreement(mine.key, "", UNSORTED, one, other, about))
    # A note comes with the words that it is about.
    comparer = max(mine, theirs, key=lambda e: (bool(e.synonym_note), bool(e.near_synonyms)))
    details = tuple(_merged_details(mine, each, disagreements) for each in theirs.sense_details)
    tags, disputed = merged_tags(mine, theirs)
    disagreements += (
        Disagreement(mine.key, "", own.sense, own.sense, sense, "line", own.line, own.quoted)
        for own, sense in disputed
    )
    merged = replace(
        mine,
        tags=tags,
        note=mine.note or theirs.note,
        synonym_note=comparer.synonym_note,
        near_synonyms=comparer.near_synonyms,
        senses=mine.senses + theirs.senses,
        sense_details=mine.sense_details + details,
        status=mine.status or ("" if theirs.status == TODO else theirs.status),
        judgements=_with_labels(judgements, theirs),
        examples=_merged_examples(mine, theirs),
    )
    return merged, disagreements


def _merged_examples(mine: Entry, theirs: Entry) -> tuple[ChosenExample, ...]:
    """An example that both have from one document takes their citation, if it has none."""
    cited = {(each.text, each.document): each.citation for each in theirs.examples}
    own = (
        replace(e, citation=e.citation or cited.get((e.text, e.document))) for e in mine.examples
    )
    chosen = {each.text for each in mine.examples}
    return *own, *(each for each in theirs.examples if each.text not in chosen)


def _merged_details(mine: Entry, theirs: SenseDetails, found: list[Disagreement]) -> SenseDetails:
    """Adds any disagreement to `found`."""
    if theirs.sense not in mine.senses:
        return theirs
    own = mine.details(theirs.sense)
    for about, one, other in (
        ("definition", own.definition, theirs.definition),
        ("sense note", own.note, theirs.note),
    ):
        if one and other not in one:
            found.append(Disagreement(mine.key, "", own.sense, one, other, about))
    return replace(
        own,
        definition=own.definition or theirs.definition,
        note=own.note or theirs.note,
        labels=own.labels or theirs.labels,
    )


def _with_labels(judgements: tuple[Judgement, ...], theirs: Entry) -> tuple[Judgement, ...]:
    """A word that has no usage label takes those that the colleague gave it in that sense."""
    labels = {each.place: each.labels for each in theirs.judgements}
    return tuple(replace(j, labels=j.labels or labels.get(j.place, ())) for j in judgements)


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
        compared = [own[their.sense]] if their.sense in own else unmatched
        decided = [each for each in compared if each.verdict]
        if their.verdict and decided and all(each.verdict != their.verdict for each in decided):
            first = decided[0]
            disagreements.append(
                Disagreement(mine.key, their.key, first.sense, first.verdict, their.verdict)
            )
        elif their.sense or not compared:
            verdict = their.verdict or next((each.verdict for each in decided), "")
            unsorted = own.get(UNSORTED)
            if unsorted and unsorted in compared and unsorted.verdict in ("", verdict):
                del own[UNSORTED]
            own[their.sense] = replace([*compared, their][0], verdict=verdict, sense=their.sense)
        elif not decided:
            own |= {each.sense: replace(each, verdict=their.verdict) for each in compared}
    # The user's words keep their order, and the colleague's follow.
    merged = {each.place: each for own in words.values() for each in own.values()}
    kept = [merged.pop(each.place) for each in mine.judgements if each.place in merged]
    kept += [merged.pop(each.place) for each in theirs.judgements if each.place in merged]
    return (*kept, *merged.values()), list(dict.fromkeys(disagreements))


def with_theirs(entry: Entry, point: Disagreement, keeps_mine: bool = False) -> Entry:
    """Takes the colleague's verdict or definition, or adds their note below the user's.

    With `keeps_mine`, their definition is added to the user's as well.
    """

    def both(mine: str, between: str = "\n\n") -> str:
        return mine if point.theirs in mine else between.join(filter(None, (mine, point.theirs)))

    if point.line:
        tags = (replace(e, sense=point.theirs) if e.line == point.line else e for e in entry.tags)
        return replace(entry, tags=tuple(tags))
    if not point.word:
        details = entry.details(point.sense)
        if point.about == "definition":
            definition = both(details.definition, "; ") if keeps_mine else point.theirs
            return with_details(entry, replace(details, definition=definition))
        if point.about == "sense note":
            return with_details(entry, replace(details, note=both(details.note)))
        if point.about == "synonym note":
            return replace(entry, synonym_note=both(entry.synonym_note))
        return replace(entry, note=both(entry.note))
    return changed(entry, words_at(entry, point.word, point.sense), verdict=point.theirs)
