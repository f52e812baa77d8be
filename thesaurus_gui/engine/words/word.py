"""A word, as queries take and return it."""

from dataclasses import dataclass, field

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


@dataclass(frozen=True)
class WordSense(Word):
    """One sense of a word, from `SortedLines.as_word`. `count` is its number of lines.

    `neighbors`, `score`, `explain`, `sketch`, `difference`, `lines`, `examples` and `spread` answer
    from those lines alone. It is for the thesaurus that sorted them, until its next build.
    """

    sense: str
    positions: tuple[int, ...] = field(repr=False)
    confidences: tuple[float, ...] = field(compare=False, repr=False)
    is_sample: bool = False  # Whether the corpus has further lines of it that were not sorted.
