"""Links between broader and narrower words, as the entries at their two ends hold them.

Each entry holds its half of a link: the other word, with a verdict, in one of its own senses.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from .entry import UNSORTED, Entry, EntryWord, Judgement, name_of
from .index import keys_for

BROADER, NARROWER = "broader", "narrower"
INVERSE = {BROADER: NARROWER, NARROWER: BROADER}


def halves_in(entry: Entry) -> list[Judgement]:
    return [each for each in entry.judgements if each.verdict in INVERSE]


def main_sense(entry: Entry) -> str:
    """The sense that stands for the whole word: the first that has a link, or else the first."""
    linked = {each.sense for each in halves_in(entry)}
    return next(filter(linked.__contains__, entry.senses), (*entry.senses, UNSORTED)[0])


def paired(lower: Sequence[str], upper: Sequence[str]) -> list[tuple[str, str]]:
    """Which senses are linked, of those in which two words hold each other.

    Senses of the same name go together, and the others in their order. Any that are left over go
    with the other word's last.
    """
    same = [(sense, sense) for sense in lower if sense in upper]
    below = [sense for sense in lower if sense not in upper]
    above = [sense for sense in upper if sense not in lower]
    if not (count := max(len(below), len(above))):
        return same
    below += (below or [*lower])[-1:] * count
    above += (above or [*upper])[-1:] * count
    return [*same, *zip(below[:count], above[:count], strict=True)]


def with_inverses(
    entry: Entry, stated: Iterable[tuple[EntryWord, str]], entry_at: Callable[[str], Entry | None]
) -> Entry:
    """With its half of the links that other headwords state, each with its verdict on the entry.

    A verdict that the entry has on one of those words stands. If it has several senses, and the
    word is in none, it is left unsorted for the user to place. `entry_at` finds a key's entry.
    """
    held: dict[str, list[Judgement]] = {}
    for each in entry.judgements:
        held.setdefault(each.key, []).append(each)
        # "Metals" stands for the corpus's "metal", unless it is a headword of its own.
        if each.corpus_key not in ("", each.key) and not any(map(entry_at, keys_for(each))):
            held.setdefault(each.corpus_key, []).append(each)
    sense = entry.senses[0] if len(entry.senses) == 1 else UNSORTED
    added: dict[tuple[str, str], Judgement] = {}
    for word, verdict in stated:
        own = [each for key in keys_for(word) for each in held.get(key, ())]
        if not any(each.verdict for each in own):
            half = own[0] if own else Judgement(*name_of(word), sense=sense)
            added.setdefault(half.place, replace(half, verdict=INVERSE[verdict]))
    if not added:
        return entry
    kept = [added.pop(each.place, each) for each in entry.judgements]
    return replace(entry, judgements=(*kept, *added.values()))


def without(entry: Entry, places: Iterable[tuple[str, str]]) -> Entry:
    gone = set(places)
    return replace(entry, judgements=tuple(e for e in entry.judgements if e.place not in gone))


def has_only_links(entry: Entry) -> bool:
    others = tuple(each for each in entry.judgements if each.verdict not in INVERSE)
    return replace(entry, judgements=others).is_empty


def senses_holding(entry: Entry, halves: Iterable[Judgement], main: str) -> Iterator[str]:
    """The senses that these halves count for, in order. `main` is the entry's main sense."""
    senses = {each.sense or main for each in halves}
    return filter(senses.__contains__, (*entry.senses, UNSORTED))
