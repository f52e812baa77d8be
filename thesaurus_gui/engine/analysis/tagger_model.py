"""A tagger's weights, as stored in resources/."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from ..base.npy import read_npz
from ..base.numbering import Numbering
from ..base.spans import Spans

# NLTK's kinds of feature, where "i" is the word to tag. Each has a key, such as the suffix "ing".
# The last two have the previous tag as well.
TEMPLATES = (
    *("bias", "i suffix", "i pref1", "i word", "i-1 word", "i-1 suffix", "i-2 word", "i+1 word"),
    *("i+1 suffix", "i+2 word", "i-1 tag", "i-2 tag", "i tag+i-2 tag", "i-1 tag+i word"),
)
# Features that languages with more inflection need. They are numbered after NLTK's.
MORE_TEMPLATES = (
    *("i written", "i shape", "i suffix1", "i suffix2", "i suffix4", "i suffix5", "i pref3"),
    *("i-1 shape", "i-1 suffix2", "i+1 shape", "i+1 suffix1", "i+1 suffix2", "i+2 shape"),
)
START = ("-START-", "-START2-")
END = ("-END-", "-END2-")
# Weights are stored as whole numbers of 1/32. Such fractions add up exactly as floats too, so NLTK
# and our kernel agree even on ties.
STEPS_PER_UNIT = 32


def context_form(word: str) -> str:
    """The word as NLTK's features see it: in lower case, or as a class such as "!YEAR"."""
    if "-" in word and word[0] != "-":
        return "!HYPHEN"
    if word[:1].isdigit():
        return "!YEAR" if len(word) == 4 and word.isdigit() else "!DIGITS"
    return word.lower()


def _shape(word: str) -> str:
    if not word[:1].isalpha():
        return "9" if word[:1].isdigit() else "."
    return "x" if word[0].islower() else "XX" if word[-1].isupper() else "Xx"


def _ending(length: int) -> Callable[[str], str]:
    return lambda word: word[-length:].lower()


# How each of MORE_TEMPLATES makes its key from a word, by the last part of its name.
VIEWS: dict[str, Callable[[str], str]] = {
    "written": str,
    "shape": _shape,
    "pref3": lambda word: word[:3].lower(),
    **{f"suffix{length}": _ending(length) for length in (1, 2, 4, 5)},
}


def view_of_all(view: str, words: Spans) -> Sequence[str]:
    """What one of VIEWS gives for each word."""
    if view[:-1] in ("pref", "suffix"):
        return (words.first if view[:-1] == "pref" else words.last)(int(view[-1])).lowered
    if view == "shape":  # It depends only on the first and last characters, which have few pairs.
        pairs = Numbering(words.first(1).followed_by(words.last(1)))
        return Spans.of(map(_shape, pairs.distinct)).take(pairs.numbers)
    return [*map(VIEWS[view], words)]


def offset_of(template: str) -> int:
    """Which word a template looks at: 0 for "i shape", and -1 for "i-1 shape"."""
    return int(template.split()[0].removeprefix("i") or 0)


@dataclass(frozen=True)
class TaggerModel:
    tags: list[str]  # Sorted. In `features` they are followed by the two START marks.
    keys: list[str]  # Every key of a feature, and every word with a fixed tag.
    features: np.ndarray  # A row per feature: template, key, and the tag or -1.
    weights: np.ndarray  # A row per feature, a column per tag, times STEPS_PER_UNIT.
    fixed_tags: np.ndarray  # Per key, the tag that the word always has, or -1.
    name_spellings: list[str]  # Words that are usually capitalised, as they are written.

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {
            name: np.frombuffer("\n".join(value).encode(), np.uint8)
            if isinstance(value, list)
            else value
            for name, value in vars(self).items()
        }
        np.savez_compressed(path, **arrays)

    @classmethod
    def load(cls, path: Path) -> Self:
        arrays = read_npz(path)
        for name in ("tags", "keys", "name_spellings"):
            arrays[name] = arrays[name].tobytes().decode().split("\n")
        return cls(**arrays)
