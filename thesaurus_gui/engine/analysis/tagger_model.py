"""A tagger's weights, as stored in resources/."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

# NLTK's kinds of feature, where "i" is the word to tag. Each has a key, such as the suffix "ing".
# The last two have the previous tag as well.
TEMPLATES = (
    *("bias", "i suffix", "i pref1", "i word", "i-1 word", "i-1 suffix", "i-2 word", "i+1 word"),
    *("i+1 suffix", "i+2 word", "i-1 tag", "i-2 tag", "i tag+i-2 tag", "i-1 tag+i word"),
)
START = ("-START-", "-START2-")
END = ("-END-", "-END2-")
# Weights are stored as whole numbers of 1/32. Such fractions add up exactly as floats too, so NLTK
# and our kernel agree even on ties.
STEPS_PER_UNIT = 32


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
        with np.load(path) as stored:
            arrays: dict[str, Any] = dict(stored)
        for name in ("tags", "keys", "name_spellings"):
            arrays[name] = arrays[name].tobytes().decode().split("\n")
        return cls(**arrays)
