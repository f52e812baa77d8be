"""Takes the senses that the program offers into an entry."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from .edits import discarded, judged, tidy, with_details
from .entry import Entry, Judgement, LineTag, SenseDetails
from .tagging import tagged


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


def _is_untouched(entry: Entry, sense: str) -> bool:
    """Whether the sense was found in the lines, and holds nothing of the user's."""
    details, words = entry.details(sense), entry.words_in(sense)
    tags = [each for each in entry.tags if each.sense == sense]
    return (
        bool(tags)
        and details == SenseDetails(sense, is_found=True)
        and not any(each.verdict or each.by_hand or each.labels for each in words)
        and all(each.is_drafted for each in entry.examples_in(sense))
        and all(each.is_drafted for each in tags)
    )


def without_untouched(entry: Entry) -> Entry:
    senses = [sense for sense in entry.senses if _is_untouched(entry, sense)]
    words = [each for each in entry.judgements if each.sense in senses]
    entry = discarded(entry, [*words, *senses])
    return tidy(entry)


def drafted(entry: Entry, draft: Entry) -> Entry:
    """Adds a draft's senses, with those of their words that the user has not placed or rejected."""
    entry = sorted_anew(entry, draft.tags)
    taken = {each.key for each in entry.judgements if each.sense or each.verdict == "rejected"}
    verdicts, with_lines = entry.verdicts, {each.sense for each in entry.tags}
    for sense in draft.senses:
        offered = draft.words_in(sense)
        # Drafting again does not pile up words that wait for a verdict.
        room = len(offered) - sum(not each.verdict for each in entry.words_in(sense))
        words = [each for each in offered if each.key not in taken][: max(room, 0)]
        if words or sense in with_lines:
            entry = _described(entry, draft, sense)
        for word in words:
            entry = judged(entry, replace(word, verdict=verdicts.get(word.key, "")))
    return entry


def sorted_anew(entry: Entry, tags: Sequence[LineTag]) -> Entry:
    """Drafted tags replace the untouched senses, and the earlier drafted tags of their own."""
    entry, senses = without_untouched(entry) if tags else entry, {each.sense for each in tags}
    own = {each.line for each in entry.tags if not each.is_drafted}
    outdated = {each.line for each in entry.tags if each.is_drafted and each.sense in senses}
    return tagged(entry, (each for each in tags if each.line not in own), outdated)


def _described(entry: Entry, draft: Entry, sense: str) -> Entry:
    """Gives the sense the draft's gloss and example, where the user has none.

    An earlier drafted example makes way, since its line may have gone to another sense.
    """
    offered = draft.details(sense)
    held = entry.details(sense) if sense in entry.senses else offered
    entry = with_details(entry, replace(held, gloss=held.gloss or offered.gloss))
    kept = [each for each in entry.examples if not each.is_drafted]
    examples = [e for e in draft.examples_in(sense) if all(e.text != own.text for own in kept)]
    if examples in ([], entry.examples_in(sense)) or any(each.sense == sense for each in kept):
        return entry
    others = (each for each in entry.examples if each.sense != sense)
    return replace(entry, examples=(*others, *examples))
