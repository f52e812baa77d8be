"""MiniLM: a vector for a sentence, a definition, or a word in its place."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np

from .place import Place
from .runtime import MOST_THREADS, Tokens, open_graph, unit_rows

GRAPH, TOKENIZER = "encoder.onnx", "encoder-tokenizer.json"
MOST_TOKENS = 80  # For each part of a place. The model was made for texts of up to 256.
TEXTS_AT_ONCE = 64


class Encoding(NamedTuple):
    """Each has a row of length 1 for each place."""

    whole: np.ndarray
    word: np.ndarray
    rest: np.ndarray  # All but the word.


class Encoder:
    def __init__(self, folder: Path, threads: int = MOST_THREADS) -> None:
        self._graph = open_graph(folder / GRAPH, threads)
        self._vocabulary = Tokens(folder / TOKENIZER)

    def encode(self, places: Sequence[Place]) -> Encoding:
        parts = (places[at : at + TEXTS_AT_ONCE] for at in range(0, len(places), TEXTS_AT_ONCE))
        return Encoding(*map(np.concatenate, zip(*map(self._encode, parts), strict=True)))

    def _encode(self, places: Sequence[Place]) -> Encoding:
        tokens, special = self._vocabulary.tokens, self._vocabulary.special
        texts = [
            (
                [special["[CLS]"], *tokens(before)[-MOST_TOKENS:]],
                tokens(word)[:MOST_TOKENS],
                [*tokens(after)[:MOST_TOKENS], special["[SEP]"]],
            )
            for before, word, after in places
        ]
        ends = np.array([[*map(len, text)] for text in texts]).cumsum(axis=1)
        before, upto, is_text = np.arange(ends.max()) < ends.T[:, :, None]
        rows = np.zeros(is_text.shape, np.int64)
        rows[is_text] = [token for text in texts for part in text for token in part]
        inputs = {"input_ids": rows, "attention_mask": is_text * 1, "token_type_ids": rows * 0}
        [states] = self._graph.run(None, inputs)
        is_word = upto & ~before
        pools = np.stack([is_text, is_word, is_text & ~is_word], axis=1).astype(np.float32)
        return Encoding(*unit_rows(pools @ states).swapaxes(0, 1))
