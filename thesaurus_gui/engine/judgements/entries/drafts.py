"""Takes the senses that the program offers into an entry."""

from collections.abc import Iterable
from dataclasses import replace

from .edits import judged, with_details
from .entry import Entry, Judgement, SenseDetails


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
            entry = judged(entry, replace(word, verdict=verdicts.get(word.key, "")))
    return entry
