"""The conditions that a grammar puts on one token, and the kinds of token that they tell apart."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

import numpy as np

from ..base.errors import ThesaurusError
from ..language.tags import TAGS

# A set of tags is an integer with a bit for each. One more bit stands for a sentence's edge.
EDGE = len(TAGS)
ANY_TAG = (1 << EDGE) - 1
_EVERYTHING = ANY_TAG | 1 << EDGE
MOST_SYMBOLS = 5_000


@dataclass(frozen=True, eq=False)
class Test:
    """Says whether one token matches, by its tag and its word."""

    tags: int  # The tags that match, on any word that `words` does not list.
    words: Mapping[str, int] = field(default_factory=dict)  # Each with the tags that match on it.
    size: int = 1
    depth: int = 0

    def negated(self) -> "Test":
        words = {word: tags ^ _EVERYTHING for word, tags in self.words.items()}
        return Test(self.tags ^ _EVERYTHING, words)


def combined(operator: Callable[[int, int], int], tests: Sequence[Test]) -> Test:
    """One test for all of them, joined by `operator.or_` or `operator.and_`."""
    if len(tests) == 1:
        return tests[0]
    # Joining halves, and not one test after another, avoids copying a long list for each word.
    half = len(tests) // 2
    a, b = combined(operator, tests[:half]), combined(operator, tests[half:])
    words = {
        word: operator(a.words.get(word, a.tags), b.words.get(word, b.tags))
        for word in (*a.words, *b.words)
    }
    return Test(operator(a.tags, b.tags), words)


class Alphabet:
    """Numbers the kinds of token. Tokens that every test treats alike share a number: a symbol."""

    def __init__(self, tests: Sequence[Test]) -> None:
        self._numbers = {test: number for number, test in enumerate(tests)}
        mentions: dict[str, list[tuple[int, int]]] = defaultdict(list)
        for number, test in enumerate(tests):
            for word, tags in test.words.items():
                if tags != test.tags:
                    mentions[word].append((number, tags ^ test.tags))
        # Words that the same tests list in the same way share a column. Column 0 is for the rest.
        groups: dict[tuple[tuple[int, int], ...], int] = {(): 0}
        self.columns = {
            word: groups.setdefault(tuple(found), len(groups)) for word, found in mentions.items()
        }
        self.symbols = np.empty((EDGE + 1, len(groups)), np.uint16)  # By tag and column.
        # A symbol is known by the tests that it passes, as an integer with a bit for each.
        passed: dict[int, int] = {}
        for tag in range(EDGE + 1):
            usual = sum((test.tags >> tag & 1) << number for number, test in enumerate(tests))
            for column, changes in enumerate(groups):
                bits = usual ^ sum((tags >> tag & 1) << number for number, tags in changes)
                self.symbols[tag, column] = passed.setdefault(bits, len(passed))
                if len(passed) > MOST_SYMBOLS:
                    raise ThesaurusError(
                        f"The grammar is too intricate: it tells over {MOST_SYMBOLS:,} kinds of "
                        "token apart. Put words that behave alike in one class."
                    )
        self.size = len(passed)
        packed = b"".join(bits.to_bytes(len(tests) // 8 + 1, "little") for bits in passed)
        self._passed = np.frombuffer(packed, np.uint8).reshape(self.size, -1)

    def matching(self, test: Test) -> np.ndarray:
        """For each symbol, whether it passes the test."""
        byte, bit = divmod(self._numbers[test], 8)
        return (self._passed[:, byte] >> bit & 1).astype(bool)
