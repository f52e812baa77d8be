"""Changes to an entry, as functions from one `Entry` to the next."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from ..base.errors import ThesaurusError, unknown_choice
from .entry import TODO, UNSORTED, ChosenExample, Entry, Judgement, SenseDetails

Item = TypeVar("Item", Judgement, ChosenExample)


def tidy(entry: Entry) -> Entry:
    """The entry with every sense in use listed, and with no word or example twice in a sense.

    A word is dropped if nothing is recorded of it: no verdict, sense or label, and not typed in.
    """
    judgements: dict[tuple[str, str], Judgement] = {}
    for each in entry.judgements:
        if each.verdict or each.sense or each.by_hand or each.labels:
            first = judgements.setdefault(each.place, each)
            if first is not each:
                labels = tuple(dict.fromkeys(first.labels + each.labels))
                verdict = first.verdict or each.verdict
                judgements[each.place] = replace(first, verdict=verdict, labels=labels)
    examples = {each.place: each for each in entry.examples}
    used = (sense for sense, _ in (*judgements, *examples))
    details = {e.sense: e for e in entry.sense_details if e != SenseDetails(e.sense)}
    senses = tuple(dict.fromkeys(filter(None, (*entry.senses, *used, *details))))
    return replace(
        entry,
        senses=senses,
        sense_details=tuple(details[sense] for sense in senses if sense in details),
        judgements=tuple(judgements.values()),
        examples=tuple(examples.values()),
    )


def judged(entry: Entry, new: Judgement) -> Entry:
    """Gives a word a verdict in one sense, or in all of its senses if `new` has none."""
    places = {(new.sense, new.key), (UNSORTED, new.key)}

    def is_meant(old: Judgement) -> bool:
        return old.place in places if new.sense else old.key == new.key

    def updated(old: Judgement) -> Judgement:
        return replace(old, verdict=new.verdict, sense=new.sense or old.sense)

    if not any(map(is_meant, entry.judgements)):
        return replace(entry, judgements=(*entry.judgements, new))
    return replace(
        entry, judgements=tuple(updated(old) if is_meant(old) else old for old in entry.judgements)
    )


def moved(
    items: tuple[Item, ...], is_meant: Callable[[Item], bool], to: str | None
) -> tuple[Item, ...]:
    """Moves the meant items to the end of the sense `to`, or removes them if that is None."""
    staying = tuple(each for each in items if not is_meant(each))
    if to is None:
        return staying
    return staying + tuple(replace(each, sense=to) for each in items if is_meant(each))


def at(name: str, sense: str | None) -> Callable[[Judgement | ChosenExample], bool]:
    """A test for the word with this key, or the example with this text. None is any sense."""
    return lambda item: item.place[1] == name and sense in (None, item.sense)


def no_such_sense(entry: Entry, name: str) -> ThesaurusError:
    if entry.senses:
        return unknown_choice("sense", name, entry.senses)
    return ThesaurusError(f"The entry for '{entry.display}' has no senses.")


def renamed(entry: Entry, old: str, new: str) -> Entry:
    """Renames a sense. UNSORTED as the new name removes it, and another sense's joins the two."""
    if old not in entry.senses:
        raise no_such_sense(entry, old)
    if old == new:
        return entry
    moving, staying = entry.details(old), entry.details(new)
    joined = SenseDetails(
        new,
        "; ".join(dict.fromkeys(filter(None, (staying.definition, moving.definition)))),
        "\n\n".join(dict.fromkeys(filter(None, (staying.note, moving.note)))),
        staying.is_found,
    )
    examples = moved(entry.examples, lambda each: each.sense == old, new)
    others = tuple(each for each in entry.sense_details if each.sense not in (old, new))
    return replace(
        entry,
        sense_details=(*others, joined) if new else others,
        senses=tuple(new if sense == old else sense for sense in entry.senses),
        judgements=moved(entry.judgements, lambda each: each.sense == old, new),
        # A drafted example, like an unjudged word, does not outlive the sense it was drafted for.
        examples=tuple(each for each in examples if each.sense or not each.is_drafted),
    )


def adopted(entry: Entry, sense: str, words: Iterable[Judgement]) -> Entry:
    """Adds a sense with those of the words that the user has not sorted yet."""
    verdicts, is_new = entry.verdicts, sense not in entry.senses
    is_sorted = {each.key for each in entry.judgements if each.sense}
    for word in words:
        if word.key not in is_sorted:
            entry = judged(entry, replace(word, verdict=verdicts.get(word.key, ""), sense=sense))
    found = (SenseDetails(sense, is_found=True),) if is_new else ()
    return replace(
        entry, senses=(*entry.senses, sense), sense_details=(*entry.sense_details, *found)
    )


def emptied(entry: Entry) -> Entry:
    """With nothing written in it. If it is on the worklist, it is to do again."""
    status = entry.status and TODO
    return replace(
        entry, note="", senses=(), judgements=(), examples=(), sense_details=(), status=status
    )


def blanked(entry: Entry) -> Entry:
    return replace(emptied(entry), status="")


def both_notes(typed: str, seen: str | None, stored: str) -> str:
    """The typed note, followed by whatever someone else has written since the user saw it."""
    if seen is None or stored == seen:
        return typed
    theirs = stored.removeprefix(seen).strip()
    return typed if theirs in typed else f"{typed.rstrip()}\n\n{theirs}".lstrip()


def replayed(current: Entry, old: Entry, new: Entry) -> Entry:
    """Makes the change from `old` to `new` in the `current` entry, for undo and redo.

    Another program may have changed the entry meanwhile. Whatever it did is left alone.
    """
    if current == old:
        return new

    def merged(field: str) -> tuple:
        now, before, after = (getattr(entry, field) for entry in (current, old, new))
        gone, earlier = set(before) - set(after), set(before)
        return (*(x for x in now if x not in gone), *(x for x in after if x not in earlier))

    return replace(
        current,
        note=new.note if current.note == old.note else current.note,
        status=new.status if current.status == old.status else current.status,
        senses=merged("senses"),
        # Of two details of one sense, `tidy` keeps the last. That must be the other program's.
        sense_details=merged("sense_details")[::-1],
        judgements=merged("judgements"),
        examples=merged("examples"),
    )
