"""A word, as queries take and return it."""

from dataclasses import dataclass

THIN_EVIDENCE = 25  # With fewer uses than this, a word's neighbours are little more than guesses.


@dataclass(frozen=True)
class Word:
    """A word of a thesaurus, with its part of speech and its number of uses."""

    word: str  # The lemma, in lower case.
    pos: str
    count: int
    display: str  # As it is usually written: "March", "OPEC".
    is_name: bool

    @property
    def key(self) -> str:
        """The unambiguous "lemma/pos", which any query accepts."""
        return f"{self.word}/{self.pos}"

    @property
    def is_thin(self) -> bool:
        return self.count < THIN_EVIDENCE
