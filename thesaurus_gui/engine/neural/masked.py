"""DistilRoBERTa: the likely words for a gap, and a vector for a word in its place."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .place import Place
from .runtime import MOST_THREADS, Tokens, open_graph, unit_rows

GRAPH, TOKENIZER = "masked.onnx", "masked-tokenizer.json"
FIRST_POSITION = 2  # RoBERTa numbers its positions from here.
REACH = 12  # words on each side
MOST_TOKENS = 80  # For each part of a place. Two whole places then fit RoBERTa's 512 positions.
TEXTS_AT_ONCE = 4  # In one row, the work of attention grows with the square of their number.


class MaskedReading(NamedTuple):
    """What the model makes of one place. All but `vector` are log probabilities, by token."""

    vector: np.ndarray
    in_gap: np.ndarray  # With the word masked: what fits, whatever it means.
    in_repeat: np.ndarray  # In a masked copy that follows the sentence: what keeps the meaning.
    in_place: np.ndarray  # With the word in sight: what is much like it.


class MaskedModel:
    def __init__(self, folder: Path, threads: int = MOST_THREADS) -> None:
        self._graph = open_graph(folder / GRAPH, threads)
        self.vocabulary = Tokens(folder / TOKENIZER)
        self._start, self._end, self._mask = map(
            self.vocabulary.special.__getitem__, ("<s>", "</s>", "<mask>")
        )

    def run(
        self, texts: Sequence[list[int]], gaps: Sequence[int] = ()
    ) -> tuple[list[np.ndarray], np.ndarray]:
        """The vectors of each text's tokens, and the fillers of one gap in each of the first."""
        rows = [[self._start, *text, self._end] for text in texts]
        lengths = np.array([*map(len, rows)])
        owners, starts = np.repeat(np.arange(len(rows)), lengths), lengths.cumsum() - lengths
        inputs = {
            "tokens": np.concatenate(rows),
            "positions": np.arange(len(owners)) - starts[owners] + FIRST_POSITION,
            "gaps": starts[: len(gaps)] + 1 + np.array(gaps, np.int64),
            "barriers": np.where(owners[:, None] == owners, 0, -1e4).astype(np.float32),
        }
        vectors, fillers = self._graph.run(None, inputs)
        return [each[1:-1] for each in np.split(vectors, starts[1:])], fillers

    def word_tokens(self, word: str) -> list[int]:
        """As after a space, wherever it stands, since far more words are one token there."""
        return self.vocabulary.tokens(f" {word}")

    def _tokens(self, place: Place) -> tuple[list[int], list[int], list[int]]:
        before = self.vocabulary.tokens(place.before.rstrip())[-MOST_TOKENS:]
        word = self.word_tokens(place.word)[:MOST_TOKENS]
        return before, word, self.vocabulary.tokens(place.after)[:MOST_TOKENS]

    def vectors(self, places: Sequence[Place]) -> np.ndarray:
        """A row for each place, as `read` gives it. This is several times as quick."""
        found = []
        for at in range(0, len(places), TEXTS_AT_ONCE):
            texts = [*map(self._tokens, places[at : at + TEXTS_AT_ONCE])]
            states, _ = self.run([before + word + after for before, word, after in texts])
            for (before, word, _), each in zip(texts, states, strict=True):
                found.append(each[len(before) : len(before) + len(word)].mean(axis=0))
        return unit_rows(np.array(found))

    def read(self, place: Place) -> MaskedReading:
        before, word, after = self._tokens(place.within(REACH))
        plain, masked, gap = before + word + after, [*before, self._mask, *after], len(before)
        repeated = [*plain, self._end, self._end, *masked]
        gaps = gap, gap, len(plain) + 2 + gap
        vectors, (in_place, in_gap, in_repeat) = self.run([plain, masked, repeated], gaps)
        vector = unit_rows(vectors[0][gap : gap + len(word)].mean(axis=0))
        return MaskedReading(vector, in_gap, in_repeat, in_place)
