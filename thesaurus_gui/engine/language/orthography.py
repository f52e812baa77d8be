"""The spellings that one word has in a language, such as "Schloß" and "Schloss"."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(patterns) or "(?!)")


class _Letter:
    """A letter that is also written as two. resources/german/spelling.toml explains the rest."""

    def __init__(self, letter: str, digraph: str, belongs: str = "", may_belong: str = "") -> None:
        self._letter, self._digraph = letter, digraph
        self.either = re.compile(f"{letter}|{digraph}")
        self._belongs, self._may_belong = _any_of(belongs.split()), _any_of(may_belong.split())

    def spellings_of(self, word: str) -> list[str]:
        """Three spellings: the standard one, one with digraphs, and one with the letter."""
        letter, digraph = self._letter, self._digraph
        between = self.either.split(word)
        spellings = [between[0]] * 3
        for at, written in enumerate(self.either.findall(word), 1):
            marked = f"{digraph.join(between[:at])}_{digraph.join(between[at:])}"
            if self._belongs.search(marked):
                ways = letter, digraph, letter
            elif self._may_belong.search(marked):
                ways = written, written, written
            else:
                ways = digraph, digraph, letter
            spellings = [a + way + between[at] for a, way in zip(spellings, ways, strict=True)]
        return spellings


class Orthography:
    def __init__(
        self,
        is_known: Callable[[str], bool],
        letters: Sequence[Mapping[str, str]] = (),
        stand_ins: Sequence[Sequence[str]] = (),
    ) -> None:
        """`is_known` says whether the language's table of forms has a word."""
        self._is_known = is_known
        self._letters = [_Letter(**each) for each in letters]
        self._stand_ins = [(re.compile(pattern), meant) for pattern, meant in stand_ins]
        cues = [*(each.either for each in self._letters), *(each for each, _ in self._stand_ins)]
        self._may_vary = _any_of(cue.pattern for cue in cues).search
        self._variants = lru_cache(2**16)(self._find_variants)

    def spellings_of(self, word: str) -> Sequence[str]:
        """All spellings of a lower-case word, including itself. The standard one comes first."""
        return self._variants(word) if self._may_vary(word) else (word,)

    def standard(self, word: str) -> str:
        return self._variants(word)[0] if self._may_vary(word) else word

    def _find_variants(self, word: str) -> Sequence[str]:
        meanings = [word]
        for pattern, meant in self._stand_ins:
            if pattern.search(word):
                meanings += [pattern.sub(meant, each) for each in meanings]
        spellings = self._with_letters(word)
        for others in map(self._with_letters, meanings[:0:-1]):
            if any(map(self._is_known, others)):
                return (*others, *spellings)
        return spellings

    def _with_letters(self, word: str) -> Sequence[str]:
        spellings = [word]
        for letter in self._letters:
            if letter.either.search(word):
                spellings = [new for old in spellings for new in letter.spellings_of(old)]
        return (*dict.fromkeys([*spellings, word]),)
