"""A vector for each line of a word, from the sentence models. They are slow, so all are cached."""

import threading
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from ..concordance.line_ids import use_id
from ..model.model import Model
from ..neural.files import FILES, GRAPH_SHA256
from ..neural.masked import REACH
from ..neural.models import LoadedModels
from ..neural.place import Place
from ..reference.english import english_reference
from ..store.stored import Stored
from ..store.view import CorpusView

STAGE = "Reading lines"
LAYOUT = 1  # Raise it when a line's vector or id changes.
LINES_AT_ONCE = 8  # between two reports of progress
TOKENS_READ = 22  # on each side. They hold `REACH` words, with their punctuation.


@dataclass(frozen=True, eq=False)
class EncodedLines(Stored):
    positions: np.ndarray
    vectors: np.ndarray  # One after another.
    ids: list[str]


def _load(folder: Path) -> tuple[dict[int, np.ndarray], dict[int, str]]:
    stored = EncodedLines.load(folder)
    ids = dict(zip(stored.positions.tolist(), stored.ids, strict=True))
    return dict(zip(ids, stored.vectors.reshape(len(ids), -1), strict=True)), ids


def place_of(corpus: CorpusView, position: int) -> Place:
    """A use with the words around it. A short sentence needs those of the next ones."""
    document, start = int(corpus.documents_at(position)), corpus.term_start(position)
    opening, closing = corpus.document_starts[document : document + 2].tolist()
    first, last = max(start - TOKENS_READ, opening + 1), min(position + TOKENS_READ, closing - 1)
    span = len(corpus.text_before(first, start)), len(corpus.text_through(first, position))
    return Place.of(corpus.text_through(first, last), *span).within(REACH)


def encode(models: LoadedModels, places: list[Place]) -> np.ndarray:
    """Vectors among those of the reference's senses, where a word's form counts for little."""
    # MiniLM rounds a whole batch by one scale, so a line's vector would depend on the others.
    alone = [np.hstack(models.encoder.encode([place])[1:]) for place in places]
    encoded = np.hstack([models.masked.vectors(places), np.vstack(alone)])
    return english_reference().vectors.of_use(encoded)


class ModelVectors:
    """Those of one word. It serves the whole thesaurus and its subcorpora, in any thread."""

    def __init__(self, model: Model, word: int) -> None:
        made_by = [file.sha256 for file in FILES], GRAPH_SHA256, english_reference().vectors.digest
        self._key = "lines", LAYOUT, word, repr(made_by)
        self._lock, self._is_saved = threading.Lock(), True
        self._vectors, self.ids = model.cache.read(self._key, _load) or ({}, {})

    def of(self, model: Model, models: LoadedModels, positions: list[int]) -> np.ndarray:
        """Encodes the lines that are missing. If that is cancelled, those done so far are kept."""
        missing = [at for at in positions if at not in self._vectors]
        try:
            for done in range(0, len(missing), LINES_AT_ONCE):
                model.progress(STAGE, done / len(missing))
                self._add(model.corpus, models, missing[done : done + LINES_AT_ONCE])
        finally:
            if missing:
                self._save(model)
        return np.array([self._vectors[at] for at in positions], np.float32)

    def _add(self, corpus: CorpusView, models: LoadedModels, positions: list[int]) -> None:
        with self._lock:
            if new := [at for at in positions if at not in self._vectors]:  # No other thread did.
                vectors = encode(models, [place_of(corpus, at) for at in new]).astype(np.float16)
                self.ids |= {at: use_id(corpus, at) for at in new}
                self._vectors |= zip(new, vectors, strict=True)
                self._is_saved = False

    def _save(self, model: Model) -> None:
        with self._lock:
            if not self._is_saved:
                vectors = np.concatenate([*self._vectors.values()])
                ids = [self.ids[at] for at in self._vectors]
                lines = EncodedLines(np.array([*self._vectors]), vectors, ids)
                model.cache.write(self._key, lambda folder, _: lines.save(folder))
                self._is_saved = True
