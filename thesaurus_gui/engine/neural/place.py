"""A word in its sentence, as both models take it."""

import re
from typing import NamedTuple

LONGEST_WORD = 20  # The characters allowed for each word, so that text with no spaces is cut too.


class Place(NamedTuple):
    before: str
    word: str
    after: str

    @classmethod
    def of(cls, text: str, start: int, end: int) -> "Place":
        return cls(text[:start], text[start:end], text[end:])

    def within(self, words: int) -> "Place":
        """With at most this many words on each side, and with single spaces between them."""
        reach = LONGEST_WORD * words
        before, word, after = (
            re.sub(r"\s+", " ", each.encode(errors="replace").decode())
            for each in (self.before[-reach:], self.word[:reach], self.after[:reach])
        )
        kept_before, kept_after = before.split(" ")[-words - 1 :], after.split(" ")[: words + 1]
        return Place(" ".join(kept_before).lstrip(), word, " ".join(kept_after).rstrip())
