"""DistilRoBERTa: the likely words for a gap, and a vector for a word in its place."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .place import Place
from .runtime import MOST_THREADS, Vocabulary, open_graph, unit_rows

GRAPH, TOKENIZER = "masked.onnx", "masked-tokenizer.json"
FIRST_POSITION = 2  # RoBERTa numbers its positions from here.
REACH = 14  # words on each side
MOST_TOKENS = 80  # For each part of a place. Two whole places then fit RoBERTa's 512 positions.
TEXTS_AT_ONCE = 8


class Text(NamedTuple):
    """The tokens of one text, and the range of those that are asked about."""

    tokens: list[int]
    start: int
    end: int


class Reading(NamedTuple):
    """What the model makes of one place. All but `vector` are log probabilities, by token."""

    vector: np.ndarray
    in_gap: np.ndarray  # With the word masked: what fits, whatever it means.
    in_repeat: np.ndarray  # In a masked copy that follows the sentence: what keeps the meaning.
    in_place: np.ndarray  # With the word in sight: what is much like it.
    in_pair: np.ndarray


class MaskedModel:
    def __init__(self, folder: Path, threads: int = MOST_THREADS) -> None:
        self._graph = open_graph(folder / GRAPH, threads)
        self.vocabulary = Vocabulary(folder / TOKENIZER)
        self._start, self._end, self._mask = map(
            self.vocabulary.special.__getitem__, ("<s>", "</s>", "<mask>")
        )

    def run(self, texts: Sequence[Text], fills: bool = True) -> tuple[np.ndarray, np.ndarray]:
        """For each text, the mean vector of its range, and the fillers of the range's start."""
        lengths = np.array([len(text.tokens) for text in texts])
        owners, offsets = np.repeat(np.arange(len(texts)), lengths), lengths.cumsum() - lengths
        starts, ends = offsets + np.array([text[1:] for text in texts]).T
        inputs = {
            "tokens": np.concatenate([text.tokens for text in texts]),
            "positions": np.arange(len(owners)) - offsets[owners] + FIRST_POSITION,
            "gaps": starts[: None if fills else 0],
            "barriers": np.where(owners[:, None] == owners, 0, -1e4).astype(np.float32),
        }
        states, fillers = self._graph.run(None, inputs)
        means = [states[start:end].mean(axis=0) for start, end in zip(starts, ends, strict=True)]
        return unit_rows(np.array(means)), fillers

    def text_of(self, place: Place) -> Text:
        before, word, after = place.within(REACH)
        tokens = self.vocabulary.tokens
        opening = [self._start, *tokens(before.rstrip())[-MOST_TOKENS:]]
        own = self.word_tokens(word)[:MOST_TOKENS]
        closing = [*tokens(after)[:MOST_TOKENS], self._end]
        return Text(opening + own + closing, len(opening), len(opening) + len(own))

    def word_tokens(self, word: str) -> list[int]:
        """As after a space, wherever it stands, since far more words are one token there."""
        return self.vocabulary.tokens(f" {word}")

    def read(self, place: Place) -> Reading:
        plain = tokens, start, end = self.text_of(place)
        masked = [*tokens[:start], self._mask, *tokens[end:]]
        gap = len(tokens) + start
        repeated = Text([*tokens, self._end, *masked[1:]], gap, gap + 1)
        pair = Text(
            [*tokens[:end], *self.word_tokens("or"), self._mask, *tokens[end:]], end + 1, end + 2
        )
        vectors, fillers = self.run([Text(masked, start, start + 1), repeated, plain, pair])
        return Reading(vectors[2], *fillers)

    def vectors(self, places: Sequence[Place]) -> np.ndarray:
        """A row of length 1 for each word in its place."""
        texts = [*map(self.text_of, places)]
        parts = (texts[at : at + TEXTS_AT_ONCE] for at in range(0, len(texts), TEXTS_AT_ONCE))
        return np.concatenate([self.run(part, fills=False)[0] for part in parts])
