"""Changes to an entry, as functions from one `Entry` to the next."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from ...base.errors import ThesaurusError, unknown_choice
from .entry import TODO, UNSORTED, ChosenExample, Entry, Judgement, SenseDetails

Item = TypeVar("Item", Judgement, ChosenExample)
Record = TypeVar("Record", Entry, SenseDetails)
Value = TypeVar("Value")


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
    words = name.split()  # A no-break space looks like a plain one, and is typed as one.
    return lambda item: item.place[1].split() == words and sense in (None, item.sense)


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


def both_texts(typed: str, seen: str | None, stored: str, between: str = "\n\n") -> str:
    """The typed text, followed by whatever someone else has written since the user saw it."""
    if seen is None or stored == seen:
        return typed
    if typed == seen:
        return stored
    theirs = stored.removeprefix(seen).strip()
    return typed if theirs in typed else between.join(filter(None, (typed.strip(), theirs)))


def both_lists(new: Sequence[Value], seen: Sequence[Value], stored: Sequence[Value]) -> list[Value]:
    """The new list, with what someone else has added or removed since it was seen."""
    kept = [each for each in new if each in stored or each not in seen]
    return kept + [each for each in stored if each not in seen and each not in new]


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

    def details(sense: str) -> SenseDetails:
        versions = (entry.details(sense) for entry in (current, old, new))
        return _replayed_fields(("definition", "note", "is_found", "gloss"), *versions)

    return replace(
        _replayed_fields(("note", "status"), current, old, new),
        senses=merged("senses"),
        sense_details=tuple(map(details, dict.fromkeys((*current.senses, *new.senses)))),
        judgements=merged("judgements"),
        examples=merged("examples"),
    )


def _replayed_fields(names: Sequence[str], current: Record, old: Record, new: Record) -> Record:
    untouched = (name for name in names if getattr(current, name) == getattr(old, name))
    return replace(current, **{name: getattr(new, name) for name in untouched})
