"""Finds where two texts differ, in whole words, at a cost that is nearly linear."""

import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterator

Difference = tuple[int, int, int]  # Its start and end in the old text, and the new text's length.
_Anchor = tuple[int, int, str]  # Where a shared line or word is in the old text and in the new.

# Anything but spaces and punctuation, since \w would part a letter from its accent.
_LETTER = r"[^\s!-/:-@\[-`{-~¡«»¿\u2010-\u205e\u3001-\u303f]"
WORD = rf"{_LETTER}+(?:['’]{_LETTER}+)*"
_WORD = re.compile(rf"{WORD}|\n")
_IN_WORD = re.compile(rf"(?<={_LETTER})(?=['’]?{_LETTER})|(?<={_LETTER}['’])(?={_LETTER})")
_LINE = re.compile(".+")
_MOST_ROUNDS = 8  # Each matches the words that lie between the matches of the one before.


def is_in_word(text: str, offset: int) -> bool:
    return bool(_IN_WORD.match(text, offset))


def rest_of_word(last_letter: str, new: str) -> int:
    """How many characters of the new text go on with the word before it."""
    word, length = last_letter + new, 0
    while last_letter and is_in_word(word, length + 1):
        length += 1
    return length


def differences(
    old: str, new: str, longest: int, at: int = 0, rounds: int = _MOST_ROUNDS
) -> Iterator[Difference]:
    """The differences, in order, for an old text that begins `at` an offset. No two touch.

    What the texts share at their ends is always left out. So are the words that they share within,
    unless more than the `longest` number of characters would have to be searched for them.
    """
    if old == new:
        return
    head, tail = shared_ends(old, new)
    old, new, at = old[head : len(old) - tail], new[head : len(new) - tail], at + head
    may_search = rounds and old and new and len(old) + len(new) <= longest
    if not (anchors := may_search and (_anchors(_LINE, old, new) or _anchors(_WORD, old, new))):
        yield at, at + len(old), len(new)
        return
    old_end = new_end = 0
    for old_start, new_start, shared in [*anchors, (len(old), len(new), "")]:
        between = old[old_end:old_start], new[new_end:new_start]
        yield from differences(*between, longest, at + old_end, rounds - 1)
        old_end, new_end = old_start + len(shared), new_start + len(shared)


def swapped(old: str, new: str) -> tuple[str, str] | None:
    """The two parts of the old text, if the new one is these in the other order."""
    at = (old + old).find(new, 1)
    return (old[:at], old[at:]) if at > 0 and not is_in_word(old, at) else None


def shared_ends(old: str, new: str) -> tuple[int, int]:
    """How many characters the texts share at the start and at the end, with no part of a word."""
    most = min(len(old), len(new))
    head = _longest(lambda count: old.startswith(new[:count]), most)
    while is_in_word(old, head) or is_in_word(new, head):
        head -= 1
    tail = _longest(lambda count: old.endswith(new[len(new) - count :]), most - head)
    while is_in_word(old, len(old) - tail) or is_in_word(new, len(new) - tail):
        tail -= 1
    return head, tail


def _longest(is_shared: Callable[[int], bool], most: int) -> int:
    bound = 1
    while bound <= most and is_shared(bound):
        bound *= 2
    counts = range(min(bound, most + 1))
    return bisect_left(counts, True, bound // 2, key=lambda count: not is_shared(count)) - 1


def _anchors(unit: re.Pattern[str], old: str, new: str) -> list[_Anchor]:
    """Pairs the n-th occurrences of each unit, and keeps the most pairs that are in order.

    Units that both texts have equally often are trusted more, and those that they have once, most.
    """
    in_old, in_new = _places(unit, old), _places(unit, new)
    shared = in_old.keys() & in_new.keys()
    even = [each for each in shared if len(in_old[each]) == len(in_new[each])]
    pairs = sorted(
        (old_start, new_start, each)
        for each in even or shared
        for old_start, new_start in zip(in_old[each], in_new[each], strict=False)
    )
    ordered = _longest_in_order(pairs)
    return [anchor for anchor in ordered if len(in_old[anchor[2]]) == 1] or ordered


def _places(unit: re.Pattern[str], text: str) -> dict[str, list[int]]:
    places = defaultdict(list)
    for found in unit.finditer(text):
        places[found[0]].append(found.start())
    return places


def _longest_in_order(pairs: list[_Anchor]) -> list[_Anchor]:
    """The longest subsequence in which the places in the new text rise."""
    lowest: list[int] = []  # For each length, the lowest place that such a subsequence ends at.
    lengths = []
    for _, place, _ in pairs:
        lengths.append(length := bisect_left(lowest, place))
        lowest[length : length + 1] = [place]
    chosen: list[_Anchor] = []
    for pair, length in zip(reversed(pairs), reversed(lengths), strict=True):
        if length == len(lowest) - len(chosen) - 1:
            chosen.append(pair)
    return chosen[::-1]
