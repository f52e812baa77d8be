"""Finds new text that repeats deleted text, so that what was moved can keep its format."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from .alignment import Alignment, Span
from .source import TYPED, ManuscriptSource
from .style import flattened
from .word_diff import WORD, differences, is_in_word, shared_ends

_WORD_AND_NEXT = re.compile(rf"({WORD})(?=(\W{{1,3}}{WORD})?)")
_WORD = re.compile(WORD)
_FIRST_WORD = re.compile(rf"[^\w\n]*{WORD}")
_MOST_PLACES = 8  # A word that was deleted more often says little about where it came from.
# In characters:
_GAP = 30  # Between two words of one match.
_CONTEXT = 80  # On each side of a line, since a short line is known by its neighbours.
_REACH = 300  # How far a match is followed past its outer words, and a deletion is read.
_SLACK = 3  # A style may take in the spaces and punctuation around its words.
_NEAR = 2_000
# In letters, what is taken for a move:
_SURE, _PHRASE, _STYLED_PHRASE, _ONE_WORD = 25, 16, 6, 4


class _Match(NamedTuple):
    """Words that come in the same order in the original and in some new text."""

    letters: int
    words: int
    old_start: int
    old_end: int
    start: int
    end: int

    def rank(self) -> tuple[int, int]:
        return self.letters, -abs(self.old_end - self.old_start - self.end + self.start)

    def joined(self, word: "_Match") -> "_Match":
        letters, words = self.letters + word.letters, self.words + 1
        return _Match(letters, words, self.old_start, word.old_end, self.start, word.end)


class Moves:
    """Its answers depend on the changes alone, so they outlast an undo or a restart."""

    def __init__(self, source: ManuscriptSource) -> None:
        self._source, self._alignment, self._text = source, Alignment(), source.text
        self._places: dict[str, set[int]] = defaultdict(set)  # Of deleted words, and pairs of them.

    def follow(self, alignment: Alignment, text: str) -> None:
        """Reads only what has been deleted or restored since the last call."""
        if alignment is not self._alignment:
            both = np.concatenate([self._alignment.deleted(), alignment.deleted()])
            bounds = np.sort(both, kind="stable").reshape(-1, 2)
            for start, end in bounds[bounds[:, 0] < bounds[:, 1]].tolist():
                self._toggle(start, end)
        self._alignment, self._text = alignment, text

    def _toggle(self, start: int, end: int) -> None:
        original = self._source.text
        while is_in_word(original, start):
            start += 1
        for word in _WORD_AND_NEXT.finditer(original, start):
            if word.start() >= end:
                break
            for key in {word[1], "".join(word.groups(""))}:
                self._places[key] ^= {word.start()}

    def origins(self, change: Span, start: int, end: int) -> list[int]:
        """For each character in a line of a change, the one in the original that it stands for."""
        low = max(start - _CONTEXT, change.start)
        new = self._text[low : min(end + _CONTEXT, change.end)]
        origins = [TYPED] * len(new)
        for match in sorted(self._matches(new), key=_Match.rank, reverse=True):
            if origins[match.end - 1] == TYPED and self._is_move(match, change, new):
                match = self._widened(match, new)
                old = self._source.text[match.old_start : match.old_end]
                paired = _paired(old, new[match.start : match.end], match.old_start)
                for at, origin in enumerate(paired, match.start):
                    if origins[at] == TYPED:
                        origins[at] = origin
        return origins[start - low : end - low]

    def _matches(self, new: str) -> Iterator[_Match]:
        """The best that ends with each word, for each place where that was deleted."""
        recent: list[_Match] = []
        for word in _WORD_AND_NEXT.finditer(new):
            places = self._places.get("".join(word.groups(""))) or self._places.get(word[1])
            if not places or len(places) > _MOST_PLACES:
                continue
            found = []
            recent = [each for each in recent if word.start() - each.end <= _GAP]
            for place in sorted(places):
                alone = _Match(len(word[1]), 1, place, place + len(word[1]), *word.span())
                longer = (
                    each.joined(alone) for each in recent if 0 <= place - each.old_end <= _GAP
                )
                found.append(max(longer, key=_Match.rank, default=alone))
            recent += found
            yield from found

    def _deletion(self, offset: int) -> Span:
        """The last change that begins at or before this offset of the original."""
        last = self._alignment.touching_original(offset, offset)[1]
        return self._alignment.spans(last - 1, last)[0]

    def _is_move(self, match: _Match, change: Span, new: str) -> bool:
        """The fewer the words, the likelier that they were typed again by chance."""
        if match.letters >= _SURE:
            return True
        is_near = abs(match.old_start - change.old_start) <= _NEAR
        is_name = new[match.start].isupper()
        if match.words == 1 and not (is_near or is_name):
            return False
        original, cut = self._source.text, self._deletion(match.old_start)
        last = min(max(cut.old_end, match.old_end), cut.old_start + _REACH)
        is_most = 2 * match.words >= len(_WORD.findall(original, cut.old_start, last))
        if not (is_most or self._holds_emphasis(match)):
            return False
        is_styled = any(self._source.styles(match.old_start, match.old_end))
        if match.words > 1:
            return is_near or match.letters >= (_STYLED_PHRASE if is_styled else _PHRASE)
        if _WORD.search(self._text, *cut[2:]) or _WORD.search(original, *change[:2]):
            return False  # One word for another is a replacement.
        if is_near:
            return match.letters + is_name >= _ONE_WORD
        return is_styled and match.letters >= _ONE_WORD

    def _holds_emphasis(self, match: _Match) -> bool:
        """Whether it has the whole of a stretch in one style, such as a title in italics."""
        low, high = match.old_start - _SLACK, match.old_end + _SLACK
        found = self._source.styles(max(low, 0), min(high, len(self._source.text)))
        stretches = flattened(list(found), low, high)
        return any(
            low < start < match.old_end and match.old_start < end < high
            for start, end, _ in stretches
        )

    def _widened(self, match: _Match, new: str) -> _Match:
        *_, old_start, old_end, start, end = match
        original = self._source.text
        low = max(self._deletion(old_start).old_start, old_start - _REACH)
        high = min(self._deletion(old_end).old_end, old_end + _REACH)
        before = _reach(original[low:old_start][::-1], new[max(start - _REACH, 0) : start][::-1])
        after = _reach(original[old_end:high], new[end : end + _REACH])
        return match._replace(
            old_start=old_start - before[0],
            old_end=old_end + after[0],
            start=start - before[1],
            end=end + after[1],
        )


def _reach(old: str, new: str) -> tuple[int, int]:
    """How far each text goes on like the other. The old one's last word may have been replaced."""
    shared = shared_ends(old, new)[0]
    last, other = _FIRST_WORD.match(old, shared), _FIRST_WORD.match(new, shared)
    if not (last and other) or _WORD.search(old, last.end()):
        return shared, shared
    shared = shared_ends(old[last.end() :], new[other.end() :])[0]
    return last.end() + shared, other.end() + shared


def _paired(old: str, new: str, at: int) -> Iterator[int]:
    """Within moved text, as elsewhere, an edit takes the format of what it replaces or follows."""
    done = at
    for start, end, length in differences(old, new, len(old) + len(new), at):
        yield from range(done, start)
        yield from [start if start < end else max(start - 1, at)] * length
        done = end
    yield from range(done, at + len(old))
