"""Changes to several words and examples of an entry at once, as an editor makes them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from ...base.errors import ThesaurusError
from . import edits
from .edits import Item
from .entry import UNSORTED, ChosenExample, Entry, Judgement, SenseDetails

Member = Judgement | ChosenExample


def placed(entry: Entry, members: Sequence[Member], sense: str, before: Member | None) -> Entry:
    """Puts words and examples into a sense, in the order given, before another or at the end.

    Words that the entry has keep what is stored of them. Others are added as they are.
    """
    anchor = before.place if before else None
    words = [each for each in members if isinstance(each, Judgement)]
    examples = [each for each in members if isinstance(each, ChosenExample)]
    entry = with_accepted(entry, examples)
    return replace(
        entry,
        judgements=_arranged(entry.judgements, words, sense, anchor),
        examples=_arranged(entry.examples, examples, sense, anchor),
    )


def _arranged(
    items: tuple[Item, ...], given: list[Item], sense: str, anchor: tuple[str, str] | None
) -> tuple[Item, ...]:
    stored = {each.place: each for each in items}
    moving = {each.place: stored.get(each.place, each) for each in given}
    # The anchor may be one of those that move. Then they go before the next that stays.
    cut = next((at for at, each in enumerate(items) if each.place == anchor), len(items))
    earlier = [each for each in items[:cut] if each.place not in moving]
    later = [each for each in items[cut:] if each.place not in moving]
    return tuple(earlier + [replace(each, sense=sense) for each in moving.values()] + later)


def changed_words(
    entry: Entry, words: Iterable[Judgement], change: Callable[[Judgement], Judgement]
) -> Entry:
    """Changes each word only in the sense where it was picked."""
    places = {each.place for each in words}
    changed = (change(each) if each.place in places else each for each in entry.judgements)
    return replace(entry, judgements=tuple(changed))


def marked(entry: Entry, members: Sequence[Member], verdict: str) -> Entry:
    """Gives words the verdict. A drafted example is accepted by it, or removed by a rejection."""
    words = (each for each in members if isinstance(each, Judgement))
    entry = changed_words(entry, words, lambda word: replace(word, verdict=verdict))
    drafts = [each for each in members if isinstance(each, ChosenExample) and each.is_drafted]
    if verdict == "rejected":
        return discarded(entry, drafts)
    return with_accepted(entry, drafts) if verdict else entry


def with_accepted(entry: Entry, examples: Iterable[ChosenExample]) -> Entry:
    places = {each.place for each in examples}
    kept = (replace(e, is_drafted=False) if e.place in places else e for e in entry.examples)
    return replace(entry, examples=tuple(kept))


def discarded(entry: Entry, parts: Sequence[Member | str]) -> Entry:
    """Without these words, examples and senses."""
    places = {each.place for each in parts if not isinstance(each, str)}
    entry = replace(
        entry,
        judgements=tuple(each for each in entry.judgements if each.place not in places),
        examples=tuple(each for each in entry.examples if each.place not in places),
    )
    for sense in entry.senses:
        if sense in parts:
            entry = edits.renamed(entry, sense, UNSORTED)
    return entry


def ordered(entry: Entry, senses: Sequence[str]) -> Entry:
    """With these senses first. The others follow in their old order."""
    for sense in senses:
        if sense not in entry.senses:
            raise edits.no_such_sense(entry, sense)
    return replace(entry, senses=(*senses, *entry.senses))


def with_details(entry: Entry, details: SenseDetails) -> Entry:
    others = (each for each in entry.sense_details if each.sense != details.sense)
    senses = (*entry.senses, details.sense)
    return replace(entry, senses=senses, sense_details=(*others, details))


def corrected(entry: Entry, old: str, sense: str | None, text: str, document: str | None) -> Entry:
    """With an example's text replaced, and its source too unless `document` is None."""
    is_meant = edits.at(old, sense)
    if not any(map(is_meant, entry.examples)):
        raise no_such_example(entry)

    def new(each: ChosenExample) -> ChosenExample:
        source = each.document if document is None else document
        return ChosenExample(text, source, each.sense)

    return replace(entry, examples=tuple(new(e) if is_meant(e) else e for e in entry.examples))


def with_source_renamed(entry: Entry, old: str, new: str) -> Entry:
    examples = (replace(e, document=new) if e.document == old else e for e in entry.examples)
    return replace(entry, examples=tuple(examples))


def no_such_example(entry: Entry) -> ThesaurusError:
    return ThesaurusError(f"The entry for '{entry.display}' has no such example.")


def drafted(entry: Entry, draft: Entry) -> Entry:
    """Adds a draft's senses, with those of their words that the user has not placed or rejected."""
    taken = {each.key for each in entry.judgements if each.sense or each.verdict == "rejected"}
    verdicts = entry.verdicts
    for sense in draft.senses:
        words = [each for each in draft.words_in(sense) if each.key not in taken]
        if words and sense not in entry.senses:
            entry = with_details(entry, draft.details(sense))
            entry = replace(entry, examples=(*entry.examples, *draft.examples_in(sense)))
        for word in words:
            entry = edits.judged(entry, replace(word, verdict=verdicts.get(word.key, "")))
    return entry
