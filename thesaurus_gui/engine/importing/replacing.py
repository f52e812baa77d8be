"""Replaces the user's entry by a file's, and keeps whatever the file could not hold."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import TypeVar
from unicodedata import normalize

from ..export.articles import article_of
from ..export.text import lines_of
from ..judgements import (
    ACCEPTED,
    UNSORTED,
    ChosenExample,
    Entry,
    EntryWord,
    Judgement,
    SenseDetails,
)
from ..judgements.entries.edits import tidy
from ..judgements.entries.italics import styled
from .renaming import with_their_names

Item = TypeVar("Item")
_place = attrgetter("place")


def replaced(old: Entry, new: Entry, lacks: frozenset[str]) -> Entry:
    """The new entry, with what an export leaves out taken from the old one.

    Every export leaves out rejected words, drafted examples and senses with nothing else in them.
    Some leave out unjudged words too, and the `OPTIONAL_FIELDS` that are in `lacks`. No file
    holds tags, so a sense stays for as long as the user has tagged lines in it.
    """
    # The new entry has been given the old tags, and with them senses that the file may lack.
    tagged = {each.sense for each in new.tags}
    new = tidy(replace(new, tags=(), senses=tuple(_filled(new, tagged))))
    old = with_their_names(old, new)
    examples = _examples(old, new, lacks)
    words = _words(old, new, lacks)
    details = [_details(old.details(s), new.details(s), lacks) for s in (*old.senses, *new.senses)]
    # A sense goes if the file has dropped it, and nothing is left in it but rejected words.
    staying = {each.sense for each in examples}
    staying |= {each.sense for each in words if each.verdict != "rejected"}
    staying |= {each.sense for each in details if each.definition or each.note or each.labels}
    staying |= {each.sense for each in old.tags if not each.is_drafted}
    exported = {section.sense for section in article_of(old, old).sections}
    staying |= {*new.senses} | ({*old.senses} - exported)
    left_out = [sense for sense in old.senses if sense in staying and sense not in new.senses]
    entry = replace(
        old,
        display=new.display,
        status=new.status,
        note=_prose(old.note, new.note, "note" in lacks),
        synonym_note=_prose(old.synonym_note, new.synonym_note, "synonym_note" in lacks),
        near_synonyms=_near_synonyms(old, new, lacks),
        tags=tuple(each for each in old.tags if each.sense in staying),
        senses=tuple(_interleaved(old.senses, new.senses, left_out, str)),
        sense_details=tuple(each for each in details if each.sense in staying),
        judgements=tuple(w if w.sense in staying else replace(w, sense=UNSORTED) for w in words),
        examples=tuple(examples),
    )
    return tidy(entry)


def _filled(entry: Entry, doubted: set[str]) -> list[str]:
    """Its senses, without those of the doubted ones that have nothing in them but tags."""
    parts = (entry.judgements, entry.examples, entry.sense_details)
    used = {each.sense for some in parts for each in some}
    return [sense for sense in entry.senses if sense in used or sense not in doubted]


def _near_synonyms(old: Entry, new: Entry, lacks: frozenset[str]) -> tuple[EntryWord, ...]:
    is_unstated = "synonym_note" in lacks or (new.synonym_note and not new.near_synonyms)
    return old.near_synonyms if is_unstated else new.near_synonyms


def _words(old: Entry, new: Entry, lacks: frozenset[str]) -> list[Judgement]:
    mine = {each.place: each for each in old.judgements}
    theirs = {each.place: each for each in new.judgements}
    # A word that the file has moved or judged anew is kept only where the file has it.
    decided = {
        word.key
        for place, word in theirs.items()
        if word.verdict and not (place in mine and mine[place].verdict in ACCEPTED)
    }
    moved = decided | {word.key for place, word in theirs.items() if place not in mine}
    # If the file has some of the unjudged words, the user must have deleted the others.
    has_unjudged = any(p in mine and not (w.verdict or mine[p].verdict) for p, w in theirs.items())

    def is_left_out(word: Judgement) -> bool:
        if word.verdict == "rejected":
            return word.key not in decided
        was_deleted = has_unjudged and word.sense
        return not (word.verdict or word.place in theirs or word.key in moved or was_deleted)

    def completed(word: Judgement) -> Judgement:
        if own := mine.get(word.place):
            labels = own.labels if "labels" in lacks else word.labels
            return replace(
                word, labels=labels, by_hand=own.by_hand if "added" in lacks else word.by_hand
            )
        return word

    left_out = [*filter(is_left_out, old.judgements)]
    return _interleaved(old.judgements, [*map(completed, new.judgements)], left_out, _place)


def _examples(old: Entry, new: Entry, lacks: frozenset[str]) -> list[ChosenExample]:
    mine = {(each.sense, _as_exported(each.text)): each for each in old.examples}

    def completed(example: ChosenExample) -> ChosenExample:
        if own := mine.get(example.place):
            document = _text(own.document, example.document, "source" in lacks)
            citation = example.citation or (own.citation if document == own.document else None)
            return replace(own, document=document, citation=citation)
        return example

    texts = {each.text for each in new.examples if each.place not in mine}
    theirs = [*map(completed, new.examples)]
    places = {*map(_place, theirs)}
    left_out = [
        each
        for each in old.examples
        if (each.is_drafted or "example" in lacks)
        and not (each.place in places or each.text in texts)
    ]
    return _interleaved(old.examples, theirs, left_out, _place)


def _details(old: SenseDetails, new: SenseDetails, lacks: frozenset[str]) -> SenseDetails:
    is_unstated = "named_by" in lacks or new == SenseDetails(new.sense)
    return replace(
        old,
        definition=_prose(old.definition, new.definition, "definition" in lacks),
        note=_prose(old.note, new.note, "sense_note" in lacks),
        labels=old.labels if "sense_labels" in lacks else new.labels,
        is_found=old.is_found if is_unstated else new.is_found,
    )


def _text(old: str, new: str, is_lacking: bool) -> str:
    return old if is_lacking or _as_exported(old) == _as_exported(new) else new


def _prose(old: str, new: str, is_lacking: bool) -> str:
    """The same italics can be written with other escapes."""
    return old if is_lacking or styled(_as_exported(old)) == styled(_as_exported(new)) else new


def _as_exported(text: str) -> str:
    """A file has no tabs or control characters, and no space around a text."""
    return normalize("NFC", "\n".join(lines_of(text.strip())))


def _interleaved(
    old: Sequence[Item], new: Sequence[Item], kept: Sequence[Item], key: Callable[[Item], Hashable]
) -> list[Item]:
    """The new items, with each of the `kept` old ones after the item that it followed."""
    new_keys, following = {*map(key, new)}, dict[Hashable, list[Item]]()
    last: Hashable = None
    for item in old:
        if item in kept:
            following.setdefault(last, []).append(item)
        elif last is None or key(item) in new_keys:
            last = key(item)
    merged = following.pop(None, [])
    for item in new:
        merged += item, *following.pop(key(item), ())
    return merged + [item for rest in following.values() for item in rest]
