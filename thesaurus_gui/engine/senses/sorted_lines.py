"""What comes of sorting a word's lines into senses."""

from dataclasses import dataclass, field

from ..base.errors import unknown_choice
from ..judgements.entries.entry import LineTag
from ..words.word import Word, WordSense


@dataclass(frozen=True)
class SortedLine:
    """One use of a word, with the `id` that `find` gives its line.

    If it is `tagged`, the user chose the sense, and `confidence` is 1. Otherwise the sense is a
    guess, and `confidence` is how likely that is to be right.
    """

    id: str
    sense: str
    confidence: float
    tagged: bool
    position: int = field(compare=False, repr=False)  # It holds only until the next build.


@dataclass(frozen=True)
class SortedSense:
    """`count` of the sorted lines are in this sense, and the user has `tagged` so many of those.

    `share` is its part of the word's uses, and `estimate` how many uses that makes.
    """

    sense: str
    count: int
    tagged: int
    share: float
    estimate: int


@dataclass(frozen=True)
class SortedLines:
    """All the lines of a word or a sample of them, in the order of the corpus, each in a sense.

    The senses are those of the entry, in its order, or if `is_found` those that the program found,
    commonest first. `lost` are the user's tags whose sentences the corpus no longer has.
    """

    word: Word
    senses: tuple[SortedSense, ...]
    lines: tuple[SortedLine, ...]
    is_found: bool
    used_model: bool
    lost: tuple[LineTag, ...] = ()

    def doubtful(self, k: int = 0) -> list[SortedLine]:
        """The guessed lines, the least sure first. Tagging these teaches most."""
        guessed = (each for each in self.lines if not each.tagged)
        return sorted(guessed, key=lambda each: each.confidence)[: k or None]

    def as_word(self, sense: str, tagged_only: bool = False) -> WordSense:
        """One sense as a word of its own, from all of its lines or from just the tagged ones."""
        if sense not in (names := [each.sense for each in self.senses]):
            raise unknown_choice("sense", sense, names)
        lines = [e for e in self.lines if e.sense == sense and (e.tagged or not tagged_only)]
        positions, word = tuple(e.position for e in lines), self.word
        confidences = tuple(e.confidence for e in lines)
        named = word.word, word.pos, len(lines), word.display, word.is_name
        is_sample = len(self.lines) < word.count and not tagged_only
        return WordSense(*named, sense, positions, confidences, is_sample)
