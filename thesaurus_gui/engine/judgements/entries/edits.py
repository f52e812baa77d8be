"""Changes to an entry, as functions from one `Entry` to the next.

They take parts of the entry: its words and examples, each in one sense. `words_at` and
`examples_at` find the parts that a user has named.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from ...base.errors import ThesaurusError, unknown_choice
from .entry import TODO, UNSORTED, ChosenExample, Entry, Judgement, LineTag, SenseDetails
from .text import joined_once

Part = Judgement | ChosenExample
Item = TypeVar("Item", Judgement, ChosenExample)


# The whole entry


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
    tags = {each.line: each for each in entry.tags if each.sense}
    used = [sense for sense, _ in (*judgements, *examples)] + [e.sense for e in tags.values()]
    details = {e.sense: e for e in entry.sense_details if e != SenseDetails(e.sense)}
    senses = tuple(dict.fromkeys(filter(None, (*entry.senses, *used, *details))))
    return replace(
        entry,
        senses=senses,
        sense_details=tuple(details[sense] for sense in senses if sense in details),
        judgements=tuple(judgements.values()),
        examples=tuple(examples.values()),
        tags=tuple(tags.values()),
    )


def emptied(entry: Entry) -> Entry:
    """With nothing written in it. If it is on the worklist, it is to do again."""
    status = entry.status and TODO
    written: dict = dict.fromkeys(("senses", "judgements", "examples", "sense_details", "tags"), ())
    return replace(entry, note="", synonym_note="", near_synonyms=(), status=status, **written)


def blanked(entry: Entry) -> Entry:
    """Emptied, and off the worklist."""
    return replace(emptied(entry), status="")


# Words and examples


def words_at(entry: Entry, key: str, sense: str | None) -> list[Judgement]:
    """The word with this key, in one sense, or in each of its senses if `sense` is None."""
    return [each for each in entry.judgements if each.key == key and sense in (None, each.sense)]


def examples_at(entry: Entry, text: str, sense: str | None) -> list[ChosenExample]:
    """Like `words_at`, for the example with this text. Raises if there is none."""
    words = text.split()  # A no-break space looks like a plain one, and is typed as one.
    found = [e for e in entry.examples if e.text.split() == words and sense in (None, e.sense)]
    if not found:
        raise ThesaurusError(f"The entry for '{entry.display}' has no such example.")
    return found


def changed(entry: Entry, parts: Sequence[Part], **fields: object) -> Entry:
    """Sets some fields of these words, or of these examples."""
    words, examples = _by_kind(parts)
    return replace(
        entry,
        judgements=_changed(entry.judgements, words, fields),
        examples=_changed(entry.examples, examples, fields),
    )


def judged(entry: Entry, new: Judgement) -> Entry:
    """Gives a word a verdict in one sense, or in all of its senses if `new` has none."""
    held = words_at(entry, new.key, new.sense or None) + words_at(entry, new.key, UNSORTED)
    if not held:
        return replace(entry, judgements=(*entry.judgements, new))
    entry = changed(entry, held, verdict=new.verdict)
    return changed(entry, held, sense=new.sense) if new.sense else entry


def marked(entry: Entry, parts: Sequence[Part], verdict: str) -> Entry:
    """Gives words the verdict. A drafted example is accepted by it, or removed by a rejection."""
    words, examples = _by_kind(parts)
    entry = changed(entry, words, verdict=verdict)
    drafts = [each for each in examples if each.is_drafted]
    if verdict == "rejected":
        return discarded(entry, drafts)
    return changed(entry, drafts, is_drafted=False) if verdict else entry


def placed(entry: Entry, parts: Sequence[Part], sense: str, before: Part | None = None) -> Entry:
    """Puts words and examples into a sense, in the order given, before another or at the end.

    Words that the entry has keep what is stored of them. Others are added as they are. An example
    takes the tag of its line along.
    """

    def is_taken_along(tag: LineTag) -> bool:
        return bool(sense) and any(tag.sense == e.sense and tag.is_line_of(e) for e in examples)

    words, examples = _by_kind(parts)
    entry = changed(entry, examples, is_drafted=False)
    return replace(
        entry,
        judgements=_arranged(entry.judgements, words, sense, before),
        examples=_arranged(entry.examples, examples, sense, before),
        tags=tuple(replace(e, sense=sense) if is_taken_along(e) else e for e in entry.tags),
    )


def discarded(entry: Entry, parts: Sequence[Part | str]) -> Entry:
    """Without these words, examples and senses."""
    words, examples = ({each.place for each in kind} for kind in _by_kind(parts))
    entry = replace(
        entry,
        judgements=tuple(each for each in entry.judgements if each.place not in words),
        examples=tuple(each for each in entry.examples if each.place not in examples),
    )
    for sense in entry.senses:
        if sense in parts:
            entry = renamed(entry, sense, UNSORTED)
    return entry


def _by_kind(parts: Sequence[Part | str]) -> tuple[list[Judgement], list[ChosenExample]]:
    words = [each for each in parts if isinstance(each, Judgement)]
    return words, [each for each in parts if isinstance(each, ChosenExample)]


def _changed(items: tuple[Item, ...], given: list[Item], fields: dict) -> tuple[Item, ...]:
    places = {each.place for each in given}
    return tuple(replace(each, **fields) if each.place in places else each for each in items)


def _arranged(
    items: tuple[Item, ...], given: list[Item], sense: str, before: Part | None = None
) -> tuple[Item, ...]:
    anchor = before.place if before else None
    stored = {each.place: each for each in items}
    moving = {each.place: stored.get(each.place, each) for each in given}
    # The anchor may be one of those that move. Then they go before the next that stays.
    cut = next((at for at, each in enumerate(items) if each.place == anchor), len(items))
    earlier = [each for each in items[:cut] if each.place not in moving]
    later = [each for each in items[cut:] if each.place not in moving]
    return tuple(earlier + [replace(each, sense=sense) for each in moving.values()] + later)


# Senses


def require_sense(entry: Entry, sense: str) -> None:
    if not entry.senses:
        raise ThesaurusError(f"The entry for '{entry.display}' has no senses.")
    if sense not in entry.senses:
        raise unknown_choice("sense", sense, entry.senses)


def with_details(entry: Entry, details: SenseDetails) -> Entry:
    others = (each for each in entry.sense_details if each.sense != details.sense)
    senses = (*entry.senses, details.sense)
    return replace(entry, senses=senses, sense_details=(*others, details))


def renamed(entry: Entry, old: str, new: str) -> Entry:
    """Renames a sense. UNSORTED as the new name removes it, and another sense's joins the two."""
    require_sense(entry, old)
    if old == new:
        return entry
    moving, staying = entry.details(old), entry.details(new)
    joined = SenseDetails(
        new,
        joined_once("; ", staying.definition, moving.definition),
        joined_once("\n\n", staying.note, moving.note),
        staying.is_found,
        labels=tuple(dict.fromkeys(staying.labels + moving.labels)),
    )
    examples = _arranged(entry.examples, entry.examples_in(old), new)
    others = tuple(each for each in entry.sense_details if each.sense not in (old, new))
    return replace(
        entry,
        sense_details=(*others, joined) if new else others,
        senses=tuple(new if sense == old else sense for sense in entry.senses),
        judgements=_arranged(entry.judgements, entry.words_in(old), new),
        # When a sense is removed, its drafted examples go too, as its unjudged words do.
        examples=tuple(each for each in examples if each.sense or not each.is_drafted),
        tags=tuple(replace(each, sense=new) if each.sense == old else each for each in entry.tags),
    )
