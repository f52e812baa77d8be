"""Says in words what an import changes in an entry."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ..judgements import ACCEPTED, UNSORTED, VERDICTS, Entry


@dataclass(frozen=True)
class EntryChange:
    """What an import does to the entry for one headword.

    `is_new` is True if there was nothing in it before. `details` are short phrases, such as
    "synonym: glad, joyful" and "removes: sad".
    """

    word: str
    pos: str
    display: str
    is_new: bool
    details: tuple[str, ...]


def change_of(old: Entry, new: Entry) -> EntryChange:
    details = (*_words(old, new), *_texts(old, new))
    return EntryChange(new.word, new.pos, new.display, old.is_blank, details)


def _phrase(heading: str, items: Iterable[str]) -> list[str]:
    listed = ", ".join(dict.fromkeys(items))
    return [f"{heading}: {listed}"] if listed else []


def _words(old: Entry, new: Entry) -> Iterator[str]:
    before = {each.place: each for each in old.judgements}
    kept = [(before[each.place], each) for each in new.judgements if each.place in before]
    unchanged = {now.place for was, now in kept if was.verdict == now.verdict}
    for verdict in (*VERDICTS, ""):
        given = (j for j in new.judgements if j.verdict == verdict and j.place not in unchanged)
        yield from _phrase(verdict or "to judge", (each.display for each in given))
    places = {each.place for each in new.judgements}
    arrived = {each.key for each in new.judgements if each.place not in before}
    gone = (j for j in old.judgements if j.place not in places and j.key not in arrived)
    yield from _phrase("removes", (each.display for each in gone))
    yield from _phrase("relabels", (now.display for was, now in kept if was.labels != now.labels))
    yield from _phrase("respells", (now.display for was, now in kept if was.display != now.display))
    if _order(old, new) != _order(new, old):
        yield "changes the order"


def _order(entry: Entry, other: Entry) -> list[object]:
    """The entry's order of the senses, accepted words and examples that the other has too."""
    shared = {each.place for each in other.judgements} | {each.place for each in other.examples}
    order: list[object] = []
    for sense in (*(each for each in entry.senses if each in other.senses), UNSORTED):
        places = [each.place for each in entry.words_in(sense) if each.verdict in ACCEPTED]
        places += [each.place for each in entry.examples_in(sense)]
        order += sense, *filter(shared.__contains__, places)
    return order


def _texts(old: Entry, new: Entry) -> Iterator[str]:
    yield from _phrase("adds senses", (each for each in new.senses if each not in old.senses))
    yield from _phrase("removes senses", (each for each in old.senses if each not in new.senses))
    pairs = [(old.details(sense), new.details(sense)) for sense in new.senses]
    yield from _phrase("defines", (b.sense for a, b in pairs if a.definition != b.definition))
    yield from _phrase("note on", (b.sense for a, b in pairs if a.note != b.note))
    yield from _phrase("labels", (b.sense for a, b in pairs if a.labels != b.labels))
    for heading, some, others in (("adds", new, old), ("removes", old, new)):
        if number := len(set(some.examples) - set(others.examples)):
            yield f"{heading} {number} example{'s' * (number > 1)}"
    if old.note != new.note:
        yield "sets the note" if new.note else "removes the note"
    if old.synonym_note != new.synonym_note:
        yield f"{'sets' if new.synonym_note else 'removes'} the synonym note"
    if old.near_synonyms != new.near_synonyms:
        yield f"near-synonyms: {', '.join(each.display for each in new.near_synonyms) or 'none'}"
    if old.status != new.status:
        yield f"status: {new.status}"
