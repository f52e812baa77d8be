"""What the sentence models make of the marked word: its sense, and the words for its place."""

from collections.abc import Sequence
from typing import Protocol

import numpy as np

from ..language.lemmas import english_lemma
from ..language.spelling import fold
from ..neural.models import LoadedModels
from ..neural.place import Place
from ..reference.english import english_reference
from .sources import LEMMATISING_TAGS, Target

SENSE_REACH, CHANGE_REACH = 12, 4  # words on each side
FILLERS_READ = 120  # tokens


class UseReading(Protocol):
    """Of one use of a word, or of several together."""

    vector: np.ndarray

    def fillers(self, target: Target) -> dict[str, float]: ...


class ModelReading:
    def __init__(self, models: LoadedModels, place: Place) -> None:
        self._models, self.place = models, place
        self.masked = models.masked.read(place)
        _, word, rest = models.encoder.encode([place.within(SENSE_REACH)])
        encoded = np.concatenate([self.masked.vector, word[0], rest[0]])
        self.vector = english_reference().vectors.of_use(encoded)  # Among those of the senses.

    def fillers(self, target: Target) -> dict[str, float]:
        """The lemmas of the other words that fit and keep the meaning, best first, with shares."""
        scores, shares = (self.masked.in_repeat + self.masked.in_place) / 2, dict[str, float]()
        best = np.argpartition(-scores, FILLERS_READ)[:FILLERS_READ]
        tag, pos = LEMMATISING_TAGS.get(target.word.pos, ""), target.word.pos

        def is_listed(lemma: str) -> bool:
            return bool(english_reference().standing(lemma, pos).senses)

        for token in best.tolist():
            text = self._models.masked.vocabulary.text(token)
            if text.startswith(" ") and text[1:].isalpha():
                lemma = english_lemma(fold(text[1:]), tag, is_listed)
                shares[lemma] = shares.get(lemma, 0) + float(np.exp(scores[token]))
        shares.pop(target.lemma, 0)
        total = sum(shares.values())
        return {lemma: shares[lemma] / total for lemma in sorted(shares, key=lambda w: -shares[w])}

    def likeness(self, pos: str, lemmas: list[str]) -> np.ndarray:
        """How near each word's usual senses come to this use."""
        return english_reference().likeness(self.vector[None], pos, lemmas)[0]

    def tokens(self, text: str) -> list[int]:
        return self._models.masked.word_tokens(text)

    def cosines(self, rewritten: Sequence[Place]) -> list[np.ndarray]:
        """With the sentence as it was: for the whole, for the new word, and for the rest."""
        places = [each.within(CHANGE_REACH) for each in (self.place, *rewritten)]
        return [vectors[1:] @ vectors[0] for vectors in self._models.encoder.encode(places)]
